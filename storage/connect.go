package storage

import (
	"cmp"
	"context"
	"crypto/tls"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"

	"github.com/lib/pq"
)

// A prepared statement is planned once, since planning it would take longer than running it, and so would compiling it.
// analyzeGrownTables keeps such plans up to date. The rows that Roost looks up are nearly always cached, whereas by
// default Postgres prices each lookup as a seek on a disk, and would rather read a table of a thousand rows.
const planning = "SET plan_cache_mode = force_generic_plan; SET jit = off; SET random_page_cost = 1.1;"

// Each turn reads its whole history, which lz4 unpacks several times as fast as Postgres's default. Not every build has it.
const compression = `SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals);`

func (db *DB) connect(ctx context.Context) error {
	address, err := parseAddress(db.opts.URL)
	if err != nil {
		return fmt.Errorf("the database URL %w", err)
	}
	db.opts.Schema = cmp.Or(db.opts.Schema, address.schema)
	db.dialer, err = newDialer(address.queries, db.nodeID, db.opts.Log)
	if err != nil {
		return err
	}
	if err := checkServer(ctx, db.dialer); err != nil {
		return err
	}
	db.dialer.watch()

	// A frozen node must let go of its locks before the others come for its work.
	settings := fmt.Sprintf("SET idle_in_transaction_session_timeout = %d;", (db.opts.Expiry*3/5).Milliseconds()) +
		db.dialer.naming + planning + compression + searchPath(db.opts.Schema)
	db.pool = newBun(openPool(db.dialer, db.opts.Connections, settings))
	db.heartbeatConn = openPool(db.dialer, 1, settings)
	// The writer's connection runs append.sql, hundreds of times a second. All its reads are by key, so it does not wait
	// for statistics to say so.
	db.writerConn = openPool(db.dialer, 1, settings+"SET enable_seqscan = off;")
	// River names its channels after the current schema.
	db.listeners, err = db.dialer.openListeners(ctx, address.listeners, searchPath(db.opts.Schema))
	return err
}

// searchPath is a statement that puts Roost's schema first and pgvector's last. Where pgvector is still missing, Roost
// will create it in public or in the current schema.
func searchPath(schema string) string {
	first := `nullif(current_setting('search_path'), '')`
	if schema != "" {
		first = pq.QuoteLiteral(pq.QuoteIdentifier(schema))
	}
	return `SELECT set_config('search_path', concat_ws(', ', ` + first + `,
		coalesce((SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'), 'public')), false);`
}

// checkServer says why Roost cannot work through this address, before any setting is changed on a connection that a
// pooler may share with other programs.
func checkServer(ctx context.Context, d *dialer) error {
	pool := openPool(d, 2, "SELECT")
	defer pool.Close()
	var conns [2]*sql.Conn
	for i := range conns {
		conn, err := pool.Conn(ctx)
		if err != nil {
			return explainUnreachable(err)
		}
		defer conn.Close()
		conns[i] = conn
	}
	var version int
	var backends [3]int
	for i := range backends {
		row := conns[i%2].QueryRowContext(ctx, `SELECT current_setting('server_version_num')::int, pg_backend_pid()`)
		if err := row.Scan(&version, &backends[i]); err != nil {
			return explainUnreachable(err)
		}
	}
	switch {
	case version < 150000:
		return fmt.Errorf("the database is Postgres %d, and Roost needs 15 or newer", version/10000)
	case backends[0] == backends[1] || backends[0] != backends[2]:
		return errors.New("the database URL leads to a pooler in transaction mode, which carries neither LISTEN nor a session's " +
			"settings: use the direct address, or a pooler in session mode")
	}
	return nil
}

func explainUnreachable(err error) error {
	if errors.Is(err, pq.ErrSSLNotSupported) {
		return errors.New("the database has no TLS: turn that on, or end its URL with ?sslmode=disable")
	}
	if unverified, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return fmt.Errorf("the database's certificate is not trusted, which sslmode=verify-full, ssl=true and channel_binding=require "+
			"all need: name its authority's file with sslrootcert= in the URL (%w)", unverified.Err)
	}
	return fmt.Errorf("cannot reach the database: %w", err)
}

func openPool(d *dialer, size int, settings string) *sql.DB {
	pool := sql.OpenDB(connector{d, settings})
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

// connector applies settings to each new connection. As start-up parameters, a pooler would refuse them.
type connector struct {
	dialer   *dialer
	settings string
}

func (connector) Driver() driver.Driver { return &pq.Driver{} }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	if outage := c.dialer.outage.Load(); outage != nil {
		return nil, *outage
	}
	conn, _, err := c.dialer.connect(ctx, c.settings)
	return conn, err
}
