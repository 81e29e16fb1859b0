package storage

import "context"

// eraseBatch is how many executions, sessions or memories one statement erases.
const eraseBatch = 200

// Erasing in the background leaves locked rows for later, while a caller who wants to know that they are gone waits for them.
const (
	skipLocked  = "UPDATE SKIP LOCKED"
	waitForLock = "UPDATE"
)

// These conditions leave out what belongs to a deleted agent and is still to be erased.
var (
	// executionInView is for an execution x, which also goes with any of its ancestors, and with what it replays.
	executionInView = mostly(notDeleted("x.agent_id") + `
		AND (x.ancestors IS NULL OR NOT EXISTS (SELECT FROM deleted_agents) OR NOT of_deleted_agent(x.ancestors))
		AND (x.replay_of IS NULL OR NOT x.replay_of && ARRAY(SELECT id FROM deleted_agents))`)
	// poolInView is for a pool p.
	poolInView = mostly(`p.agent_id IS NULL OR ` + notDeleted("p.agent_id"))
	// memoryInView is for a memory m, and also leaves out one that has been discarded.
	memoryInView = mostly(`m.expires_at IS DISTINCT FROM ` + discarded + `
		AND (NOT EXISTS (SELECT FROM deleted_agents) OR (SELECT ` + poolInView + ` FROM memory_pools p WHERE p.id = m.pool_id))`)
)

func notDeleted(agentID string) string {
	return agentID + ` <> ALL (ARRAY(SELECT id FROM deleted_agents))`
}

// mostly words a condition so that Postgres expects nearly every row to meet it. It would otherwise take notDeleted to leave few,
// and sort a whole list to get a page.
func mostly(condition string) string { return `nullif(` + condition + `, false) IS NOT NULL` }

// leftovers erase what a deleted agent has left, in this order. Each takes the agent and the size of its batch, and returns a
// row for each thing that it has erased.
var leftovers = []struct {
	batch int
	query string
}{
	// A run may have thousands of children, which would otherwise go in the same statement as it does.
	{eraseBatch, `DELETE FROM executions WHERE id = ANY (ARRAY(
		SELECT id FROM executions WHERE ancestors && ARRAY(` + oldestExecutions + `) LIMIT ?1)) RETURNING true`},
	{eraseBatch, `DELETE FROM executions WHERE id = ANY (ARRAY(` + oldestExecutions + `)) RETURNING true`},
	// Trials on other agents and judgments have copies of its conversations.
	{eraseBatch, `DELETE FROM executions WHERE id = ANY (ARRAY(
		SELECT id FROM executions WHERE replay_of && ARRAY[?0::uuid] AND finished_at IS NOT NULL LIMIT ?1)) RETURNING true`},
	{eraseBatch, `DELETE FROM sessions WHERE id = ANY (ARRAY(SELECT id FROM sessions WHERE agent_id = ?0 LIMIT ?1)) RETURNING true`},
	{10, `DELETE FROM documents WHERE id = ANY (ARRAY(SELECT id FROM documents WHERE agent_id = ?0 LIMIT ?1)) RETURNING true`},
	{5000, `DELETE FROM feed WHERE ctid = ANY (ARRAY(SELECT ctid FROM feed WHERE owner_id = ?0 LIMIT ?1)) RETURNING true`},
}

const oldestExecutions = `SELECT id FROM executions WHERE agent_id = ?0 ORDER BY number LIMIT ?1`

// UnfinishedReplays implements agents.Store.
func (db *DB) UnfinishedReplays(ctx context.Context, agentID string) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().Table("executions").Column("id").
		Where("replay_of && ? AND finished_at IS NULL", uuids([]string{agentID})))
}

// DeleteAgent implements domain.AgentStore. A trigger notes the agent in deleted_agents. Its row goes after the first batch,
// since the trigger takes its feed counter.
func (db *DB) DeleteAgent(ctx context.Context, id string) error {
	done, err := db.eraseLeftovers(ctx, id)
	if err != nil {
		return err
	}
	if err := db.deleteByID(ctx, "agents", id); err != nil {
		return err
	}
	if done {
		if err := db.deleteByID(ctx, "deleted_agents", id); err != nil {
			return err
		}
	}
	return db.announce(ctx, []string{id})
}

// eraseLeftovers stops after the first full batch, and reports whether nothing is left.
func (db *DB) eraseLeftovers(ctx context.Context, agentID string) (done bool, _ error) {
	for _, kind := range leftovers {
		erased, err := scan[bool](ctx, db, kind.query, agentID, kind.batch)
		if err != nil || len(erased) == kind.batch {
			return false, err
		}
	}
	pools, err := scan[string](ctx, db, `
		SELECT id FROM memory_pools WHERE id = ANY (ARRAY(SELECT id FROM memory_pools WHERE agent_id = ? LIMIT ?))
		ORDER BY id FOR UPDATE`, agentID, eraseBatch)
	if err != nil || len(pools) == 0 {
		return err == nil, err
	}
	// The order keeps Postgres to the index. Reading the table, each batch would pass over all that the earlier ones have left empty.
	erased, err := scan[bool](ctx, db, `
		DELETE FROM memories WHERE number = ANY (ARRAY(
			SELECT number FROM memories WHERE pool_id = ANY (?) ORDER BY pool_id, digest LIMIT ?)) RETURNING true`, uuids(pools), eraseBatch)
	if err != nil || len(erased) == eraseBatch {
		return false, err
	}
	return len(pools) < eraseBatch, db.exec(ctx, `DELETE FROM memory_pools WHERE id = ANY (?)`, uuids(pools))
}

var selectDeletedAgents = prepared(`SELECT id FROM deleted_agents WHERE $1::uuid IS NULL OR user_id = $1`)

// eraseAllDeletedAgents leaves to other nodes the agents that they are erasing.
func (db *DB) eraseAllDeletedAgents(ctx context.Context) error {
	return db.eraseDeletedAgents(ctx, nil, skipLocked)
}

// EraseDeletedAgents implements domain.EraseStore.
func (db *DB) EraseDeletedAgents(ctx context.Context, userID string) error {
	return db.eraseDeletedAgents(ctx, &userID, waitForLock)
}

// eraseDeletedAgents gives each agent a batch in turn, so that a large one holds no other up. A nil user stands for all.
func (db *DB) eraseDeletedAgents(ctx context.Context, userID *string, lock string) error {
	for progressed := true; progressed; {
		progressed = false
		ids, err := run[string](ctx, db, selectDeletedAgents, userID)
		if err != nil {
			return err
		}
		for _, id := range ids {
			err := db.Tx(ctx, func(ctx context.Context) error {
				held, err := first(fetch[bool](ctx, db, db.pool.NewSelect().Table("deleted_agents").ColumnExpr("true").Where("id = ?", id).For(lock)))
				if !held {
					return err
				}
				progressed = true
				done, err := db.eraseLeftovers(ctx, id)
				if !done || err != nil {
					return err
				}
				return db.deleteByID(ctx, "deleted_agents", id)
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
