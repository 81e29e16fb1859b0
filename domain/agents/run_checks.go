package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

const checkTimeout = 10 * time.Second

// CheckConnection tries a connection and records the result.
func (s *Service) CheckConnection(ctx context.Context, id string) (*domain.Connection, error) {
	caller, err := access.AuthorizeRestricted(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	c, err := s.Store.Connection(ctx, caller.User.ID, id)
	if err != nil {
		return nil, err
	}
	if c.FailedCall != nil {
		s.retryFailedCall(ctx, c)
	}
	return c, s.recheckConnection(ctx, c)
}

func (s *Service) retryFailedCall(ctx context.Context, c *domain.Connection) {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	s.Router.RetryFailedCall(ctx, c)
}

func (s *Service) recheckConnection(ctx context.Context, c *domain.Connection) error {
	s.checkConnection(ctx, c)
	return s.Store.RecordCheck(ctx, c)
}

// checkConnection notes in a connection how a try has ended, and stores nothing.
func (s *Service) checkConnection(ctx context.Context, c *domain.Connection) {
	c.CheckError = ""
	if err := s.tryConnection(ctx, c); err != nil {
		c.CheckError = safetext.Shorten(safetext.Clean(err.Error()), 2048)
	}
	c.LastChecked = new(domain.Now())
}

func (s *Service) tryConnection(ctx context.Context, c *domain.Connection) error {
	ctx, cancel := context.WithTimeoutCause(ctx, checkTimeout, fmt.Errorf("no answer came within %s", checkTimeout))
	defer cancel()
	err := s.reach(ctx, c)
	if c.SharesKey() {
		return err
	}
	// A check has nobody's credential, so a service that asks for one works.
	if _, asks := errors.AsType[*domain.Challenge](err); err != nil && !asks {
		return err
	}
	return s.Tools.Credentials.Check(ctx, c)
}

func (s *Service) reach(ctx context.Context, c *domain.Connection) error {
	target, err := c.Target(s.Vault)
	switch {
	case err != nil:
		return err
	case c.Status() == domain.NotConfigured:
		return errors.New("it has no API key")
	case c.Service.RunsModels():
		target.Local = s.Router.IsLocal(c.ConnectionSpec)
		return s.Router.CheckTarget(ctx, target)
	case c.Service == domain.ServiceMCP:
		return s.Tools.MCP.Check(ctx, domain.MCPServer{Target: target, Owner: c.ID})
	case c.Service == domain.ServiceA2A:
		return s.Tools.A2A.Check(ctx, target)
	case target.Options.CheckPath != "":
		return s.get(ctx, target, target.Options.CheckPath, domain.WebResponse.OK)
	default:
		// Many an API has nothing at its root, so any answer will do that blames neither the key nor the server.
		return s.get(ctx, target, "", func(r domain.WebResponse) bool {
			return r.Status < 500 && (!c.SharesKey() || r.Status != 401 && r.Status != 403)
		})
	}
}

func (s *Service) get(ctx context.Context, target domain.Target, path string, good func(domain.WebResponse) bool) error {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	res, err := s.Tools.Web.Do(ctx, target, domain.WebRequest{Method: domain.Get, Path: path})
	if err == nil && !good(res) {
		return res.Challenge.Wrap(fmt.Errorf("it answered HTTP %d", res.Status))
	}
	return err
}

// checkResults are the result of trying what an agent depends on.
type checkResults struct {
	custom []domain.HealthCheck
	// failure is that of the first custom check or HTTP connection to fail. Models have breakers to speak for them.
	failure error
}

// stops reports whether the results put a serving agent in ERROR.
func (r checkResults) stops(a *domain.Agent) bool {
	return r.failure != nil && !a.Deployed.Config.Recovery.Uses(domain.Degrade)
}

// rechecker tries a connection, notes the result in it, and sees that it is stored.
type rechecker func(context.Context, *domain.Connection) error

// runChecks tries the connections that an agent uses, and its custom health checks.
func (s *Service) runChecks(ctx context.Context, a *domain.Agent, env *domain.Environment, recheck rechecker) (found checkResults, err error) {
	policy := a.Deployed.Config.Health
	for _, c := range s.connectionsInUse(a.Deployed, env.Connections) {
		// Without this, a fallback that failed once and is not needed again would stay in error.
		if c.FailedCall != nil && time.Since(c.FailedCall.At) >= policy.Interval() {
			s.retryFailedCall(ctx, c)
		}
		// Agents that share a connection share its checks, too. A round may come a little early.
		if c.LastChecked == nil || c.CheckError != "" || time.Since(*c.LastChecked) >= policy.Interval()*3/4 {
			if err := recheck(ctx, c); err != nil {
				return found, err
			}
		}
		if c.CheckError != "" && !c.Service.RunsModels() {
			found.failure = cmp.Or(found.failure, fmt.Errorf("connection %s fails: %s", c.Name, c.CheckError))
		}
	}
	for _, check := range policy.Checks {
		target, err := s.Tools.Target(env, check.Connection)
		if err == nil {
			err = s.get(ctx, target, check.Path, domain.WebResponse.OK)
		}
		result := domain.HealthCheck{Name: check.Name, Status: domain.Healthy}
		if err != nil {
			result.Status, result.Message = domain.Degraded, safetext.Clean(err.Error())
			found.failure = cmp.Or(found.failure, fmt.Errorf("check %s fails: %s", check.Name, result.Message))
		}
		found.custom = append(found.custom, result)
	}
	return found, nil
}

// connectionsInUse returns those of the reachable connections that the spec may send something to.
func (s *Service) connectionsInUse(spec *domain.AgentSpec, reachable []*domain.Connection) []*domain.Connection {
	names, routing := namesInUse(spec), spec.Config.Routing
	anyModel := spec.ModelID == domain.AutoModel && len(routing.Candidates) == 0
	return xslices.Filter(reachable, func(c *domain.Connection) bool {
		if c.Service.RunsModels() && routing.Private() && !s.Router.IsLocal(c.ConnectionSpec) {
			return false
		}
		used := slices.Contains(names, c.Name) || c.Service.RunsModels() && anyModel
		return used && domain.FindConnection(reachable, c.Name) == c
	})
}

func namesInUse(spec *domain.AgentSpec) (names []string) {
	for _, id := range slices.Concat([]string{spec.ModelID}, spec.Config.Routing.Candidates, spec.Config.Routing.Fallbacks) {
		if name, _, ok := strings.Cut(id, "/"); ok {
			names = append(names, name)
		}
	}
	for _, t := range spec.Config.Tools {
		// A service may well refuse a check that lacks the tool's headers.
		if name, headers := t.Connection(); name != "" && len(headers) == 0 {
			names = append(names, name)
		}
	}
	for _, c := range spec.Config.Health.Checks {
		names = append(names, c.Connection)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
