package domain

import (
	"time"

	"github.com/roost-server/roost/domain/rawjson"
)

// Occurrence is something that webhooks and triggers can listen for. It is queued, as a job, by the transaction that
// caused it, and only if its user has a listener for its type.
type Occurrence struct {
	ID        string    `json:"id"`
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      JSON      `json:"data"`

	UserID string `json:"userId"`
	// AgentID is the agent or workflow that it concerns, if any.
	AgentID string `json:"agentId,omitempty"`
	Person
	// Private says that Data is a private execution's, and so must reach no remote model.
	Private bool `json:"private,omitempty"`
	// Hops counts the triggers that led to it, each fired by what the one before had started.
	Hops int `json:"hops,omitempty"`
}

// The types of occurrence that Roost itself causes.
const (
	ExecutionSucceeded = "execution.succeeded"
	ExecutionFailed    = "execution.failed"
	ExecutionCancelled = "execution.cancelled"
	AgentStateChanged  = "agent.state_changed"
	AgentRolledBack    = "agent.canary_rolled_back"
	DecisionRequested  = "tool_call.awaiting_decision"
	SignInRequested    = "tool_call.awaiting_sign_in"
	BudgetExhausted    = "budget.exhausted"
	BudgetNearLimit    = "budget.near_limit"
)

// Job queues the occurrence.
func (o Occurrence) Job() Job {
	return Job{Kind: JobAnnounce, Body: rawjson.Encode(o), UserID: o.UserID, Person: o.Person}
}
