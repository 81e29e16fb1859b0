package executions

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/flow"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// resumeKey begins the idempotency key of a resumed execution, and so may begin no caller's.
const resumeKey = "roost:resume:"

// Resume carries a failed execution on as a new one. The calls that had finished are in the history, so the
// model takes it from there. A workflow keeps the steps that had ended.
func (s *Service) Resume(ctx context.Context, id string) (*domain.Execution, error) {
	if _, err := access.AuthorizeConfined(ctx, domain.ScopeExecute); err != nil {
		return nil, err
	}
	failed, err := s.find(ctx, domain.ScopeExecute, id)
	if err != nil {
		return nil, err
	}
	if failed.Status != domain.Failed {
		return nil, domain.Errorf(domain.Conflict, "only a FAILED execution can be resumed, and this one is %s", failed.Status)
	}
	if failed.Replay != nil {
		return nil, domain.Errorf(domain.Conflict, "a replay or an experiment is not resumed: start another")
	}
	if failed.ParentID() != "" {
		return nil, domain.Errorf(domain.Conflict, "its parent has had this failure as its answer: resume that instead")
	}
	branch, err := conversation.Load(ctx, s.Store, failed)
	if err != nil {
		return nil, err
	}
	r := request{resumes: failed, execution: &domain.Execution{
		ExecutionOptions: failed.ExecutionOptions,
		UserID:           failed.UserID, Person: failed.Person, ResumedFromID: id, IdempotencyKey: resumeKey + id,
		InputMessage: failed.InputMessage, InputData: failed.InputData, Task: failed.Task, Metadata: failed.Metadata,
	}}
	if err := s.repin(ctx, r.execution); err != nil {
		return nil, err
	}
	r.execution.Replaces = ""
	r.messages = xslices.Filter(branch.Messages, func(m conversation.Message) bool { return m.Unchecked && !m.Imported })
	r.steers = branch.Waiting
	if failed.SessionID != "" {
		sessions, err := s.Store.SessionsByID(ctx, []string{failed.SessionID})
		if err != nil {
			return nil, err
		}
		if len(sessions) == 0 {
			return nil, errMovedOn
		}
		r.session = sessions[0]
	}
	return s.acceptByID(ctx, failed.AgentID, r)
}

// repin moves an execution that was handed off to the version of that agent which is deployed now.
func (s *Service) repin(ctx context.Context, e *domain.Execution) error {
	if e.Acting == nil {
		return nil
	}
	agent, err := s.Store.AgentByID(ctx, e.Acting.AgentID) // The caller need not reach it.
	if domain.CodeOf(err) == domain.NotFound {
		return domain.Errorf(domain.Conflict, "the agent that it was handed off to has been deleted")
	} else if err != nil {
		return err
	}
	if err := agent.Accepts(); err != nil {
		return err
	}
	e.Acting = &domain.Pin{AgentID: agent.ID, Version: *agent.Version}
	e.Private = e.Private || agent.Deployed.Config.Routing.Private()
	return nil
}

var errMovedOn = domain.Errorf(domain.Conflict, "the execution's session has moved on or has been erased: send a new message")

// inherit gives a workflow's new run what the failed one had finished.
func (s *Service) inherit(ctx context.Context, workflow *domain.Agent, e *domain.Execution) error {
	calls, err := s.Store.ToolCalls(ctx, []string{e.ResumedFromID})
	if err != nil {
		return err
	}
	steps, err := s.Store.StepRuns(ctx, []string{e.ResumedFromID})
	if err != nil {
		return err
	}
	return journal.Amend(ctx, s.Store, []string{e.ID}, func(_ context.Context, cp *journal.Checkpoint) error {
		cp.Inherit(flow.Inherited(&workflow.Deployed.Flow, steps[e.ResumedFromID], calls))
		return nil
	})
}

// Resumption returns the execution that carries a failed one on, or nil.
func (s *Service) Resumption(ctx context.Context, e *domain.Execution) (*domain.Execution, error) {
	if e.Status != domain.Failed {
		return nil, nil
	}
	return s.Store.ExecutionByKey(ctx, e.AgentID, e.Person, resumeKey+e.ID)
}
