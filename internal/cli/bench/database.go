package bench

import (
	"context"
	"database/sql" //nolint:depguard // reads Postgres's own statistics from outside, and none of Roost's tables
	"errors"
	"fmt"

	_ "github.com/lib/pq" //nolint:depguard // the same
)

const (
	ownStatements   = ` FROM pg_stat_statements WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())`
	countStatements = `SELECT coalesce(sum(calls), 0)` + ownStatements
	countBuffers    = `SELECT coalesce(sum(shared_blks_hit + shared_blks_read), 0)` + ownStatements
	// Transaction ids are exact at once, where pg_stat_database lags by seconds.
	countCommits = `SELECT pg_snapshot_xmax(pg_current_snapshot())::text::float8`
	walInKB      = `SELECT (pg_current_wal_insert_lsn() - '0/0') / 1000.0`
	sizeInKB     = `SELECT pg_database_size(current_database()) / 1000.0`
)

func (m *Meters) watchDatabase(ctx context.Context, url string) error {
	db, err := sql.Open("postgres", url)
	if err != nil {
		return fmt.Errorf("opening the database: %w", err)
	}
	if err := db.PingContext(ctx); err != nil {
		return errors.Join(fmt.Errorf("opening the database: %w", err), db.Close())
	}
	ask := func(query string) total {
		return func(ctx context.Context) (total float64, err error) {
			err = db.QueryRowContext(ctx, query).Scan(&total)
			return total, err
		}
	}

	// This fails if the extension is there already, and then it is not ours to drop.
	_, err = db.ExecContext(ctx, "CREATE EXTENSION pg_stat_statements")
	created := err == nil
	m.release = func() {
		if created {
			_, _ = db.ExecContext(context.WithoutCancel(ctx), "DROP EXTENSION pg_stat_statements")
		}
		db.Close()
	}

	m.totals[Commits], m.totals[Growth], m.totals[WAL] = ask(countCommits), ask(sizeInKB), ask(walInKB)
	if _, err := ask(countStatements)(ctx); err == nil {
		m.totals[Statements], m.totals[Buffers] = ask(countStatements), ask(countBuffers)
	}
	return nil
}
