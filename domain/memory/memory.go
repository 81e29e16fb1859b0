// Package memory stores long-term memories, finds them by words and by meaning, and keeps their embeddings current.
package memory

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/imports"
)

// Store is what the service keeps its state in.
type Store interface {
	domain.AuditStore
	domain.MemoryStore
	domain.MemoryIndex
	domain.EmbeddingQueue
	Agent(ctx context.Context, userID, ref string) (*domain.Agent, error)
	LockAgent(ctx context.Context, userID, ref string, mode domain.LockMode) (*domain.Agent, error)
	AgentByID(ctx context.Context, id string) (*domain.Agent, error)
}

// Options configure a Service.
type Options struct {
	Store  Store
	Limits domain.ServerLimits
	// Embedding is nil to search by words alone.
	Embedding *Embedding
	// Retention picks the policy out of an agent's spec.
	Retention func(*domain.AgentSpec) domain.MemoryRetention
	// ReadUpload reads the files that callers import.
	ReadUpload imports.Reader
	// Kick asks for EmbedPending to be called soon. It must not block.
	Kick func()
}

// Service is safe for concurrent use. Its methods that take an audience are for the engine, and check no caller.
type Service struct {
	opts     Options
	store    Store
	failures embedderFailures
	now      func() time.Time
	// importing has a turn for each large write, and one at a time for each owner.
	importing *fair.Queue
	pace      pace
	// exactNumbers is how many numbers a pool's vectors may hold before they are indexed: about 10 ms of scanning.
	exactNumbers int
}

// New returns a Service.
func New(opts Options) *Service {
	return &Service{
		opts: opts, store: opts.Store, now: domain.Now, exactNumbers: 10_000 * 384,
		failures: embedderFailures{byAgent: map[string]embedderFailure{}}, importing: fair.NewQueue(fair.Processors(), 1),
	}
}

// Get returns a memory, superseded or not, or NotFound.
func (s *Service) Get(ctx context.Context, id string) (*domain.Memory, error) {
	caller, err := access.AuthorizeConfined(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	m, err := s.find(ctx, caller.User.ID, id)
	if domain.CodeOf(err) == domain.NotFound && domain.IsID(id) {
		return s.findShared(ctx, caller, id)
	}
	return m, err
}

// findShared returns a memory that another agent shares with one of a restricted key's own, as List does.
func (s *Service) findShared(ctx context.Context, caller *domain.Caller, id string) (*domain.Memory, error) {
	for _, agentID := range caller.RestrictedTo {
		agent, err := s.store.Agent(ctx, caller.User.ID, agentID)
		if domain.CodeOf(err) == domain.NotFound { // It is a workflow, or has been deleted.
			continue
		}
		if err != nil {
			return nil, err
		}
		found, err := s.store.Memories(ctx, domain.MemorySelection{
			MemoryFilter: domain.MemoryFilter{IncludeSuperseded: true},
			UserID:       caller.User.ID, Agent: new(agent.Audience(domain.Person{}, "")), ID: id, Now: s.now(), Limit: 1,
		})
		if err != nil {
			return nil, err
		}
		if len(found) > 0 && caller.Covers(found[0].Person) {
			return found[0], nil
		}
	}
	return nil, noMemory(id)
}

// find returns a memory of the user, if the context covers its person and reaches the agent that it was stored through.
func (s *Service) find(ctx context.Context, userID, id string) (*domain.Memory, error) {
	if !domain.IsID(id) {
		return nil, noMemory(id)
	}
	found, err := s.store.Memories(ctx, domain.MemorySelection{
		MemoryFilter: domain.MemoryFilter{IncludeSuperseded: true},
		UserID:       userID, ID: id, Now: s.now(), Limit: 1,
	})
	if err != nil {
		return nil, err
	}
	if len(found) == 0 || !domain.Reaches(ctx, found[0].AgentID) || !domain.Covers(ctx, found[0].Person) {
		return nil, noMemory(id)
	}
	return found[0], nil
}

func noMemory(id string) error { return domain.Errorf(domain.NotFound, "there is no memory %q", id) }

// List returns the caller's memories in the order stored.
func (s *Service) List(ctx context.Context, filter domain.MemoryFilter, page domain.PageRequest) (*domain.Page[*domain.Memory], error) {
	caller, err := access.AuthorizeConfined(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	if err := filter.Check().Err(); err != nil {
		return nil, err
	}
	if filter.AgentID == "" && caller.RestrictedTo != nil {
		return nil, domain.Errorf(domain.Forbidden, "a restricted key must name one of its agents")
	}
	filter.Person, err = caller.ActingFor(filter.Person)
	if err != nil {
		return nil, err
	}
	selection := domain.MemorySelection{MemoryFilter: filter, UserID: caller.User.ID}
	if filter.AgentID != "" {
		agent, err := s.store.Agent(ctx, caller.User.ID, filter.AgentID)
		if err != nil {
			return nil, err
		}
		selection.Agent = new(agent.Audience(domain.Person{}, ""))
	}
	return s.page(ctx, selection, page)
}

// History returns every memory that has had this one's key in its pool, oldest first. Without a key it has only itself.
func (s *Service) History(ctx context.Context, id string, page domain.PageRequest) (*domain.Page[*domain.Memory], error) {
	m, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	selection := domain.MemorySelection{UserID: m.UserID, PoolID: m.PoolID}
	selection.Key, selection.IncludeSuperseded = m.Key, true
	if m.Key == "" {
		selection.ID = m.ID
	}
	return s.page(ctx, selection, page)
}

func (s *Service) page(ctx context.Context, selection domain.MemorySelection, page domain.PageRequest) (*domain.Page[*domain.Memory], error) {
	selection.Now = s.now()
	count := domain.CountOf(s.store.CountMemories, selection)
	return domain.ReadPage(page, s.opts.Limits.PageSize, count, func(after int64) ([]*domain.Memory, error) {
		selection.After, selection.Limit = after, page.Fetch()
		return s.store.Memories(ctx, selection)
	})
}

// audience returns one of the caller's agents and whom it would serve, if the caller is a key that holds the scope.
func (s *Service) audience(
	ctx context.Context, scope domain.Scope, ref string, named domain.Person, session string,
) (*domain.Agent, domain.MemoryAudience, error) {
	caller, err := access.AuthorizeConfined(ctx, scope)
	if err != nil {
		return nil, domain.MemoryAudience{}, err
	}
	who, err := caller.ActingFor(named)
	if err != nil {
		return nil, domain.MemoryAudience{}, err
	}
	agent, err := s.store.Agent(ctx, caller.User.ID, ref)
	if err != nil {
		return nil, domain.MemoryAudience{}, err
	}
	return agent, agent.Audience(who, session), nil
}

// Prune erases what has expired. Reads leave that out at once, so this need not run often.
func (s *Service) Prune(ctx context.Context) error {
	for {
		if more, err := s.store.PruneMemories(ctx, s.now()); !more || err != nil {
			return err
		}
	}
}
