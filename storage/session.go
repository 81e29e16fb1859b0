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
	RETURNING id`)

// OpenSession implements domain.SessionStore.
func (db *DB) OpenSession(ctx context.Context, s *domain.Session) (err error) {
	s.ID, err = first(run[string](ctx, db, openSession, domain.NewID(), s.AgentID, s.EndUser, s.Name, s.Title, domain.Now()))
	return err
}

const selectSessions = `SELECT id, agent_id, end_user, name, title, updated_at FROM sessions `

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
			SELECT `+messageColumns+` FROM messages WHERE thread_id = t.id AND (turn, call, slot) < (?, ?, ?)
			ORDER BY turn DESC, call DESC, slot DESC LIMIT ?
		) m ORDER BY turn DESC, call DESC, slot DESC`, uuids(threadIDs), end.Turn, end.Call, end.Slot, limit)
	threads := map[string][]*domain.StoredMessage{}
	for _, r := range rows {
		threads[r.ThreadID] = append(threads[r.ThreadID], new(r.message()))
	}
	return threads, err
}

// Later turns are messages that have been accepted, and wait in line.
var selectHistory = prepared(`
	SELECT ` + messageColumns + ` FROM messages WHERE thread_id = $1 AND turn <= $2 ORDER BY turn, call, slot`)

// LoadHistory implements domain.SessionStore.
func (db *DB) LoadHistory(ctx context.Context, cp *domain.Checkpoint) error {
	rows, err := run[messageRow](ctx, db, selectHistory, cp.ThreadID(), cp.Number)
	cp.History = domain.Map(rows, messageRow.message)
	return err
}

// CopyThread implements domain.SessionStore.
func (db *DB) CopyThread(ctx context.Context, from, to string) error {
	return db.exec(ctx, `
		INSERT INTO messages (`+messageColumns+`)
		SELECT ?, turn, call, slot, execution_id, created_at, body FROM messages WHERE thread_id = ?`, to, from)
}
