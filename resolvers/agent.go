package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/graph"
)

func (r query) Agent(ctx context.Context, id string) (*domain.Agent, error) {
	return orNull(r.s.Agents.Get(ctx, id))
}

func (r query) Agents(
	ctx context.Context, status *domain.AgentStatus, state *domain.AgentState, first *int, after *string,
) (*graph.AgentConnection, error) {
	return r.s.Agents.List(ctx, value(status), value(state), page(first, after))
}

func (r mutation) ApplyAgent(ctx context.Context, input map[string]any, expectedRevision *string) (*domain.Agent, error) {
	return r.s.Agents.Apply(ctx, rawjson.Encode(input), value(expectedRevision))
}

func (r mutation) CreateAgent(ctx context.Context, input map[string]any) (*domain.Agent, error) {
	return r.s.Agents.Create(ctx, rawjson.Encode(input))
}

func (r mutation) UpdateAgent(ctx context.Context, id string, input map[string]any, replace bool, expectedRevision *string) (*domain.Agent, error) {
	if replace {
		return r.s.Agents.ReplaceDraft(ctx, id, rawjson.Encode(input), value(expectedRevision))
	}
	return r.s.Agents.Update(ctx, id, rawjson.Encode(input), value(expectedRevision))
}

func (r mutation) DeployAgent(
	ctx context.Context, id string, version *int, share *float64, autoRollback *bool, expectedRevision *string,
) (*domain.Agent, error) {
	return r.s.Agents.Deploy(ctx, id, agents.Deployment{Version: version, Share: share, AutoRollback: autoRollback, ExpectedRevision: value(expectedRevision)})
}

func (r mutation) DiscardAgentDraft(ctx context.Context, id string, expectedRevision *string) (*domain.Agent, error) {
	return r.s.Agents.DiscardDraft(ctx, id, value(expectedRevision))
}

func (r mutation) DeleteAgent(ctx context.Context, id string) (string, error) {
	return r.s.Agents.Delete(ctx, id)
}

func (agent) Description(_ context.Context, a *domain.Agent) (*string, error) {
	return &a.Latest().Description, nil
}

func (agent) AgentType(_ context.Context, a *domain.Agent) (*string, error) {
	return &a.Latest().AgentType, nil
}

func (agent) Team(_ context.Context, a *domain.Agent) (*string, error) { return &a.Latest().Team, nil }

func (agent) ModelID(_ context.Context, a *domain.Agent) (*string, error) {
	return &a.Spec().ModelID, nil
}

func (agent) Config(_ context.Context, a *domain.Agent) (*graph.AgentConfig, error) {
	return config(a.Spec(), a), nil
}

func (agent) DraftVersion(_ context.Context, a *domain.Agent) (*int, error) {
	if a.Draft == nil || a.DraftVersion == 0 {
		return nil, nil
	}
	return &a.DraftVersion, nil
}

func (agent) Draft(_ context.Context, a *domain.Agent) (*graph.AgentConfig, error) {
	return config(a.Draft, a), nil
}

func (r agent) Versions(ctx context.Context, a *domain.Agent) ([]*domain.AgentVersion, error) {
	return list(load(ctx, a, agentID, r.s.Agents.Versions))
}

func (agentVersion) Description(_ context.Context, v *domain.AgentVersion) (*string, error) {
	return &v.Spec.Description, nil
}

func (agentVersion) AgentType(_ context.Context, v *domain.AgentVersion) (*string, error) {
	return &v.Spec.AgentType, nil
}

func (agentVersion) Team(_ context.Context, v *domain.AgentVersion) (*string, error) {
	return &v.Spec.Team, nil
}

func (r agentVersion) Config(ctx context.Context, v *domain.AgentVersion) (*graph.AgentConfig, error) {
	a, err := load(ctx, v.AgentID, itself, r.s.Agents.ByID)
	return config(v.Spec, a), err
}

func config(spec *domain.AgentSpec, a *domain.Agent) *graph.AgentConfig {
	if spec == nil || a == nil {
		return nil
	}
	return &graph.AgentConfig{AgentConfig: spec.Config, ModelID: spec.ModelID, APIKeyNames: a.KeyNames}
}

func agentID(a *domain.Agent) string { return a.ID }
