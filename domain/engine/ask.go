package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
)

// option is a model in a call's plan, with how it has fared.
type option struct {
	*routing.Candidate
	// failure is its latest, and is nil until it has failed.
	failure *domain.ProviderError
	// sent says that a request went out, which an open breaker prevents.
	sent bool
}

func (o *option) hopeful() bool { return o.failure == nil || o.failure.Fault.Retryable() }

// askModel gets one answer. Each round tries every model that may yet work, in order; between rounds it backs off.
func (r *run) askModel(ctx context.Context) (*answer, error) {
	if err := r.refreshReach(ctx); err != nil {
		return nil, err
	}
	req, policy := r.request(), r.config.Recovery
	plan, err := r.Router.Plan(ctx, routing.Call{Reach: r.reach, Spec: r.Spec, Request: &req})
	if err != nil {
		return nil, err
	}
	options := domain.Map(plan.Candidates, func(c *routing.Candidate) *option { return &option{Candidate: c} })
	for round := 1; ; round++ {
		for _, o := range domain.Filter(options, (*option).hopeful) {
			if answer, err := r.try(ctx, o, req); answer != nil || err != nil {
				return answer, err
			}
		}
		hopeful := domain.Filter(options, (*option).hopeful)
		if len(hopeful) == 0 || round >= policy.Attempts() {
			return nil, r.giveUp(ctx, options)
		}
		// Each is tried again in the next round, so the longest wait that any asked for holds.
		asked := slices.Max(domain.Map(hopeful, func(o *option) time.Duration { return o.failure.RetryAfter }))
		r.Lease.Send(r.cp.Take())
		if err := domain.Sleep(ctx, policy.Backoff(round, asked)); err != nil {
			return nil, err
		}
	}
}

func (r *run) request() domain.ModelRequest {
	return domain.ModelRequest{
		Instructions: r.config.Instructions,
		Messages:     domain.Map(r.cp.History, func(m domain.StoredMessage) domain.Message { return m.Message }),
		Tools:        tools.Specs(r.config),
		Settings:     r.config.ModelSettings(),
	}
}

// try makes one attempt. A failure of the model is noted in o, and is no error.
func (r *run) try(ctx context.Context, o *option, req domain.ModelRequest) (_ *answer, err error) {
	permit, err := o.Permit(ctx)
	if open, ok := errors.AsType[*breaker.OpenError](err); ok {
		// Waiting is worth it only for what may pass by itself.
		o.failure = &domain.ProviderError{Fault: domain.FaultTransient, Message: open.Error()}
		if last, ok := errors.AsType[*domain.ProviderError](open.Last); ok {
			o.failure.Fault = last.Fault
		}
		return nil, nil
	}
	reason := o.Reason
	if o.sent {
		reason += ", tried again"
	}
	r.cp.StartCall(o.ID, reason)
	o.sent = true

	answer, err := r.stream(ctx, permit, req)
	if err == nil {
		answer.usage = o.Price(answer.tokens(&req))
		return answer, nil
	}
	var blamed bool
	if o.failure, blamed = errors.AsType[*domain.ProviderError](err); !blamed || ctx.Err() != nil {
		return nil, err
	}
	r.cp.DiscardCall(domain.CleanText(o.ID + ": " + o.failure.Message))
	return nil, nil
}

// giveUp explains the failure, and reports an agent that is left without a working model.
func (r *run) giveUp(ctx context.Context, options []*option) error {
	causes := domain.Map(options, func(o *option) string { return fmt.Sprintf("%s: %s", o.ID, o.failure.Message) })
	failed := failure(domain.FailNoModel, "%s", strings.Join(causes, "; "))
	if slices.ContainsFunc(options, func(o *option) bool { return o.sent }) {
		failed.Code = domain.FailProvider
	}
	if !slices.ContainsFunc(options, func(o *option) bool { return !o.Down() }) {
		if err := r.Agents.ReportNoModel(ctx, r.reach, r.cp.Version, failed.Message); err != nil {
			r.Log.Warn("could not put an agent in ERROR", "agent", r.cp.AgentID, "error", domain.Detail(err))
		}
	}
	return failed
}
