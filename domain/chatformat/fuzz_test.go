package chatformat_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/chatformat"
	"github.com/roost-server/roost/domain/rawjson"
)

// FuzzHistory checks that in whatever is accepted each call has its result, and that an export of it imports the same.
func FuzzHistory(f *testing.F) {
	f.Add(`{"role": "user", "content": [{"type": "text", "text": "a"}, {"type": "file", "file": {"file_id": "file-x"}},`+
		`{"type": "image_url", "image_url": {"url": "data:image/gif;base64,R0lGODlh"}}]}`, `{"role": "assistant", "refusal": "No"}`, ``)
	f.Add(`{"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "f", "arguments": {"a": 1}}}, {"id": "2", "function": {"name": "g"}}]}`,
		`{"role": "tool", "tool_call_id": "2", "content": "b"}`, `{"role": "tool", "tool_call_id": "1", "content": null}`)
	f.Fuzz(func(t *testing.T, first, second, third string) {
		given := slices.DeleteFunc([]domain.JSON{domain.JSON(first), domain.JSON(second), domain.JSON(third)}, func(m domain.JSON) bool { return len(m) == 0 })
		messages, problems := chatformat.Read(given, 1000)
		if problems != nil {
			return
		}
		for i, m := range messages {
			for j, call := range m.ToolRequests {
				if result := messages[i+1+j]; result.Role != domain.RoleTool || result.Answers.RequestID != call.ID || !json.Valid([]byte(call.Arguments)) {
					t.Fatalf("%+v is answered by %+v", call, result)
				}
			}
		}
		exported := rawjson.Encode(chatformat.Write(messages))
		var list []domain.JSON
		domain.Decode(exported, &list)
		again, problems := chatformat.Read(list, 1000)
		if got := rawjson.Encode(chatformat.Write(again)); problems != nil || len(messages) != len(given) || !bytes.Equal(got, exported) {
			t.Fatalf("%s came back as %s: %v", exported, got, problems)
		}
	})
}
