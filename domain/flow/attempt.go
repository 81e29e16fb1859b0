package flow

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/jsonschema"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
)

// workItem returns an item's result, or nil while it is under way.
func (r *Run) workItem(ctx context.Context, i int, it *item) *domain.ToolResult {
	step := &r.Spec.Steps[i]
	if len(it.calls) == 0 {
		return r.try(ctx, i, it)
	}
	last := it.calls[len(it.calls)-1]
	attempts := xslices.Filter(it.calls, func(c *domain.ToolCall) bool { return !c.Attempt.Pause })
	// What a person rejected, or never came to, is not asked of them again.
	retryable := last.Status == domain.ToolFailed || last.Status == domain.ToolExpired && last.State != domain.CallDone
	switch {
	case last.Status.Open():
		return nil
	case last.Attempt.Pause:
		return r.try(ctx, i, it)
	case retryable && len(attempts) <= ptr.Or(step.Retries, 0):
		pause := retry.Backoff(domain.Seconds(step.RetryDelaySeconds, time.Second), day*time.Second, len(attempts))
		if pause == 0 {
			return r.try(ctx, i, it)
		}
		it.attempt.Pause = true
		r.add(it, timer(step, domain.Now().Add(pause)))
		return nil
	default:
		return &domain.ToolResult{Status: last.Status, Value: last.Result, Code: last.Code}
	}
}

// try makes an attempt. It returns the result of one that needs no call.
func (r *Run) try(ctx context.Context, i int, it *item) *domain.ToolResult {
	step, s := &r.Spec.Steps[i], r.scope()
	s.Item, s.Index = it.value, it.index
	input, err := r.input(ctx, i, s)
	if err != nil {
		return new(domain.ToolError(domain.ToolFailed, err.Error()))
	}
	call, err := r.call(ctx, step, input)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil && step.Tool == "":
		return new(domain.ToolError(domain.ToolFailed, err.Error()))
	case call == nil:
		return &domain.ToolResult{Status: domain.ToolSucceeded, Value: input}
	}
	r.add(it, call)
	if err != nil { // an MCP server that could not be asked for its tools may be back for the next attempt
		r.Checkpoint.Settle(call, domain.ToolError(domain.ToolFailed, err.Error()))
		return r.workItem(ctx, i, it)
	}
	return nil
}

func (r *Run) add(it *item, call *domain.ToolCall) {
	call.Attempt = new(it.attempt)
	r.Checkpoint.AddStepCall(call)
	it.calls = append(it.calls, call)
}

// input is what a step's expression gives. Without one, it is the item, the output of the one step that is needed, or
// the run's data. An agent whose step has a description gets that, with all of them.
func (r *Run) input(ctx context.Context, i int, s scope) (input domain.JSON, err error) {
	step, needed := &r.Spec.Steps[i], needs(r.Spec.Steps, i)
	switch filter := cmp.Or(step.Input, step.WaitUntil); {
	case filter != "":
		input, err = r.evaluate(ctx, filter, s)
		if err != nil {
			return nil, fmt.Errorf("its expression failed: %w", err)
		}
	case step.WaitSeconds != nil || step.Tool != "" && s.Item == nil:
		input = domain.JSON("{}")
	case step.Agent != "" && step.Description != "":
		input = rawjson.Encode(brief(r.Spec.Description, step, needed, s))
	case s.Item != nil:
		input = s.Item
	case len(needed) == 0:
		input = rawjson.Encode(s.Data)
	case len(needed) == 1:
		input = s.Steps[needed[0]]
	default:
		outputs := map[string]domain.JSON{}
		for _, name := range needed {
			outputs[name] = s.Steps[name]
		}
		input = rawjson.Encode(outputs)
	}
	if len(input) > r.MaxBytes {
		return nil, fmt.Errorf("its input is %d bytes, and the limit for one message is %d", len(input), r.MaxBytes)
	}
	return input, nil
}

// evaluate sends only the item afresh. The rest holds the whole list, and changes only when a step ends.
func (r *Run) evaluate(ctx context.Context, filter string, s scope) (domain.JSON, error) {
	if r.shared == nil || r.sharedSteps != len(s.Steps) {
		r.shared, r.sharedSteps = jq.Share(rawjson.Encode(r.scope())), len(s.Steps)
	}
	if s.Index == nil {
		return r.shared.Run(ctx, filter, nil)
	}
	return r.shared.Run(ctx, filter, rawjson.Encode(map[string]any{"item": s.Item, "index": *s.Index}))
}

func brief(goal string, step *domain.Step, needed []string, s scope) string {
	parts := []string{step.Description}
	add := func(heading string, value domain.JSON) {
		if !rawjson.IsNull(value) && rawjson.Plain(value) != "" {
			parts = append(parts, heading+":\n"+safetext.Clean(rawjson.Plain(value)))
		}
	}
	add("This is one step of", rawjson.Encode(goal))
	add("Data", s.Data)
	add("Item", s.Item)
	for _, name := range needed {
		add("Result of step "+name, s.Steps[name])
	}
	return strings.Join(parts, "\n\n")
}

// call returns nil for a step whose input is its output.
func (r *Run) call(ctx context.Context, step *domain.Step, input domain.JSON) (*domain.ToolCall, error) {
	call := &domain.ToolCall{Name: cmp.Or(step.Tool, step.Name), Arguments: input}
	tool := &domain.Tool{Agent: step.Agent, Memory: step.Remember != nil, Parameters: domain.JSON("{}"), IfInterrupted: new(domain.InterruptRetry)}
	switch {
	case step.WaitSeconds != nil:
		return timer(step, domain.Now().Add(domain.Seconds(step.WaitSeconds, 0))), nil
	case step.WaitUntil != "":
		at, err := time.Parse(time.RFC3339, rawjson.Plain(input))
		if err != nil {
			return nil, fmt.Errorf("waitUntil must give an RFC 3339 time, and gave %s", safetext.Shorten(string(input), 200))
		}
		return timer(step, at.UTC()), nil
	case step.Tool != "":
		matched, err := r.Match(ctx, step.Tool, input)
		if err != nil {
			return call, err
		}
		*tool = *matched
		call.Arguments = jsonschema.PlainIntegers(tool.Parameters, input)
	case step.Agent == "" && step.Remember == nil && !step.NeedsApproval:
		return nil, nil
	}
	tool.TimeoutSeconds = cmp.Or(step.TimeoutSeconds, tool.TimeoutSeconds)
	if step.NeedsApproval {
		tool.NeedsApproval, tool.ApprovalWhen = true, ""
		tool.DecisionTimeoutSeconds = cmp.Or(step.TimeoutSeconds, tool.DecisionTimeoutSeconds)
	}
	call.Use(cmp.Or(tools.KindOf(tool), domain.CallApproval), *tool)
	return call, nil
}

func timer(step *domain.Step, at time.Time) *domain.ToolCall {
	return &domain.ToolCall{Kind: domain.CallTimer, Name: step.Name, CallDetail: domain.CallDetail{Wakes: &at}}
}
