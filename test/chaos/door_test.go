package chaos

import (
	"context"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// reader sends one job through a door other than GraphQL, and keeps what that door's real client would. Each of its
// attempts takes up the answer as docs/api.md says, and returns nil once it has all of it.
type reader struct {
	*trace
	// token is for the doors that take a client token.
	token string

	// These are of Responses: its id, the number of the next event, and the messages so far.
	responseID string
	next       int
	items      []*item
	// thread is what an AG-UI page has.
	thread []*threadMessage
}

var attemptsByDoor = map[door]func(*reader, context.Context, string) error{
	rest:        (*reader).askREST,
	mcp:         (*reader).askMCP,
	completions: (*reader).askCompletions,
	responses:   (*reader).askResponses,
	useChat:     (*reader).askUseChat,
	agUI:        (*reader).askAGUI,
	a2a:         (*reader).askA2A,
}

func (j job) key() string   { return fmt.Sprint("key-", j.n) }
func (j job) context() vars { return vars{"job": j.n} }

// input is for the doors at which a key names the person.
func (j job) input() vars {
	input := vars{"message": j.message(), "idempotencyKey": j.key(), "tenant": j.Tenant, "endUser": j.EndUser}
	if j.session != "" {
		input["session"] = j.session
	}
	return input
}

// show notes a text that the page has had, if only for a moment. One that has merely grown takes its own place.
func (p *page) show(text string) {
	if last := len(p.shown) - 1; last >= 0 && strings.HasPrefix(text, p.shown[last]) {
		p.shown = p.shown[:last]
	}
	p.shown = append(p.shown, text)
}

// identify notes the execution that a door has named.
func (r *reader) identify(id string) error {
	if r.id != "" && r.id != id {
		return refusal("DOUBLED", broke(finishes, fmt.Errorf("the same request made executions %s and %s", r.id, id)).Error())
	}
	r.id = id
	return nil
}

// refusalIn reads an error whose text begins with its code.
func refusalIn(text string) error {
	code, message, _ := strings.Cut(text, ": ")
	return refusal(code, message)
}

func (r *reader) askREST(ctx context.Context, url string) error {
	input := r.input()
	input["context"] = r.context()
	reply, err := request{url: url + "/api/agents/a/execute?waitSeconds=600", body: input}.fetch(ctx)
	if err != nil {
		return err
	}
	return r.takeExecution(gjson.Get(reply, "id").Str, gjson.Parse(reply))
}

func (r *reader) askMCP(ctx context.Context, url string) error {
	return request{
		url:     url + "/mcp",
		headers: map[string]string{"Accept": "application/json, text/event-stream", "Roost-Context": fmt.Sprintf(`{"job":%d}`, r.n)},
		body:    vars{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": vars{"name": "a", "arguments": r.input()}},
	}.stream(ctx, func(data string) (bool, error) {
		if failure := gjson.Get(data, "error"); failure.Exists() {
			return true, refusal(failure.Get("data.code").Str, failure.Get("message").Str)
		}
		execution := gjson.Get(data, "result.structuredContent")
		if !execution.Get("executionId").Exists() {
			return true, refusalIn(gjson.Get(data, "result.content.0.text").Str)
		}
		return true, r.takeExecution(execution.Get("executionId").Str, execution)
	})
}

// takeExecution is for the doors that answer with the execution as it stands, as they do when their node shuts down.
func (r *reader) takeExecution(id string, execution gjson.Result) error {
	if err := r.identify(id); err != nil {
		return err
	}
	r.page.show(execution.Get("text").Str)
	switch execution.Get("status").Str {
	case "queued", "running":
		return errCut
	case "succeeded":
		r.page.texts, r.page.cut = []string{execution.Get("text").Str}, execution.Get("stopReason").Str == "length"
	}
	return nil
}
