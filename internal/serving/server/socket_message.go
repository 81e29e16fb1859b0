package server

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
)

// The close codes of graphql-transport-ws.
const (
	closeBadRequest   websocket.StatusCode = 4400
	closeUnauthorized websocket.StatusCode = 4401
	closeForbidden    websocket.StatusCode = 4403
	closeSubprotocol  websocket.StatusCode = 4406
	closeInitTimeout  websocket.StatusCode = 4408
	closeDuplicateID  websocket.StatusCode = 4409
	closeSecondInit   websocket.StatusCode = 4429
)

type message struct {
	Type    string          `json:"type"`
	ID      string          `json:"id,omitempty"`
	Payload json.RawMessage `json:"payload,omitempty"`

	// body is set on a message that was received, and must be released.
	body *body
}

// receive returns the next message. A domain.Error is for the peer to hear; any other means that it has gone.
func (c *socket) receive(ctx context.Context) (m message, err error) {
	_, reader, err := c.conn.Reader(ctx)
	if err != nil {
		return m, err
	}
	defer time.AfterFunc(c.limits.ReadTime, func() { _ = c.conn.CloseNow() }).Stop()

	// JSON past a limit fails only its own operation.
	m.body = &body{ReadCloser: io.NopCloser(reader), limits: c.limits, anyShape: true, buffered: &c.server.buffered}
	data, err := io.ReadAll(m.body)
	if err == nil && json.Unmarshal(data, &m) != nil {
		// It may be JSON that is too deep for the decoder.
		err = cmp.Or(c.limits.checkJSON(data), domain.Errorf(domain.InvalidInput, "a message must be a JSON object"))
	}
	if err != nil {
		m.body.release()
	}
	return m, err
}

// refuse closes the connection, for an error that belongs to no operation.
func (c *socket) refuse(err *domain.Error) {
	switch err.Code {
	case domain.Unauthenticated, domain.Forbidden:
		c.close(closeForbidden, err.Message)
	case domain.InvalidInput:
		c.close(closeBadRequest, err.Message)
	case domain.LimitExceeded:
		c.close(websocket.StatusMessageTooBig, string(err.Code)+": "+err.Message)
	default:
		c.close(websocket.StatusTryAgainLater, err.Message)
	}
}

func (c *socket) write(m message) error { return c.send(context.Background(), m, nil) }

// send closes the connection if the peer does not take the message in time. Waiting for other operations'
// messages does not count. e is the event that the message holds, or nil.
func (c *socket) send(ctx context.Context, m message, e *event) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	c.keepAlive.Stop()
	defer c.keepAlive.Reset(c.server.keepAlive)
	ctx, cancel := fair.WithTimeout(context.WithoutCancel(ctx), c.server.opts.Limits.WriteTime, context.DeadlineExceeded)
	defer cancel()
	if !e.hasLongText() {
		return c.conn.Write(ctx, websocket.MessageText, data)
	}
	frames, err := c.conn.Writer(ctx, websocket.MessageText)
	if err == nil {
		err = cmp.Or(e.write(ctx, frames, data), frames.Close())
	}
	if err != nil {
		_ = c.conn.CloseNow() // No other message can follow half of one.
	}
	return err
}

func (c *socket) close(code websocket.StatusCode, reason string) {
	const room = 123 // A close frame has room for this many bytes of reason.
	if len(reason) > room {
		reason = strings.ToValidUTF8(reason[:room], "")
	}
	_ = c.conn.Close(code, reason)
}
