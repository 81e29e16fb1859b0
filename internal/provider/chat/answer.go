package chat

import (
	"cmp"
	"encoding/json"
	"net/http"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/provider/wire"
)

// chunk takes the place of go-openai's type, which misses errors and reasoning, and fails on a list as content.
type chunk struct {
	Choices []choice    `json:"choices"`
	Error   domain.JSON `json:"error"`
	// Object is "error" when an older vLLM fails.
	Object  isError `json:"object"`
	Usage   *usage  `json:"usage"`
	Timings struct {
		Cached int64 `json:"cache_n"`
	} `json:"timings"`
}

type isError bool

func (e *isError) UnmarshalJSON(data []byte) error {
	*e = string(data) == `"error"`
	return nil
}

type choice struct {
	Index int `json:"index"`
	Delta struct {
		Content          content        `json:"content"`
		Refusal          domain.RawText `json:"refusal"`
		Reasoning        domain.RawText `json:"reasoning"`
		ReasoningContent domain.RawText `json:"reasoning_content"`
		ToolCalls        []fragment     `json:"tool_calls"`
	} `json:"delta"`
	FinishReason string `json:"finish_reason"`
}

type usage struct {
	Input   int64 `json:"prompt_tokens"`
	Output  int64 `json:"completion_tokens"`
	Details struct {
		Cached     int64 `json:"cached_tokens"`
		CacheWrite int64 `json:"cache_write_tokens"`
	} `json:"prompt_tokens_details"`
}

// content is a string or, from Mistral, a list of text and thinking parts.
type content struct{ text, reasoning domain.RawText }

func (c *content) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return c.text.UnmarshalJSON(data)
	}
	var parts []struct {
		Text     domain.RawText `json:"text"`
		Thinking content        `json:"thinking"`
	}
	err := json.Unmarshal(data, &parts)
	for _, part := range parts {
		c.text += part.Text
		c.reasoning += part.Thinking.text
	}
	return err
}

// answer gathers one stream.
type answer struct {
	emit    wire.Emit
	service domain.Service

	calls          calls
	finishReason   string
	tokens         *domain.Tokens
	wantsReasoning bool
}

func (a *answer) add(payload []byte) error {
	var c chunk
	if err := json.Unmarshal(payload, &c); err != nil {
		return wire.Unreadable(err)
	}
	if !domain.IsNull(c.Error) || bool(c.Object) {
		return wire.Classify(http.StatusOK, payload)
	}
	for i := range c.Choices {
		if c.Choices[i].Index == 0 {
			a.addChoice(&c.Choices[i])
		}
	}
	if u := c.Usage; u != nil && u.Input+u.Output > 0 {
		a.tokens = &domain.Tokens{Input: u.Input, Output: u.Output, CachedInput: u.Details.Cached, CacheWrite: u.Details.CacheWrite}
		if a.service == domain.ServiceLlamaCpp { // older builds count cache hits only there
			a.tokens.CachedInput = cmp.Or(u.Details.Cached, c.Timings.Cached)
		}
	}
	return nil
}

func (a *answer) addChoice(c *choice) {
	d := &c.Delta
	// Some servers send the same reasoning under both names.
	reasoning := cmp.Or(d.ReasoningContent, d.Reasoning, d.Content.reasoning)
	a.emit(string(d.Content.text+d.Refusal), string(reasoning))
	// A server that writes reasoning_content also reads it, and so do all those with a service of their own.
	if d.ReasoningContent != "" || (reasoning != "" && a.service != domain.ServiceCompatible) {
		a.wantsReasoning = true
	}
	for _, f := range d.ToolCalls {
		a.calls.add(f)
	}
	a.finishReason = cmp.Or(c.FinishReason, a.finishReason)
}

// reply demands a finish reason: [DONE] proves nothing, since some servers send it after a failure too.
func (a *answer) reply(model string) (*domain.Reply, error) {
	reply := &domain.Reply{FinishReason: a.finishReason, Tokens: a.tokens, ToolRequests: a.calls.requests()}
	switch a.finishReason {
	case "":
		return nil, wire.ErrUnfinished
	case "error", "abort", "insufficient_system_resource":
		return nil, wire.Failf(domain.FaultTransient, "the provider gave up on the answer, with the finish reason %q", a.finishReason)
	case "length", "model_length":
		reply.Truncated = true
	case "content_filter":
		reply.ToolRequests = nil
	}
	if a.wantsReasoning {
		reply.Native = wantsReasoning(model)
	}
	return reply, nil
}
