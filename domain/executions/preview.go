package executions

import (
	"context"
	"math"

	"github.com/roost-server/roost/domain"
)

// Preview returns the agent, and the checkpoint that an execution of the input would start from. It stores nothing.
func (s *Service) Preview(ctx context.Context, agentRef string, in domain.ExecuteInput) (*domain.Agent, *domain.Checkpoint, error) {
	caller, err := domain.Authorize(ctx, domain.ScopeRead)
	if err != nil {
		return nil, nil, err
	}
	message, err := s.read(caller, &in)
	if err != nil {
		return nil, nil, err
	}
	agent, err := s.Store.Agent(ctx, caller.User.ID, agentRef)
	if err != nil {
		return nil, nil, err
	}
	if err := checkTask(agent, in.Task); err != nil {
		return nil, nil, err
	}
	cp := &domain.Checkpoint{Execution: domain.Execution{
		Number: math.MaxInt64, UserID: agent.UserID, AgentID: agent.ID, EndUser: in.EndUser, Task: in.Task,
	}}
	session, err := s.Store.Session(ctx, agent.ID, in.EndUser, in.Session)
	if session != nil {
		cp.SessionID = session.ID
		err = s.Store.LoadHistory(ctx, cp)
	}
	cp.History = append(cp.History, domain.StoredMessage{Message: *message, Place: domain.Place{Turn: cp.Number}})
	return agent, cp, err
}
