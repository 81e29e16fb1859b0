package domain

import (
	"slices"

	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

// ExecutionOptions are what an execution runs under, beside its agent's version. An ordinary one has none.
type ExecutionOptions struct {
	// IsWorkflow says that the execution's AgentID is a workflow's.
	IsWorkflow bool `json:"workflow,omitempty"`
	// Ancestors are the executions that it descends from, the root first.
	Ancestors []string `json:"ancestors,omitempty"`
	// Payers are the other agents that it works for or as, sorted. Their daily budgets bind it too.
	Payers []string `json:"payers,omitempty"`
	// Caps bound what each of these executions spends, together with its descendants.
	Caps map[string]Money `json:"caps,omitempty"`
	// Origin is the topmost of its ancestors that is an agent's execution, and not a workflow's.
	Origin string `json:"origin,omitempty"`
	// Cause is the id of the message in which the root of its ancestors asked for the work that it is part of.
	Cause string `json:"cause,omitempty"`
	// Replaces is the id of the message that it edits or answers again.
	Replaces string `json:"replaces,omitempty"`
	// Follows is the answer that its caller went on from. All before it on its branch has finished, so it waits for no other
	// execution of its session.
	Follows *Leg `json:"follows,omitempty"`
	// CopyOf names the execution with a copy of whose turn its own begins.
	CopyOf string `json:"copyOf,omitempty"`
	// Digest is a hash of the whole conversation, if its caller sent that. A later request that begins the same way can
	// follow it, and need not be stored whole.
	Digest string `json:"digest,omitempty"`
	// Private says that it holds data from a PRIVACY_FIRST agent.
	Private bool `json:"private,omitempty"`
	// Judging says that it is a guardrail's judge, or works for one. What it reads and quotes must go no further.
	Judging bool `json:"judging,omitempty"`
	// Hops is explained at Occurrence.
	Hops int `json:"hops,omitempty"`
	// Acting is the agent that it was handed off to.
	Acting *Pin `json:"acting,omitempty"`
	// HandedAt is the place of the answer with which it last changed agents.
	HandedAt Place     `json:"handedAt,omitzero"`
	Planning *Planning `json:"planning,omitempty"`
	// Instructions follow the agent's.
	Instructions string `json:"instructions,omitempty"`
	// LastingLines counts those of them, from the first, that also hold for whatever follows it. A guardrail may change
	// their length in bytes.
	LastingLines int `json:"lastingLines,omitempty"`
	// Context is an object of values that its back end vouches for. Its children have the same. Neither a client token nor a
	// model may set or read them.
	Context JSON `json:"context,omitempty"`
	// OwnData says that its input's data came with a client token, which may therefore read it back.
	OwnData bool `json:"ownData,omitempty"`
	// ByClient says that a client token started it or the root of its ancestors, or gave that its data.
	ByClient bool `json:"byClient,omitempty"`
	// InputBlocked is the message of the guardrail that blocked its input, of which nothing is kept.
	InputBlocked string `json:"inputBlocked,omitempty"`
	// OutputSchema takes the place of the agent's.
	OutputSchema JSON `json:"outputSchema,omitempty"`
	// Overrides are its caller's, or nil. They hold through handoffs, and do not reach its children.
	Overrides *Overrides `json:"overrides,omitempty"`
	// Replay is nil for a real execution.
	Replay *Replay `json:"replay,omitempty"`
	// Draw is nil unless its session began while the canary ran that its agent had when it was accepted.
	Draw *Draw `json:"draw,omitempty"`
	// Scorers name those of its agent's whose sample it is in.
	Scorers []string `json:"scorers,omitempty"`
	// Trace is nil unless it is being traced.
	Trace *Trace `json:"trace,omitempty"`
}

// Pin is one version of an agent.
type Pin struct {
	AgentID string `json:"agentId"`
	Version int    `json:"version"`
}

// ParentID is empty for a root.
func (o *ExecutionOptions) ParentID() string {
	if len(o.Ancestors) == 0 {
		return ""
	}
	return o.Ancestors[len(o.Ancestors)-1]
}

// DataIsClients reports whether a client token has had a part in its data. A child's is written by a model that the token has
// talked to, or by a step from what the token gave.
func (o *ExecutionOptions) DataIsClients() bool {
	return o.OwnData || o.ByClient && len(o.Ancestors) > 0
}

// ActingID is the agent whose instructions, model and tools are in use.
func (e *Execution) ActingID() string { return ptr.Or(e.Acting, Pin{AgentID: e.AgentID}).AgentID }

// AgentIDs returns the execution's own agent, and the others that it works for.
func (e *Execution) AgentIDs() []string { return append([]string{e.AgentID}, e.Payers...) }

// AddPayers has the daily budgets of these agents bind it.
func (e *Execution) AddPayers(agentIDs ...string) {
	others := xslices.Filter(slices.Concat(e.Payers, agentIDs), func(id string) bool { return id != e.AgentID })
	e.Payers = slices.Compact(slices.Sorted(slices.Values(others)))
}

// Handover is what a branch of a session keeps of the handoffs on it.
type Handover struct {
	// AgentID is the agent that its next message goes to.
	AgentID string `json:"agentId"`
	// Private says that a PRIVACY_FIRST agent has had a part in it.
	Private bool `json:"private,omitempty"`
}

// Report is a child's news for its ancestors: that one of its calls began or ceased to wait, or else that it has finished.
type Report struct {
	Ancestors  []string `json:"ancestors"`
	ChildID    string   `json:"childId"`
	ToolCallID string   `json:"toolCallId,omitempty"`
}
