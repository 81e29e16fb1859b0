package storage

import (
	"context"
	"math"

	"github.com/roost-server/roost/domain"
)

// AddLoss implements domain.CanaryStore.
func (db *DB) AddLoss(ctx context.Context, loss domain.Loss, weight float64) (domain.Evidence, error) {
	// The sums are updated even by a repeat, since that takes their lock, and so makes the second statement agree with them.
	sums, err := first(scan[domain.Evidence](ctx, db, `
		WITH counted AS (
			INSERT INTO canary_losses VALUES (?0, ?1, ?2, nullif(?3, 0), ?4) ON CONFLICT DO NOTHING RETURNING weight
		)
		INSERT INTO canary_evidence AS e
		SELECT ?0, ?1, coalesce(sum(weight), 0), count(*) FILTER (WHERE ?5), count(*) FILTER (WHERE NOT ?5) FROM counted
		ON CONFLICT (agent_id, metric) DO UPDATE SET weight = e.weight + excluded.weight,
			on_canary = e.on_canary + excluded.on_canary, on_deployed = e.on_deployed + excluded.on_deployed
		RETURNING weight, on_canary, on_deployed,
			1 + (SELECT count(*) FROM canary_evidence WHERE agent_id = ?0 AND ?1 NOT IN (?6, ?7) AND metric NOT IN (?1, ?6, ?7)) AS rivals`,
		loss.AgentID, loss.Metric, loss.Unit, loss.Number, weight, loss.OnCanary, domain.MetricFailures, domain.MetricEndUserScores))
	if err != nil || loss.Number == 0 {
		return sums, err
	}
	later, err := first(scan[float64](ctx, db,
		`SELECT coalesce(sum(weight), 0) FROM canary_losses WHERE agent_id = ? AND number > ?`, loss.AgentID, loss.Number))
	sums.Weight -= later
	return sums, err
}

// UndecidedBefore implements domain.CanaryStore.
func (db *DB) UndecidedBefore(ctx context.Context, agentID, canaryID string, number int64) (int, error) {
	return db.count(ctx, db.pool.NewSelect().Table("executions").
		Where("agent_id = ? AND number < ? AND finished_at IS NULL AND status <> 'WAITING'", agentID, number).
		Where("options->'draw'->>'canaryId' = ? AND options->'draw'->'onCanary' IS NULL", canaryID))
}

// RecentRuns implements domain.CanaryStore.
func (db *DB) RecentRuns(ctx context.Context, agentID, canaryID string, limit int) ([]domain.RecentRun, error) {
	return scan[domain.RecentRun](ctx, db, `
		WITH runs AS NOT MATERIALIZED (
			SELECT number, status, finished_at, options->'draw'->'onCanary' IS NOT NULL AS on_canary,
				CASE WHEN options->'byClient' IS NULL THEN ARRAY[coalesce(session_id, id)::text] ELSE ARRAY[tenant, end_user] END AS unit
			FROM executions WHERE agent_id = ?0 AND replay_of IS NULL AND (options->'draw'->'onCanary' IS NULL OR options->'draw'->>'canaryId' = ?1)
		), decided AS (
			SELECT * FROM runs WHERE status IN ('SUCCEEDED', 'FAILED', 'WAITING')
				AND number < coalesce((SELECT min(number) FROM runs WHERE finished_at IS NULL AND status <> 'WAITING' AND on_canary), ?3)
			ORDER BY number DESC LIMIT 10 * ?2
		)
		SELECT on_canary, status = 'FAILED' AS failed FROM (SELECT DISTINCT ON (unit, on_canary) * FROM decided ORDER BY unit, on_canary, number DESC) latest
		ORDER BY number DESC LIMIT ?2`, agentID, canaryID, limit, math.MaxInt64)
}

// ForgetLosses implements domain.CanaryStore.
func (db *DB) ForgetLosses(ctx context.Context, agentID string) error {
	return db.exec(ctx, `DELETE FROM canary_losses WHERE agent_id = ?0; DELETE FROM canary_evidence WHERE agent_id = ?0`, agentID)
}
