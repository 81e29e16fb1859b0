package journal

import (
	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
)

// Succeed ends the execution with the text of its last call. data is that text as JSON, or nil.
func (c *Checkpoint) Succeed(data domain.JSON) {
	c.execution.Data = data
	c.finish(domain.Succeeded, domain.Info, "The execution succeeded", domain.OutputResult, nil)
}

// LearnLater has a job committed with the entry, for what is done about an execution once it has succeeded.
func (c *Checkpoint) LearnLater() { c.addJob(domain.JobLearn, c.execution.ID) }

// Fail ends the execution. Text streamed so far stays readable, but out of the conversation, so that a resumed
// execution makes that call afresh.
func (c *Checkpoint) Fail(failure *domain.Failure) {
	message := safetext.Clean(failure.Message)
	c.execution.Error = &domain.Failure{Code: failure.Code, Message: message}
	c.endTurn(failure.Ending)
	c.finish(domain.Failed, domain.Severe, "The execution failed: "+message, domain.OutputError, rawjson.Encode(c.execution.Error))
	if failure.Code == domain.FailBudget {
		c.occur(domain.BudgetExhausted, map[string]any{"message": message})
	}
}

// Cancel ends the execution. If nothing has been answered yet, its message is withdrawn from the session.
func (c *Checkpoint) Cancel(reason string) {
	if c.progress.Turns == 0 && c.progress.Latest().Text == "" {
		c.withdraw()
	}
	c.stop(reason)
}

// Interrupt cancels the execution for a newer message. That may well add to this one, which therefore stays in the
// session once it has begun to run.
func (c *Checkpoint) Interrupt() {
	if c.execution.LastSequence == 0 && c.execution.Status == domain.Queued {
		c.withdraw()
	}
	c.stop("a newer message interrupted it")
}

// withdraw leaves alone the message of a failed execution that this one carries on.
func (c *Checkpoint) withdraw() {
	if c.execution.ResumedFromID == "" {
		c.endTurn(domain.EndCancelled)
	}
}

// endTurn tells the session's later turns why this one has no answer.
func (c *Checkpoint) endTurn(ending domain.Ending) {
	if c.execution.SessionID != "" {
		c.pending.Ending = ending
	}
}

// stop puts the text streamed so far into the conversation, since the user has read it.
func (c *Checkpoint) stop(reason string) {
	if partial := c.progress.Latest(); c.progress.Open && partial.Text != "" {
		c.addMessage(partial.Call, 0, conversation.Message{Role: domain.RoleAssistant}.WithText(partial.Text))
	}
	message := "The execution was cancelled: " + reason
	c.finish(domain.Cancelled, domain.Info, message, domain.OutputInfo, rawjson.Encode(message))
}

// finish is every exit path: it leaves no tool call without a result, and no model call without a charge.
func (c *Checkpoint) finish(status domain.ExecutionStatus, level domain.LogLevel, message string, kind domain.OutputType, content domain.JSON) {
	if c.progress.Open {
		c.closeCall(new(c.estimate()))
	}
	c.cancelSteps()
	c.cancelCalls()
	c.dropQuestions(status)
	c.dropJudgments()

	e := &c.execution
	e.Answer = c.progress.Latest()
	e.FinishedAt = new(domain.Now())
	if e.IsWorkflow { // its output is made of its steps' answers
		e.Answer.Truncated = c.FindCall(func(call *domain.ToolCall) bool { return call.Truncated }) != nil
	}
	c.setStatus(status, level, message)
	if !e.Judging && e.Replay == nil {
		c.pending.Feed = append(c.pending.Feed, &domain.AgentOutput{FeedHeader: c.feedHeader(), Type: kind, Content: content, Metadata: e.Metadata})
		c.occurFinished()
	}
	if len(e.Ancestors) > 0 {
		c.addJob(domain.JobReport, domain.Report{Ancestors: e.Ancestors, ChildID: e.ID})
	}
	c.evaluateLater()
}
