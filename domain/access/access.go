// Package access knows who a key belongs to, and makes users and keys.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"github.com/roost-server/roost/domain"
)

// The first administrator and their key have fixed ids, so that a new ROOST_ADMIN_KEY replaces the old one.
const (
	adminUserID = "00000000-0000-7000-8000-000000000001"
	adminKeyID  = "00000000-0000-7000-8000-000000000002"

	minAdminKey = 32
	maxName     = 200
)

// Service authenticates callers and manages their keys.
type Service struct {
	store domain.KeyStore
	inUse inUse
}

// New returns a Service. Call Recheck about once a second.
func New(store domain.KeyStore) *Service {
	return &Service{store: store, inUse: inUse{grants: map[string]*grant{}}}
}

// Keys are long and random, so a fast hash is as safe as a slow one.
func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// Bootstrap makes secret the first administrator's key.
func (s *Service) Bootstrap(ctx context.Context, secret string) error {
	if len(secret) < minAdminKey {
		return domain.Errorf(domain.InvalidInput, "the admin key has %d characters, and needs %d or more", len(secret), minAdminKey)
	}
	admin := domain.User{ID: adminUserID, Name: "admin"}
	if err := s.store.CreateUser(ctx, admin); err != nil {
		return err
	}
	return s.store.PutKey(ctx, &domain.APIKey{
		ID: adminKeyID, User: admin, Name: "admin", Hash: hash(secret), Scopes: []domain.Scope{domain.ScopeAdmin},
	})
}

// Viewer returns the caller's user.
func (s *Service) Viewer(ctx context.Context) (*domain.User, error) {
	caller, err := domain.Authorize(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	return s.store.User(ctx, caller.User.ID)
}

// SetBudget sets or, with nil, lifts the daily budget of a user: by default the caller's own.
func (s *Service) SetBudget(ctx context.Context, userID string, usd *float64) (*domain.User, error) {
	caller, err := domain.Authorize(ctx, domain.ScopeAdmin)
	if err != nil {
		return nil, err
	}
	var p domain.Problems
	if domain.Between(&p, "dailyBudgetUsd", usd, 0, domain.MaxBudgetUsd); p != nil {
		return nil, p.Err()
	}
	user, err := s.named(ctx, caller, userID)
	if err != nil {
		return nil, err
	}
	user.DailyBudget = domain.Budget(usd)
	return &user, s.store.SetUserBudget(ctx, user.ID, user.DailyBudget)
}

// CreateUser makes a user, who has no key yet.
func (s *Service) CreateUser(ctx context.Context, name string) (*domain.User, error) {
	if _, err := domain.Authorize(ctx, domain.ScopeAdmin); err != nil {
		return nil, err
	}
	var p domain.Problems
	p.Required("name", name, maxName)
	if err := p.Err(); err != nil {
		return nil, err
	}
	user := domain.User{ID: domain.NewID(), Name: name}
	return &user, s.store.CreateUser(ctx, user)
}

// NewKey is a key with its secret, which is never shown again.
type NewKey struct {
	ID     string
	Secret string
}

// CreateKey makes a key for the caller's user, or for userID if that is set.
func (s *Service) CreateKey(
	ctx context.Context, name string, scopes []domain.Scope, userID string, expiresAt *time.Time,
) (*NewKey, error) {
	caller, err := domain.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	if err := checkKey(caller, name, scopes, expiresAt); err != nil {
		return nil, err
	}
	user, err := s.named(ctx, caller, userID)
	if err != nil {
		return nil, err
	}
	made := &NewKey{ID: domain.NewID(), Secret: "roost_" + rand.Text() + rand.Text()}
	return made, s.store.PutKey(ctx, &domain.APIKey{
		ID: made.ID, User: user, Name: name, Hash: hash(made.Secret), Scopes: scopes, ExpiresAt: expiresAt,
	})
}

func checkKey(caller *domain.Caller, name string, scopes []domain.Scope, expiresAt *time.Time) error {
	for _, scope := range scopes {
		if !caller.Can(scope) {
			return domain.Errorf(domain.Forbidden, "a key cannot grant the %s scope, which it lacks", scope)
		}
	}
	if caller.ExpiresAt != nil && (expiresAt == nil || expiresAt.After(*caller.ExpiresAt)) {
		return domain.Errorf(domain.Forbidden, "a key cannot make one that outlives it: this one expires at %s",
			caller.ExpiresAt.Format(time.RFC3339))
	}
	var p domain.Problems
	p.Required("name", name, maxName)
	if len(scopes) == 0 {
		p.Add("scopes", "needs at least one scope")
	}
	if expiresAt != nil && !expiresAt.After(time.Now()) {
		p.Add("expiresAt", "is in the past")
	}
	return p.Err()
}

// named returns the user that an argument names, which by default is the caller's own.
func (s *Service) named(ctx context.Context, caller *domain.Caller, userID string) (none domain.User, _ error) {
	if userID == "" || userID == caller.User.ID {
		return caller.User, nil
	}
	if !caller.Can(domain.ScopeAdmin) {
		return none, domain.Errorf(domain.Forbidden, "only an administrator may name another user")
	}
	user, err := s.store.User(ctx, userID)
	if err == nil && user == nil {
		err = domain.Errorf(domain.NotFound, "there is no user %q", userID)
	}
	return domain.Or(user, none), err
}

// RevokeKey ends a key: at once on this node, and at the next Recheck on the others.
func (s *Service) RevokeKey(ctx context.Context, id string) error {
	caller, err := domain.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return err
	}
	key, err := s.store.Key(ctx, id)
	if err != nil {
		return err
	}
	if key == nil || key.User.ID != caller.User.ID && !caller.Can(domain.ScopeAdmin) {
		return domain.Errorf(domain.NotFound, "there is no key %q", id)
	}
	for _, scope := range key.Scopes {
		if !caller.Can(scope) {
			return domain.Errorf(domain.Forbidden, "a key cannot revoke one with the %s scope, which it lacks", scope)
		}
	}
	if err := s.store.RevokeKey(ctx, id); err != nil {
		return err
	}
	s.inUse.end(key.Hash)
	return nil
}
