package domain

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

// CanaryStatus says whether a canary runs, or how it has ended.
type CanaryStatus string

// The statuses.
const (
	CanaryRunning    CanaryStatus = "RUNNING"
	CanaryPromoted   CanaryStatus = "PROMOTED"
	CanaryStopped    CanaryStatus = "STOPPED"
	CanaryRolledBack CanaryStatus = "ROLLED_BACK"
)

// Canary is a version that has a share of an agent's new sessions, beside the deployed one.
type Canary struct {
	ID           string       `json:"id"`
	Version      int          `json:"version"`
	Share        float64      `json:"share"`
	AutoRollback bool         `json:"autoRollback"`
	Status       CanaryStatus `json:"status"`
	Reason       string       `json:"reason,omitempty"`
	StartedAt    time.Time    `json:"startedAt"`
	EndedAt      *time.Time   `json:"endedAt,omitempty"`
}

// Canary returns the agent's canary while that runs, and otherwise nil.
func (a *Agent) Canary() *Canary {
	if a.LastCanary == nil || a.LastCanary.Status != CanaryRunning {
		return nil
	}
	return a.LastCanary
}

// Draw is the lot that a session was given as it began, or an execution that has no session.
type Draw struct {
	CanaryID string `json:"canaryId"`
	// Share was the chance of OnCanary.
	Share    float64 `json:"share"`
	OnCanary bool    `json:"onCanary,omitempty"`
}

// Draw decides at random whether one more session goes to the canary. It returns nil if there is no canary.
func (c *Canary) Draw() *Draw {
	if c == nil {
		return nil
	}
	return &Draw{CanaryID: c.ID, Share: c.Share, OnCanary: rand.Float64() < c.Share}
}

// Made reports whether a draw was made for this canary. Either may be nil.
func (c *Canary) Made(d *Draw) bool { return c != nil && d != nil && d.CanaryID == c.ID }

// CanaryMetric is one of the ways in which a canary can be worse. Each has a test of its own.
type CanaryMetric string

// These are the metrics beside those that ScoreMetric makes.
const (
	MetricFailures      CanaryMetric = "failures"
	MetricEndUserScores CanaryMetric = "end users' scores"
)

// ScoreMetric is that of the owner's own scores of one name.
func ScoreMetric(name string) CanaryMetric { return CanaryMetric(fmt.Sprintf("scores for %q", name)) }

// CanaryUnit is that of the execution's losses. It is its session, unless a client token has started it: an end user can see
// their version, and could otherwise fail on purpose in one session after another.
func (e *Execution) CanaryUnit() string {
	if e.ByClient {
		return e.Pseudonym(e.UserID)
	}
	return e.ThreadID()
}

// Loss is something that went badly in a session which has a draw, on either version.
type Loss struct {
	AgentID string `json:"agentId"`
	Draw
	Metric CanaryMetric `json:"metric"`
	// Unit is the id of a session, or the pseudonym of a person or a tenant. Only a unit's first loss counts.
	Unit string `json:"unit"`
	// Size is 1 for a failure, and for a score what it lacks of 1.
	Size float64 `json:"size"`
	// Number is that of a failed execution, and 0 for a score.
	Number int64 `json:"number,omitempty"`
}

// Evidence is what the losses in one metric come to.
type Evidence struct {
	// Weight is the sum of theirs.
	Weight float64
	// These count the units that have had a loss.
	OnCanary, OnDeployed int
	// Rivals counts the metrics that share a chance of a false alarm with this one, itself included.
	Rivals int
}

// RecentRun is the latest execution of one CanaryUnit.
type RecentRun struct{ OnCanary, Failed bool }

// CanaryStore keeps the evidence on an agent's running canary. Its methods need the agent's lock.
type CanaryStore interface {
	// AddLoss counts a loss, unless its unit has had one, and returns the evidence in its metric. The weight of that
	// leaves out the failures of later executions.
	AddLoss(ctx context.Context, loss Loss, weight float64) (Evidence, error)
	// UndecidedBefore counts the executions up to a number that were drawn for the deployed version, and are queued or running.
	UndecidedBefore(ctx context.Context, agentID, canaryID string, number int64) (int, error)
	// RecentRuns come newest first, and leave out replays and cancelled executions. They end before the canary's first execution
	// that is still queued or running, since failures may come sooner than successes.
	RecentRuns(ctx context.Context, agentID, canaryID string, limit int) ([]RecentRun, error)
	ForgetLosses(ctx context.Context, agentID string) error
}
