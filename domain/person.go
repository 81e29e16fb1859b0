package domain

import (
	"cmp"
	"crypto/sha256"

	"github.com/google/uuid"
)

// maxPersonName keeps the names that callers choose within what an index can hold.
const maxPersonName = 512

// Person is whom something is for: an end user of a tenant. Both are the caller's own names, and either may be empty. End
// users of one name in two tenants are two people, and one without a tenant is a third.
type Person struct {
	Tenant  string `json:"tenant,omitempty"`
	EndUser string `json:"endUser,omitempty"`
}

// Covers takes p for a group, and reports whether other is in it. The zero Person stands for everyone, and a tenant alone
// for all that is that tenant's.
func (p Person) Covers(other Person) bool {
	return p == other || p.EndUser == "" && (p.Tenant == "" || p.Tenant == other.Tenant)
}

// Or fills the names that p lacks with those of other.
func (p Person) Or(other Person) Person {
	return Person{Tenant: cmp.Or(p.Tenant, other.Tenant), EndUser: cmp.Or(p.EndUser, other.EndUser)}
}

// WholeTenant is the person's tenant, without an end user.
func (p Person) WholeTenant() Person { return Person{Tenant: p.Tenant} }

// Groups returns all that cover the person, the narrowest first.
func (p Person) Groups() []Person {
	groups := []Person{p}
	if p.EndUser != "" && p.Tenant != "" {
		groups = append(groups, p.WholeTenant())
	}
	if p != (Person{}) {
		groups = append(groups, Person{})
	}
	return groups
}

// Pseudonym is an id for one of a user's people or tenants, for records that outlast their erasure and so must hold no name.
// It is stored: never change how it is made.
func (p Person) Pseudonym(userID string) string {
	return uuid.NewHash(sha256.New(), uuid.Nil, []byte(userID+"\x00"+p.Tenant+"\x00"+p.EndUser), 8).String()
}

// Person adds what is wrong with a person's names.
func (p *Problems) Person(who Person) {
	p.Text("tenant", who.Tenant, maxPersonName)
	p.Text("endUser", who.EndUser, maxPersonName)
}

// Holdings counts what is kept of one person or one tenant, under all of a user's agents.
type Holdings struct {
	Person
	Sessions   int
	Executions int
	Memories   int
	// OtherRecords are files, credentials, sign-ins, web sources, cases, budgets, trigger firings, webhook deliveries and rows of usage.
	OtherRecords int
}

// Name is the end user's, or else the tenant's.
func (h *Holdings) Name() string { return cmp.Or(h.EndUser, h.Tenant) }

// Known reports whether anything is kept.
func (h *Holdings) Known() bool { return h.Sessions+h.Executions+h.Memories+h.OtherRecords > 0 }
