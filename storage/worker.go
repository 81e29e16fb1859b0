package storage

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
)

// NewBatch implements domain.WorkerStore.
func (db *DB) NewBatch(ctx context.Context, agentID, key string, keep time.Duration) (bool, error) {
	return first(scan[bool](ctx, db, `
		WITH forgotten AS (
			DELETE FROM worker_batches WHERE agent_id = ?0 AND key IN (
				SELECT key FROM worker_batches WHERE agent_id = ?0 AND at < now() - make_interval(secs => ?2) FOR UPDATE SKIP LOCKED)
		)
		INSERT INTO worker_batches (agent_id, key) VALUES (?0, ?1) ON CONFLICT DO NOTHING RETURNING true`, agentID, key, keep.Seconds()))
}

// HoldExecutions implements domain.WorkerStore.
func (db *DB) HoldExecutions(ctx context.Context, ids []string) ([]*domain.Execution, error) {
	return toExecutions(scan[*executionRow](ctx, db, selectExecutions+`WHERE id = ANY (?) ORDER BY id FOR KEY SHARE`, uuids(ids)))
}

// AppendLogs implements domain.WorkerStore.
func (db *DB) AppendLogs(ctx context.Context, agentID string, lines []*domain.AgentLog) error {
	return db.appendFeed(ctx, agentID, domain.Map(lines, func(l *domain.AgentLog) domain.FeedEntry { return l }))
}

type workerMetricsRow struct {
	AgentID string
	Totals  domain.WorkerMetrics
}

// ChangeWorkerMetrics implements domain.WorkerStore.
func (db *DB) ChangeWorkerMetrics(ctx context.Context, agentID string, change func(*domain.WorkerMetrics)) error {
	row, err := first(scan[workerMetricsRow](ctx, db, `
		INSERT INTO worker_metrics AS m (agent_id) VALUES (?) ON CONFLICT (agent_id) DO UPDATE SET totals = m.totals RETURNING *`, agentID))
	if err != nil {
		return err
	}
	change(&row.Totals)
	return db.exec(ctx, `UPDATE worker_metrics SET totals = ? WHERE agent_id = ?`, document(&row.Totals), agentID)
}

// WorkerMetrics implements domain.WorkerStore.
func (db *DB) WorkerMetrics(ctx context.Context, agentIDs []string) (map[string]domain.WorkerMetrics, error) {
	rows, err := scan[workerMetricsRow](ctx, db, `SELECT * FROM worker_metrics WHERE agent_id = ANY (?)`, uuids(agentIDs))
	found := make(map[string]domain.WorkerMetrics, len(rows))
	for _, r := range rows {
		found[r.AgentID] = r.Totals
	}
	return found, err
}
