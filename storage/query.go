package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// withSlot runs fn once it has a place in the shared pool, first come, first served. The pool by itself serves those who
// wait in random order, so that in a crowd some would wait many times as long as the rest. A transaction has its place already.
func withSlot[T any](ctx context.Context, db *DB, fn func() (T, error)) (none T, _ error) {
	if txOf(ctx) != nil {
		return fn()
	}
	leave, err := db.lanes.enter(ctx)
	if err != nil {
		return none, err
	}
	defer leave()
	began := time.Now()
	select {
	case db.slots <- struct{}{}:
		defer func() { <-db.slots }()
	case <-ctx.Done():
	}
	db.waited.Add(int64(time.Since(began)))
	if ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	return fn()
}

// statement is SQL for a hot path, with $1 for arguments. Each connection parses and plans it once.
type statement string

var allStatements []statement

// prepared registers a statement. All are prepared at start-up: doing so later, inside a transaction, would
// need a second connection from a pool that may have none left.
func prepared(query string) statement {
	allStatements = append(allStatements, statement(query))
	return statement(query)
}

func (db *DB) prepare(ctx context.Context) (err error) {
	db.statements, err = prepareOn(ctx, db.pool.DB, allStatements...)
	return err
}

// prepareOn prepares statements, which are then closed with the pool.
func prepareOn(ctx context.Context, pool *sql.DB, statements ...statement) (map[statement]*sql.Stmt, error) {
	ready := map[statement]*sql.Stmt{}
	for _, s := range statements {
		stmt, err := pool.PrepareContext(ctx, string(s))
		if err != nil {
			return nil, fmt.Errorf("preparing %s: %w", s, err)
		}
		ready[s] = stmt
	}
	return ready, nil
}

// run executes a prepared statement, in the context's transaction if there is one.
func run[T any](ctx context.Context, db *DB, s statement, args ...any) ([]T, error) {
	return withSlot(ctx, db, func() ([]T, error) { return runOn[T](ctx, db, db.statements[s], args...) })
}

// runOn is run for a statement that may have been prepared on another connection than the shared pool's.
func runOn[T any](ctx context.Context, db *DB, stmt *sql.Stmt, args ...any) (out []T, err error) {
	if tx := txOf(ctx); tx != nil {
		stmt = tx.StmtContext(ctx, stmt) // It is closed with the transaction.
	}
	rows, err := stmt.QueryContext(ctx, args...)
	if err != nil {
		return nil, classify(ctx, err)
	}
	defer func() { _ = rows.Close() }()
	err = errors.Join(db.pool.ScanRows(ctx, rows, &out), rows.Err())
	return out, classify(ctx, err)
}

// first returns the first row, or the zero value if there is none.
func first[T any](rows []T, err error) (row T, _ error) {
	if len(rows) > 0 {
		row = rows[0]
	}
	return row, err
}

// keyed is a row with the columns id and value.
type keyed[V any] struct {
	ID    string
	Value V
}

// toMap returns the values of rows by their ids.
func toMap[V any](rows []keyed[V], err error) (map[string]V, error) {
	values := make(map[string]V, len(rows))
	for _, r := range rows {
		values[r.ID] = r.Value
	}
	return values, err
}

// uuids is a list of distinct ids as an argument. A string that is no id matches nothing, as it should.
func uuids(ids []string) driver.Valuer {
	valid := append([]string{}, xslices.Filter(ids, domain.IsID)...)
	slices.Sort(valid)
	return pq.StringArray(slices.Compact(valid))
}

// asID is an id as an argument. A string that is no id becomes NULL, which matches nothing.
func asID(id string) *string {
	if !domain.IsID(id) {
		return nil
	}
	return &id
}

// orNull is text as an argument, with NULL for none. JSON is passed this way too, since lib/pq would take it for bytea.
func orNull[S ~string | ~[]byte](text S) *string {
	if len(text) == 0 {
		return nil
	}
	return new(string(text))
}

// document is a value as a hand-written statement's argument for a json column, with NULL for nil.
func document[T any](v *T) *string {
	if v == nil {
		return nil
	}
	return orNull(rawjson.Encode(v))
}

// classify turns a failure that will pass, such as a restart of Postgres, into Unavailable.
func classify(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx) // The driver reports it as a cancelled query.
	case isTransient(err):
		return unavailable(err)
	default:
		return err
	}
}

func unavailable(cause error) error {
	return &domain.Error{Code: domain.Unavailable, Message: "the database is unavailable; try again shortly", Cause: cause}
}

// readOnlyCode is Postgres's for a write to a standby, or to a database that has been made read-only.
const readOnlyCode = "25006"

func isTransient(err error) bool {
	if e, ok := errors.AsType[*pq.Error](err); ok {
		// The classes are connection, rollback, resources, operator and system. The codes are those of a transaction that is
		// read-only or has timed out.
		return slices.Contains([]string{"08", "40", "53", "57", "58"}, string(e.Code.Class())) ||
			e.Code == readOnlyCode || e.Code == "25P03"
	}
	_, network := errors.AsType[net.Error](err)
	_, connecting := errors.AsType[connectError](err)
	return network || connecting || slices.ContainsFunc(
		[]error{driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, io.EOF, io.ErrUnexpectedEOF},
		func(target error) bool { return errors.Is(err, target) })
}

// Advisory locks are keyed by a class and the hash of an id.
const (
	lockMigrations = iota + 0x526f6f00
	lockAgent
	lockSlots
	lockIdempotencyKey
	lockConnections
	lockBudget
	lockSource
	lockVectorIndex
	lockAdminKeys
	lockUploads
)

var advisoryLock = prepared(`SELECT true FROM pg_advisory_xact_lock($1, hashtext($2))`)

// lock holds an advisory lock until the transaction ends. Read what it guards in a later statement.
func (db *DB) lock(ctx context.Context, class int, id string) error {
	_, err := run[bool](ctx, db, advisoryLock, class, id)
	return err
}
