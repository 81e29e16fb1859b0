package doors_test

import (
	"encoding/json"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/mock"
)

// requests has a good request for each door, with many of the fields that it takes.
var requests = []struct{ path, body string }{
	{"/v1/chat/completions", `{"model": "a", "stream": true, "stream_options": {"include_usage": true}, "user": "u", "stop": ["x"], "max_tokens": 9,
		"metadata": {"k": "v"}, "tool_choice": "auto", "response_format": {"type": "text"},
		"tools": [{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}], "messages": [
		{"role": "system", "content": "s"}, {"role": "user", "content": "q"},
		{"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": {"name": "f", "arguments": "{}"}}]},
		{"role": "tool", "tool_call_id": "1", "content": "r"}, {"role": "user", "content": [{"type": "text", "text": "Hi"}]}]}`},
	{"/v1/responses", `{"model": "a", "instructions": "s", "previous_response_id": null, "store": true, "metadata": {"k": "v"}, "user": "u",
		"text": {"format": {"type": "text"}}, "tools": [{"type": "function", "name": "f", "parameters": {"type": "object"}}], "input": [
		{"role": "user", "content": "q"}, {"type": "function_call", "call_id": "1", "name": "f", "arguments": "{}"},
		{"type": "function_call_output", "call_id": "1", "output": "r"}, {"role": "user", "content": [{"type": "input_text", "text": "Hi"}]}]}`},
	{"/ai-sdk/a", `{"id": "CHAT", "trigger": "submit-message", "messageId": null, "data": {"k": 1}, "messages": [
		{"id": "m", "role": "user", "parts": [{"type": "text", "text": "Hi"},
		{"type": "file", "mediaType": "text/plain", "filename": "a.txt", "url": "data:text/plain;base64,YQ=="}]}]}`},
	{"/ag-ui/a", `{"threadId": "CHAT", "runId": "r", "state": {}, "context": [], "forwardedProps": {"regenerate": false}, "resume": [],
		"tools": [{"name": "f", "description": "d", "parameters": {"type": "object"}}],
		"messages": [{"id": "s", "role": "system", "content": "s"}, {"id": "m", "role": "user", "content": [{"type": "text", "text": "Hi"}]}]}`},
	{"/a2a/a/", `{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"configuration": {"historyLength": 1}, "metadata": {"k": 1},
		"message": {"messageId": "CHAT", "contextId": "CHAT", "taskId": "", "role": "ROLE_USER", "parts": [{"text": "Hi"}, {"data": {"k": 1}}]}}}`},
	{"/mcp", `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "a", "_meta": {"progressToken": 1}, "arguments": {"message": "Hi"}}}`},
	{"/api/agents/a/execute", `{"message": "Hi", "session": "CHAT", "endUser": "u", "data": {"k": 1}, "metadata": {"k": "v"}, "idempotencyKey": "CHAT"}`},
}

// replaceValue puts a value in place of the one that comes at a place in a walk of the document, and counts the place down.
func replaceValue(document any, place *int, value domain.JSON) any {
	*place--
	if *place == -1 {
		return value
	}
	switch v := document.(type) {
	case []any:
		for i := range v {
			v[i] = replaceValue(v[i], place, value)
		}
	case *rawjson.Object:
		for name, member := range v.All() {
			v.Set(name, replaceValue(member, place, value))
		}
	}
	return document
}

// FuzzRequests changes one value of a good request. The door must answer it, or refuse it as the caller's fault.
func FuzzRequests(f *testing.F) {
	const unchanged = 255
	for door := range requests {
		f.Add(uint8(door), uint8(unchanged), "")
	}
	for _, value := range []string{"null", "[null]", `{"type": null}`, "-1", "1e999", "\x00", ""} {
		f.Add(uint8(len(value)), uint8(7), value)
	}
	running := apptest.Start(f, func(c *app.Config) { c.RateLimit, c.Log = 0, slog.New(slog.NewTextHandler(os.Stderr, nil)) })
	running.Mock.Script("m", mock.Always(mock.Say("Done.")))
	running.Do(`mutation($url: String) { applyAgent(input: {name: "a", modelId: "llm/m",
		connections: [{name: "llm", service: OPENAI_COMPATIBLE, endpoint: $url}]}) { id } }`, vars{"url": running.MockURL + "/v1"})
	f.Fuzz(func(t *testing.T, door, place uint8, value string) {
		request, given := requests[int(door)%len(requests)], domain.JSON(value)
		if !json.Valid(given) {
			given = rawjson.Encode(value)
		}
		document := rawjson.Parse(domain.JSON(strings.ReplaceAll(request.body, "CHAT", domain.NewID())))
		at := int(place)
		body := string(rawjson.Encode(replaceValue(document, &at, given)))

		got := node{running, t, apptest.AdminKey}.send("POST", request.path, body, "Accept", "application/json, text/event-stream", "A2A-Version", "1.0")

		if got.status >= 500 || strings.Contains(got.body, "internal error") || at >= 0 && !strings.Contains(got.body, "Done.") && got.status != 202 {
			t.Fatalf("%s answered %s with %d %s", request.path, body, got.status, got.body)
		}
	})
}
