package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/guard"
	"github.com/roost-server/roost/domain/jq"
)

// screenOutput releases an answer's text, all at once, when it has passed. Its reasoning is never released.
func (r *run) screenOutput(ctx context.Context, a *answer) error {
	if !r.withholds || a.Text.Len() == 0 {
		return nil
	}
	s, err := r.guard(ctx, domain.StageOutput, guard.Subject{Text: a.Text.String()})
	switch {
	case errors.Is(err, errJudging) && r.cp.Withheld() == nil:
		r.cp.Withhold(domain.ToJSON(a), a.Charge)
	case isBlock(err):
		r.cp.DiscardCall("a guardrail blocked it", &a.Charge)
	case err == nil:
		if r.cp.AddDelta("", s.Text); s.Text != a.Text.String() {
			a.Native = nil // it may hold the text as it was
		}
	}
	return err
}

// screenCall takes a call past the guardrails and the test for approval on its way out, or past the guardrails on
// its way back. A block fails the call, not the execution.
func (r *run) screenCall(ctx context.Context, call *domain.ToolCall) error {
	var err error
	if call.Held != nil {
		err = r.screenResult(ctx, call)
	} else if !call.Cleared && call.Listed() {
		err = r.screenArguments(ctx, call)
	}
	switch {
	case isBlock(err):
		r.cp.Settle(call, domain.ToolError(domain.ToolRejected, err.Error()))
	case errors.Is(err, errJudging):
		r.cp.Save(call)
	default:
		return err
	}
	return nil
}

func (r *run) screenArguments(ctx context.Context, call *domain.ToolCall) error {
	s, err := r.guard(ctx, domain.StageToolCall, guard.Subject{Tool: call.Name, Data: call.Arguments})
	if err != nil {
		return err
	}
	call.Arguments, call.Cleared = s.Data, true
	call.Screened = slices.ContainsFunc(r.config.Guardrails, func(g domain.Guardrail) bool { return g.Guards(domain.StageToolResult, call.Name) })
	if !call.Approved && r.needsApproval(ctx, call) {
		r.cp.Hold(call)
	} else if call.Kind == domain.CallAgent || call.Kind == domain.CallHandoff {
		r.cp.Save(call) // it is sent from what is stored
	}
	return nil
}

// needsApproval leaves a call to a person if the test fails on it.
func (r *run) needsApproval(ctx context.Context, call *domain.ToolCall) bool {
	if call.Tool.ApprovalWhen == "" {
		return call.Tool.NeedsApproval
	}
	holds, err := jq.Test(ctx, call.Tool.ApprovalWhen, call.Arguments)
	if err != nil {
		r.cp.Log(domain.Warn, "The approvalWhen of tool "+call.Name+" failed: "+err.Error(), nil)
	}
	return holds || err != nil
}

func (r *run) screenResult(ctx context.Context, call *domain.ToolCall) error {
	result := *call.Held
	s, err := r.guard(ctx, domain.StageToolResult, guard.Subject{Tool: call.Name, Data: result.Value})
	if isBlock(err) {
		return failure(domain.FailGuardrail, "The call was made, but its result is withheld: %v", err)
	} else if err == nil {
		result.Value = s.Data
		r.cp.Settle(call, result)
		r.Lease.Send(r.cp.Take())
	}
	return err
}

func isBlock(err error) bool {
	failure, ok := errors.AsType[*domain.Failure](err)
	return ok && failure.Code == domain.FailGuardrail
}
