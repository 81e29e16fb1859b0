package domain

import (
	"context"
	"time"
)

// HealthStatus says how well something works.
type HealthStatus string

// Degraded still serves; Unhealthy does not.
const (
	Healthy   HealthStatus = "HEALTHY"
	Degraded  HealthStatus = "DEGRADED"
	Unhealthy HealthStatus = "UNHEALTHY"
)

// HealthCheck is one thing that was looked at.
type HealthCheck struct {
	Name    string       `json:"name"`
	Status  HealthStatus `json:"status"`
	Message string       `json:"message,omitempty"`
}

// Health is a set of checks.
type Health struct {
	Checks []HealthCheck
}

// Add records a check, which has the status ifBad when bad holds.
func (h *Health) Add(name string, bad bool, ifBad HealthStatus, message string) {
	check := HealthCheck{Name: name, Status: Healthy, Message: message}
	if bad {
		check.Status = ifBad
	}
	h.Checks = append(h.Checks, check)
}

// Status is the worst of the checks'.
func (h *Health) Status() HealthStatus {
	worst := Healthy
	for _, c := range h.Checks {
		if c.Status == Unhealthy || worst == Healthy {
			worst = c.Status
		}
	}
	return worst
}

// HealthPolicy says how an agent's health is judged.
type HealthPolicy struct {
	IntervalSeconds *int          `json:"intervalSeconds,omitempty"`
	MaxErrorRate    *float64      `json:"maxErrorRate,omitempty"`
	MaxBacklog      *int          `json:"maxBacklog,omitempty"`
	Checks          []CustomCheck `json:"checks,omitempty"`
}

// Interval is the time between an agent's checks.
func (p HealthPolicy) Interval() time.Duration { return Seconds(p.IntervalSeconds, time.Minute) }

// NextCheck is up to a sixth of the interval early, so that many agents come due at once and are checked together.
func (p HealthPolicy) NextCheck(now time.Time) time.Time {
	return now.Add(p.Interval()).Truncate(p.Interval() / 6)
}

// CustomCheck is a GET that must succeed.
type CustomCheck struct {
	Name       string `json:"name"`
	Connection string `json:"connection"`
	Path       string `json:"path"`
}

// Workload is how an agent's executions are faring.
type Workload struct {
	AgentID string
	Queued  int
	// Succeeded and Failed are among its last 100 finished executions, of those in the last 15 minutes.
	Succeeded int
	Failed    int
}

// Node is one Roost process, as of its last heartbeat.
type Node struct {
	ID                string
	Host              string
	StartedAt         time.Time
	SeenAt            time.Time
	CPUPercent        float64
	MemoryBytes       int64
	RunningExecutions int
	TakingWork        bool
}

// ServerHealth is the state of all nodes on one database.
type ServerHealth struct {
	Health
	Nodes []Node
	// MissingNodes counts those that stopped in the last minute or so without saying goodbye.
	MissingNodes      int
	QueuedExecutions  int
	RunningExecutions int
	WaitingExecutions int
	// QueueDelay is how long the oldest job has been waiting for a node.
	QueueDelay time.Duration
	// DatabaseDelay is the time of one round trip.
	DatabaseDelay time.Duration
}

// HealthStore measures; the services judge.
type HealthStore interface {
	Workloads(ctx context.Context, agentIDs []string) ([]Workload, error)
	// Survey fills in all but the checks.
	Survey(ctx context.Context) (*ServerHealth, error)
}
