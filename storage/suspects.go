package storage

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/retry"
)

// suspectRoom is how many suspects a node runs at once, if each has seen only two crashes.
const suspectRoom = 256

// suspects keeps apart the executions under which several nodes in a row have died. Any of them may be the cause, so each
// crash leaves them less company, and the last one that is allowed happens on a node that runs nothing else.
type suspects struct {
	room *semaphore.Weighted
	// alone is the id of the one execution that the node may begin to drive. It is nil if the node may drive any.
	alone atomic.Pointer[string]
}

func newSuspects() *suspects { return &suspects{room: semaphore.NewWeighted(suspectRoom)} }

// roomFor is how much of suspectRoom an execution takes. It is zero for one that is no suspect, or is only claimed to be failed.
func roomFor(crashes int) int64 {
	switch crashes {
	case journal.MaxCrashes:
		return suspectRoom
	case journal.MaxCrashes - 1:
		return suspectRoom / 8
	case journal.MaxCrashes - 2:
		return 1
	default:
		return 0
	}
}

func (s *suspects) isolating() bool { return s.alone.Load() != nil }

// keepsOut reports whether the node is kept for another execution than this one.
func (s *suspects) keepsOut(id string) bool {
	alone := s.alone.Load()
	return alone != nil && *alone != id
}

// isolate waits until the execution of a job may run, and keeps its room until release is first called. It must come before
// the claim, since a crash counts against all that the node has claimed.
func (db *DB) isolate(ctx context.Context, job driveArgs) (release func(), _ error) {
	s, room := db.drivers.suspects, roomFor(job.Crashes)
	if room == 0 {
		return func() {}, nil
	}
	if err := s.room.Acquire(ctx, room); err != nil {
		return nil, err
	}
	release = sync.OnceFunc(func() {
		s.alone.Store(nil)
		s.room.Release(room)
	})
	if room < suspectRoom {
		return release, nil
	}
	db.opts.Log.Warn("an execution may be killing nodes, so this node takes no other until it has finished a call", "execution", job.ID)
	s.alone.Store(&job.ID)
	for db.drivers.load().all > 0 {
		if err := retry.Sleep(ctx, 50*time.Millisecond); err != nil {
			release()
			return nil, err
		}
	}
	return release, nil
}
