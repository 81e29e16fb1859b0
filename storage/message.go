package storage

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// messageRecord is a message on its way into a statement.
type messageRecord struct {
	Entry int         `json:"entry"`
	Turn  int64       `json:"turn"`
	Call  int         `json:"call"`
	Slot  int         `json:"slot"`
	At    time.Time   `json:"at"`
	Role  domain.Role `json:"role"`
	OwnID string      `json:"own_id,omitempty"`
	// Answer is an assistant's text. It has a column of its own, so that its execution can share it.
	Answer string   `json:"answer,omitempty"`
	Refs   []string `json:"refs,omitempty"`
	Body   string   `json:"body"`
}

func toMessageRecord(entry int, m conversation.Message) messageRecord {
	r := messageRecord{Entry: entry, Turn: m.Turn, Call: m.Call, Slot: m.Slot, At: m.CreatedAt, Role: m.Role, OwnID: m.OwnID}
	r.Refs = m.Parts.References()
	if m.Role == domain.RoleAssistant {
		r.Answer = m.Text()
		m = m.WithText("")
	}
	r.Body = string(rawjson.Encode(m))
	return r
}

const messageColumns = `thread_id, turn, call, slot, execution_id, created_at, role, answer, body, own_id`

type messageRow struct {
	domain.Place
	ThreadID    string
	ExecutionID string
	CreatedAt   time.Time
	Role        domain.Role
	Answer      string
	Body        messageBody
	OwnID       string
}

type messageBody struct{ message conversation.Message }

// Scan implements sql.Scanner.
func (b *messageBody) Scan(column any) (err error) {
	if data, ok := column.([]byte); ok { // It is NULL for a turn without messages.
		b.message, err = conversation.Decode(data)
	}
	return err
}

func (r messageRow) message() conversation.Message {
	m := r.Body.message
	m.ThreadID = r.ThreadID
	m.Place, m.ExecutionID, m.OwnID, m.CreatedAt, m.Role = r.Place, r.ExecutionID, r.OwnID, r.CreatedAt, r.Role
	if r.Answer != "" {
		return m.WithText(r.Answer)
	}
	return m
}

// selectMessages walks from each session's leaf, or from the turn of a place, until it has passed enough messages. The
// place's own turn may have been erased since, so that walk begins at the latest one up to it.
const selectMessages = `
	WITH RECURSIVE branch (thread_id, number, last_call, last_slot, passed) AS (
		SELECT id, CASE WHEN ?1 >= leaf THEN leaf ELSE (SELECT max(number) FROM turns WHERE thread_id = s.id AND number <= ?1) END,
			NULL::int, NULL::int, 0::bigint
		FROM sessions s WHERE id = ANY (?0)
		UNION ALL
		SELECT thread_id, t.*, passed + (SELECT count(*) FROM messages WHERE ` + listedInTurn + `)
		FROM branch b, LATERAL (SELECT parent, after_call, after_slot FROM turns WHERE (thread_id, number) = (b.thread_id, b.number) LIMIT 1) t
		WHERE passed < ?4
	)
	SELECT m.* FROM branch b, LATERAL (
		SELECT ` + messageColumns + ` FROM messages WHERE ` + listedInTurn + ` ORDER BY call DESC, slot DESC LIMIT greatest(?4 - passed, 0)
	) m ORDER BY turn, call, slot`

const listedInTurn = `(thread_id, turn) = (b.thread_id, b.number) AND role <> 'ROOST' AND (turn, call, slot) < (?1, ?2, ?3) AND ` + onBranch

// onBranch leaves out a turn's messages after the one that the next turn follows. last_call is null if that follows them all.
const onBranch = `(last_call IS NULL OR (call, slot) <= (last_call, last_slot))`

// Messages implements conversation.Store.
func (db *DB) Messages(ctx context.Context, sessionIDs []string, before *domain.Place, limit int) (map[string][]conversation.Message, error) {
	end := ptr.Or(before, domain.Place{Turn: math.MaxInt64})
	// One more is read than is returned, since the oldest needs its parent.
	rows, err := scan[messageRow](ctx, db, selectMessages, uuids(sessionIDs), end.Turn, end.Call, end.Slot, limit+1)
	sessions := map[string][]conversation.Message{}
	for id, own := range xslices.GroupBy(rows, func(r messageRow) string { return r.ThreadID }) {
		messages := xslices.Map(own, messageRow.message)
		conversation.Link(messages)
		slices.Reverse(messages)
		sessions[id] = messages[:min(limit, len(messages))]
	}
	return sessions, err
}

// UserMessages implements conversation.Store.
func (db *DB) UserMessages(ctx context.Context, executions []*domain.Execution) ([]conversation.Message, error) {
	turns := xslices.Map(executions, func(e *domain.Execution) map[string]any {
		return map[string]any{"thread_id": e.ThreadID(), "turn": e.Number}
	})
	rows, err := scan[messageRow](ctx, db, `
		SELECT `+messageColumns+` FROM json_to_recordset(?) AS t (thread_id uuid, turn bigint) JOIN messages USING (thread_id, turn)
		WHERE role = 'USER' ORDER BY turn, call, slot`, records(turns))
	return xslices.Map(rows, messageRow.message), err
}

func (db *DB) selectThread(threadID string) *bun.SelectQuery {
	return db.pool.NewSelect().Table("messages").ColumnExpr(messageColumns).Where("thread_id = ?", threadID)
}

// MessageAt implements conversation.Store.
func (db *DB) MessageAt(ctx context.Context, threadID string, at domain.Place) (*conversation.Message, error) {
	row, err := first(fetch[*messageRow](ctx, db, db.selectThread(threadID).Where(atPlace, at)))
	if row == nil {
		return nil, err
	}
	return new(row.message()), err
}

// AnswersAt implements conversation.Store.
func (db *DB) AnswersAt(ctx context.Context, places []conversation.ThreadPlace) ([]conversation.Message, error) {
	if len(places) == 0 {
		return nil, nil
	}
	rows, err := scan[messageRow](ctx, db, `
		SELECT `+messageColumns+` FROM json_to_recordset(?) AS p (thread_id uuid, turn bigint, call int)
		JOIN messages USING (thread_id, turn, call) WHERE slot = 0`, records(places))
	return xslices.Map(rows, messageRow.message), err
}

// DeleteMessage implements conversation.Store.
func (db *DB) DeleteMessage(ctx context.Context, threadID string, at domain.Place) error {
	return db.write(ctx, db.pool.NewDelete().Table("messages").Where("thread_id = ?", threadID).Where(atPlace, at))
}

// atPlace is a condition whose argument is a domain.Place.
const atPlace = `(turn, call, slot) = (?turn, ?call, ?slot)`

// rewriteMessage is for erasing. A message that has no parts left is deleted.
func (db *DB) rewriteMessage(ctx context.Context, threadID string, m conversation.Message) error {
	if len(m.Parts) == 0 {
		return db.DeleteMessage(ctx, threadID, m.Place)
	}
	r := toMessageRecord(0, m)
	return db.write(ctx, db.pool.NewUpdate().Table("messages").
		Set("body = ?, refs = ?", r.Body, pq.StringArray(r.Refs)).Where("thread_id = ?", threadID).Where(atPlace, m.Place))
}

// Excerpts implements conversation.Store.
func (db *DB) Excerpts(ctx context.Context, refs []domain.MemoryRef) ([]*domain.MemoryMatch, error) {
	type row struct {
		domain.Memory
		Chunk   int
		Excerpt string
	}
	rows, err := run[*row](ctx, db, selectExcerpts, records(refs))
	return xslices.Map(rows, func(r *row) *domain.MemoryMatch {
		return &domain.MemoryMatch{Memory: &r.Memory, Chunk: r.Chunk, Excerpt: r.Excerpt}
	}), err
}

var selectExcerpts = prepared(`
	SELECT m.* FROM (SELECT DISTINCT id, coalesce(chunk, 0) AS chunk FROM json_to_recordset($1) AS r (id uuid, chunk int)) r, LATERAL (
		SELECT id, c.pool_id, source, page, heading, position, speaker, occurred_at, part AS chunk, text AS excerpt
		FROM memories m JOIN memory_chunks c ON memory = number WHERE id = r.id AND part = r.chunk AND ` + memoryInView + ` LIMIT 1
	) m`)
