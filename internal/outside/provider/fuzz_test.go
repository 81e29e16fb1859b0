package provider_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/outside/provider/providertest"
)

// streams has a whole answer in each protocol, with text, reasoning and a tool call.
var streams = []struct {
	service domain.Service
	body    string
}{
	{domain.ServiceCompatible, providertest.Events(
		`{"choices":[{"delta":{"content":[{"text":"a"}],"reasoning":"b","reasoning_details":[{"index":0,"text":"c"}]}}]}`,
		`{"choices":[{"delta":{"tool_calls":[{"index":0,"id":"a","function":{"name":"f","arguments":"{}"},"extra_content":{}}]}}]}`,
		`{"choices":[{"finish_reason":"stop"}],"usage":{"prompt_tokens":9,"completion_tokens":1,"prompt_tokens_details":{"cached_tokens":2}}}`)},
	{domain.ServiceAnthropic, providertest.Events(
		`{"type":"message_start","message":{"usage":{"input_tokens":9,"cache_read_input_tokens":2}}}`,
		`{"type":"content_block_start","index":0,"content_block":{"type":"thinking"}}`,
		`{"type":"content_block_delta","index":0,"delta":{"thinking":"b","signature":"s"}}`,
		`{"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"a","name":"f","input":{}}}`,
		`{"type":"content_block_delta","index":1,"delta":{"partial_json":"{}"}}`,
		`{"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":1}}`, `{"type":"message_stop"}`)},
	{domain.ServiceOpenAI, providertest.Events(
		`{"type":"response.output_text.delta","delta":"a"}`,
		`{"type":"response.output_item.done","output_index":0,"item":{"type":"reasoning","id":"r","encrypted_content":"c"}}`,
		`{"type":"response.output_item.done","output_index":1,"item":{"type":"function_call","call_id":"a","name":"f","arguments":"{}"}}`,
		`{"type":"response.completed","response":{"status":"completed","usage":{"input_tokens":9,"output_tokens":1}}}`)},
	{domain.ServiceOllama, `{"message":{"content":"a","thinking":"b","tool_calls":[{"function":{"name":"f","arguments":{}}}]}}
		{"done":true,"done_reason":"stop","prompt_eval_count":9,"eval_count":1}`},
}

// FuzzStreams checks that any stream ends in a classified error, or in a reply that can be stored, charged and sent back.
func FuzzStreams(f *testing.F) {
	var body atomic.Pointer[string]
	var servers []*providertest.Server
	for i, s := range streams {
		f.Add(uint8(i), s.body)
		f.Add(uint8(i), strings.ReplaceAll(s.body, ":1}", ":-1}"))
		servers = append(servers, providertest.Serve(f, s.service, func(w http.ResponseWriter, r *http.Request) { providertest.Send(*body.Load())(w, r) }))
	}
	f.Fuzz(func(t *testing.T, protocol uint8, stream string) {
		body.Store(&stream)
		server, request := servers[int(protocol)%len(servers)], providertest.Ask("m", "Hi")
		result := server.Call(t, request)
		if result.Err != nil {
			if _, classified := errors.AsType[*domain.ProviderError](result.Err); !classified || stream == streams[int(protocol)%len(servers)].body {
				t.Fatalf("it failed with %v", result.Err)
			}
			return
		}
		if used := result.Tokens; used != nil && min(used.Input, used.Output, used.CachedInput, used.CacheWrite) < 0 {
			t.Fatalf("it used %+v", *used)
		}
		rawjson.Encode(result.Native) // This panics if it cannot be stored.
		request.Messages = append(request.Messages, result.Message())
		ids := map[string]bool{"": true}
		for _, call := range result.ToolRequests {
			if ids[call.ID] {
				t.Fatalf("a call has the id %q", call.ID)
			}
			ids[call.ID] = true
			request.Messages = append(request.Messages, providertest.Answer(call.ID, "Done"))
		}
		if again := server.Call(t, request); again.Err != nil || !json.Valid([]byte(server.Last().Body)) {
			t.Fatalf("sending it back gave %v: %s", again.Err, server.Last().Body)
		}
	})
}
