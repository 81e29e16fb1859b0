package storage

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// Each pruning statement takes one small batch, so that it holds no lock for long. Locked rows are skipped, so every
// node may run them. Those of large tables ask for the oldest first: with a large backlog Postgres would otherwise
// read the table from its start for each batch.
const (
	pruneEvents = `
		WITH old AS (
			UPDATE executions SET events_pruned = true WHERE id IN (
				SELECT id FROM executions WHERE NOT events_pruned AND finished_at < ?
				ORDER BY finished_at LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)
			RETURNING number
		), gone AS (DELETE FROM events WHERE execution = ANY (ARRAY(SELECT number FROM old)))
		SELECT true FROM old`

	// A feed is pruned from its start, so one position says how far.
	pruneFeed = `
		WITH old AS (
			SELECT c.owner_id, (
				SELECT max(position) FROM (SELECT * FROM feed WHERE owner_id = c.owner_id ORDER BY position LIMIT 500) f
				WHERE at < ?0) AS through
			FROM feed_counters c
			WHERE (SELECT at FROM feed WHERE owner_id = c.owner_id ORDER BY position LIMIT 1) < ?0
			LIMIT 10 FOR NO KEY UPDATE SKIP LOCKED
		), gone AS (DELETE FROM feed f USING old WHERE f.owner_id = old.owner_id AND f.position <= old.through)
		UPDATE feed_counters c SET pruned_to = greatest(pruned_to, through) FROM old WHERE c.owner_id = old.owner_id
		RETURNING true`

	// The first condition is always true, and lets the index by age be used. A child stays while its root is unfinished,
	// whose budget counts it.
	pruneExecutions = `
		DELETE FROM executions WHERE ctid = ANY (ARRAY(
			SELECT ctid FROM executions old WHERE events_pruned IN (true, false) AND finished_at < ?
				AND NOT EXISTS (SELECT FROM executions root WHERE root.id = old.ancestors[1] AND root.finished_at IS NULL)
			ORDER BY events_pruned, finished_at LIMIT 100 FOR UPDATE SKIP LOCKED))
		RETURNING true`

	// Their executions stay, and so take back the answers that they shared with their messages.
	pruneSessions = `
		WITH gone AS (
			DELETE FROM sessions WHERE id = ANY (ARRAY(
				SELECT id FROM sessions s WHERE agent_id = ?0 AND updated_at < ?1
					AND NOT EXISTS (SELECT FROM executions WHERE session_id = s.id AND finished_at IS NULL)
					AND pg_try_advisory_xact_lock_shared(?2, hashtext(agent_id::text)) -- An erasure takes executions before sessions.
				ORDER BY updated_at LIMIT 20 FOR UPDATE SKIP LOCKED))
			RETURNING *
		), kept AS (
			UPDATE executions x SET text = ` + answerText + `
			WHERE session_id = ANY (ARRAY(SELECT id FROM gone)) AND finished_at IS NOT NULL AND text IS NULL
		)
		SELECT ` + sessionKeys + `, name, EXISTS (
			SELECT FROM memory_pools WHERE user_id = (SELECT user_id FROM agents WHERE id = ?0)
				AND tenant = gone.tenant AND end_user = gone.end_user) AS has_memories
		FROM gone`
)

// pruning is one kind of data that is removed at an age. Its query takes one batch, and returns a row for each thing removed.
type pruning struct {
	age   time.Duration
	query query
}

// prunings leaves out what is kept for ever, which a retention of zero asks for.
func (db *DB) prunings(now time.Time) []pruning {
	r := db.opts.Retention
	deleting := func(age time.Duration, table string, batch int, condition string) pruning {
		return pruning{age, db.deleteBatch(table, batch, condition, now.Add(-age))}
	}
	return xslices.Filter([]pruning{
		{r.Executions, db.pool.NewRaw(pruneExecutions, now.Add(-r.Executions))},
		{r.Events, db.pool.NewRaw(pruneEvents, now.Add(-r.Events))},
		{r.Feed, db.pool.NewRaw(pruneFeed, now.Add(-r.Feed))},
		{time.Minute, db.deleteBatch("cases", 100, isUnusedCase)},
		deleting(r.Events, "offers", 100, "used_until < ?"),
		deleting(r.Audit, "audit", 500, "created_at < ?"),
		deleting(time.Minute, "cached_answers", 500, "expires_at < ?"),
		{time.Minute, db.pool.NewRaw(collectFiles)},
		{time.Minute, db.pool.NewRaw(pruneOpenAPI)},
		deleting(time.Minute, "allowances", 500, "full_at < ?"),
		deleting(2*domain.MaxTokenLife, "token_revocations", 500, "revoked_at < ?"),
		// These were left by calls outside any execution, whose node died. They matter only in their month.
		deleting(32*24*time.Hour, "reservations", 500, "expires_at < ?"),
	}, func(p pruning) bool { return p.age > 0 })
}

// pruneInterval is a minute, or less where something is kept for less.
func (db *DB) pruneInterval() time.Duration {
	every := time.Minute
	for _, p := range db.prunings(time.Now()) {
		every = min(every, p.age)
	}
	return max(min(every, cmp.Or(db.opts.Retention.Sessions, every)), time.Second)
}

// prune removes what was old when it began. On a busy server more has become old by the end of every batch, so going by
// the time of each would never get past the first kind.
func (db *DB) prune(ctx context.Context) error {
	now, err := first(scan[time.Time](ctx, db, "SELECT now()"))
	if err != nil {
		return err
	}
	for _, p := range db.prunings(now) {
		if err := db.repeat(ctx, p.query); err != nil {
			return err
		}
	}
	if age := db.opts.Retention.Sessions; age > 0 {
		if err := db.pruneSessions(ctx, now.Add(-age)); err != nil {
			return err
		}
	}
	return errors.Join(db.replaceErasedLessons(ctx), db.PrunePlans(ctx), db.eraseAllCopies(ctx))
}

// deleteBatch is a query that deletes up to so many of the matching rows that nobody has locked.
func (db *DB) deleteBatch(table string, size int, condition string, args ...any) *bun.DeleteQuery {
	batch := db.pool.NewSelect().Table(table).Column("ctid").Where(condition, args...).Limit(int64(size)).For("UPDATE SKIP LOCKED")
	return db.pool.NewDelete().Table(table).Where("ctid = ANY (ARRAY(?))", batch).Returning("true")
}

// repeat runs a query until it returns no row.
func (db *DB) repeat(ctx context.Context, q query) error {
	for {
		more, err := first(fetch[bool](ctx, db, q))
		if err != nil || !more {
			return err
		}
	}
}

// pruneSessions goes agent by agent, since only an agent's sessions are indexed by their last use.
func (db *DB) pruneSessions(ctx context.Context, before time.Time) error {
	agents, err := scan[string](ctx, db, `SELECT id FROM agents a WHERE (SELECT min(updated_at) FROM sessions WHERE agent_id = a.id) < ?`, before)
	for _, agentID := range agents {
		for more := true; more && err == nil; {
			err = db.Tx(ctx, func(ctx context.Context) (err error) {
				more, err = db.pruneSessionsOf(ctx, agentID, before)
				return err
			})
		}
	}
	return err
}

// pruneSessionsOf takes one batch. It takes their memories too, or a new session of the same name would recall the old one.
func (db *DB) pruneSessionsOf(ctx context.Context, agentID string, before time.Time) (more bool, _ error) {
	type pruned struct {
		domain.Session
		// HasMemories is false if the session's person has none at all.
		HasMemories bool
	}
	gone, err := scan[pruned](ctx, db, pruneSessions, agentID, before, lockAgent)
	for _, s := range gone {
		db.sessionChanged(ctx, &s.Session)
		if !s.HasMemories {
			continue
		}
		if err := db.ForgetSession(ctx, s.AgentID, s.Person, s.Name); err != nil {
			return false, err
		}
	}
	return len(gone) > 0, err
}
