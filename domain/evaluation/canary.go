package evaluation

import (
	"context"
	"fmt"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/evidence"
)

// recheck is how soon a canary is looked at again, while only unfinished executions keep it from being rolled back.
const recheck = time.Second

// WeighLoss is the job that counts a loss, and rolls the canary back if the evidence is then enough. It may be repeated.
func (s *Service) WeighLoss(ctx context.Context, loss domain.Loss) error {
	var reason string
	var undecided bool
	err := s.Store.Tx(ctx, func(ctx context.Context) error {
		agent, err := s.Store.LockAgentByID(ctx, loss.AgentID, domain.Shared)
		if err != nil || !agent.Canary().Made(&loss.Draw) {
			return err
		}
		found, err := s.Store.AddLoss(ctx, loss, evidence.Weight(loss.Draw, loss.Size))
		if err != nil || !loss.OnCanary || !agent.Canary().AutoRollback {
			return err
		}
		reason, err = s.caseAgainst(ctx, agent, loss, found)
		undecided = evidence.Enough(found)
		return err
	})
	switch {
	case err != nil:
		return ignoreNotFound(err)
	case reason != "":
		return ignoreNotFound(s.Agents.RollBack(ctx, loss.AgentID, loss.CanaryID, reason))
	case undecided:
		return domain.RunAgain{After: recheck}
	default:
		return nil
	}
}

// caseAgainst returns why the canary is to be rolled back, or nothing.
func (s *Service) caseAgainst(ctx context.Context, agent *domain.Agent, loss domain.Loss, found domain.Evidence) (string, error) {
	canary := agent.Canary()
	counts := fmt.Sprintf("%d sessions against %d, with a share of %.4g%%", found.OnCanary, found.OnDeployed, 100*canary.Share)
	if loss.Metric != domain.MetricFailures {
		if !evidence.Enough(found) {
			return "", nil
		}
		return fmt.Sprintf("Its %s are worse than those of version %d. It has lost points in %s.", loss.Metric, *agent.Version, counts), nil
	}
	runs, err := s.Store.RecentRuns(ctx, agent.ID, canary.ID, evidence.Window)
	if evidence.KeepsFailing(runs) {
		return fmt.Sprintf("It has failed in each of its last %d sessions.", evidence.Streak), nil
	}
	if err != nil || !evidence.Enough(found) {
		return "", err
	}
	// A canary that merely fails sooner must not look worse, so each earlier execution that might still fail is taken to.
	undecided, err := s.Store.UndecidedBefore(ctx, agent.ID, canary.ID, loss.Number)
	found.Weight += float64(undecided) * evidence.Weight(domain.Draw{Share: canary.Share}, 1)
	if err != nil || !evidence.Enough(found) {
		return "", err
	}
	return fmt.Sprintf("It fails more often than version %d. It has failed in %s.", *agent.Version, counts), nil
}
