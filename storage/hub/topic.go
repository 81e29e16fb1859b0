package hub

import (
	"sort"
	"weak"

	"github.com/roost-server/roost/domain"
)

// SpanSize bounds what is read at once and what a topic remembers, and so what a reader can hold.
const SpanSize = 128

// Span is all the items whose positions lie in (After, Through].
type Span[T any] struct {
	After, Through int64
	items          []positioned[T]
}

type positioned[T any] struct {
	position int64
	item     T
}

// Add appends an item, whose position must be beyond the span.
func (s *Span[T]) Add(position int64, item T) {
	s.items, s.Through = append(s.items, positioned[T]{position, item}), position
}

// from returns the part after a position within the span.
func (s Span[T]) from(after int64) Span[T] {
	i := sort.Search(len(s.items), func(i int) bool { return s.items[i].position > after })
	return Span[T]{after, s.Through, s.items[i:]}
}

// topic is one log that has readers. Its fields are under the hub's lock.
type topic[T any] struct {
	// holds counts those of the readers that are drivers.
	readers, holds int
	recent         Span[T]
	// caughtUp is what a reader last read for itself, for as long as any reader holds that.
	caughtUp weak.Pointer[Span[T]]
	// subject is the execution whose log this is. It is nil unless a reader or its driver has found it unfinished.
	subject *domain.Execution
	// stale says that the database may hold more than recent does. loading says that one reader is looking, for all.
	stale, loading bool
	// changed is closed and replaced whenever the topic changes.
	changed chan struct{}
}

// extend remembers the part of a span that is new, and forgets the oldest items beyond SpanSize.
func (t *topic[T]) extend(s Span[T]) {
	switch {
	case s.Through <= t.recent.Through:
		return
	case s.After > t.recent.Through: // Readers fetch what lies between from the database.
		t.recent = Span[T]{After: s.After, Through: s.After}
	}
	t.recent.items = append(t.recent.items, s.from(t.recent.Through).items...)
	t.recent.Through = s.Through
	if extra := len(t.recent.items) - SpanSize; extra > 0 {
		t.recent = t.recent.from(t.recent.items[extra-1].position)
	}
}

func (t *topic[T]) signal() {
	close(t.changed)
	t.changed = make(chan struct{})
}
