package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
)

func (r mutation) StartAgent(ctx context.Context, id string) (*domain.Agent, error) {
	return r.s.Agents.Start(ctx, id)
}

func (r mutation) PauseAgent(ctx context.Context, id string) (*domain.Agent, error) {
	return r.s.Agents.Pause(ctx, id)
}

func (r mutation) ResumeAgent(ctx context.Context, id string) (*domain.Agent, error) {
	return r.s.Agents.Resume(ctx, id)
}

func (r mutation) StopAgent(ctx context.Context, id string, force bool) (*domain.Agent, error) {
	return r.s.Agents.Stop(ctx, id, force)
}

func (r mutation) RecoverAgent(ctx context.Context, id string, strategy domain.Strategy) (*domain.Agent, error) {
	return r.s.Agents.Recover(ctx, id, strategy)
}

func (r agent) Health(ctx context.Context, a *domain.Agent) (*domain.Health, error) {
	return load(ctx, a, agentID, r.s.Agents.Health)
}

func (r query) ServerHealth(ctx context.Context) (*domain.ServerHealth, error) {
	return r.s.Agents.ServerHealth(ctx)
}
