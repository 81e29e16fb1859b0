package executions

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/view"
	"github.com/roost-server/roost/domain/xslices"
)

// Child is what a parent asks of another agent.
type Child struct {
	Input domain.ExecuteInput
	// Options lack only the lineage.
	Options domain.ExecutionOptions
}

// Spawn starts a child of a locked execution, and needs the agent's lock. It returns the child's id.
func (s *Service) Spawn(ctx context.Context, parent *domain.Execution, agent *domain.Agent, child Child) (string, error) {
	in := child.Input
	messages, err := s.read(&domain.Caller{}, &in, false)
	if err != nil {
		return "", err
	}
	e := &domain.Execution{
		UserID: parent.UserID, AgentID: agent.ID, Person: parent.Person, Metadata: parent.Metadata,
		InputMessage: in.Message, InputData: in.Data, ExecutionOptions: child.Options,
	}
	e.Ancestors, e.Hops = append(slices.Clone(parent.Ancestors), parent.ID), parent.Hops
	e.Context, e.ByClient = parent.Context, parent.ByClient || parent.OwnData
	e.Replay = parent.Replay.ForChild()
	e.AddPayers(parent.AgentIDs()...)
	_, err = s.admit(ctx, agent, request{execution: e, messages: messages})
	return e.ID, err
}

// Report passes a child's news on.
func (s *Service) Report(ctx context.Context, r domain.Report) error {
	if r.ToolCallID != "" {
		return s.relay(ctx, r)
	}
	found, err := s.Store.ExecutionsByID(ctx, []string{r.ChildID})
	if err != nil {
		return err
	}
	err = s.resolve(ctx, r.Ancestors[len(r.Ancestors)-1:], func(_ context.Context, cp *journal.Checkpoint) error {
		cp.DeliverChild(r.ChildID, s.Limits, func(maxBytes int) domain.ToolResult { return childResult(found, maxBytes) })
		return nil
	})
	if err != nil || len(found) == 0 || !found[0].Judging {
		return err
	}
	return s.Store.BlankExecution(ctx, r.ChildID)
}

func childResult(found []*domain.Execution, maxBytes int) domain.ToolResult {
	switch {
	case len(found) == 0 || found[0].Status == domain.Cancelled:
		return domain.ToolError(domain.ToolFailed, "The agent's execution was cancelled.")
	case found[0].Error != nil:
		failure := found[0].Error
		result := domain.ToolError(domain.ToolFailed, fmt.Sprintf("The agent failed with %s: %s", failure.Code, failure.Message))
		result.Code = failure.Code
		return result
	default:
		result := domain.ToolSuccess(found[0].Output(), maxBytes)
		result.Truncated = found[0].Answer.Truncated
		return result
	}
}

// relay reads the call under the ancestors' locks, so that reports which overtake each other still end on the truth.
func (s *Service) relay(ctx context.Context, r domain.Report) error {
	return journal.Amend(ctx, s.Store, r.Ancestors, func(ctx context.Context, cp *journal.Checkpoint) error {
		call, err := s.Store.ToolCall(ctx, r.ToolCallID)
		if call != nil {
			cp.Relay(call)
		}
		return err
	})
}

// Descendants returns the executions below each, oldest first.
func (s *Service) Descendants(ctx context.Context, executions []*domain.Execution) (map[string][]*domain.Execution, error) {
	found, err := s.Store.Descendants(ctx, xslices.Map(executions, idOf))
	below := map[string][]*domain.Execution{}
	for _, e := range found {
		for _, id := range e.Ancestors {
			below[id] = append(below[id], e)
		}
	}
	return below, err
}

// Usages returns what each execution has consumed, together with its descendants.
func (s *Service) Usages(ctx context.Context, executions []*domain.Execution) (map[*domain.Execution]*domain.Usage, error) {
	below, err := s.Descendants(ctx, executions)
	usages := map[*domain.Execution]*domain.Usage{}
	for _, e := range executions {
		usages[e] = new(e.Usage)
		for _, child := range below[e.ID] {
			usages[e].Add(child.Usage)
		}
	}
	return usages, err
}

// Pending returns each execution's calls that await a decision, with those of its descendants.
func (s *Service) Pending(ctx context.Context, executions []*domain.Execution) (map[string][]*domain.ToolCall, error) {
	return s.openCalls(ctx, executions, func(c *domain.ToolCall) bool { return c.Status == domain.ToolAwaitingDecision })
}

// Answerable returns the calls that an execution is waiting for and that the caller could answer now, with those of its
// descendants: decisions, sign-ins that it has a link for, and calls of client tools that no worker holds.
func (s *Service) Answerable(ctx context.Context, e *domain.Execution) ([]*domain.ToolCall, error) {
	calls, err := s.AnswerableIn(ctx, []*domain.Execution{e})
	return calls[e.ID], err
}

// AnswerableIn is Answerable for each of many executions.
func (s *Service) AnswerableIn(ctx context.Context, executions []*domain.Execution) (map[string][]*domain.ToolCall, error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	waiting := xslices.Filter(executions, func(e *domain.Execution) bool { return e.Status == domain.Waiting })
	may := func(c *domain.ToolCall, scope domain.Scope, right domain.Right) bool {
		return caller.Can(scope) && (!caller.IsClient() || slices.Contains(c.EndUserMay, right))
	}
	return s.openCalls(ctx, waiting, func(c *domain.ToolCall) bool {
		if c.Status == domain.ToolAwaitingSignIn {
			return view.ToolCall(ctx, c).SignInURL() != ""
		}
		if c.Status == domain.ToolAwaitingDecision {
			return may(c, domain.ScopeDecide, domain.MayDecide)
		}
		return c.Status == domain.ToolAwaitingResult && c.Kind == domain.CallClient && c.ClaimedUntil == nil && may(c, domain.ScopeExecute, domain.MayAnswer)
	})
}

// FamilyCalls returns all the calls of an execution and of its descendants, finished or not.
func (s *Service) FamilyCalls(ctx context.Context, e *domain.Execution) ([]*domain.ToolCall, error) {
	below, err := s.Store.Descendants(ctx, []string{e.ID})
	if err != nil {
		return nil, err
	}
	return s.Store.ToolCalls(ctx, append(xslices.Map(below, idOf), e.ID))
}

// openCalls returns the matching calls of each unfinished execution, with those of its descendants.
func (s *Service) openCalls(
	ctx context.Context, executions []*domain.Execution, match func(*domain.ToolCall) bool,
) (map[string][]*domain.ToolCall, error) {
	unfinished := func(e *domain.Execution) bool { return !e.Status.Final() }
	executions = xslices.Filter(executions, unfinished)
	if len(executions) == 0 {
		return nil, nil
	}
	below, err := s.Store.Descendants(ctx, xslices.Map(executions, idOf))
	if err != nil {
		return nil, err
	}
	family := xslices.IndexBy(slices.Concat(executions, xslices.Filter(below, unfinished)), idOf)
	calls, err := s.Store.ToolCalls(ctx, slices.Collect(maps.Keys(family)))
	pending := map[string][]*domain.ToolCall{}
	for _, call := range xslices.Filter(calls, match) {
		for _, id := range append([]string{call.ExecutionID}, family[call.ExecutionID].Ancestors...) {
			pending[id] = append(pending[id], call)
		}
	}
	return pending, err
}
