package executions

import (
	"context"
	"math"

	"github.com/roost-server/roost/domain"
)

// Preview returns what an execution of the input would start from. It stores nothing.
func (s *Service) Preview(ctx context.Context, agentRef string, in domain.ExecuteInput) (*domain.Assignment, error) {
	caller, err := domain.AuthorizeRestricted(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	message, err := s.read(caller, &in, false)
	if err != nil {
		return nil, err
	}
	agent, err := s.Store.Agent(ctx, caller.User.ID, agentRef)
	if err != nil {
		return nil, err
	}
	cp := &domain.Checkpoint{Execution: domain.Execution{
		Number: math.MaxInt64, UserID: agent.UserID, AgentID: agent.ID, EndUser: in.EndUser, Task: in.Task, InputData: in.Data,
	}}
	if err := checkFit(&agent.Spec().Config, &cp.Execution); err != nil {
		return nil, err
	}
	a := &domain.Assignment{Checkpoint: cp, Spec: agent.Spec()}
	session, err := s.Store.Session(ctx, agent.ID, in.EndUser, in.Session)
	if session != nil {
		cp.SessionID, a.Handover = session.ID, session.Handover
		err = s.Store.LoadHistory(ctx, cp)
	}
	cp.History = append(cp.History, domain.StoredMessage{Message: *message, Place: domain.Place{Turn: cp.Number}})
	return a, err
}
