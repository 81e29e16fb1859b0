// Package routing knows which models an agent can reach, chooses among them, and guards the calls to them.
package routing

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
)

// Options are what a Router stands on.
type Options struct {
	// Open returns the adapter for a target.
	Open func(domain.Target) domain.Provider
	// IsPrivate reports whether an endpoint is on a private network.
	IsPrivate func(endpoint string) bool
	Providers []domain.ServerProvider
	Vault     domain.Vault
	Breakers  *breaker.Set
}

// Router is safe for concurrent use.
type Router struct {
	opts      Options
	discovery *discovery
}

// New returns a Router.
func New(opts Options) *Router {
	opts.Providers = withHosted(opts.Providers)
	return &Router{opts: opts, discovery: newDiscovery(opts.Open)}
}

// Call is a model call that needs a route.
type Call struct {
	Reach   *domain.Reach
	Spec    *domain.AgentSpec
	Request *domain.ModelRequest
}

// Plan is where a call may go.
type Plan struct {
	// Candidates are the models to try, in order. There is at least one.
	Candidates []*Candidate
}

// Plan fails with a *domain.Failure when no model can take the call.
func (r *Router) Plan(ctx context.Context, call Call) (*Plan, error) {
	reach, spec := call.Reach, call.Spec
	sources, err := r.sources(reach)
	if err != nil {
		return nil, &domain.Failure{Code: domain.FailNoModel, Message: err.Error()}
	}
	var plan []*Candidate
	var problems []error
	add := func(id, reason string) {
		if slices.ContainsFunc(plan, func(c *Candidate) bool { return c.ID == id }) {
			return
		}
		from, name, err := find(sources, id)
		if err != nil {
			problems = append(problems, err)
			return
		}
		plan = append(plan, r.candidate(reach, from, from.model(name, r.discovery.models(ctx, from)), reason))
	}

	if spec.ModelID != domain.AutoModel {
		add(spec.ModelID, "the agent's model")
	} else if all := domain.Filter(r.list(ctx, sources), chats); len(all) > 0 {
		add(all[0].ID, "the first model within reach")
	} else {
		problems = append(problems, errors.New("no model is within reach: give the agent a connection to a provider"))
	}
	if spec.Config.Recovery.Uses(domain.Failover) {
		for _, id := range spec.Config.Routing.Fallbacks {
			add(id, "a fallback")
		}
	}
	if len(plan) == 0 {
		return nil, &domain.Failure{Code: domain.FailNoModel, Message: errors.Join(problems...).Error()}
	}
	return &Plan{Candidates: plan}, nil
}

func chats(m *domain.Model) bool { return slices.Contains(m.Capabilities, domain.CanText) }

// Models lists those that an agent can reach. A Reach without connections gives the server's.
func (r *Router) Models(ctx context.Context, reach *domain.Reach) ([]*domain.Model, error) {
	sources, err := r.sources(reach)
	return r.list(ctx, sources), err
}

// Check returns the model ids in a spec that name nothing within reach.
func (r *Router) Check(reach *domain.Reach, spec *domain.AgentSpec) (p domain.Problems, err error) {
	sources, err := r.sources(reach)
	if err != nil {
		return nil, err
	}
	check := func(id string) (p domain.Problems) {
		if _, _, err := find(sources, id); err != nil {
			p.Add("", "%v", err)
		}
		return p
	}
	if spec.ModelID != domain.AutoModel {
		p.Nest("modelId", check(spec.ModelID))
	}
	domain.Each(&p, "config.routing.fallbacks", spec.Config.Routing.Fallbacks, nil, check)
	return p, nil
}

// CheckConfig returns what is wrong with a routing configuration by itself.
func CheckConfig(c domain.Routing) (p domain.Problems) {
	domain.Each(&p, "fallbacks", c.Fallbacks, nil, CheckID)
	return p
}

// CheckID returns what is wrong with the form of a model id.
func CheckID(id string) (p domain.Problems) {
	p.Text("", id, 300)
	if from, name, _ := strings.Cut(id, "/"); from == "" || name == "" {
		p.Add("", "must have the form <connection or provider>/<model>, not %q", id)
	}
	return p
}

// Try proves a provider's address and key, past every cache.
func (r *Router) Try(ctx context.Context, target domain.Target) error {
	_, err := r.opts.Open(target).Models(ctx)
	return err
}

// Probe returns nil if one of the agent's models answers. It makes a real, tiny call, since a server may well
// list a model that it cannot run.
func (r *Router) Probe(ctx context.Context, reach *domain.Reach, spec *domain.AgentSpec) error {
	plan, err := r.Plan(ctx, Call{Reach: reach, Spec: spec, Request: &domain.ModelRequest{}})
	if err != nil {
		return err
	}
	for _, c := range plan.Candidates {
		failure := c.probe(ctx)
		if failure == nil {
			return nil
		}
		err = errors.Join(err, fmt.Errorf("%s: %w", c.ID, failure))
	}
	return err
}
