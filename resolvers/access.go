package resolvers

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
)

func (r query) Viewer(ctx context.Context) (*domain.User, error) { return r.s.Access.Viewer(ctx) }

func (r mutation) CreateUser(ctx context.Context, name string) (*domain.User, error) {
	return r.s.Access.CreateUser(ctx, name)
}

func (r mutation) CreateAPIKey(
	ctx context.Context, name string, scopes []domain.Scope, userID *string, expiresAt *time.Time,
) (*access.NewKey, error) {
	return r.s.Access.CreateKey(ctx, name, scopes, value(userID), expiresAt)
}

func (r mutation) RevokeAPIKey(ctx context.Context, id string) (string, error) {
	return id, r.s.Access.RevokeKey(ctx, id)
}

func (r mutation) SetUserBudget(ctx context.Context, userID *string, dailyBudgetUsd *float64) (*domain.User, error) {
	return r.s.Access.SetBudget(ctx, value(userID), dailyBudgetUsd)
}
