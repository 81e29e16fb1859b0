package storage

import (
	"context"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// discarded is the expiry of a memory that has been deleted, and whose rows are still to be erased.
const discarded = `'epoch'::timestamptz`

// discardMemories takes the memories whose numbers a query selects out of view, and returns how many those were. It erases
// one batch. Erasing a memory's words from the index is what takes long, so the rest are only emptied, kept from the
// embedder, and left to be pruned as expired. A trigger notes them in erased_memories either way.
func (db *DB) discardMemories(ctx context.Context, numbers string, args ...any) (int, error) {
	return first(scan[int](ctx, db, `
		WITH found AS (SELECT number, row_number() OVER () <= ? AS in_batch FROM (?) selected),
		erased AS (DELETE FROM memories WHERE number = ANY (ARRAY(SELECT number FROM found WHERE in_batch))),
		emptied AS (
			UPDATE memories SET expires_at = `+discarded+`, content = '', metadata = NULL, key = '', source = '', external_id = '',
				turn = NULL, message_id = NULL
			WHERE number = ANY (ARRAY(SELECT number FROM found WHERE NOT in_batch))
		),
		unqueued AS (DELETE FROM memory_vectors WHERE memory = ANY (ARRAY(SELECT number FROM found WHERE NOT in_batch)))
		SELECT count(*) FROM found`, eraseBatch, bun.SafeQuery(numbers, args...)))
}

// DeleteMemories implements domain.MemoryStore.
func (db *DB) DeleteMemories(ctx context.Context, ids ...string) error {
	_, err := db.discardMemories(ctx, `SELECT number FROM memories WHERE id = ANY (?)`, uuids(ids))
	return err
}

// DeleteSource implements domain.MemoryStore.
func (db *DB) DeleteSource(ctx context.Context, poolIDs []string, source string) (int, error) {
	if err := db.DeleteDocumentsOfSource(ctx, poolIDs, source); err != nil {
		return 0, err
	}
	return db.discardMemories(ctx, `SELECT number FROM memories WHERE pool_id = ANY (?) AND source = ?`, uuids(poolIDs), source)
}

// Evict implements domain.MemoryStore.
func (db *DB) Evict(ctx context.Context, poolID string, limit domain.MemoryCap) error {
	// The pool's own count is checked first, so that nearly every call reads no memory.
	return db.exec(ctx, `
		DELETE FROM memories WHERE number = ANY (ARRAY(
			SELECT number FROM (
				SELECT number, priority FROM memories
				WHERE (SELECT memories > ?1 FROM memory_pools WHERE id = ?0) AND pool_id = ?0 AND (?2 OR origin <> 'CALLER')
					AND expires_at IS DISTINCT FROM `+discarded+`
				ORDER BY priority = 'CRITICAL' DESC, superseded_at IS NULL DESC, array_position(?3::text[], priority) DESC,
					origin = 'CONVERSATION', number DESC
				OFFSET ?1
			) beyond WHERE priority <> 'CRITICAL'
		))`, poolID, limit.MaxMemories, limit.IncludeCallers, pq.Array(domain.MemoryPriorities))
}

// PruneMemories implements domain.MemoryStore.
func (db *DB) PruneMemories(ctx context.Context, now time.Time) (more bool, err error) {
	return db.eraseExpired(ctx, bun.SafeQuery(`expires_at <= ?`, now), skipLocked)
}

// EraseForgotten implements domain.EraseStore.
func (db *DB) EraseForgotten(ctx context.Context, userID string, of domain.Person) (err error) {
	theirs := bun.SafeQuery(`expires_at = `+discarded+` AND (SELECT user_id = ? AND ? FROM memory_pools WHERE id = pool_id)`, userID, erasedWith(of))
	for more := true; more && err == nil; {
		more, err = db.eraseExpired(ctx, theirs, waitForLock)
	}
	return err
}

// eraseExpired erases one batch of the memories that match, and reports whether there may be more.
func (db *DB) eraseExpired(ctx context.Context, match schema.QueryWithArgs, lock string) (more bool, err error) {
	err = db.Tx(ctx, func(ctx context.Context) error {
		batch, err := scan[keyed[int64]](ctx, db, `SELECT pool_id AS id, number AS value FROM memories WHERE ? ORDER BY expires_at LIMIT ?`, match, eraseBatch)
		if len(batch) == 0 {
			return err
		}
		pools, err := scan[string](ctx, db, `SELECT id FROM memory_pools WHERE id = ANY (?) ORDER BY id FOR `+lock,
			uuids(xslices.Map(batch, func(m keyed[int64]) string { return m.ID })))
		more = len(pools) > 0 || lock == waitForLock // Whoever was waited for may have erased just this batch.
		if len(pools) == 0 {
			return err
		}
		numbers := xslices.Map(batch, func(m keyed[int64]) int64 { return m.Value })
		return db.eraseFrom(ctx, pools, `number = ANY (?) AND (?) IS TRUE`, pq.Int64Array(numbers), match)
	})
	return more, err
}

// eraseFrom deletes the memories of locked pools that meet a condition, and then the pools that are left empty.
func (db *DB) eraseFrom(ctx context.Context, poolIDs []string, condition string, args ...any) error {
	err := db.write(ctx, db.pool.NewDelete().Table("memories").Where("pool_id = ANY (?)", uuids(poolIDs)).Where(condition, args...))
	if err != nil {
		return err
	}
	return db.deleteEmptyPools(ctx, poolIDs)
}

func (db *DB) deleteEmptyPools(ctx context.Context, poolIDs []string) error {
	return db.write(ctx, db.pool.NewDelete().Table("memory_pools").Where("id = ANY (?) AND memories = 0", uuids(poolIDs)).
		Where("NOT EXISTS (SELECT FROM documents WHERE pool_id = memory_pools.id)").
		Where("NOT EXISTS (SELECT FROM web_sources WHERE pool_id = memory_pools.id)"))
}

// ForgetMemories implements domain.MemoryStore.
func (db *DB) ForgetMemories(ctx context.Context, userID string, of domain.Person) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		pools, err := scan[string](ctx, db, `SELECT id FROM memory_pools WHERE user_id = ? AND ? ORDER BY id FOR UPDATE`, userID, erasedWith(of))
		if len(pools) == 0 {
			return err
		}
		err = db.exec(ctx, `DELETE FROM web_sources WHERE pool_id = ANY (?0); DELETE FROM documents WHERE pool_id = ANY (?0)`, uuids(pools))
		if err != nil {
			return err
		}
		if _, err := db.discardMemories(ctx, `SELECT number FROM memories WHERE pool_id = ANY (?)`, uuids(pools)); err != nil {
			return err
		}
		return db.deleteEmptyPools(ctx, pools)
	})
}

// ForgetSession implements domain.MemoryStore.
func (db *DB) ForgetSession(ctx context.Context, agentID string, who domain.Person, name string) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		pools, err := scan[string](ctx, db, `
			SELECT id FROM memory_pools
			WHERE user_id = (SELECT user_id FROM agents WHERE id = ?0) AND ?1
				AND (agent_id IS NULL OR agent_id = ?0 AND name IN ('', ?2))
			ORDER BY id FOR UPDATE`, agentID, ofPerson(who), name)
		if err != nil {
			return err
		}
		return db.eraseFrom(ctx, pools, `agent_id = ? AND session = ?
			AND (origin = 'CONVERSATION' OR pool_id IN (SELECT id FROM memory_pools WHERE id = ANY (?) AND scope = 'SESSION'))`,
			agentID, name, uuids(pools))
	})
}

// ForgetLearned implements domain.EraseStore.
func (db *DB) ForgetLearned(ctx context.Context, userID string, learned domain.Learned) error {
	facts := xslices.Map(learned.FactsOf, func(e *domain.Execution) map[string]any {
		return map[string]any{"agent_id": e.ActingID(), "tenant": e.Tenant, "end_user": e.EndUser, "occurred_at": e.CreatedAt}
	})
	numbers, err := scan[int64](ctx, db, `
		SELECT number FROM memories WHERE user_id = ?0 AND origin = 'CONVERSATION' AND left(external_id, 36) = ANY (?1)
		UNION ALL SELECT number FROM memories WHERE user_id = ?0 AND origin = 'MODEL' AND id = ANY (?2)
		UNION ALL SELECT number FROM json_to_recordset(?3) f (agent_id uuid, tenant text, end_user text, occurred_at timestamptz)
			JOIN memories m USING (agent_id, occurred_at)
			WHERE user_id = ?0 AND origin = 'EXTRACTED' AND (f.tenant, f.end_user) = (SELECT tenant, end_user FROM memory_pools WHERE id = pool_id)`,
		userID, pq.StringArray(learned.TranscriptsOf), uuids(learned.Remembered), records(facts))
	if err != nil || len(numbers) == 0 {
		return err
	}
	pools, err := scan[string](ctx, db, `
		SELECT id FROM memory_pools WHERE id IN (SELECT pool_id FROM memories WHERE number = ANY (?)) ORDER BY id FOR UPDATE`,
		pq.Int64Array(numbers))
	if err != nil {
		return err
	}
	return db.eraseFrom(ctx, pools, `number = ANY (?)`, pq.Int64Array(numbers))
}
