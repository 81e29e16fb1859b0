package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/graph"
)

func (r agent) History(ctx context.Context, a *domain.Agent, first *int, after *string) (*graph.AgentTransitionConnection, error) {
	return load(ctx, a, agentID, func(ctx context.Context, all []*domain.Agent) (map[string]*graph.AgentTransitionConnection, error) {
		return r.s.Agents.History(ctx, all, page(first, after))
	})
}

func (r agent) Logs(
	ctx context.Context, a *domain.Agent, minLevel *domain.LogLevel, first *int, after *string,
) (*graph.AgentLogConnection, error) {
	return load(ctx, a, agentID, func(ctx context.Context, all []*domain.Agent) (map[string]*graph.AgentLogConnection, error) {
		return r.s.Agents.Logs(ctx, all, value(minLevel), page(first, after))
	})
}

func (r agent) Outputs(ctx context.Context, a *domain.Agent, first *int, after *string) (*graph.AgentOutputConnection, error) {
	return load(ctx, a, agentID, func(ctx context.Context, all []*domain.Agent) (map[string]*graph.AgentOutputConnection, error) {
		return r.s.Agents.Outputs(ctx, all, page(first, after))
	})
}

func (r subscription) AgentStatus(ctx context.Context, agentID string) (<-chan *domain.Agent, error) {
	stream, err := r.s.Agents.FollowState(ctx, agentID)
	return channel(ctx, stream, err)
}

func (r subscription) AgentLogs(
	ctx context.Context, agentID string, after *string, minLevel *domain.LogLevel,
) (<-chan *domain.AgentLog, error) {
	stream, err := r.s.Agents.FollowLogs(ctx, agentID, value(after), value(minLevel))
	return channel(ctx, stream, err)
}

func (r subscription) AgentOutput(ctx context.Context, agentID string, after *string) (<-chan *domain.AgentOutput, error) {
	stream, err := r.s.Agents.FollowOutputs(ctx, agentID, value(after))
	return channel(ctx, stream, err)
}
