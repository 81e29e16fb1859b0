package memory

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/xslices"
)

// MaxBatch is the most memories that one call stores.
const MaxBatch = 1000

// Store stores all or none, and returns them in order. An input whose external id is known returns the memory that has it.
func (s *Service) Store(ctx context.Context, inputs []domain.MemoryInput) ([]*domain.Memory, error) {
	b, err := s.check(ctx, inputs)
	if err != nil {
		return nil, err
	}
	return s.commitInTurn(ctx, b, func(ctx context.Context) error {
		return access.Audited(ctx, s.store, "storeMemories", "", b.lockPools(s.store), "memories", len(inputs))
	})
}

// Check fails as Store would, and stores nothing. It lets an import of many calls find its bad rows first.
func (s *Service) Check(ctx context.Context, inputs []domain.MemoryInput) error {
	_, err := s.check(ctx, inputs)
	return err
}

func (s *Service) check(ctx context.Context, inputs []domain.MemoryInput) (*batch, error) {
	caller, err := access.AuthorizeConfined(ctx, domain.ScopeExecute)
	if err != nil {
		return nil, err
	}
	b := s.newBatch(caller.User.ID)
	err = b.addAll(inputs, func(in domain.MemoryInput) (domain.MemoryAudience, error) {
		agent, err := b.agent(ctx, s.store, in.AgentID)
		if err != nil {
			return domain.MemoryAudience{}, err
		}
		who, err := caller.ActingFor(in.Person)
		return agent.Audience(who, in.Session), err
	})
	if err != nil {
		return nil, err
	}
	return b, AuthorizeChange(ctx, b.memories...)
}

// AuthorizeChange requires the MANAGE scope for a change to memories that all end users see, or all of a tenant's.
func AuthorizeChange(ctx context.Context, memories ...*domain.Memory) error {
	if !slices.ContainsFunc(memories, (*domain.Memory).Shared) {
		return nil
	}
	_, err := access.AuthorizeConfined(ctx, domain.ScopeManage)
	return err
}

// Remember stores what an audience's agent wrote, under the audience's own person and session: an input's agent,
// person, session and origin are ignored. The default scope is the agent's own, or the session where it may not
// write that. Unless it is a transcript, content that the pool already holds returns the memory that has it.
func (s *Service) Remember(
	ctx context.Context, audience domain.MemoryAudience, origin domain.MemoryOrigin, inputs []domain.MemoryInput,
) ([]*domain.Memory, error) {
	b := s.newBatch(audience.UserID)
	b.sameContent = origin != domain.FromConversation
	if _, err := b.agent(ctx, s.store, audience.AgentID); err != nil {
		return nil, err
	}
	inputs = xslices.Map(inputs, func(in domain.MemoryInput) domain.MemoryInput {
		in.Origin = origin
		in.Scope = cmp.Or(in.Scope, audience.OwnScope())
		return in
	})
	if err := b.addAll(inputs, func(domain.MemoryInput) (domain.MemoryAudience, error) { return audience, nil }); err != nil {
		return nil, err
	}
	for _, m := range b.memories {
		if !audience.MayWrite(m) {
			return nil, domain.Errorf(domain.Forbidden, "this agent may not write memories that others would see")
		}
	}
	return s.commit(ctx, b, func(ctx context.Context) error {
		if err := b.lockPools(s.store)(ctx); err != nil {
			return err
		}
		return s.protectKeyedMemories(ctx, b)
	})
}

// protectKeyedMemories keeps what an agent writes from superseding what a caller stored, or a fact that was stated later:
// extractions can finish in any order.
func (s *Service) protectKeyedMemories(ctx context.Context, b *batch) error {
	for _, m := range xslices.Filter(b.memories, func(m *domain.Memory) bool { return m.Key != "" }) {
		holders, err := s.store.Memories(ctx, domain.MemorySelection{
			MemoryFilter: domain.MemoryFilter{Key: m.Key}, UserID: m.UserID, PoolID: m.PoolID, Now: b.now, Limit: 1,
		})
		switch {
		case err != nil:
			return err
		case len(holders) == 0:
		case holders[0].Origin == domain.FromCaller:
			m.Key = ""
		case holders[0].OccurredAt.After(m.OccurredAt):
			m.SupersededAt = &b.now
		}
	}
	return nil
}

// ReplaceSource swaps all of a source, among the agent's memories for exactly this person, for the inputs.
func (s *Service) ReplaceSource(
	ctx context.Context, agentRef, source string, named domain.Person, inputs []domain.MemoryInput,
) ([]*domain.Memory, error) {
	stored, _, err := s.replace(ctx, "replaceMemorySource", agentRef, source, named, inputs)
	return stored, err
}

// DeleteSource erases what ReplaceSource would, and returns how many that was.
func (s *Service) DeleteSource(ctx context.Context, agentRef, source string, named domain.Person) (int, error) {
	_, deleted, err := s.replace(ctx, "deleteMemorySource", agentRef, source, named, nil)
	return deleted, err
}

func (s *Service) replace(
	ctx context.Context, action, agentRef, source string, named domain.Person, inputs []domain.MemoryInput,
) (stored []*domain.Memory, deleted int, err error) {
	b, audience, err := s.checkSource(ctx, agentRef, source, named, inputs)
	if err != nil {
		return nil, 0, err
	}
	stored, err = s.commitInTurn(ctx, b, func(ctx context.Context) error {
		old, err := s.store.LockSource(ctx, audience, source)
		if err != nil {
			return err
		}
		if err := b.lockPools(s.store, old...)(ctx); err != nil {
			return err
		}
		deleted, err = s.store.DeleteSource(ctx, xslices.Map(old, domain.MemoryPool.ID), source)
		if err != nil {
			return err
		}
		return access.Audit(ctx, s.store, action, audience.AgentID, "memories", len(inputs), "erased", deleted)
	})
	if err != nil {
		return nil, 0, err
	}
	return stored, deleted, s.store.EraseCopies(ctx, audience.UserID)
}

func (s *Service) checkSource(
	ctx context.Context, agentRef, source string, named domain.Person, inputs []domain.MemoryInput,
) (b *batch, audience domain.MemoryAudience, err error) {
	_, audience, err = s.audience(ctx, domain.ScopeExecute, agentRef, named, "")
	if err != nil {
		return nil, audience, err
	}
	if err := AuthorizeChange(ctx, &domain.Memory{Person: audience.Person}); err != nil {
		return nil, audience, err
	}
	if source == "" {
		return nil, audience, domain.Invalid("source", "must not be empty")
	}
	var p domain.Problems
	filled := make([]domain.MemoryInput, len(inputs))
	for i, in := range inputs {
		agree := func(field string, given *string, want string) {
			if *given != "" && *given != want {
				p.Add(fmt.Sprintf("input[%d].%s", i, field), "differs from the argument of that name")
			}
			*given = want
		}
		agree("agentId", &in.AgentID, agentRef)
		agree("source", &in.Source, source)
		agree("tenant", &in.Tenant, audience.Tenant)
		agree("endUser", &in.EndUser, audience.EndUser)
		filled[i] = in
	}
	if p != nil {
		return nil, audience, p.Err()
	}
	b, err = s.check(ctx, filled)
	return b, audience, err
}
