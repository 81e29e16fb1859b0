package domain

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	// MaxMetrics bounds an agent's counters, and its timings.
	MaxMetrics = 200
	// metricLife lets names that are no longer used make room.
	metricLife = 30 * 24 * time.Hour
	// maxAmount keeps every sum finite.
	maxAmount = 1e15

	maxLogMessage  = 8 << 10
	maxLogMetadata = 16 << 10
)

var metricName = regexp.MustCompile(`^[\w.-]{1,100}$`)

// LogLine is what a worker writes to an agent's log.
type LogLine struct {
	Level       LogLevel
	Message     string
	Metadata    JSON
	ExecutionID string
}

// Check returns what is wrong with the line.
func (l *LogLine) Check() (p Problems) {
	p.Text("message", l.Message, maxLogMessage)
	p.Text("metadata", string(l.Metadata), maxLogMetadata)
	if l.ExecutionID != "" && !IsID(l.ExecutionID) {
		p.Add("executionId", "is not the id of an execution")
	}
	return p
}

// Metric is what a counter and a timing have in common.
type Metric struct {
	Name      string    `json:"name"`
	UpdatedAt time.Time `json:"updatedAt"`
}

// Header gives access to the common fields.
func (m *Metric) Header() *Metric { return m }

func (m *Metric) check() (p Problems) {
	if !metricName.MatchString(m.Name) {
		p.Add("name", "must be 1 to 100 letters, digits, dots, hyphens and underscores")
	}
	return p
}

// checkAmount is Between for a number that may be NaN.
func checkAmount(p *Problems, path string, v float64) {
	if !(v >= 0 && v <= maxAmount) {
		p.Add(path, "must be between 0 and %g, not %g", maxAmount, v)
	}
}

// Counter is a sum that workers add to.
type Counter struct {
	Metric
	Value float64 `json:"value"`
}

// Check returns what is wrong with an amount to add.
func (c *Counter) Check() Problems {
	p := c.check()
	checkAmount(&p, "value", c.Value)
	return p
}

// Add raises the counter.
func (c *Counter) Add(more *Counter) { c.Value += more.Value }

// Timing sums up durations.
type Timing struct {
	Metric
	Count   int64   `json:"count"`
	TotalMs float64 `json:"totalMs"`
	MinMs   float64 `json:"minMs"`
	MaxMs   float64 `json:"maxMs"`
}

// AverageMs is the mean.
func (t *Timing) AverageMs() float64 { return t.TotalMs / float64(t.Count) }

// Check returns what is wrong with durations to add.
func (t *Timing) Check() Problems {
	p := t.check()
	if t.Count < 1 || t.Count > math.MaxInt32 {
		p.Add("count", "must be between 1 and %d, not %d", math.MaxInt32, t.Count)
	}
	checkAmount(&p, "totalMs", t.TotalMs)
	checkAmount(&p, "minMs", t.MinMs)
	if t.MaxMs < t.MinMs || t.MaxMs > t.TotalMs {
		p.Add("maxMs", "must be between minMs and totalMs")
	} else {
		checkAmount(&p, "maxMs", t.MaxMs)
	}
	return p
}

// Add takes in more durations.
func (t *Timing) Add(more *Timing) {
	t.Count, t.TotalMs = t.Count+more.Count, t.TotalMs+more.TotalMs
	t.MinMs, t.MaxMs = min(t.MinMs, more.MinMs), max(t.MaxMs, more.MaxMs)
}

// WorkerMetrics are what an agent's workers have measured.
type WorkerMetrics struct {
	Counters []*Counter `json:"counters"`
	Timings  []*Timing  `json:"timings"`
}

// Add sums more into m, which it keeps sorted by name, and returns the names for which there was no room.
func (m *WorkerMetrics) Add(more WorkerMetrics, now time.Time) (refused []string) {
	return append(addMetrics(&m.Counters, more.Counters, now), addMetrics(&m.Timings, more.Timings, now)...)
}

func addMetrics[T interface {
	Header() *Metric
	Add(T)
}](totals *[]T, more []T, now time.Time) (refused []string) {
	*totals = slices.DeleteFunc(*totals, func(t T) bool { return now.Sub(t.Header().UpdatedAt) > metricLife })
	for _, m := range more {
		name := m.Header().Name
		i, known := slices.BinarySearchFunc(*totals, name, func(t T, name string) int { return strings.Compare(t.Header().Name, name) })
		switch {
		case known:
			(*totals)[i].Add(m)
		case len(*totals) < MaxMetrics:
			*totals = slices.Insert(*totals, i, m)
		default:
			refused = append(refused, name)
			continue
		}
		(*totals)[i].Header().UpdatedAt = now
	}
	return refused
}

// WorkerStore keeps what workers send. All but WorkerMetrics need a transaction that holds the agent's lock.
type WorkerStore interface {
	// NewBatch records an idempotency key, and reports whether it is unknown. It forgets those older than keep.
	NewBatch(ctx context.Context, agentID, key string, keep time.Duration) (bool, error)
	// HoldExecutions returns those that exist, and keeps them from being erased until the transaction ends.
	HoldExecutions(ctx context.Context, ids []string) ([]*Execution, error)
	// AppendLogs adds lines to the agent's feed. Their executions must be held.
	AppendLogs(ctx context.Context, agentID string, lines []*AgentLog) error
	// ChangeWorkerMetrics calls change under a lock, and stores what it leaves.
	ChangeWorkerMetrics(ctx context.Context, agentID string, change func(*WorkerMetrics)) error
	// WorkerMetrics returns those of the agents that have any, by id.
	WorkerMetrics(ctx context.Context, agentIDs []string) (map[string]WorkerMetrics, error)
}
