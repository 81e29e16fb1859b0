package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// storedAnswer is nil for an answer that is a message of the execution's, which answerText then reads.
func storedAnswer(e *domain.Execution) *string {
	if e.Status == domain.Succeeded && e.Answer.Call > 0 {
		return nil
	}
	return new(e.Answer.Text)
}

const answerText = `coalesce(x.text, (SELECT answer FROM messages
	WHERE (thread_id, turn, call, slot) = (coalesce(x.session_id, x.id), x.number, x.text_call, 0)), '')`

const executionColumns = `x.id, x.number, x.user_id, x.agent_id, x.version, x.session_id, x.tenant, x.end_user, x.resumed_from_id,
	x.input_message, x.input_data, x.task, x.metadata, x.idempotency_key, x.input_hash, x.status, x.epoch, x.last_sequence,
	x.input_tokens, x.cached_input_tokens, x.output_tokens, x.cost, x.unpriced, x.text_call, x.truncated, x.data, x.error,
	x.unseen, x.steers, x.created_at, x.finished_at, x.options AS stored_options, ` + answerText + ` AS text`

const selectExecutions = `SELECT ` + executionColumns + ` FROM executions x `

type executionRow struct {
	domain.Execution
	Spent         domain.Usage `bun:"embed:"`
	Text          string
	TextCall      int
	Truncated     bool
	StoredOptions domain.ExecutionOptions
}

func (r *executionRow) execution() *domain.Execution {
	r.ExecutionOptions, r.Usage, r.Answer = r.StoredOptions, r.Spent, domain.Answer{Text: r.Text, Call: r.TextCall, Truncated: r.Truncated}
	return &r.Execution
}

func toExecutions(rows []*executionRow, err error) ([]*domain.Execution, error) {
	return xslices.Map(rows, (*executionRow).execution), err
}

func (db *DB) selectExecutions() *bun.SelectQuery {
	return db.pool.NewSelect().TableExpr("executions x").ColumnExpr(executionColumns)
}

// lockExecution is a query that locks an execution's row in a mode, and returns true if there is one.
func (db *DB) lockExecution(id, mode string) *bun.SelectQuery {
	return db.pool.NewSelect().Table("executions").ColumnExpr("true").Where("id = ?", id).For(mode)
}

func (db *DB) executions(ctx context.Context, q *bun.SelectQuery) ([]*domain.Execution, error) {
	return toExecutions(fetch[*executionRow](ctx, db, q))
}

var executionsByID = prepared(selectExecutions + `WHERE id = ANY ($1) AND ` + executionInView)

// ExecutionsByID implements domain.ExecutionStore.
func (db *DB) ExecutionsByID(ctx context.Context, ids []string) ([]*domain.Execution, error) {
	return toExecutions(run[*executionRow](ctx, db, executionsByID, uuids(ids)))
}

// Executions implements domain.ExecutionStore.
func (db *DB) Executions(ctx context.Context, f domain.ExecutionFilter) ([]*domain.Execution, error) {
	if len(f.Words) > 0 {
		return db.searchExecutions(ctx, f)
	}
	return db.executions(ctx, db.matchingExecutions(f).Order("number DESC").Limit(int64(f.Limit)))
}

// CountExecutions implements domain.ExecutionStore.
func (db *DB) CountExecutions(ctx context.Context, f domain.ExecutionFilter) (int, error) {
	if len(f.Words) > 0 {
		return db.countFound(ctx, f)
	}
	return db.count(ctx, db.matchingExecutions(f))
}

func (db *DB) matchingExecutions(f domain.ExecutionFilter) *bun.SelectQuery {
	q := db.selectExecutions().Where("user_id = ? AND ?", f.UserID, coveredBy(f.Person)).Where(executionInView).Apply(
		ifSet("id = ?", f.ID),
		ifSet("agent_id = ?", f.AgentID),
		ifSet("status = ?", f.Status),
		ifSet("number < ?", f.Before),
		when(f.AgentIDs != nil, "agent_id = ANY (?)", uuids(f.AgentIDs)),
		when(f.Session != "", "session_id IN (SELECT id FROM sessions WHERE agent_id = ? AND name = ?)", f.AgentID, f.Session),
		when(f.Session != "", "finished_at IS NULL OR finished_at IS NOT NULL"), // Each half has an index by session.
		when(f.Unfinished, "finished_at IS NULL"),
		when(f.OpenSince != nil, "finished_at IS NULL OR finished_at >= ?", f.OpenSince),
		when(!f.OrReplays && f.Replays, "replay_of IS NOT NULL"),
		when(!f.OrReplays && !f.Replays, "replay_of IS NULL"),
		when(f.TopLevel, "ancestors IS NULL"),
		when(f.ForClient, "options->'planning' IS NULL"),
		// These two follow from the status, and let Postgres use the indexes that admission has anyway.
		when(f.Status == domain.Queued, "ticket IS NULL OR ticket IS NOT NULL"),
		when(f.Status == domain.Running, "ticket IS NOT NULL"),
	).Apply(withTraits(f.ExecutionTraits)...)
	texts := searchedTexts
	if f.ForClient { // This leaves out what Execution.HiddenInput hides.
		texts = "CASE WHEN options->'hops' IS NULL THEN input_message END, CASE WHEN options->'ownData' IS NOT NULL THEN input_data END"
	}
	for _, word := range f.Words {
		q.Where("right(id::text, 8) = lower(?0) OR strpos(lower(concat_ws(' ', "+texts+", "+answerText+", data)), lower(?0)) > 0", word)
	}
	return q
}

var executionByKey = prepared(selectExecutions + `WHERE agent_id = $1 AND tenant = $2 AND end_user = $3 AND idempotency_key = $4`)

// ExecutionByKey implements domain.ExecutionStore.
func (db *DB) ExecutionByKey(ctx context.Context, agentID string, who domain.Person, key string) (*domain.Execution, error) {
	if err := db.lock(ctx, lockIdempotencyKey, agentID+who.Tenant+who.EndUser+key); err != nil {
		return nil, err
	}
	return first(toExecutions(run[*executionRow](ctx, db, executionByKey, agentID, who.Tenant, who.EndUser, key)))
}

// SteeredByKey implements domain.ExecutionStore.
func (db *DB) SteeredByKey(ctx context.Context, agentID string, who domain.Person, key string) (*domain.Execution, error) {
	joined, err := first(fetch[keyed[[]byte]](ctx, db, db.pool.NewSelect().Table("steering_keys").
		ColumnExpr("execution_id AS id, input_hash AS value").Where("agent_id = ? AND ? AND idempotency_key = ?", agentID, ofPerson(who), key)))
	if joined.ID == "" {
		return nil, err
	}
	e, err := first(db.ExecutionsByID(ctx, []string{joined.ID}))
	if e != nil {
		e.InputHash = joined.Value
	}
	return e, err
}

// SaveSteeringKey implements domain.ExecutionStore.
func (db *DB) SaveSteeringKey(ctx context.Context, request *domain.Execution, joinedID string) error {
	return db.exec(ctx, `INSERT INTO steering_keys VALUES (?, ?, ?, ?, ?, ?)`,
		request.AgentID, request.EndUser, request.IdempotencyKey, request.InputHash, joinedID, request.Tenant)
}

// Unfinished implements domain.ExecutionStore.
func (db *DB) Unfinished(ctx context.Context, agentID string, limit int) ([]string, error) {
	return scan[string](ctx, db, `
		SELECT id FROM (
			(SELECT id, number FROM executions WHERE agent_id = ?0 AND finished_at IS NULL ORDER BY number LIMIT ?1)
			UNION ALL
			SELECT id, number FROM executions WHERE options->'acting'->>'agentId' = ?0 AND finished_at IS NULL
		) x ORDER BY number LIMIT ?1`, agentID, limit)
}

// UnfinishedIn implements domain.ExecutionStore.
func (db *DB) UnfinishedIn(ctx context.Context, sessionIDs []string) ([]*domain.Execution, error) {
	return db.executions(ctx, db.selectExecutions().Where("session_id = ANY (?) AND finished_at IS NULL", uuids(sessionIDs)).Order("number"))
}

// BlankExecution implements domain.ExecutionStore.
func (db *DB) BlankExecution(ctx context.Context, id string) error {
	return db.exec(ctx, `
		UPDATE executions SET input_message = '', input_data = NULL, text = '', data = NULL, events_pruned = true WHERE id = ?0;
		DELETE FROM events WHERE execution = (SELECT number FROM executions WHERE id = ?0);
		DELETE FROM messages WHERE thread_id = ?0;
		DELETE FROM turns WHERE thread_id = ?0;
		DELETE FROM execution_records WHERE execution_id = ?0;
		UPDATE execution_trigrams SET hashes = NULL WHERE number = (SELECT number FROM executions WHERE id = ?0);
		DELETE FROM tool_calls WHERE execution_id = ?0`, id)
}

var selectDescendants = prepared(selectExecutions + `WHERE ancestors && $1 AND ` + executionInView + ` ORDER BY number`)

// Descendants implements domain.ExecutionStore.
func (db *DB) Descendants(ctx context.Context, ids []string) ([]*domain.Execution, error) {
	return toExecutions(run[*executionRow](ctx, db, selectDescendants, uuids(ids)))
}

// CountDescendants implements domain.ExecutionStore.
func (db *DB) CountDescendants(ctx context.Context, id string) (int, error) {
	return first(fetch[int](ctx, db, db.pool.NewSelect().Table("executions").ColumnExpr("count(*)").Where("ancestors && ?", uuids([]string{id}))))
}

// CopyingExecution implements domain.ExecutionStore.
func (db *DB) CopyingExecution(ctx context.Context, id string) (string, error) {
	return first(fetch[string](ctx, db, db.pool.NewSelect().Table("executions").Column("id").Where("copy_of = ?", id).Limit(1)))
}
