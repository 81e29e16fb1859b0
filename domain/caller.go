package domain

import (
	"context"
	"slices"
	"time"
)

// User owns agents and keys.
type User struct {
	ID   string
	Name string
	// DailyBudget bounds what all the user's agents spend in a UTC day. Nil is no limit.
	DailyBudget *Money
}

// DailyBudgetUsd is DailyBudget in dollars.
func (u *User) DailyBudgetUsd() *float64 {
	if u.DailyBudget == nil {
		return nil
	}
	return new(u.DailyBudget.USD())
}

// Scope is something that a key may do.
type Scope string

// The scopes.
const (
	ScopeRead    Scope = "READ"
	ScopeExecute Scope = "EXECUTE"
	ScopeDecide  Scope = "DECIDE"
	ScopeManage  Scope = "MANAGE"
	ScopeAdmin   Scope = "ADMIN"
)

// Includes reports whether holding s grants other.
func (s Scope) Includes(other Scope) bool {
	return s == other || other == ScopeRead || s == ScopeAdmin || s == ScopeManage && other != ScopeAdmin
}

// APIKey is a stored key. Only its hash is kept.
type APIKey struct {
	ID        string
	User      User
	Name      string
	Hash      []byte
	Scopes    []Scope
	ExpiresAt *time.Time
}

// Caller is whoever a request acts for.
type Caller struct {
	User    User
	KeyID   string
	KeyName string
	Scopes  []Scope
	// ExpiresAt is the key's.
	ExpiresAt *time.Time
	// EndUser, if set, confines the caller to that person's executions and sessions.
	EndUser string
}

// Can reports whether the caller holds the scope.
func (c *Caller) Can(scope Scope) bool {
	return slices.ContainsFunc(c.Scopes, func(held Scope) bool { return held.Includes(scope) })
}

// Owns reports whether the caller may know of something that belongs to this user and end user.
func (c *Caller) Owns(userID, endUser string) bool {
	return c.User.ID == userID && (c.EndUser == "" || c.EndUser == endUser)
}

// ActingFor settles which end user a request is about, given the one that it names.
func (c *Caller) ActingFor(named string) (string, error) {
	if c.EndUser == "" {
		return named, nil
	}
	if named != "" && named != c.EndUser {
		return "", Errorf(Forbidden, "this caller cannot act for another end user")
	}
	return c.EndUser, nil
}

type callerKey struct{}

// WithCaller returns a context that acts for the caller.
func WithCaller(ctx context.Context, c *Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// Authorize returns the context's caller if it holds the scope. Every service method that a request can
// reach begins with it, so that no entry point needs rules of its own.
func Authorize(ctx context.Context, scope Scope) (*Caller, error) {
	c, ok := ctx.Value(callerKey{}).(*Caller)
	if !ok {
		return nil, Errorf(Unauthenticated, "an API key is needed: send it as `Authorization: Bearer <key>`")
	}
	if !c.Can(scope) {
		return nil, Errorf(Forbidden, "this needs a key with the %s scope", scope)
	}
	return c, nil
}

// KeyStore keeps users and their keys.
type KeyStore interface {
	Transactor
	CreateUser(ctx context.Context, user User) error
	// User returns nil if there is none.
	User(ctx context.Context, id string) (*User, error)
	SetUserBudget(ctx context.Context, id string, budget *Money) error
	// PutKey stores the key, or replaces the one with its id. A revoked key stays so while its hash is the same.
	PutKey(ctx context.Context, key *APIKey) error
	// LiveKeys returns the keys with these hashes that are neither revoked nor expired.
	LiveKeys(ctx context.Context, hashes [][]byte) ([]*APIKey, error)
	// Key returns nil if there is none.
	Key(ctx context.Context, id string) (*APIKey, error)
	RevokeKey(ctx context.Context, id string) error
}
