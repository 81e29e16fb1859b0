package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/xslices"
)

// Outlines implements conversation.Store.
func (db *DB) Outlines(ctx context.Context, sessionIDs []string) (map[string][]conversation.Turn, error) {
	if len(sessionIDs) == 0 {
		return nil, nil
	}
	rows, err := scan[struct {
		Own       turnRow `bun:"embed:"`
		SessionID string
		ID        string
		Message   messageRow `bun:"embed:"`
	}](ctx, db, `
		SELECT t.thread_id AS session_id, id, number, parent, after_call, after_slot, turn, call, slot, execution_id, role, own_id
		FROM turns t LEFT JOIN messages m ON (m.thread_id, turn) = (t.thread_id, number) AND role <> 'ROOST' AND m.thread_id = ANY (?0)
		WHERE t.thread_id = ANY (?0) ORDER BY t.thread_id, number, call, slot`, uuids(sessionIDs))
	outlines := map[string][]conversation.Turn{}
	for _, r := range rows {
		turns := outlines[r.SessionID]
		if len(turns) == 0 || turns[len(turns)-1].Number != r.Own.Number {
			turn := r.Own.turn()
			turn.ID = r.ID
			turns = append(turns, turn)
		}
		if turn := &turns[len(turns)-1]; r.Message.Role != "" {
			turn.Messages = append(turn.Messages, r.Message.message())
		}
		outlines[r.SessionID] = turns
	}
	return outlines, err
}

// SessionOfTurn implements conversation.Store.
func (db *DB) SessionOfTurn(ctx context.Context, turnID string) (string, error) {
	return first(fetch[string](ctx, db, db.pool.NewSelect().Table("turns").Column("thread_id").Where("id = ?", asID(turnID))))
}

// AddTurns implements conversation.Store.
func (db *DB) AddTurns(ctx context.Context, sessionID string, turns []conversation.Turn) error {
	var messages []messageRecord
	for i, turn := range turns {
		for _, m := range turn.Messages {
			messages = append(messages, toMessageRecord(i+1, m))
		}
	}
	return db.exec(ctx, `
		WITH numbered AS MATERIALIZED (
			SELECT id::uuid, entry, nextval('executions_number_seq') AS number FROM json_array_elements_text(?1) WITH ORDINALITY AS t (id, entry)
		), stored AS (
			INSERT INTO turns (thread_id, number, id, parent) SELECT ?0, number, id, lag(number) OVER (ORDER BY entry) FROM numbered
		), said AS (
			INSERT INTO messages (`+messageColumns+`, refs)
			SELECT ?0, number, call, slot, id, at, role, answer, body::json, NULL, refs
			FROM json_to_recordset(?2) AS m (entry int, call int, slot int, at timestamptz, role text, answer text, body text, refs uuid[])
			JOIN numbered USING (entry)
		)
		UPDATE sessions SET leaf = (SELECT max(number) FROM numbered) WHERE id = ?0`,
		sessionID, records(xslices.Map(turns, func(turn conversation.Turn) string { return turn.ID })), records(messages))
}

// turnCopies begins a statement whose arguments are the two threads and copyRecords.
const turnCopies = `WITH copies AS (
	SELECT * FROM json_to_recordset(?2) AS c (new_id uuid, number bigint, last_call int, last_slot int, without_summary boolean)
)`

func copyRecords(turns []conversation.TurnCopy) string {
	return records(xslices.Map(turns, func(c conversation.TurnCopy) map[string]any {
		through := toPlaceColumns(c.Through)
		return map[string]any{"new_id": c.ID, "number": c.Number, "last_call": through.Call, "last_slot": through.Slot, "without_summary": c.WithoutSummary}
	}))
}

// CopyTurns implements conversation.Store. Only rows are copied: the files and memories that they point to are shared.
func (db *DB) CopyTurns(ctx context.Context, from, to string, turns []conversation.TurnCopy) error {
	return db.exec(ctx, turnCopies+`, stored AS (
			INSERT INTO turns (thread_id, number, id, copy_of, parent, ending, summary)
			SELECT ?1, number, new_id, coalesce(copy_of, id), parent,
				CASE WHEN last_call IS NULL THEN ending END, CASE WHEN last_call IS NULL AND NOT without_summary THEN summary END
			FROM copies JOIN turns USING (number) WHERE thread_id = ?0
		)
		INSERT INTO messages (`+messageColumns+`, refs)
		SELECT ?1, turn, call, slot, execution_id, created_at, role, answer, body,
			new_id || coalesce(substr(own_id, 37), '.' || call || '.' || slot), refs
		FROM copies JOIN messages ON turn = number WHERE thread_id = ?0 AND `+onBranch, from, to, copyRecords(turns))
}

// Fork implements conversation.Store.
func (db *DB) Fork(ctx context.Context, from, to string, turns []conversation.TurnCopy) error {
	opening, err := db.openingMessage(ctx, from)
	if err != nil {
		return err
	}
	if err := db.CopyTurns(ctx, from, to, turns); err != nil {
		return err
	}
	err = db.exec(ctx, turnCopies+`, handed AS (
			INSERT INTO handovers SELECT ?1, turn, call, handover
			FROM copies JOIN handovers ON turn = number WHERE session_id = ?0 AND call <= coalesce(last_call, call)
		)
		UPDATE sessions SET leaf = (SELECT max(number) FROM copies) WHERE id = ?1`, from, to, copyRecords(turns))
	if err != nil {
		return err
	}
	return db.retitleWithout(ctx, to, opening)
}

// SelectLeaf implements domain.SessionStore.
func (db *DB) SelectLeaf(ctx context.Context, s *domain.Session, leaf int64) (err error) {
	s.Leaf = leaf
	s.SwitchedAt, err = first(scan[int64](ctx, db, `
		UPDATE sessions SET leaf = nullif(?1, 0), switched_at = (SELECT coalesce(max(number), 0) FROM turns WHERE thread_id = ?0)
		WHERE id = ?0 RETURNING switched_at`, s.ID, leaf))
	db.sessionChanged(ctx, s)
	return err
}
