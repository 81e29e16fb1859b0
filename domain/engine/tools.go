package engine

import (
	"context"
	"log/slog"
	"runtime/debug"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/tools"
)

// reply is how a call that this node made has ended.
type reply struct {
	id     string
	result domain.ToolResult
	// cut says that the call was stopped from this side, and so has no result.
	cut bool
}

// callTools takes every open call as far as this node can.
func (r *run) callTools(ctx context.Context) error {
	for {
		if err := r.dispatch(ctx); err != nil {
			return err
		}
		if err := r.dropErased(ctx); err != nil || len(r.inFlight) == 0 {
			return err
		}
		if err := r.awaitCall(ctx); err != nil {
			return err
		}
	}
}

// dispatch starts each call that can start, and waits for none.
func (r *run) dispatch(ctx context.Context) error {
	for {
		batch, err := r.startCalls(ctx)
		if err != nil {
			return err
		}
		if len(batch.Children) == 0 && len(r.cp.Unasked()) == 0 {
			r.handoffs = batch.Handoffs
			return r.send(ctx, batch.Requests)
		}
		// Starting children reads the calls afresh. A refusal, or an answer that has come meanwhile, may leave more to do.
		if err := r.spawn(ctx, batch.Children); err != nil {
			return err
		}
	}
}

// startCalls takes the driver's calls past their checks, and gives those that may go to their kinds.
func (r *run) startCalls(ctx context.Context) (*tools.Batch, error) {
	batch := &tools.Batch{
		Service: r.Tools, Checkpoint: r.cp, UseMemory: r.memory().callTool, ReadFile: r.fileReader, Tasks: remoteTasks{r.Store, r.execution()},
	}
	for _, call := range r.cp.CallsIn(domain.ToolRunning) {
		if err := r.screenCall(ctx, call); err != nil {
			return nil, err
		}
		if !call.State.MayStart() || r.inFlight[call.ID] {
			continue
		}
		if answered, err := r.standIn(ctx, call); err != nil {
			return nil, err
		} else if answered {
			continue
		}
		if call.Kind == domain.CallSearch && r.offered == nil { // The call was asked for under another driver.
			if err := r.loadTools(ctx); err != nil {
				return nil, err
			}
		}
		batch.Searched = r.searched
		batch.Start(call)
	}
	return batch, nil
}

// send commits the intent of the calls, and makes them all at once.
func (r *run) send(ctx context.Context, requests []tools.Request) error {
	if err := r.checkDepth(); err != nil || len(requests) == 0 {
		return err
	}
	if r.env == nil {
		if err := r.refreshEnvironment(ctx); err != nil {
			return err
		}
	}
	for _, request := range requests {
		r.cp.Send(request.Call)
	}
	if err := r.commit(ctx); err != nil {
		return err
	}
	if slices.ContainsFunc(requests, func(request tools.Request) bool { return request.Call.Kind == domain.CallMemory }) {
		r.avoidTakenMarks()
	}
	ctx = modelcall.WithCause(ctx, r.claim())
	e, env, log := r.execution(), r.env, r.log()
	for _, request := range requests {
		call := r.describeCall(e, request.Call)
		call.Confirm = r.Lease.Confirm
		r.inFlight[request.Call.ID] = true
		go func() {
			result := callTool(ctx, log, request.Send, env, call)
			answered := result.Status == domain.ToolSucceeded || result.Status.Pending()
			r.replies <- reply{call.IdempotencyKey, result, ctx.Err() != nil && !answered}
		}()
	}
	return nil
}

// describeCall copies all that it takes to make a call away from the execution's checkpoint.
func (e *Engine) describeCall(x *domain.Execution, stored *domain.ToolCall) tools.Call {
	return tools.Call{
		Tool: stored.Tool, Arguments: stored.Arguments, IdempotencyKey: stored.ID, Step: stored.StepName(), SignIns: stored.SignIns,
		Person: x.Person, Context: x.Context, MaxBytes: e.Limits.ResultBytes(stored),
		Trace: x.Trace.Below(stored.ID), Keep: e.keeper(x, stored),
	}
}

func callTool(ctx context.Context, log *slog.Logger, send tools.Sender, env *domain.Environment, call tools.Call) (result domain.ToolResult) {
	defer func() {
		if p := recover(); p != nil { // it has a goroutine of its own, and would take the node with it
			log.Error("a tool call panicked", "panic", p, "stack", string(debug.Stack()))
			result = domain.ToolError(domain.ToolFailed, "The call met an internal error, so its outcome is unknown.")
		}
	}()
	return send(ctx, env, call)
}

// awaitCall returns once a call has ended, or one that is pending may have been answered.
func (r *run) awaitCall(ctx context.Context) error {
	var amended <-chan struct{}
	if r.cp.Blocked() {
		amended = r.Lease.Amended()
	}
	select {
	case ended := <-r.replies:
		r.takeReply(ended)
		return context.Cause(ctx)
	case <-amended:
		return r.catchUp(ctx)
	}
}

// takeReply journals each result as it comes, so that a slow call does not put the others' at risk.
func (r *run) takeReply(ended reply) {
	delete(r.inFlight, ended.id)
	if !ended.cut {
		r.cp.Deliver(r.cp.CallByID(ended.id), ended.result)
		r.Lease.Send(r.cp.Take())
	}
}

func (r *run) awaitAllCalls() {
	for len(r.inFlight) > 0 {
		r.takeReply(<-r.replies)
	}
}
