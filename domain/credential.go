package domain

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/google/uuid"

	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
)

// CredentialScope says whose secret the calls of a connection carry.
type CredentialScope string

// The scopes.
const (
	SharedCredentials  CredentialScope = "SHARED"
	TenantCredentials  CredentialScope = "TENANT"
	EndUserCredentials CredentialScope = "END_USER"
)

// IsZero keeps the default out of a stored connection, so that saying it changes nothing.
func (s CredentialScope) IsZero() bool { return s == "" || s == SharedCredentials }

// Owner returns whose credential serves a person: their own, or their tenant's. It reports false if there is no such owner.
func (s CredentialScope) Owner(p Person) (Person, bool) {
	if s == TenantCredentials {
		return p.WholeTenant(), p.Tenant != ""
	}
	return p, p.EndUser != ""
}

// Credential is one tenant's or one person's secret for a connection.
type Credential struct {
	// ID is the CredentialID of its connection and its owner.
	ID           string
	UserID       string
	ConnectionID string
	// ConnectionName is set only in a list.
	ConnectionName string
	// Person is the owner. A tenant's credential has no end user.
	Person
	// Origin is the only one that the secret goes to. While its connection points at another, it is as good as absent.
	Origin string
	// Revision changes whenever it is set or its owner signs in, and not when it is refreshed.
	Revision string
	// OAuth says that it came from a sign-in, and Scopes are what that granted.
	OAuth  bool
	Scopes []string
	// Sealed holds its secrets, sealed under Binding.
	Sealed    []byte
	CreatedAt time.Time
}

// CredentialID names the credential that an owner has on a connection, or will have. A call can thus wait for it.
func CredentialID(connectionID string, owner Person) string {
	return DeriveID(connectionID, owner.Tenant, owner.EndUser)
}

// DeriveID returns an id that is always the same for the same parts, and never for others.
func DeriveID(parts ...any) string {
	return uuid.NewHash(sha256.New(), uuid.Nil, rawjson.Encode(parts), 8).String()
}

// Binding ties the secret to its connection, its owner and its origin. Copied to any other, it does not open.
func (c *Credential) Binding() string {
	return "credential " + CredentialID(c.ConnectionID, c.Person) + " " + c.Origin
}

// Cursor places the credential in a list.
func (c *Credential) Cursor() string { return Cursor(c.ID) }

// CredentialFilter selects a user's credentials. An empty field matches all.
type CredentialFilter struct {
	UserID       string
	ID           string
	ConnectionID string
	// Person matches all that it covers.
	Person
	// AgentIDs match the credentials for the connections that these agents can come to use.
	AgentIDs []string
	AfterID  string
	Limit    int
}

// SignInWait is what a call waits for while it is AWAITING_SIGN_IN.
type SignInWait struct {
	CredentialID string `json:"credentialId"`
	// Revision is that of the credential which did not do, and is empty if there was none. Any other lets the call go on.
	Revision   string `json:"revision,omitempty"`
	Connection string `json:"connection"`
	// URL is empty if the back end is to set the credential and has named no page for that.
	URL string `json:"url,omitempty"`
	// ForKeys says that only the back end can finish the sign-in, so that a client token is not shown its link.
	ForKeys bool `json:"forKeys,omitempty"`
}

// Link is the URL, and empty for nil.
func (w *SignInWait) Link() string { return ptr.Or(w, SignInWait{}).URL }

// To is the connection's name, and empty for nil.
func (w *SignInWait) To() string { return ptr.Or(w, SignInWait{}).Connection }

// WakeJob lets the calls go on that wait for a credential, if it is there.
func WakeJob(credentialID string) Job { return Job{Kind: JobWake, Body: rawjson.Encode(credentialID)} }

// CredentialStore keeps credentials, the sign-ins that are under way, and the clients that Roost has registered.
type CredentialStore interface {
	// UsableConnections returns a user's connections that have this id or name. With agentIDs it returns only those that
	// these agents can come to use: their own, the shared ones, and those of the agents that they refer to.
	UsableConnections(ctx context.Context, userID, ref string, agentIDs []string) ([]*Connection, error)

	// Credential returns nil if there is none.
	Credential(ctx context.Context, id string) (*Credential, error)
	Credentials(ctx context.Context, f CredentialFilter) ([]*Credential, error)
	CountCredentials(ctx context.Context, f CredentialFilter) (int, error)
	// SaveCredential replaces the one that has its id, and drops the sign-ins that were to give that.
	SaveCredential(ctx context.Context, c *Credential) error
	DeleteCredential(ctx context.Context, id string) error

	// These three do nothing if the credential is no longer as it was read. LeaseRefresh reports whether the holder alone may
	// refresh it, for so long, and is safe to repeat. EndRefresh gives it a secret, which may be the one that it had, and ends the lease.
	LeaseRefresh(ctx context.Context, read *Credential, holderID string, lease time.Duration) (bool, error)
	EndRefresh(ctx context.Context, read *Credential, sealed []byte) error
	DropCredential(ctx context.Context, read *Credential) error

	// OpenSignIn stores a sign-in. If one with its id is there, it makes that last as long, and returns that in its place.
	OpenSignIn(ctx context.Context, s *SignIn) (*SignIn, error)
	// SignIn returns nil unless there is one that has this state and has not expired.
	SignIn(ctx context.Context, userID, state string) (*SignIn, error)
	// CloseSignIn deletes a sign-in, and reports whether it was still there.
	CloseSignIn(ctx context.Context, s *SignIn) (bool, error)

	// Registration returns the sealed client of this id, or nil if there is none or it has expired.
	Registration(ctx context.Context, id string) ([]byte, error)
	SaveRegistration(ctx context.Context, id, connectionID string, sealed []byte, until time.Time) error
	DropRegistrations(ctx context.Context, connectionID string) error
}
