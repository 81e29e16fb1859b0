package domain

import (
	"context"
	"slices"
	"time"

	"github.com/roost-server/roost/domain/rawjson"
)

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

// Caller is whoever a request acts for.
type Caller struct {
	User    User
	KeyID   string
	KeyHash []byte
	KeyName string
	Scopes  []Scope
	// ExpiresAt is the key's.
	ExpiresAt *time.Time
	// RestrictedTo is the key's, or a client token's one agent.
	RestrictedTo []string
	// Person confines the caller to what it Covers. A client token has an end user, and a key at most a tenant.
	Person
	// Context is the trusted context that came with a client token, or with a key's request.
	Context JSON
}

// IsClient reports whether the caller came with a client token.
func (c *Caller) IsClient() bool { return c.EndUser != "" }

// Can reports whether the caller holds the scope.
func (c *Caller) Can(scope Scope) bool {
	return slices.ContainsFunc(c.Scopes, func(held Scope) bool { return held.Includes(scope) })
}

// Reaches reports whether the caller may know of one of its user's agents or workflows.
func (c *Caller) Reaches(agentID string) bool {
	return c.RestrictedTo == nil || slices.Contains(c.RestrictedTo, agentID)
}

// Sees reports whether the caller may know of an execution. A key sees those that work for an agent that it reaches.
// A client token sees only what it could have started itself. Replays are the owner's, whomever they are about.
func (c *Caller) Sees(e *Execution) bool {
	if e.Replay != nil && c.Person != (Person{}) {
		return false
	}
	if c.IsClient() {
		return c.User.ID == e.UserID && c.Person == e.Person && c.Reaches(e.AgentID) && e.Ancestors == nil && e.Planning == nil
	}
	return c.User.ID == e.UserID && c.Covers(e.Person) && slices.ContainsFunc(e.AgentIDs(), c.Reaches)
}

// Directs reports whether an execution is that of an agent that the caller reaches, is with one now, or runs one's plan.
func (c *Caller) Directs(e *Execution) bool {
	return c.Reaches(e.AgentID) || c.Reaches(e.ActingID()) || e.IsWorkflow && slices.ContainsFunc(e.Payers, c.Reaches)
}

// ActingFor settles whom a request is about, given the names that it has. What confines the caller fills those that it lacks.
func (c *Caller) ActingFor(named Person) (Person, error) {
	named = named.Or(c.Person)
	switch {
	case c.Covers(named):
		return named, nil
	case named.Tenant != c.Tenant:
		return Person{}, Errorf(Forbidden, "this caller cannot act for another tenant")
	default:
		return Person{}, Errorf(Forbidden, "this caller cannot act for another end user")
	}
}

// ContextOr returns the trusted context that a request gives, or else the one that came with the caller.
func (c *Caller) ContextOr(given JSON) JSON {
	if rawjson.IsNull(given) {
		return c.Context
	}
	return given
}

type callerKey struct{}

// WithCaller returns a context that acts for the caller.
func WithCaller(ctx context.Context, c *Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// CallerOf returns nil for work that no request is waiting on, and for a request without a key.
func CallerOf(ctx context.Context) *Caller {
	c, _ := ctx.Value(callerKey{}).(*Caller)
	return c
}

// IsClient reports whether the context acts for a client token.
func IsClient(ctx context.Context) bool {
	c := CallerOf(ctx)
	return c != nil && c.IsClient()
}

// Reaches reports whether the context may know of an agent or workflow. The store applies it to every lookup that is
// made for a user, so that no service can forget to.
func Reaches(ctx context.Context, agentID string) bool {
	c := CallerOf(ctx)
	return c == nil || c.Reaches(agentID)
}

// Covers reports whether the context may know of what is a person's.
func Covers(ctx context.Context, who Person) bool {
	c := CallerOf(ctx)
	return c == nil || c.Covers(who)
}
