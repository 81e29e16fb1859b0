// Package storage keeps Roost's state in Postgres. It is the only code that knows SQL, River or LISTEN.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/memo"
	"github.com/roost-server/roost/internal/serving/loop"
	"github.com/roost-server/roost/storage/hub"
)

// Options say how a node uses the database.
type Options struct {
	URL string
	// Schema holds Roost's tables. By default it is the one that the URL names, or else the first on the search path.
	Schema string
	// Connections bounds the shared pool. The writer, the heartbeat and two listeners each have one more, and
	// the dialer opens one while it asks about a slow statement.
	Connections int
	// Workers bounds the executions that the node drives at once.
	Workers int
	// Expiry is how long a node may miss its heartbeat before the others take its work.
	Expiry    time.Duration
	Retention domain.Retention
	Log       *slog.Logger
	// Bucket is nil to keep the content of new files in Postgres.
	Bucket Bucket
	// Observer may be nil. It is told of each journal entry that this node has committed.
	Observer journal.Observer
}

// DB is one node's view of the database. It implements the domain's stores.
type DB struct {
	opts Options
	// nodeID is new at each start, so that work under an old one is known to be orphaned.
	nodeID string

	dialer *dialer
	pool   *bun.DB
	// slots holds a value for each of the pool's connections that is in use. waited sums the waits for one, in nanoseconds.
	slots      chan struct{}
	waited     atomic.Int64
	lanes      lanes
	statements map[statement]*sql.Stmt
	// A busy pool must hold up neither the journal nor the heartbeat.
	writerConn    *sql.DB
	heartbeatConn *sql.DB
	listeners     *pgxpool.Pool

	jobs     *river.Client[*sql.Tx]
	handlers Handlers
	// activeJobs has a key for the id of each job that the node is running.
	activeJobs sync.Map
	drivers    *drivers
	// savedOffers says when this node last stored each.
	savedOffers memo.Cache[offerKey, time.Time]
	// specs has agents' versions by their ids.
	specs memo.Cache[string, *domain.AgentSpec]

	writer   *writer
	events   *hub.Hub[domain.Event]
	feeds    *hub.Hub[domain.FeedEntry]
	watchers *watchers

	loops     *loop.Group
	admitKick loop.Kick
	pollKick  loop.Kick
	reapKick  loop.Kick
	// alone says that there is no other node to notify, which spares this one the global lock that NOTIFY takes at commit.
	alone    atomic.Bool
	state    nodeState
	presence presence
}

var _ interface {
	domain.KeyStore
	domain.AgentStore
	domain.ConnectionStore
	domain.ExecutionStore
	domain.SessionStore
	domain.FeedStore
	domain.HealthStore
	journal.Store
	conversation.Store
} = (*DB)(nil)

// Open connects and migrates. The node takes no work until Start.
func Open(ctx context.Context, opts Options) (*DB, error) {
	db := &DB{
		opts: opts, nodeID: domain.NewID(), drivers: newDrivers(opts.Workers), watchers: newWatchers(),
		slots: make(chan struct{}, opts.Connections), savedOffers: memo.New[offerKey, time.Time](4096),
		specs: memo.New[string, *domain.AgentSpec](keptSpecs),
		loops: loop.NewGroup(opts.Log), admitKick: loop.NewKick(), pollKick: loop.NewKick(), reapKick: loop.NewKick(),
	}
	db.lanes = newLanes(opts.Connections)
	db.events, db.feeds = hub.New(inLane(db, db.readEvents), opts.Log), hub.New(inLane(db, db.readFeed), opts.Log)
	for _, step := range []func(context.Context) error{db.connect, db.migrate, db.prepare, db.openWriter, db.openQueue} {
		if err := step(ctx); err != nil {
			db.Close()
			return nil, err
		}
	}
	return db, nil
}

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error { return db.exec(ctx, "SELECT 1") }

// Close stops the background work and disconnects. A started node is drained first.
func (db *DB) Close() {
	db.loops.Stop()
	if db.pool == nil {
		return
	}
	db.leave()
	if err := errors.Join(db.pool.Close(), db.writerConn.Close(), db.heartbeatConn.Close()); err != nil {
		db.opts.Log.Warn("closing the database", "error", err)
	}
	db.dialer.close()
	if db.listeners != nil {
		db.listeners.Close()
	}
}
