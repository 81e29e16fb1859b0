// Package hub fans ordered logs out to the readers on one node. It knows no SQL: it is given a way to read a log.
package hub

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"
	"weak"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/retry"
)

// ErrGone is what reading a log that has been deleted must return. It ends the log's readers.
var ErrGone = errors.New("gone")

// Hub lets any number of readers follow ordered logs at the cost of one. Nothing is pushed to a reader: each
// takes from its topic's recent items, or from the database once it has fallen behind those.
type Hub[T any] struct {
	read func(ctx context.Context, id string, after int64) (Span[T], error)
	log  *slog.Logger

	mu     sync.Mutex
	topics map[string]*topic[T]
}

// New returns a hub for the logs that read reads, up to SpanSize items at a time.
func New[T any](read func(context.Context, string, int64) (Span[T], error), log *slog.Logger) *Hub[T] {
	return &Hub[T]{read: read, log: log, topics: map[string]*topic[T]{}}
}

// Follow yields the items after a position, which must not lie beyond the log's end. subject is the execution
// whose log it is, if that is known to be unfinished, and otherwise nil.
func (h *Hub[T]) Follow(ctx context.Context, id string, after int64, subject *domain.Execution) domain.Stream[T] {
	return func(yield func(T) bool) {
		t, doubtful := h.join(id, after, subject, true)
		defer h.leave(id, t)
		for at := after; ; {
			next, err := h.next(ctx, id, t, at, doubtful)
			if errors.Is(err, ErrGone) || ctx.Err() != nil {
				return
			}
			if err != nil {
				h.pause(ctx, id, err)
				continue
			}
			for _, p := range next.items {
				if !yield(p.item) {
					return
				}
			}
			at = next.Through
		}
	}
}

// pause waits before a read is tried again. Ending the stream instead would tell its client that it is complete.
func (h *Hub[T]) pause(ctx context.Context, id string, err error) {
	wait := 200 * time.Millisecond
	if domain.CodeOf(err) != domain.Unavailable {
		h.log.Error("a subscription cannot read on", "id", id, "error", err)
		wait = 10 * time.Second
	}
	_ = retry.Sleep(ctx, wait)
}

// next waits for what follows a position. Items up to doubtful are read from the database.
func (h *Hub[T]) next(ctx context.Context, id string, t *topic[T], after, doubtful int64) (*Span[T], error) {
	for {
		h.mu.Lock()
		recent, changed := t.recent, t.changed
		load := after >= recent.Through && t.stale && !t.loading
		if load {
			t.stale, t.loading = false, true
		}
		h.mu.Unlock()

		switch {
		case after < max(recent.After, doubtful):
			return h.catchUp(ctx, id, t, after)
		case after < recent.Through:
			return new(recent.from(after)), nil
		case load:
			if s, err := h.load(ctx, id, t, after); err != nil || s.Through > after {
				return &s, err
			}
		default:
			select {
			case <-changed:
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
	}
}

// catchUp reads for one reader. If another still holds the same items, this one gets those too, so that a crowd which has
// stopped reading keeps one copy.
func (h *Hub[T]) catchUp(ctx context.Context, id string, t *topic[T], after int64) (*Span[T], error) {
	s, err := h.read(fair.WithClass(ctx, fair.Subscriber), id, after)
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	held := t.caughtUp.Value()
	h.mu.Unlock()
	if held == nil || !reflect.DeepEqual(*held, s) {
		held = &s
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	t.caughtUp = weak.Make(held)
	return held, nil
}

// load reads for all of a topic's readers, and so does not wait among one owner's.
func (h *Hub[T]) load(ctx context.Context, id string, t *topic[T], after int64) (Span[T], error) {
	s, err := h.read(fair.WithClass(ctx, fair.Ordinary), id, after)
	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil {
		t.extend(s)
	}
	t.loading, t.stale = false, t.stale || err != nil || len(s.items) >= SpanSize
	t.signal()
	return s, err
}

// join also returns how far the topic's items may have been erased from the database since. Nothing of an unfinished
// execution has, though a node that missed a notice takes it for unfinished until its next poll.
func (h *Hub[T]) join(id string, after int64, subject *domain.Execution, stale bool) (_ *topic[T], doubtful int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[id]
	if t == nil {
		t = &topic[T]{recent: Span[T]{After: after, Through: after}, stale: stale, changed: make(chan struct{})}
		h.topics[id] = t
	}
	t.readers++
	if subject == nil {
		return t, t.recent.Through
	}
	t.subject = subject
	return t, 0
}

// Hold has the topic remember what the execution's driver commits, for readers yet to come.
func (h *Hub[T]) Hold(e domain.Execution) (release func()) {
	t, _ := h.join(e.ID, int64(e.LastSequence), &e, false)
	h.update(e.ID, func(t *topic[T]) { t.holds++ })
	return func() {
		h.update(e.ID, func(t *topic[T]) { t.holds-- })
		h.leave(e.ID, t)
	}
}

// HasReaders reports whether anyone on this node follows the log.
func (h *Hub[T]) HasReaders(id string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[id]
	return t != nil && t.readers > t.holds
}

// Peek returns a log's subject, its latest item if the hub has that, and its last position. The subject is nil unless the
// log has one and is thought to be up to date.
func (h *Hub[T]) Peek(id string) (subject *domain.Execution, latest T, through int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[id]
	if t == nil || t.stale || t.loading {
		return nil, latest, 0
	}
	if n := len(t.recent.items); n > 0 {
		latest = t.recent.items[n-1].item
	}
	return t.subject, latest, t.recent.Through
}

func (h *Hub[T]) leave(id string, t *topic[T]) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.readers--
	if t.readers == 0 {
		delete(h.topics, id)
	}
}

// update changes a topic, if it has readers, and wakes them.
func (h *Hub[T]) update(id string, change func(*topic[T])) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.topics[id]; t != nil {
		change(t)
		t.signal()
	}
}

// Publish hands readers what this node has just committed, which saves them a query.
func (h *Hub[T]) Publish(id string, s Span[T]) { h.update(id, func(t *topic[T]) { t.extend(s) }) }

// Refresh tells readers that the database may hold more.
func (h *Hub[T]) Refresh(id string) { h.update(id, func(t *topic[T]) { t.stale = true }) }

// Poll refreshes the topics whose logs have grown or gone, given a way to ask where logs end.
func (h *Hub[T]) Poll(ends func(ids []string) (map[string]int64, error)) error {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.topics))
	h.mu.Unlock()
	found, err := ends(ids)
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range ids {
		end, exists := found[id]
		if t := h.topics[id]; t != nil && (!exists || end > t.recent.Through) {
			t.stale = true
			t.signal()
		}
	}
	return nil
}
