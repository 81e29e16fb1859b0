package storage

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A notice is the sender's node id and then the ids of the executions, agents and sessions that have changed. It only
// hastens things: whatever a lost one would have said, the poll finds.
const (
	channel = "roost"
	// everything stands for more ids than fit in a notice's 8,000 bytes.
	everything = "*"
	maxIDs     = 200

	pingAfter = 5 * time.Second
)

// notice returns what to tell the other nodes, or nothing if there are none.
func (db *DB) notice(ids []string) string {
	switch {
	case db.alone.Load():
		return ""
	case len(ids) > maxIDs:
		return db.nodeID + " " + everything
	default:
		return db.nodeID + " " + strings.Join(ids, " ")
	}
}

// announce tells every node, this one too, of changes once the transaction commits.
func (db *DB) announce(ctx context.Context, ids []string) error {
	afterCommit(ctx, func() { db.changed(ids) })
	return db.notify(ctx, ids)
}

func (db *DB) notify(ctx context.Context, ids []string) error {
	if notice := db.notice(ids); notice != "" {
		return db.exec(ctx, `SELECT pg_notify(?, ?)`, channel, notice)
	}
	return nil
}

func (db *DB) changed(ids []string) {
	db.watchers.wake(ids)
	for _, id := range ids {
		db.events.Refresh(id)
		db.feeds.Refresh(id)
		if id == everything || db.drivers.has(id) {
			db.pollKick.Send()
		}
	}
}

// listen passes notices on until its connection breaks.
func (db *DB) listen(ctx context.Context) error {
	pooled, err := db.listeners.Acquire(ctx)
	if err != nil {
		return err
	}
	conn := pooled.Hijack()
	defer func() { _ = conn.Close(context.WithoutCancel(ctx)) }()
	// The greeting tells a node that thought itself alone to send notices.
	greeting, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if _, err := conn.Exec(greeting, "LISTEN "+channel+"; NOTIFY "+channel+", '"+db.nodeID+"'"); err != nil {
		return err
	}
	db.pollKick.Send()
	db.watchers.wakeAll()
	for {
		notice, err := nextNotice(ctx, conn)
		if err != nil {
			return err
		}
		if words := strings.Fields(notice.Payload); len(words) > 0 && words[0] != db.nodeID {
			db.alone.Store(false)
			db.changed(words[1:])
		}
	}
}

// nextNotice pings a connection that has been quiet, since nothing else would show that it has gone silent.
func nextNotice(ctx context.Context, conn *pgx.Conn) (*pgconn.Notification, error) {
	for {
		quiet, cancel := context.WithTimeout(ctx, pingAfter)
		notice, err := conn.WaitForNotification(quiet)
		cancel()
		if !pgconn.Timeout(err) || ctx.Err() != nil {
			return notice, err
		}
		answer, cancel := context.WithTimeout(ctx, pingAfter)
		err = conn.Ping(answer)
		cancel()
		if err != nil {
			return nil, err
		}
	}
}

var (
	selectLastSequences = prepared(`SELECT id, last_sequence AS value FROM executions WHERE id = ANY ($1)`)
	selectFeedPositions = prepared(`SELECT owner_id AS id, position AS value FROM feed_counters WHERE owner_id = ANY ($1)`)
)

// poll looks at all that the node drives or follows, in three queries however much that is.
func (db *DB) poll(ctx context.Context) error {
	return errors.Join(
		db.checkLeases(ctx),
		db.events.Poll(func(ids []string) (map[string]int64, error) { return db.numbersByID(ctx, selectLastSequences, ids) }),
		db.feeds.Poll(func(ids []string) (map[string]int64, error) { return db.numbersByID(ctx, selectFeedPositions, ids) }),
	)
}

// numbersByID reads one number for each id that still exists.
func (db *DB) numbersByID(ctx context.Context, s statement, ids []string) (map[string]int64, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	return toMap(run[keyed[int64]](ctx, db, s, uuids(ids)))
}
