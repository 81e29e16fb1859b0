// Package agents keeps agents and their connections, and sees each agent through its life.
package agents

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
)

// Store is what the service keeps its state in.
type Store interface {
	domain.AgentStore
	domain.ConnectionStore
	domain.FeedStore
	domain.HealthStore
	journal.Store
	domain.AuditStore
	domain.WorkerStore
	DeleteCases(ctx context.Context, sources []string) error
	// UnfinishedReplays returns the ids of those, of any agent, that were made of one of this agent's executions.
	UnfinishedReplays(ctx context.Context, agentID string) ([]string, error)
	ForgetLosses(ctx context.Context, agentID string) error
	Publish(ctx context.Context, occurrences ...domain.Occurrence) error
	User(ctx context.Context, id string) (*domain.User, error)
	Unfinished(ctx context.Context, agentID string, limit int) ([]string, error)
}

// Service is safe for concurrent use.
//
// A method that takes a ref finds the agent among the caller's, by id or name. One that takes agents relies on
// their having come from such a method, and answers for all of them in one query.
type Service struct {
	Store  Store
	Vault  domain.Vault
	Router *routing.Router
	Tools  *tools.Service
	Limits domain.ServerLimits
	// Embeddings says why memories last failed to be embedded.
	Embeddings interface {
		EmbeddingFailure(agentID string) error
		AnyEmbeddingFailure() error
	}
}

// Get returns an agent, or NotFound.
func (s *Service) Get(ctx context.Context, ref string) (*domain.Agent, error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	return s.Store.Agent(ctx, caller.User.ID, ref)
}

// Inspect is Get for a caller who goes on to the agent's settings, logs or metrics. Those are not for a client token, nor for
// a key that is confined to a tenant.
func (s *Service) Inspect(ctx context.Context, ref string) (*domain.Agent, error) {
	return s.find(ctx, domain.ScopeRead, ref)
}

// find is Get for a caller that must be a key, and must hold the scope.
func (s *Service) find(ctx context.Context, scope domain.Scope, ref string) (*domain.Agent, error) {
	if _, err := access.AuthorizeRestricted(ctx, scope); err != nil {
		return nil, err
	}
	return s.Get(ctx, ref)
}

// ByID returns those of the agents that are the caller's.
func (s *Service) ByID(ctx context.Context, ids []string) (map[string]*domain.Agent, error) {
	return s.byID(ctx, ids, false)
}

func (s *Service) byID(ctx context.Context, ids []string, workflows bool) (map[string]*domain.Agent, error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	found, err := s.Store.AgentsByID(ctx, ids)
	found = xslices.Filter(found, func(a *domain.Agent) bool {
		return a.UserID == caller.User.ID && caller.Reaches(a.ID) && a.IsWorkflow() == workflows
	})
	return xslices.IndexBy(found, idOf), err
}

// List returns the caller's agents by name, all or those with a status.
func (s *Service) List(
	ctx context.Context, status domain.AgentStatus, state domain.AgentState, page domain.PageRequest,
) (*domain.Page[*domain.Agent], error) {
	return s.list(ctx, domain.AgentFilter{Status: status, State: state}, page)
}

func (s *Service) list(ctx context.Context, filter domain.AgentFilter, page domain.PageRequest) (*domain.Page[*domain.Agent], error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	filter.UserID, filter.IDs = caller.User.ID, caller.RestrictedTo
	count := domain.CountOf(s.Store.CountAgents, filter)
	return domain.ReadPage(page, s.Limits.PageSize, count, func(after string) ([]*domain.Agent, error) {
		filter.AfterName, filter.Limit = after, page.Fetch()
		return s.Store.Agents(ctx, filter)
	})
}

// Versions returns each agent's versions, newest first.
func (s *Service) Versions(ctx context.Context, agents []*domain.Agent) (map[string][]*domain.AgentVersion, error) {
	found, err := s.Store.Versions(ctx, xslices.Map(agents, idOf))
	return xslices.GroupBy(found, func(v *domain.AgentVersion) string { return v.AgentID }), err
}

// Models lists the models that an agent can reach, or without one the server's.
func (s *Service) Models(ctx context.Context, ref string) ([]*domain.Model, error) {
	caller, err := access.AuthorizeRestricted(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	if ref == "" {
		user, err := s.Store.User(ctx, caller.User.ID)
		if err != nil {
			return nil, err
		}
		return s.Router.Models(ctx, &domain.Environment{NoServerKeys: !user.UsesServerKeys})
	}
	agent, err := s.Get(ctx, ref)
	if err != nil {
		return nil, err
	}
	env, err := s.Store.Environment(ctx, agent.ID)
	if err != nil {
		return nil, err
	}
	if agent.Spec().Config.Routing.Private() {
		return s.Router.LocalModels(ctx, env)
	}
	return s.Router.Models(ctx, env)
}

// Delete erases an agent and all that is its own, and returns its id.
func (s *Service) Delete(ctx context.Context, ref string) (string, error) {
	agent, err := s.find(ctx, domain.ScopeManage, ref)
	if err != nil {
		return "", err
	}
	return agent.ID, s.delete(ctx, "deleteAgent", agent.ID)
}

func (s *Service) delete(ctx context.Context, action, id string) (err error) {
	for deleted := false; !deleted && err == nil; {
		err = s.Store.Tx(ctx, func(ctx context.Context) error {
			agent, err := s.Store.LockAgentByID(ctx, id, domain.Exclusive)
			if err != nil {
				return err
			}
			if err := s.checkUnused(ctx, agent); err != nil {
				return err
			}
			// Cancelling charges the calls under way, which the user's budget must go on counting.
			agent.Upkeep.Cancel = true
			deleted, err = s.drained(ctx, agent)
			if !deleted || err != nil {
				return err
			}
			if err := s.stopReplays(ctx, id); err != nil {
				return err
			}
			return access.Audited(ctx, s.Store, action, id, func(ctx context.Context) error { return s.Store.DeleteAgent(ctx, id) }, "name", agent.Name)
		})
	}
	return err
}

// stopReplays keeps other agents from going on with copies of an agent's conversations. The cases go first, or their trials
// would keep starting.
func (s *Service) stopReplays(ctx context.Context, agentID string) error {
	if err := s.Store.DeleteCases(ctx, []string{agentID}); err != nil {
		return err
	}
	ids, err := s.Store.UnfinishedReplays(ctx, agentID)
	if err != nil {
		return err
	}
	return journal.Cancel(ctx, s.Store, ids, "the agent whose conversation it has is being deleted")
}

// edit is a change to a locked agent. by names who asked for it.
type edit func(ctx context.Context, a *domain.Agent, by string) error

// editAsCaller checks that the caller may manage the agent, makes the change, and records it in the audit log.
func (s *Service) editAsCaller(ctx context.Context, action, ref string, fn edit) (*domain.Agent, error) {
	agent, err := s.find(ctx, domain.ScopeManage, ref)
	if err != nil {
		return nil, err
	}
	return s.change(ctx, agent.ID, domain.CallerOf(ctx).KeyName, s.audited(action, fn))
}

func (s *Service) audited(action string, fn edit) edit {
	return func(ctx context.Context, a *domain.Agent, by string) error {
		if err := fn(ctx, a, by); err != nil {
			return err
		}
		return access.Audit(ctx, s.Store, action, a.ID, "name", a.Name, "version", a.Version, "state", a.Phase)
	}
}

// change is the one way in which an agent is written.
func (s *Service) change(ctx context.Context, id, by string, fn edit) (agent *domain.Agent, err error) {
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		agent, err = s.Store.LockAgentByID(ctx, id, domain.Exclusive)
		if err != nil {
			return err
		}
		if err := fn(ctx, agent, by); err != nil {
			return err
		}
		if err := s.Store.SaveAgent(ctx, agent); err != nil {
			return err
		}
		agent, err = s.Store.AgentByID(ctx, id)
		return err
	})
	return agent, err
}

func idOf(a *domain.Agent) string { return a.ID }
