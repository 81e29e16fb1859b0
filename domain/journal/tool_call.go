package journal

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/xslices"
)

// Calls returns the execution's tool calls in the order made, though perhaps not those that are retired. Only the checkpoint's
// methods may change them.
func (c *Checkpoint) Calls() []*domain.ToolCall { return c.calls }

// CallsIn returns the tool calls that have the status.
func (c *Checkpoint) CallsIn(status domain.ToolCallStatus) []*domain.ToolCall {
	return xslices.Filter(c.calls, func(call *domain.ToolCall) bool { return call.Status == status })
}

// FindCall returns the first call that matches, or nil.
func (c *Checkpoint) FindCall(match func(*domain.ToolCall) bool) *domain.ToolCall {
	return find(c.calls, match)
}

// CallByID returns nil if there is none.
func (c *Checkpoint) CallByID(id string) *domain.ToolCall {
	return c.FindCall(func(call *domain.ToolCall) bool { return call.ID == id })
}

// AddRequested adds a call that the last answer asked for. It must have its Slot. guarded says that its arguments have
// guardrails to pass.
func (c *Checkpoint) AddRequested(call *domain.ToolCall, guarded bool) {
	call.Call = c.progress.Call
	call.State, call.Status = domain.CallRequested, domain.ToolRunning
	if guarded {
		call.State = domain.CallUnchecked
	}
	c.addCall(call)
}

func (c *Checkpoint) addCall(call *domain.ToolCall) {
	call.ID, call.ExecutionID = domain.NewID(), c.execution.ID
	c.calls = append(c.calls, call)
	c.saveCall(call)
}

// Clearance is what the checks on a call's way out have found.
type Clearance struct {
	// Arguments are as the guardrails have left them.
	Arguments     domain.JSON
	NeedsApproval bool
	GuardsResult  bool
	KeptOver      int
}

// Clear takes a call past the checks on its way out. It then waits for a person, or may be sent.
func (c *Checkpoint) Clear(call *domain.ToolCall, found Clearance) {
	call.Arguments, call.GuardsResult, call.KeptOver = found.Arguments, found.GuardsResult, found.KeptOver
	switch {
	case call.State == domain.CallEdited:
		c.moveQuietly(call, domain.CallApproved)
	case found.NeedsApproval:
		c.awaitDecision(call, domain.CallAwaitingDecision)
	default:
		c.moveQuietly(call, domain.CallReady)
	}
}

// Send notes the intent to send the call, which must be committed before it goes out.
func (c *Checkpoint) Send(call *domain.ToolCall) {
	if call.State == domain.CallApproved { // its approval has told users that it runs
		c.moveQuietly(call, domain.CallSent)
	} else {
		c.move(call, domain.CallSent, nil)
	}
}

// Deliver takes what the tool answered: as the result, or for the driver to take past the guardrails or to keep as a
// file first. A call that goes on as a remote task, or that lacks a credential, begins to wait.
func (c *Checkpoint) Deliver(call *domain.ToolCall, result domain.ToolResult) {
	if result.Status == domain.ToolAwaitingSignIn && c.execution.Replay != nil {
		result = domain.ToolError(domain.ToolFailed, "The call needs a sign-in, and a replay asks nobody.")
	}
	if result.Status == domain.ToolAwaitingSignIn {
		c.awaitSignIn(call, result.SignIn)
		return
	}
	call.Remote = cmp.Or(result.Remote, call.Remote)
	if result.Status == domain.ToolAwaitingResult {
		c.move(call, domain.CallAwaitingResult, call.Tool.ResultDeadline())
		return
	}
	large := call.KeptOver > 0 && len(result.Value) > call.KeptOver
	if !call.GuardsResult && !large {
		c.Settle(call, result)
		return
	}
	call.UncheckedResult = &result
	if call.State == domain.CallSent {
		c.moveQuietly(call, domain.CallAnswered)
	} else {
		c.hasWork = true
		c.move(call, domain.CallAnswered, nil)
	}
}

// Settle gives the call its one result.
func (c *Checkpoint) Settle(call *domain.ToolCall, result domain.ToolResult) {
	c.end(call, domain.CallDone, result)
}

// giveUp ends a call that has no result, and tells the model whether it may have had its effect.
func (c *Checkpoint) giveUp(call *domain.ToolCall, status domain.ToolCallStatus, why string) {
	if call.ChildID != "" {
		c.abandoned = append(c.abandoned, call.ChildID)
	}
	if call.Remote != nil && call.State == domain.CallAwaitingResult {
		c.cancelRemote(call.Remote)
	}
	c.end(call, call.State.GivenUp(), domain.ToolError(status, why+" "+fate(call)))
}

func fate(call *domain.ToolCall) string {
	if call.State.GivenUp() == domain.CallDone {
		return "It was not sent."
	}
	return "It had been sent, so its outcome is unknown."
}

func (c *Checkpoint) end(call *domain.ToolCall, state domain.CallState, result domain.ToolResult) {
	before := *call
	if call.State == domain.CallUnchecked {
		call.Arguments = nil // they may hold what a guardrail is there to keep back
	}
	call.MoveTo(state)
	call.Status, call.Result, call.Code, call.Truncated = result.Status, result.Value, result.Code, result.Truncated
	call.Attachments, call.KeptOver = result.Files, 0
	if result.SourceID != "" && call.Kind != domain.CallFile { // Users get the whole of a large result here.
		call.Attachments = append(slices.Clip(result.Files), domain.Attachment{FileID: result.SourceID})
	}
	call.Tool, call.UncheckedResult, call.Deadline, call.SignIn = nil, nil, nil, nil
	c.announce(&before, call)
	if result.Status == domain.ToolFailed {
		details := map[string]any{"toolCallId": call.ID}
		if result.SourceID == "" { // Erasing a file does not reach the log.
			details["result"] = result.Value
		}
		c.Log(domain.Warn, fmt.Sprintf("Tool %s failed", call.Name), details)
	}

	// A model goes on only when all its calls have ended, while a workflow may have a step to start after each.
	c.hasWork = c.hasWork || !call.ByModel() || result.Code == domain.FailDepth
	c.pending.Progressed = true
	if call.ByModel() {
		c.addMessage(call.Call, call.Slot, ResultMessage(call, result))
	}
}

// ResultMessage is how a model is told of a call's result.
func ResultMessage(call *domain.ToolCall, result domain.ToolResult) conversation.Message {
	text := result.Text()
	if result.Truncated {
		text += "\n\n[The agent's answer was cut off here, at its output limit.]"
	}
	if call.Decision != nil && call.Decision.OriginalArguments != nil {
		text = fmt.Sprintf("A person changed the arguments to %s\n\n%s", call.Arguments, text)
	}
	answer := domain.ToolAnswer{RequestID: call.RequestID, Name: call.Name, Failed: result.Status != domain.ToolSucceeded}
	part := conversation.ToolResult{ToolAnswer: answer, Text: text, Shown: call.Shown(), SourceID: result.SourceID, Passages: result.Passages}
	return conversation.Message{Role: domain.RoleTool, Parts: conversation.Parts{part}}.WithAttachments(result.Files)
}

func (c *Checkpoint) cancelCalls() {
	for _, call := range c.calls {
		if call.Status.Open() {
			c.giveUp(call, domain.ToolCancelled, "The execution ended before this call did.")
		}
	}
}

// recoverCall applies the tool's policy to a call that was under way when its node or its worker died.
// One that is to be sent again keeps its state.
func (c *Checkpoint) recoverCall(call *domain.ToolCall) {
	policy := call.Tool.OnInterrupt()
	if policy == domain.InterruptAsk && c.execution.Replay != nil {
		policy = domain.InterruptFail
	}
	c.Log(domain.Warn, fmt.Sprintf("A call of tool %s was interrupted, and its policy is %s", call.Name, policy),
		map[string]any{"toolCallId": call.ID})
	switch policy {
	case domain.InterruptFail:
		c.giveUp(call, domain.ToolFailed, "The call was interrupted.")
	case domain.InterruptAsk:
		c.awaitDecision(call, domain.CallInterrupted)
	case domain.InterruptRetry:
		if call.Status.Pending() {
			c.move(call, call.State, call.Deadline)
		}
	}
}

func (c *Checkpoint) saveCall(call *domain.ToolCall) {
	c.pending.ToolCalls = append(c.pending.ToolCalls, *call)
}

// moveQuietly is for a change of state that means nothing to users.
func (c *Checkpoint) moveQuietly(call *domain.ToolCall, state domain.CallState) {
	call.MoveTo(state)
	c.saveCall(call)
}

func (c *Checkpoint) move(call *domain.ToolCall, state domain.CallState, deadline *time.Time) {
	before := *call
	call.MoveTo(state)
	call.Deadline = deadline
	c.announce(&before, call)
}

// announce stores a change of a call, which ends any worker's lease on it, and tells all who follow the call.
func (c *Checkpoint) announce(before, call *domain.ToolCall) {
	call.ClaimedUntil = nil
	c.saveCall(call)
	c.emit(changed(call))

	e := &c.execution
	inInbox := xslices.Filter([]*domain.ToolCall{before, call}, (*domain.ToolCall).InInbox)
	if len(inInbox) > 0 {
		notice := &domain.CallNotice{FeedHeader: c.feedHeader(), ToolCallID: call.ID, AgentIDs: e.AgentIDs()}
		if e.Tenant != "" {
			notice.Tenant = e.WholeTenant().Pseudonym(e.UserID)
		}
		notice.UserID = e.UserID
		notice.Statuses = xslices.Map(inInbox, func(t *domain.ToolCall) domain.ToolCallStatus { return t.Status })
		c.pending.Feed = append(c.pending.Feed, notice)
	}
	// Ancestors that were shown a call as it waited are also shown how it ended.
	if len(e.Ancestors) > 0 && (len(inInbox) > 0 || call.Decision != nil || call.Receipt != nil || call.SignIns > 0) {
		c.addJob(domain.JobReport, domain.Report{Ancestors: e.Ancestors, ChildID: e.ID, ToolCallID: call.ID})
	}
}

// Relay shows a descendant's call among the execution's own events.
func (c *Checkpoint) Relay(call *domain.ToolCall) {
	event := changed(call)
	event.ChildID = call.ExecutionID
	c.emit(event)
}

func changed(t *domain.ToolCall) *domain.ToolCallChanged {
	return &domain.ToolCallChanged{
		ToolCallID: t.ID, Name: t.Name, Arguments: t.Arguments, ToolStatus: t.Status, Result: t.Result, EndUserMay: t.EndUserMay,
		Interrupted: t.Interrupted(), SignIn: t.SignIn,
	}
}
