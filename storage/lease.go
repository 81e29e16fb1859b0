package storage

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/serving/loop"
)

// lease implements journal.Lease. It needs no renewal: it lasts until the execution's epoch is raised.
type lease struct {
	writer *writer
	id     string
	epoch  int
	// jobless says that the node claimed the execution while accepting it, so that River does not know of it.
	jobless bool
	// cancel stops its driver.
	cancel context.CancelCauseFunc
	// onProgress may be nil. It is called whenever the driver has finished a call or a step.
	onProgress func()
	// leaving says that the node is shutting down, and wants the execution back at its next step.
	leaving atomic.Bool
	// erasures is what the latest write was told.
	erasures atomic.Int64
	// steers is the most that a write or a poll was told.
	steers atomic.Int64
	// amendments is what the latest poll was told, and amended is kicked when that rises.
	amendments int64
	amended    loop.Kick

	// These are under the writer's lock. There are at most two writes: one on its way, and one gathering.
	writes []*write
	broken error
}

func (l *lease) Post(entry journal.Entry) { l.writer.add(l, entry, nil, false) }
func (l *lease) Send(entry journal.Entry) { l.writer.add(l, entry, nil, true) }
func (l *lease) Erasures() int            { return int(l.erasures.Load()) }
func (l *lease) Steers() int              { return int(l.steers.Load()) }
func (l *lease) Leaving() bool            { return l.leaving.Load() }
func (l *lease) Amended() <-chan struct{} { return l.amended }

// hearOfSteers never lowers the count, since a poll and a write can overtake each other.
func (l *lease) hearOfSteers(count int64) {
	for known := l.steers.Load(); known < count; known = l.steers.Load() {
		l.steers.CompareAndSwap(known, count)
	}
}

func (l *lease) Succeed(ctx context.Context, answer, end journal.Entry) error {
	last := l.writer.add(l, answer, &end, true)
	if err := last.wait(ctx); err != nil || !last.steered {
		return err
	}
	return domain.ErrSteered
}

// Commit's answer is the driver's leave to make a call, so it must be fresh: a node that froze while waiting for it
// would repeat a call that another node has finished since. After a slow one, an empty entry tries the fence again.
func (l *lease) Commit(ctx context.Context, entry journal.Entry) error {
	for {
		began := time.Now().Round(0) // The monotonic clock stands still while a machine is suspended.
		err := l.writer.add(l, entry, nil, true).wait(ctx)
		if err != nil || entry.Execution.Status != domain.Running || time.Since(began) < l.writer.db.opts.Expiry*3/5 {
			return err
		}
		entry = journal.Entry{Execution: entry.Execution}
	}
}

func (l *lease) Confirm(ctx context.Context) error {
	return retry.WhileUnavailable(ctx, func() error {
		stored, err := first(run[leasedRow](ctx, l.writer.db, selectLeased, uuids([]string{l.id})))
		if err == nil && stored.Epoch != l.epoch {
			l.cancel(domain.ErrFenced)
			return domain.ErrFenced
		}
		return err
	})
}

func (w *write) wait(ctx context.Context) error {
	select {
	case <-w.done:
		return w.err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// flush gives the lease's last write a moment, since a result that came in just before a shutdown is worth that.
func (l *lease) flush() {
	if last := l.writer.last(l); last != nil {
		grace, stop := context.WithTimeout(context.Background(), handoverTimeout)
		defer stop()
		_ = last.wait(grace)
	}
}

var selectLeased = prepared(`SELECT id, epoch, steers, amendments FROM executions WHERE id = ANY ($1)`)

type leasedRow struct {
	ID                 string
	Epoch              int
	Steers, Amendments int64
}

// checkLeases tells drivers what others have done to their executions, without waiting for their next write. It stops
// those whose executions have changed hands.
func (db *DB) checkLeases(ctx context.Context) error {
	held := db.drivers.leases()
	if len(held) == 0 {
		return nil
	}
	rows, err := run[leasedRow](ctx, db, selectLeased, uuids(slices.Collect(maps.Keys(held))))
	if err != nil {
		return err
	}
	stored := xslices.IndexBy(rows, func(r leasedRow) string { return r.ID })
	for _, l := range held {
		r := stored[l.id]
		if r.Epoch != l.epoch {
			l.cancel(domain.ErrFenced)
		}
		l.hearOfSteers(r.Steers)
		if r.Amendments > l.amendments {
			l.amendments = r.Amendments
			l.amended.Send()
		}
	}
	return nil
}
