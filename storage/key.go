package storage

import (
	"context"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/roost-server/roost/domain"
)

// CreateUser stores the user, unless one with its id is there.
func (db *DB) CreateUser(ctx context.Context, user domain.User) error {
	return db.exec(ctx, `
		WITH created AS (INSERT INTO users (id, name) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id)
		INSERT INTO feed_counters (owner_id) SELECT id FROM created`, user.ID, user.Name)
}

// User implements domain.KeyStore.
func (db *DB) User(ctx context.Context, id string) (*domain.User, error) {
	return first(scan[*domain.User](ctx, db, `SELECT id, name, daily_budget FROM users WHERE id = ANY (?)`, uuids([]string{id})))
}

// SetUserBudget implements domain.KeyStore.
func (db *DB) SetUserBudget(ctx context.Context, id string, budget *domain.Money) error {
	return db.exec(ctx, `UPDATE users SET daily_budget = ? WHERE id = ?`, budget, id)
}

// PutKey implements domain.KeyStore.
func (db *DB) PutKey(ctx context.Context, key *domain.APIKey) error {
	return db.exec(ctx, `
		INSERT INTO api_keys (id, user_id, name, hash, scopes, expires_at) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET hash = excluded.hash, revoked_at = NULL WHERE api_keys.hash <> excluded.hash`,
		key.ID, key.User.ID, key.Name, key.Hash, pgdialect.Array(key.Scopes), key.ExpiresAt)
}

type keyRow struct {
	ID        string
	UserID    string
	UserName  string
	Name      string
	Hash      []byte
	Scopes    []domain.Scope `bun:",array"`
	ExpiresAt *time.Time
}

func (db *DB) keys(ctx context.Context, where string, arg any) ([]*domain.APIKey, error) {
	rows, err := scan[keyRow](ctx, db, `
		SELECT k.id, k.user_id, u.name AS user_name, k.name, hash, scopes, expires_at
		FROM api_keys k JOIN users u ON u.id = k.user_id WHERE `+where, arg)
	return domain.Map(rows, func(r keyRow) *domain.APIKey {
		user := domain.User{ID: r.UserID, Name: r.UserName}
		return &domain.APIKey{ID: r.ID, User: user, Name: r.Name, Hash: r.Hash, Scopes: r.Scopes, ExpiresAt: r.ExpiresAt}
	}), err
}

// LiveKeys implements domain.KeyStore.
func (db *DB) LiveKeys(ctx context.Context, hashes [][]byte) ([]*domain.APIKey, error) {
	return db.keys(ctx, `hash = ANY (?) AND revoked_at IS NULL AND (expires_at IS NULL OR expires_at > now())`,
		pq.ByteaArray(hashes))
}

// Key implements domain.KeyStore.
func (db *DB) Key(ctx context.Context, id string) (*domain.APIKey, error) {
	return first(db.keys(ctx, `k.id = ANY (?)`, uuids([]string{id})))
}

// RevokeKey implements domain.KeyStore.
func (db *DB) RevokeKey(ctx context.Context, id string) error {
	return db.exec(ctx, `UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = ?`, id)
}
