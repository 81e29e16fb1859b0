package storage

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"sync"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/internal/serving/loop"
)

// drivers is the one pool that runs the node's executions, whether a job brought them or the node claimed them while
// accepting them. It holds their leases, recovers their panics and stops them at shutdown.
type drivers struct {
	// ctx ends when the grace period of a shutdown does.
	ctx   context.Context
	stop  context.CancelFunc
	ended sync.WaitGroup

	// maxJobless is half of what the node may run.
	maxJobless int
	suspects   *suspects

	mu     sync.Mutex
	closed bool
	// held has the latest lease of each execution that is being driven.
	held    map[string]*lease
	running load
}

// load counts drivers: all of them, and those that River does not know of.
type load struct{ all, jobless int }

func newDrivers(limit int) *drivers {
	ctx, stop := context.WithCancel(context.Background())
	return &drivers{ctx: ctx, stop: stop, maxJobless: limit / 2, suspects: newSuspects(), held: map[string]*lease{}}
}

// spareRoom is how many more executions the node may claim without a job. It claims none once it is half full, so that
// a busy node shares its work, and so that what it claims cannot starve the queue.
func (db *DB) spareRoom() int {
	if db.state.overloaded.Load() || db.state.draining.Load() || db.state.outdated.Load() || !db.beating() {
		return 0
	}
	if db.drivers.suspects.isolating() {
		return 0
	}
	return db.drivers.maxJobless - db.drivers.load().all
}

// driveJob claims the execution of a job and waits for its driver, so that River backs off if that fails.
func (db *DB) driveJob(ctx context.Context, job driveArgs) error {
	release, err := db.isolate(ctx, job)
	if err != nil {
		return db.handOver(job)
	}
	defer release()
	var row *claimRow
	err = retry.WhileUnavailable(ctx, func() (err error) {
		row, err = db.claim(ctx, job)
		return err
	})
	if err != nil && ctx.Err() != nil {
		return db.handOver(job)
	}
	if row == nil {
		return err
	}
	row.onProgress = release
	return <-db.startDriver(row)
}

// startDriver runs a claimed execution in the background, and sends one result when that has ended. If the execution
// cannot go on here and River would not retry it on another node, it is handed over.
func (db *DB) startDriver(row *claimRow) <-chan error {
	result := make(chan error, 1)
	ctx, cancel := context.WithCancelCause(db.drivers.ctx)
	l := &lease{writer: db.writer, id: row.Row.ID, epoch: row.Row.Epoch, jobless: row.Jobless, cancel: cancel, amended: loop.NewKick()}
	l.onProgress = row.onProgress
	if !db.drivers.enter(l) {
		cancel(nil)
		result <- db.handOver(row.job())
		return result
	}
	go func() {
		defer db.drivers.leave(l)
		err := db.drive(ctx, row, l)
		if err != nil && (row.Jobless || l.Leaving() || db.drivers.ctx.Err() != nil) {
			err = db.handOver(row.job())
		}
		result <- err
	}()
	return result
}

// drive returns an error if the execution is still this node's, and has come to neither its end nor a wait.
func (db *DB) drive(ctx context.Context, row *claimRow, l *lease) (err error) {
	defer func() {
		if p := recover(); p != nil {
			db.opts.Log.Error("an execution's driver panicked", "execution", row.Row.ID, "panic", p, "stack", string(debug.Stack()))
			err = fmt.Errorf("the driver panicked: %v", p)
		}
	}()
	defer db.events.Hold(*row.Row.execution())()
	var assignment *journal.Assignment
	err = retry.WhileUnavailable(ctx, func() (err error) {
		assignment, err = db.assignment(ctx, row)
		return err
	})
	if err == nil {
		assignment.Lease = l
		err = db.handlers.Drive(ctx, assignment)
		l.flush()
	}
	if errors.Is(err, domain.ErrFenced) {
		return nil
	}
	return err
}

// handOver gives an execution a new job at once, rather than when the reaper finds it.
func (db *DB) handOver(job driveArgs) error {
	ctx, cancel := context.WithTimeout(context.Background(), handoverTimeout)
	defer cancel()
	err := db.Tx(ctx, func(ctx context.Context) error {
		// This waits for the lock, since nobody would come back to a row that was skipped.
		if err := db.write(ctx, db.lockExecution(job.ID, "NO KEY UPDATE")); err != nil {
			return err
		}
		return db.requeue(ctx, []orphan{{ID: job.ID, Ticket: job.Ticket}})
	})
	if err != nil {
		db.opts.Log.Warn("an execution is left to the reaper", "execution", job.ID, "error", domain.Detail(err))
	}
	return err
}

// enter counts a driver in. It refuses once the node drains, when claims that were made together would bring those
// without a job above their limit, when the execution has a later lease, and when the node is kept for a suspect.
func (d *drivers) enter(l *lease) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	// A node that was taken for dead can be given the same execution again.
	other := d.held[l.id]
	if d.closed || l.jobless && d.running.jobless >= d.maxJobless || other != nil && other.epoch > l.epoch || d.suspects.keepsOut(l.id) {
		return false
	}
	if other != nil {
		other.cancel(domain.ErrFenced)
	}
	d.held[l.id] = l
	d.count(l, 1)
	return true
}

func (d *drivers) leave(l *lease) {
	l.cancel(nil)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.held[l.id] == l {
		delete(d.held, l.id)
	}
	d.count(l, -1)
}

// count adds a driver to the counts or takes it off them. It needs the lock.
func (d *drivers) count(l *lease, change int) {
	d.ended.Add(change)
	d.running.all += change
	if l.jobless {
		d.running.jobless += change
	}
}

// drain lets the executions run until grace ends. The channel is closed once all have ended or been handed over.
func (d *drivers) drain(grace context.Context) <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	context.AfterFunc(grace, d.stop)
	drained := make(chan struct{})
	go func() {
		d.ended.Wait()
		close(drained)
	}()
	return drained
}

func (d *drivers) load() load {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.running
}

func (d *drivers) has(id string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.held[id] != nil
}

// leases returns those that are held now, by execution.
func (d *drivers) leases() map[string]*lease {
	d.mu.Lock()
	defer d.mu.Unlock()
	return maps.Clone(d.held)
}
