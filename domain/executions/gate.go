package executions

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/domain"
)

// accepts returns why an agent takes no execution. A client token is not told what is wrong with it.
func accepts(ctx context.Context, agent *domain.Agent) error {
	err := agent.Accepts()
	if err != nil && domain.IsClient(ctx) {
		return domain.Errorf(domain.CodeOf(err), "agent %q is not available", agent.Name)
	}
	return err
}

// checkRate counts an execution against the limits that hold across nodes. The narrowest comes first, so that one
// person's or tenant's flood does not use up the others'. A child is part of a request that has been counted,
// and a replay must not use up what is there for real ones.
func (s *Service) checkRate(ctx context.Context, agent *domain.Agent, e *domain.Execution) error {
	take := func(who domain.Person, perMinute *int, whose string) error {
		if perMinute == nil || e.Ancestors != nil || e.Replay != nil {
			return nil
		}
		wait, err := s.Store.TakeAllowance(ctx, agent.ID, who, *perMinute)
		if wait > 0 {
			message := fmt.Sprintf("%q takes %d requests a minute%s", agent.Name, *perMinute, whose)
			return &domain.Error{Code: domain.RateLimited, Message: message, RetryAfter: wait}
		}
		return err
	}
	limits := agent.Spec().Config.Limits
	if e.EndUser != "" {
		if err := take(e.Person, limits.EndUserRequestsPerMinute, " from one end user"); err != nil {
			return err
		}
	}
	if e.Tenant != "" {
		if err := take(e.WholeTenant(), limits.TenantRequestsPerMinute, " from one tenant"); err != nil {
			return err
		}
	}
	return take(domain.Person{}, limits.RequestsPerMinute, "")
}
