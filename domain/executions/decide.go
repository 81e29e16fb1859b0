package executions

import (
	"context"

	"github.com/roost-server/roost/domain"
)

const (
	maxReason  = 16 << 10
	sweepBatch = 100
)

// Decide answers a tool call that awaits a person.
func (s *Service) Decide(ctx context.Context, id string, approve bool, reason string) (*domain.ToolCall, error) {
	caller, err := domain.Authorize(ctx, domain.ScopeDecide)
	if err != nil {
		return nil, err
	}
	var p domain.Problems
	if p.Text("reason", reason, maxReason); p != nil {
		return nil, p.Err()
	}
	call, err := s.toolCall(ctx, id)
	if err != nil {
		return nil, err
	}
	var decided bool
	err = s.resolve(ctx, []string{call.ExecutionID}, func(cp *domain.Checkpoint) {
		decided = cp.Decide(id, approve, caller.KeyName, reason)
	})
	if err != nil {
		return nil, err
	}
	if call, err = s.toolCall(ctx, id); err != nil {
		return nil, err
	}
	if repeated := approve && call.Approved || !approve && call.Status == domain.ToolRejected; !decided && !repeated {
		return nil, domain.Errorf(domain.Conflict, "the tool call awaits no decision: it is %s", call.Status)
	}
	return call, nil
}

func (s *Service) toolCall(ctx context.Context, id string) (*domain.ToolCall, error) {
	call, err := s.Store.ToolCall(ctx, id)
	if err == nil && call != nil {
		_, err = s.Get(ctx, call.ExecutionID)
	}
	if err == nil && call == nil || domain.CodeOf(err) == domain.NotFound {
		return nil, domain.Errorf(domain.NotFound, "there is no tool call %q", id)
	}
	return call, err
}

// Sweep expires the calls that have waited too long, and wakes any execution that waits for nothing.
func (s *Service) Sweep(ctx context.Context) error {
	for {
		ids, err := s.Store.Overdue(ctx, sweepBatch)
		if err != nil {
			return err
		}
		if err := s.resolve(ctx, ids, func(*domain.Checkpoint) {}); err != nil || len(ids) < sweepBatch {
			return err
		}
	}
}

// resolve is the one way in which a pending call gets its answer and its execution wakes. An answer that comes
// after the deadline is too late, whether or not a sweep has noticed.
func (s *Service) resolve(ctx context.Context, executionIDs []string, answer func(*domain.Checkpoint)) error {
	return domain.Amend(ctx, s.Store, executionIDs, func(cp *domain.Checkpoint) error {
		cp.Expire(domain.Now())
		answer(cp)
		cp.Wake()
		return nil
	})
}
