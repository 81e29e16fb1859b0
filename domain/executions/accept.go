package executions

import (
	"bytes"
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
)

// Execute stores an execution, with its job if its turn has come, in one transaction.
func (s *Service) Execute(ctx context.Context, agentRef string, in domain.ExecuteInput) (*domain.Execution, error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeExecute)
	if err != nil {
		return nil, err
	}
	var follows *domain.Execution
	if in.Follows != nil {
		follows, err = s.find(ctx, domain.ScopeExecute, in.Follows.ExecutionID)
		if err != nil {
			return nil, err
		}
		if follows.Replay != nil {
			return nil, domain.Errorf(domain.Conflict, "execution %s is a replay, and no real one can follow it", follows.ID)
		}
		in = inherited(in, follows)
	}
	r, err := s.newRequest(caller, in, domain.ExecutionOptions{})
	if err != nil {
		return nil, err
	}
	if in.Digest != "" { // A caller who sends the whole conversation has sent all its instructions too.
		follows = nil
	}
	r.withInstructions(in, follows)
	return s.acceptWithFiles(ctx, caller, agentRef, r)
}

func (s *Service) acceptWithFiles(ctx context.Context, caller *domain.Caller, agentRef string, r request) (*domain.Execution, error) {
	return s.withSavedFiles(ctx, r, func() (*domain.Execution, error) {
		return s.accept(ctx, r, func(ctx context.Context) (*domain.Agent, error) {
			return s.Store.LockAgent(ctx, caller.User.ID, agentRef, domain.Shared)
		})
	})
}

// Start is Execute for another service, which has found the agent or workflow and has checked its own caller.
func (s *Service) Start(ctx context.Context, caller *domain.Caller, id string, in domain.ExecuteInput, options domain.ExecutionOptions) (*domain.Execution, error) {
	r, err := s.newRequest(caller, in, options)
	if err != nil {
		return nil, err
	}
	return s.acceptByID(ctx, id, r)
}

// acceptByID is accept for an agent or workflow that the caller is already known to be allowed to run.
func (s *Service) acceptByID(ctx context.Context, id string, r request) (*domain.Execution, error) {
	return s.accept(ctx, r, func(ctx context.Context) (*domain.Agent, error) {
		return s.Store.LockAgentByID(ctx, id, domain.Shared)
	})
}

// accept stores the request for the agent that lockAgent finds, unless it repeats an earlier one.
func (s *Service) accept(
	ctx context.Context, r request, lockAgent func(context.Context) (*domain.Agent, error),
) (accepted *domain.Execution, err error) {
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		agent, err := lockAgent(ctx)
		if err != nil {
			return err
		}
		// A repeated request gets its answer whatever has become of the agent or the session since.
		accepted, err = s.earlier(ctx, agent, r)
		if accepted != nil || err != nil {
			return err
		}
		switch {
		case r.continues != nil:
			r, err = s.continuing(ctx, r)
		case r.execution.Follows != nil && r.resumes == nil:
			r, err = s.following(ctx, agent, r)
		case r.execution.Replaces != "":
			r, err = s.replacing(ctx, agent, r)
		}
		if err == nil {
			accepted, err = s.admit(ctx, agent, r)
		}
		return err
	})
	return accepted, err
}

func (s *Service) earlier(ctx context.Context, agent *domain.Agent, r request) (*domain.Execution, error) {
	e := r.execution
	if e.IdempotencyKey == "" {
		return nil, nil
	}
	first, err := s.Store.ExecutionByKey(ctx, agent.ID, e.Person, e.IdempotencyKey)
	if first == nil && err == nil && r.whenBusy == domain.Steer {
		first, err = s.Store.SteeredByKey(ctx, agent.ID, e.Person, e.IdempotencyKey)
	}
	if first != nil && !bytes.Equal(first.InputHash, e.InputHash) {
		return nil, domain.Errorf(domain.Conflict, "the idempotency key was used with another input, by execution %s", first.ID)
	}
	return first, err
}
