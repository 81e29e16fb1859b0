package agents

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
)

// checkReferences refuses a spec that names a connection, provider, secret or agent that is not there. A draft may:
// those can come later.
func (s *Service) checkReferences(ctx context.Context, a *domain.Agent, spec *domain.AgentSpec) error {
	env, err := s.Store.Environment(ctx, a.ID)
	if err != nil {
		return err
	}
	s.bindSecrets(a, env, spec)
	env.SealedKeys, env.KeyOrigins = a.SealedKeys, a.KeyOrigins // They have not been saved yet.
	var p domain.Problems
	if !spec.IsWorkflow() {
		p, err = s.Router.Check(env, spec)
		if err != nil {
			return err
		}
	}
	domain.Each(&p, "config.tools", spec.Config.Tools, nil, func(t domain.Tool) domain.Problems { return s.checkToolConnection(env, &t) })
	for i, c := range spec.Config.Health.Checks {
		if _, err := s.Tools.Target(env, c.Connection); err != nil {
			p.Add(fmt.Sprintf("config.health.checks[%d].connection", i), "%v", err)
		}
	}
	p.Nest("config.hooks", checkHookCredentials(env, &spec.Config))
	for _, ref := range agentsNamed(spec) {
		switch other, err := s.Store.Agent(ctx, a.UserID, ref.name); {
		case domain.CodeOf(err) == domain.NotFound:
			p.Add(ref.path, "%v%s", err, ref.note)
		case err != nil:
			return err
		case ref.needsBudget && specAtCommit(ctx, other).Config.Limits.DailyBudgetUsd == nil:
			p.Add(ref.path, "agent %q needs config.limits.dailyBudgetUsd, which bounds what judging may cost", other.Name)
		}
	}
	return p.Err()
}

// link records the agents that the deployed version and the canary refer to, so that those cannot be deleted.
func (s *Service) link(ctx context.Context, a *domain.Agent) error {
	refs := agentsNamed(a.Deployed)
	if a.CanarySpec != nil {
		refs = append(refs, agentsNamed(a.CanarySpec)...)
	}
	var linked []string
	for _, ref := range refs {
		other, err := s.Store.Agent(domain.WithCaller(ctx, nil), a.UserID, ref.name) // The caller need not reach those of the other version.
		if err == nil {
			linked = append(linked, other.ID)
		} else if domain.CodeOf(err) != domain.NotFound {
			return err
		}
	}
	return s.Store.Link(ctx, a.ID, linked)
}

func (s *Service) checkToolConnection(env *domain.Environment, t *domain.Tool) (p domain.Problems) {
	name, headers := t.Connection()
	var server domain.MCPServer
	var err error
	switch tools.KindOf(t) {
	case domain.CallHTTP, domain.CallOpenAPI:
		server.Target, err = s.Tools.Target(env, name)
	case domain.CallMCP:
		server, err = s.Tools.Server(env, name)
	case domain.CallA2A:
		server.Target, err = s.Tools.RemoteAgent(env, name)
	}
	kind := strings.ToLower(string(tools.KindOf(t)))
	if err != nil {
		p.Add(kind+".connection", "%v", err)
		return p
	}
	if server.Stdio != "" && len(headers) > 0 {
		p.Add("mcp.headers", "cannot go to %q, which is not reached over HTTP", name)
		return p
	}
	for _, secret := range tools.Secrets(t) {
		if err := tools.CheckSecret(env, secret, domain.FindConnection(env.Connections, name).Origin()); err != nil {
			p.Add(kind+".headers", "%v", err)
		}
	}
	return p
}

func checkHookCredentials(env *domain.Environment, c *domain.AgentConfig) (p domain.Problems) {
	for _, hook := range slices.Concat(c.Hooks.OnStart, c.Hooks.OnStop) {
		if t := c.Tool(hook.Tool); t != nil && tools.UsesCredentials(env, t) {
			p.Add("", "run for nobody, and so cannot call %s, whose connection uses each tenant's or person's own credentials", t.Name)
		}
	}
	return p
}

// bindSecrets ties each secret that is not tied yet to the origins to which the specs send it. Otherwise whoever may
// edit a tool could have a secret sent to a server of their own, and so read it. A provider's key is for that alone.
func (s *Service) bindSecrets(a *domain.Agent, env *domain.Environment, specs ...*domain.AgentSpec) {
	origins := map[string][]string{}
	for _, spec := range xslices.Filter(specs, func(spec *domain.AgentSpec) bool { return spec != nil }) {
		for _, t := range spec.Config.Tools {
			name, _ := t.Connection()
			for _, secret := range tools.Secrets(&t) {
				if c := domain.FindConnection(env.Connections, name); c != nil && !slices.Contains(origins[secret], c.Origin()) {
					origins[secret] = append(origins[secret], c.Origin())
				}
			}
		}
	}
	bound := map[string][]string{}
	for _, name := range a.KeyNames {
		bound[name] = a.KeyOrigins[name]
		if bound[name] == nil && !slices.Contains(s.Router.ProviderNames(), name) {
			bound[name] = origins[name]
		}
	}
	a.KeyOrigins = bound
}

// rebind binds the agent's secrets after an edit of the draft, since a secret that came with the edit is in use at
// once.
func (s *Service) rebind(ctx context.Context, a *domain.Agent) error {
	env, err := s.Store.Environment(ctx, a.ID)
	if err == nil {
		s.bindSecrets(a, env, a.Deployed, a.Draft)
	}
	return err
}

type reference struct {
	path, name, note string
	needsBudget      bool
}

func agentsNamed(spec *domain.AgentSpec) (all []reference) {
	var note string
	add := func(name, format string, i int) {
		if name != "" {
			all = append(all, reference{path: fmt.Sprintf(format, i), name: name, note: note})
		}
	}
	for i, t := range spec.Config.Tools {
		add(t.Agent, "config.tools[%d].agent", i)
		add(t.Handoff, "config.tools[%d].handoff", i)
	}
	for i, g := range spec.Config.Guardrails {
		add(g.Agent, "config.guardrails[%d].agent", i)
	}
	for i, scorer := range spec.Config.Scorers {
		if scorer.Judge != "" {
			all = append(all, reference{path: fmt.Sprintf("config.scorers[%d].judge", i), name: scorer.Judge, needsBudget: true})
		}
	}
	for i, step := range spec.Steps {
		note = " (in step " + step.Name + ")"
		add(step.Agent, "steps[%d].agent", i)
		add(ptr.Or(step.Remember, domain.RememberStep{}).Agent, "steps[%d].remember.agent", i)
	}
	return all
}

func (s *Service) checkUnused(ctx context.Context, a *domain.Agent) error {
	users, err := s.Store.Referrers(ctx, a.ID)
	if len(users) > 0 {
		if domain.CallerOf(ctx).RestrictedTo != nil {
			users = []string{"another agent, a workflow or a trigger"}
		}
		return domain.Errorf(domain.Conflict, "%q is used by %s: change or delete that first", a.Name, strings.Join(users, ", "))
	}
	return err
}
