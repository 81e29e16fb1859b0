package routing

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/roost-server/roost/domain"
)

// source is a provider as one agent reaches it: through a connection, or through the server's configuration.
type source struct {
	name   string
	target domain.Target
	local  bool
	// given is what its configuration says of its models.
	given []domain.ModelInfo
	// cacheKey changes when what was discovered of it should be forgotten.
	cacheKey string
}

// withHosted adds the hosted providers that the server has no key for, so that an agent can bring its own.
func withHosted(providers []domain.ServerProvider) []domain.ServerProvider {
	providers = slices.Clone(providers)
	for _, spec := range []domain.ConnectionSpec{
		{Name: "openai", Service: domain.ServiceOpenAI},
		{Name: "anthropic", Service: domain.ServiceAnthropic},
	} {
		if !slices.ContainsFunc(providers, func(p domain.ServerProvider) bool { return p.Name == spec.Name }) {
			providers = append(providers, domain.ServerProvider{ConnectionSpec: spec})
		}
	}
	return providers
}

// ProviderNames are those for which an agent may have a key of its own.
func (r *Router) ProviderNames() []string {
	return domain.Map(r.opts.Providers, func(p domain.ServerProvider) string { return p.Name })
}

// sources are in the order in which a name is looked up. One that lacks a key it needs is left out.
func (r *Router) sources(reach *domain.Reach) ([]*source, error) {
	var all []*source
	add := func(spec domain.ConnectionSpec, target domain.Target) {
		taken := slices.ContainsFunc(all, func(s *source) bool { return s.name == spec.Name })
		if taken || spec.NeedsKey() && target.APIKey == "" {
			return
		}
		all = append(all, &source{
			name: spec.Name, target: target, given: spec.Models,
			local:    domain.Or(spec.Local, spec.Service.IsLocalServer() && r.opts.IsPrivate(target.Endpoint)),
			cacheKey: cacheKey(reach, spec, target),
		})
	}
	for _, c := range reach.Connections {
		if !c.Service.RunsModels() {
			continue
		}
		target, err := c.Target(r.opts.Vault)
		if err != nil {
			return nil, err
		}
		add(c.ConnectionSpec, target)
	}
	keys, err := domain.OpenKeys(r.opts.Vault, reach.AgentID, reach.SealedKeys)
	for _, p := range r.opts.Providers {
		target := p.TargetWith(cmp.Or(keys[p.Name], p.APIKey))
		target.Trusted = true
		add(p.ConnectionSpec, target)
	}
	return all, err
}

// find splits a model id into its source and the name that the model has there.
func find(sources []*source, id string) (*source, string, error) {
	from, name, _ := strings.Cut(id, "/")
	if i := slices.IndexFunc(sources, func(s *source) bool { return s.name == from }); i >= 0 {
		return sources[i], name, nil
	}
	names := domain.Map(sources, func(s *source) string { return s.name })
	return nil, "", fmt.Errorf("no connection or provider named %q runs models and has the key it needs; those that do: [%s]",
		from, strings.Join(names, ", "))
}

// model puts together what is known of one model. Configuration counts for more than discovery.
func (s *source) model(name string, discovered []domain.ModelInfo) *domain.Model {
	m := &domain.Model{ID: s.name + "/" + name, ModelInfo: domain.ModelInfo{Name: name}}
	for _, info := range slices.Concat(s.given, discovered) {
		if info.Name == name {
			fillIn(&m.ModelInfo, info)
		}
	}
	if m.Local = s.local && !m.Remote; m.Local {
		fillIn(&m.ModelInfo, domain.ModelInfo{InputUsdPerMillion: new(0.0), OutputUsdPerMillion: new(0.0)})
	}
	fillIn(&m.ModelInfo, domain.ModelInfo{Capabilities: []domain.Capability{domain.CanText}})
	return m
}

// fillIn takes from other what m does not know yet.
func fillIn(m *domain.ModelInfo, other domain.ModelInfo) {
	m.ContextWindow = cmp.Or(m.ContextWindow, other.ContextWindow)
	m.InputUsdPerMillion = cmp.Or(m.InputUsdPerMillion, other.InputUsdPerMillion)
	m.OutputUsdPerMillion = cmp.Or(m.OutputUsdPerMillion, other.OutputUsdPerMillion)
	m.Remote = m.Remote || other.Remote
	if len(m.Capabilities) == 0 {
		m.Capabilities = other.Capabilities
	}
}

// list returns each source's models: the configured ones, and then the rest that it offers.
func (r *Router) list(ctx context.Context, sources []*source) []*domain.Model {
	lists := make([][]*domain.Model, len(sources))
	var wg sync.WaitGroup
	for i, s := range sources {
		wg.Go(func() {
			discovered, seen := r.discovery.models(ctx, s), map[string]bool{}
			for _, info := range slices.Concat(s.given, discovered) {
				if !seen[info.Name] {
					seen[info.Name], lists[i] = true, append(lists[i], s.model(info.Name, discovered))
				}
			}
		})
	}
	wg.Wait()
	return slices.Concat(lists...)
}
