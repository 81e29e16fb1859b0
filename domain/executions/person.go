package executions

import (
	"context"
	"math"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
)

// eraseRounds bounds how often an erasure begins again because new executions have come.
const eraseRounds = 20

// EndUser counts what ForgetEndUser would erase. It returns NotFound if that is nothing.
func (s *Service) EndUser(ctx context.Context, named domain.Person) (*domain.Holdings, error) {
	return s.holdings(ctx, named, named.EndUser)
}

// Tenant counts what ForgetTenant would erase. It returns NotFound if that is nothing.
func (s *Service) Tenant(ctx context.Context, name string) (*domain.Holdings, error) {
	return s.holdings(ctx, domain.Person{Tenant: name}, name)
}

func (s *Service) holdings(ctx context.Context, named domain.Person, name string) (*domain.Holdings, error) {
	caller, who, err := access.AuthorizeFor(ctx, domain.ScopeRead, named)
	if err != nil {
		return nil, err
	}
	if err := requireName("name", name); err != nil {
		return nil, err
	}
	kept, err := s.Store.Holdings(ctx, caller.User.ID, who)
	if err == nil && !kept.Known() {
		return nil, domain.Errorf(domain.NotFound, "nothing is kept of %q", name)
	}
	return kept, err
}

// requireName refuses an empty name, with which a Person would stand for many more people than were meant.
func requireName(path, name string) error {
	var p domain.Problems
	p.Required(path, name, math.MaxInt)
	return p.Err()
}

// ForgetEndUser stops a person's executions and then erases all that is kept of them, under all the caller's agents.
// If it fails partway, calling it again does the rest.
func (s *Service) ForgetEndUser(ctx context.Context, named domain.Person) error {
	caller, who, err := access.AuthorizeFor(ctx, domain.ScopeManage, named)
	if err != nil {
		return err
	}
	if err := requireName("endUser", who.EndUser); err != nil {
		return err
	}
	return s.forget(ctx, "forgetEndUser", caller.User.ID, who)
}

// ForgetTenant is ForgetEndUser for a tenant and all its people. The tenant's own key may not ask for that, since it would
// be rid of its budgets.
func (s *Service) ForgetTenant(ctx context.Context, tenant string) error {
	caller, err := access.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return err
	}
	if err := requireName("tenant", tenant); err != nil {
		return err
	}
	return s.forget(ctx, "forgetTenant", caller.User.ID, domain.Person{Tenant: tenant})
}

// forget erases all that is kept of those whom a person covers.
func (s *Service) forget(ctx context.Context, action, userID string, of domain.Person) error {
	cases, err := s.Store.CaseIDsOf(ctx, userID, of)
	if err != nil {
		return err
	}
	if err := s.Store.DeleteCases(ctx, cases); err != nil { // They go first, or their trials would keep starting.
		return err
	}
	if err := s.forgetExecutions(ctx, userID, of); err != nil {
		return err
	}
	if err := s.Store.DeleteFilesOf(ctx, userID, of); err != nil {
		return err
	}
	if err := s.Store.PrunePlans(ctx); err != nil {
		return err
	}
	// Memories go last: until their executions were gone, those could still have written more.
	err = access.Audited(ctx, s.Store, action, "", func(ctx context.Context) error {
		if err := s.Store.ForgetCredentials(ctx, userID, of); err != nil {
			return err
		}
		if err := s.Store.ForgetMemories(ctx, userID, of); err != nil {
			return err
		}
		return s.Store.AnonymizeUsage(ctx, userID, of)
	})
	if err != nil {
		return err
	}
	if err := s.Store.EraseForgotten(ctx, userID, of); err != nil {
		return err
	}
	return s.Store.EraseCopies(ctx, userID)
}

// forgetExecutions goes round again, since cancelling an execution can trigger another for the same person.
func (s *Service) forgetExecutions(ctx context.Context, userID string, of domain.Person) error {
	for range eraseRounds {
		if err := s.Store.ForgetOccurrences(ctx, userID, of); err != nil {
			return err
		}
		if err := s.Store.EraseDeletedAgents(ctx, userID); err != nil {
			return err
		}
		agents, err := s.Store.AgentsServing(ctx, userID, of)
		if err != nil || len(agents) == 0 {
			return err
		}
		for _, id := range agents {
			err := s.erase(ctx, domain.Erasure{AgentID: id, Person: of}, func(context.Context) error { return nil })
			if err != nil && domain.CodeOf(err) != domain.NotFound {
				return err
			}
		}
	}
	return domain.Errorf(domain.Conflict, "new executions keep being started for them: stop that, revoke their client tokens, and ask again")
}
