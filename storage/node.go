package storage

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/serving/loop"
)

// nodeState is what a node knows of its own condition.
type nodeState struct {
	// lastBeat and steadySince are Unix nanoseconds: the last heartbeat, and the first since any was missed.
	lastBeat    atomic.Int64
	steadySince atomic.Int64
	overloaded  atomic.Bool
	draining    atomic.Bool
	// outdated says that a newer Roost has migrated the database since the node started.
	outdated atomic.Bool
}

// Start makes the node known to the others and begins to take work.
func (db *DB) Start(ctx context.Context, handlers Handlers) error {
	db.handlers = handlers
	if err := db.beat(ctx); err != nil {
		return fmt.Errorf("registering the node: %w", err)
	}
	prepared, err := prepareOn(ctx, db.heartbeatConn, selectDisconnected)
	if err != nil {
		return err
	}
	db.presence.query = prepared[selectDisconnected]
	db.presence.killed.Store(&pq.StringArray{})
	listenNow := loop.NewKick()
	listenNow.Send()
	db.loops.Every("listen", time.Second, listenNow, db.listen)
	db.loops.Every("heartbeat", db.beatInterval(), nil, db.beat)
	db.loops.Every("find killed nodes", presenceInterval, nil, db.findKilled)
	db.loops.Every("reap", db.opts.Expiry/5, db.reapKick, db.reap)
	db.loops.Every("poll", time.Second, db.pollKick, db.poll)
	db.loops.Every("tell", time.Second, db.watchers.tellKick, db.tellWatchers)
	db.loops.Every("admit", time.Second, db.admitKick, db.admitAll)
	db.loops.Every("upkeep", time.Second, nil, db.queueUpkeep)
	db.loops.Every("erase deleted agents", time.Second, nil, db.eraseAllDeletedAgents)
	db.loops.Every("index texts", 5*time.Second, nil, db.indexTexts)
	db.loops.Every("analyze", time.Second, nil, db.analyzeGrownTables)
	db.loops.Every("prune", db.pruneInterval(), nil, db.prune)
	return db.jobs.Start(context.WithoutCancel(ctx))
}

// beatInterval is at most a second whatever the expiry, since the heartbeat is also how a node learns that it is ready.
func (db *DB) beatInterval() time.Duration { return min(db.opts.Expiry/5, time.Second) }

// beat records that the node is alive, by the database's clock. It also learns whether there are other nodes, and whether
// a newer Roost has migrated the database.
func (db *DB) beat(ctx context.Context) error {
	vitals := db.handlers.Vitals()
	db.state.overloaded.Store(!vitals.TakingWork)
	var others, outdated bool
	err := db.heartbeatConn.QueryRowContext(ctx, `
		INSERT INTO nodes (id, host, seen_at, cpu_percent, memory_bytes, running_executions, taking_work)
		VALUES ($1, $2, now(), $3, $4, $5, $6)
		ON CONFLICT (id) DO UPDATE SET seen_at = now(), cpu_percent = $3, memory_bytes = $4, running_executions = $5, taking_work = $6
		RETURNING EXISTS (SELECT FROM nodes WHERE id <> $1), (SELECT count(*) FROM migrations) > $7`,
		db.nodeID, vitals.Host, vitals.CPUPercent, vitals.MemoryBytes, db.drivers.load().all,
		vitals.TakingWork && !db.state.draining.Load() && !db.state.outdated.Load() && !db.drivers.suspects.isolating(), len(migrationNames)).Scan(&others, &outdated)
	if err != nil {
		db.state.lastBeat.Store(0)
		// The other connections lead to the same server, and would stay in their pools for good.
		if hasCode(err, readOnlyCode) {
			db.dialer.beginOutage(errors.New("the database is read-only"))
		}
		return classify(ctx, err)
	}
	now := time.Now().UnixNano()
	if !db.beating() {
		db.state.steadySince.Store(now)
	}
	db.state.lastBeat.Store(now)
	db.alone.Store(!others)
	if outdated && !db.state.outdated.Swap(true) {
		db.opts.Log.Error(errOutdated.Error())
	}
	return nil
}

var errOutdated = domain.Errorf(domain.Unavailable, "a newer Roost has migrated the database, so this node takes no more work: upgrade it")

// Ready returns nil while the node can do its work. Its heartbeat shows whether the database takes writes, so
// this asks nothing of the database, and cannot hang with it.
func (db *DB) Ready() error {
	if db.state.outdated.Load() {
		return errOutdated
	}
	if !db.beating() {
		return domain.Errorf(domain.Unavailable, "the database does not take this node's writes")
	}
	return nil
}

// beating reports whether the last heartbeat is so recent that no other node can take this one for dead.
func (db *DB) beating() bool {
	return time.Since(time.Unix(0, db.state.lastBeat.Load())) < db.opts.Expiry*3/5
}

// steady reports whether the node's own heartbeat has been unbroken for one expiry. Until it has, the silence
// of others may only mean that the database was away.
func (db *DB) steady() bool {
	return db.beating() && time.Since(time.Unix(0, db.state.steadySince.Load())) >= db.opts.Expiry
}

// leave removes the node's row. If that fails, the row expires.
func (db *DB) leave() {
	if db.state.lastBeat.Load() == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), handoverTimeout)
	defer cancel()
	_ = db.deleteByID(ctx, "nodes", db.nodeID)
}
