package executions

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// DeliverRemote gives a remote agent's result to a call, if that still waits for it. It checks no caller.
func (s *Service) DeliverRemote(ctx context.Context, call *domain.ToolCall, result domain.ToolResult) error {
	return s.resolve(ctx, []string{call.ExecutionID}, func(_ context.Context, cp *journal.Checkpoint) error {
		if locked := cp.CallByID(call.ID); locked != nil && locked.State == domain.CallAwaitingResult {
			cp.Deliver(locked, result)
		}
		return nil
	})
}

// cancelQuestions cancels the remote tasks that wait for an answer from executions which the transaction is about to erase.
func (s *Service) cancelQuestions(ctx context.Context, ids []string) error {
	calls, err := s.Store.RemoteCalls(ctx, ids, "")
	open := domain.OpenQuestions(calls)
	if err != nil || len(open) == 0 {
		return err
	}
	found, err := s.Store.ExecutionsByID(ctx, xslices.Map(open, func(call *domain.ToolCall) string { return call.ExecutionID }))
	if err != nil {
		return err
	}
	var jobs []domain.Job
	byExecution := xslices.GroupBy(open, func(call *domain.ToolCall) string { return call.ExecutionID })
	for _, e := range found {
		for _, call := range byExecution[e.ID] {
			jobs = append(jobs, domain.NewRemoteTicket("", *call.Remote, e.Person, e.Context).Job())
		}
	}
	return s.Store.Schedule(ctx, jobs...)
}
