package engine

import (
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
)

// Explain says which model an input's first call would go to, and why. It stores nothing and calls no model.
func (e *Engine) Explain(ctx context.Context, agentRef string, in domain.ExecuteInput) (*domain.Route, error) {
	agent, cp, err := e.Executions.Preview(ctx, agentRef, in)
	if err != nil {
		return nil, err
	}
	r := e.newRun(&domain.Assignment{Checkpoint: cp, Spec: agent.Spec()})
	if r.reach, err = e.Store.Reach(ctx, agent.ID); err != nil {
		return nil, err
	}
	plan, err := r.plan(ctx)
	if failure, ok := errors.AsType[*domain.Failure](err); ok {
		return nil, domain.Errorf(domain.Unavailable, "%s", failure.Message)
	}
	if err != nil {
		return nil, err
	}
	return plan.Route, nil
}
