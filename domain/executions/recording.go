package executions

import (
	"context"
	"errors"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

// record returns what it takes to run a finished execution again from one of its model calls, but for its tool calls.
// It keeps the execution from being erased until the transaction ends, and needs its agent's lock.
func (s *Service) record(ctx context.Context, e *domain.Execution, fromCall int) (*domain.Recording, error) {
	switch {
	case !e.Status.Final():
		return nil, domain.Errorf(domain.Conflict, "execution %s is still %s", e.ID, e.Status)
	case e.Judging || e.Planning != nil || e.IsExperiment():
		return nil, domain.Errorf(domain.Conflict, "execution %s is a judgment, a plan or an experiment, and those are not recorded", e.ID)
	case e.InputBlocked != "":
		return nil, domain.Errorf(domain.Conflict, "a guardrail blocked the input of execution %s, so nothing is kept of it", e.ID)
	}
	if err := s.Hold(ctx, e); err != nil {
		return nil, err
	}
	started, err := s.Store.CallStarted(ctx, e, fromCall)
	if err != nil {
		return nil, err
	}
	if started == nil && fromCall > max(e.Answer.Call, 1) {
		return nil, domain.Invalid("fromCall", "the execution has no model call %d", fromCall)
	}
	r := &domain.Recording{
		AgentID: e.AgentID, ThreadID: e.ThreadID(), Turn: e.Number, Summary: e.Number - 1,
		Message: e.InputMessage, Data: e.InputData, Task: e.Task,
		Options: domain.ExecutionOptions{
			IsWorkflow: e.IsWorkflow, Private: e.Private, Instructions: e.Instructions, Context: e.Context, Overrides: e.Overrides,
			OwnData: e.DataIsClients(), ByClient: e.ByClient,
		},
	}
	if started != nil && started.Prompt != nil { // Otherwise the events have been pruned, or no model was asked.
		r.Summary, r.Options.Acting = started.Prompt.Summary, started.Prompt.Acting
	}
	if e.HandedAt.Call < fromCall {
		r.Options.Acting, r.Options.HandedAt = e.Acting, e.HandedAt
	}
	return r, nil
}

// Hold keeps an execution from being erased until the transaction ends. It returns NotFound if it has been.
func (s *Service) Hold(ctx context.Context, e *domain.Execution) error {
	err := s.Store.HoldExecution(ctx, e)
	if errors.Is(err, domain.ErrFenced) {
		return domain.Errorf(domain.NotFound, "there is no execution %q", e.ID)
	}
	return err
}

// RecordInto copies all that it takes to run a finished execution again into a thread of its own, which outlasts the execution.
// It belongs in a transaction that has the lock of the execution's agent.
func (s *Service) RecordInto(ctx context.Context, e *domain.Execution, threadID string) (*domain.Recording, error) {
	r, err := s.record(ctx, e, 1)
	if err != nil {
		return nil, err
	}
	whole, err := s.historyOf(ctx, r)
	if err != nil {
		return nil, err
	}
	if err := s.Store.CopyTurns(ctx, r.ThreadID, threadID, whole.copiesUpTo(conversation.Edge{Parent: r.Turn})); err != nil {
		return nil, err
	}
	r.Calls, err = s.recordedCalls(ctx, e.ID)
	if err != nil {
		return nil, err
	}
	copied := map[int64]bool{r.Turn: true}
	for _, call := range r.Calls {
		if copied[call.At.Turn] {
			continue
		}
		copied[call.At.Turn] = true
		child := []conversation.TurnCopy{{ID: domain.NewID(), Number: call.At.Turn}}
		if err := s.Store.CopyTurns(ctx, call.ThreadID, threadID, child); err != nil {
			return nil, err
		}
	}
	return r.In(threadID), nil
}

// RecordedCalls returns those that answer the calls of a replay or of its child. It has none if the recording is gone.
func (s *Service) RecordedCalls(ctx context.Context, e *domain.Execution) (calls []domain.RecordedCall, err error) {
	if id := e.Replay.RecordedCase; id != "" {
		var cases []*domain.Case
		cases, err = s.Store.CasesByID(ctx, []string{id})
		if len(cases) > 0 {
			calls = cases[0].Recording.Calls
		}
	} else {
		calls, err = s.recordedCalls(ctx, e.Replay.Of)
	}
	return xslices.Filter(calls, func(call domain.RecordedCall) bool {
		if e.ParentID() != "" {
			return call.ChildAgentID == e.AgentID
		}
		return call.ChildAgentID == "" && (e.IsWorkflow || call.At.Call >= e.Replay.FromCall)
	}), err
}

// recordedCalls returns the calls of an execution and its descendants that have had a result of their own.
func (s *Service) recordedCalls(ctx context.Context, id string) (recorded []domain.RecordedCall, _ error) {
	root, err := s.Store.ExecutionsByID(ctx, []string{id})
	if err != nil {
		return nil, err
	}
	below, err := s.Store.Descendants(ctx, []string{id})
	if err != nil {
		return nil, err
	}
	family := slices.Concat(root, below)
	calls, err := s.Store.ToolCalls(ctx, xslices.Map(family, idOf))
	callsOf := xslices.GroupBy(calls, func(c *domain.ToolCall) string { return c.ExecutionID })
	for _, e := range family {
		for _, call := range callsOf[e.ID] {
			if call.Kind != "" && !call.Status.Open() && call.Status != domain.ToolCancelled && !call.Diverged {
				recorded = append(recorded, toRecorded(e, call, e.ID != id))
			}
		}
	}
	return recorded, err
}

func toRecorded(e *domain.Execution, call *domain.ToolCall, ofChild bool) domain.RecordedCall {
	decision := ptr.Or(call.Decision, domain.Decision{})
	r := domain.RecordedCall{
		Key: domain.CallKey(call.Name, call.Arguments), Status: call.Status, Code: call.Code, Approved: decision.Approved,
		ThreadID: e.ThreadID(), At: domain.Place{Turn: e.Number, Call: call.Call, Slot: call.Slot},
	}
	if decision.OriginalArguments != nil { // The model asked for these, and nobody approved of them.
		r.Key, r.Approved = domain.CallKey(call.Name, decision.OriginalArguments), false
	}
	if ofChild {
		r.ChildAgentID = e.AgentID
	}
	if !call.ByModel() {
		r.StepResult = call.Result
	}
	return r
}
