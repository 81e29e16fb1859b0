package storage

import (
	"context"
	"errors"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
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

// Tenants take turns in an agent's line. Each has one execution a round, so a new one joins the round after its tenant's last, or
// else the round that is being served. An empty line begins at the execution's number, which is past every earlier round. Children
// go first, in a lane without rounds, unless they have a tenant: a tenant could keep that lane full, and so starve the others.
// Replays go last, in a third lane.
const (
	tenantsLine = ` FROM executions WHERE agent_id = $3 AND tenant = $24 AND lane = 1 AND ` + inLine
	nextRound   = `coalesce((
		SELECT greatest(round, (SELECT max(round) + 1` + tenantsLine + `),
			-- The head of the line may have been waiting for its session while later rounds were served.
			(SELECT max(round) FROM executions WHERE agent_id = $3 AND status = 'RUNNING' AND ticket IS NOT NULL))
		FROM (
			(SELECT round FROM executions WHERE agent_id = $3 AND lane = 1 AND ` + ready + ` ORDER BY round LIMIT 1)
			UNION ALL
			(SELECT round FROM executions WHERE agent_id = $3 AND lane = 1 AND ` + inLine + ` AND behind ORDER BY round LIMIT 1)
		) heads ORDER BY round LIMIT 1), next_number)`
)

// No round is above its execution's number, so a tenant's line is counted only when the numbers show that it could be full.
var insertExecution = prepared(`
	WITH stored AS (
		INSERT INTO executions (id, user_id, agent_id, version, session_id, end_user, resumed_from_id, input_message, input_data,
			metadata, idempotency_key, input_hash, created_at, task, options, ancestors, lane, follower, copy_of, tenant, replay_of,
			number, round, behind)
		SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $16, nullif($17, '{}')::json, $18, own_lane,
			$22, $23, $24, $25, next_number, CASE WHEN own_lane = 1 THEN ` + nextRound + ` ELSE 0 END,
			NOT $22 AND (SELECT min(number) FROM executions WHERE session_id = $5 AND finished_at IS NULL) IS NOT NULL
		FROM nextval('executions_number_seq') AS next_number,
			coalesce(CASE WHEN $25::uuid[] IS NOT NULL THEN 2 END, int4($18::uuid[] IS NULL OR $24::text <> '')) AS own_lane
		WHERE CASE
			WHEN next_number - (SELECT min(round)` + tenantsLine + `) >= $15::bigint
			THEN (SELECT count(*) FROM executions WHERE agent_id = $3 AND tenant = $24 AND lane = 0 AND ` + ready + `)
				+ (SELECT count(*)` + tenantsLine + `) < $15
			ELSE true END
		RETURNING id, number, coalesce(session_id, id) AS thread_id, created_at
	), turn AS (
		INSERT INTO turns (thread_id, number, id, parent, after_call, after_slot)
		SELECT thread_id, number, nullif(id, thread_id), nullif($19::bigint, 0), $20, $21 FROM stored WHERE $19 IS NOT NULL
	), said AS (
		INSERT INTO messages (` + messageColumns + `, refs)
		SELECT thread_id, number, 0, slot, id, created_at, role, answer, body::json, NULL, refs
		FROM stored, json_to_recordset($14) AS m (slot int, role text, answer text, body text, refs uuid[])
	), leaf AS (
		UPDATE sessions SET leaf = number FROM stored WHERE sessions.id = $5
	)
	SELECT number FROM stored`)

// Enqueue implements executions.Store.
func (db *DB) Enqueue(ctx context.Context, e *domain.Execution, turn *conversation.Turn, limit int) (_ bool, err error) {
	var parent *int64
	var after placeColumns
	var messages []messageRecord
	if turn != nil {
		parent, after = &turn.Parent, toPlaceColumns(turn.After)
		for _, m := range turn.Of(e).Messages {
			messages = append(messages, toMessageRecord(0, m))
		}
	}
	e.Number, err = first(run[int64](ctx, db, insertExecution,
		e.ID, e.UserID, e.AgentID, e.Version, orNull(e.SessionID), e.EndUser, orNull(e.ResumedFromID),
		e.InputMessage, orNull(e.InputData), orNull(e.Metadata), orNull(e.IdempotencyKey), e.InputHash, e.CreatedAt,
		records(messages), limit, e.Task, document(&e.ExecutionOptions), pq.StringArray(e.Ancestors), parent, after.Call, after.Slot,
		e.Follows != nil, orNull(e.CopyOf), e.Tenant, pq.StringArray(ptr.Or(e.Replay, domain.Replay{}).Sources)))
	if tx := txOf(ctx); tx != nil && turn != nil && turn.Parent == 0 && e.Replay == nil { // A replay's messages refer to memories.
		tx.root = turn.Of(e)
	}
	return e.Number != 0, err
}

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
			if root := txOf(ctx).root; root.Number == row.Row.Number {
				row.root = &root
			}
			afterCommit(ctx, func() { db.startDriver(row) })
		}
		return err
	}
	admitted, err := run[driveArgs](ctx, db, admitExecutions, agent.ID, headStart, slots)
	if err != nil {
		return err
	}
	return enqueue(ctx, db, admitted...)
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
