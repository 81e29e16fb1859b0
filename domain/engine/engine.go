// Package engine drives executions: model, tools, model, until there is an answer or something to wait for.
package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/window"
)

// maxCrashes is how many nodes may die under an execution, with no call finished in between, before it is
// taken to be the cause.
const maxCrashes = 4

// Store is what the engine reads and writes, beside its lease.
type Store interface {
	domain.Journal
	domain.AnswerCache
	domain.AgentStore
	domain.SessionStore
	ExecutionsByID(ctx context.Context, ids []string) ([]*domain.Execution, error)
	HoldExecution(ctx context.Context, e *domain.Execution) error
}

// Engine is safe for concurrent use.
type Engine struct {
	Store      Store
	Router     *routing.Router
	Tools      *tools.Service
	Agents     *agents.Service
	Executions *executions.Service
	Budget     *budget.Service
	Memory     *memory.Service
	Limits     domain.ServerLimits
	Log        *slog.Logger
}

// run is one node's stretch of one execution. It is used from one goroutine.
type run struct {
	*Engine
	*domain.Assignment
	cp     *domain.Checkpoint
	config *domain.AgentConfig
	// base is what every request of the conversation has, beside its messages.
	base domain.ModelRequest
	// reach is read again before each model call.
	reach *domain.Reach
	// room is that of the model that was last chosen.
	room window.Frame
}

func (e *Engine) newRun(a *domain.Assignment) *run {
	config := a.Spec.Config
	if config.Memory.Tools {
		config.Tools = slices.Concat(config.Tools, memoryTools)
	}
	return &run{Engine: e, Assignment: a, cp: a.Checkpoint, config: &config, base: domain.ModelRequest{
		Instructions: instructions(&config), Tools: tools.Specs(&config),
		Settings: config.ModelSettings(), OutputSchema: config.OutputSchema,
	}}
}

// errBlocked ends a stretch that can go no further until a pending call is answered.
var errBlocked = errors.New("blocked")

// Drive takes an execution to its end or to a wait. If ctx ends first it returns the cause, and whoever has the
// execution next goes on from what was committed.
func (e *Engine) Drive(ctx context.Context, a *domain.Assignment) error {
	r := e.newRun(a)
	err := r.guarded(ctx)
	switch failure, failed := errors.AsType[*domain.Failure](err); {
	case err == nil || errors.Is(err, domain.ErrFenced):
		return err
	case errors.Is(err, errBlocked):
		return r.leave(ctx, (*domain.Checkpoint).Park)
	case failed:
		return r.leave(ctx, func(cp *domain.Checkpoint) { cp.Fail(failure) })
	case ctx.Err() != nil:
		return context.Cause(ctx)
	default:
		e.Log.Error("an execution failed unexpectedly", "execution", r.cp.ID, "error", domain.Detail(err))
		return r.leave(ctx, func(cp *domain.Checkpoint) {
			cp.Fail(&domain.Failure{Code: domain.FailInternal, Message: "an internal error, which is in the server's log"})
		})
	}
}

// guarded runs the turns within the time that the execution has left.
func (r *run) guarded(ctx context.Context) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if r.Crashes > maxCrashes {
		return failure(domain.FailInternal, "the node running it died %d times in a row", r.Crashes)
	}
	if r.Crashes > 0 && !r.config.Recovery.Uses(domain.Resume) {
		return failure(domain.FailInternal, "the node running it died, and the agent's recovery policy lacks RESUME")
	}
	limit := domain.Seconds(r.config.Limits.TimeoutSeconds, r.Limits.RunningTime)
	ctx, cancel := context.WithTimeoutCause(ctx, limit-r.RunningTime, failure(domain.FailTimeout, "it ran for more than %s", limit))
	defer cancel()
	if err = r.turns(ctx); err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// turns is the agent loop.
func (r *run) turns(ctx context.Context) error {
	r.cp.Run()
	r.recoverCalls()
	maxTurns := domain.Or(r.config.Limits.MaxTurns, r.Limits.Turns)
	for {
		if err := r.callTools(ctx); err != nil {
			return err
		}
		if r.cp.Blocked() {
			return errBlocked
		}
		if r.cp.Turns >= maxTurns {
			return failure(domain.FailMaxTurns, "the model had not finished after %d calls", maxTurns)
		}
		answer, err := r.askModel(ctx)
		if err != nil {
			return err
		}
		if calls := r.accept(answer); calls > 0 {
			continue
		}
		if done, err := r.conclude(); err != nil {
			return err
		} else if done {
			return r.commit(ctx)
		}
	}
}

func (r *run) commit(ctx context.Context) error { return r.Lease.Commit(ctx, r.cp.Take()) }

// leave ends the stretch with a change to the execution as it is stored, under its lock, since a decision may
// have come in that this node's checkpoint lacks.
func (r *run) leave(ctx context.Context, change func(*domain.Checkpoint)) error {
	// If the journal refuses this, the change below is made to what it had accepted before.
	if err := r.commit(ctx); err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return domain.Patiently(ctx, func() error {
		return domain.Amend(ctx, r.Store, []string{r.cp.ID}, func(stored *domain.Checkpoint) error {
			if stored.Epoch != r.cp.Epoch {
				return domain.ErrFenced
			}
			change(stored)
			return nil
		})
	})
}

func (r *run) refreshReach(ctx context.Context) error {
	err := domain.Patiently(ctx, func() (err error) {
		r.reach, err = r.Store.Reach(ctx, r.cp.AgentID)
		return err
	})
	if domain.CodeOf(err) == domain.NotFound {
		return domain.ErrFenced // erased with its agent
	}
	return err
}

func failure(code domain.FailureCode, format string, args ...any) *domain.Failure {
	return &domain.Failure{Code: code, Message: fmt.Sprintf(format, args...)}
}
