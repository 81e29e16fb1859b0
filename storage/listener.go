package storage

import (
	"context"
	"slices"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// hearing matches the triggers or webhooks that listen for an occurrence.
func hearing(o domain.Occurrence) schema.QueryWithArgs {
	return bun.SafeQuery(`id = ANY (ARRAY(SELECT * FROM listeners_for(?, ?, ?)))`, o.UserID, asID(o.AgentID), o.Type)
}

// setListeners replaces the types of occurrence that a trigger or webhook listens for. sourceID is the agent or workflow
// that it is confined to, or is empty.
func (db *DB) setListeners(ctx context.Context, ownerID, userID, sourceID string, types []string) error {
	return db.exec(ctx, `
		DELETE FROM listeners WHERE owner_id = ?0;
		INSERT INTO listeners (owner_id, user_id, source_id, type) SELECT ?0, ?1, ?2, unnest(?3::text[]) ON CONFLICT DO NOTHING`,
		ownerID, userID, asID(sourceID), pq.StringArray(types))
}

// keepAgents keeps agents from being deleted until the transaction ends, or returns NotFound if one has been.
func (db *DB) keepAgents(ctx context.Context, ids ...string) error {
	for _, id := range slices.Sorted(slices.Values(xslices.Filter(ids, domain.IsID))) {
		if _, err := db.LockAgentByID(ctx, id, domain.Shared); err != nil {
			return err
		}
	}
	return nil
}
