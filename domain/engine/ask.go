package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
)

// patience is how long a call waits for a provider's rate limit before a model without such a wait goes first.
const patience = time.Second

// option is a model in a call's plan, with how it has fared.
type option struct {
	*routing.Candidate
	// failure is its latest, and is nil until it has failed.
	failure *domain.ProviderError
	// sent says that a request went out, which an open breaker or a budget prevents.
	sent         bool
	unaffordable bool
}

func (o *option) hopeful() bool { return o.failure == nil || o.failure.Fault.Retryable() }

// askModel gets one answer, from the cache or from a model.
func (r *run) askModel(ctx context.Context) (*answer, error) {
	if err := r.refreshReach(ctx); err != nil {
		return nil, err
	}
	req := r.request()
	plan, err := r.plan(ctx, &req)
	if err != nil {
		return nil, err
	}
	key := r.cacheKey(&req)
	if a := r.replay(ctx, key, plan); a != nil {
		return a, nil
	}
	a, err := r.tryAll(ctx, plan, req)
	if err != nil {
		return nil, err
	}
	a.charge.Saved = saving(plan, *a.Tokens, a.charge.Cost)
	r.remember(ctx, key, a)
	return a, nil
}

func (r *run) request() domain.ModelRequest {
	return domain.ModelRequest{
		Instructions: r.config.Instructions,
		Messages:     domain.Map(r.cp.History, func(m domain.StoredMessage) domain.Message { return m.Message }),
		Tools:        tools.Specs(r.config),
		Settings:     r.config.ModelSettings(),
	}
}

func (r *run) plan(ctx context.Context, req *domain.ModelRequest) (*routing.Plan, error) {
	call := routing.Call{Reach: r.reach, Spec: r.Spec, Request: req, Task: r.cp.Task, Budgeted: r.claim(nil, req).Binds()}
	for _, m := range r.cp.History {
		if m.ModelID != "" {
			call.Previous = m.ModelID
		}
	}
	return r.Router.Plan(ctx, call)
}

// saving is how much more the tokens would have cost on the plan's dearest model.
func saving(plan *routing.Plan, tokens domain.Tokens, cost domain.Money) domain.Money {
	if plan.Dearest == nil {
		return 0
	}
	return plan.Dearest.Price(tokens).Cost - cost
}

// tryAll goes in rounds. Each tries every model that may yet work, in order; between rounds it backs off.
func (r *run) tryAll(ctx context.Context, plan *routing.Plan, req domain.ModelRequest) (*answer, error) {
	options := domain.Map(plan.Candidates, func(c *routing.Candidate) *option { return &option{Candidate: c} })
	hopeful, policy := options, r.config.Recovery
	for round := 1; ; round++ {
		for _, o := range promptFirst(hopeful, &req) {
			if answer, err := r.try(ctx, o, req); answer != nil || err != nil {
				return answer, err
			}
		}
		if hopeful = domain.Filter(options, (*option).hopeful); len(hopeful) == 0 || round >= policy.Attempts() {
			return nil, r.giveUp(ctx, options)
		}
		// Each is tried again in the next round, so the longest wait that any asked for holds.
		asked := slices.Max(domain.Map(hopeful, func(o *option) time.Duration { return o.failure.RetryAfter }))
		if err := domain.Sleep(ctx, policy.Backoff(round, asked)); err != nil {
			return nil, err
		}
	}
}

// promptFirst moves the models that a rate limit would hold up to the end.
func promptFirst(options []*option, req *domain.ModelRequest) []*option {
	groups := domain.GroupBy(options, func(o *option) bool { return len(options) > 1 && o.Delay(req) > patience })
	return append(groups[false], groups[true]...)
}

// giveUp explains the failure, and reports an agent that is left without a working model.
func (r *run) giveUp(ctx context.Context, options []*option) error {
	causes := domain.Map(options, func(o *option) string { return fmt.Sprintf("%s: %s", o.ID, o.failure.Message) })
	failed := failure(domain.FailNoModel, "%s", strings.Join(causes, "; "))
	switch {
	case slices.ContainsFunc(options, func(o *option) bool { return o.unaffordable }):
		failed.Code = domain.FailBudget
	case slices.ContainsFunc(options, func(o *option) bool { return o.sent }):
		failed.Code = domain.FailProvider
	}
	if !slices.ContainsFunc(options, func(o *option) bool { return !o.Down() }) {
		if err := r.Agents.ReportNoModel(ctx, r.reach, r.cp.Version, failed.Message); err != nil {
			r.Log.Warn("could not put an agent in ERROR", "agent", r.cp.AgentID, "error", domain.Detail(err))
		}
	}
	return failed
}
