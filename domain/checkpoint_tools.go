package domain

import (
	"fmt"
	"slices"
	"time"
)

// CallsIn returns the tool calls that have the status.
func (c *Checkpoint) CallsIn(status ToolCallStatus) []*ToolCall {
	return Filter(c.Calls, func(call *ToolCall) bool { return call.Status == status })
}

// Send notes the intent to send the call, which must be committed before it goes out.
func (c *Checkpoint) Send(call *ToolCall) {
	announced := call.Approved && !call.Sent
	call.Sent = true
	if announced {
		c.pending.ToolCalls = append(c.pending.ToolCalls, *call)
		return
	}
	c.record(call)
}

// Hold makes the call wait for a decision.
func (c *Checkpoint) Hold(call *ToolCall, deadline *time.Time) {
	call.Status, call.Deadline, call.Approved = ToolAwaitingDecision, deadline, false
	c.record(call)
}

// Settle gives the call its one result.
func (c *Checkpoint) Settle(call *ToolCall, result ToolResult) {
	call.Status, call.Result, call.Deadline = result.Status, result.Value, nil
	c.record(call)
	answer := &ToolAnswer{RequestID: call.RequestID, Name: call.Name, Failed: result.Status != ToolSucceeded}
	c.say(call.Call, call.Slot, Message{Role: RoleTool, Text: result.Text(), Answers: answer})
	if result.Status == ToolFailed {
		c.Log(Warn, fmt.Sprintf("Tool %s failed", call.Name), map[string]any{"toolCallId": call.ID, "result": result.Value})
	}
}

// Recover applies the tool's policy to a call that was under way when its node died.
// One that is to be sent again stays Running.
func (c *Checkpoint) Recover(call *ToolCall, tool *Tool) {
	policy := tool.OnInterrupt()
	c.Log(Warn, fmt.Sprintf("A call of tool %s was interrupted, and its policy is %s", call.Name, policy),
		map[string]any{"toolCallId": call.ID})
	switch policy {
	case InterruptFail:
		c.Settle(call, ToolError(ToolFailed, "The call was interrupted. "+call.fate()))
	case InterruptAsk:
		c.Hold(call, tool.DecisionDeadline())
	case InterruptRetry:
	}
}

// Decide answers a call that awaits a person, and reports whether there was such a call.
func (c *Checkpoint) Decide(id string, approve bool, by, reason string) bool {
	i := slices.IndexFunc(c.Calls, func(call *ToolCall) bool { return call.ID == id })
	if i < 0 || c.Calls[i].Status != ToolAwaitingDecision {
		return false
	}
	call := c.Calls[i]
	c.Log(Info, fmt.Sprintf("A call of tool %s was decided by %s", call.Name, by),
		map[string]any{"toolCallId": call.ID, "approved": approve, "reason": reason})
	if approve {
		call.Status, call.Approved, call.Sent, call.Deadline = ToolRunning, true, false, nil
		c.record(call)
		return true
	}
	message := "A person rejected the call. " + call.fate()
	if reason != "" {
		message += " Their reason: " + reason
	}
	c.Settle(call, ToolError(ToolRejected, message))
	return true
}

// Expire settles the calls whose deadline has passed.
func (c *Checkpoint) Expire(now time.Time) {
	for _, call := range c.CallsIn(ToolAwaitingDecision) {
		if call.Deadline != nil && !call.Deadline.After(now) {
			c.Settle(call, ToolError(ToolExpired, "Nobody decided on the call in time. "+call.fate()))
		}
	}
}

// Blocked reports whether nothing can be done until a pending call is answered.
func (c *Checkpoint) Blocked() bool {
	return len(c.CallsIn(ToolAwaitingDecision)) > 0 && len(c.CallsIn(ToolRunning)) == 0
}

// Park gives up the execution's worker. If an answer has come meanwhile, it goes straight back into the line.
func (c *Checkpoint) Park() {
	c.setStatus(Waiting, Info, "The execution waits for a decision")
	c.Wake()
}

// Wake puts a waiting execution back into the line, if there is something for it to do.
func (c *Checkpoint) Wake() {
	if c.Status == Waiting && !c.Blocked() {
		c.setStatus(Queued, Info, "The execution has its answer")
	}
}

func (c *Checkpoint) record(call *ToolCall) {
	c.pending.ToolCalls = append(c.pending.ToolCalls, *call)
	c.emit(&ToolCallChanged{
		ToolCallID: call.ID, Name: call.Name, Arguments: call.Arguments, ToolStatus: call.Status, Result: call.Result,
	})
}

// fate tells a model whether a call that has no answer may have had its effect.
func (t *ToolCall) fate() string {
	if t.Sent {
		return "It had been sent, so its outcome is unknown."
	}
	return "It was not sent."
}
