package storage

import (
	"context"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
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

// allowed is whether the probe may find the memory m, which is known to be in one of its pools.
func allowed(p domain.MemoryProbe) schema.QueryWithArgs {
	var where conditions
	where.add(true, unexpired, p.Now)
	where.add(len(p.Except) > 0, `m.number <> ALL (?)`, pq.Int64Array(p.Except))
	where.meeting(p.Criteria)
	return where.sql()
}

// bm25 scores the term q in the chunk c, where it occurs so many times.
func bm25(p domain.MemoryProbe, count string) schema.QueryWithArgs {
	return bun.SafeQuery(`q.weight * ?0 / (?0 + ?1::float8 + ?2::float8 * c.length)`, bun.Safe(count), p.Damping, p.DampingPerWord)
}

// ChunksByWords implements domain.MemoryIndex.
func (db *DB) ChunksByWords(ctx context.Context, p domain.MemoryProbe, limit int) ([]domain.ChunkRef, error) {
	// Memories are looked up best first, and only until there are enough.
	return scan[domain.ChunkRef](ctx, db, `
		SELECT memory, part FROM (
			SELECT c.memory, c.part, sum(?0) AS score
			FROM json_to_recordset(?1) q (term text, weight float8, read int),
			LATERAL (SELECT id FROM memory_terms WHERE pool_id = ANY (?2) AND term = q.term OFFSET 0) t,
			LATERAL (SELECT * FROM memory_postings WHERE term_id = t.id ORDER BY memory DESC LIMIT q.read) c
			GROUP BY 1, 2 ORDER BY score DESC, memory DESC, part OFFSET 0
		) ranked WHERE (SELECT ?3 FROM memories m WHERE number = memory) LIMIT ?4`,
		bm25(p, "c.count"), document(&p.Terms), uuids(p.PoolIDs), allowed(p), limit)
}

// chunkTable lists chunks as the table r.
func chunkTable(chunks []domain.ChunkRef) schema.QueryWithArgs {
	return bun.SafeQuery(`unnest(?::bigint[], ?::int[]) r (memory, part)`,
		pq.Int64Array(domain.Map(chunks, func(c domain.ChunkRef) int64 { return c.Memory })),
		pq.Int64Array(domain.Map(chunks, func(c domain.ChunkRef) int64 { return int64(c.Part) })))
}

// Candidates implements domain.MemoryIndex.
func (db *DB) Candidates(ctx context.Context, p domain.MemoryProbe, chunks []domain.ChunkRef, reach int) ([]*domain.MemoryCandidate, error) {
	similarity := bun.SafeQuery(`NULL::float8`)
	if p.Vector != nil {
		similarity = bun.SafeQuery(`(SELECT 1 - (?) FROM memory_vectors v WHERE (memory, part) = (c.memory, c.part) AND ?)`,
			distance(p), ofModel(p.Model, len(p.Vector)))
	}
	// OFFSET 0 keeps each step a lookup by key, however stale the statistics are after an import.
	return scan[*domain.MemoryCandidate](ctx, db, `
		WITH q AS MATERIALIZED (SELECT * FROM json_to_recordset(?0) q (term text, weight float8)),
		seeds AS (SELECT * FROM ?1),
		wanted AS (
			SELECT * FROM seeds UNION
			SELECT near.number, 0 FROM seeds, LATERAL (SELECT pool_id, session, turn FROM memories WHERE number = memory OFFSET 0) s,
			LATERAL (
				SELECT number FROM memories
				WHERE pool_id = s.pool_id AND session = s.session AND turn BETWEEN s.turn - ?2 AND s.turn + ?2 OFFSET 0
			) near
		)
		SELECT c.memory, c.part, c.length, c.text LIKE ANY (?3) AS asks, m.*, ?4 AS similarity,
			(SELECT coalesce(sum(?5), 0) FROM q WHERE c.terms -> q.term IS NOT NULL) AS words
		FROM wanted w, LATERAL (SELECT * FROM memory_chunks WHERE (memory, part) = (w.memory, w.part) OFFSET 0) c,
		LATERAL (
			SELECT pool_id, session, turn, speaker, priority, occurred_at FROM memories m WHERE number = w.memory AND ?6 OFFSET 0
		) m`,
		document(new(append([]domain.ProbeTerm{}, p.Terms...))), chunkTable(chunks), reach, pq.StringArray{"%?%", "%？%", "%؟%"},
		similarity, bm25(p, "(c.terms -> q.term)::int"), allowed(p))
}

// Matches implements domain.MemoryIndex.
func (db *DB) Matches(ctx context.Context, chunks []domain.ChunkRef) (map[domain.ChunkRef]*domain.MemoryMatch, error) {
	type row struct {
		domain.Memory
		Part    int
		Excerpt string
	}
	rows, err := scan[*row](ctx, db, `
		SELECT found.* FROM ?, LATERAL (
			SELECT `+memoryColumns+`, c.part, c.text AS excerpt
			FROM memory_chunks c JOIN memories m ON m.number = c.memory JOIN memory_pools p ON p.id = m.pool_id
			WHERE (c.memory, c.part) = (r.memory, r.part) OFFSET 0
		) found`, chunkTable(chunks))
	matches := map[domain.ChunkRef]*domain.MemoryMatch{}
	for _, r := range rows {
		matches[domain.ChunkRef{Memory: r.Number, Part: r.Part}] = &domain.MemoryMatch{Memory: &r.Memory, Excerpt: r.Excerpt}
	}
	return matches, err
}
