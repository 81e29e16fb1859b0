package engine

import (
	"context"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/window"
)

// answer is a model call that ran to its end. Its JSON is what is kept while it is being judged.
type answer struct {
	domain.Reply
	Text, Reasoning text
	Scale           float64
	Charge          domain.Charge
	// CacheKey is nil for an answer that is not to be cached.
	CacheKey []byte
}

// text is a strings.Builder that can be stored.
type text struct{ strings.Builder }

func (t *text) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t *text) UnmarshalText(data []byte) error {
	_, err := t.Write(data)
	return err
}

// estimate stands in for the tokens of a provider that reported none. The output cap binds it too.
func (a *answer) estimate(req *domain.ModelRequest) *domain.Tokens {
	calls := domain.Message{ToolRequests: a.ToolRequests}
	output := domain.EstimateTokens(a.bytes() + calls.Bytes())
	if limit := req.Settings.MaxOutputTokens; limit != nil {
		output = min(output, int64(*limit))
	}
	return &domain.Tokens{Input: domain.EstimateTokens(req.Bytes()), Output: output}
}

func (a *answer) bytes() int { return a.Text.Len() + a.Reasoning.Len() }

// stream commits the intent of the open call, makes it, and journals what comes as it comes.
func (r *run) stream(ctx context.Context, o *option, permit *routing.Permit, req domain.ModelRequest) (_ *answer, err error) {
	var a answer
	defer func() { r.endCall(permit, !o.chosen, &req, &a, err) }()
	if err := r.commit(ctx); err != nil {
		return nil, err
	}
	var reasoning, text domain.TextStream
	for chunk, err := range permit.Stream(ctx, req) {
		if err != nil {
			return nil, err
		}
		r.addDelta(&a, reasoning.Write(chunk.Reasoning), text.Write(chunk.Text))
		if chunk.Reply != nil {
			a.Reply = *chunk.Reply
		} else if a.bytes() > r.Limits.MessageBytes { // a model that never stops must not fill the node
			a.Truncated = true
			break
		}
	}
	r.addDelta(&a, reasoning.Flush(), text.Flush())
	if a.Native != nil {
		a.Native.Data = domain.CleanJSON(a.Native.Data)
	}
	if a.Tokens == nil {
		a.Tokens = a.estimate(&req)
	} else {
		a.Scale = window.Scale(&req, a.Tokens.Input)
	}
	return &a, nil
}

// addDelta sends the first reasoning and the first text at once, since someone is waiting to see them.
func (r *run) addDelta(a *answer, reasoning, text string) {
	if reasoning == "" && text == "" {
		return
	}
	first := a.bytes() == 0 || a.Text.Len() == 0 && text != ""
	a.Reasoning.WriteString(reasoning)
	if a.Text.WriteString(text); r.withholds {
		r.cp.Unseen = a.bytes()
	} else {
		r.cp.AddDelta(reasoning, text)
	}
	if first {
		r.Lease.Send(r.cp.Take())
	} else {
		r.Lease.Post(r.cp.Take())
	}
}
