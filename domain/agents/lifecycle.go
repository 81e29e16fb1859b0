package agents

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/safetext"
)

const (
	requested = "it was asked to"
	// cancelBatch bounds the executions that one transaction cancels. Upkeep sees to the rest.
	cancelBatch = 200
	// drainPoll is how often a stopping agent looks whether its executions have finished.
	drainPoll = 500 * time.Millisecond
)

// Start starts a stopped agent.
func (s *Service) Start(ctx context.Context, ref string) (*domain.Agent, error) {
	return s.requestMove(ctx, ref, domain.MoveStart)
}

// Pause makes an agent start none of its executions.
func (s *Service) Pause(ctx context.Context, ref string) (*domain.Agent, error) {
	return s.requestMove(ctx, ref, domain.MovePause)
}

// Resume ends a pause.
func (s *Service) Resume(ctx context.Context, ref string) (*domain.Agent, error) {
	return s.requestMove(ctx, ref, domain.MoveResume)
}

func (s *Service) requestMove(ctx context.Context, ref string, move domain.Move) (*domain.Agent, error) {
	return s.editAsCaller(ctx, string(move)+"Agent", ref, func(ctx context.Context, a *domain.Agent, by string) error {
		return s.move(ctx, a, move, by, requested+" "+string(move))
	})
}

// Stop makes an agent refuse new executions. With force it cancels the accepted ones, also when it is stopping already.
func (s *Service) Stop(ctx context.Context, ref string, force bool) (*domain.Agent, error) {
	return s.editAsCaller(ctx, "stopAgent", ref, func(ctx context.Context, a *domain.Agent, by string) error {
		a.Upkeep.Cancel = force
		if force && a.Phase == domain.Stopping {
			return s.advance(ctx, a)
		}
		return s.move(ctx, a, domain.MoveStop, by, requested+" stop")
	})
}

// Recover applies a strategy on demand.
func (s *Service) Recover(ctx context.Context, ref string, strategy domain.Strategy) (*domain.Agent, error) {
	return s.editAsCaller(ctx, "recoverAgent", ref, func(ctx context.Context, a *domain.Agent, by string) error {
		switch {
		case strategy == domain.Resume:
			return domain.Invalid("strategy", "RESUME applies to one execution: use resumeExecution")
		case strategy == domain.Failover || strategy == domain.Degrade:
			return domain.Invalid("strategy", "%s applies by itself when something fails: list it in config.recovery.strategies", strategy)
		case strategy == domain.Retry && a.Phase != domain.InError:
			return domain.Errorf(domain.Conflict, "agent %q has nothing to retry: it is %s", a.Name, a.State())
		case strategy == domain.Retry && a.Upkeep.Trouble != domain.TroubleStart:
			scheduleUpkeep(a, 0)
			return nil
		default:
			return s.restart(ctx, a, by, string(strategy)+" was asked for", strategy == domain.Reset)
		}
	})
}

// ReportNoModel puts a serving agent in ERROR because every one of its models is down. A report about an
// earlier version, or from before the agent last recovered, is out of date and is dropped.
func (s *Service) ReportNoModel(ctx context.Context, env *domain.Environment, version int, cause string) error {
	_, err := s.change(ctx, env.AgentID, domain.System, func(ctx context.Context, a *domain.Agent, _ string) error {
		if a.Phase != domain.Idle || a.Generation != env.Generation || *a.Version != version {
			return nil
		}
		return s.fail(ctx, a, domain.TroubleModel, "it has no working model: "+cause)
	})
	return err
}

func (s *Service) fail(ctx context.Context, a *domain.Agent, trouble domain.Trouble, reason string) error {
	a.Upkeep.Trouble = trouble
	return s.move(ctx, a, domain.MoveFail, domain.System, safetext.Shorten(safetext.Clean(reason), 2048))
}

func (s *Service) restart(ctx context.Context, a *domain.Agent, by, reason string, reset bool) error {
	a.Upkeep.Restart = true
	return s.recover(ctx, a, by, reason, reset)
}

// recover moves the agent to RECOVERING. Its breakers are forgotten on a reset, and on any way out of ERROR, where they
// would at once put the agent back.
func (s *Service) recover(ctx context.Context, a *domain.Agent, by, reason string, reset bool) error {
	a.Upkeep.Cancel = reset
	if reset || a.Phase == domain.InError {
		a.Generation++
	}
	return s.move(ctx, a, domain.MoveRecover, by, reason)
}

func (s *Service) move(ctx context.Context, a *domain.Agent, move domain.Move, by, reason string) error {
	if err := a.Move(move, by, reason); err != nil {
		return err
	}
	return s.advance(ctx, a)
}

// advance takes the agent through the states that need nothing from outside, and plans its upkeep for the one
// in which it comes to a halt.
func (s *Service) advance(ctx context.Context, a *domain.Agent) error {
	config := &a.Deployed.Config
	switch a.Phase {
	case domain.Initializing:
		if len(config.Hooks.OnStart) == 0 {
			return s.move(ctx, a, domain.MoveServe, domain.System, "it has started")
		}
		scheduleUpkeep(a, 0)
	case domain.Idle:
		a.Upkeep = domain.Upkeep{Round: a.Upkeep.Round, Checks: a.Upkeep.Checks}
		if a.IsWorkflow() { // It has no health to look after.
			return nil
		}
		if len(a.Upkeep.Checks) < len(config.Health.Checks) {
			scheduleUpkeep(a, 0)
		} else {
			scheduleUpkeep(a, time.Until(config.Health.NextCheck(time.Now())))
		}
	case domain.InError:
		scheduleUpkeep(a, retry.Delay(config.Recovery, a.Upkeep.Failures+1, 0))
	case domain.Stopping:
		return s.advanceStopping(ctx, a)
	case domain.Recovering:
		return s.advanceRecovering(ctx, a)
	default:
		a.Upkeep = domain.Upkeep{Round: a.Upkeep.Round + 1}
	}
	return nil
}

func (s *Service) advanceStopping(ctx context.Context, a *domain.Agent) error {
	switch done, err := s.drained(ctx, a); {
	case err != nil:
		return err
	case !done && !a.Upkeep.Cancel:
		scheduleUpkeep(a, drainPoll)
	case !done || len(a.Deployed.Config.Hooks.OnStop) > 0:
		scheduleUpkeep(a, 0)
	default:
		return s.move(ctx, a, domain.MoveRest, domain.System, "it has no work left")
	}
	return nil
}

func (s *Service) advanceRecovering(ctx context.Context, a *domain.Agent) error {
	if a.Upkeep.Cancel {
		if done, err := s.drained(ctx, a); err != nil || !done {
			scheduleUpkeep(a, 0)
			return err
		}
	}
	restart := a.Upkeep.Restart
	a.Upkeep.Cancel, a.Upkeep.Restart = false, false
	if restart {
		return s.move(ctx, a, domain.MoveReinitialize, domain.System, "it restarts")
	}
	return s.move(ctx, a, domain.MoveServe, domain.System, "it has recovered")
}

// drained reports whether the agent has no unfinished execution, after cancelling some if that is called for.
func (s *Service) drained(ctx context.Context, a *domain.Agent) (bool, error) {
	ids, err := s.Store.Unfinished(ctx, a.ID, cancelBatch)
	if err != nil || !a.Upkeep.Cancel {
		return len(ids) == 0, err
	}
	reason := "its agent was stopped"
	if a.Phase == domain.Recovering {
		reason = "its agent was reset"
	}
	return len(ids) < cancelBatch, journal.Cancel(ctx, s.Store, ids, reason)
}

// scheduleUpkeep sets the next round of upkeep, in place of any that is planned or under way.
func scheduleUpkeep(a *domain.Agent, in time.Duration) {
	a.Upkeep.Round++
	a.Upkeep.Due = new(time.Now().Add(in))
}
