package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/graph"
)

type replay Root

func (r Root) Replay() graph.ReplayResolver { return replay(r) }

func (r mutation) ReplayExecution(
	ctx context.Context, id string, version *int, modelID *string, fromCall *int, liveTools []string,
) (*domain.Execution, error) {
	return r.s.Executions.Replay(ctx, id, executions.ReplayInput{Version: version, ModelID: value(modelID), FromCall: fromCall, LiveTools: liveTools})
}

func (execution) Replay(_ context.Context, e *domain.Execution) (*graph.Replay, error) {
	if e.Replay == nil || e.IsExperiment() {
		return nil, nil
	}
	shown := &graph.Replay{Execution: e, ModelID: e.Replay.ModelID, LiveTools: e.Replay.Live}
	if e.Replay.FromCall > 0 {
		shown.FromCall = &e.Replay.FromCall
	}
	return shown, nil
}

func (r replay) Of(ctx context.Context, shown *graph.Replay) (*domain.Execution, error) {
	return r.s.execution(ctx, shown.Execution.Replay.Of)
}

func (r replay) Divergences(ctx context.Context, shown *graph.Replay) (int, error) {
	return load(ctx, shown.Execution, executionID, r.s.Executions.Divergences)
}
