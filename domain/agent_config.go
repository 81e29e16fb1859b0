package domain

import (
	"slices"
	"time"

	"github.com/roost-server/roost/domain/ptr"
)

// AutoModel as a model id leaves the choice to the router.
const AutoModel = "auto"

// AgentConfig says how an agent behaves. An absent field has its default, which its method supplies.
type AgentConfig struct {
	Instructions string      `json:"instructions,omitempty"`
	Tools        []Tool      `json:"tools,omitempty"`
	Routing      Routing     `json:"routing,omitzero"`
	Limits       Limits      `json:"limits,omitzero"`
	Guardrails   []Guardrail `json:"guardrails,omitempty"`
	Scorers      []Scorer    `json:"scorers,omitempty"`
	InputSchema  JSON        `json:"inputSchema,omitempty"`
	OutputSchema JSON        `json:"outputSchema,omitempty"`
	// Settings decode to ModelSettings.
	Settings JSON          `json:"settings,omitempty"`
	Memory   MemoryPolicy  `json:"memory,omitzero"`
	Context  ContextPolicy `json:"context,omitzero"`
	Hooks    Hooks         `json:"hooks,omitzero"`
	Health   HealthPolicy  `json:"health,omitzero"`
	Recovery Recovery      `json:"recovery,omitzero"`
}

// Tool returns the tool of that name, or nil.
func (c *AgentConfig) Tool(name string) *Tool {
	if i := slices.IndexFunc(c.Tools, func(t Tool) bool { return t.Name == name }); i >= 0 {
		return &c.Tools[i]
	}
	return nil
}

// Guards reports whether a guardrail looks at the stage.
func (c *AgentConfig) Guards(stage Stage) bool {
	return slices.ContainsFunc(c.Guardrails, func(g Guardrail) bool { return g.Guards(stage, "") })
}

// ModelSettings decodes Settings.
func (c *AgentConfig) ModelSettings() (s ModelSettings) {
	Decode(c.Settings, &s) // checked when stored
	return s
}

// Limits bound an agent's executions.
type Limits struct {
	TimeoutSeconds *int     `json:"timeoutSeconds,omitempty"`
	MaxTurns       *int     `json:"maxTurns,omitempty"`
	MaxConcurrent  *int     `json:"maxConcurrent,omitempty"`
	MaxCostUsd     *float64 `json:"maxCostUsd,omitempty"`
	DailyBudgetUsd *float64 `json:"dailyBudgetUsd,omitempty"`

	RequestsPerMinute        *int `json:"requestsPerMinute,omitempty"`
	TenantRequestsPerMinute  *int `json:"tenantRequestsPerMinute,omitempty"`
	EndUserRequestsPerMinute *int `json:"endUserRequestsPerMinute,omitempty"`
}

// Hooks are the tools that Roost itself calls when the agent starts and stops.
type Hooks struct {
	OnStart []Hook `json:"onStart,omitempty"`
	OnStop  []Hook `json:"onStop,omitempty"`
}

// Hook is one such call.
type Hook struct {
	Tool      string `json:"tool"`
	Arguments JSON   `json:"arguments,omitempty"`
}

// Strategy is a way to get past a failure.
type Strategy string

// The strategies of recovery.
const (
	Retry    Strategy = "RETRY"
	Failover Strategy = "FAILOVER"
	Resume   Strategy = "RESUME"
	Restart  Strategy = "RESTART"
	Reset    Strategy = "RESET"
	Degrade  Strategy = "DEGRADED"
)

// Recovery is what an agent does about failures.
type Recovery struct {
	// Listed is nil for the defaults, and empty for none.
	Listed          []Strategy `json:"strategies,omitzero"`
	MaxAttempts     *int       `json:"maxAttempts,omitempty"`
	BaseDelayMs     *int       `json:"baseDelayMs,omitempty"`
	MaxDelaySeconds *int       `json:"maxDelaySeconds,omitempty"`
}

// Strategies are those in force. RESTART and RESET repeat hooks and cancel work, so they are not defaults.
func (r Recovery) Strategies() []Strategy {
	if r.Listed == nil {
		return []Strategy{Retry, Failover, Resume, Degrade}
	}
	return r.Listed
}

// Uses reports whether the strategy is in force.
func (r Recovery) Uses(s Strategy) bool { return slices.Contains(r.Strategies(), s) }

// Attempts is how often one model may be tried for one call.
func (r Recovery) Attempts() int {
	if !r.Uses(Retry) {
		return 1
	}
	return ptr.Or(r.MaxAttempts, 4)
}

// Seconds converts an optional number of seconds.
func Seconds(n *int, fallback time.Duration) time.Duration {
	if n == nil {
		return fallback
	}
	return time.Duration(*n) * time.Second
}
