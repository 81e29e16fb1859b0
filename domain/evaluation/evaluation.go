// Package evaluation tells how good an agent's versions are: by scores, by experiments on datasets, and by canaries.
package evaluation

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/journal"
)

// Store is what the service keeps its state in.
type Store interface {
	domain.ScoreStore
	domain.DatasetStore
	domain.ExperimentStore
	domain.CanaryStore
	domain.LessonRequester
	domain.AuditStore
	domain.Scheduler
	journal.Store
	conversation.Store
	Agent(ctx context.Context, userID, ref string) (*domain.Agent, error)
	AgentByID(ctx context.Context, id string) (*domain.Agent, error)
	LockAgentByID(ctx context.Context, id string, mode domain.LockMode) (*domain.Agent, error)
	Version(ctx context.Context, agentID string, version int) (*domain.AgentSpec, error)
	AppendLogs(ctx context.Context, agentID string, lines []*domain.AgentLog) error
	ExecutionsByID(ctx context.Context, ids []string) ([]*domain.Execution, error)
	ExecutionByKey(ctx context.Context, agentID string, who domain.Person, key string) (*domain.Execution, error)
	BlankExecution(ctx context.Context, id string) error
	// RunningTime is how long an execution has had a worker.
	RunningTime(ctx context.Context, id string) (time.Duration, error)
}

// Service is safe for concurrent use.
//
// A method that takes an execution, an agent, a dataset or an experiment relies on its having come from a method that
// checked the caller.
type Service struct {
	Store      Store
	Agents     *agents.Service
	Executions *executions.Service
	Limits     domain.ServerLimits
	ReadCases  imports.CaseReader
}

// execution returns nil for one that has been erased.
func (s *Service) execution(ctx context.Context, id string) (*domain.Execution, error) {
	found, err := s.Store.ExecutionsByID(ctx, []string{id})
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

// lockAgents shares the locks of those of the agents that exist, and returns them by id.
func (s *Service) lockAgents(ctx context.Context, ids ...string) (map[string]*domain.Agent, error) {
	locked := map[string]*domain.Agent{}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if id == "" {
			continue
		}
		agent, err := s.Store.LockAgentByID(ctx, id, domain.Shared)
		if ignoreNotFound(err) != nil {
			return nil, err
		}
		locked[id] = agent
	}
	return locked, nil
}

// ignoreNotFound is for a job, which has nothing left to do about what has been erased.
func ignoreNotFound(err error) error {
	if domain.CodeOf(err) == domain.NotFound {
		return nil
	}
	return err
}

// isRefusal tells an agent's refusal of an execution from a failure to ask it.
func isRefusal(err error) bool {
	refused, ok := errors.AsType[*domain.Error](err)
	return ok && refused.Cause == nil
}
