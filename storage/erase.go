package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
)

// AgentsServing implements domain.EraseStore.
func (db *DB) AgentsServing(ctx context.Context, userID string, of domain.Person) ([]string, error) {
	return scan[string](ctx, db, `
		SELECT agent_id FROM executions WHERE user_id = ?0 AND ?1
		UNION SELECT id FROM agents a WHERE user_id = ?0 AND (
			EXISTS (SELECT FROM sessions WHERE agent_id = a.id AND ?1)
			OR EXISTS (SELECT FROM offers WHERE agent_id = a.id AND ?1)
			OR EXISTS (SELECT FROM cached_answers WHERE agent_id = a.id AND ?1))`, userID, erasedWith(of))
}

// Erasable implements domain.EraseStore.
func (db *DB) Erasable(ctx context.Context, of domain.Erasure, limit int) ([]string, error) {
	if of.SessionID != "" {
		return scan[string](ctx, db, `
			SELECT id FROM executions WHERE session_id = ?0 AND finished_at IS NULL
			UNION ALL SELECT id FROM executions WHERE session_id = ?0 AND finished_at IS NOT NULL LIMIT ?1`, of.SessionID, limit)
	}
	return fetch[string](ctx, db, db.pool.NewSelect().Table("executions").Column("id").
		Where("user_id = ? AND ? AND agent_id = ?", of.UserID, erasedWith(of.Person), of.AgentID).Order("number DESC").Limit(int64(limit)))
}

// DeleteExecutions implements domain.EraseStore.
func (db *DB) DeleteExecutions(ctx context.Context, ids ...string) error {
	err := db.exec(ctx, `
		DELETE FROM cached_answers WHERE (agent_id, tenant, end_user) IN (
			SELECT agent_id, tenant, end_user FROM executions WHERE id = ANY (?0) OR ancestors && ?0);
		DELETE FROM executions WHERE id = ANY (?0) AND finished_at IS NOT NULL`, uuids(ids))
	if err != nil {
		return err
	}
	return db.replaceErasedLessons(ctx)
}

// Replays implements domain.EraseStore.
func (db *DB) Replays(ctx context.Context, sources []string, limit int) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().Table("executions").Column("id").
		Where("replay_of && ? AND ancestors IS NULL", uuids(sources)).Limit(int64(limit)))
}

// DeleteSessions implements domain.EraseStore.
func (db *DB) DeleteSessions(ctx context.Context, of domain.Erasure, limit int) (int, error) {
	whose := erasedWith(of.Person)
	if of.SessionID != "" {
		whose = ofPerson(of.Person)
	}
	gone, err := scan[*domain.Session](ctx, db, `
		WITH cached AS (DELETE FROM cached_answers WHERE agent_id = ?0 AND ?1),
		offered AS (DELETE FROM offers WHERE agent_id = ?0 AND ?1 AND ?2::uuid IS NULL)
		DELETE FROM sessions WHERE id = ANY (ARRAY(
			SELECT id FROM sessions WHERE agent_id = ?0 AND ?1 AND (?2::uuid IS NULL OR id = ?2) LIMIT ?3)) RETURNING `+sessionKeys,
		of.AgentID, whose, orNull(of.SessionID), limit)
	for _, s := range gone {
		db.sessionChanged(ctx, s)
	}
	return len(gone), err
}

// AnonymizeUsage implements domain.EraseStore.
func (db *DB) AnonymizeUsage(ctx context.Context, userID string, of domain.Person) error {
	var heir domain.Person
	if of.EndUser != "" {
		heir = of.WholeTenant()
	}
	return db.exec(ctx, `
		DELETE FROM allowances WHERE ?1 AND agent_id IN (SELECT id FROM agents WHERE user_id = ?0);
		DELETE FROM budgets WHERE user_id = ?0 AND ?1;
		SELECT FROM feed_counters WHERE owner_id IN (SELECT agent_id FROM usage WHERE user_id = ?0 AND ?1)
		ORDER BY owner_id FOR NO KEY UPDATE;
		DELETE FROM tenant_spend WHERE user_id = ?0 AND tenant = ?2 AND tenant <> ?3;
		WITH gone AS (DELETE FROM usage WHERE user_id = ?0 AND ?1 RETURNING *)
		INSERT INTO usage AS u (`+usageColumns+`)
		SELECT user_id, day, agent_id, model_id, ?3, '',
			sum(calls), sum(input_tokens), sum(cached_input_tokens), sum(output_tokens), sum(cost), bool_or(unpriced), sum(saved)
		FROM gone GROUP BY 1, 2, 3, 4`+addToUsage, userID, erasedWith(of), of.Tenant, heir.Tenant)
}

// HoldExecution implements domain.EraseStore.
func (db *DB) HoldExecution(ctx context.Context, e *domain.Execution) error {
	held, err := first(fetch[bool](ctx, db, db.lockExecution(e.ID, "KEY SHARE")))
	if err == nil && !held {
		return domain.ErrFenced
	}
	return err
}
