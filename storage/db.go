// Package storage keeps Roost's state in Postgres. It is the only code that knows SQL, River or LISTEN.
package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/lib/pq"
	"github.com/riverqueue/river"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/loop"
)

// Options say how a node uses the database.
type Options struct {
	URL string
	// Connections bounds the shared pool. The writer, the heartbeat and two listeners each have one more.
	Connections int
	// Workers bounds the executions that the node drives at once.
	Workers int
	// Expiry is how long a node may miss its heartbeat before the others take its work.
	Expiry    time.Duration
	Retention domain.Retention
	Log       *slog.Logger
	// Observer may be nil. It is told of each journal entry that this node has committed.
	Observer domain.Observer
}

// DB is one node's view of the database. It implements the domain's stores.
type DB struct {
	opts Options
	// nodeID is new at each start, so that work under an old one is known to be orphaned.
	nodeID string

	pool       *bun.DB
	turns      chan struct{}
	waited     atomic.Int64 // nanoseconds, for turns
	statements map[statement]*sql.Stmt
	// A busy pool must hold up neither the journal nor the heartbeat.
	writerConn    *sql.DB
	heartbeatConn *sql.DB
	listeners     *pgxpool.Pool

	jobs   *river.Client[*sql.Tx]
	worker *worker
	writer *writer
	leases leases
	taken  taken
	events *hub[domain.Event]
	feeds  *hub[domain.FeedEntry]

	loops     *loop.Group
	admitKick loop.Kick
	pollKick  loop.Kick
	// alone spares a single node the global lock that NOTIFY takes at commit.
	alone atomic.Bool
	pulse pulse
}

var _ interface {
	domain.KeyStore
	domain.AgentStore
	domain.ConnectionStore
	domain.ExecutionStore
	domain.SessionStore
	domain.FeedStore
	domain.HealthStore
	domain.Journal
} = (*DB)(nil)

// Open connects and migrates. The node takes no work until Start.
func Open(ctx context.Context, opts Options) (*DB, error) {
	db := &DB{
		opts: opts, nodeID: domain.NewID(), taken: taken{limit: opts.Workers / 2},
		turns: make(chan struct{}, opts.Connections),
		loops: loop.NewGroup(opts.Log), admitKick: loop.NewKick(), pollKick: loop.NewKick(),
	}
	db.events, db.feeds = newHub(db.readEvents, opts.Log), newHub(db.readFeed, opts.Log)
	for _, step := range []func(context.Context) error{db.connect, db.migrate, db.prepare, db.openWriter, db.openQueue} {
		if err := step(ctx); err != nil {
			db.Close()
			return nil, err
		}
	}
	return db, nil
}

// A prepared statement is planned once, perhaps while the tables are empty, and the plan must suit them when they are not.
const planning = "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off;"

func (db *DB) connect(ctx context.Context) error {
	base, err := pq.NewConnector(db.opts.URL)
	if err != nil {
		// The driver's message may quote the URL, with its password.
		return errors.New("the database URL is malformed: write it as postgres://user:password@host:5432/name")
	}
	// A frozen node must let go of its locks before the others come for its work.
	settings := fmt.Sprintf("SET idle_in_transaction_session_timeout = %d; SET application_name = 'roost %s';",
		(db.opts.Expiry*3/5).Milliseconds(), db.nodeID) + planning
	db.pool = bun.NewDB(openPool(base, db.opts.Connections, settings), pgdialect.New())
	db.heartbeatConn = openPool(base, 1, settings)
	db.writerConn = openPool(base, 1, settings)

	if err := db.pool.PingContext(ctx); errors.Is(err, pq.ErrSSLNotSupported) {
		return errors.New("the database has no TLS: turn that on, or end its URL with ?sslmode=disable")
	} else if err != nil {
		return fmt.Errorf("cannot reach the database: %w", err)
	}
	config, err := pgxpool.ParseConfig(db.opts.URL)
	if err != nil {
		return fmt.Errorf("reading the database URL: %w", err)
	}
	config.MaxConns = 2
	db.listeners, err = pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	return err
}

func openPool(base driver.Connector, size int, settings string) *sql.DB {
	pool := sql.OpenDB(connector{base, settings})
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

// connector applies settings to each new connection. As start-up parameters, a pooler would refuse them.
type connector struct {
	driver.Connector
	settings string
}

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, c.settings, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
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
	if db.listeners != nil {
		db.listeners.Close()
	}
	if err := errors.Join(db.pool.Close(), db.writerConn.Close(), db.heartbeatConn.Close()); err != nil {
		db.opts.Log.Warn("closing the database", "error", err)
	}
}
