package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
)

var openSession = prepared(`
	INSERT INTO sessions (id, agent_id, end_user, name, title, updated_at, end_user_title, tenant, draw)
	VALUES ($1, $2, $3, $4, $5, $6, nullif($7, $5), $8, $9)
	ON CONFLICT (agent_id, tenant, end_user, name) DO UPDATE SET updated_at = excluded.updated_at
	RETURNING id, leaf, switched_at, draw, ` + sessionHandover)

const sessionHandover = `handover_at(id, leaf, agent_id) AS handover`

// OpenSession implements domain.SessionStore.
func (db *DB) OpenSession(ctx context.Context, s *domain.Session) error {
	stored, err := first(run[domain.Session](ctx, db, openSession,
		domain.NewID(), s.AgentID, s.EndUser, s.Name, s.Title, domain.Now(), s.EndUserTitle, s.Tenant, document(s.Draw)))
	s.ID, s.Leaf, s.SwitchedAt, s.Handover, s.Draw = stored.ID, stored.Leaf, stored.SwitchedAt, stored.Handover, stored.Draw
	db.sessionChanged(ctx, s)
	return err
}

// CreateSession implements domain.SessionStore.
func (db *DB) CreateSession(ctx context.Context, s *domain.Session) (bool, error) {
	s.ID, s.UpdatedAt = domain.NewID(), domain.Now()
	db.sessionChanged(ctx, s)
	return first(fetch[bool](ctx, db, db.pool.NewInsert().Model(s).
		Column("id", "agent_id", "tenant", "end_user", "name", "title", "end_user_title", "updated_at").On("CONFLICT DO NOTHING").Returning("true")))
}

// LockSession implements domain.SessionStore.
func (db *DB) LockSession(ctx context.Context, id string, mode domain.LockMode) (*domain.Session, error) {
	strength := "SHARE"
	if mode == domain.Exclusive {
		strength = "NO KEY UPDATE"
	}
	return first(fetch[*domain.Session](ctx, db, db.selectSessions().Where("id = ?", id).For(strength)))
}

// selectSessions gives a session that has no title of its own for end users the one that it has for everyone.
func (db *DB) selectSessions() *bun.SelectQuery {
	return from[domain.Session](db).ExcludeColumn("end_user_title", "handover").
		ColumnExpr("coalesce(end_user_title, title) AS end_user_title, " + sessionHandover)
}

// Session implements domain.SessionStore.
func (db *DB) Session(ctx context.Context, agentID string, who domain.Person, name string) (*domain.Session, error) {
	return first(fetch[*domain.Session](ctx, db, db.selectSessions().Where("agent_id = ? AND ? AND name = ?", agentID, ofPerson(who), name)))
}

// SessionsByID implements domain.SessionStore.
func (db *DB) SessionsByID(ctx context.Context, ids []string) ([]*domain.Session, error) {
	return fetch[*domain.Session](ctx, db, db.selectSessions().Where("id = ANY (?)", uuids(ids)))
}

// Sessions implements domain.SessionStore.
func (db *DB) Sessions(ctx context.Context, f domain.SessionFilter) ([]*domain.Session, error) {
	return fetch[*domain.Session](ctx, db, db.matchingSessions(f).Order("updated_at DESC", "id DESC").Limit(int64(f.Limit)))
}

// SessionIDs implements domain.SessionStore.
func (db *DB) SessionIDs(ctx context.Context, userID string, of domain.Person) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().Table("sessions").Column("id").
		Where("agent_id IN (SELECT id FROM agents WHERE user_id = ?) AND ?", userID, coveredBy(of)).Order("id"))
}

// CountSessions implements domain.SessionStore.
func (db *DB) CountSessions(ctx context.Context, f domain.SessionFilter) (int, error) {
	return db.count(ctx, db.matchingSessions(f))
}

func (db *DB) matchingSessions(f domain.SessionFilter) *bun.SelectQuery {
	before := ptr.Or(f.Before, domain.SessionKey{})
	return db.selectSessions().Where("agent_id = ? AND ?", f.AgentID, coveredBy(f.Person)).Apply(
		when(before.ID != "", "(updated_at, id) < (?, ?)", before.UpdatedAt, before.ID),
	)
}

// RenameSession implements domain.SessionStore.
func (db *DB) RenameSession(ctx context.Context, id, title string) error {
	return db.changeSessions(ctx, db.pool.NewUpdate().Table("sessions").
		Set("title = ?, end_user_title = NULL", title).Where("id = ?", id).Returning(sessionKeys))
}

// Retitle implements conversation.Store.
func (db *DB) Retitle(ctx context.Context, id, old string, first conversation.Message) error {
	title, endUserTitle := first.Titles()
	return db.changeSessions(ctx, db.pool.NewUpdate().Table("sessions").
		Set("title = ?0, end_user_title = nullif(?1, ?0)", title, endUserTitle).Where("id = ? AND title = ?", id, old).Returning(sessionKeys))
}

// SaveHandover implements domain.SessionStore.
func (db *DB) SaveHandover(ctx context.Context, id string, from domain.Place, h domain.Handover) error {
	return db.exec(ctx, `
		INSERT INTO handovers SELECT id, ?1, ?2, ?3 FROM sessions WHERE id = ?0
		ON CONFLICT (session_id, turn, call) DO UPDATE SET handover = excluded.handover`, id, from.Turn, from.Call, document(&h))
}

// sessionKeys are the columns by which those who watch a session are found.
const sessionKeys = `id, agent_id, tenant, end_user`

// changeSessions runs a query that returns the sessionKeys of those that it has changed.
func (db *DB) changeSessions(ctx context.Context, q query) error {
	changed, err := fetch[*domain.Session](ctx, db, q)
	for _, s := range changed {
		db.sessionChanged(ctx, s)
	}
	return err
}
