package storage

import (
	"context"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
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

// nobodyAhead says that admission would let an execution of the agent in at once, if its session is free.
const nobodyAhead = `NOT (SELECT disabled FROM users WHERE id = $2)
	AND (SELECT round FROM executions WHERE agent_id = $3 AND ` + ready + ` ORDER BY lane, round, number LIMIT 1) IS NULL
	AND (SELECT count(*) FROM executions WHERE agent_id = $3 AND ` + unclaimed + `) = 0`

// If $26 names a node and nobody is ahead, the execution is stored as claimed by that node. No round is above its execution's
// number, so a tenant's line is counted only when the numbers show that it could be full.
var insertExecution = prepared(`
	WITH stored AS (
		INSERT INTO executions AS x (id, user_id, agent_id, version, session_id, end_user, resumed_from_id, input_message, input_data,
			metadata, idempotency_key, input_hash, created_at, task, options, ancestors, lane, follower, copy_of, tenant, replay_of,
			number, round, behind, epoch, ticket, taken_by, running_since)
		SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $16, nullif($17, '{}')::json, $18, own_lane,
			$22, $23, $24, $25, next_number, CASE WHEN own_lane = 1 THEN ` + nextRound + ` ELSE 0 END,
			is_behind, int4(taken), CASE WHEN taken THEN 1 END, CASE WHEN taken THEN $26::text END, CASE WHEN taken THEN now() END
		FROM nextval('executions_number_seq') AS next_number,
			coalesce(CASE WHEN $25::uuid[] IS NOT NULL THEN 2 END, int4($18::uuid[] IS NULL OR $24::text <> '')) AS own_lane,
			coalesce(NOT $22 AND (SELECT min(number) FROM executions WHERE session_id = $5 AND finished_at IS NULL) IS NOT NULL) AS is_behind,
			coalesce($26::text IS NOT NULL AND NOT is_behind AND ` + nobodyAhead + `) AS taken
		WHERE CASE
			WHEN next_number - (SELECT min(round)` + tenantsLine + `) >= $15::bigint
			THEN (SELECT count(*) FROM executions WHERE agent_id = $3 AND tenant = $24 AND lane = 0 AND ` + ready + `)
				+ (SELECT count(*)` + tenantsLine + `) < $15
			ELSE true END
		RETURNING x.*, coalesce(session_id, id) AS thread_id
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
	-- The new turn cannot be read yet, and has its parent's handover.
	SELECT ` + claimColumns + `, CASE WHEN taken_by IS NOT NULL AND $19::bigint > 0 THEN handover_at(session_id, $19, agent_id) END AS handover
	FROM stored x`)

// Enqueue implements executions.Store.
func (db *DB) Enqueue(ctx context.Context, e *domain.Execution, turn *conversation.Turn, limit int) (bool, error) {
	row, err := db.insertExecution(ctx, e, turn, limit, "")
	return row != nil, err
}

// EnqueueAndAdmit implements executions.Store. Most executions have nothing to wait for, and those take one statement.
func (db *DB) EnqueueAndAdmit(ctx context.Context, agent *domain.Agent, e *domain.Execution, turn *conversation.Turn, limit int) (bool, error) {
	var taker string
	if agent.Admits() && agent.Spec().Config.Limits.MaxConcurrent == nil && db.spareRoom() > 0 {
		taker = db.nodeID
	}
	row, err := db.insertExecution(ctx, e, turn, limit, taker)
	switch {
	case row == nil || err != nil:
		return false, err
	case row.Jobless:
		db.driveAfterCommit(ctx, row)
		return true, nil
	}
	return true, db.Admit(ctx, agent)
}

// insertExecution returns nil if the line is full. taker is the node that may claim the execution, or empty.
func (db *DB) insertExecution(ctx context.Context, e *domain.Execution, turn *conversation.Turn, limit int, taker string) (*claimRow, error) {
	var parent *int64
	var after placeColumns
	var messages []messageRecord
	if turn != nil {
		parent, after = &turn.Parent, toPlaceColumns(turn.After)
		for _, m := range turn.Of(e).Messages {
			messages = append(messages, toMessageRecord(0, m))
		}
	}
	row, err := first(run[*claimRow](ctx, db, insertExecution,
		e.ID, e.UserID, e.AgentID, e.Version, orNull(e.SessionID), e.EndUser, orNull(e.ResumedFromID),
		e.InputMessage, orNull(e.InputData), orNull(e.Metadata), orNull(e.IdempotencyKey), e.InputHash, e.CreatedAt,
		records(messages), limit, e.Task, document(&e.ExecutionOptions), pq.StringArray(e.Ancestors), parent, after.Call, after.Slot,
		e.Follows != nil, orNull(e.CopyOf), e.Tenant, pq.StringArray(ptr.Or(e.Replay, domain.Replay{}).Sources), orNull(taker)))
	if row == nil || err != nil {
		return nil, err
	}
	e.Number = row.Row.Number
	if tx := txOf(ctx); tx != nil && turn != nil && turn.Parent == 0 && e.Replay == nil { // A replay's messages refer to memories.
		tx.root = turn.Of(e)
	}
	return row, nil
}
