package modelcall

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/xslices"
)

// patience is how long a call waits for a provider's rate limit before a model without such a wait goes first.
const patience = time.Second

// Option is a model in a call's plan, with how it has fared.
type Option struct {
	*routing.Candidate
	// Fallback says that the plan's first choice is another model.
	Fallback bool

	// failure is its latest, and is nil until it has failed.
	failure *domain.ProviderError
	// sent says that a request went out, which an open breaker or a budget prevents.
	sent         bool
	unaffordable bool
	// suspect says that the prompt may have caused one of its failures. A server that it has crashed is then just down.
	suspect bool
}

// start notes that a request goes out, and says why it goes to this model.
func (o *Option) start() (reason string) {
	if o.sent {
		return o.Reason + ", tried again"
	}
	o.sent = true
	return o.Reason
}

// fail notes the model's own failure or a lack of money for it, and reports whether err is either.
func (o *Option) fail(err error) bool {
	if refusal, ok := errors.AsType[*domain.Failure](err); ok && refusal.Code == domain.FailBudget {
		o.unaffordable = true
		err = &domain.ProviderError{Fault: domain.FaultQuota, Message: refusal.Message}
	}
	o.failure, _ = errors.AsType[*domain.ProviderError](err)
	return o.failure != nil
}

func (o *Option) mayWork() bool { return o.failure.Fault.Retryable() }

// Ask gets an answer from the models of a plan. It goes in rounds, and backs off between them. Each round gives try every
// model that may yet work, in order. try fits req to its model, and fails as Attempt does.
// If no model answers, the error is a *domain.Failure that says why.
func Ask(
	ctx context.Context, plan *routing.Plan, req *domain.ModelRequest, policy domain.Recovery, try func(*Option) (*Answer, error),
) (*Answer, error) {
	options := xslices.Map(plan.Candidates, func(c *routing.Candidate) *Option {
		return &Option{Candidate: c, Fallback: c != plan.Candidates[0]}
	})
	left := options
	for round := 1; ; round++ {
		for _, o := range soonestFirst(left, req) {
			a, err := try(o)
			if err == nil {
				a.Charge.Saved = Saving(plan, *a.Tokens, a.Charge.Cost)
				return a, nil
			}
			if ctx.Err() != nil || !o.fail(err) {
				return nil, err
			}
		}
		left = xslices.Filter(options, (*Option).mayWork)
		if len(left) == 0 || round >= policy.Attempts() {
			return nil, explain(options)
		}
		// Each is tried again in the next round, so the longest wait that any asked for holds.
		asked := slices.Max(xslices.Map(left, func(o *Option) time.Duration { return o.failure.RetryAfter }))
		if err := retry.Sleep(ctx, retry.Delay(policy, round, asked)); err != nil {
			return nil, err
		}
	}
}

// Saving is how much more the tokens would have cost on the plan's baseline.
func Saving(plan *routing.Plan, tokens domain.Tokens, cost domain.Money) domain.Money {
	if plan.Baseline == nil {
		return 0
	}
	return plan.Baseline.Price(tokens).Cost - cost
}

// soonestFirst moves the models that a rate limit would hold up to the end.
func soonestFirst(options []*Option, req *domain.ModelRequest) []*Option {
	groups := xslices.GroupBy(options, func(o *Option) bool { return len(options) > 1 && o.Delay(req) > patience })
	return append(groups[false], groups[true]...)
}

// explain says why no model answered.
func explain(options []*Option) error {
	causes := xslices.Map(options, func(o *Option) string { return fmt.Sprintf("%s: %s", o.ID, o.failure.Message) })
	failed := &domain.Failure{Code: domain.FailNoModel, Message: strings.Join(causes, "; ")}
	switch {
	case slices.ContainsFunc(options, func(o *Option) bool { return o.failure.Fault.BlamesPrompt() }):
		failed.Ending = domain.EndRejected
	case slices.ContainsFunc(options, func(o *Option) bool { return o.suspect }):
		failed.Ending = domain.EndFailed
	}
	switch {
	case slices.ContainsFunc(options, func(o *Option) bool { return o.failure.Fault == domain.FaultRefused }):
		failed.Code = domain.FailRefused
	case slices.ContainsFunc(options, func(o *Option) bool { return o.unaffordable }):
		failed.Code = domain.FailBudget
	case slices.ContainsFunc(options, func(o *Option) bool { return o.sent }):
		failed.Code = domain.FailProvider
	}
	return failed
}
