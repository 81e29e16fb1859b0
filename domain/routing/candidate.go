package routing

import (
	"context"
	"errors"
	"iter"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
)

// Candidate is a model that a call may go to.
type Candidate struct {
	*domain.Model
	// Reason says why it is in the plan.
	Reason string

	provider domain.Provider
	breaker  *breaker.Breaker
}

func (r *Router) candidate(reach *domain.Reach, from *source, model *domain.Model, reason string) *Candidate {
	return &Candidate{
		Model: model, Reason: reason,
		provider: r.opts.Open(from.target), breaker: r.opts.Breakers.For(reach, from.target, model.Name),
	}
}

// Down reports whether the model has failed so often that its breaker has tripped.
func (c *Candidate) Down() bool { return c.breaker.Tripped() }

// Permit is leave to make one call.
type Permit struct {
	candidate *Candidate
	done      func(error)
}

// Permit returns a *breaker.OpenError if the model is not to be tried now. Otherwise End must be called.
func (c *Candidate) Permit(ctx context.Context) (*Permit, error) {
	done, err := c.breaker.Allow(ctx)
	return &Permit{candidate: c, done: done}, err
}

// Stream makes the call.
func (p *Permit) Stream(ctx context.Context, req domain.ModelRequest) iter.Seq2[domain.Chunk, error] {
	return p.candidate.stream(ctx, req)
}

// End reports how the call went.
func (p *Permit) End(err error) {
	if err != nil && !blamesModel(err) {
		err = breaker.ErrUnrelated
	}
	p.done(err)
}

func blamesModel(err error) bool {
	failure, ok := errors.AsType[*domain.ProviderError](err)
	return ok && failure.Fault.BlamesModel()
}

func (c *Candidate) stream(ctx context.Context, req domain.ModelRequest) iter.Seq2[domain.Chunk, error] {
	req.Model, req.ContextWindow = c.Name, domain.Or(c.ContextWindow, 0)
	return c.provider.Stream(ctx, req)
}

// probe goes past the breaker. A refusal of the request itself still shows that the model is there.
func (c *Candidate) probe(ctx context.Context) error {
	for _, err := range c.stream(ctx, domain.ModelRequest{
		Messages: []domain.Message{{Role: domain.RoleUser, Text: "Say OK."}},
		Settings: domain.ModelSettings{MaxOutputTokens: new(16)},
	}) {
		if err != nil && (ctx.Err() != nil || blamesModel(err)) {
			return err
		}
	}
	return nil
}
