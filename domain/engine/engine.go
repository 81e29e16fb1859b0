// Package engine drives executions: model, tools, model, until there is an answer or something to wait for.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/files"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
)

// Store is what the engine reads and writes, beside its lease.
type Store interface {
	journal.Store
	conversation.Store
	domain.AnswerCache
	domain.PromptStore
	domain.AgentStore
	domain.SessionStore
	domain.ExecutionStore
	domain.Scheduler
	EraseLateCopies(ctx context.Context, userID string, shown []domain.ShownMemory) (bool, error)
}

// Engine is safe for concurrent use.
type Engine struct {
	Store      Store
	Router     *routing.Router
	Tools      *tools.Service
	Agents     *agents.Service
	Executions *executions.Service
	Budget     *budget.Service
	Models     *modelcall.Service
	Memory     *memory.Service
	Files      *files.Service
	// NodeStubs, if set, stands in for the tools of all executions on the node. It is for a node that only runs tests.
	NodeStubs func() *domain.Stubs
	Limits    domain.ServerLimits
	Log       *slog.Logger
}

// outcome says what comes after a turn.
type outcome int

const (
	// again is another turn, at once.
	again outcome = iota
	// wait gives up the worker until something that is pending has been answered.
	wait
	// final says that the execution has ended.
	final
)

// Drive takes an execution to its end or to a wait. If ctx ends or the node is leaving first, it returns the cause, and
// whoever has the execution next goes on from what was committed.
func (e *Engine) Drive(ctx context.Context, a *journal.Assignment) error {
	r := e.newRun(a)
	ctx = fair.WithOwner(ctx, r.execution().UserID, domain.Person{Tenant: r.execution().Tenant})
	next, err := r.withinLimits(ctx)
	failure, failed := errors.AsType[*domain.Failure](err)
	switch {
	case err == nil && next == wait:
		return r.leave(ctx, func(stored *journal.Checkpoint) { stored.Park(r.cp) })
	case errors.Is(err, journal.ErrLeaving):
		return cmp.Or(r.commit(ctx), err)
	case err == nil || errors.Is(err, domain.ErrFenced):
		return err
	case !failed && ctx.Err() != nil:
		return context.Cause(ctx)
	case !failed:
		r.log().Error("an execution failed unexpectedly", "error", domain.Detail(err))
		failure = domain.Failuref(domain.FailInternal, "an internal error, which is in the server's log")
	}
	return r.leave(ctx, func(stored *journal.Checkpoint) { stored.Fail(failure) })
}

// withinLimits runs the turns within the time that the execution has left.
func (r *run) withinLimits(ctx context.Context) (next outcome, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if r.Crashes > journal.MaxCrashes {
		return final, domain.Failuref(domain.FailInternal, "the node running it died %d times in a row, the last time while it ran nothing else", r.Crashes)
	}
	if r.Crashes > 0 && !r.Spec.Config.Recovery.Uses(domain.Resume) {
		return final, domain.Failuref(domain.FailInternal, "the node running it died, and the agent's recovery policy lacks RESUME")
	}
	limit := domain.Seconds(r.Spec.Config.Limits.TimeoutSeconds, r.Limits.RunningTime)
	ctx, cancel := context.WithTimeoutCause(ctx, limit-r.RunningTime, domain.Failuref(domain.FailTimeout, "it ran for more than %s", limit))
	defer r.awaitAllCalls() // a result may have beaten the cancellation
	defer cancel()
	next, err = r.loop(ctx)
	if (err != nil || next == wait) && ctx.Err() != nil {
		return next, context.Cause(ctx)
	}
	return next, err
}

// loop takes turns until the execution has ended or must wait.
func (r *run) loop(ctx context.Context) (next outcome, err error) {
	r.cp.Run()
	if err := r.loadActing(ctx); err != nil {
		return final, err
	}
	turn := r.agentTurn
	if r.execution().IsWorkflow {
		turn, err = r.workflowTurns()
	} else {
		err = r.followSession(ctx)
	}
	for next == again && err == nil {
		if r.Lease.Leaving() {
			r.awaitAllCalls() // A workflow's turn may end while calls are under way.
			return final, journal.ErrLeaving
		}
		next, err = turn(ctx)
	}
	return next, err
}
