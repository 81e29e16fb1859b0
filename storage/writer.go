package storage

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/internal/serving/loop"
)

const (
	// Deltas are held back for longer with each execution on the node, so that a crowded one streams in larger
	// pieces rather than fall behind its models.
	holdEach = 500 * time.Microsecond
	minHold  = 20 * time.Millisecond
	maxHold  = 250 * time.Millisecond

	maxBatch    = 500
	busyRetry   = 10 * time.Millisecond
	outageRetry = 200 * time.Millisecond
)

// writer commits what the node's drivers have gathered: one statement at a time, as large as the wait for the
// last one made it. So commits grow with time, not with load.
type writer struct {
	db *DB
	// statements are those that a batch may need, prepared on the writer's own connection.
	statements map[statement]*sql.Stmt
	wake       loop.Kick

	mu     sync.Mutex
	dirty  map[*lease]struct{}
	serial int64
	// release is when the deltas now held back go out, all together.
	release time.Time
}

// write is one or more entries of a lease, merged.
type write struct {
	lease     *lease
	entry     journal.Entry
	notBefore time.Time
	// serial is given when it is first sent. From then on it is repeated unchanged until its outcome is known.
	serial int64
	// heard says that an earlier attempt found a listener for one of its occurrences.
	heard bool
	// unfinished is the entry without the execution's success, for the case that it is steered. steered says that it was.
	unfinished *journal.Entry
	steered    bool
	done       chan struct{}
	err        error
}

func (db *DB) openWriter(ctx context.Context) error {
	statements, err := prepareOn(ctx, db.writerConn, appendEvents, appendSteps, appendAll)
	if err != nil {
		return err
	}
	db.writer = &writer{db: db, statements: statements, wake: loop.NewKick(), dirty: map[*lease]struct{}{}}
	db.loops.Go(db.writer.run)
	return nil
}

// add merges an entry into the lease's next write, and returns that. success is nil, or the entry after it in which the
// execution succeeds.
func (w *writer) add(l *lease, entry journal.Entry, success *journal.Entry, urgent bool) *write {
	if entry.Progressed && l.onProgress != nil {
		l.onProgress()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if l.broken != nil {
		refused := &write{done: make(chan struct{}), err: l.broken}
		close(refused.done)
		return refused
	}
	if n := len(l.writes); n == 0 || l.writes[n-1].serial != 0 {
		l.writes = append(l.writes, &write{lease: l, notBefore: w.nextRelease(), done: make(chan struct{})})
		w.dirty[l] = struct{}{}
		defer w.wake.Send()
	}
	next := l.writes[len(l.writes)-1]
	next.entry.Merge(entry)
	if success != nil {
		next.unfinished = new(next.entry)
		next.entry.Merge(*success)
	}
	if urgent {
		next.notBefore = time.Time{}
		w.wake.Send()
	}
	return next
}

// last returns the lease's latest unfinished write, hurried on, or nil.
func (w *writer) last(l *lease) *write {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(l.writes) == 0 {
		return nil
	}
	last := l.writes[len(l.writes)-1]
	last.notBefore = time.Time{}
	w.wake.Send()
	return last
}

func (w *writer) nextRelease() time.Time {
	if now := time.Now(); !w.release.After(now) {
		w.release = now.Add(min(max(time.Duration(w.db.drivers.load().all)*holdEach, minHold), maxHold))
	}
	return w.release
}

func (w *writer) run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ctx.Err() == nil {
		due, wait := w.gather()
		if len(due) > 0 {
			w.flush(ctx, due)
			continue
		}
		timer.Reset(wait)
		select {
		case <-w.wake:
		case <-timer.C:
		case <-ctx.Done():
		}
	}
}

// gather takes the oldest write of each lease that is due, and says how long it is until another is.
func (w *writer) gather() (due []*write, wait time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now, wait := time.Now(), time.Hour
	for l := range w.dirty {
		next := l.writes[0]
		if next.notBefore.After(now) {
			wait = min(wait, next.notBefore.Sub(now))
			continue
		}
		if next.serial == 0 {
			w.serial++
			next.serial = w.serial
		}
		due = append(due, next)
		if len(due) == maxBatch {
			break
		}
	}
	return due, wait
}

// send commits the writes. That is a single statement, unless one of them has a job, which River inserts in the same transaction.
func (w *writer) send(ctx context.Context, writes []*write) (results []appendResult, err error) {
	b := &batch{entries: make([]entryRecord, 0, len(writes)), events: make([]eventRecord, 0, len(writes))}
	for _, next := range writes {
		b.add(&next.entry, next.serial)
	}
	notice := w.db.notice(b.touched)
	if !slices.ContainsFunc(writes, func(next *write) bool { return next.heard || len(next.entry.Jobs) > 0 }) {
		return w.db.appendBatch(ctx, w.statements, b, notice)
	}
	_, err = transact(ctx, w.db.writerConn, func(ctx context.Context) (err error) {
		results, err = w.db.appendBatch(ctx, w.statements, b, notice)
		return err
	})
	return results, err
}

func (w *writer) flush(ctx context.Context, writes []*write) {
	results, err := w.send(ctx, writes)
	switch {
	case err == nil:
		for i, next := range writes {
			w.settle(next, results[i])
		}
	case domain.CodeOf(err) == domain.Unavailable || ctx.Err() != nil:
		_ = retry.Sleep(ctx, outageRetry)
	case len(writes) > 1: // The batch is halved, so that a bad entry fails alone.
		w.flush(ctx, writes[:len(writes)/2])
		w.flush(ctx, writes[len(writes)/2:])
	default:
		w.finish(writes[0], err)
	}
}

func (w *writer) settle(next *write, result appendResult) {
	x := &next.entry.Execution
	next.lease.erasures.Store(result.Erasures)
	next.lease.hearOfSteers(result.Steers)
	switch result.Outcome {
	case written:
		for i, event := range next.entry.Events {
			event.Header().Sequence = result.Base + i + 1
		}
		w.db.events.Publish(x.ID, eventSpan(int64(result.Base), next.entry.Events))
		for _, f := range next.entry.Feed {
			w.db.feeds.Refresh(f.Header().Owner())
		}
		if result.Moved {
			w.db.admitKick.Send()
		}
		w.db.observe(&next.entry)
		w.finish(next, nil)
	case repeated:
		w.db.observe(&next.entry)
		w.finish(next, nil) // Readers find the events by their poll.
	case needsTransaction:
		next.heard = true
	case steered:
		if next.unfinished == nil { // Its driver was stopped before it had heard what became of its success.
			w.finish(next, domain.ErrSteered)
		} else {
			next.entry, next.steered = *next.unfinished, true
		}
	case busy:
		w.mu.Lock()
		next.notBefore = time.Now().Add(busyRetry)
		w.mu.Unlock()
	case fenced:
		w.finish(next, domain.ErrFenced)
	}
}

// finish ends a lease's oldest write. Nothing may be written after one that failed, so all later ones fail too.
func (w *writer) finish(done *write, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	l, count := done.lease, 1
	if err != nil {
		count, l.broken = len(l.writes), err
	}
	if errors.Is(err, domain.ErrFenced) {
		l.cancel(err)
	}
	for _, each := range l.writes[:count] {
		each.err = err
		close(each.done)
	}
	l.writes = l.writes[count:]
	if len(l.writes) == 0 {
		delete(w.dirty, l)
	}
}
