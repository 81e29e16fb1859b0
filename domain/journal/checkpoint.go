// Package journal holds an unfinished execution's state, and the steps that change it. Each step leaves an Entry, which
// is committed as a whole or not at all, so that any node can rebuild the state and go on from there.
package journal

import (
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// Checkpoint is an unfinished execution's state, and the only maker of journal entries. Each method changes
// the state and notes the events, messages and feed entries that must be committed with the change; Take
// hands those over. It does no I/O and is not safe for concurrent use.
type Checkpoint struct {
	execution domain.Execution
	progress  Progress
	// calls, steps and judgments are each in the order made.
	calls     []*domain.ToolCall
	steps     []*domain.StepRun
	judgments []*Judgment
	// items has the progress of each forEach, by its step.
	items map[string]ItemProgress
	// withheld is the answer of the open model call, while guardrails judge it.
	withheld domain.JSON
	// branch is set only in a driver's checkpoint.
	branch conversation.Branch

	pending Entry
	// hasWork says that an answer has given the execution something to do, whatever else it waits for.
	hasWork bool
	// abandoned are the children whose results are no longer wanted.
	abandoned []string
}

// Stored is what an execution's entries have left behind.
type Stored struct {
	Execution domain.Execution
	Events    []domain.Event
	// ToolCalls may lack those that are retired, but must have the last.
	ToolCalls []*domain.ToolCall
	Steps     []*domain.StepRun
	Items     []ItemProgress
	Judgments []*Judgment
	Withheld  domain.JSON
}

// Restore rebuilds a checkpoint, without its branch.
func Restore(s Stored) *Checkpoint {
	c := &Checkpoint{execution: s.Execution, calls: s.ToolCalls, steps: s.Steps, judgments: s.Judgments, withheld: s.Withheld}
	c.items = xslices.IndexBy(s.Items, func(p ItemProgress) string { return p.Step })
	for _, event := range s.Events {
		c.progress.Apply(event)
	}
	return c
}

// CatchUp takes over what may have changed under the execution's lock. All that c has done must be committed.
func (c *Checkpoint) CatchUp(stored *Checkpoint) {
	c.calls = stored.calls
	c.judgments = stored.judgments
	c.execution.ExecutionOptions = stored.execution.ExecutionOptions
	c.execution.InputMessage = stored.execution.InputMessage
	c.execution.InputData = stored.execution.InputData
	c.execution.Metadata = stored.execution.Metadata
}

// Execution returns a copy of the execution as it now stands.
func (c *Checkpoint) Execution() *domain.Execution { return new(c.execution) }

// Progress says how far the execution's model calls have got.
func (c *Checkpoint) Progress() *Progress { return new(c.progress) }

// Take returns what has changed since the last Take.
func (c *Checkpoint) Take() Entry {
	entry := c.pending
	entry.Execution = c.execution
	c.pending = Entry{}
	return entry
}

// Run marks the execution as running. After a failover it already is, and what the last driver left under way is dealt
// with: a model call is discarded, and a tool call gets its tool's policy.
func (c *Checkpoint) Run() {
	if c.execution.Status == domain.Running {
		c.Log(domain.Warn, "The execution goes on after its node stopped", nil)
		if c.progress.Open && c.withheld == nil {
			c.DiscardCall("its node stopped", "", new(c.estimate()))
		}
		c.Unreserve()
	} else {
		c.setStatus(domain.Running, domain.Info, "The execution is running")
	}
	for _, call := range c.calls {
		if call.State == domain.CallSent {
			c.recoverCall(call)
		}
	}
}

// HandOff has the agent's deployed version carry the execution on.
func (c *Checkpoint) HandOff(to *domain.Agent) {
	e := &c.execution
	from := e.ActingID()
	e.Acting = &domain.Pin{AgentID: to.ID, Version: *to.Version}
	if to.ID == e.AgentID {
		e.Acting = nil
	}
	e.AddPayers(to.ID)
	c.pending.Revised = true
	if from != to.ID {
		e.HandedAt = domain.Place{Turn: e.Number, Call: c.progress.Call}
		c.emit(&domain.HandedOff{FromAgentID: from, AgentID: to.ID, AgentName: to.Name})
		c.Log(domain.Info, "The execution goes on as agent "+to.Name, nil)
	}
}

// KeepPrivate notes that the execution holds data from a PRIVACY_FIRST agent.
func (c *Checkpoint) KeepPrivate() {
	c.execution.Private = true
	c.pending.Revised = true
}

// Log adds a line about the execution to its agent's log.
func (c *Checkpoint) Log(level domain.LogLevel, message string, metadata map[string]any) *domain.AgentLog {
	line := &domain.AgentLog{FeedHeader: c.feedHeader(), Level: level, Message: message}
	if metadata != nil {
		line.Metadata = rawjson.Encode(metadata)
	}
	c.pending.Feed = append(c.pending.Feed, line)
	return line
}

func (c *Checkpoint) setStatus(status domain.ExecutionStatus, level domain.LogLevel, message string) {
	line := c.Log(level, message, nil)
	if status == domain.Running {
		line.Started = 1
	} else if c.execution.Status == domain.Running {
		line.Started = -1
	}
	c.execution.Status = status
	if status.Final() {
		c.emit(&domain.ExecutionFinished{Status: status})
	} else {
		c.emit(&domain.StatusChanged{Status: status})
	}
}

func (c *Checkpoint) feedHeader() domain.FeedHeader {
	return domain.FeedHeader{AgentID: c.execution.AgentID, ExecutionID: c.execution.ID, Timestamp: domain.Now()}
}

func (c *Checkpoint) emit(event domain.Event) {
	if c.execution.FinishedAt != nil && !domain.IsLast(event) {
		panic(fmt.Sprintf("a %s event after execution %s finished", event.Kind(), c.execution.ID))
	}
	*event.Header() = domain.EventHeader{ExecutionID: c.execution.ID, Timestamp: domain.Now()}
	c.progress.Apply(event)
	c.pending.Events = append(c.pending.Events, event)
}

func (c *Checkpoint) addJob(kind domain.JobKind, body any) {
	c.pending.Jobs = append(c.pending.Jobs, domain.Job{Kind: kind, Body: rawjson.Encode(body)})
}

// find returns the first item that matches, or nil.
func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
