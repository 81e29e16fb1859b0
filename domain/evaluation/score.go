package evaluation

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	maxComment = 16 << 10
	// maxScores bounds the scores that one caller gives one execution.
	maxScores = 20
	// statsPeriod is how far Stats looks back by default.
	statsPeriod = 30 * 24 * time.Hour
)

// Score stores the caller's score of an execution, in place of its earlier one of that name.
func (s *Service) Score(ctx context.Context, in domain.ScoreInput) (*domain.Score, error) {
	e, score, err := s.callersScore(ctx, in.ExecutionID, in.Name)
	if err != nil {
		return nil, err
	}
	var p domain.Problems
	domain.Between(&p, "value", &in.Value, 0, 1)
	p.Text("comment", in.Comment, maxComment)
	if p != nil {
		return nil, p.Err()
	}
	score.Value, score.Comment = in.Value, in.Comment
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		all, err := s.Store.Scores(ctx, []string{e.ID})
		if err != nil {
			return err
		}
		others := xslices.Filter(all, func(old *domain.Score) bool {
			return old.Source == score.Source && old.KeyID == score.KeyID && old.Name != score.Name
		})
		if len(others) >= maxScores {
			return domain.Errorf(domain.LimitExceeded, "one caller may give an execution at most %d scores", maxScores)
		}
		return s.saveScore(ctx, e, score)
	})
	return score, err
}

// DeleteScore takes back the caller's own score.
func (s *Service) DeleteScore(ctx context.Context, executionID, name string) error {
	e, score, err := s.callersScore(ctx, executionID, name)
	if err != nil {
		return err
	}
	return s.Store.Tx(ctx, func(ctx context.Context) error {
		if err := s.Store.DeleteScore(ctx, score); err != nil {
			return err
		}
		return s.teachRouter(ctx, e, score)
	})
}

// teachRouter follows a change to a score. A router learns nothing from end users' scores.
func (s *Service) teachRouter(ctx context.Context, e *domain.Execution, score *domain.Score) error {
	if score.Source == domain.ScoredByEndUser {
		return nil
	}
	return s.Store.RequestLessonIfReplayed(ctx, e)
}

// callersScore returns an execution that the caller may score, and the caller's score of it without its value.
func (s *Service) callersScore(ctx context.Context, executionID, name string) (*domain.Execution, *domain.Score, error) {
	e, err := s.Executions.Find(ctx, domain.ScopeExecute, executionID)
	if err != nil {
		return nil, nil, err
	}
	score := &domain.Score{ExecutionID: e.ID, Name: name, Source: domain.ScoredByEndUser}
	if caller := domain.CallerOf(ctx); !caller.IsClient() {
		score.Source, score.KeyID, score.Author = domain.ScoredByBackEnd, caller.KeyID, caller.KeyName
	}
	var p domain.Problems
	p.Required("name", name, domain.MaxScoreName)
	return e, score, p.Err()
}

// saveScore is the one way in which a score is stored. It belongs in a transaction.
func (s *Service) saveScore(ctx context.Context, e *domain.Execution, score *domain.Score) error {
	if err := s.Executions.Hold(ctx, e); err != nil {
		return err
	}
	score.ExecutionID, score.AgentID, score.CreatedAt = e.ID, e.AgentID, domain.Now()
	if err := s.Store.SaveScore(ctx, score); err != nil {
		return err
	}
	if err := s.teachRouter(ctx, e, score); err != nil {
		return err
	}
	loss := lossOf(ctx, e, score)
	if loss == nil {
		return nil
	}
	return s.Store.Schedule(ctx, domain.Job{Kind: domain.JobWeighLoss, Body: rawjson.Encode(loss)})
}

// lossOf returns nil for a score that says nothing for or against a canary. One end user or tenant counts once, whatever they
// score, so only a poor score of theirs counts: a mild one would take its place.
func lossOf(ctx context.Context, e *domain.Execution, score *domain.Score) *domain.Loss {
	scorer := ptr.Or(domain.CallerOf(ctx), domain.Caller{}).Person
	isOwners := scorer == domain.Person{}
	switch {
	case e.Draw == nil || score.Value == 1 || !isOwners && score.Value > passMark:
		return nil
	case isOwners:
		return &domain.Loss{AgentID: e.AgentID, Draw: *e.Draw, Metric: domain.ScoreMetric(score.Name), Unit: e.CanaryUnit(), Size: 1 - score.Value}
	default:
		return &domain.Loss{AgentID: e.AgentID, Draw: *e.Draw, Metric: domain.MetricEndUserScores, Unit: scorer.Pseudonym(e.UserID), Size: 1 - score.Value}
	}
}

// Scores returns each execution's scores, oldest first. A client token gets only its own.
func (s *Service) Scores(ctx context.Context, of []*domain.Execution) (map[string][]*domain.Score, error) {
	found, err := s.Store.Scores(ctx, xslices.Map(of, func(e *domain.Execution) string { return e.ID }))
	if domain.IsClient(ctx) {
		found = xslices.Filter(found, func(score *domain.Score) bool { return score.Source == domain.ScoredByEndUser })
	}
	return xslices.GroupBy(found, func(score *domain.Score) string { return score.ExecutionID }), err
}

// Stats says how each version of an agent has done.
func (s *Service) Stats(ctx context.Context, filter domain.StatsFilter) ([]*domain.VersionStats, error) {
	if _, err := access.AuthorizeRestricted(ctx, domain.ScopeRead); err != nil {
		return nil, err
	}
	if filter.Since == nil {
		filter.Since = new(ptr.Or(filter.Until, domain.Now()).Add(-statsPeriod))
	}
	return s.Store.Stats(ctx, filter)
}
