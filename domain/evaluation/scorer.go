package evaluation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/rawjson"
)

// RunScorers is the job that follows an execution which is in a scorer's sample, or which has judged one for a scorer.
// It may be repeated.
func (s *Service) RunScorers(ctx context.Context, executionID string) error {
	e, err := s.execution(ctx, executionID)
	if e == nil {
		return err
	}
	if e.Replay != nil {
		return ignoreNotFound(s.keepJudgment(ctx, e))
	}
	agent, err := s.Store.AgentByID(ctx, e.AgentID)
	if err != nil {
		return ignoreNotFound(err)
	}
	for _, scorer := range agent.Deployed.Config.Scorers {
		switch {
		case !slices.Contains(e.Scorers, scorer.Name):
		case scorer.Check != "":
			err = s.runCheck(ctx, e, scorer)
		case e.Status == domain.Succeeded:
			err = s.startScorersJudge(ctx, e, scorer)
		}
		if err != nil {
			return ignoreNotFound(err)
		}
	}
	return nil
}

func (s *Service) runCheck(ctx context.Context, e *domain.Execution, scorer domain.Scorer) error {
	o, err := s.outcomeOf(ctx, e)
	if err != nil {
		return err
	}
	output, err := jq.Run(ctx, scorer.Check, rawjson.Encode(o))
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return s.warnOfMissingScore(ctx, e, scorer.Name, "its check failed: "+err.Error())
	case rawjson.IsNull(output):
		return nil
	}
	value, ok := readCheck(output)
	if !ok {
		return s.warnOfMissingScore(ctx, e, scorer.Name, "its check gave neither true, false nor a number from 0 to 1")
	}
	return s.Store.Tx(ctx, func(ctx context.Context) error {
		return s.saveScore(ctx, e, &domain.Score{Name: scorer.Name, Source: domain.ScoredByCheck, Value: value})
	})
}

func readCheck(output domain.JSON) (value float64, ok bool) {
	switch string(output) {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	err := json.Unmarshal(output, &value)
	return value, err == nil && value >= 0 && value <= 1
}

func (s *Service) startScorersJudge(ctx context.Context, e *domain.Execution, scorer domain.Scorer) error {
	err := s.Store.Tx(ctx, func(ctx context.Context) error {
		named, err := s.Store.Agent(ctx, e.UserID, scorer.Judge)
		if err != nil {
			return err
		}
		judge, err := s.Store.LockAgentByID(ctx, named.ID, domain.Shared)
		if err != nil {
			return err
		}
		if judge.Spec().Config.Limits.DailyBudgetUsd == nil {
			return domain.Errorf(domain.Conflict, "agent %q has no dailyBudgetUsd any more", judge.Name)
		}
		judgment := newJudgment(e)
		judgment.Replay.Scorer = scorer.Name
		judgment.IdempotencyKey = "roost:score:" + e.ID + ":" + scorer.Name
		if earlier, err := s.Store.ExecutionByKey(ctx, judge.ID, e.Person, judgment.IdempotencyKey); earlier != nil || err != nil {
			return err
		}
		return s.startJudgment(ctx, judge, judgment, e, "")
	})
	if isRefusal(err) {
		return s.warnOfMissingScore(ctx, e, scorer.Name, "its judge could not be asked: "+err.Error())
	}
	return err
}

// keepJudgment makes a score of what a scorer's judge has said, and then erases the judge's copy of what it read.
func (s *Service) keepJudgment(ctx context.Context, judgment *domain.Execution) error {
	e, err := s.execution(ctx, judgment.Replay.Of)
	if err != nil {
		return err
	}
	judge, err := s.Store.AgentByID(ctx, judgment.AgentID)
	if err != nil {
		return err
	}
	return s.Store.Tx(ctx, func(ctx context.Context) error {
		if e == nil || judgment.InputMessage == "" { // An earlier attempt has blanked it.
			return s.Store.BlankExecution(ctx, judgment.ID)
		}
		if err := s.Executions.Hold(ctx, e); err != nil {
			return err
		}
		if err := s.Store.BlankExecution(ctx, judgment.ID); err != nil {
			return err
		}
		said, problem := readJudgment(judgment)
		if problem != nil {
			return s.warnOfMissingScore(ctx, e, judgment.Replay.Scorer, problem.Error())
		}
		return s.saveScore(ctx, e, &domain.Score{
			Name: judgment.Replay.Scorer, Source: domain.ScoredByJudge, Author: fmt.Sprintf("%s, version %d", judge.Name, judgment.Version),
			Value: said.Score, Comment: said.Reason,
		})
	})
}

// warnOfMissingScore writes to the agent's log, so that no scorer fails in silence.
func (s *Service) warnOfMissingScore(ctx context.Context, e *domain.Execution, name, why string) error {
	line := &domain.AgentLog{
		FeedHeader: domain.FeedHeader{AgentID: e.AgentID, ExecutionID: e.ID, Timestamp: domain.Now()},
		Level:      domain.Warn, Message: fmt.Sprintf("The execution has no score %q, because %s", name, why),
	}
	return s.Store.Tx(ctx, func(ctx context.Context) error {
		if err := s.Executions.Hold(ctx, e); err != nil {
			return err
		}
		return s.Store.AppendLogs(ctx, e.AgentID, []*domain.AgentLog{line})
	})
}
