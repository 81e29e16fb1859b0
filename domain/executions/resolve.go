package executions

import (
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/journal"
)

const sweepBatch = 100

// resolve is the one way in which a pending call gets its answer and its execution wakes. An answer that comes
// after the deadline is too late, whether or not a sweep has noticed.
func (s *Service) resolve(ctx context.Context, executionIDs []string, answer func(context.Context, *journal.Checkpoint) error) error {
	return journal.Amend(ctx, s.Store, executionIDs, func(ctx context.Context, cp *journal.Checkpoint) error {
		cp.Expire(domain.Now())
		err := answer(ctx, cp)
		cp.Wake()
		return err
	})
}

// answer changes one of the caller's calls if it has the status. Either way it returns the call as it then is.
func (s *Service) answer(
	ctx context.Context, id string, status domain.ToolCallStatus,
	change func(context.Context, *journal.Checkpoint, *domain.ToolCall) error,
) (*domain.ToolCall, error) {
	found, err := s.ToolCall(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := s.mayAnswer(ctx, found, status); err != nil {
		return nil, err
	}
	var locked *domain.ToolCall
	err = s.resolve(ctx, []string{found.ExecutionID}, func(ctx context.Context, cp *journal.Checkpoint) error {
		locked = cp.CallByID(id)
		if locked == nil || locked.Status != status {
			return nil
		}
		return change(ctx, cp, locked)
	})
	if err != nil || locked != nil {
		return locked, err
	}
	return s.ToolCall(ctx, id) // It is retired, or its execution has finished.
}

// mayAnswer refuses the narrower callers a call that they may only see.
func (s *Service) mayAnswer(ctx context.Context, call *domain.ToolCall, status domain.ToolCallStatus) error {
	if !domain.IsClient(ctx) {
		return s.inCharge(ctx, call.ExecutionID)
	}
	if status == domain.ToolAwaitingSignIn { // Whether to sign in is the end user's own choice.
		return nil
	}
	right := map[domain.ToolCallStatus]domain.Right{domain.ToolAwaitingDecision: domain.MayDecide, domain.ToolAwaitingResult: domain.MayAnswer}[status]
	if !slices.Contains(call.EndUserMay, right) {
		return domain.Errorf(domain.Forbidden, "tool %s does not have %s in its endUserMay", call.Name, right)
	}
	return nil
}

// inCharge refuses a restricted key whose agent had the execution, or one above it, only for a while.
func (s *Service) inCharge(ctx context.Context, id string) error {
	caller := domain.CallerOf(ctx)
	if caller.RestrictedTo == nil {
		return nil
	}
	line, err := s.Store.ExecutionsByID(ctx, []string{id})
	if len(line) > 0 && !caller.Directs(line[0]) {
		line, err = s.Store.ExecutionsByID(ctx, line[0].Ancestors)
	}
	if err != nil || slices.ContainsFunc(line, caller.Directs) {
		return err
	}
	return domain.Errorf(domain.Forbidden, "this key's agent has handed the execution on, so the key can only read it")
}

// ToolCall returns one of the caller's calls, or NotFound.
func (s *Service) ToolCall(ctx context.Context, id string) (*domain.ToolCall, error) {
	if _, err := access.AuthorizeClient(ctx, domain.ScopeRead); err != nil {
		return nil, err
	}
	call, err := s.Store.ToolCall(ctx, id)
	if err == nil && call != nil {
		_, err = s.Holding(ctx, call)
	}
	if err == nil && call == nil || domain.CodeOf(err) == domain.NotFound {
		return nil, domain.Errorf(domain.NotFound, "there is no tool call %q", id)
	}
	return call, err
}

// Holding returns the execution under which the caller sees a call: its own, or for a client token the root.
func (s *Service) Holding(ctx context.Context, call *domain.ToolCall) (*domain.Execution, error) {
	if call.Erased != nil {
		return call.Erased, nil
	}
	id := call.ExecutionID
	if domain.IsClient(ctx) {
		found, err := s.Store.ExecutionsByID(ctx, []string{id})
		if err != nil {
			return nil, err
		}
		if len(found) > 0 && found[0].Ancestors != nil {
			id = found[0].Ancestors[0]
		}
	}
	return s.Get(ctx, id)
}

// Sweep deals with the calls that have waited too long.
func (s *Service) Sweep(ctx context.Context) error { return s.sweep(ctx, s.Store.Overdue) }

// Rescue wakes any execution that waits for nothing. It looks at all that wait, so it is for once in a while.
func (s *Service) Rescue(ctx context.Context) error { return s.sweep(ctx, s.Store.Stranded) }

func (s *Service) sweep(ctx context.Context, find func(context.Context, int) ([]string, error)) error {
	for {
		ids, err := find(ctx, sweepBatch)
		if err != nil {
			return err
		}
		if err := s.resolve(ctx, ids, func(context.Context, *journal.Checkpoint) error { return nil }); err != nil || len(ids) < sweepBatch {
			return err
		}
	}
}
