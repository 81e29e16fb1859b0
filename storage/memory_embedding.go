package storage

import (
	"context"
	"time"

	"github.com/lib/pq"
	"github.com/pgvector/pgvector-go"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// These statements skip locked rows, so that they cannot deadlock with whoever deletes the same chunks.

// otherModel is written as two ranges, which unlike <> can use the index.
const otherModel = `due IS NULL AND (model < ?0 OR model > ?0)`

// RequeueEmbeddings implements domain.EmbeddingQueue.
func (db *DB) RequeueEmbeddings(ctx context.Context, model string) error {
	// There are nearly always none, which the two ends of the index show without a scan.
	return db.exec(ctx, `
		UPDATE memory_vectors SET due = '-infinity', embedding = NULL, indexed = false WHERE id = ANY (ARRAY(
			SELECT id FROM memory_vectors
			WHERE (SELECT min(model) <> ?0 OR max(model) <> ?0 FROM memory_vectors WHERE due IS NULL) AND `+otherModel+`
			LIMIT 500 FOR UPDATE SKIP LOCKED))`, model)
}

// AgentsToEmbed implements domain.EmbeddingQueue.
func (db *DB) AgentsToEmbed(ctx context.Context, now time.Time) ([]string, error) {
	// This steps through the index from one agent to the next, so a long backlog costs no more than a short one.
	return scan[string](ctx, db, `
		WITH RECURSIVE heads AS (
			(SELECT agent_id, due FROM memory_vectors WHERE due IS NOT NULL ORDER BY agent_id, due LIMIT 1)
			UNION ALL
			SELECT next.* FROM heads, LATERAL (
				SELECT agent_id, due FROM memory_vectors WHERE due IS NOT NULL AND agent_id > heads.agent_id
				ORDER BY agent_id, due LIMIT 1
			) next
		)
		SELECT agent_id FROM heads WHERE due <= ? AND `+notDeleted("agent_id"), now)
}

// ClaimEmbeddings implements domain.EmbeddingQueue.
func (db *DB) ClaimEmbeddings(ctx context.Context, agentID string, now, until time.Time, limit int) ([]domain.EmbeddingTask, error) {
	return scan[domain.EmbeddingTask](ctx, db, `
		UPDATE memory_vectors v SET due = ? WHERE id = ANY (ARRAY(
			SELECT id FROM memory_vectors WHERE agent_id = ? AND due <= ? ORDER BY due, id LIMIT ? FOR UPDATE SKIP LOCKED))
		RETURNING id, failures, (SELECT tenant FROM memory_pools WHERE id = v.pool_id), (SELECT end_user FROM memory_pools WHERE id = v.pool_id),
			(SELECT speaker FROM memories WHERE number = v.memory),
			(SELECT concat_ws(E'\n', nullif(m.heading, ''), c.text) FROM memory_chunks c JOIN memories m ON m.number = c.memory
				WHERE (c.memory, c.part) = (v.memory, v.part)) AS text`, until, agentID, now, limit)
}

// SettleEmbeddings implements domain.EmbeddingQueue.
func (db *DB) SettleEmbeddings(ctx context.Context, model string, results []domain.EmbeddingResult) error {
	rows := xslices.Map(results, func(r domain.EmbeddingResult) map[string]any {
		row := map[string]any{"id": r.ID, "due": r.RetryAt, "refused": r.Refused}
		if r.Vector != nil {
			row["embedding"] = pgvector.NewVector(r.Vector).String()
		}
		return row
	})
	return db.exec(ctx, `
		UPDATE memory_vectors v SET model = ?, embedding = r.embedding, due = r.due, refused = r.refused,
			failures = CASE WHEN r.due IS NULL THEN 0 ELSE v.failures + 1 END
		FROM json_to_recordset(?) r (id bigint, embedding vector, due timestamptz, refused boolean)
		WHERE v.id = r.id AND v.id = ANY (ARRAY(
			SELECT id FROM memory_vectors WHERE id = ANY (?) AND due IS NOT NULL FOR UPDATE SKIP LOCKED))`,
		model, document(&rows), pq.Int64Array(xslices.Map(results, func(r domain.EmbeddingResult) int64 { return r.ID })))
}

// EmbeddingBacklogs implements domain.EmbeddingQueue.
func (db *DB) EmbeddingBacklogs(ctx context.Context, model string, agentIDs []string) (map[string]domain.EmbeddingBacklog, error) {
	type row struct {
		domain.EmbeddingBacklog
		AgentID string
	}
	rows, err := scan[row](ctx, db, `
		SELECT agent_id, count(DISTINCT memory) FILTER (WHERE NOT refused) AS pending,
			count(DISTINCT memory) FILTER (WHERE refused) AS failed
		FROM memory_vectors WHERE agent_id = ANY (?1) AND (due IS NOT NULL OR `+otherModel+`) GROUP BY agent_id`,
		model, uuids(agentIDs))
	backlogs := map[string]domain.EmbeddingBacklog{}
	for _, r := range rows {
		backlogs[r.AgentID] = r.EmbeddingBacklog
	}
	return backlogs, err
}
