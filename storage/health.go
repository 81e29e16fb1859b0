package storage

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
)

// Workloads implements domain.HealthStore.
func (db *DB) Workloads(ctx context.Context, agentIDs []string) ([]domain.Workload, error) {
	return scan[domain.Workload](ctx, db, `
		SELECT a.id AS agent_id, recent.*,
			(SELECT count(*) FROM executions WHERE agent_id = a.id AND finished_at IS NULL AND status = 'QUEUED' AND replay_of IS NULL) AS queued
		FROM unnest(?::uuid[]) AS a (id), LATERAL (
			SELECT count(*) FILTER (WHERE status = 'SUCCEEDED') AS succeeded, count(*) FILTER (WHERE status = 'FAILED') AS failed
			FROM (
				SELECT status, finished_at FROM executions WHERE agent_id = a.id AND finished_at IS NOT NULL AND replay_of IS NULL
				ORDER BY number DESC LIMIT 100
			) x WHERE finished_at > now() - interval '15 minutes'
		) recent`, uuids(agentIDs))
}

// Survey implements domain.HealthStore.
func (db *DB) Survey(ctx context.Context) (*domain.ServerHealth, error) {
	began := time.Now()
	if err := db.Ping(ctx); err != nil {
		return nil, err
	}
	delay := time.Since(began)
	// These are all the unfinished executions, in the terms of the three indexes that hold them.
	health, err := first(scan[*domain.ServerHealth](ctx, db, `
		SELECT count(*) FILTER (WHERE status = 'QUEUED') AS queued_executions,
			count(*) FILTER (WHERE status = 'RUNNING') AS running_executions,
			count(*) FILTER (WHERE status = 'WAITING') AS waiting_executions,
			(SELECT count(*) FROM nodes WHERE seen_at < ?) AS missing_nodes,
			(SELECT (1e9 * extract(epoch FROM now() - min(scheduled_at)))::bigint FROM river_job
				WHERE state = 'available' AND scheduled_at <= now()) AS queue_delay
		FROM executions WHERE `+inLine+` OR ticket IS NOT NULL OR status = 'WAITING'`, ago(db.opts.Expiry)))
	if err != nil {
		return nil, err
	}
	health.DatabaseDelay = delay
	health.Nodes, err = fetch[domain.Node](ctx, db, from[domain.Node](db).Where("seen_at >= ?", ago(db.opts.Expiry)).Order("id"))
	return health, err
}
