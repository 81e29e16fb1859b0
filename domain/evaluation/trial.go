package evaluation

import (
	"context"
	"fmt"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/expect"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// passMark is the least score with which a judge passes a trial.
const passMark = 0.5

// endedTrial is a trial as the end of its execution, or of that one's judge, leaves it. It still has its AwaitedID.
type endedTrial struct {
	*domain.Trial
	// execution is the one that has ended, and spent what that has cost.
	execution *domain.Execution
	spent     domain.Usage
	rubric    string
	// outOfMoney is set if a budget has stopped it that the other trials need too.
	outOfMoney *domain.Failure
}

func (t *endedTrial) skip(why string) { t.Status, t.Problems = domain.TrialSkipped, []string{why} }

// endedTrials returns the running trials whose awaited executions have ended, by the ids of those.
func (s *Service) endedTrials(ctx context.Context, x *domain.Experiment) (map[string]*endedTrial, error) {
	running, err := s.Store.OpenTrials(ctx, x.ID, domain.TrialRunning, maxConcurrency)
	if err != nil {
		return nil, err
	}
	found, err := s.Store.ExecutionsByID(ctx, xslices.Map(running, awaitedBy))
	if err != nil {
		return nil, err
	}
	awaited := xslices.IndexBy(found, func(e *domain.Execution) string { return e.ID })
	ended := map[string]*endedTrial{}
	for _, trial := range running {
		t := &endedTrial{Trial: trial, execution: awaited[trial.AwaitedID]}
		if t.execution != nil && !t.execution.Status.Final() {
			continue
		}
		if err := s.grade(ctx, t); err != nil {
			return nil, err
		}
		ended[t.AwaitedID] = t
	}
	return ended, nil
}

// grade gives a trial its verdict. What is not its arm's doing leaves it without one.
func (s *Service) grade(ctx context.Context, t *endedTrial) (err error) {
	switch {
	case t.execution == nil:
		t.skip("its judge's execution has been erased")
		return nil
	case t.AwaitedID == t.ExecutionID:
		err = s.gradeByExpectation(ctx, t)
	default:
		err = s.gradeByJudge(ctx, t)
	}
	if err != nil {
		return err
	}
	below, err := s.Executions.Descendants(ctx, []*domain.Execution{t.execution})
	for _, e := range append(below[t.execution.ID], t.execution) { // A guardrail whose judge has no money blocks everything.
		if budget.OverSharedBudget(e.Error) {
			t.outOfMoney = e.Error
			t.skip(e.Error.Message)
		}
	}
	return err
}

func (s *Service) gradeByExpectation(ctx context.Context, t *endedTrial) error {
	o, err := s.outcomeOf(ctx, t.execution)
	if err != nil {
		return err
	}
	t.spent, t.Usage = o.usage, o.usage
	if err := s.measure(ctx, t); err != nil {
		return err
	}
	cases, err := s.Store.CasesByID(ctx, []string{t.CaseID})
	if len(cases) == 0 || t.execution.Status == domain.Cancelled {
		t.skip("it was cancelled")
		return err
	}
	t.Status, t.rubric = domain.TrialPassed, cases[0].Rubric
	expectation, _ := expect.Read(cases[0].Expect) // It was checked when the case was stored.
	for _, problem := range expectation.Unmet(ctx, rawjson.Encode(o)) {
		t.Status = domain.TrialFailed
		t.Problems = append(t.Problems, strings.TrimPrefix(problem.Path+": "+problem.Message, ": "))
	}
	return context.Cause(ctx) // A check that was cut short has not failed.
}

func (s *Service) measure(ctx context.Context, t *endedTrial) error {
	divergences, err := s.Executions.Divergences(ctx, []*domain.Execution{t.execution})
	if err != nil {
		return err
	}
	took, err := s.Store.RunningTime(ctx, t.ExecutionID)
	t.Divergences, t.Seconds = divergences[t.ExecutionID], took.Seconds()
	return err
}

func (s *Service) gradeByJudge(ctx context.Context, t *endedTrial) (err error) {
	switch said, problem := readJudgment(t.execution); {
	case problem != nil:
		t.skip(problem.Error())
	case said.Score < passMark:
		t.Status, t.Problems = domain.TrialFailed, []string{fmt.Sprintf("the judge gave it %.2g: %s", said.Score, said.Reason)}
	default:
		t.Status = domain.TrialPassed
	}
	t.spent, err = s.usageOf(ctx, t.execution)
	return err
}

func awaitedBy(t *domain.Trial) string   { return t.AwaitedID }
func caseOfTrial(t *domain.Trial) string { return t.CaseID }
func idOfCase(c *domain.Case) string     { return c.ID }
