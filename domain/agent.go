package domain

import (
	"encoding/json"
	"fmt"
	"time"
)

// AgentSpec is all of an agent that a version freezes. Its JSON is the same in files, in the API and in storage.
type AgentSpec struct {
	Description string      `json:"description,omitempty"`
	AgentType   string      `json:"agentType,omitempty"`
	Team        string      `json:"team,omitempty"`
	ModelID     string      `json:"modelId"`
	Config      AgentConfig `json:"config"`
	Flow
}

// Agent is a configuration with a life of its own.
type Agent struct {
	ID     string
	UserID string
	Name   string

	// Deployed is version Version, and nil before the first deployment.
	Deployed *AgentSpec
	Version  *int
	// Draft holds edits that are not deployed, and is nil when there are none.
	Draft *AgentSpec
	// DraftVersion is the version that the draft was frozen as without being deployed, or 0 if it has been edited since.
	DraftVersion int
	// LastCanary may have ended. CanarySpec is its version while it runs.
	LastCanary *Canary
	CanarySpec *AgentSpec

	// SealedKeys is the JSON of config.apiKeys, sealed under KeysBinding.
	SealedKeys []byte
	KeyNames   []string
	// KeyOrigins say where each secret that a header uses may go. It is bound to them when it is first used.
	KeyOrigins map[string][]string

	// Plan is set for a workflow that an agent wrote.
	Plan *Plan

	Lifecycle
	Totals Totals

	CreatedAt time.Time
	UpdatedAt time.Time

	// News is what has happened to the agent since it was read. Saving it adds this to its feed.
	News []FeedEntry
}

// Spec is the agent as deployed, or before the first deployment its draft.
func (a *Agent) Spec() *AgentSpec {
	if a.Deployed != nil {
		return a.Deployed
	}
	return a.Draft
}

// IsWorkflow is explained at Workflow.
func (a *Agent) IsWorkflow() bool { return a.Spec().IsWorkflow() }

// Latest is the agent as last edited.
func (a *Agent) Latest() *AgentSpec {
	if a.Draft != nil {
		return a.Draft
	}
	return a.Deployed
}

// Cursor places the agent in a list by name.
func (a *Agent) Cursor() string { return Cursor(a.Name) }

// KeysBinding ties an agent's secrets to its row.
func KeysBinding(agentID string) string { return "agent " + agentID }

// OpenKeys returns an agent's secrets by name.
func OpenKeys(vault Vault, agentID string, sealed []byte) (map[string]string, error) {
	keys := map[string]string{}
	if len(sealed) == 0 {
		return keys, nil
	}
	opened, err := vault.Open(sealed, KeysBinding(agentID))
	if err != nil {
		return nil, fmt.Errorf("opening the agent's keys: %w", err)
	}
	return keys, json.Unmarshal(opened, &keys)
}

// AgentVersion is a spec as it was frozen.
type AgentVersion struct {
	AgentID   string
	Version   int
	Spec      *AgentSpec
	CreatedAt time.Time
}

// Totals are summed with the agent's feed, apart from its own row, so that executions never contend for that.
type Totals struct {
	// FeedPosition is that of the newest entry that these totals include.
	FeedPosition int64
	Running      int
	Finished     int64
	// ResponseTime is summed over the finished executions.
	ResponseTime time.Duration
	LastActive   *time.Time
	Usage        Usage
}

// AgentMetrics are an agent's totals as users see them.
type AgentMetrics struct {
	Uptime              float64
	RequestsProcessed   int64
	AverageResponseTime float64
	LastActive          *time.Time
	Usage               Usage
}

// Metrics works the agent's metrics out from its totals.
func (a *Agent) Metrics() *AgentMetrics {
	m := &AgentMetrics{RequestsProcessed: a.Totals.Finished, LastActive: a.Totals.LastActive, Usage: a.Totals.Usage}
	if a.StartedAt != nil && a.Phase != Stopped {
		m.Uptime = max(0, time.Since(*a.StartedAt).Seconds())
	}
	if a.Totals.Finished > 0 {
		m.AverageResponseTime = a.Totals.ResponseTime.Seconds() * 1000 / float64(a.Totals.Finished)
	}
	return m
}

// Environment is what an agent can call at this moment: its connections, secrets and budgets. It belongs to no
// version, so it is read afresh for each turn.
type Environment struct {
	AgentID string
	UserID  string
	// Generation rises when the agent's breakers and caches are to be forgotten, on every node.
	Generation int
	// Trying gives a canary and replays breakers of their own, so that their failures stop no other execution. It is empty for those.
	Trying     string
	SealedKeys []byte
	KeyOrigins map[string][]string
	// NoServerKeys says that its user may not spend the server's provider keys.
	NoServerKeys bool
	// Budgets hold the limit of the deployed version, not that of an execution's own.
	Budgets Budgets
	// LessonID names what its router has learned, and is empty if that is nothing.
	LessonID string
	// Connections are the agent's own and then its user's, each by name.
	Connections []*Connection
}
