package resolvers

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/graph"
)

func (r query) Execution(ctx context.Context, id string) (*domain.Execution, error) {
	return orNull(r.s.Executions.Get(ctx, id))
}

func (r query) Executions(
	ctx context.Context, agentID, workflowID *string, status *domain.ExecutionStatus, tenant, endUser, search *string, topLevel bool,
	version *int, modelID *string, score *domain.ScoreFilter, minCostUsd, maxCostUsd *float64, since, until *time.Time, replays bool,
	first *int, after *string,
) (*graph.ExecutionConnection, error) {
	return r.s.Executions.List(ctx, executions.Query{
		Agent: value(agentID), Workflow: value(workflowID), Status: value(status), Person: person(tenant, endUser),
		Search: value(search), TopLevel: topLevel,
		ExecutionTraits: domain.ExecutionTraits{
			Version: value(version), ModelID: value(modelID), Score: score, MinCost: domain.Budget(minCostUsd), MaxCost: domain.Budget(maxCostUsd),
			Since: since, Until: until, Replays: replays,
		},
	}, page(first, after))
}

func (r mutation) ExecuteAgent(ctx context.Context, agentID string, input domain.ExecuteInput) (*domain.Execution, error) {
	return r.s.Executions.Execute(ctx, agentID, input)
}

func (r mutation) CancelExecution(ctx context.Context, id string) (*domain.Execution, error) {
	return r.s.Executions.Cancel(ctx, id)
}

func (r mutation) ResumeExecution(ctx context.Context, id string) (*domain.Execution, error) {
	return r.s.Executions.Resume(ctx, id)
}

func (r mutation) DeleteExecution(ctx context.Context, id string) (string, error) {
	return id, r.s.Executions.Delete(ctx, id)
}

func (r subscription) ExecutionEvents(ctx context.Context, executionID string, after int) (<-chan domain.Event, error) {
	stream, err := r.s.Executions.Follow(ctx, executionID, after)
	return channel(ctx, stream, err)
}

func (r execution) Agent(ctx context.Context, e *domain.Execution) (*domain.Agent, error) {
	return load(ctx, e.AgentID, itself, r.s.Agents.ByID)
}

func (r execution) ActingAgent(ctx context.Context, e *domain.Execution) (*domain.Agent, error) {
	return load(ctx, e.ActingID(), itself, r.s.Agents.ByID)
}

func (r execution) Parent(ctx context.Context, e *domain.Execution) (*domain.Execution, error) {
	return r.s.execution(ctx, e.ParentID())
}

func (r execution) Children(ctx context.Context, e *domain.Execution) ([]*domain.Execution, error) {
	below, err := load(ctx, e, executionID, r.s.Executions.Descendants)
	return xslices.Filter(below, func(child *domain.Execution) bool {
		return child.ParentID() == e.ID && domain.CallerOf(ctx).Sees(child)
	}), err
}

func (r execution) Usage(ctx context.Context, e *domain.Execution) (*domain.Usage, error) {
	return load(ctx, e, itself, r.s.Executions.Usages)
}

func (r execution) ResumedFrom(ctx context.Context, e *domain.Execution) (*domain.Execution, error) {
	return r.s.execution(ctx, e.ResumedFromID)
}

func (r execution) ResumedAs(ctx context.Context, e *domain.Execution) (*domain.Execution, error) {
	return r.s.Executions.Resumption(ctx, e)
}

func (r execution) Session(ctx context.Context, e *domain.Execution) (*domain.Session, error) {
	if e.SessionID == "" {
		return nil, nil
	}
	return load(ctx, e, func(e *domain.Execution) string { return e.SessionID }, r.s.Executions.SessionsOf)
}

func (r execution) Text(ctx context.Context, e *domain.Execution) (string, error) {
	answer, err := load(ctx, e, itself, r.s.Executions.Answers)
	return answer.Text, err
}

func (r execution) TextCall(ctx context.Context, e *domain.Execution) (*int, error) {
	answer, err := load(ctx, e, itself, r.s.Executions.Answers)
	if answer.Call == 0 {
		return nil, err
	}
	return &answer.Call, err
}

func (r execution) Events(ctx context.Context, e *domain.Execution, after int, first *int) ([]domain.Event, error) {
	return load(ctx, e, itself, func(ctx context.Context, all []*domain.Execution) (map[*domain.Execution][]domain.Event, error) {
		return r.s.Executions.Events(ctx, all, after, ptr.Or(first, 200))
	})
}

func (r execution) Prompt(ctx context.Context, e *domain.Execution, call int) (domain.JSON, error) {
	defer takeTurn(ctx)() // Each reads a whole conversation.
	return r.s.Engine.Prompt(ctx, e, call)
}

func (r executionFinished) Execution(ctx context.Context, e *domain.ExecutionFinished) (*domain.Execution, error) {
	return r.s.execution(ctx, e.ExecutionID)
}

func (r eventsPruned) Execution(ctx context.Context, e *domain.EventsPruned) (*domain.Execution, error) {
	return r.s.execution(ctx, e.ExecutionID)
}

func executionID(e *domain.Execution) string { return e.ID }

// execution is nil for an empty id, and for one that has been deleted.
func (s *Services) execution(ctx context.Context, id string) (*domain.Execution, error) {
	if id == "" {
		return nil, nil
	}
	return load(ctx, id, itself, s.Executions.ByID)
}
