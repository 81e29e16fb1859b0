package storage

import (
	"context"
	"database/sql"
	"sync/atomic"
	"time"

	"github.com/lib/pq"
)

// When a process is killed its connections close, and Postgres knows that at once. A healthy node whose connections are
// broken opens a new one within a fraction of a second. So a node that has had none for reconnectGrace is dead.
const (
	reconnectGrace   = time.Second
	presenceInterval = 200 * time.Millisecond
)

// lastBeatOf names a node as of its last heartbeat, so that what was concluded about it lapses with its next.
const lastBeatOf = `concat(n.id, ' ', extract(epoch FROM n.seen_at))`

// A backend that is busy does not notice that its node has gone, and a living node always has one that is idle.
// Absence means nothing while the others may have a good reason for it: Postgres is read-only, has only just started, or
// has been out of this node's reach too. So the connection that asks must be the node's first, or $2 seconds old.
const selectDisconnected statement = `
	SELECT ` + lastBeatOf + ` FROM nodes n, nodes self, pg_stat_get_activity(pg_backend_pid()) asking
	WHERE self.id = $1 AND n.id <> $1
		AND NOT EXISTS (
			SELECT FROM pg_stat_get_activity(NULL) WHERE application_name = 'roost ' || n.id AND state IS DISTINCT FROM 'active')
		AND NOT current_setting('transaction_read_only')::boolean
		AND pg_postmaster_start_time() < now() - make_interval(secs => $2)
		AND asking.backend_start < greatest(self.started_at, now() - make_interval(secs => $2))`

// presence is what a node knows of the others' connections. Nodes are named by lastBeatOf.
type presence struct {
	// query is selectDisconnected on the heartbeat's connection.
	query *sql.Stmt
	// missingSince has the nodes that had no connection at the last look, and the first look in a row that found them so.
	missingSince map[string]time.Time
	killed       atomic.Pointer[pq.StringArray]
}

// findKilled tells the reaper of the nodes whose connections have closed and stayed so.
func (db *DB) findKilled(ctx context.Context) (err error) {
	p := &db.presence
	var missing []string
	if !db.alone.Load() {
		missing, err = runOn[string](ctx, db, p.query, db.nodeID, connectTimeout.Seconds())
	}
	// After a failure nobody is missing, so each node has its whole grace from when this one is back.
	missingSince := map[string]time.Time{}
	killed := pq.StringArray{}
	fresh := false
	for _, node := range missing {
		since, known := p.missingSince[node]
		if !known {
			since = time.Now()
		}
		missingSince[node] = since
		// On average it went half an interval before it was missed.
		if time.Since(since) >= reconnectGrace-presenceInterval/2 {
			killed = append(killed, node)
			// The reaper is hurried more than once, since it skips the rows that the node's last statements still lock.
			fresh = fresh || time.Since(since) < 3*reconnectGrace
		}
	}
	p.missingSince = missingSince
	p.killed.Store(&killed)
	if fresh {
		db.reapKick.Send()
	}
	return err
}
