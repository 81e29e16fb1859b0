package agents

import (
	"cmp"
	"context"

	"github.com/roost-server/roost/domain"
)

// Upcoming has, by id, what one transaction is going to deploy. Its agents are checked against each other as they will
// be, so the order in which they are applied does not matter.
type Upcoming map[string]*domain.AgentSpec

type upcomingKey struct{}

// WithUpcoming returns the context of such a transaction.
func WithUpcoming(ctx context.Context, upcoming Upcoming) context.Context {
	return context.WithValue(ctx, upcomingKey{}, upcoming)
}

// specAtCommit is the spec that an agent will have once the context's transaction is over.
func specAtCommit(ctx context.Context, a *domain.Agent) *domain.AgentSpec {
	upcoming, _ := ctx.Value(upcomingKey{}).(Upcoming)
	return cmp.Or(upcoming[a.ID], a.Spec())
}
