package chat

import (
	"cmp"
	"net/http"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/provider/wire"
)

// answer gathers one stream.
type answer struct {
	emit    wire.Emit
	service domain.Service

	calls          calls
	finishReason   string
	tokens         *domain.Tokens
	wantsReasoning bool
}

func (a *answer) add(data []byte) error {
	var c chunk
	if err := c.decode(data); err != nil {
		return wire.Unreadable(err)
	}
	if c.failed {
		return wire.Classify(http.StatusOK, data)
	}
	a.emit(c.text, cmp.Or(c.reasoningContent, c.reasoning))
	// A server that writes reasoning_content also reads it, and so do all those with a service of their own.
	if c.reasoningContent != "" || (c.reasoning != "" && a.service != domain.ServiceCompatible) {
		a.wantsReasoning = true
	}
	for _, f := range c.fragments {
		a.calls.add(f)
	}
	a.finishReason, a.tokens = cmp.Or(c.finishReason, a.finishReason), cmp.Or(c.tokens(a.service), a.tokens)
	return nil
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
