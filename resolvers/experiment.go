package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/evaluation"
	"github.com/roost-server/roost/graph"
)

type (
	experiment Root
	trial      Root
)

func (r Root) Experiment() graph.ExperimentResolver { return experiment(r) }
func (r Root) Trial() graph.TrialResolver           { return trial(r) }

func (r query) Experiment(ctx context.Context, id string) (*evaluation.Report, error) {
	return orNull(r.s.Evaluation.Experiment(ctx, id))
}

func (r query) Experiments(ctx context.Context, agentID, datasetID *string, first *int, after *string) (*graph.ExperimentConnection, error) {
	return r.s.Evaluation.Experiments(ctx, value(agentID), value(datasetID), page(first, after))
}

func (r mutation) RunExperiment(ctx context.Context, input domain.ExperimentInput) (*evaluation.Report, error) {
	return r.s.Evaluation.RunExperiment(ctx, input)
}

func (r execution) Experiment(ctx context.Context, e *domain.Execution) (*evaluation.Report, error) {
	if e.ExperimentID() == "" {
		return nil, nil
	}
	return orNull(r.s.Evaluation.Experiment(ctx, e.ExperimentID()))
}

func (r experiment) Agent(ctx context.Context, x *evaluation.Report) (*domain.Agent, error) {
	return load(ctx, x.AgentID, itself, r.s.Agents.ByID)
}

func (r experiment) Judge(ctx context.Context, x *evaluation.Report) (*domain.Agent, error) {
	return load(ctx, x.JudgeID, itself, r.s.Agents.ByID)
}

func (r experiment) Dataset(ctx context.Context, x *evaluation.Report) (*domain.Dataset, error) {
	return orNull(r.s.Evaluation.Dataset(ctx, x.DatasetID))
}

func (experiment) TotalTrials(ctx context.Context, x *evaluation.Report) (int, error) {
	results, err := x.Results(ctx)
	return results.TotalTrials, err
}

func (experiment) FinishedTrials(ctx context.Context, x *evaluation.Report) (int, error) {
	results, err := x.Results(ctx)
	return results.FinishedTrials, err
}

func (experiment) Arms(ctx context.Context, x *evaluation.Report) ([]*domain.ExperimentArm, error) {
	results, err := x.Results(ctx)
	return results.Arms, err
}

func (experiment) Cases(ctx context.Context, x *evaluation.Report, first *int, after *string) (*graph.CaseResultConnection, error) {
	return x.CaseResults(ctx, page(first, after))
}

func (r trial) Execution(ctx context.Context, t *domain.Trial) (*domain.Execution, error) {
	return r.s.execution(ctx, t.ExecutionID)
}
