package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
)

// SaveScore implements domain.ScoreStore.
func (db *DB) SaveScore(ctx context.Context, s *domain.Score) error {
	return db.write(ctx, db.pool.NewInsert().Model(s).On("CONFLICT (execution_id, name, source, key_id) DO UPDATE").
		Set("author = excluded.author, value = excluded.value, comment = excluded.comment, created_at = excluded.created_at"))
}

// DeleteScore implements domain.ScoreStore.
func (db *DB) DeleteScore(ctx context.Context, s *domain.Score) error {
	return db.write(ctx, db.pool.NewDelete().Model(s).Where("(execution_id, name, source, key_id) = (?execution_id, ?name, ?source, ?key_id)"))
}

// Scores implements domain.ScoreStore.
func (db *DB) Scores(ctx context.Context, executionIDs []string) ([]*domain.Score, error) {
	return fetch[*domain.Score](ctx, db, from[domain.Score](db).Where("execution_id = ANY (?)", uuids(executionIDs)).Order("created_at", "name"))
}

// familyCost is what the execution x has cost with its descendants.
const familyCost = `(x.cost + (SELECT coalesce(sum(cost), 0) FROM executions child WHERE child.ancestors && ARRAY[x.id]))`

// Stats implements domain.ScoreStore.
func (db *DB) Stats(ctx context.Context, f domain.StatsFilter) ([]*domain.VersionStats, error) {
	runs := db.pool.NewSelect().TableExpr("executions x").Column("id", "version", "status").
		ColumnExpr("CASE WHEN ? THEN to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') ELSE '' END AS day", f.ByDay).
		ColumnExpr("extract(epoch FROM finished_at - created_at)::float8 AS seconds, "+familyCost+" AS cost").
		Where("agent_id = ? AND status IN ('SUCCEEDED', 'FAILED')", f.AgentID).
		Apply(withTraits(domain.ExecutionTraits{Since: f.Since, Until: f.Until})...).Where("replay_of IS NULL")
	return scan[*domain.VersionStats](ctx, db, `
		WITH runs AS (?), summed AS (
			SELECT version, day, name, source, count(*), avg(value) AS mean,
				row_number() OVER (PARTITION BY version, day ORDER BY count(*) DESC, name, source) AS rank
			FROM runs JOIN scores ON execution_id = id GROUP BY version, day, name, source
		), scored AS (
			SELECT version, day, json_agg(json_build_object('name', name, 'source', source, 'count', count, 'mean', mean) ORDER BY rank) AS scores
			FROM summed WHERE rank <= 20 GROUP BY version, day
		)
		SELECT * FROM (
			SELECT version, day, count(*) AS executions, count(*) FILTER (WHERE status = 'FAILED') AS failed,
				(avg(cost) / 1e9)::float8 AS mean_cost_usd, percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds) AS median_seconds,
				percentile_cont(0.95) WITHIN GROUP (ORDER BY seconds) AS p95_seconds
			FROM runs GROUP BY version, day
		) totals LEFT JOIN scored USING (version, day) ORDER BY version DESC, day`, runs)
}

// withTraits are conditions on the execution x. They leave Replays to the caller.
func withTraits(t domain.ExecutionTraits) []func(*bun.SelectQuery) *bun.SelectQuery {
	score := ptr.Or(t.Score, domain.ScoreFilter{})
	return []func(*bun.SelectQuery) *bun.SelectQuery{
		ifSet("version = ?", t.Version),
		ifSet("created_at >= ?", t.Since),
		ifSet("created_at < ?", t.Until),
		ifSet(familyCost+" >= ?", t.MinCost),
		ifSet(familyCost+" <= ?", t.MaxCost),
		// A message's body is searched as text, since SQL cannot read JSON that holds an escaped NUL.
		when(t.ModelID != "", `EXISTS (SELECT FROM messages WHERE (thread_id, turn, slot) = (coalesce(x.session_id, x.id), x.number, 0)
			AND strpos(body::text, ?) > 0)`, `"modelId":`+string(rawjson.Encode(t.ModelID))),
		when(t.Score != nil, `EXISTS (SELECT FROM scores WHERE execution_id = x.id AND (?0 = '' OR name = ?0) AND (?1 = '' OR source = ?1)
			AND value BETWEEN ?2 AND ?3)`, score.Name, ptr.Or(score.Source, ""), ptr.Or(score.Min, 0), ptr.Or(score.Max, 1)),
	}
}
