package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/ptr"
)

// agentTurn runs the tools that the last answer asked for, and then gets the next answer and acts on it.
// Where a guardrail has asked a judge it ends early, and the next turn starts the judge and waits for it.
func (r *run) agentTurn(ctx context.Context) (outcome, error) {
	if err := r.callTools(ctx); err != nil {
		return final, err
	}
	if r.cp.Blocked() {
		return wait, nil
	}
	if r.Lease.Leaving() {
		return again, nil
	}
	if ok, err := r.screenInput(ctx); !ok {
		return again, err
	}
	if err := r.handOff(ctx); err != nil {
		return final, err
	}
	if ok, err := r.takeSteers(ctx); !ok {
		return again, err
	}
	if r.cp.Answered() { // The message that kept it from ending has been blocked.
		return r.conclude(ctx)
	}
	a, err := r.nextAnswer(ctx)
	if _, outdated := errors.AsType[outdatedPrompt](err); outdated {
		return again, nil
	} else if err != nil {
		return final, err
	}
	if ok, err := r.screenOutput(ctx, a); !ok {
		return again, err
	}
	r.cache(ctx, a)
	r.accept(a)
	if len(a.ToolRequests) > 0 {
		return again, nil
	}
	return r.conclude(ctx)
}

// nextAnswer is the one that a judge has had, a tool's result that ends the execution, or else a model's.
func (r *run) nextAnswer(ctx context.Context) (*modelcall.Answer, error) {
	if withheld := r.cp.Withheld(); withheld != nil {
		var a modelcall.Answer
		return &a, cmp.Or(domain.Decode(withheld, &a).Err(), r.loadTools(ctx))
	}
	if a := r.stopAtTool(); a != nil {
		return a, nil
	}
	if limit := ptr.Or(r.Spec.Config.Limits.MaxTurns, r.Limits.Turns); r.cp.Progress().TurnsSinceSteer >= limit {
		return nil, domain.Failuref(domain.FailMaxTurns, "the model had not finished after %d calls", limit)
	}
	return r.askModel(ctx)
}

// stopAtTool makes the result of a tool in settings.stopAtTools the answer. It is journalled as a call of no model,
// so that clients, guardrails and the history treat it as any other answer.
func (r *run) stopAtTool() *modelcall.Answer {
	last := r.cp.Progress().Latest().Call
	call := r.cp.FindCall(func(c *domain.ToolCall) bool {
		return c.Call == last && c.ByModel() && c.Status == domain.ToolSucceeded && !c.Asking() && slices.Contains(r.base.Settings.StopAtTools, c.Name)
	})
	if call == nil || !r.cp.ToolAnswered() { // the call may be that of the agent before
		return nil
	}
	a := &modelcall.Answer{Reply: domain.Reply{Truncated: call.Truncated}}
	r.cp.StartCall("", "the result of tool "+call.Name, domain.Meter{}, nil)
	r.writePiece(a, modelcall.Piece{Text: domain.ToolResult{Value: call.Result}.Text()})
	return a
}
