// Package executions accepts, reads, follows, cancels and decides on executions. The engine runs them.
package executions

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/files"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// Store is what the service keeps its state in.
type Store interface {
	domain.ExecutionStore
	domain.SessionStore
	journal.Store
	conversation.Store
	domain.EraseStore
	domain.DatasetStore
	domain.FeedStore
	domain.AuditStore
	domain.Scheduler
	// Enqueue stores the execution and gives it its Number. It stores its turn too, which becomes its session's leaf;
	// only a workflow's run has none. It returns false, storing nothing, if its tenant has limit executions of the agent queued already.
	Enqueue(ctx context.Context, e *domain.Execution, turn *conversation.Turn, limit int) (bool, error)
	// EnqueueAndAdmit is Enqueue and then Admit, for an execution of which nothing more is to be stored, and whose turn follows
	// all of its parent.
	EnqueueAndAdmit(ctx context.Context, agent *domain.Agent, e *domain.Execution, turn *conversation.Turn, limit int) (bool, error)
	TakeAllowance(ctx context.Context, agentID string, who domain.Person, perMinute int) (wait time.Duration, _ error)
	ForgetMemories(ctx context.Context, userID string, of domain.Person) error
	ForgetSession(ctx context.Context, agentID string, who domain.Person, name string) error
	ForgetCredentials(ctx context.Context, userID string, of domain.Person) error
	Credential(ctx context.Context, id string) (*domain.Credential, error)
	// AwaitingCredential returns executions with a call that waits for the credential, and has not been refused this revision.
	AwaitingCredential(ctx context.Context, c *domain.Credential, limit int) ([]string, error)
	CallStarted(ctx context.Context, e *domain.Execution, call int) (*domain.ModelCallStarted, error)
	EraseCopies(ctx context.Context, userID string) error
	SavePlan(ctx context.Context, workflow *domain.Agent) (bool, error)
	Version(ctx context.Context, agentID string, version int) (*domain.AgentSpec, error)
	WorkflowID(ctx context.Context, userID, ref string) (string, error)
	Agent(ctx context.Context, userID, ref string) (*domain.Agent, error)
	LockAgent(ctx context.Context, userID, ref string, mode domain.LockMode) (*domain.Agent, error)
	AgentByID(ctx context.Context, id string) (*domain.Agent, error)
	LockAgentByID(ctx context.Context, id string, mode domain.LockMode) (*domain.Agent, error)
}

// Memory is what long-term memory has to do when a session branches. The memory service, which comes later, implements it.
type Memory interface {
	FollowBranch(ctx context.Context, turnIDs []string, abandoned func(messageID string) bool) error
	CopyTranscript(ctx context.Context, fork domain.MemoryAudience, turns []conversation.TurnCopy, has func(messageID string) bool) error
}

// Service is safe for concurrent use.
//
// A method that takes executions or sessions relies on their having come from a method that checked the caller,
// and answers for all of them in one query.
type Service struct {
	Store  Store
	Files  *files.Service
	Memory Memory
	Limits domain.ServerLimits
	// Observer may be nil.
	Observer domain.Observer
	// Closing ends when the node stops serving, and with it any wait for calls to claim.
	Closing context.Context
}

// Get returns an execution, or NotFound.
func (s *Service) Get(ctx context.Context, id string) (*domain.Execution, error) {
	return s.find(ctx, domain.ScopeRead, id)
}

// Find is Get for a caller who goes on to do something about the execution, for which it must hold the scope.
func (s *Service) Find(ctx context.Context, scope domain.Scope, id string) (*domain.Execution, error) {
	return s.find(ctx, scope, id)
}

func (s *Service) find(ctx context.Context, scope domain.Scope, id string) (*domain.Execution, error) {
	if _, err := access.AuthorizeClient(ctx, scope); err != nil {
		return nil, err
	}
	found, err := s.ByID(ctx, []string{id})
	if err == nil && found[id] == nil {
		return nil, domain.Errorf(domain.NotFound, "there is no execution %q", id)
	}
	if err == nil && scope != domain.ScopeRead {
		err = s.inCharge(ctx, id)
	}
	return found[id], err
}

// ByID returns those of the executions that are the caller's.
func (s *Service) ByID(ctx context.Context, ids []string) (map[string]*domain.Execution, error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	found, err := s.Store.ExecutionsByID(ctx, ids)
	found = xslices.Filter(found, caller.Sees)
	return xslices.IndexBy(found, idOf), err
}

// Cancel ends an execution, if it has not ended already.
func (s *Service) Cancel(ctx context.Context, id string) (*domain.Execution, error) {
	if e, err := s.find(ctx, domain.ScopeExecute, id); err != nil || e.Status.Final() {
		return e, err
	}
	cancel := func(ctx context.Context) error {
		return journal.Cancel(ctx, s.Store, []string{id}, "its caller asked for that")
	}
	if err := access.Audited(ctx, s.Store, "cancelExecution", id, cancel); err != nil {
		return nil, err
	}
	return s.Get(ctx, id)
}

func idOf(e *domain.Execution) string { return e.ID }
