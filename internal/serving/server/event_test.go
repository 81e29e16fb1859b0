package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/rawjson"
)

// stoppedReader takes so many bytes, and notes how many it was offered.
type stoppedReader struct{ takes, offered int }

func (r *stoppedReader) Write(p []byte) (int, error) {
	r.offered += len(p)
	if r.offered > r.takes {
		return 0, io.ErrClosedPipe
	}
	return len(p), nil
}

func TestOnlyOnePieceMoreIsEncodedThanASubscriberTakes(t *testing.T) {
	e := &event{turns: fair.NewQueue(1, 1)}
	message := rawjson.Encode([]any{e.withoutLongText(strings.Repeat("word ", 180_000))})
	reader := &stoppedReader{takes: 100_000}

	err := e.write(t.Context(), reader, message)

	if !errors.Is(err, io.ErrClosedPipe) || len(message) > 100 || reader.offered > reader.takes+pieceBytes {
		t.Errorf("the event has %d bytes, and %d were encoded: %v", len(message), reader.offered, err)
	}
}

// FuzzLongTexts puts a text across the end of a piece, as a string and within JSON that has several lines.
func FuzzLongTexts(f *testing.F) {
	f.Add("é😀\"\\\n<\x00\u2028", uint8(3))
	f.Add("\xf0\x9f\x80\x80\x80", uint8(1))
	f.Fuzz(func(t *testing.T, text string, before uint8) {
		text = strings.Repeat("x", pieceBytes-int(before)) + text + strings.Repeat("y", int(before))
		document, _ := json.MarshalIndent([]string{text, "short"}, "", " ")
		e, whole, parts := &event{turns: fair.NewQueue(1, 1)}, []any{text, "short", &text, json.RawMessage(document)}, []any{}
		for _, value := range whole {
			parts = append(parts, e.withoutLongText(value))
		}
		var sent bytes.Buffer
		must(t, e.write(t.Context(), &sent, rawjson.Encode(parts)))

		var got, want any
		must(t, errors.Join(json.Unmarshal(sent.Bytes(), &got), json.Unmarshal(rawjson.Encode(whole), &want)))
		if !bytes.Equal(rawjson.Encode(got), rawjson.Encode(want)) || bytes.ContainsAny(sent.Bytes(), "\r\n") {
			t.Errorf("it arrived changed, or on several lines")
		}
	})
}
