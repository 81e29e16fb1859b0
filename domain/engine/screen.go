package engine

import (
	"bytes"
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/guard"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/tools"
)

// screenOutput releases an answer's text, all at once, and reports whether it has. Its reasoning is never released.
func (r *run) screenOutput(ctx context.Context, a *modelcall.Answer) (bool, error) {
	guarded := func(t domain.ToolRequest) bool {
		return len(r.guardrails(domain.StageToolCall, tools.Unwrap(t).Name)) > 0
	}
	if slices.ContainsFunc(a.ToolRequests, guarded) {
		a.CacheKey = nil // it would be cached before its calls have passed
	}
	if !r.withholds || a.Text.Len() == 0 {
		return true, nil
	}
	c, err := r.guard(ctx, domain.StageOutput, guard.Subject{Text: a.Text.String()})
	switch {
	case err != nil:
		return false, err
	case c.state == judging:
		r.cp.Withhold(rawjson.Encode(a), a.Charge)
		return false, nil
	case c.state == blocked:
		r.cp.DiscardCall("a guardrail blocked it", "", &a.Charge)
		return false, c.failure
	}
	r.cp.AddDelta("", c.Text)
	if c.Text != a.Text.String() { // each of these would keep what was redacted
		a.Reasoning.Reset()
		a.Native, a.CacheKey = nil, nil
	}
	return true, nil
}

// screenCall takes a call past the guardrails and the test for approval on its way out, or past the guardrails on
// its way back. A block fails the call, not the execution. A call that needs a judge stays as it is.
func (r *run) screenCall(ctx context.Context, call *domain.ToolCall) error {
	switch call.State {
	case domain.CallUnchecked, domain.CallRequested, domain.CallEdited:
		return r.screenArguments(ctx, call)
	case domain.CallAnswered:
		return r.screenResult(ctx, call)
	default:
		return nil
	}
}

func (r *run) screenArguments(ctx context.Context, call *domain.ToolCall) error {
	c, err := r.guard(ctx, domain.StageToolCall, guard.Subject{Tool: call.Name, Data: call.Arguments})
	if err != nil || c.state == judging {
		return err
	}
	if c.state == blocked {
		c.Data = domain.JSON("{}")
	}
	if err := r.rewriteRequest(ctx, call, c.Data); err != nil {
		return err
	}
	if c.state == blocked {
		r.cp.Settle(call, domain.ToolError(domain.ToolRejected, c.failure.Message))
		return nil
	}
	needsApproval := call.State != domain.CallEdited && r.needsApproval(ctx, call.Tool, c.Data)
	if ctx.Err() != nil { // the test was cut short, which is no reason to ask a person
		return context.Cause(ctx)
	}
	if stubs := r.stubs(); needsApproval && stubs != nil {
		call.Arguments, needsApproval = c.Data, false
		if approved, err := r.decideInstead(ctx, stubs, call); !approved {
			return err
		}
	}
	guardsResult := len(r.guardrails(domain.StageToolResult, call.Name)) > 0
	r.cp.Clear(call, journal.Clearance{Arguments: c.Data, NeedsApproval: needsApproval, GuardsResult: guardsResult, KeptOver: r.keptOver(call)})
	return nil
}

// rewriteRequest puts the arguments that the guardrails left in place of those that the model wrote, in its answer.
func (r *run) rewriteRequest(ctx context.Context, call *domain.ToolCall, arguments domain.JSON) error {
	if call.State != domain.CallUnchecked || bytes.Equal(arguments, call.Arguments) {
		return nil
	}
	if err := r.commit(ctx); err != nil { // one statement cannot both store the answer and rewrite it
		return err
	}
	for _, m := range r.cp.Branch().Messages {
		if m.Place == (domain.Place{Turn: r.execution().Number, Call: call.Call}) {
			r.cp.Rewrite(m.WithArguments(call.Slot, string(arguments)))
		}
	}
	clear(r.rechecked) // the answer's other requests may hold a memory that has been erased since it was read
	return nil
}

// needsApproval leaves a call to a person if the test cannot be decided.
func (r *run) needsApproval(ctx context.Context, tool *domain.Tool, arguments domain.JSON) bool {
	if tool.ApprovalWhen == "" {
		return tool.NeedsApproval
	}
	holds, err := jq.StrictTest(ctx, tool.ApprovalWhen, arguments)
	if err != nil && ctx.Err() == nil {
		r.cp.Log(domain.Warn, "The approvalWhen of tool "+tool.Name+" could not be decided: "+err.Error(), nil)
	}
	return holds || err != nil
}

func (r *run) screenResult(ctx context.Context, call *domain.ToolCall) error {
	result := *call.UncheckedResult
	subject := guard.Subject{Tool: call.Name, Data: result.Value, MaxBytes: r.Limits.ShownBytes(call)}
	c, err := r.guardWithFiles(ctx, domain.StageToolResult, subject, result.Files)
	switch {
	case err != nil || c.state == judging:
		return err
	case c.state == blocked:
		if err := r.deleteFiles(ctx, result.Files); err != nil {
			return err
		}
		result = domain.ToolError(domain.ToolRejected, "The call was made, but its result is withheld: "+c.failure.Message)
	default:
		result.Value, result.Files = c.Data, c.files
		result, err = r.shortenResult(ctx, call, result)
		if err != nil {
			return err
		}
	}
	r.cp.Settle(call, result)
	r.Lease.Send(r.cp.Take())
	return nil
}
