package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

// queueUpkeep gives jobs to the agents whose upkeep has come due. Those that are idle, and so only to be checked, share one.
func (db *DB) queueUpkeep(ctx context.Context) error {
	type row struct {
		domain.UpkeepRound
		Phase domain.AgentState
	}
	return db.Tx(ctx, func(ctx context.Context) error {
		due, err := scan[row](ctx, db, `
			UPDATE agents SET upkeep_due = NULL WHERE id = ANY (ARRAY(
				SELECT id FROM agents WHERE upkeep_due <= now() ORDER BY upkeep_due LIMIT 500 FOR NO KEY UPDATE SKIP LOCKED))
			RETURNING id AS agent_id, (upkeep->>'round')::int AS round, phase`)
		if err != nil {
			return err
		}
		var idle []domain.UpkeepRound
		var others []upkeepArgs
		for _, r := range due {
			if r.Phase == domain.Idle {
				idle = append(idle, r.UpkeepRound)
			} else {
				others = append(others, upkeepArgs{AgentID: r.AgentID, Round: r.Round})
			}
		}
		if err := enqueue(ctx, db, others...); err != nil || idle == nil {
			return err
		}
		return db.Schedule(ctx, domain.Job{Kind: domain.JobCheck, Body: rawjson.Encode(idle)})
	})
}

// RepeatUpkeep implements domain.AgentStore. Whoever holds an agent's lock may have read it without a time, and would store it so.
func (db *DB) RepeatUpkeep(ctx context.Context, rounds []domain.UpkeepRound) ([]string, error) {
	return scan[string](ctx, db, `
		WITH free AS MATERIALIZED (
			SELECT * FROM json_to_recordset(?) AS r (agent_id uuid, round int, next timestamptz)
			WHERE pg_try_advisory_xact_lock_shared(?, hashtext(agent_id::text))
		)
		UPDATE agents SET upkeep_due = next FROM free WHERE id = agent_id AND (upkeep->>'round')::int = round RETURNING id`,
		records(rounds), lockAgent)
}
