package storage

import "context"

// Link implements domain.AgentStore.
func (db *DB) Link(ctx context.Context, from string, to []string) error {
	return db.exec(ctx, `
		DELETE FROM links WHERE from_id = ?0;
		INSERT INTO links SELECT ?0, id FROM unnest(?1::uuid[]) AS id WHERE id <> ?0`, from, uuids(to))
}

// Referrers implements domain.AgentStore.
func (db *DB) Referrers(ctx context.Context, id string) ([]string, error) {
	return scan[string](ctx, db, `
		SELECT CASE WHEN workflow THEN 'workflow ' ELSE 'agent ' END || name FROM links JOIN agents ON id = from_id
		WHERE to_id = ?0 AND (plan IS NULL OR plan->>'saved' IS NOT NULL)
		UNION ALL
		SELECT 'trigger ' || name FROM triggers WHERE ?0 IN (agent_id, workflow_id, source_agent_id, source_workflow_id)
		ORDER BY 1 LIMIT 20`, id)
}
