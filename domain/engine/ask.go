package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/window"
)

// maxHalvings is enough to get a full session from the largest windows down to the smallest.
const maxHalvings = 8

// askModel gets one answer, from the cache or from a model.
func (r *run) askModel(ctx context.Context) (*modelcall.Answer, error) {
	if err := r.refreshEnvironment(ctx); err != nil {
		return nil, err
	}
	if err := r.checkJudged(ctx); err != nil {
		return nil, err
	}
	search := r.startSearch(ctx)
	defer search.stop()
	if err := r.refreshTools(ctx); err != nil {
		return nil, err
	}
	plan, err := r.plan(ctx)
	if err != nil {
		return nil, r.noModel(ctx, err)
	}
	if err := r.prepare(ctx, plan.Candidates[0], search); err != nil {
		return nil, err
	}
	req := r.prompt().Request()
	key, err := r.cacheKey(ctx, req)
	if err != nil {
		return nil, err
	}
	if a := r.fromCache(ctx, key, plan); a != nil {
		return a, nil
	}

	if err := r.saveOffer(ctx); err != nil {
		return nil, err
	}
	frames := map[*modelcall.Option]*window.Frame{} // a model that has refused a size is not sent as much again
	a, err := modelcall.Ask(ctx, plan, &req, r.config.Recovery, func(o *modelcall.Option) (*modelcall.Answer, error) {
		if frames[o] == nil {
			frames[o] = new(r.frame(o.Model))
		}
		return r.try(ctx, o, frames[o])
	})
	if err != nil {
		r.reportIfStranded(ctx, err)
		return nil, err
	}
	a.CacheKey = key
	return a, nil
}

// try asks one model. A summary that was made on the way is kept only if it has led to an answer. Otherwise the
// conversation was not what the provider found too long, and it comes back whole.
func (r *run) try(ctx context.Context, o *modelcall.Option, frame *window.Frame) (*modelcall.Answer, error) {
	through := r.cp.Branch().Summary.Through
	a, err := r.shortenUntilTaken(ctx, o, frame)
	switch summary := r.cp.Branch().Summary; {
	case summary.Through <= through:
		return a, err
	case err == nil:
		return a, r.saveSummary(ctx, summary)
	}
	if err := r.commit(ctx); err != nil {
		return nil, err
	}
	return nil, cmp.Or(r.loadBranch(ctx), err)
}

// shortenUntilTaken fits the conversation to a model and asks it. While the provider still finds that too long, it
// halves what can be left out and asks again.
func (r *run) shortenUntilTaken(ctx context.Context, o *modelcall.Option, frame *window.Frame) (*modelcall.Answer, error) {
	d, err := r.draft(o, *frame)
	if err != nil {
		return nil, &domain.ProviderError{Fault: domain.FaultTooLong, Message: err.Error()}
	}
	for halvings := 0; ; halvings++ {
		a, refusal := r.attempt(ctx, o, *frame, d)
		if !r.blamesLength(refusal) || halvings == maxHalvings {
			return a, refusal
		}
		size, least := window.Size(&d.Request), r.prompt().Least().Size()
		frame.Room = least + (size-least)/2
		if !o.Fallback { // only the first choice's window is reason to compress the session for good
			summary, byModel, err := r.draftSummary(ctx, o.Candidate, *frame)
			if err != nil {
				return nil, err
			}
			if summary != nil {
				r.cp.Compress(*summary, byModel)
			}
		}
		d, err = r.draft(o, *frame)
		if err != nil || window.Size(&d.Request) >= size {
			return nil, refusal
		}
	}
}

// blamesLength reports whether a shorter conversation might be taken. When two different messages in a row are bad
// requests, the cause may well be what came before both, or an overflow in words that are not known.
func (r *run) blamesLength(err error) bool {
	failure, ok := errors.AsType[*domain.ProviderError](err)
	return ok && (failure.Fault == domain.FaultTooLong || failure.Fault == domain.FaultRequest && r.cp.Branch().FollowsRejection)
}

// noModel passes on a failure to find a model. It is the message's own if there is a model for other messages.
func (r *run) noModel(ctx context.Context, err error) error {
	failed, ok := errors.AsType[*domain.Failure](err)
	if !r.reportIfStranded(ctx, err) && ok && failed.Code == domain.FailNoModel {
		failed.Ending = domain.EndRejected
	}
	return err
}

// reportIfStranded puts the agent in ERROR if no other call would fare better than one that has failed, and says so.
func (r *run) reportIfStranded(ctx context.Context, failed error) bool {
	_, isFailure := errors.AsType[*domain.Failure](failed)
	if !isFailure || ctx.Err() != nil || r.env.Trying != "" || !r.Router.HasNoWorkingModel(ctx, r.env, r.acting) {
		return false
	}
	e := r.execution()
	version := ptr.Or(e.Acting, domain.Pin{Version: e.Version}).Version
	if err := r.Agents.ReportNoModel(ctx, r.env, version, failed.Error()); err != nil {
		r.log().Warn("could not put an agent in ERROR", "error", domain.Detail(err))
	}
	return true
}
