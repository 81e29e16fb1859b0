package hub_test

import (
	"context"
	"iter"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/roost-server/roost/storage/hub"
)

// numbers is the span in which each item is its own position.
func numbers(after, through int64) hub.Span[int64] {
	s := hub.Span[int64]{After: after, Through: after}
	for n := after + 1; n <= through; n++ {
		s.Add(n, n)
	}
	return s
}

func TestEveryReaderGetsEveryItemInOrderWhoeverCommittedIt(t *testing.T) {
	const batch, last = 5, 10 * hub.SpanSize
	var committed atomic.Int64
	h := hub.New(func(_ context.Context, _ string, after int64) (hub.Span[int64], error) {
		return numbers(after, min(committed.Load(), after+hub.SpanSize)), nil
	}, slog.New(slog.DiscardHandler))
	var readers sync.WaitGroup
	read := func(after int64) {
		for n := range h.Follow(t.Context(), "log", after, nil) {
			after++
			if n != after {
				t.Errorf("got %d in place of %d", n, after)
			}
			if n == last || n != after {
				return
			}
		}
	}

	for after := int64(0); after < last; after += batch {
		readers.Go(func() { read(after / 2) })
		committed.Store(after + batch)
		if after%3 == 0 { // Another node committed these.
			h.Refresh("log")
		} else {
			h.Publish("log", numbers(after, after+batch))
		}
	}

	readers.Wait()
}

func TestReadersThatHaveStoppedShareWhatTheyCaughtUpOnUnlessItHasChanged(t *testing.T) {
	stored := "old"
	h := hub.New(func(_ context.Context, _ string, after int64) (s hub.Span[*string], _ error) {
		s.After = after
		s.Add(1, new(stored))
		return s, nil
	}, slog.New(slog.DiscardHandler))
	firstItem := func() *string {
		next, stop := iter.Pull(h.Follow(t.Context(), "log", 0, nil))
		t.Cleanup(stop)
		item, _ := next()
		runtime.GC()
		return item
	}
	firstItem()

	second, third := firstItem(), firstItem()
	stored = "erased"

	if fourth := firstItem(); second != third || *fourth != stored {
		t.Errorf("the readers hold %p and %p, and the last got %q", second, third, *fourth)
	}
}
