package storage

import (
	"context"
	"fmt"
	"io/fs"
	"slices"

	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/roost-server/roost/migrations"
)

// migrate brings River's tables and Roost's up to date. Nodes that start together take turns.
func (db *DB) migrate(ctx context.Context) error {
	conn, err := db.heartbeatConn.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	var version int
	if err := conn.QueryRowContext(ctx, "SHOW server_version_num").Scan(&version); err != nil {
		return err
	}
	if version < 150000 {
		return fmt.Errorf("the database is Postgres %d, and Roost needs 15 or newer", version/10000)
	}
	if _, err := conn.ExecContext(ctx, "SELECT pg_advisory_lock($1, 0)", lockMigrations); err != nil {
		return err
	}
	defer func() { _, _ = conn.ExecContext(context.WithoutCancel(ctx), "SELECT pg_advisory_unlock_all()") }()

	river, err := rivermigrate.New(riverdatabasesql.New(db.pool.DB), &rivermigrate.Config{Logger: quiet(db.opts.Log)})
	if err != nil {
		return err
	}
	if _, err := river.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("migrating the queue: %w", err)
	}
	if err := db.exec(ctx, `CREATE EXTENSION IF NOT EXISTS vector`); err != nil {
		return fmt.Errorf("the database needs pgvector: install it, and have a superuser run CREATE EXTENSION vector (%w)", err)
	}
	return db.applyMigrations(ctx)
}

func (db *DB) applyMigrations(ctx context.Context) error {
	err := db.exec(ctx, `CREATE TABLE IF NOT EXISTS migrations (
		name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())`)
	if err != nil {
		return err
	}
	applied, err := scan[string](ctx, db, `SELECT name FROM migrations`)
	if err != nil {
		return err
	}
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return err
	}
	for _, name := range applied {
		if !slices.Contains(names, name) {
			return fmt.Errorf("the database has migration %s, which this Roost does not know: upgrade Roost", name)
		}
	}
	for _, name := range names {
		if slices.Contains(applied, name) {
			continue
		}
		if err := db.Tx(ctx, func(ctx context.Context) error { return db.applyMigration(ctx, name) }); err != nil {
			return fmt.Errorf("applying migration %s: %w", name, err)
		}
	}
	return nil
}

func (db *DB) applyMigration(ctx context.Context, name string) error {
	script, err := migrations.Files.ReadFile(name)
	if err != nil {
		return err
	}
	// Past bun, which would take a question mark in the script for an argument.
	if _, err := txOf(ctx).Tx.Tx.ExecContext(ctx, string(script)); err != nil {
		return err
	}
	return db.exec(ctx, `INSERT INTO migrations (name) VALUES (?)`, name)
}
