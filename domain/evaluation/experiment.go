package evaluation

import (
	"cmp"
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/routing"
)

const (
	maxArms   = 8
	maxTrials = 50_000

	defaultConcurrency = 8
	maxConcurrency     = 64
)

// RunExperiment starts an experiment.
func (s *Service) RunExperiment(ctx context.Context, in domain.ExperimentInput) (*Report, error) {
	caller, err := access.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	if err := checkExperiment(in).Err(); err != nil {
		return nil, err
	}
	agent, err := s.Store.Agent(ctx, caller.User.ID, in.AgentID)
	if err != nil {
		return nil, err
	}
	spec, err := s.readSpec(ctx, agent, in)
	if err != nil {
		return nil, err
	}
	x := &domain.Experiment{ID: domain.NewID(), UserID: caller.User.ID, AgentID: agent.ID, ExperimentSpec: spec}
	err = access.Audited(ctx, s.Store, "runExperiment", x.ID, func(ctx context.Context) error {
		return s.startExperiment(ctx, x, in.DatasetID)
	}, "agentId", agent.ID, "liveTools", in.LiveTools)
	if err != nil {
		return nil, err
	}
	return s.Experiment(ctx, x.ID)
}

func checkExperiment(in domain.ExperimentInput) (p domain.Problems) {
	switch arms := len(in.Versions) * max(len(in.Models), 1); {
	case arms == 0:
		p.Add("versions", "must not be empty")
	case arms > maxArms:
		p.Add("versions", "and models make %d arms, and an experiment may have at most %d", arms, maxArms)
	default:
		domain.Each(&p, "models", in.Models, nil, routing.CheckID)
	}
	domain.Between(&p, "repeats", &in.Repeats, 1, 100)
	domain.Between(&p, "maxCostUsd", in.MaxCostUsd, 0, domain.MaxBudgetUsd)
	domain.Between(&p, "concurrency", in.Concurrency, 1, maxConcurrency)
	return append(p, executions.CheckToolNames("liveTools", in.LiveTools)...)
}

func (s *Service) readSpec(ctx context.Context, agent *domain.Agent, in domain.ExperimentInput) (spec domain.ExperimentSpec, _ error) {
	spec = domain.ExperimentSpec{Repeats: in.Repeats, MaxCostUsd: in.MaxCostUsd, LiveTools: in.LiveTools, Concurrency: defaultConcurrency}
	if slots := agent.Spec().Config.Limits.MaxConcurrent; slots != nil { // The other half stays free for real executions.
		spec.Concurrency = min(spec.Concurrency, max(*slots/2, 1))
	}
	spec.Concurrency = ptr.Or(in.Concurrency, spec.Concurrency)
	models := in.Models
	if len(models) == 0 {
		models = []string{""}
	}
	for _, version := range in.Versions {
		if _, err := s.Store.Version(ctx, agent.ID, version); err != nil {
			return spec, err
		}
		for _, model := range models {
			spec.Arms = append(spec.Arms, domain.Arm{Version: version, ModelID: model})
		}
	}
	if in.Judge == "" {
		return spec, nil
	}
	judge, err := s.Store.Agent(ctx, agent.UserID, in.Judge)
	if err != nil {
		return spec, err
	}
	spec.JudgeID = judge.ID
	return spec, judge.Accepts()
}

func (s *Service) startExperiment(ctx context.Context, x *domain.Experiment, datasetRef string) error {
	d, err := s.Store.LockDataset(ctx, x.UserID, datasetRef)
	if err != nil {
		return err
	}
	x.DatasetID, x.DatasetVersion = d.ID, d.Version
	cases, err := s.Store.CountCases(ctx, d.ID)
	switch trials := cases * len(x.Arms) * x.Repeats; {
	case err != nil:
		return err
	case trials == 0:
		return domain.Errorf(domain.Conflict, "dataset %q has no cases", d.Name)
	case trials > maxTrials:
		return domain.Errorf(domain.LimitExceeded, "its cases, arms and repeats make %d trials, and an experiment may have at most %d", trials, maxTrials)
	}
	agent, err := s.Store.LockAgentByID(ctx, x.AgentID, domain.Shared)
	if err != nil {
		return err
	}
	return s.Executions.StartExperiment(ctx, agent, x.ID, d.ID, func(ctx context.Context) error { return s.Store.CreateExperiment(ctx, x) })
}

// Experiment returns one of the caller's experiments, or NotFound.
func (s *Service) Experiment(ctx context.Context, id string) (*Report, error) {
	caller, err := access.Authorize(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	x, err := s.Store.ExperimentByID(ctx, id)
	var found []*Report
	if x != nil && x.UserID == caller.User.ID {
		found, err = s.reports(ctx, x)
	}
	if len(found) == 0 {
		return nil, cmp.Or(err, domain.Errorf(domain.NotFound, "there is no experiment %q", id))
	}
	return found[0], nil
}

// Experiments returns the caller's, newest first. Each ref may be empty.
func (s *Service) Experiments(ctx context.Context, agentRef, datasetRef string, page domain.PageRequest) (*domain.Page[*Report], error) {
	caller, err := access.Authorize(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	filter := domain.ExperimentFilter{UserID: caller.User.ID}
	if agentRef != "" {
		agent, err := s.Store.Agent(ctx, caller.User.ID, agentRef)
		if err != nil {
			return nil, err
		}
		filter.AgentID = agent.ID
	}
	if datasetRef != "" {
		d, err := s.Store.Dataset(ctx, caller.User.ID, datasetRef)
		if err != nil {
			return nil, err
		}
		filter.DatasetID = d.ID
	}
	return domain.ReadPageByID(page, s.Limits.PageSize, domain.CountOf(s.Store.CountExperiments, filter), func(before string) ([]*Report, error) {
		filter.BeforeID, filter.Limit = before, page.Fetch()
		found, err := s.Store.Experiments(ctx, filter)
		if err != nil {
			return nil, err
		}
		return s.reports(ctx, found...)
	})
}
