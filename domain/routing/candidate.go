package routing

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/ptr"
)

// Candidate is a model that a call may go to.
type Candidate struct {
	*domain.Model
	// Reason says why it is in the plan.
	Reason string

	profile          *profile
	provider         domain.Provider
	breaker          *breaker.Breaker
	stats            *modelStats
	requests, tokens limit
	// trying says that its failures may be the fault of a version that is only being tried, and so count against no model.
	trying     bool
	recordCall func(context.Context, *domain.Connection, *domain.FailedCall) error
}

func (r *Router) candidate(env *domain.Environment, m *profile, reason string) *Candidate {
	target := m.from.target
	return &Candidate{
		Model: m.Model, Reason: reason, profile: m, trying: env.Trying != "",
		provider: r.opts.Open(target), breaker: r.breakerOf(env, m), stats: r.statsOf(m), recordCall: r.opts.RecordCall,
		requests: r.limitOf(target, "requests", target.Options.RequestsPerMinute),
		tokens:   r.limitOf(target, "tokens", target.Options.TokensPerMinute),
	}
}

// Lacks reports whether the model is known not to have a capability.
func (c *Candidate) Lacks(capability domain.Capability) bool { return c.profile.lacks(capability) }

// Has reports whether the model is known to have a capability.
func (c *Candidate) Has(capability domain.Capability) bool { return c.profile.can(capability) }

// ReadsPDFs reports whether the model takes a PDF as it is. All of Anthropic's and OpenAI's that can see do.
func (c *Candidate) ReadsPDFs() bool {
	service := c.profile.from.target.Service
	return c.Has(domain.CanReadPDF) || c.Has(domain.CanSee) && (service == domain.ServiceOpenAI || service == domain.ServiceAnthropic)
}

// CallsToolsUnderSchema reports whether the model can still call tools while it is held to an output schema.
func (c *Candidate) CallsToolsUnderSchema() bool {
	service := c.profile.from.target.Service
	return !c.Local && (service == domain.ServiceOpenAI || service == domain.ServiceAnthropic)
}

// Quirks is what this node has found out about the model.
func (c *Candidate) Quirks() *domain.Quirks { return &c.stats.quirks }

func (r *Router) breakerOf(env *domain.Environment, m *profile) *breaker.Breaker {
	return r.opts.Breakers.For(env, m.from.target, m.Name)
}

// Down reports whether the model has failed so often that its breaker has tripped.
func (c *Candidate) Down() bool { return c.breaker.Tripped() }

// probeTimeout bounds the probe that a failed call waits for before a breaker opens.
const probeTimeout = 5 * time.Second

// Permit is permission to make one call. The call's outcome bears on later rankings.
type Permit struct {
	candidate *Candidate
	done      func(error)
	record    func(*domain.FailedCall)
	// began is zero until the call is made, and latency until a piece of the answer has come.
	began   time.Time
	latency time.Duration
}

// Permit returns a *breaker.OpenError if the model is not to be tried now. Otherwise End must be called.
func (c *Candidate) Permit(ctx context.Context) (*Permit, error) {
	done, err := c.breaker.Allow(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, probeTimeout)
		defer cancel()
		return c.probe(ctx)
	})
	record := func(failure *domain.FailedCall) { c.record(ctx, failure) }
	return &Permit{candidate: c, done: done, record: record}, err
}

// Stream makes the call.
func (p *Permit) Stream(ctx context.Context, req domain.ModelRequest) iter.Seq2[domain.Chunk, error] {
	return func(yield func(domain.Chunk, error) bool) {
		p.began = time.Now()
		var written int
		var reported *domain.Tokens
		defer func() {
			counted := estimateUsage(&req).Input // Wait has counted this much.
			used := ptr.Or(reported, domain.Tokens{Input: counted, Output: domain.EstimateTokens(written)})
			p.candidate.tokens.take(used.Input + used.Output - counted)
		}()
		for chunk, err := range p.candidate.stream(ctx, req) {
			if p.latency == 0 && err == nil {
				p.latency = time.Since(p.began)
			}
			written += len(chunk.Text) + len(chunk.Reasoning) + chunk.Tool.Bytes()
			if chunk.Reply != nil {
				reported = chunk.Reply.Tokens
			}
			if !yield(chunk, err) {
				return
			}
		}
	}
}

// Call is what the permit knows of its call.
func (p *Permit) Call() domain.ModelCall {
	return domain.ModelCall{Model: p.candidate.Model, Service: p.candidate.profile.from.target.Service, Began: p.began, Latency: p.latency}
}

// End reports how the call went.
func (p *Permit) End(err error) {
	failure, _ := errors.AsType[*domain.ProviderError](err)
	switch {
	case err == nil:
		p.candidate.stats.succeed(time.Now(), p.latency)
		p.record(nil)
	case failure != nil && !p.candidate.trying && (failure.Fault.BlamesModel() || failure.Fault == domain.FaultRateLimit):
		p.candidate.stats.fail(time.Now())
		p.record(&domain.FailedCall{Model: p.candidate.Name, Fault: failure.Fault, At: domain.Now()})
	}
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
	req.Model, req.ContextWindow, req.Quirks = c.Name, ptr.Or(c.ContextWindow, 0), c.Quirks()
	req.Reasoning, req.Settings.ReasoningEffort = c.Reasoning, c.Reasoning.Fit(req.Settings.ReasoningEffort)
	if asked, most := req.Settings.MaxOutputTokens, c.MaxOutputTokens; asked != nil && most != nil && *asked > *most {
		req.Settings.MaxOutputTokens = most
	}
	return c.provider.Stream(ctx, req)
}

// probe makes a tiny call that the breaker does not see. A refusal of the request itself still shows that the model is
// there.
func (c *Candidate) probe(ctx context.Context) error {
	for _, err := range c.stream(ctx, domain.ModelRequest{
		Messages: []domain.PromptMessage{{Role: domain.RoleUser, Text: "Say OK."}},
		Settings: domain.ModelSettings{MaxOutputTokens: new(16)},
	}) {
		if err != nil && (ctx.Err() != nil || blamesModel(err)) {
			return err
		}
	}
	c.record(ctx, nil)
	return nil
}
