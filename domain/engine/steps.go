package engine

import (
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/flow"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
)

// workflowTurns returns the function that takes a workflow's turns, in which steps ask for calls as a model would.
// The error is that of a step which failed the run under an earlier driver.
func (r *run) workflowTurns() (func(context.Context) (outcome, error), error) {
	f := &flow.Run{Checkpoint: r.cp, Spec: r.Spec, Match: r.match, AllCalls: r.allCalls, MaxBytes: r.Limits.MessageBytes}
	return func(ctx context.Context) (outcome, error) { return r.workflowTurn(ctx, f) }, f.Failed()
}

func (r *run) workflowTurn(ctx context.Context, f *flow.Run) (outcome, error) {
	if err := f.Advance(ctx); err != nil {
		r.awaitAllCalls() // so that resuming need not make again the calls that are under way
		return final, err
	}
	if r.execution().Status.Final() {
		return final, r.commit(ctx)
	}
	ended := r.endedCalls()
	if err := r.dispatch(ctx); err != nil {
		return final, err
	}
	f.Announce()
	switch {
	case r.endedCalls() > ended:
		return again, nil
	case len(r.inFlight) == 0:
		return wait, nil
	default:
		r.Lease.Send(r.cp.Take())
		return again, r.awaitCall(ctx)
	}
}

func (r *run) allCalls(ctx context.Context) (calls []*domain.ToolCall, err error) {
	if err := r.commit(ctx); err != nil {
		return nil, err
	}
	err = retry.WhileUnavailable(ctx, func() (err error) {
		calls, err = r.Store.ToolCalls(ctx, []string{r.execution().ID})
		return err
	})
	return calls, err
}

func (r *run) endedCalls() int {
	return len(xslices.Filter(r.cp.Calls(), func(c *domain.ToolCall) bool { return !c.Status.Open() }))
}

func (r *run) match(ctx context.Context, name string, arguments domain.JSON) (*domain.Tool, error) {
	if !slices.ContainsFunc(r.offered, func(t domain.Tool) bool { return t.Name == name }) {
		if err := r.loadTools(ctx); err != nil {
			return nil, err
		}
	}
	return tools.Match(tools.WithUnlisted(r.offered, r.config.Tools, name), name, arguments)
}
