package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
)

// AddVersion implements domain.AgentStore.
func (db *DB) AddVersion(ctx context.Context, agentID string, spec *domain.AgentSpec) (int, error) {
	next := from[domain.AgentVersion](db).ColumnExpr("coalesce(max(version), 0) + 1").Where("agent_id = ?", agentID)
	return first(fetch[int](ctx, db, db.pool.NewInsert().Model(&domain.AgentVersion{AgentID: agentID, Spec: spec}).
		ExcludeColumn("created_at").Value("version", "(?)", next).Returning("version")))
}

// Version implements domain.AgentStore.
func (db *DB) Version(ctx context.Context, agentID string, version int) (*domain.AgentSpec, error) {
	found, err := first(fetch[domain.AgentVersion](ctx, db,
		from[domain.AgentVersion](db).Where("agent_id = ? AND version = ?", agentID, version)))
	if err == nil && found.Spec == nil {
		return nil, domain.Errorf(domain.NotFound, "the agent has no version %d", version)
	}
	return found.Spec, err
}

// keptSpecs is how many versions a node keeps decoded.
const keptSpecs = 256

// sharedSpec is Version for a turn, which would otherwise spend much of its time decoding tools. A version never changes, so
// all who ask for its id get the same value, which none may change.
func (db *DB) sharedSpec(ctx context.Context, id, agentID string, version int) (*domain.AgentSpec, error) {
	return db.specs.Load(id, func(string) (*domain.AgentSpec, error) { return db.Version(ctx, agentID, version) })
}

// Versions implements domain.AgentStore.
func (db *DB) Versions(ctx context.Context, agentIDs []string) ([]*domain.AgentVersion, error) {
	return fetch[*domain.AgentVersion](ctx, db,
		from[domain.AgentVersion](db).Where("agent_id = ANY (?)", uuids(agentIDs)).Order("version DESC"))
}
