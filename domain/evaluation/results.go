package evaluation

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/evidence"
	"github.com/roost-server/roost/domain/xslices"
)

// significance is the chance of a verdict between arms that are alike, shared out among an experiment's comparisons.
const significance = 0.05

// Report is an experiment as it stood when it was read. It reads its trials when they are first needed, and only once.
type Report struct {
	*domain.Experiment
	// Status is that of its execution, but RUNNING while that waits for its trials.
	Status     domain.ExecutionStatus
	Error      *domain.Failure
	Usage      domain.Usage
	CreatedAt  time.Time
	FinishedAt *time.Time

	service *Service
	read    sync.Once
	cases   []caseTallies
	err     error
}

// reports leaves out the experiments that have just been erased.
func (s *Service) reports(ctx context.Context, experiments ...*domain.Experiment) (all []*Report, _ error) {
	found, err := s.Store.ExecutionsByID(ctx, xslices.Map(experiments, func(x *domain.Experiment) string { return x.ID }))
	byID := xslices.IndexBy(found, func(e *domain.Execution) string { return e.ID })
	for _, x := range experiments {
		e := byID[x.ID]
		if e == nil {
			continue
		}
		r := &Report{Experiment: x, Status: domain.Running, Error: e.Error, Usage: e.Usage, CreatedAt: e.CreatedAt, FinishedAt: e.FinishedAt, service: s}
		if e.Status.Final() {
			r.Status = e.Status
		}
		all = append(all, r)
	}
	return all, err
}

// Results are how an experiment's trials have gone so far.
type Results struct {
	TotalTrials, FinishedTrials int
	Arms                        []*domain.ExperimentArm
}

// caseTallies are those of one case, by arm.
type caseTallies []domain.Tally

// passRate is false for an arm that has no verdict on the case.
func (c caseTallies) passRate(arm int) (rate float64, ok bool) {
	verdicts := c[arm].Passed + c[arm].Failed
	return float64(c[arm].Passed) / float64(max(verdicts, 1)), verdicts > 0
}

// rates returns the different pass rates that the arms have on the case, lowest first.
func (c caseTallies) rates() (rates []float64) {
	for arm := range c {
		if rate, ok := c.passRate(arm); ok {
			rates = append(rates, rate)
		}
	}
	slices.Sort(rates)
	return slices.Compact(rates)
}

// interest puts first the cases on which the arms differ, and then those that fail on all.
func (c caseTallies) interest() int {
	switch rates := c.rates(); {
	case len(rates) > 1:
		return 0
	case len(rates) == 1 && rates[0] < 1:
		return 1
	default:
		return 2
	}
}

// tallies come by the case's name. An arm whose trials of a case have been erased has an empty one.
func (x *Report) tallies(ctx context.Context) ([]caseTallies, error) {
	x.read.Do(func() {
		var found []domain.Tally
		found, x.err = x.service.Store.Tallies(ctx, x.ID)
		for i, tally := range found {
			if i == 0 || tally.CaseID != found[i-1].CaseID {
				x.cases = append(x.cases, slices.Repeat(caseTallies{{CaseID: tally.CaseID}}, len(x.Arms)))
			}
			x.cases[len(x.cases)-1][tally.Arm] = tally
		}
	})
	return x.cases, x.err
}

// Results sums up an experiment's trials.
func (x *Report) Results(ctx context.Context) (*Results, error) {
	cases, err := x.tallies(ctx)
	r := &Results{}
	for i, spec := range x.Arms {
		arm := &domain.ExperimentArm{Arm: spec}
		for _, c := range cases {
			r.TotalTrials += c[i].Total
			arm.Passed += c[i].Passed
			arm.Failed += c[i].Failed
			arm.Skipped += c[i].Skipped
			arm.Divergences += c[i].Divergences
			arm.MeanSeconds += c[i].Seconds
			arm.Usage.Add(c[i].Usage)
		}
		r.FinishedTrials += arm.Passed + arm.Failed + arm.Skipped
		arm.MeanSeconds /= float64(max(arm.Passed+arm.Failed, 1))
		if i > 0 {
			arm.Comparison = compare(cases, i, significance/float64(len(x.Arms)-1))
		}
		r.Arms = append(r.Arms, arm)
	}
	return r, err
}

// compare takes each case as one pair, however often it was repeated.
func compare(cases []caseTallies, arm int, level float64) *domain.Comparison {
	c := &domain.Comparison{Verdict: domain.Inconclusive}
	for _, tallies := range cases {
		baseline, hasBaseline := tallies.passRate(0)
		rate, hasRate := tallies.passRate(arm)
		switch {
		case !hasBaseline || !hasRate:
			continue
		case rate > baseline:
			c.Wins++
		case rate < baseline:
			c.Losses++
		default:
			c.Ties++
		}
		c.Difference += rate - baseline
	}
	c.Difference /= float64(max(c.Wins+c.Losses+c.Ties, 1))
	c.PValue = evidence.SignTest(c.Wins, c.Losses)
	if c.PValue <= level && c.Wins > c.Losses {
		c.Verdict = domain.Better
	} else if c.PValue <= level {
		c.Verdict = domain.Worse
	}
	return c
}

// CaseResults returns an experiment's cases with their trials, the changed ones first.
func (x *Report) CaseResults(ctx context.Context, page domain.PageRequest) (*domain.Page[*domain.CaseResult], error) {
	cases, err := x.tallies(ctx)
	if err != nil {
		return nil, err
	}
	byInterest := xslices.GroupBy(cases, caseTallies.interest)
	cases = slices.Concat(byInterest[0], byInterest[1], byInterest[2])
	count := func(context.Context) (int, error) { return len(cases), nil }
	return domain.ReadPage(page, x.service.Limits.PageSize, count, func(after int) ([]*domain.CaseResult, error) {
		after = min(max(after, 0), len(cases))
		return x.service.readResults(ctx, x.Experiment, cases[after:min(after+page.Fetch(), len(cases))], after)
	})
}

func (s *Service) readResults(ctx context.Context, x *domain.Experiment, some []caseTallies, after int) (results []*domain.CaseResult, _ error) {
	ids := xslices.Map(some, func(c caseTallies) string { return c[0].CaseID })
	found, err := s.Store.CasesByID(ctx, ids)
	if err != nil {
		return nil, err
	}
	trials, err := s.Store.Trials(ctx, x.ID, ids)
	cases, trialsOf := xslices.IndexBy(found, idOfCase), xslices.GroupBy(trials, caseOfTrial)
	for i, id := range ids {
		if cases[id] != nil {
			results = append(results, &domain.CaseResult{Rank: after + i + 1, Case: cases[id], Changed: len(some[i].rates()) > 1, Trials: trialsOf[id]})
		}
	}
	return results, err
}
