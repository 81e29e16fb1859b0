// Package routing knows which models an agent can reach, chooses among them, and guards the calls to them.
package routing

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/memo"
	"github.com/roost-server/roost/domain/xslices"
)

// memoSize bounds the lists of models, the statistics and the rate limits that a Router keeps.
const memoSize = 10_000

// Options holds a Router's dependencies.
type Options struct {
	// Open returns the adapter for a target.
	Open func(domain.Target) domain.Provider
	// IsPrivate reports whether an endpoint is on a private network.
	IsPrivate func(endpoint string) bool
	Providers []domain.ServerProvider
	// Catalogue, if set, replaces the built-in one.
	Catalogue *Catalogue
	Vault     domain.Vault
	Breakers  *breaker.Set
	// RecordCall stores how the latest call through a connection went. A nil failure is a success.
	RecordCall func(ctx context.Context, c *domain.Connection, failure *domain.FailedCall) error
	// Lesson reads what an agent has learned, which may be nil. It is called only for an Environment that names a lesson.
	Lesson func(ctx context.Context, agentID string) (*domain.Lesson, error)
}

// Router is safe for concurrent use.
type Router struct {
	opts      Options
	discovery *discovery
	stats     memo.Cache[statsKey, *modelStats]
	limits    memo.Cache[limitKey, limit]
	// lessons are by their agents' ids.
	lessons   memo.Cache[string, *domain.Lesson]
	tradeoffs memo.Cache[tradeoffKey, *tradeoff]
}

// New returns a Router.
func New(opts Options) *Router {
	opts.Providers = withHosted(opts.Providers)
	if opts.Catalogue == nil {
		opts.Catalogue = builtInCatalogue()
	}
	if opts.RecordCall == nil {
		opts.RecordCall = func(context.Context, *domain.Connection, *domain.FailedCall) error { return nil }
	}
	return &Router{
		opts:      opts,
		discovery: &discovery{open: opts.Open, lists: memo.New[sourceKey, *listing](memoSize)},
		stats:     memo.New[statsKey, *modelStats](memoSize),
		limits:    memo.New[limitKey, limit](memoSize),
		lessons:   memo.New[string, *domain.Lesson](lessonsKept),
		tradeoffs: memo.New[tradeoffKey, *tradeoff](lessonsKept),
	}
}

// Call is a model call that needs a route.
type Call struct {
	Environment *domain.Environment
	Spec        *domain.AgentSpec
	Request     *domain.ModelRequest
	// Asked is the text of the user's latest message, from which a lesson predicts.
	Asked string
	// Task is optional. One that CheckTask would refuse asks nothing of a model.
	Task string
	// Previous is the model of the session's last answer, if any.
	Previous string
	// Budgeted rules out models of unknown price.
	Budgeted bool
	// Private binds the call as PRIVACY_FIRST would, whatever the agent's own strategy.
	Private bool
}

// Plan is where a call may go.
type Plan struct {
	// Candidates are the models to try, in order. There is at least one.
	Candidates []*Candidate
	Route      *domain.Route
	// Baseline is the model that savings are counted against: the one whose quality is kept, or else the eligible model on
	// which the call would cost most. It is nil when there is none with a known price.
	Baseline *domain.Model
}

// Plan fails with a *domain.Failure when no model can take the call. It calls no model.
func (r *Router) Plan(ctx context.Context, call Call) (*Plan, error) {
	sources, err := r.sources(call.Environment)
	if err != nil {
		return nil, &domain.Failure{Code: domain.FailNoModel, Message: err.Error()}
	}
	lesson, err := r.lessonFor(ctx, call)
	if err != nil {
		return nil, err
	}
	p := &planner{Call: call, router: r, sources: sources, lesson: lesson, needs: requirementsOf(call)}
	v := p.decide(ctx)
	if len(v.chosen) == 0 { // A server may have started, or gained the model, since it was last asked.
		r.discovery.renew(ctx, p.staleSources(v))
		v = p.decide(ctx)
	}
	if len(v.chosen) == 0 {
		return nil, v.failure()
	}
	return p.toPlan(v), nil
}

// Models lists those that an agent can reach, and asks every source, local or not. An Environment without connections
// gives the server's.
func (r *Router) Models(ctx context.Context, env *domain.Environment) ([]*domain.Model, error) {
	return r.models(ctx, env, func(*source) bool { return true })
}

// LocalModels is Models for a PRIVACY_FIRST agent: it leaves out the sources that are not local.
func (r *Router) LocalModels(ctx context.Context, env *domain.Environment) ([]*domain.Model, error) {
	return r.models(ctx, env, func(s *source) bool { return s.local })
}

func (r *Router) models(ctx context.Context, env *domain.Environment, keep func(*source) bool) (all []*domain.Model, err error) {
	sources, err := r.sources(env)
	sources = xslices.Filter(sources, keep)
	lists := r.discovery.models(ctx, sources)
	for _, s := range sources {
		for _, name := range s.names(lists[s]) {
			all = append(all, s.profile(name, lists[s]).Model)
		}
	}
	return all, err
}

// CheckTarget returns an error unless a provider's address and key work. It uses no cache.
func (r *Router) CheckTarget(ctx context.Context, target domain.Target) error {
	_, err := r.opts.Open(target).Models(ctx)
	return err
}

// Probe returns nil if one of the agent's models answers. It makes a real, tiny call, since a server may well
// list a model that it cannot run.
func (r *Router) Probe(ctx context.Context, env *domain.Environment, spec *domain.AgentSpec) error {
	plan, err := r.Plan(ctx, Call{Environment: env, Spec: spec, Request: &domain.ModelRequest{}})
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

// HasNoWorkingModel reports whether an agent has no model for even the least request: none at all, or none that is up.
func (r *Router) HasNoWorkingModel(ctx context.Context, env *domain.Environment, spec *domain.AgentSpec) bool {
	plan, err := r.Plan(ctx, Call{Environment: env, Spec: spec, Request: &domain.ModelRequest{}})
	return ctx.Err() == nil && (err != nil || !slices.ContainsFunc(plan.Candidates, func(c *Candidate) bool { return !c.Down() }))
}
