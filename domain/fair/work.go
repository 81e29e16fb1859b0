package fair

import (
	"context"

	"github.com/roost-server/roost/domain"
)

type (
	ownerKey struct{}
	classKey struct{}
)

// WithOwner says whom work is done for, where that is not the context's caller.
func WithOwner(ctx context.Context, userID string, who domain.Person) context.Context {
	return context.WithValue(ctx, ownerKey{}, domain.Holder{UserID: userID, Person: who})
}

// OwnerOf returns whom the context's work is done for: a user, or one of a user's tenants or end users. Roost's own work
// has the zero owner.
func OwnerOf(ctx context.Context) domain.Holder {
	if owner, ok := ctx.Value(ownerKey{}).(domain.Holder); ok {
		return owner
	}
	if caller := domain.CallerOf(ctx); caller != nil {
		return domain.Holder{UserID: caller.User.ID, Person: caller.Person}
	}
	return domain.Holder{}
}

// Class is a kind of work. Each but Ordinary may hold only a part of a node's connections to the database.
type Class int

const (
	// Ordinary work is that of requests and executions.
	Ordinary Class = iota
	// Heavy work is imports, exports, documents and embedding.
	Heavy
	// Subscriber work is what subscriptions read for themselves.
	Subscriber
)

// WithClass says what kind of work a context is for.
func WithClass(ctx context.Context, class Class) context.Context {
	return context.WithValue(ctx, classKey{}, class)
}

// ClassOf returns Ordinary unless WithClass has said otherwise.
func ClassOf(ctx context.Context) Class {
	class, _ := ctx.Value(classKey{}).(Class)
	return class
}
