package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

var _ interface {
	domain.MemoryStore
	domain.MemoryIndex
	domain.EmbeddingQueue
} = (*DB)(nil)

// memoryColumns are those of a memory m and its pool p.
const memoryColumns = `m.id, m.number, m.pool_id, m.user_id, m.agent_id, m.content, m.type, p.scope, m.priority, m.origin,
	m.session, p.tenant, p.end_user, m.speaker, m.key, m.source, m.external_id, m.metadata,
	m.occurred_at, m.expires_at, m.superseded_at, m.created_at, m.message_id, m.abandoned, m.page, m.heading, m.position`

// unexpiredMemories selects the memories m that meet the criteria at a time. It ignores the scopes, which are their pools'.
func (db *DB) unexpiredMemories(now time.Time, c domain.MemoryCriteria) *bun.SelectQuery {
	return db.pool.NewSelect().TableExpr("memories m").Where("m.expires_at IS NULL OR m.expires_at > ?", now).Apply(
		when(len(c.Types) > 0, "m.type IN (?)", bun.List(c.Types)),
		ifSet("m.occurred_at >= ?", c.Since),
		ifSet("m.occurred_at < ?", c.Until),
		when(!rawjson.IsNull(c.Metadata), "m.metadata @> ? OR ? AND m.origin <> 'CALLER'", orNull(rawjson.Canonical(c.Metadata)), c.SparesAgentWritten),
	)
}

// inScopesOf matches the pools p of every scope that an agent is in.
func inScopesOf(a domain.MemoryAudience) schema.QueryWithArgs {
	return bun.SafeQuery(`(p.agent_id = ? OR p.scope = 'GLOBAL' OR (p.scope, p.name) IN (('AGENT_TYPE', ?), ('TEAM', ?)))`,
		a.AgentID, a.AgentType, a.Team)
}

// Memories implements domain.MemoryStore.
func (db *DB) Memories(ctx context.Context, s domain.MemorySelection) ([]*domain.Memory, error) {
	return fetch[*domain.Memory](ctx, db, db.matchingMemories(s).Order("m.number").Limit(int64(s.Limit)))
}

// CountMemories implements domain.MemoryStore.
func (db *DB) CountMemories(ctx context.Context, s domain.MemorySelection) (int, error) {
	return db.count(ctx, db.matchingMemories(s))
}

func (db *DB) matchingMemories(s domain.MemorySelection) *bun.SelectQuery {
	return db.unexpiredMemories(s.Now, s.MemoryCriteria).
		ColumnExpr(memoryColumns).Join("JOIN memory_pools p ON p.id = m.pool_id").
		Where("m.user_id = ? AND p.user_id = m.user_id AND m.number > ? AND ?", s.UserID, s.After, coveredBy(s.Person)).Where(poolInView).
		Apply(
			when(s.ID != "", "m.id = ?", asID(s.ID)),
			when(s.Agent != nil, "?", inScopesOf(ptr.Or(s.Agent, domain.MemoryAudience{}))),
			when(len(s.Scopes) > 0, "p.scope IN (?)", bun.List(s.Scopes)),
			when(!s.IncludeSuperseded, "m.superseded_at IS NULL"),
			ifSet("m.pool_id = ?", s.PoolID),
			ifSet("m.session = ?", s.Session),
			ifSet("m.key = ?", s.Key),
			ifSet("m.source = ?", s.Source),
		)
}

// MemoryKeys implements domain.MemoryStore.
func (db *DB) MemoryKeys(ctx context.Context, poolID string, now time.Time, limit int) ([]string, error) {
	return fetch[string](ctx, db, db.unexpiredMemories(now, domain.MemoryCriteria{}).Column("key").
		Where("pool_id = ? AND key <> '' AND superseded_at IS NULL", poolID).Order("number DESC").Limit(int64(limit)))
}

// Twins implements domain.MemoryStore.
func (db *DB) Twins(ctx context.Context, memories []domain.IndexedMemory, sameContent bool) (map[string]*domain.Memory, error) {
	type twin struct {
		domain.Memory
		TwinOf string
	}
	wanted := xslices.Map(memories, func(m domain.IndexedMemory) map[string]any {
		return map[string]any{
			"id": m.ID, "pool_id": m.PoolID, "external_id": m.ExternalID, "former_id": asID(m.ExternalID),
			"digest": m.Digest, "key": m.Key, "now": m.CreatedAt,
		}
	})
	// One that has expired is no twin, but until it is pruned it would hold its external id.
	err := db.exec(ctx, `
		DELETE FROM memories WHERE number = ANY (ARRAY(
			SELECT (SELECT number FROM memories WHERE pool_id = w.pool_id AND external_id = w.external_id AND external_id <> '' AND expires_at <= w.now)
			FROM json_to_recordset(?) w (pool_id uuid, external_id text, now timestamptz) WHERE w.external_id <> ''))`, document(&wanted))
	if err != nil {
		return nil, err
	}
	rows, err := scan[*twin](ctx, db, `
		SELECT w.id AS twin_of, `+memoryColumns+`
		FROM json_to_recordset(?) w (id uuid, pool_id uuid, external_id text, former_id uuid, digest text, key text, now timestamptz),
		LATERAL (
			SELECT * FROM memories WHERE pool_id = w.pool_id AND external_id = w.external_id AND external_id <> ''
			UNION ALL SELECT * FROM memories WHERE id = w.former_id AND pool_id = w.pool_id AND (expires_at IS NULL OR expires_at > w.now)
			UNION ALL SELECT * FROM memories WHERE ? AND pool_id = w.pool_id AND digest = w.digest AND w.key IN ('', key)
				AND superseded_at IS NULL AND (expires_at IS NULL OR expires_at > w.now)
			LIMIT 1
		) m JOIN memory_pools p ON p.id = m.pool_id`, document(&wanted), sameContent)
	twins := map[string]*domain.Memory{}
	for _, r := range rows {
		twins[r.TwinOf] = &r.Memory
	}
	return twins, err
}
