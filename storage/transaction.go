package storage

import (
	"context"
	"database/sql"
	"errors"

	"github.com/roost-server/roost/domain/conversation"
)

// transaction is what a context carries inside Tx.
type transaction struct {
	*sql.Tx
	// committed is what afterCommit has been given.
	committed []func()
	// root is the latest turn that it has stored as the first of a conversation.
	root conversation.Turn
}

type txKey struct{}

func txOf(ctx context.Context) *transaction {
	tx, _ := ctx.Value(txKey{}).(*transaction)
	return tx
}

// Tx implements domain.Transactor.
func (db *DB) Tx(ctx context.Context, fn func(context.Context) error) error {
	if txOf(ctx) != nil {
		return db.withSavepoint(ctx, fn)
	}
	tx, err := withSlot(ctx, db, func() (*transaction, error) { return transact(ctx, db.pool.DB, fn) })
	if err != nil {
		return err
	}
	for _, then := range tx.committed {
		then()
	}
	return nil
}

// transact runs fn in a new transaction of the given pool, and commits that if fn succeeds.
func transact(ctx context.Context, pool *sql.DB, fn func(context.Context) error) (*transaction, error) {
	begun, err := pool.BeginTx(ctx, nil)
	if hasCode(err, "0A000") { // lib/pq begins with READ WRITE, which a standby calls an unsupported feature.
		return nil, unavailable(err)
	}
	if err != nil {
		return nil, classify(ctx, err)
	}
	defer func() { _ = begun.Rollback() }()
	tx := &transaction{Tx: begun}
	if err := fn(context.WithValue(ctx, txKey{}, tx)); err != nil {
		return nil, err
	}
	return tx, classify(ctx, begun.Commit())
}

// withSavepoint undoes what fn has done if it fails, along with what it left to do after the commit. One name serves
// every depth, since Postgres takes it for the latest savepoint.
func (db *DB) withSavepoint(ctx context.Context, fn func(context.Context) error) error {
	if err := db.exec(ctx, `SAVEPOINT nested`); err != nil {
		return err
	}
	tx := txOf(ctx)
	before := len(tx.committed)
	failure := fn(ctx)
	if failure == nil {
		return db.exec(ctx, `RELEASE nested`)
	}
	tx.committed = tx.committed[:before]
	if err := db.exec(context.WithoutCancel(ctx), `ROLLBACK TO nested; RELEASE nested`); err != nil && ctx.Err() == nil {
		return errors.Join(err, failure) // err is first, so that no caller takes the transaction for usable.
	}
	return failure
}

// afterCommit runs fn once the context's transaction has committed.
func afterCommit(ctx context.Context, fn func()) {
	tx := txOf(ctx)
	tx.committed = append(tx.committed, fn)
}
