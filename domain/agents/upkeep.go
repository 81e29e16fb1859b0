package agents

import (
	"context"
	"fmt"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/tools"
)

const probeTimeout = time.Minute

// RunUpkeep does one round of an agent's upkeep: whatever its state needs from the outside world. That work is done
// without a lock, and its outcome counts only if nothing has changed the agent's plans meanwhile.
func (s *Service) RunUpkeep(ctx context.Context, agentID string, round int) error {
	outcome, err := s.prepareUpkeep(ctx, agentID, round)
	if err != nil || outcome == nil {
		return unlessDeleted(err)
	}
	return s.recordUpkeep(ctx, agentID, round, outcome)
}

// recordUpkeep drops the outcome of a round that is no longer the agent's.
func (s *Service) recordUpkeep(ctx context.Context, agentID string, round int, outcome edit) error {
	return retry.WhileUnavailable(ctx, func() error {
		_, err := s.change(ctx, agentID, domain.System, func(ctx context.Context, a *domain.Agent, by string) error {
			if a.Upkeep.Round != round {
				return nil
			}
			return outcome(ctx, a, by)
		})
		return unlessDeleted(err)
	})
}

// unlessDeleted drops the error that the agent is gone, which ends its upkeep.
func unlessDeleted(err error) error {
	if domain.CodeOf(err) == domain.NotFound {
		return nil
	}
	return err
}

// prepareUpkeep does the outside work that the agent's state calls for, and returns the edit that records its outcome.
// It returns nil if there is nothing to record.
func (s *Service) prepareUpkeep(ctx context.Context, agentID string, round int) (edit, error) {
	a, err := s.Store.AgentByID(ctx, agentID)
	if err != nil || a.Upkeep.Round != round {
		return nil, err
	}
	env, err := s.Store.Environment(ctx, agentID)
	if err != nil {
		return nil, err
	}
	switch a.Phase {
	case domain.Initializing:
		return s.runStartHooks(ctx, a, env), nil
	case domain.Stopping:
		return s.runStopHooks(ctx, a, env)
	case domain.Idle:
		found, err := s.runChecks(ctx, a, env, s.recheckConnection)
		return s.recordHealth(found), err
	case domain.InError:
		return s.tryRecovery(ctx, a, env)
	default:
		return s.advanceEdit, nil
	}
}

// advanceEdit is advance in the form of an edit.
func (s *Service) advanceEdit(ctx context.Context, a *domain.Agent, _ string) error {
	return s.advance(ctx, a)
}

func (s *Service) runStartHooks(ctx context.Context, a *domain.Agent, env *domain.Environment) edit {
	failure := s.runHooks(ctx, a, env, a.Deployed.Config.Hooks.OnStart)
	return func(ctx context.Context, a *domain.Agent, by string) error {
		if failure != nil {
			a.Upkeep.Failures++
			return s.fail(ctx, a, domain.TroubleStart, "start "+failure.Error())
		}
		return s.move(ctx, a, domain.MoveServe, by, "its start hooks have run")
	}
}

func (s *Service) runStopHooks(ctx context.Context, a *domain.Agent, env *domain.Environment) (edit, error) {
	if ids, err := s.Store.Unfinished(ctx, a.ID, 1); err != nil || len(ids) > 0 {
		return s.advanceEdit, err
	}
	failure := s.runHooks(ctx, a, env, a.Deployed.Config.Hooks.OnStop)
	return func(ctx context.Context, a *domain.Agent, by string) error {
		if failure != nil {
			a.Log(domain.Warn, "The stop "+failure.Error())
		}
		return s.move(ctx, a, domain.MoveRest, by, "it has no work left")
	}, nil
}

func (s *Service) runHooks(ctx context.Context, a *domain.Agent, env *domain.Environment, hooks []domain.Hook) error {
	for i, hook := range hooks {
		result := s.Tools.CallHTTP(ctx, env, tools.Call{
			Tool: a.Deployed.Config.Tool(hook.Tool), Arguments: hookArguments(hook),
			IdempotencyKey: fmt.Sprintf("%s.%d.%d", a.ID, a.Upkeep.Round, i), MaxBytes: s.Limits.ToolResultBytes,
		})
		if result.Status != domain.ToolSucceeded {
			return fmt.Errorf("hook %s failed: %s", hook.Tool, result.Problem())
		}
	}
	return nil
}

func hookArguments(h domain.Hook) domain.JSON {
	if h.Arguments == nil {
		return domain.JSON("{}")
	}
	return h.Arguments
}

func (s *Service) recordHealth(found checkResults) edit {
	return func(ctx context.Context, a *domain.Agent, _ string) error {
		a.Upkeep.Checks = found.custom
		if found.stops(a) {
			return s.fail(ctx, a, domain.TroubleCheck, found.failure.Error())
		}
		return s.advance(ctx, a)
	}
}

// tryRecovery checks whether the cause of the agent's ERROR has passed. A start hook can be checked only by running it
// again, which may have effects, so that is done only if the recovery policy asks for it.
func (s *Service) tryRecovery(ctx context.Context, a *domain.Agent, env *domain.Environment) (_ edit, err error) {
	policy := a.Deployed.Config.Recovery
	restart, reason := policy.Uses(domain.Restart) || policy.Uses(domain.Reset), "what failed works again"
	found := checkResults{custom: a.Upkeep.Checks}
	switch a.Upkeep.Trouble {
	case domain.TroubleModel:
		probing, cancel := context.WithTimeout(ctx, probeTimeout)
		defer cancel()
		found.failure = s.Router.Probe(probing, env, a.Deployed)
	case domain.TroubleCheck:
		found, err = s.runChecks(ctx, a, env, s.recheckConnection)
		if policy.Uses(domain.Degrade) { // A version that was deployed since may have asked for that.
			found.failure = nil
		}
	case domain.TroubleStart:
		reason = "its policy is to try again"
		if !restart {
			return nil, nil
		}
	}
	return func(ctx context.Context, a *domain.Agent, by string) error {
		a.Upkeep.Checks = found.custom
		if found.failure != nil {
			a.Upkeep.Failures++
			return s.advance(ctx, a)
		}
		a.Upkeep.Restart = restart
		return s.recover(ctx, a, by, reason, policy.Uses(domain.Reset))
	}, err
}
