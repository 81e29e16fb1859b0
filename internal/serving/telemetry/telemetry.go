// Package telemetry turns what a node does into Prometheus metrics, OpenTelemetry traces and ids in its log.
//
// It learns of executions from the journal entries that the node commits, so it counts what is stored, however and
// wherever an execution ends.
package telemetry

import (
	"context"
	"log/slog"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
)

// Telemetry holds one node's metrics, log and tracer. It implements domain.Observer, and is safe for concurrent use.
type Telemetry struct {
	// Log is the one given to New, counted and with the ids of the request in its lines.
	Log *slog.Logger

	metrics *metrics
	// tracer is nil unless traces are exported.
	tracer *tracer
}

// New returns a node's Telemetry, which exports traces unless tracing is nil.
func New(log *slog.Logger, version string, tracing *Tracing) *Telemetry {
	t := &Telemetry{metrics: newMetrics(version)}
	t.Log = slog.New(logHandler{log.Handler(), t.metrics.logLines})
	if tracing != nil {
		t.tracer = newTracer(tracing, version, t.Log)
	}
	return t
}

// Close sends the spans that are still held.
func (t *Telemetry) Close() {
	if t.tracer != nil {
		t.tracer.close()
	}
}

// Accepting implements domain.Observer.
func (t *Telemetry) Accepting(ctx context.Context, e *domain.Execution, agent *domain.Agent) {
	if t.tracer == nil {
		e.Trace = nil // It may have that of its parent, or of the execution that it resumes.
	} else {
		e.Trace = t.tracer.place(ctx, e, agent.Name)
	}
	t.logExecution(ctx, slog.LevelDebug, "accepting an execution", e)
}

// Committed implements journal.Observer.
func (t *Telemetry) Committed(entry *journal.Entry) {
	e := &entry.Execution
	for _, charge := range entry.Charges {
		t.metrics.charged(charge)
	}
	for _, event := range entry.Events {
		switch event := event.(type) {
		case *domain.ToolCallChanged:
			if !event.ToolStatus.Open() && event.ChildID == "" { // A child's calls are its own.
				t.toolCalled(entry, event)
			}
		case *domain.ExecutionFinished:
			t.finished(e)
		}
	}
}

func (t *Telemetry) toolCalled(entry *journal.Entry, event *domain.ToolCallChanged) {
	var kind domain.CallKind
	for i := range entry.ToolCalls {
		if entry.ToolCalls[i].ID == event.ToolCallID {
			kind = entry.ToolCalls[i].Kind
		}
	}
	t.metrics.toolCalled(kind, event.ToolStatus)
	if t.traces(&entry.Execution) {
		t.tracer.toolCall(&entry.Execution, kind, event)
	}
}

func (t *Telemetry) finished(e *domain.Execution) {
	if e.Replay == nil {
		t.metrics.finished(e)
	}
	if t.traces(e) {
		t.tracer.execution(e)
	}
	level := slog.LevelDebug
	if e.Status == domain.Failed {
		level = slog.LevelInfo
	}
	t.logExecution(context.Background(), level, "an execution finished", e)
}

// Called implements domain.Observer.
func (t *Telemetry) Called(call *domain.ModelCall) {
	t.metrics.called(call)
	if t.traces(call.Execution) {
		t.tracer.modelCall(call)
	}
}

func (t *Telemetry) traces(e *domain.Execution) bool {
	return t.tracer != nil && e != nil && e.Trace != nil
}

// Driver takes an execution as far as it can go on this node.
type Driver = func(context.Context, *journal.Assignment) error

// Drive returns a Driver that also notes how the execution came to this node.
func (t *Telemetry) Drive(drive Driver) Driver {
	return func(ctx context.Context, a *journal.Assignment) error {
		switch e := a.Checkpoint.Execution(); {
		case e.Status == domain.Running:
			t.tookOver(ctx, e, a.Crashes > 0)
		case a.RunningTime == 0:
			t.metrics.queueWait.Observe(time.Since(e.CreatedAt).Seconds())
			if t.traces(e) {
				t.tracer.mark(e, "queue", e.CreatedAt)
			}
		}
		t.metrics.running.Inc()
		defer t.metrics.running.Dec()
		return drive(ctx, a)
	}
}

func (t *Telemetry) tookOver(ctx context.Context, e *domain.Execution, crashed bool) {
	cause := causeHandover
	if crashed {
		cause = causeCrash
	}
	t.metrics.nodeFailovers.WithLabelValues(cause).Inc()
	if t.traces(e) {
		t.tracer.mark(e, "failover", time.Now(), failoverCause.String(cause))
	}
	t.logExecution(ctx, slog.LevelInfo, "taking over an execution after a "+cause, e)
}

// Ledger returns one that also counts the charges that no journal records, such as a summary's.
func (t *Telemetry) Ledger(ledger domain.Ledger) domain.Ledger {
	return countedLedger{ledger, t.metrics}
}

type countedLedger struct {
	domain.Ledger
	metrics *metrics
}

func (l countedLedger) Settle(ctx context.Context, r domain.Reservation, charge domain.Charge) error {
	err := l.Ledger.Settle(ctx, r, charge)
	if err == nil {
		l.metrics.charged(charge)
	}
	return err
}
