package worker

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/roost-server/roost/sdk"
)

// These are the server's rules. They are applied here too, so that one bad entry does not cost its whole batch.
const (
	maxMetrics = 200
	maxAmount  = 1e15
)

var metricName = regexp.MustCompile(`^[\w.-]{1,100}$`)

// Metrics collects counters and timings for an agent's metrics, where those of all its workers are summed. An agent
// has room for 200 of each, named by at most 100 letters, digits, dots, hyphens and underscores.
//
// It is safe for concurrent use, and only Flush waits for the server. A nil Metrics discards what it gets.
type Metrics struct {
	client *sdk.Client
	agent  string
	outbox outbox

	mu       sync.Mutex
	counters map[string]sdk.CounterInput
	timings  map[string]sdk.TimingInput
	// misuse is the last entry that was left out, for Flush to report.
	misuse error
}

// NewMetrics returns a collector for an agent, named by id or name. A Worker has one already, and flushes it.
func NewMetrics(client *sdk.Client, agent string) *Metrics {
	return &Metrics{client: client, agent: agent, counters: map[string]sdk.CounterInput{}, timings: map[string]sdk.TimingInput{}}
}

// Add raises a counter. The amount must not be negative.
func (m *Metrics) Add(name string, amount float64) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	c, known := m.counters[name]
	if m.admit(name, known, len(m.counters), amount, c.Value) {
		m.counters[name] = sdk.CounterInput{Name: name, Value: c.Value + amount}
	}
}

// Observe adds a duration to a timing.
func (m *Metrics) Observe(name string, d time.Duration) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	ms := float64(d) / float64(time.Millisecond)
	t, known := m.timings[name]
	if !known {
		t.MinMs = ms
	}
	if m.admit(name, known, len(m.timings), ms, t.TotalMs) {
		m.timings[name] = sdk.TimingInput{Name: name, Count: t.Count + 1, TotalMs: t.TotalMs + ms, MinMs: min(t.MinMs, ms), MaxMs: max(t.MaxMs, ms)}
	}
}

// Time starts a timing, and returns what ends it:
//
//	defer metrics.Time("lookup")()
func (m *Metrics) Time(name string) (stop func()) {
	started := time.Now()
	return func() { m.Observe(name, time.Since(started)) }
}

func (m *Metrics) admit(name string, known bool, names int, amount, sum float64) bool {
	switch {
	case !known && !metricName.MatchString(name):
		m.misuse = leftOut("%q is not 1 to 100 letters, digits, dots, hyphens and underscores", name)
	case !known && names >= maxMetrics:
		m.misuse = leftOut("there is no room for %s beside %d others", name, maxMetrics)
	case amount >= 0 && sum+amount <= maxAmount:
		return true
	default:
		m.misuse = leftOut("%g cannot be added to %s", amount, name)
	}
	return false
}

func leftOut(format string, args ...any) error {
	return &sdk.Error{Code: sdk.CodeInvalidInput, Message: "a metric was left out: " + fmt.Sprintf(format, args...)}
}

// Flush sends what has gathered, and reports any entry that had to be left out. After an error that is sdk.Temporary,
// the next one sends it again, and nothing is counted twice.
func (m *Metrics) Flush(ctx context.Context) error {
	err := m.outbox.flush(ctx, m.take)
	m.mu.Lock()
	defer m.mu.Unlock()
	if !sdk.Temporary(err) {
		err, m.misuse = errors.Join(err, m.misuse), nil
	}
	return err
}

func (m *Metrics) take() []batch {
	m.mu.Lock()
	defer m.mu.Unlock()
	counters, timings := slices.Collect(maps.Values(m.counters)), slices.Collect(maps.Values(m.timings))
	if len(counters)+len(timings) == 0 {
		return nil
	}
	clear(m.counters)
	clear(m.timings)
	return []batch{func(ctx context.Context, key *string) error {
		added, err := sdk.AddAgentMetrics(ctx, m.client, m.agent, counters, timings, key)
		if err == nil && len(added.AddAgentMetrics) > 0 {
			return leftOut("the agent has no room for %s", strings.Join(added.AddAgentMetrics, ", "))
		}
		return err
	}}
}
