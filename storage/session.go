package storage

import (
	"context"
	"math"
	"time"

	"github.com/roost-server/roost/domain"
)

var openSession = prepared(`
	INSERT INTO sessions (id, agent_id, end_user, name, title, updated_at) VALUES ($1, $2, $3, $4, $5, $6)
	ON CONFLICT (agent_id, end_user, name) DO UPDATE SET updated_at = excluded.updated_at
	RETURNING id, handover`)

// OpenSession implements domain.SessionStore.
func (db *DB) OpenSession(ctx context.Context, s *domain.Session) error {
	stored, err := first(run[domain.Session](ctx, db, openSession, domain.NewID(), s.AgentID, s.EndUser, s.Name, s.Title, domain.Now()))
	s.ID, s.Handover = stored.ID, stored.Handover
	return err
}

const selectSessions = `SELECT id, agent_id, end_user, name, title, updated_at, handover FROM sessions `

// Session implements domain.SessionStore.
func (db *DB) Session(ctx context.Context, agentID, endUser, name string) (*domain.Session, error) {
	return first(scan[*domain.Session](ctx, db, selectSessions+`WHERE agent_id = ? AND end_user = ? AND name = ?`,
		agentID, endUser, name))
}

// SessionsByID implements domain.SessionStore.
func (db *DB) SessionsByID(ctx context.Context, ids []string) ([]*domain.Session, error) {
	return scan[*domain.Session](ctx, db, selectSessions+`WHERE id = ANY (?)`, uuids(ids))
}

// Sessions implements domain.SessionStore.
func (db *DB) Sessions(ctx context.Context, f domain.SessionFilter) ([]*domain.Session, error) {
	before := domain.Or(f.Before, domain.SessionKey{})
	return scan[*domain.Session](ctx, db, selectSessions+`
		WHERE agent_id = ?0 AND (?1 = '' OR end_user = ?1) AND (?3::uuid IS NULL OR (updated_at, id) < (?2, ?3))
		ORDER BY updated_at DESC, id DESC LIMIT ?4`,
		f.AgentID, f.EndUser, before.UpdatedAt, orNull(before.ID), f.Limit)
}

const messageColumns = `thread_id, turn, call, slot, execution_id, created_at, body`

type messageRow struct {
	domain.Place
	ThreadID    string
	ExecutionID string
	CreatedAt   time.Time
	Body        domain.Message
}

func (r messageRow) message() domain.StoredMessage {
	return domain.StoredMessage{Message: r.Body, Place: r.Place, ExecutionID: r.ExecutionID, CreatedAt: r.CreatedAt}
}

// Messages implements domain.SessionStore.
func (db *DB) Messages(
	ctx context.Context, threadIDs []string, before *domain.Place, limit int,
) (map[string][]*domain.StoredMessage, error) {
	end := domain.Or(before, domain.Place{Turn: math.MaxInt64})
	rows, err := scan[messageRow](ctx, db, `
		SELECT m.* FROM unnest(?::uuid[]) AS t (id), LATERAL (
			SELECT `+messageColumns+` FROM messages WHERE thread_id = t.id AND slot >= 0 AND (turn, call, slot) < (?, ?, ?)
			ORDER BY turn DESC, call DESC, slot DESC LIMIT ?
		) m ORDER BY turn DESC, call DESC, slot DESC`, uuids(threadIDs), end.Turn, end.Call, end.Slot, limit)
	threads := map[string][]*domain.StoredMessage{}
	for _, r := range rows {
		threads[r.ThreadID] = append(threads[r.ThreadID], new(r.message()))
	}
	return threads, err
}

// One statement, so that the summary and the messages meet. Later turns have been accepted, and wait in line.
var selectHistory = prepared(`
	SELECT m.*, s.through_turn, CASE WHEN row_number() OVER (ORDER BY turn, call, slot) = 1 THEN s.text END AS summary
	FROM (SELECT $1::uuid) AS t (id)
	LEFT JOIN summaries s ON s.session_id = t.id
	LEFT JOIN LATERAL (
		SELECT ` + messageColumns + ` FROM messages WHERE thread_id = t.id AND turn > coalesce(s.through_turn, -2147483648) AND turn <= $2
		OFFSET 0 -- so that the index skips what the summary stands for
	) m ON true ORDER BY turn, call, slot`)

// LoadHistory implements domain.SessionStore.
func (db *DB) LoadHistory(ctx context.Context, cp *domain.Checkpoint) error {
	rows, err := run[struct {
		Row         messageRow `bun:"embed:"`
		ThroughTurn int64
		Summary     string
	}](ctx, db, selectHistory, cp.ThreadID(), cp.Number)
	if err != nil {
		return err
	}
	var messages []domain.StoredMessage
	for _, r := range rows {
		if r.Row.ThreadID != "" {
			messages = append(messages, r.Row.message())
		}
	}
	cp.SetHistory(domain.Summary{Through: rows[0].ThroughTurn, Text: rows[0].Summary}, messages)
	return nil
}

// SaveSummary implements domain.SessionStore.
func (db *DB) SaveSummary(ctx context.Context, sessionID string, summary domain.Summary) error {
	return db.exec(ctx, `
		INSERT INTO summaries AS s SELECT id, ?, ? FROM sessions WHERE id = ? FOR KEY SHARE
		ON CONFLICT (session_id) DO UPDATE SET through_turn = excluded.through_turn, text = excluded.text
		WHERE s.through_turn < excluded.through_turn`, summary.Through, summary.Text, sessionID)
}

// RenameSession implements domain.SessionStore.
func (db *DB) RenameSession(ctx context.Context, id, title string) error {
	return db.exec(ctx, `UPDATE sessions SET title = ? WHERE id = ?`, title, id)
}

// Retitle implements domain.SessionStore.
func (db *DB) Retitle(ctx context.Context, id, old, title string) error {
	return db.exec(ctx, `UPDATE sessions SET title = ? WHERE id = ? AND title = ?`, title, id, old)
}

// SaveHandover implements domain.SessionStore.
func (db *DB) SaveHandover(ctx context.Context, id string, h *domain.Handover) error {
	return db.exec(ctx, `UPDATE sessions SET handover = ? WHERE id = ?`, document(h), id)
}

// PutMessages implements domain.SessionStore.
func (db *DB) PutMessages(ctx context.Context, threadID string, messages []domain.StoredMessage) error {
	rows := domain.Map(messages, func(m domain.StoredMessage) map[string]any {
		return map[string]any{"turn": m.Turn, "call": m.Call, "id": m.ExecutionID, "at": m.CreatedAt, "body": document(&m.Message)}
	})
	return db.exec(ctx, `
		INSERT INTO messages (`+messageColumns+`)
		SELECT ?, turn, call, 0, id, at, body::json
		FROM json_to_recordset(?) AS m (turn bigint, call int, id uuid, at timestamptz, body text)
		ON CONFLICT (thread_id, turn, call, slot) DO UPDATE SET body = excluded.body`, threadID, records(rows))
}

// CopyThread implements domain.SessionStore.
func (db *DB) CopyThread(ctx context.Context, from, to string) error {
	return db.exec(ctx, `
		INSERT INTO messages (`+messageColumns+`)
		SELECT ?0, turn, call, slot, CASE WHEN turn < 0 THEN ?0 ELSE execution_id END, created_at, body
		FROM messages WHERE thread_id = ?1`, to, from)
}
