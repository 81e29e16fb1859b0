package resolvers

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
)

func (r mutation) ScoreExecution(ctx context.Context, input domain.ScoreInput) (*domain.Score, error) {
	return r.s.Evaluation.Score(ctx, input)
}

func (r mutation) DeleteScore(ctx context.Context, executionID, name string) (bool, error) {
	return true, r.s.Evaluation.DeleteScore(ctx, executionID, name)
}

func (r execution) Scores(ctx context.Context, e *domain.Execution) ([]*domain.Score, error) {
	return load(ctx, e, executionID, r.s.Evaluation.Scores)
}

func (r agent) Stats(ctx context.Context, a *domain.Agent, since, until *time.Time, byDay bool) ([]*domain.VersionStats, error) {
	defer takeTurn(ctx)() // Each reads all the agent's executions.
	return list(r.s.Evaluation.Stats(ctx, domain.StatsFilter{AgentID: a.ID, Since: since, Until: until, ByDay: byDay}))
}
