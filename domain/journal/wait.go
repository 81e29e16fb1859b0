package journal

import (
	"fmt"
	"maps"
	"time"

	"github.com/roost-server/roost/domain"
)

// Blocked reports whether the execution waits for anything: a person, a client, a child, a remote agent, a judge, a time
// or an experiment's trials.
func (c *Checkpoint) Blocked() bool { return c.execution.IsExperiment() || len(c.waits()) > 0 }

// waits returns the ids of the tool calls and the keys of the judgments that are pending.
func (c *Checkpoint) waits() map[string]bool {
	waits := map[string]bool{}
	for _, call := range c.calls {
		if call.Status.Pending() {
			waits[call.ID] = true
		}
	}
	for _, j := range c.judgments {
		if j.Pending() {
			waits[j.Key] = true
		}
	}
	return waits
}

// Park gives up the execution's worker. driver is the checkpoint that its driver had: if anything that it waited for has
// come since, the execution goes straight back into the line.
func (c *Checkpoint) Park(driver *Checkpoint) {
	c.hasWork = !maps.Equal(c.waits(), driver.waits())
	c.setStatus(domain.Waiting, domain.Info, "The execution waits")
	c.Wake()
}

// Wake puts a waiting execution back into the line, if there is something for it to do.
func (c *Checkpoint) Wake() {
	if c.execution.Status == domain.Waiting && (c.hasWork || !c.Blocked()) {
		c.setStatus(domain.Queued, domain.Info, "The execution has an answer")
	}
}

// Expire deals with the pending calls whose deadline or lease has passed.
func (c *Checkpoint) Expire(now time.Time) {
	passed := func(t *time.Time) bool { return t != nil && !t.After(now) }
	for _, call := range c.calls {
		switch {
		case passed(call.Deadline) && call.OfCaller: // Many callers want only the call, and nobody would read what came of it.
			c.Cancel("its caller sent no result for its tool " + call.Name)
			return
		case passed(call.Deadline) && call.Status == domain.ToolAwaitingDecision:
			c.giveUp(call, domain.ToolExpired, "Nobody decided on the call in time.")
		case passed(call.Deadline) && call.Status == domain.ToolAwaitingSignIn:
			c.giveUp(call, domain.ToolExpired, "Nobody signed in to the service in time.")
		case passed(call.Deadline) && call.State == domain.CallSleeping:
			c.Settle(call, domain.ToolResult{Status: domain.ToolSucceeded, Value: domain.JSON("null")})
		case passed(call.Deadline):
			c.giveUp(call, domain.ToolExpired, "No result came in time.")
		case passed(call.ClaimedUntil):
			call.Claim = ""
			c.recoverCall(call)
		}
	}
}

func (c *Checkpoint) awaitDecision(call *domain.ToolCall, state domain.CallState) {
	c.move(call, state, call.Tool.DecisionDeadline())
	c.occur(domain.DecisionRequested, map[string]any{
		"toolCallId": call.ID, "name": call.Name, "arguments": call.Arguments, "deadline": call.Deadline, "interrupted": call.Interrupted(),
	})
}

// Decide answers a call that awaits a person. arguments, if any, take the place of the model's.
func (c *Checkpoint) Decide(call *domain.ToolCall, d domain.Decision, arguments domain.JSON) {
	c.Log(domain.Info, fmt.Sprintf("A call of tool %s was decided by %s", call.Name, d.KeyName),
		map[string]any{"toolCallId": call.ID, "approved": d.Approved, "reason": d.Reason, "decidedBy": d.DecidedBy})
	if call.Decision != nil { // it was interrupted since
		d.OriginalArguments = call.Decision.OriginalArguments
	}
	call.Decision = &d
	if !d.Approved {
		message := "A person rejected the call. " + fate(call)
		if d.Reason != "" {
			message += " Their reason: " + d.Reason
		}
		c.end(call, call.State.GivenUp(), domain.ToolError(domain.ToolRejected, message))
		return
	}
	next := domain.CallApproved
	if arguments != nil {
		d.OriginalArguments = call.Arguments
		call.Arguments = arguments
		next = domain.CallEdited
	}
	call.Claim = ""
	c.hasWork = true
	c.move(call, next, nil)
}

// Sleep makes the call wait for its time.
func (c *Checkpoint) Sleep(call *domain.ToolCall) { c.move(call, domain.CallSleeping, call.Wakes) }

// AwaitClient makes the call wait for a client's result.
func (c *Checkpoint) AwaitClient(call *domain.ToolCall) {
	c.move(call, domain.CallAwaitingResult, call.Tool.ResultDeadline())
}

// Claim gives a call that awaits a client to the worker with this token, until a time.
func (c *Checkpoint) Claim(call *domain.ToolCall, token string, until time.Time) {
	call.Claim, call.ClaimedUntil = token, &until
	c.saveCall(call)
}

// Submit takes a client's result. receipt is kept, so that a repeat can be told from another result.
func (c *Checkpoint) Submit(call *domain.ToolCall, receipt []byte, key string, result domain.ToolResult) {
	call.Receipt, call.AnswerKey = receipt, key
	c.Deliver(call, result)
}

// AwaitChild makes the call wait for a child's result.
func (c *Checkpoint) AwaitChild(call *domain.ToolCall, childID string) {
	call.ChildID = childID
	c.move(call, domain.CallAwaitingResult, call.Tool.ResultDeadline())
}

// DeliverChild gives a child's result to whatever waits for it. result makes that, of at most so many bytes.
func (c *Checkpoint) DeliverChild(childID string, limits domain.ServerLimits, result func(maxBytes int) domain.ToolResult) {
	for _, call := range c.CallsIn(domain.ToolAwaitingResult) {
		if call.ChildID == childID {
			c.Deliver(call, result(limits.ResultBytes(call)))
		}
	}
	for _, j := range c.judgments {
		if j.Pending() && j.ChildID == childID {
			c.SettleJudgment(j, result(limits.MessageBytes))
		}
	}
}
