package storage

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

const drainInterval = 100 * time.Millisecond

// Drain takes no more work, and hands each running execution over at its next step. A call that is still under way when
// the grace period ends is interrupted.
func (db *DB) Drain(grace time.Duration) error {
	db.state.draining.Store(true)
	soft, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	hard, cancel := context.WithTimeout(context.Background(), grace+4*handoverTimeout)
	defer cancel()
	drained := db.drivers.drain(soft)
	var releasing sync.WaitGroup
	releasing.Go(func() { db.release(soft, time.Now().Add(grace/2)) })
	defer releasing.Wait()
	if db.jobs.Stop(soft) != nil {
		if err := db.jobs.StopAndCancel(hard); err != nil {
			return fmt.Errorf("stopping the jobs, which other nodes will take back: %w", err)
		}
	}
	select {
	case <-drained:
		return nil
	case <-hard.Done():
		return fmt.Errorf("handing executions over: %w", hard.Err())
	}
}

// release tells the drivers to stop at their next step, and returns once the node is of no more use to their readers.
// Not every reader can reconnect: a request that waits for a whole answer cannot. So the node goes on serving those whose
// executions now run elsewhere, and if no other node takes work, it keeps such executions until keepUntil.
func (db *DB) release(ctx context.Context, keepUntil time.Time) {
	all := slices.Collect(maps.Keys(db.drivers.leases()))
	var elsewhere prospects
	for ctx.Err() == nil {
		held := db.drivers.leases()
		read := xslices.Filter(all, db.events.HasReaders)
		for id, l := range held {
			if elsewhere.HasNode || !slices.Contains(read, id) || time.Now().After(keepUntil) {
				l.leaving.Store(true)
			}
		}
		if len(held) == 0 && len(read) == 0 {
			return
		}
		elsewhere, _ = db.prospectsOf(ctx, read) // Without the database there are none.
		db.pollKick.Send()
		_ = retry.Sleep(ctx, drainInterval) // Readers have this long for the last events.
		if len(held) == 0 && (!elsewhere.HasNode || elsewhere.AllWait) {
			return
		}
	}
}

// prospects say whether executions will go on without this node.
type prospects struct {
	// HasNode says that another node takes work.
	HasNode bool
	// AllWait says that each of them waits, which may be for days.
	AllWait bool
}

func (db *DB) prospectsOf(ctx context.Context, executionIDs []string) (prospects, error) {
	return first(scan[prospects](ctx, db, `
		SELECT EXISTS (SELECT FROM nodes WHERE id <> ? AND taking_work AND seen_at >= ?) AS has_node,
			NOT EXISTS (SELECT FROM executions WHERE id = ANY (?::uuid[]) AND status <> 'WAITING') AS all_wait`,
		db.nodeID, ago(db.opts.Expiry), uuids(executionIDs)))
}
