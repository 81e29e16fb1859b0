package executions

import (
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/xslices"
)

// Delete erases a finished execution and its descendants, with its turn of its session and all that was learned from it.
func (s *Service) Delete(ctx context.Context, id string) error {
	if _, err := access.AuthorizeConfined(ctx, domain.ScopeManage); err != nil {
		return err
	}
	e, err := s.find(ctx, domain.ScopeManage, id)
	if err != nil {
		return err
	}
	if e.IsExperiment() && e.Status.Final() { // Its trials may be too many for one transaction.
		if err := s.EraseReplays(ctx, id); err != nil {
			return err
		}
	}
	var family []*domain.Execution
	err = access.Audited(ctx, s.Store, "deleteExecution", id, func(ctx context.Context) (err error) {
		if _, err := s.Store.LockAgentByID(ctx, e.AgentID, domain.Exclusive); err != nil {
			return err
		}
		if err := s.checkDeletable(ctx, e); err != nil {
			return err
		}
		family, err = s.deleteFamily(ctx, e)
		return err
	})
	if err != nil {
		return err
	}
	if e.Planning != nil {
		if err := s.Store.PrunePlans(ctx); err != nil {
			return err
		}
	}
	return s.eraseCopies(ctx, e.UserID, xslices.Map(family, idOf))
}

// checkDeletable refuses an execution that something else still stands on.
func (s *Service) checkDeletable(ctx context.Context, e *domain.Execution) error {
	if !e.Status.Final() {
		return domain.Errorf(domain.Conflict, "the execution is %s: cancel it first", e.Status)
	}
	ancestors, err := s.Store.ExecutionsByID(ctx, e.Ancestors)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(ancestors, func(a *domain.Execution) bool { return !a.Status.Final() }) {
		return domain.Errorf(domain.Conflict, "it is the child of an unfinished execution, whose budget still counts it")
	}
	copying, err := s.Store.CopyingExecution(ctx, e.ID)
	if err != nil {
		return err
	}
	if copying != "" {
		return domain.Errorf(domain.Conflict, "execution %s went on from a copy of its turn: delete that first", copying)
	}
	resumed, err := s.Store.ExecutionByKey(ctx, e.AgentID, e.Person, resumeKey+e.ID)
	if resumed != nil {
		return domain.Errorf(domain.Conflict, "execution %s resumed it, and holds its input too: delete that first", resumed.ID)
	}
	if err != nil || e.Planning == nil {
		return err
	}
	return s.checkPlanUnused(ctx, e.Planning.WorkflowID)
}

// checkPlanUnused refuses an unsaved plan that has a run. The plan holds its goal, and so cannot outlast its execution.
func (s *Service) checkPlanUnused(ctx context.Context, workflowID string) error {
	w, err := s.Store.AgentByID(ctx, workflowID)
	if domain.CodeOf(err) == domain.NotFound {
		return nil
	}
	if err != nil || w.Plan.Saved {
		return err
	}
	runs, err := s.Store.ExecutionsByID(ctx, []string{w.Plan.RunID})
	if len(runs) > 0 {
		return domain.Errorf(domain.Conflict,
			"it wrote the plan %q, which has the run %s: first keep them with savePlan, or delete them with deleteWorkflow", w.Name, runs[0].ID)
	}
	return err
}

// deleteFamily returns the execution and its descendants, as they were.
func (s *Service) deleteFamily(ctx context.Context, e *domain.Execution) ([]*domain.Execution, error) {
	family, err := s.Store.Descendants(ctx, []string{e.ID})
	if err != nil {
		return nil, err
	}
	family = append(family, e)
	calls, err := s.Store.ToolCalls(ctx, xslices.Map(family, idOf))
	if err != nil {
		return nil, err
	}
	turns, err := s.deleteTurns(ctx, e)
	if err != nil {
		return nil, err
	}
	if err := s.cancelQuestions(ctx, xslices.Map(family, idOf)); err != nil {
		return nil, err
	}
	if err := s.Store.DeleteExecutions(ctx, e.ID); err != nil {
		return nil, err
	}
	if err := s.EraseReplays(ctx, xslices.Map(family, idOf)...); err != nil {
		return nil, err
	}
	// Memories go last: until their executions were gone, those could still have written more.
	learned := domain.Learned{TranscriptsOf: xslices.Map(family, idOf), FactsOf: family}
	for _, turn := range turns {
		learned.TranscriptsOf = append(learned.TranscriptsOf, turn.ID)
	}
	for _, call := range calls {
		if call.Kind == domain.CallMemory && call.Name == domain.RememberTool {
			learned.Remembered = append(learned.Remembered, domain.MemoryIDIn(call.Result))
		}
	}
	return family, s.Store.ForgetLearned(ctx, e.UserID, learned)
}

// deleteTurns takes an execution's turn out of its session, and out of every fork.
func (s *Service) deleteTurns(ctx context.Context, e *domain.Execution) ([]domain.SessionTurn, error) {
	turns, err := s.Store.Copies(ctx, e.ID)
	if err != nil {
		return nil, err
	}
	for _, turn := range turns {
		if turn.AnsweredAgainBy != "" {
			return nil, domain.Errorf(domain.Conflict, "execution %s answered its message again, and holds that too: delete that first", turn.AnsweredAgainBy)
		}
		if err := s.Store.DeleteTurn(ctx, turn); err != nil {
			return nil, err
		}
		if err := s.mendBranch(ctx, turn.SessionID); err != nil {
			return nil, err
		}
	}
	return turns, nil
}

// mendBranch follows the loss of a turn. If that was the selected leaf, the newest branch that is left there takes its place.
func (s *Service) mendBranch(ctx context.Context, sessionID string) error {
	session, err := s.Store.LockSession(ctx, sessionID, domain.Exclusive)
	if session == nil || session.SwitchedAt == 0 {
		return err
	}
	tree, err := s.tree(ctx, sessionID)
	if err != nil {
		return err
	}
	return s.selectLeaf(ctx, session, tree.NewestBelow(session.Leaf))
}

// eraseCopies follows the commit that erased these executions and their memories.
func (s *Service) eraseCopies(ctx context.Context, userID string, executionIDs []string) error {
	if err := s.Store.EraseFromOccurrences(ctx, userID, executionIDs); err != nil {
		return err
	}
	return s.Store.EraseCopies(ctx, userID)
}
