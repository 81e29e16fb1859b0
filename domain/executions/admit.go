package executions

import (
	"cmp"
	"context"
	"math"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// admit is the way in of every execution. It returns the request's, or the one that its message has joined instead.
// It needs the agent's lock.
func (s *Service) admit(ctx context.Context, agent *domain.Agent, r request) (*domain.Execution, error) {
	e := r.execution
	if err := accepts(ctx, agent); err != nil {
		return nil, err
	}
	if err := s.checkRate(ctx, agent, e); err != nil {
		return nil, err
	}
	e.ID, e.AgentID, e.Status, e.CreatedAt = domain.NewID(), agent.ID, domain.Queued, domain.Now()
	e.Draw = agent.Canary().Draw()
	turn, err := s.joinThread(ctx, r)
	if err != nil {
		return nil, err
	}
	config, err := s.chooseVersion(ctx, agent, e)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(checkFit(config, e), checkOverrides(config, e.Overrides)); err != nil {
		return nil, err
	}
	e.Private = e.Private || config.Routing.Private() || agent.Deployed.Config.Routing.Private()
	if plan := agent.Plan; plan != nil { // The planner has caused it.
		e.Private = e.Private || plan.Private
		e.AddPayers(plan.AgentID)
	}
	// The agent that a session was handed to may have guardrails too.
	guarded := config.Guards(domain.StageInput) || r.session != nil && r.session.Handover != nil
	for i, m := range r.messages {
		r.messages[i].Unchecked = guarded && m.Role != conversation.RoleRoost
	}
	if r.resumes == nil && r.replays == nil { // The earlier execution has attached its files already.
		if err := s.attach(ctx, e, r.messages[r.copied:]); err != nil {
			return nil, err
		}
	}
	if joined, err := s.steer(ctx, r); joined != nil || err != nil {
		return joined, err
	}
	if s.Observer != nil {
		s.Observer.Accepting(ctx, e, agent)
	}
	return e, s.enqueue(ctx, agent, r, turn)
}

// chooseVersion pins an execution to a version, whose configuration it returns, and to the scorers that sample it.
func (s *Service) chooseVersion(ctx context.Context, agent *domain.Agent, e *domain.Execution) (*domain.AgentConfig, error) {
	if e.Replay != nil || !agent.Canary().Made(e.Draw) {
		e.Draw = nil
	}
	if e.Replay == nil && !e.Judging && e.Planning == nil {
		e.Scorers = domain.DrawScorers(agent.Deployed.Config.Scorers)
	}
	switch {
	case e.Draw != nil && e.Draw.OnCanary:
		e.Version = agent.Canary().Version
		return &agent.CanarySpec.Config, nil
	case e.Version == 0 || e.Version == *agent.Version: // Only a replay names its version.
		e.Version = *agent.Version
		return &agent.Deployed.Config, nil
	}
	spec, err := s.Store.Version(ctx, agent.ID, e.Version)
	if err != nil {
		return nil, err
	}
	return &spec.Config, nil
}

// joinThread returns the execution's turn, which is nil for a workflow's run. It holds the session's lock from here on.
func (s *Service) joinThread(ctx context.Context, r request) (*conversation.Turn, error) {
	turn := &conversation.Turn{Messages: r.messages}
	switch {
	case r.execution.IsWorkflow:
		return nil, nil
	case r.replays != nil:
		return turn, s.copyHistory(ctx, r.replays, r.execution.ID, turn)
	case r.session == nil && r.resumes == nil:
		return turn, nil
	case r.session == nil:
		turn.Parent = r.resumes.Number
		return turn, s.Store.CopyThread(ctx, r.resumes.ID, r.execution.ID)
	}
	r.session.AgentID, r.session.Draw = r.execution.AgentID, r.execution.Draw
	if err := s.Store.OpenSession(ctx, r.session); err != nil {
		return nil, err
	}
	r.execution.SessionID, r.execution.Draw = r.session.ID, r.session.Draw
	turn.Parent = r.session.Leaf
	switch {
	case r.resumes != nil && r.resumes.Number != r.session.Leaf:
		return nil, errMovedOn
	case r.branch != nil && r.branch.sessionID != r.session.ID: // Retention has just removed it.
		return nil, errSessionGone
	case r.branch != nil:
		turn.Edge = r.branch.Edge
	}
	return turn, s.applyBusyPolicy(ctx, r)
}

func (s *Service) applyBusyPolicy(ctx context.Context, r request) error {
	if r.whenBusy != domain.Reject && r.whenBusy != domain.Interrupt {
		return nil
	}
	ahead, err := s.Store.UnfinishedIn(ctx, []string{r.session.ID})
	if err != nil || len(ahead) == 0 {
		return err
	}
	if r.whenBusy == domain.Reject {
		return domain.Errorf(domain.Conflict, "session %q is busy with execution %s, which is %s", r.session.Name, ahead[0].ID, ahead[0].Status)
	}
	return journal.Amend(ctx, s.Store, xslices.Map(ahead, idOf), func(_ context.Context, cp *journal.Checkpoint) error {
		cp.Interrupt()
		return nil
	})
}

func (s *Service) queueLimit(e *domain.Execution) int {
	if e.ExperimentID() != "" { // An experiment bounds its own part of the line, and its trials must not fail for a backlog.
		return math.MaxInt32
	}
	return s.Limits.QueuedPerAgent
}

func (s *Service) errQueueFull(agent *domain.Agent) error {
	return domain.Errorf(domain.LimitExceeded, "agent %q has %d executions queued, which is the limit", agent.Name, s.Limits.QueuedPerAgent)
}

func (s *Service) insert(ctx context.Context, agent *domain.Agent, e *domain.Execution, turn *conversation.Turn) error {
	stored, err := s.Store.Enqueue(ctx, e, turn, s.queueLimit(e))
	if err == nil && !stored {
		return s.errQueueFull(agent)
	}
	return err
}

func (s *Service) enqueue(ctx context.Context, agent *domain.Agent, r request, turn *conversation.Turn) error {
	if r.resumes != nil || r.branch != nil || r.continues != nil || len(r.steers) > 0 {
		return s.enqueueAfterEarlier(ctx, agent, r, turn)
	}
	stored, err := s.Store.EnqueueAndAdmit(ctx, agent, r.execution, turn, s.queueLimit(r.execution))
	if err == nil && !stored {
		return s.errQueueFull(agent)
	}
	return err
}

// enqueueAfterEarlier is for an execution that takes something over from an earlier one, which must be stored before it may begin.
func (s *Service) enqueueAfterEarlier(ctx context.Context, agent *domain.Agent, r request, turn *conversation.Turn) error {
	err := s.insert(ctx, agent, r.execution, turn)
	if err != nil {
		return err
	}
	switch {
	case r.resumes != nil && r.resumes.IsWorkflow:
		err = s.inherit(ctx, agent, r.execution)
	case len(r.steers) > 0 && r.replays != nil:
		_, err = s.join(ctx, r.execution.ID, r.steers)
	case len(r.steers) > 0:
		err = s.moveSteers(ctx, r)
	case r.branch != nil && (r.execution.Replaces != "" || r.branch.Edge != conversation.Edge{Parent: r.session.Leaf}):
		err = s.selectLeaf(ctx, r.session, r.execution.Number)
	}
	if err == nil && r.continues != nil {
		err = s.keepHandover(ctx, r.execution)
	}
	if err != nil {
		return err
	}
	return s.Store.Admit(ctx, agent)
}
