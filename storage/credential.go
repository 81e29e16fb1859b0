package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

type credentialRow struct {
	bun.BaseModel  `bun:"table:credentials,alias:k"`
	ID             string
	UserID         string
	ConnectionID   string
	ConnectionName string `bun:",scanonly"`
	domain.Person
	Origin    string
	Revision  string
	OAuth     bool     `bun:"oauth"`
	Scopes    []string `bun:",array"`
	Sealed    []byte
	CreatedAt time.Time
}

func (r credentialRow) credential() *domain.Credential {
	return &domain.Credential{
		ID: r.ID, UserID: r.UserID, ConnectionID: r.ConnectionID, ConnectionName: r.ConnectionName, Person: r.Person,
		Origin: r.Origin, Revision: r.Revision, OAuth: r.OAuth, Scopes: r.Scopes, Sealed: r.Sealed, CreatedAt: r.CreatedAt,
	}
}

// usableBy matches the connections that some agents can come to use. It matches all if there are no agents.
func usableBy(agentIDs []string) func(*bun.SelectQuery) *bun.SelectQuery {
	return when(agentIDs != nil, `agent_id IS NULL OR agent_id IN (
		WITH RECURSIVE reached (id) AS (SELECT unnest(?::uuid[]) UNION SELECT to_id FROM links JOIN reached ON from_id = reached.id)
		SELECT id FROM reached)`, uuids(agentIDs))
}

// UsableConnections implements domain.CredentialStore.
func (db *DB) UsableConnections(ctx context.Context, userID, ref string, agentIDs []string) ([]*domain.Connection, error) {
	rows, err := fetch[connectionRow](ctx, db, from[connectionRow](db).
		Where("user_id = ?", userID).Where("id = ? OR name = ?", asID(ref), ref).Apply(usableBy(agentIDs)))
	return xslices.Map(rows, connectionRow.connection), err
}

// Credential implements domain.CredentialStore.
func (db *DB) Credential(ctx context.Context, id string) (*domain.Credential, error) {
	rows, err := fetch[credentialRow](ctx, db, from[credentialRow](db).Where("id = ?", id))
	return first(xslices.Map(rows, credentialRow.credential), err)
}

// Credentials implements domain.CredentialStore.
func (db *DB) Credentials(ctx context.Context, f domain.CredentialFilter) ([]*domain.Credential, error) {
	rows, err := fetch[credentialRow](ctx, db, db.matchingCredentials(f).
		ColumnExpr("?TableColumns, c.name AS connection_name").Order("k.id").Limit(int64(f.Limit)))
	return xslices.Map(rows, credentialRow.credential), err
}

// CountCredentials implements domain.CredentialStore.
func (db *DB) CountCredentials(ctx context.Context, f domain.CredentialFilter) (int, error) {
	return db.count(ctx, db.matchingCredentials(f))
}

func (db *DB) matchingCredentials(f domain.CredentialFilter) *bun.SelectQuery {
	return from[credentialRow](db).Join("JOIN connections c ON c.id = connection_id").Where("k.user_id = ? AND ?", f.UserID, coveredBy(f.Person)).Apply(
		ifSet("k.id = ?", f.ID),
		ifSet("k.id > ?", f.AfterID),
		ifSet("connection_id = ?", f.ConnectionID),
		usableBy(f.AgentIDs),
	)
}

// SaveCredential implements domain.CredentialStore.
func (db *DB) SaveCredential(ctx context.Context, c *domain.Credential) error {
	if err := db.write(ctx, db.pool.NewDelete().Table("sign_ins").Where("credential_id = ?", c.ID)); err != nil {
		return err
	}
	row := &credentialRow{
		ID: c.ID, UserID: c.UserID, ConnectionID: c.ConnectionID, Person: c.Person,
		Origin: c.Origin, Revision: c.Revision, OAuth: c.OAuth, Scopes: c.Scopes, Sealed: c.Sealed, CreatedAt: c.CreatedAt,
	}
	return db.write(ctx, db.pool.NewInsert().Model(row).On("CONFLICT (id) DO UPDATE").
		Set("origin = excluded.origin, revision = excluded.revision, oauth = excluded.oauth, scopes = excluded.scopes").
		Set("sealed = excluded.sealed, created_at = excluded.created_at, refreshing_until = NULL"))
}

// DeleteCredential implements domain.CredentialStore.
func (db *DB) DeleteCredential(ctx context.Context, id string) error {
	return db.deleteByID(ctx, "credentials", id)
}

// isAsRead matches a credential that nobody has set or refreshed since it was read. Each sealing gives other bytes.
const isAsRead = "id = ? AND sealed = ?"

// LeaseRefresh implements domain.CredentialStore.
func (db *DB) LeaseRefresh(ctx context.Context, read *domain.Credential, holderID string, lease time.Duration) (bool, error) {
	return first(fetch[bool](ctx, db, db.pool.NewUpdate().Table("credentials").
		Set("refreshing_until = ?, refreshing_by = ?", ago(-lease), holderID).Where(isAsRead, read.ID, read.Sealed).
		Where("refreshing_until IS NULL OR refreshing_until < now() OR refreshing_by = ?", holderID).Returning("true")))
}

// EndRefresh implements domain.CredentialStore.
func (db *DB) EndRefresh(ctx context.Context, read *domain.Credential, sealed []byte) error {
	return db.write(ctx, db.pool.NewUpdate().Table("credentials").Set("sealed = ?, refreshing_until = NULL", sealed).Where(isAsRead, read.ID, read.Sealed))
}

// DropCredential implements domain.CredentialStore.
func (db *DB) DropCredential(ctx context.Context, read *domain.Credential) error {
	return db.write(ctx, db.pool.NewDelete().Table("credentials").Where(isAsRead, read.ID, read.Sealed))
}

// AwaitingCredential implements executions.Store.
func (db *DB) AwaitingCredential(ctx context.Context, c *domain.Credential, limit int) ([]string, error) {
	return fetch[string](ctx, db, db.pool.NewSelect().Table("tool_calls").Distinct().Column("execution_id").
		Where("awaited_credential = ? AND refused_revision IS DISTINCT FROM ?", c.ID, c.Revision).Limit(int64(limit)))
}

// ForgetCredentials implements executions.Store. Sign-ins go first, so that one which is being finished is either refused or erased.
func (db *DB) ForgetCredentials(ctx context.Context, userID string, of domain.Person) error {
	return db.exec(ctx, `DELETE FROM sign_ins WHERE user_id = ?0 AND ?1; DELETE FROM credentials WHERE user_id = ?0 AND ?1`, userID, erasedWith(of))
}
