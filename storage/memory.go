package storage

import (
	"context"
	"strings"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
)

var _ interface {
	domain.MemoryStore
	domain.MemoryIndex
	domain.EmbeddingQueue
} = (*DB)(nil)

// memoryColumns are those of a memory m and its pool p.
const memoryColumns = `m.id, m.number, m.pool_id, m.user_id, m.agent_id, m.content, m.type, p.scope, m.priority, m.origin,
	m.session, p.end_user, m.speaker, m.key, m.source, m.external_id, m.metadata,
	m.occurred_at, m.expires_at, m.superseded_at, m.created_at`

// conditions is SQL to be joined by AND. Leaving out what does not apply lets Postgres choose the right index.
type conditions struct {
	parts []string
	args  []any
}

func (c *conditions) add(applies bool, part string, args ...any) {
	if applies {
		c.parts, c.args = append(c.parts, part), append(c.args, args...)
	}
}

func (c *conditions) sql() schema.QueryWithArgs {
	return bun.SafeQuery(strings.Join(c.parts, " AND "), c.args...)
}

// meeting holds a memory m to the criteria, all but the scopes, which are its pool's business.
func (c *conditions) meeting(criteria domain.MemoryCriteria) {
	c.add(len(criteria.Types) > 0, `m.type = ANY (?)`, pq.Array(criteria.Types))
	c.add(criteria.Since != nil, `m.occurred_at >= ?`, criteria.Since)
	c.add(criteria.Until != nil, `m.occurred_at < ?`, criteria.Until)
	c.add(!domain.IsNull(criteria.Metadata), `m.metadata @> ?`, orNull(domain.Canonical(criteria.Metadata)))
}

const unexpired = `(m.expires_at IS NULL OR m.expires_at > ?)`

// inScopesOf matches the pools p of every scope that an agent is in.
func inScopesOf(a domain.MemoryAudience) schema.QueryWithArgs {
	return bun.SafeQuery(`(p.agent_id = ? OR p.scope = 'GLOBAL' OR (p.scope, p.name) IN (('AGENT_TYPE', ?), ('TEAM', ?)))`,
		a.AgentID, a.AgentType, a.Team)
}

// Memories implements domain.MemoryStore.
func (db *DB) Memories(ctx context.Context, s domain.MemorySelection) ([]*domain.Memory, error) {
	var where conditions
	where.add(true, `m.user_id = ? AND p.user_id = m.user_id AND m.number > ? AND `+unexpired, s.UserID, s.After, s.Now)
	where.add(s.ID != "", `m.id = ANY (?)`, uuids([]string{s.ID}))
	where.add(s.PoolID != "", `m.pool_id = ?`, s.PoolID)
	where.add(s.Agent != nil, `?`, inScopesOf(domain.Or(s.Agent, domain.MemoryAudience{})))
	where.add(len(s.Scopes) > 0, `p.scope = ANY (?)`, pq.Array(s.Scopes))
	where.add(s.EndUser != "", `p.end_user = ?`, s.EndUser)
	where.add(s.Session != "", `m.session = ?`, s.Session)
	where.add(s.Key != "", `m.key = ?`, s.Key)
	where.add(s.Source != "", `m.source = ?`, s.Source)
	where.add(!s.IncludeSuperseded, `m.superseded_at IS NULL`)
	where.meeting(s.MemoryCriteria)
	return scan[*domain.Memory](ctx, db, `
		SELECT `+memoryColumns+` FROM memories m JOIN memory_pools p ON p.id = m.pool_id
		WHERE ? ORDER BY m.number LIMIT ?`, where.sql(), s.Limit)
}

// Twins implements domain.MemoryStore.
func (db *DB) Twins(ctx context.Context, memories []domain.IndexedMemory, sameContent bool) (map[string]*domain.Memory, error) {
	type twin struct {
		domain.Memory
		TwinOf string
	}
	wanted := domain.Map(memories, func(m domain.IndexedMemory) map[string]any {
		row := map[string]any{
			"id": m.ID, "pool_id": m.PoolID, "external_id": m.ExternalID, "digest": m.Digest, "key": m.Key, "now": m.CreatedAt,
		}
		if domain.IsID(m.ExternalID) {
			row["former_id"] = m.ExternalID
		}
		return row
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
			UNION ALL SELECT * FROM (SELECT * FROM memories WHERE id = w.former_id OFFSET 0) m WHERE pool_id = w.pool_id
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
