package bench

import (
	"context"
	"database/sql" //nolint:depguard // reads Postgres's own statistics from outside, and none of Roost's tables
	"fmt"

	_ "github.com/lib/pq" //nolint:depguard // the same
)

const (
	countStatements = `SELECT coalesce(sum(calls), 0) FROM pg_stat_statements
		WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())`
	// Transaction ids are exact at once, where pg_stat_database lags by seconds.
	countCommits = `SELECT pg_snapshot_xmax(pg_current_snapshot())::text::float8`
	sizeInKB     = `SELECT pg_database_size(current_database()) / 1000.0`
)

func databaseMeters(ctx context.Context, url string) (meters []meter, release func(), err error) {
	db, err := sql.Open("postgres", url)
	if err == nil {
		if err = db.PingContext(ctx); err != nil {
			db.Close()
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("opening the database: %w", err)
	}
	ask := func(query string) func(context.Context) (float64, error) {
		return func(ctx context.Context) (total float64, err error) {
			err = db.QueryRowContext(ctx, query).Scan(&total)
			return total, err
		}
	}

	// This fails if the extension is there already, and then it is not ours to drop.
	_, err = db.ExecContext(ctx, "CREATE EXTENSION pg_stat_statements")
	created := err == nil
	release = func() {
		if created {
			_, _ = db.ExecContext(context.WithoutCancel(ctx), "DROP EXTENSION pg_stat_statements")
		}
		db.Close()
	}

	statements := meter{name: "Statements", read: ask(countStatements)}
	if _, err := statements.read(ctx); err != nil {
		statements.read, statements.note = nil, "Postgres must have pg_stat_statements in shared_preload_libraries"
	}
	return []meter{
		statements,
		{name: "Commits", note: "transactions that wrote, in the whole cluster", read: ask(countCommits)},
		{name: "Database growth", unit: "kB", read: ask(sizeInKB)},
	}, release, nil
}
