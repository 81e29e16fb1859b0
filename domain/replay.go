package domain

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"

	"github.com/roost-server/roost/domain/rawjson"
)

// Replay makes an execution one that touches nothing real: a replay, an experiment, one of its trials, or a judgment of
// any execution. It writes no memory, session or output, causes no occurrence, asks no person, and is not charged to its
// tenant or end user. Its children are the same.
type Replay struct {
	Stubs
	// Of is the execution that it runs again or judges, if any.
	Of string `json:"of,omitempty"`
	// RecordedCase is the case whose recording answers its calls, if it is a trial of one that has a recording.
	RecordedCase string `json:"recordedCase,omitempty"`
	// FromCall is the first of the recorded model calls that it makes again.
	FromCall int `json:"fromCall,omitempty"`
	// ModelID, if set, takes the place of its agent's model and fallbacks.
	ModelID string `json:"modelId,omitempty"`
	// Experiment is the id of the experiment that it is, or is a part of.
	Experiment string `json:"experiment,omitempty"`
	// Judged is the conversation that a judge's input was copied from.
	Judged *ThreadState `json:"judged,omitempty"`
	// Scorer names the scorer for which it judges Of.
	Scorer string `json:"scorer,omitempty"`
	// Sources are the ids of the executions, sessions, agents, cases and datasets that it is erased with.
	Sources []string `json:"sources"`
}

// ThreadState says how often something had been erased from a conversation when it was read.
type ThreadState struct {
	ThreadID string `json:"threadId"`
	Erasures int    `json:"erasures"`
}

// ForChild returns what a child inherits.
func (r *Replay) ForChild() *Replay {
	if r == nil {
		return nil
	}
	return &Replay{Stubs: r.Stubs, Of: r.Of, RecordedCase: r.RecordedCase, Experiment: r.Experiment, Sources: r.Sources}
}

// ExperimentID is that of the experiment which the execution is or is a part of. It is empty if there is none.
func (e *Execution) ExperimentID() string {
	if e.Replay == nil {
		return ""
	}
	return e.Replay.Experiment
}

// IsExperiment reports whether the execution only stands for its trials. It has no driver, and waits until they have ended.
func (e *Execution) IsExperiment() bool { return e.Replay != nil && e.Replay.Experiment == e.ID }

// Sources returns the ids of all with which a copy of the execution must be erased.
func (e *Execution) Sources() []string {
	ids := append([]string{e.ID, e.AgentID}, e.Ancestors...)
	if e.ParentID() != "" { // Deleting an ancestor's agent erases it too.
		ids = append(ids, e.Payers...)
	}
	if e.SessionID != "" {
		ids = append(ids, e.SessionID)
	}
	if e.Replay != nil {
		ids = append(ids, e.Replay.Sources...)
	}
	return ids
}

// Stubs say what becomes of tool calls where nothing real is to be touched.
type Stubs struct {
	// Results has, by a tool's name, the result of each of its calls that has no recording.
	Results map[string]JSON `json:"results,omitempty"`
	// Approve names the tools and steps whose calls count as approved.
	Approve []string `json:"approve,omitempty"`
	// Live names the tools that are really called.
	Live []string `json:"live,omitempty"`
}

// Recording is all that it takes to run a finished execution again.
type Recording struct {
	AgentID string `json:"agentId"`
	// ThreadID and Turn say where its conversation is. A workflow's run has none.
	ThreadID string `json:"threadId"`
	Turn     int64  `json:"turn"`
	// Summary is the number of the last turn that a summary may stand for. Later summaries were not there yet.
	Summary int64            `json:"summary"`
	Message string           `json:"message,omitempty"`
	Data    JSON             `json:"data,omitempty"`
	Task    string           `json:"task,omitempty"`
	Options ExecutionOptions `json:"options"`
	// Calls are its own and its descendants', in the order made.
	Calls []RecordedCall `json:"calls,omitempty"`
}

// In returns the recording as it is once all its turns have been copied to one thread.
func (r Recording) In(threadID string) *Recording {
	r.ThreadID, r.Calls = threadID, slices.Clone(r.Calls)
	for i := range r.Calls {
		r.Calls[i].ThreadID = threadID
	}
	return &r
}

// RecordedCall is a tool call that has had a result.
type RecordedCall struct {
	// Key is its CallKey.
	Key string `json:"key"`
	// ChildAgentID is the agent whose execution made it, if that was a descendant.
	ChildAgentID string         `json:"childAgentId,omitempty"`
	Status       ToolCallStatus `json:"status"`
	Code         FailureCode    `json:"code,omitempty"`
	Approved     bool           `json:"approved,omitempty"`
	// ThreadID and At name the message that has the result. It is not copied here, so that erasing reaches it.
	ThreadID string `json:"threadId"`
	At       Place  `json:"at"`
	// StepResult is the result of a workflow's step, which has no message.
	StepResult JSON `json:"stepResult,omitempty"`
}

// CallKey is the same for two calls of one tool with equal arguments, in whatever order those were written.
func CallKey(name string, arguments JSON) string {
	sum := sha256.Sum256(rawjson.Encode([]any{name, rawjson.Canonical(arguments)}))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}
