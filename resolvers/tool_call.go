package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
)

func (r mutation) DecideToolCall(ctx context.Context, id string, approve bool, reason *string) (*domain.ToolCall, error) {
	return r.s.Executions.Decide(ctx, id, approve, value(reason))
}

func (r execution) ToolCalls(ctx context.Context, e *domain.Execution) ([]*domain.ToolCall, error) {
	return load(ctx, e, func(e *domain.Execution) string { return e.ID }, r.s.Executions.ToolCalls)
}

func (r execution) PendingToolCalls(ctx context.Context, e *domain.Execution) ([]*domain.ToolCall, error) {
	calls, err := r.ToolCalls(ctx, e)
	return domain.Filter(calls, func(c *domain.ToolCall) bool { return c.Status == domain.ToolAwaitingDecision }), err
}

func (r toolCall) Execution(ctx context.Context, c *domain.ToolCall) (*domain.Execution, error) {
	return r.s.execution(ctx, c.ExecutionID)
}
