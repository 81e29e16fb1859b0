package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"

	"github.com/roost-server/roost/domain/fair"
)

const (
	// pieceBytes is the length from which a text is left out of a subscription's event, and how much of it is encoded at once.
	pieceBytes = 32 << 10
	// crowd is how many operations a caller may have in flight before its further subscriptions take turns.
	crowd = 64
)

// standIn begins the string that takes the place of a long text. No text of a user's can hold it, since it is never sent.
var standIn = rand.Text()

type eventKey struct{}

// event is one result of a subscription. Many subscribers may get it at once, and any of them may not be reading. So its long
// texts stay as they are, shared by all, and are encoded piece by piece as each subscriber takes them.
type event struct {
	// turns leaves processors to the rest of the server.
	turns *fair.Queue

	mu sync.Mutex
	// needsTurn says that its first field must wait for a turn, which lasts until leave is called.
	needsTurn bool
	leave     func()
	// long has strings and JSON.
	long []any
}

// resolve waits for the event, and resolves its fields.
func (e *event) resolve(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	defer e.endTurn()
	return next(context.WithValue(ctx, eventKey{}, e))
}

// aroundEventField is the middleware of every field, and does nothing outside a subscription's events.
func aroundEventField(ctx context.Context, next graphql.Resolver) (any, error) {
	e, ok := ctx.Value(eventKey{}).(*event)
	if !ok {
		return next(ctx)
	}
	// A resolver may wait for the database, for which others should not.
	if graphql.GetFieldContext(ctx).IsResolver {
		e.endTurn()
	} else if err := e.takeTurn(ctx); err != nil {
		return nil, err
	}
	value, err := next(ctx)
	return e.withoutLongText(value), err
}

func (e *event) takeTurn(ctx context.Context) (err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.needsTurn {
		e.needsTurn = false
		e.leave, err = e.turns.Enter(ctx, 1)
	}
	return err
}

func (e *event) endTurn() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.needsTurn = false
	if e.leave != nil {
		e.leave()
	}
}

// withoutLongText returns a stand-in for a value that is long, and any other as it is.
func (e *event) withoutLongText(value any) any {
	switch v := value.(type) {
	case string:
		if len(v) >= pieceBytes {
			return e.standInFor(v)
		}
	case *string:
		if v != nil && len(*v) >= pieceBytes {
			return new(e.standInFor(*v))
		}
	case json.RawMessage:
		if len(v) >= pieceBytes {
			return json.RawMessage(strconv.Quote(e.standInFor(v)))
		}
	}
	return value
}

func (e *event) standInFor(text any) string {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.long = append(e.long, text)
	return standIn + strconv.Itoa(len(e.long)-1)
}

// hasLongText is false for nil, which is the event of a result that is no subscription's.
func (e *event) hasLongText() bool { return e != nil && e.long != nil }

// write sends a message that holds the event, with any long texts in place of their stand-ins.
func (e *event) write(ctx context.Context, w io.Writer, message []byte) error {
	if !e.hasLongText() {
		_, err := w.Write(message)
		return err
	}
	ctx = context.WithoutCancel(ctx) // Half a message would break the other operations of its socket.
	for {
		before, after, found := bytes.Cut(message, []byte(`"`+standIn))
		if _, err := w.Write(before); err != nil || !found {
			return err
		}
		number, rest, _ := bytes.Cut(after, []byte(`"`))
		i, err := strconv.Atoi(string(number))
		if err != nil {
			return err
		}
		if err := e.writeLong(ctx, w, e.long[i]); err != nil {
			return err
		}
		message = rest
	}
}

func (e *event) writeLong(ctx context.Context, w io.Writer, value any) error {
	text, isString := value.(string)
	if !isString {
		return writePieces(ctx, e.turns, w, value.(json.RawMessage), appendOnOneLine)
	}
	if _, err := io.WriteString(w, `"`); err != nil {
		return err
	}
	if err := writePieces(ctx, e.turns, w, text, appendEscaped); err != nil {
		return err
	}
	_, err := io.WriteString(w, `"`)
	return err
}

// writePieces holds a turn while it encodes a piece, but not while the subscriber takes that.
func writePieces[T ~string | ~[]byte](ctx context.Context, turns *fair.Queue, w io.Writer, text T, encode func([]byte, T) []byte) error {
	var piece []byte
	for len(text) > 0 {
		end := min(len(text), pieceBytes)
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		leave, err := turns.Enter(ctx, 1)
		if err != nil {
			return err
		}
		piece = encode(piece[:0], text[:end])
		leave()
		if _, err := w.Write(piece); err != nil {
			return err
		}
		text = text[end:]
	}
	return nil
}

// appendEscaped appends text as it stands between the quotes of a JSON string.
func appendEscaped(to []byte, text string) []byte {
	quoted := bytes.NewBuffer(to)
	graphql.MarshalString(text).MarshalGQL(quoted)
	return append(quoted.Bytes()[:len(to)], quoted.Bytes()[len(to)+1:quoted.Len()-1]...)
}

// appendOnOneLine appends a part of some JSON, in which a line can only end between two tokens.
func appendOnOneLine(to []byte, text json.RawMessage) []byte {
	for _, b := range text {
		if b != '\n' && b != '\r' {
			to = append(to, b)
		}
	}
	return to
}
