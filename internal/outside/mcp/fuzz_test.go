package mcp

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// FuzzEventTap checks that a result is noted as it was written, whatever came before it and wherever the stream is cut.
func FuzzEventTap(f *testing.F) {
	f.Add(": ping\r\nevent: message\r\ndata: {\"result\": 0}", `{"a": [9007199254740993, "data:"]}`, uint8(3), true)
	f.Fuzz(func(t *testing.T, before, result string, size uint8, crlf bool) {
		if !json.Valid([]byte(result)) || strings.ContainsAny(result, "\r\n") {
			return
		}
		event := "id: 1\ndata: {\"jsonrpc\": \"2.0\",\ndata:\"result\": " + result + "}"
		if crlf {
			event = strings.ReplaceAll(event, "\n", "\r\n")
		}
		tap := &eventTap{to: &delivery{}}
		for piece := range slices.Chunk([]byte(before+"\n\n"+event), int(size)+1) {
			tap.write(piece)
		}
		tap.end()
		if got := string(tap.to.result); got != strings.TrimSpace(result) {
			t.Fatalf("got %q", got)
		}
	})
}
