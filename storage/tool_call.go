package storage

import (
	"context"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

// callRecord is a call on its way into append_steps.sql.
type callRecord struct {
	Entry        int                   `json:"entry"`
	ID           string                `json:"id"`
	Call         int                   `json:"call"`
	Slot         int                   `json:"slot"`
	RequestID    string                `json:"request_id"`
	Kind         domain.CallKind       `json:"kind"`
	Name         string                `json:"name"`
	Arguments    *string               `json:"arguments"`
	Status       domain.ToolCallStatus `json:"status"`
	State        domain.CallState      `json:"state"`
	Deadline     *time.Time            `json:"deadline,omitempty"`
	ClaimedUntil *time.Time            `json:"claimed_until,omitempty"`
	InboxAgents  []string              `json:"inbox_agents,omitempty"`
	Result       *string               `json:"result"`
	Detail       *string               `json:"detail"`

	AwaitedCredential string `json:"awaited_credential,omitempty"`
	RefusedRevision   string `json:"refused_revision,omitempty"`
	Retired           bool   `json:"retired,omitzero"`
}

func toCallRecord(entry int, e *domain.Execution, c *domain.ToolCall) callRecord {
	var inboxAgents []string
	if c.InInbox() {
		inboxAgents = e.AgentIDs()
	}
	wait := ptr.Or(c.SignIn, domain.SignInWait{})
	return callRecord{
		entry, c.ID, c.Call, c.Slot, c.RequestID, c.Kind, c.Name, orNull(c.Arguments), c.Status, c.State,
		c.Deadline, c.ClaimedUntil, inboxAgents, orNull(c.Result), document(&c.CallDetail), wait.CredentialID, wait.Revision, c.Retired,
	}
}

const callColumns = `t.id, execution_id, call, slot, request_id, kind, name, arguments, t.status, state, deadline, claimed_until, result, detail`

func (db *DB) selectToolCalls() *bun.SelectQuery {
	return db.pool.NewSelect().TableExpr("tool_calls t").ColumnExpr(callColumns)
}

type callRow struct {
	domain.ToolCall
	Detail domain.CallDetail
}

func (db *DB) toolCalls(ctx context.Context, q *bun.SelectQuery) ([]*domain.ToolCall, error) {
	return toToolCalls(fetch[*callRow](ctx, db, q))
}

func toToolCalls(rows []*callRow, err error) ([]*domain.ToolCall, error) {
	return xslices.Map(rows, func(r *callRow) *domain.ToolCall {
		r.CallDetail = r.Detail
		return &r.ToolCall
	}), err
}

// ToolCalls implements domain.ExecutionStore.
func (db *DB) ToolCalls(ctx context.Context, executionIDs []string) ([]*domain.ToolCall, error) {
	return db.toolCalls(ctx, db.selectToolCalls().Where("execution_id = ANY (?)", uuids(executionIDs)).Order("call", "slot"))
}

// ToolCall implements domain.ExecutionStore.
func (db *DB) ToolCall(ctx context.Context, id string) (*domain.ToolCall, error) {
	return first(db.toolCalls(ctx, db.selectToolCalls().Where("id = ?", asID(id)).
		Where("EXISTS (SELECT FROM executions x WHERE x.id = execution_id AND "+executionInView+")")))
}

// RemoteCalls implements domain.ExecutionStore.
func (db *DB) RemoteCalls(ctx context.Context, executionIDs []string, sessionID string) ([]*domain.ToolCall, error) {
	return db.toolCalls(ctx, db.selectToolCalls().Where("kind = ?", domain.CallA2A).Order("t.id").Where(
		"execution_id IN (SELECT unnest(?::uuid[]) UNION SELECT id FROM executions WHERE session_id = ? AND finished_at IS NOT NULL)",
		uuids(executionIDs), asID(sessionID)))
}

// Inbox implements domain.ExecutionStore.
func (db *DB) Inbox(ctx context.Context, f domain.InboxFilter) ([]*domain.ToolCall, error) {
	return db.toolCalls(ctx, db.matchingInbox(f).Order("t.id").Limit(int64(f.Limit)))
}

// CountInbox implements domain.ExecutionStore.
func (db *DB) CountInbox(ctx context.Context, f domain.InboxFilter) (int, error) {
	return db.count(ctx, db.matchingInbox(f))
}

func (db *DB) matchingInbox(f domain.InboxFilter) *bun.SelectQuery {
	return db.selectToolCalls().Join("JOIN executions x ON x.id = execution_id").
		Where("inbox = ? AND t.status = ? AND ?", f.UserID, f.Status, coveredBy(f.Person)).
		Apply(
			ifSet("t.id > ?", f.AfterID),
			when(len(f.AgentIDs) > 0, "inbox_agents && ?", uuids(f.AgentIDs)),
		)
}

// Claimable implements domain.ExecutionStore.
func (db *DB) Claimable(ctx context.Context, agent *domain.Agent, within domain.Person, tools []string, limit int) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().TableExpr("tool_calls t").Column("x.id").Join("JOIN executions x ON x.id = execution_id").
		Where("inbox = ? AND inbox_agents && ARRAY[?::uuid]", agent.UserID, agent.ID).
		Where("t.status = 'AWAITING_RESULT' AND claimed_until IS NULL AND ?", coveredBy(within)).
		Where("coalesce((options->'acting'->>'agentId')::uuid, agent_id) = ?", agent.ID).
		Apply(when(len(tools) > 0, "name = ANY (?)", pq.StringArray(tools))).
		Order("t.id").Limit(int64(limit)).For("NO KEY UPDATE OF x SKIP LOCKED"))
}

// Overdue implements domain.ExecutionStore.
func (db *DB) Overdue(ctx context.Context, limit int) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().Table("tool_calls").Distinct().Column("execution_id").
		Where("deadline <= ?0 OR claimed_until <= ?0", domain.Now()).Limit(int64(limit)))
}

// Stranded implements domain.ExecutionStore.
func (db *DB) Stranded(ctx context.Context, limit int) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().TableExpr("executions x").Column("id").Where("status = 'WAITING'").
		Where("NOT EXISTS (SELECT FROM tool_calls WHERE execution_id = x.id AND status IN ('AWAITING_DECISION', 'AWAITING_RESULT', 'AWAITING_SIGN_IN'))").
		Where("NOT EXISTS (SELECT FROM execution_records WHERE execution_id = x.id AND pending)").
		Where("NOT EXISTS (SELECT FROM experiments WHERE id = x.id)").
		Limit(int64(limit)))
}
