package engine

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/tools"
)

// recoverCalls deals with the tool calls that an earlier driver sent and never heard back from.
func (r *run) recoverCalls() {
	for _, call := range r.cp.CallsIn(domain.ToolRunning) {
		if call.Sent {
			r.cp.Recover(call, r.config.Tool(call.Name))
		}
	}
}

// callTools commits the intent of every call that can run, makes them all at once, and journals each result as
// it comes, so that a slow call does not put the others' at risk.
func (r *run) callTools(ctx context.Context) error {
	calls := r.cp.CallsIn(domain.ToolRunning)
	if len(calls) == 0 {
		return nil
	}
	if r.reach == nil {
		if err := r.refreshReach(ctx); err != nil {
			return err
		}
	}
	for _, call := range calls {
		r.cp.Send(call)
	}
	if err := r.commit(ctx); err != nil {
		return err
	}

	type outcome struct {
		call   *domain.ToolCall
		result domain.ToolResult
		// cut says that the call was stopped from this side, and so has no result.
		cut bool
	}
	ctx = r.causing(ctx)
	outcomes := make(chan outcome, len(calls))
	for _, call := range calls {
		request := tools.Call{Tool: r.config.Tool(call.Name), Arguments: call.Arguments, IdempotencyKey: call.ID}
		go func() {
			result := r.callTool(ctx, request)
			outcomes <- outcome{call, result, ctx.Err() != nil && result.Status != domain.ToolSucceeded}
		}()
	}
	for range calls {
		if o := <-outcomes; !o.cut {
			r.cp.Settle(o.call, o.result)
			r.Lease.Send(r.cp.Take())
		}
	}
	return context.Cause(ctx)
}

func (r *run) callTool(ctx context.Context, call tools.Call) domain.ToolResult {
	if call.Tool.HTTP == nil {
		return r.useMemory(ctx, call.Tool.Name, call.Arguments)
	}
	return r.Tools.Run(ctx, r.reach, call)
}
