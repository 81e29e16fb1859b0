package storage

import (
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
)

// headStart bounds one agent's executions that have a job but no node yet. The queue is first come, first
// served, so this is the most that any agent's backlog can put ahead of another agent's execution.
const headStart = 32

// An execution is inLine until it is admitted and gets a ticket. It is then unclaimed until a node begins it.
// One that waits for an earlier one of its session is behind, and the others in line are ready.
const (
	inLine    = `status = 'QUEUED' AND ticket IS NULL`
	ready     = inLine + ` AND NOT behind`
	unclaimed = `status = 'QUEUED' AND ticket IS NOT NULL AND running_since IS NULL`
)

// turnHasCome holds when nothing before an execution in its session is unfinished, or it follows a finished turn, and its user is not
// disabled. Numbers are drawn under the session's lock, so nothing before it can still be uncommitted. $1 is the
// agent, $2 its head start, $3 its slots.
const turnHasCome = `x.id = ANY (ARRAY(
	SELECT id FROM executions x
	WHERE NOT (SELECT disabled FROM users WHERE id = (SELECT user_id FROM agents WHERE id = $1))
	AND agent_id = $1 AND ` + ready + ` AND (session_id IS NULL OR follower OR number = (
		SELECT min(number) FROM executions WHERE session_id = x.session_id AND finished_at IS NULL))
	ORDER BY lane, round, number
	LIMIT greatest(0, least(
		$2 - (SELECT count(*) FROM executions WHERE agent_id = $1 AND ` + unclaimed + `),
		CASE WHEN $3::bigint IS NOT NULL
			THEN $3 - (SELECT count(*) FROM executions WHERE agent_id = $1 AND ticket IS NOT NULL) END))
	FOR NO KEY UPDATE SKIP LOCKED))`

var (
	admitExecutions = prepared(`
		UPDATE executions x SET epoch = epoch + 1, ticket = epoch + 1, taken_by = NULL WHERE ` + turnHasCome + ` RETURNING id, ticket`)
	takeExecutions = prepared(claiming + `, ticket = epoch + 1, taken_by = $4 WHERE ` + turnHasCome + claimed)
)

// Admit implements domain.ExecutionStore. A node with room to spare claims the executions there and then, which saves
// each a job and two commits.
func (db *DB) Admit(ctx context.Context, agent *domain.Agent) error {
	return db.admit(ctx, agent, db.spareRoom())
}

// admit lets in the agent's executions whose turn has come. If the node has room, it claims that many of them itself.
// Otherwise each gets a job.
func (db *DB) admit(ctx context.Context, agent *domain.Agent, room int) error {
	if !agent.Admits() {
		return nil
	}
	slots := agent.Spec().Config.Limits.MaxConcurrent
	if slots != nil {
		if err := db.lock(ctx, lockSlots, agent.ID); err != nil {
			return err
		}
	}
	if room > 0 {
		rows, err := run[*claimRow](ctx, db, takeExecutions, agent.ID, min(room, headStart), slots, db.nodeID)
		for _, row := range rows {
			db.driveAfterCommit(ctx, row)
		}
		return err
	}
	admitted, err := run[driveArgs](ctx, db, admitExecutions, agent.ID, headStart, slots)
	if err != nil {
		return err
	}
	return enqueue(ctx, db, admitted...)
}

// driveAfterCommit begins an execution that the context's transaction has claimed.
func (db *DB) driveAfterCommit(ctx context.Context, row *claimRow) {
	if root := txOf(ctx).root; root.Number == row.Row.Number {
		row.root = &root
	}
	afterCommit(ctx, func() { db.startDriver(row) })
}

// readmit must follow each change to an agent. If the agent has ceased to admit, its executions that no node has begun
// go back in line.
func (db *DB) readmit(ctx context.Context, agent *domain.Agent) error {
	if agent.Admits() {
		afterCommit(ctx, db.admitKick.Send)
		return nil
	}
	return db.takeBackJobs(ctx, `agent_id = ?`, agent.ID)
}

// takeBackJobs returns to the line those admitted executions that match and that no node has begun.
func (db *DB) takeBackJobs(ctx context.Context, where string, args ...any) error {
	return db.exec(ctx, `
		UPDATE executions SET ticket = NULL, epoch = epoch + 1 WHERE id = ANY (ARRAY(
			SELECT id FROM executions WHERE `+where+` AND `+unclaimed+` FOR NO KEY UPDATE SKIP LOCKED))`, args...)
}

// moveSessions makes the first unfinished execution of each noted session ready, and marks it as awaited, so that its end
// leaves another note. A note goes only once that mark is there or nothing is unfinished. The mark needs the execution's
// lock, as its end does, so no end is missed.
const moveSessions = `
	noted AS (
		SELECT n.number, head.id, head.awaited FROM moved_sessions n LEFT JOIN LATERAL (
			SELECT id, awaited FROM executions WHERE session_id = n.session_id AND finished_at IS NULL ORDER BY number LIMIT 1
		) head ON true
		ORDER BY n.number LIMIT 5000 FOR UPDATE OF n SKIP LOCKED
	), marked AS (
		UPDATE executions SET behind = false, awaited = true WHERE id = ANY (ARRAY(
			SELECT id FROM executions WHERE id = ANY (ARRAY(SELECT id FROM noted WHERE NOT awaited)) AND (finished_at IS NULL) IS TRUE
			FOR NO KEY UPDATE SKIP LOCKED))
		RETURNING id, agent_id, status, ticket
	), dropped AS (
		DELETE FROM moved_sessions WHERE number = ANY (ARRAY(
			SELECT number FROM noted WHERE id IS NULL OR awaited OR id IN (SELECT id FROM marked)))
	)`

// agentsToAdmit returns the agents that have an execution ready and a place for it. It steps through the index from one agent
// to the next, so a long line costs no more than a short one.
var agentsToAdmit = prepared(`
	WITH RECURSIVE line AS (
		(SELECT agent_id FROM executions WHERE ` + ready + ` ORDER BY agent_id LIMIT 1)
		UNION ALL
		SELECT (SELECT agent_id FROM executions WHERE ` + ready + ` AND agent_id > line.agent_id ORDER BY agent_id LIMIT 1)
		FROM line WHERE agent_id IS NOT NULL
	), ` + moveSessions + `
	SELECT agent_id FROM (SELECT agent_id FROM line UNION SELECT agent_id FROM marked WHERE ` + inLine + `) found WHERE (
		SELECT phase NOT IN ('PAUSED', 'INITIALIZING') AND NOT (SELECT disabled FROM users WHERE id = a.user_id) AND (max_concurrent IS NULL
			OR max_concurrent > (SELECT count(*) FROM executions WHERE agent_id = a.id AND ticket IS NOT NULL))
		FROM agents a WHERE id = found.agent_id)`)

// admitAll gives each agent with a line its turn. It is kicked whenever a place may have come free, and runs
// every second for what a kick missed.
func (db *DB) admitAll(ctx context.Context) error {
	ids, err := run[string](ctx, db, agentsToAdmit)
	for _, id := range ids {
		failed := db.Tx(ctx, func(ctx context.Context) error {
			agent, err := db.LockAgentByID(ctx, id, domain.Shared)
			if err != nil {
				return err
			}
			return db.admit(ctx, agent, 0) // The node keeps none, since jobs spread a backlog over all nodes.
		})
		if domain.CodeOf(failed) != domain.NotFound {
			err = errors.Join(err, failed)
		}
	}
	return err
}
