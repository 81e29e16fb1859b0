package chaos

import (
	"context"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// askUseChat resumes once it has heard of an answer. Every other job is a page of version 7, which can take a step back.
func (r *reader) askUseChat(ctx context.Context, url string) error {
	query := []string{"", "?resetStep=true"}[r.n/2%2]
	question := vars{"id": r.key(), "role": "user", "parts": []vars{{"type": "text", "text": r.message()}}}
	req := request{url: url + "/ai-sdk/a" + query, key: r.token, body: vars{"id": r.session, "messages": []vars{question}}}
	if r.id != "" {
		req = request{url: url + "/ai-sdk/a/" + r.session + "/stream" + query, key: r.token}
	}
	var steps []string
	r.page.results = nil
	return req.stream(ctx, func(data string) (bool, error) {
		last := len(steps) - 1
		switch chunk := gjson.Parse(data); chunk.Get("type").Str {
		case "start":
			return false, r.identify(chunk.Get("messageId").Str)
		case "start-step":
			steps = append(steps, "")
		case "reset-step":
			steps[last] = ""
		case "text-delta":
			steps[last] += chunk.Get("delta").Str
			r.page.show(steps[last])
		case "tool-output-available":
			r.page.results = append(r.page.results, chunk.Get("output").Raw)
		case "error":
			return true, refusalIn(chunk.Get("errorText").Str)
		case "finish":
			r.page.texts = slices.DeleteFunc(steps, func(text string) bool { return text == "" })
			r.page.cut = chunk.Get("finishReason").Str == "length"
			return true, nil
		}
		return false, nil
	})
}

// threadMessage is a message of AG-UI.
type threadMessage struct {
	ID         string        `json:"id"`
	Role       string        `json:"role"`
	Content    string        `json:"content"`
	ToolCalls  []*threadCall `json:"toolCalls,omitempty"`
	ToolCallID string        `json:"toolCallId,omitempty"`
}

type threadCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

// askAGUI runs again with all that the page has, void text included.
func (r *reader) askAGUI(ctx context.Context, url string) error {
	if r.thread == nil {
		r.thread = []*threadMessage{{ID: r.key(), Role: "user", Content: r.message()}}
	}
	req := request{url: url + "/ag-ui/a", key: r.token, body: vars{"threadId": r.session, "runId": "run", "messages": r.thread}}
	return req.stream(ctx, func(data string) (bool, error) {
		switch event := gjson.Parse(data); event.Get("type").Str {
		case "TEXT_MESSAGE_CONTENT":
			m := r.answerMessage(event.Get("messageId").Str)
			m.Content += event.Get("delta").Str
			r.page.show(m.Content)
		case "TOOL_CALL_START":
			r.startCall(event)
		case "TOOL_CALL_ARGS":
			r.threadCall(event.Get("toolCallId").Str).Function.Arguments += event.Get("delta").Str
		case "TOOL_CALL_RESULT":
			r.thread = append(r.thread, &threadMessage{
				ID: event.Get("messageId").Str, Role: "tool", Content: event.Get("content").Str, ToolCallID: event.Get("toolCallId").Str,
			})
		case "MESSAGES_SNAPSHOT":
			r.thread = decode[[]*threadMessage](event.Get("messages"))
		case "RUN_ERROR":
			return true, refusal(event.Get("code").Str, event.Get("message").Str)
		case "RUN_FINISHED":
			r.page.cut = event.Get("metadata.stopReason").Str == "LENGTH"
			return true, r.readThread()
		}
		return false, nil
	})
}

// answerMessage adds the message if the page lacks it.
func (r *reader) answerMessage(id string) *threadMessage {
	at := slices.IndexFunc(r.thread, func(m *threadMessage) bool { return m.ID == id })
	if at >= 0 {
		return r.thread[at]
	}
	m := &threadMessage{ID: id, Role: "assistant"}
	r.thread = append(r.thread, m)
	return m
}

func (r *reader) startCall(event gjson.Result) {
	call := r.threadCall(event.Get("toolCallId").Str)
	if call == nil {
		call = &threadCall{ID: event.Get("toolCallId").Str, Type: "function"}
		parent := r.answerMessage(event.Get("parentMessageId").Str)
		parent.ToolCalls = append(parent.ToolCalls, call)
	}
	call.Function.Name, call.Function.Arguments = event.Get("toolCallName").Str, ""
}

func (r *reader) threadCall(id string) *threadCall {
	for _, m := range r.thread {
		for _, call := range m.ToolCalls {
			if call.ID == id {
				return call
			}
		}
	}
	return nil
}

func (r *reader) readThread() error {
	for _, m := range r.thread {
		switch m.Role {
		case "tool":
			r.page.results = append(r.page.results, m.Content)
		case "assistant":
			r.page.texts = append(r.page.texts, m.Content)
			id, _, _ := strings.Cut(m.ID, ".")
			if err := r.identify(id); err != nil {
				return err
			}
		}
	}
	return nil
}
