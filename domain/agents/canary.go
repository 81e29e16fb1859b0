package agents

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
)

// deployShare gives a version a share of the new sessions. For the canary's own version that only changes the share, and the
// sessions that have begun keep their versions.
func (s *Service) deployShare(ctx context.Context, a *domain.Agent, d Deployment, by string) error {
	version, spec, err := s.versionToTry(ctx, a, d.Version)
	if err != nil {
		return err
	}
	share, running := *d.Share, a.Canary()
	isCanary := running != nil && running.Version == version
	switch {
	case share == 0 && isCanary && d.Version != nil: // Numbering the draft must not stop it.
		err = s.endCanary(ctx, a, domain.CanaryStopped, "It was stopped by "+by)
	case share == 0:
		return nil
	case version == *a.Version:
		return domain.Errorf(domain.Conflict, "version %d is the deployed one, and so cannot be its canary", version)
	case spec.Config.Routing.Private() != a.Deployed.Config.Routing.Private():
		return domain.Errorf(domain.Conflict, "a canary shares the agent's memories, and so cannot turn PRIVACY_FIRST on or off: deploy it whole")
	case isCanary:
		running.Share, running.AutoRollback = share, ptr.Or(d.AutoRollback, running.AutoRollback)
	default:
		err = s.endCanary(ctx, a, domain.CanaryStopped, fmt.Sprintf("Version %d took its place", version))
		a.CanarySpec, a.LastCanary = spec, &domain.Canary{
			ID: domain.NewID(), Version: version, Share: share, AutoRollback: ptr.Or(d.AutoRollback, true),
			Status: domain.CanaryRunning, StartedAt: domain.Now(),
		}
	}
	if err != nil {
		return err
	}
	a.UpdatedAt = domain.Now()
	a.Log(domain.Info, fmt.Sprintf("Version %d was given %.4g%% of the new sessions by %s", version, 100*share, by))
	return s.link(ctx, a)
}

// versionToTry returns the version that is named, or else freezes the draft. The draft stays until it is deployed whole.
func (s *Service) versionToTry(ctx context.Context, a *domain.Agent, named *int) (version int, spec *domain.AgentSpec, err error) {
	switch {
	case a.Deployed == nil:
		return 0, nil, domain.Errorf(domain.Conflict, "agent %q has no deployed version to try another beside: deploy it without a share", a.Name)
	case named != nil:
		version = *named
		spec, err = s.Store.Version(ctx, a.ID, version)
	case a.Draft != nil:
		spec = a.Draft
		version, err = s.freeze(ctx, a)
		a.DraftVersion = version
	default:
		return 0, nil, domain.Errorf(domain.Conflict, "agent %q has no draft to try: change it first, or name a version", a.Name)
	}
	if err != nil {
		return 0, nil, err
	}
	return version, spec, s.checkReferences(ctx, a, spec)
}

// endCanary does nothing if no canary runs.
func (s *Service) endCanary(ctx context.Context, a *domain.Agent, status domain.CanaryStatus, reason string) error {
	c := a.Canary()
	if c == nil {
		return nil
	}
	c.Status, c.Reason, c.EndedAt = status, reason, new(domain.Now())
	a.CanarySpec = nil
	return s.Store.ForgetLosses(ctx, a.ID)
}

// RollBack ends a canary that has been found worse, unless it has ended already or may no longer be rolled back.
func (s *Service) RollBack(ctx context.Context, agentID, canaryID, reason string) error {
	_, err := s.change(ctx, agentID, domain.System, func(ctx context.Context, a *domain.Agent, _ string) error {
		c := a.Canary()
		if c == nil || c.ID != canaryID || !c.AutoRollback {
			return nil
		}
		if err := s.endCanary(ctx, a, domain.CanaryRolledBack, reason); err != nil {
			return err
		}
		a.UpdatedAt = domain.Now()
		a.Log(domain.Warn, fmt.Sprintf("The canary, version %d, was rolled back. %s", c.Version, reason))
		if err := s.link(ctx, a); err != nil {
			return err
		}
		data := map[string]any{"agentId": a.ID, "name": a.Name, "version": c.Version, "deployedVersion": a.Version, "share": c.Share, "reason": reason}
		return s.Store.Publish(ctx, domain.Occurrence{
			ID: domain.NewID(), Type: domain.AgentRolledBack, Timestamp: *c.EndedAt, Data: rawjson.Encode(data), UserID: a.UserID, AgentID: a.ID,
		})
	})
	return err
}
