package storage

import (
	"context"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// PoolStats implements domain.MemoryIndex.
func (db *DB) PoolStats(ctx context.Context, poolIDs, terms []string) (domain.PoolStats, error) {
	return first(scan[domain.PoolStats](ctx, db, `
		SELECT coalesce(sum(chunks), 0) AS chunks, coalesce(sum(length), 0) AS length, (
			SELECT json_object_agg(term, chunks) FROM (
				SELECT term, sum(chunks) AS chunks FROM memory_terms WHERE pool_id = ANY (?0) AND term = ANY (?1) GROUP BY term
			) t
		) AS frequencies
		FROM memory_pools WHERE id = ANY (?0)`, uuids(poolIDs), pq.StringArray(terms)))
}

// findable selects the memories that the probe may find, if they are in one of its pools.
func (db *DB) findable(p domain.MemoryProbe) *bun.SelectQuery {
	return db.unexpiredMemories(p.Now, p.Criteria).Apply(when(len(p.Except) > 0, "m.number NOT IN (?)", bun.List(p.Except)))
}

// isFindable is a condition on the column memory. It costs one lookup for each row that it is asked about.
func (db *DB) isFindable(p domain.MemoryProbe) schema.QueryWithArgs {
	return bun.SafeQuery(`(?)`, db.findable(p).ColumnExpr("true").Where("number = memory"))
}

// bm25 scores the term q in the chunk c, where it occurs so many times.
func bm25(p domain.MemoryProbe, count string) schema.QueryWithArgs {
	return bun.SafeQuery(`q.weight * ?0 / (?0 + ?1::float8 + ?2::float8 * c.length)`, bun.Safe(count), p.Damping, p.DampingPerWord)
}

// ChunksByWords implements domain.MemoryIndex.
func (db *DB) ChunksByWords(ctx context.Context, p domain.MemoryProbe, limit int) ([]domain.ChunkRef, error) {
	terms := xslices.Map(p.Terms, func(t domain.ProbeTerm) string { return t.Term })
	// The chunks are ranked first, so that their memories are looked up best first, and only until there are enough.
	return scan[domain.ChunkRef](ctx, db, `
		WITH terms AS MATERIALIZED (
			SELECT id, term FROM memory_terms WHERE pool_id = ANY (?2) AND term = ANY (?5)
		), ranked AS MATERIALIZED (
			SELECT c.memory, c.part, sum(?0) AS score
			FROM json_to_recordset(?1) q (term text, weight float8, read int) JOIN terms t USING (term),
			LATERAL (SELECT * FROM memory_postings WHERE term_id = t.id ORDER BY memory DESC LIMIT q.read) c
			GROUP BY 1, 2 ORDER BY score DESC, memory DESC, part
		)
		SELECT memory, part FROM ranked WHERE ?3 LIMIT ?4`,
		bm25(p, "c.count"), document(&p.Terms), uuids(p.PoolIDs), db.isFindable(p), limit, pq.StringArray(terms))
}

// chunkTable lists chunks as the table r.
func chunkTable(chunks []domain.ChunkRef) schema.QueryWithArgs {
	return bun.SafeQuery(`unnest(?::bigint[], ?::int[]) r (memory, part)`,
		pq.Int64Array(xslices.Map(chunks, func(c domain.ChunkRef) int64 { return c.Memory })),
		pq.Int64Array(xslices.Map(chunks, func(c domain.ChunkRef) int64 { return int64(c.Part) })))
}

// Candidates implements domain.MemoryIndex.
func (db *DB) Candidates(ctx context.Context, p domain.MemoryProbe, chunks []domain.ChunkRef, reach int) ([]*domain.MemoryCandidate, error) {
	similarity := bun.SafeQuery(`NULL::float8`)
	if p.Vector != nil {
		similarity = bun.SafeQuery(`(SELECT 1 - (?) FROM memory_vectors v WHERE (memory, part) = (c.memory, c.part) AND ?)`,
			distance(p), ofModel(p.Model, len(p.Vector)))
	}
	// The limits keep each step a lookup by key, and leave Postgres no order of joins to think about.
	return scan[*domain.MemoryCandidate](ctx, db, `
		WITH q AS MATERIALIZED (SELECT * FROM json_to_recordset(?0) q (term text, word int, weight float8, rarity float8)),
		seeds AS (SELECT DISTINCT * FROM ?1),
		wanted AS (
			SELECT * FROM seeds UNION
			SELECT near.number, 0 FROM seeds, LATERAL (SELECT pool_id, session, turn FROM memories WHERE number = memory LIMIT 1) s, LATERAL (
				SELECT number FROM memories WHERE pool_id = s.pool_id AND session = s.session AND turn BETWEEN s.turn - ?2 AND s.turn + ?2
				ORDER BY turn LIMIT 2 * ?2 + 1
			) near
		)
		SELECT c.memory, c.part, c.length, c.text LIKE ANY (?3) AS asks, ?4 AS similarity,
			m.pool_id, m.session, m.turn, m.speaker, m.priority, m.occurred_at, c.language, w.words, w.covered
		FROM wanted, LATERAL (SELECT * FROM memory_chunks WHERE (memory, part) = (wanted.memory, wanted.part) LIMIT 1) c, LATERAL (?6) m, LATERAL (
			SELECT coalesce(sum(score), 0) AS words, coalesce(sum(score * rarity / weight), 0) AS covered
			FROM (SELECT weight, rarity, max(?5) AS score FROM q WHERE c.terms -> q.term IS NOT NULL GROUP BY word, weight, rarity) best
		) w`,
		document(new(append([]domain.ProbeTerm{}, p.Terms...))), chunkTable(chunks), reach, pq.StringArray{"%?%", "%？%", "%؟%"},
		similarity, bm25(p, "(c.terms -> q.term)::int"), db.findable(p).Where("m.number = c.memory").Limit(1))
}

// Matches implements domain.MemoryIndex.
func (db *DB) Matches(ctx context.Context, chunks []domain.ChunkRef) (map[domain.ChunkRef]*domain.MemoryMatch, error) {
	type row struct {
		domain.Memory
		Part    int
		Excerpt string
	}
	rows, err := scan[*row](ctx, db, `
		SELECT `+memoryColumns+`, c.part, c.text AS excerpt
		FROM ? JOIN memory_chunks c USING (memory, part) JOIN memories m ON m.number = c.memory JOIN memory_pools p ON p.id = m.pool_id`,
		chunkTable(chunks))
	matches := map[domain.ChunkRef]*domain.MemoryMatch{}
	for _, r := range rows {
		matches[domain.ChunkRef{Memory: r.Number, Part: r.Part}] = &domain.MemoryMatch{Memory: &r.Memory, Excerpt: r.Excerpt, Chunk: r.Part}
	}
	return matches, err
}
