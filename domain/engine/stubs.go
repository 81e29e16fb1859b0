package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// stubs returns what stands in for the execution's tools, or nil if those are real.
func (r *run) stubs() *domain.Stubs {
	if replay := r.execution().Replay; replay != nil {
		return &replay.Stubs
	}
	if r.NodeStubs == nil {
		return nil
	}
	return r.NodeStubs()
}

// hasRecording is false for a judge, whose calls are not those of what it judges.
func hasRecording(e *domain.Execution) bool {
	return e.Replay != nil && e.Replay.Of+e.Replay.RecordedCase != "" && !e.Judging
}

// isHarmless reports whether a call can be made for real where nothing real is to be touched. Children and memory keep to the
// rules of a replay by themselves. A new kind is not harmless until it is listed here.
func isHarmless(call *domain.ToolCall) bool {
	return slices.Contains([]domain.CallKind{
		domain.CallAgent, domain.CallHandoff, domain.CallMemory, domain.CallFile, domain.CallSearch, domain.CallApproval, domain.CallTimer,
	}, call.Kind)
}

// isReplayed reports whether a call takes a recorded result if there is one. The others have their effect within the execution.
func isReplayed(call *domain.ToolCall) bool {
	isRecall := call.Kind == domain.CallMemory && call.Name == domain.RecallTool && call.ByModel()
	return !isHarmless(call) || isRecall || call.Kind == domain.CallAgent || call.Kind == domain.CallApproval
}

// isLive is false for a tool that came with a request, since whoever sent that is no longer there.
func isLive(stubs *domain.Stubs, call *domain.ToolCall) bool {
	return slices.Contains(stubs.Live, call.Name) && !call.OfCaller
}

// standIn answers a call that is about to start, unless it is to be made for real. It reports whether it has.
func (r *run) standIn(ctx context.Context, call *domain.ToolCall) (bool, error) {
	stubs := r.stubs()
	if stubs == nil {
		return false, nil
	}
	if call.Kind == domain.CallTimer && r.execution().Replay != nil {
		r.cp.Settle(call, domain.ToolResult{Status: domain.ToolSucceeded, Value: domain.JSON("null")})
		return true, nil
	}
	if !isReplayed(call) {
		return false, nil
	}
	result, err := r.recordedResult(ctx, call)
	if err != nil {
		return false, err
	}
	if value := stubs.Results[call.Name]; result == nil && value != nil {
		result = new(domain.ToolSuccess(value, r.Limits.ResultBytes(call)))
	}
	switch {
	case isLive(stubs, call):
		call.Diverged = result == nil && hasRecording(r.execution()) && !isHarmless(call)
		return false, nil
	case result != nil:
		r.cp.AnswerInstead(call, *result)
		return true, r.screenCall(ctx, call)
	case isHarmless(call):
		return false, nil
	default:
		call.Diverged = true
		r.cp.Settle(call, refusal("no result is recorded for it, and no tool is really called in this run"))
		return true, nil
	}
}

// decideInstead takes the place of the person whom a call would wait for, and reports whether it may go on. One that is
// answered from the recording has that one's decision in its result.
func (r *run) decideInstead(ctx context.Context, stubs *domain.Stubs, call *domain.ToolCall) (bool, error) {
	recorded, err := r.recordedCall(ctx, call)
	if err != nil {
		return false, err
	}
	fromRecording := isReplayed(call) && !isLive(stubs, call)
	if slices.Contains(stubs.Approve, call.Name) || recorded != nil && (recorded.Approved || fromRecording) {
		return true, nil
	}
	call.Diverged = recorded == nil && hasRecording(r.execution())
	r.cp.Settle(call, domain.ToolError(domain.ToolRejected, "A person rejected the call. It was not sent."))
	return false, nil
}

// playback matches a run's calls with recorded ones: the nth call of a tool with some arguments gets the nth that was recorded.
type playback struct {
	recorded map[string][]domain.RecordedCall
	// made counts the execution's calls by key, and nth says for each call how many like it came before.
	made, nth map[string]int
}

// recordedCall returns nil if nothing was recorded for the call.
func (r *run) recordedCall(ctx context.Context, call *domain.ToolCall) (*domain.RecordedCall, error) {
	if !hasRecording(r.execution()) {
		return nil, nil
	}
	if err := r.loadPlayback(ctx); err != nil {
		return nil, err
	}
	p := r.playback
	for _, earlier := range r.cp.Calls() {
		if _, counted := p.nth[earlier.ID]; !counted {
			key := domain.CallKey(earlier.Name, earlier.Arguments)
			p.nth[earlier.ID] = p.made[key]
			p.made[key]++
		}
		if earlier.ID == call.ID { // Guardrails may yet change the arguments of the later ones.
			break
		}
	}
	if alike := p.recorded[domain.CallKey(call.Name, call.Arguments)]; p.nth[call.ID] < len(alike) {
		return &alike[p.nth[call.ID]], nil
	}
	return nil, nil
}

func (r *run) loadPlayback(ctx context.Context) error {
	if r.playback != nil {
		return nil
	}
	return retry.WhileUnavailable(ctx, func() error {
		calls, err := r.Executions.RecordedCalls(ctx, r.execution())
		if err == nil {
			byKey := xslices.GroupBy(calls, func(c domain.RecordedCall) string { return c.Key })
			r.playback = &playback{recorded: byKey, made: map[string]int{}, nth: map[string]int{}}
		}
		return err
	})
}

// recordedResult returns what the model was told of the recorded call, or nil if there is none or that has been erased.
func (r *run) recordedResult(ctx context.Context, call *domain.ToolCall) (*domain.ToolResult, error) {
	recorded, err := r.recordedCall(ctx, call)
	if recorded == nil {
		return nil, err
	}
	result := &domain.ToolResult{Status: recorded.Status, Code: recorded.Code, Value: recorded.StepResult}
	if result.Value != nil {
		return result, nil
	}
	var m *conversation.Message
	err = retry.WhileUnavailable(ctx, func() (err error) {
		m, err = r.Store.MessageAt(ctx, recorded.ThreadID, recorded.At)
		return err
	})
	if m == nil {
		return nil, err
	}
	told, _ := conversation.Find[conversation.ToolResult](m)
	result.Files, result.SourceID, result.Passages = m.Attachments(), told.SourceID, told.Passages
	result.Value = rawjson.Encode(told.Text)
	if json.Valid([]byte(told.Text)) && !strings.HasPrefix(strings.TrimSpace(told.Text), `"`) && rawjson.Shallow(domain.JSON(told.Text)) {
		result.Value = domain.JSON(told.Text)
	}
	return result, nil
}

// routedSpec is the acting agent as the router is to see it.
func (r *run) routedSpec() *domain.AgentSpec {
	replay := r.execution().Replay
	if replay == nil || replay.ModelID == "" {
		return r.acting
	}
	spec := *r.acting
	spec.ModelID, spec.Config.Routing.Fallbacks = replay.ModelID, nil
	return &spec
}

// trying is explained at domain.Environment.
func trying(e *domain.Execution) string {
	switch {
	case e.Replay != nil:
		return fmt.Sprint("replay of version ", e.Version)
	case e.Draw != nil && e.Draw.OnCanary:
		return e.Draw.CanaryID
	default:
		return ""
	}
}
