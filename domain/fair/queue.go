// Package fair shares what is scarce on a node among those whom work is done for, so that one's backlog holds up nobody else.
package fair

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/roost-server/roost/domain"
)

// Queue is a weighted semaphore whose waiters take turns by owner. However many requests one owner has in line, another's
// waits for only one of them.
type Queue struct {
	mu                 sync.Mutex
	capacity, perOwner int64
	used               int64
	lines              map[domain.Holder]*line
	// waiting has the lines that have a waiter, and the one whose turn is next comes first.
	waiting []*line
}

// line is what one owner holds and waits for.
type line struct {
	owner   domain.Holder
	used    int64
	waiters []*waiter
}

type waiter struct {
	weight  int64
	granted chan struct{}
}

// NewQueue returns a queue that gives out at most capacity, and at most perOwner to one owner. A request for more than
// either is granted once it is alone.
func NewQueue(capacity, perOwner int64) *Queue {
	return &Queue{capacity: capacity, perOwner: perOwner, lines: map[domain.Holder]*line{}}
}

// Processors is how many pieces of work of one kind, each of which keeps a processor busy, a node does at once.
func Processors() int64 {
	const least, most = 2, 4
	return int64(min(max(runtime.GOMAXPROCS(0)/2, least), most))
}

// Resize changes the bounds that NewQueue was given.
func (q *Queue) Resize(capacity, perOwner int64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.capacity, q.perOwner = capacity, perOwner
	q.grant()
}

// Capacity is the most that the queue gives out.
func (q *Queue) Capacity() int64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.capacity
}

// Contended reports whether anyone is waiting.
func (q *Queue) Contended() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting) > 0
}

// Enter waits until the context's owner may have a weight, which it keeps until leave is first called. Whoever holds a
// part of a queue must not wait for more of it, or two could wait for each other.
func (q *Queue) Enter(ctx context.Context, weight int64) (leave func(), _ error) {
	w := &waiter{weight: weight, granted: make(chan struct{})}
	l := q.join(OwnerOf(ctx), w)
	leave = sync.OnceFunc(func() { q.leave(l, w) })
	select {
	case <-w.granted:
		return leave, nil
	default:
	}
	defer stopClock(ctx)()
	select {
	case <-w.granted:
		return leave, nil
	case <-ctx.Done():
		leave()
		return nil, context.Cause(ctx)
	}
}

func (q *Queue) join(owner domain.Holder, w *waiter) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lines[owner]
	if l == nil {
		l = &line{owner: owner}
		q.lines[owner] = l
	}
	if len(l.waiters) == 0 {
		q.waiting = append(q.waiting, l)
	}
	l.waiters = append(l.waiters, w)
	q.grant()
	return l
}

// leave gives back what a waiter was granted, or else takes it out of its line.
func (q *Queue) leave(l *line, w *waiter) {
	q.mu.Lock()
	defer q.mu.Unlock()
	select {
	case <-w.granted:
		q.used -= w.weight
		l.used -= w.weight
	default:
		l.waiters = slices.DeleteFunc(l.waiters, func(other *waiter) bool { return other == w })
		q.waiting = slices.DeleteFunc(q.waiting, func(other *line) bool { return len(other.waiters) == 0 })
	}
	if l.used == 0 && len(l.waiters) == 0 {
		delete(q.lines, l.owner)
	}
	q.grant()
}

// grant serves the lines in turn. It passes over an owner who has enough already, but not over a request that the queue
// has no room for yet, which smaller ones would otherwise keep out for ever.
func (q *Queue) grant() {
	for {
		i := slices.IndexFunc(q.waiting, func(l *line) bool { return fits(l.used, l.waiters[0].weight, q.perOwner) })
		if i < 0 || !fits(q.used, q.waiting[i].waiters[0].weight, q.capacity) {
			return
		}
		l := q.waiting[i]
		w := l.waiters[0]
		l.waiters = l.waiters[1:]
		q.used += w.weight
		l.used += w.weight
		close(w.granted)
		q.waiting = slices.Delete(q.waiting, i, i+1)
		if len(l.waiters) > 0 {
			q.waiting = append(q.waiting, l)
		}
	}
}

func fits(used, weight, limit int64) bool { return used == 0 || used+weight <= limit }
