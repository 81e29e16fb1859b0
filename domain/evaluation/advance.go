package evaluation

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	// beginAtOnce bounds the trials that one transaction begins, since it holds the agent's lock. Those whose input is refused
	// take no place among the running ones.
	beginAtOnce = 200
	// resumeAfter is how soon an experiment goes on that could not do all that there was to do.
	resumeAfter = time.Second
)

// Advance is the job that takes an experiment on: it gives the trials that have ended their verdicts, begins as many others, and
// ends the experiment after the last. It may be repeated, and may run on several nodes at once.
func (s *Service) Advance(ctx context.Context, id string) error {
	x, err := s.Store.ExperimentByID(ctx, id)
	if x == nil {
		return err
	}
	ended, err := s.endedTrials(ctx, x) // Expectations may be slow, and so are checked before anything is locked.
	if err != nil {
		return err
	}
	a := &advance{Service: s, x: x}
	if err := s.Store.Tx(ctx, func(ctx context.Context) error { return a.run(ctx, ended) }); err != nil {
		return err
	}
	if a.leftOver {
		return domain.RunAgain{After: resumeAfter}
	}
	return nil
}

// advance is one transaction's work on an experiment.
type advance struct {
	*Service
	x *domain.Experiment
	// own is the experiment's execution.
	own *domain.Execution
	// judge is nil if there is none, or it has been deleted.
	agent, judge *domain.Agent
	// running are the trials that go on.
	running []*domain.Trial
	// outOfMoney is the failure of a trial that a shared budget could not pay for.
	outOfMoney *domain.Failure
	// leftOver says that there is more to do, which no trial's end may come to prompt.
	leftOver bool
}

func (a *advance) run(ctx context.Context, ended map[string]*endedTrial) error {
	locked, err := a.lockAgents(ctx, a.x.AgentID, a.x.JudgeID)
	if err != nil {
		return err
	}
	a.agent, a.judge = locked[a.x.AgentID], locked[a.x.JudgeID]
	a.own, err = a.Store.LockExperiment(ctx, a.x.ID)
	if a.own == nil || a.agent == nil {
		return err
	}
	if err := a.settle(ctx, ended); err != nil {
		return err
	}
	switch {
	case a.own.Status.Final():
		return a.abandon(ctx)
	case a.outOfMoney != nil:
		return a.end(ctx, func(cp *journal.Checkpoint) { cp.Fail(a.outOfMoney) })
	case a.agent.Phase == domain.Stopping: // It would otherwise wait for the whole experiment.
		return a.end(ctx, func(cp *journal.Checkpoint) { cp.Cancel("its agent was stopped") })
	}
	if err := a.fill(ctx); err != nil || len(a.running) > 0 || a.leftOver {
		return err
	}
	return a.end(ctx, func(cp *journal.Checkpoint) { cp.Succeed(nil) })
}

// settle takes each result that its trial is still waiting for. Another attempt may have taken it already, and it counts once.
func (a *advance) settle(ctx context.Context, ended map[string]*endedTrial) error {
	running, err := a.Store.OpenTrials(ctx, a.x.ID, domain.TrialRunning, maxConcurrency)
	if err != nil {
		return err
	}
	cases, err := a.holdCases(ctx, running)
	if err != nil {
		return err
	}
	var spent domain.Usage
	for _, t := range running {
		if result := ended[t.AwaitedID]; result != nil && cases[t.CaseID] != nil {
			t = result.Trial
			spent.Add(result.spent)
			if err := a.settleTrial(ctx, result); err != nil {
				return err
			}
		}
		if t.Status == domain.TrialRunning {
			a.running = append(a.running, t)
		}
	}
	return a.Store.AddExperimentUsage(ctx, a.x.ID, spent)
}

func (a *advance) settleTrial(ctx context.Context, t *endedTrial) (err error) {
	a.outOfMoney = cmp.Or(a.outOfMoney, t.outOfMoney)
	switch {
	case t.AwaitedID != t.ExecutionID:
		err = a.Store.BlankExecution(ctx, t.AwaitedID) // The judge has a copy of the conversation.
	case t.Status == domain.TrialPassed && a.x.JudgeID != "":
		err = a.askJudge(ctx, t)
	}
	if err != nil {
		return err
	}
	if t.Status != domain.TrialRunning {
		t.AwaitedID = ""
	}
	return a.Store.SaveTrial(ctx, t.Trial)
}

func (a *advance) askJudge(ctx context.Context, t *endedTrial) error {
	switch {
	case t.execution.Status != domain.Succeeded: // Its case expects the failure, and there is no answer to judge.
		return nil
	case a.own.Status.Final() || a.judge == nil:
		t.skip("it was not judged, because the experiment had ended or its judge was gone")
		return nil
	}
	judgment := newJudgment(t.execution)
	judgment.Replay.Experiment, judgment.Caps = a.x.ID, a.caps()
	err := a.Store.Tx(ctx, func(ctx context.Context) error { return a.startJudgment(ctx, a.judge, judgment, t.execution, t.rubric) })
	if isRefusal(err) {
		t.skip("its judge could not be asked: " + err.Error())
		return nil
	}
	t.Status, t.AwaitedID = domain.TrialRunning, judgment.ID
	return err
}

// fill begins waiting trials until as many run as may, or none is left.
func (a *advance) fill(ctx context.Context) error {
	for begun := 0; len(a.running) < a.x.Concurrency && !a.leftOver; {
		waiting, err := a.Store.OpenTrials(ctx, a.x.ID, domain.TrialWaiting, a.x.Concurrency-len(a.running))
		if err != nil || len(waiting) == 0 {
			return err
		}
		cases, err := a.holdCases(ctx, waiting)
		if err != nil {
			return err
		}
		begun += len(waiting)
		a.leftOver = a.leftOver || begun >= beginAtOnce
		for _, t := range xslices.Filter(waiting, func(t *domain.Trial) bool { return cases[t.CaseID] != nil }) {
			if err := a.begin(ctx, t, cases[t.CaseID]); err != nil {
				return err
			}
		}
	}
	return nil
}

// holdCases must come before the trials are changed, since erasing locks a case and then its trials. A trial whose case is
// being erased is left for later.
func (a *advance) holdCases(ctx context.Context, trials []*domain.Trial) (map[string]*domain.Case, error) {
	held, err := a.Store.HoldCases(ctx, xslices.Map(trials, caseOfTrial))
	cases := xslices.IndexBy(held, idOfCase)
	a.leftOver = a.leftOver || slices.ContainsFunc(trials, func(t *domain.Trial) bool { return cases[t.CaseID] == nil })
	return cases, err
}

// begin fails a trial whose input its version refuses.
func (a *advance) begin(ctx context.Context, t *domain.Trial, c *domain.Case) error {
	e := a.newExecution(t, c)
	err := a.Store.Tx(ctx, func(ctx context.Context) error {
		if c.Recording != nil {
			return a.Executions.StartRecorded(ctx, a.agent, e, c.Recording)
		}
		return a.Executions.StartUnrecorded(ctx, a.agent, e)
	})
	switch {
	case err == nil:
		t.Status, t.ExecutionID, t.AwaitedID = domain.TrialRunning, e.ID, e.ID
		a.running = append(a.running, t)
	case !isRefusal(err):
		return err
	case a.agent.Accepts() != nil:
		a.leftOver = true
		return nil
	default:
		t.Status, t.Problems = domain.TrialFailed, []string{"the input was refused: " + err.Error()}
	}
	return a.Store.SaveTrial(ctx, t)
}

func (a *advance) newExecution(t *domain.Trial, c *domain.Case) *domain.Execution {
	arm := a.x.Arms[t.Arm]
	replay := &domain.Replay{
		Stubs: domain.Stubs{Approve: c.Approve, Live: a.x.LiveTools}, ModelID: arm.ModelID, Experiment: a.x.ID,
		Sources: append([]string{a.x.ID, a.x.DatasetID, c.ID}, c.Sources...),
	}
	domain.Decode(c.Results, &replay.Results) // They were checked when the case was stored.
	if c.Recording != nil {
		replay.Of, replay.RecordedCase, replay.FromCall = c.FromExecution, c.ID, 1
	}
	return &domain.Execution{
		UserID: a.x.UserID, Version: arm.Version, Person: c.Person, InputMessage: c.Message, InputData: c.Data,
		ExecutionOptions: domain.ExecutionOptions{Replay: replay, Caps: a.caps(), Context: c.Context},
	}
}

func (a *advance) caps() map[string]domain.Money {
	if a.x.MaxCostUsd == nil {
		return nil
	}
	return map[string]domain.Money{a.x.ID: domain.Dollars(*a.x.MaxCostUsd)}
}

// end finishes the experiment's execution, and leaves no trial open.
func (a *advance) end(ctx context.Context, finish func(*journal.Checkpoint)) error {
	if err := a.abandon(ctx); err != nil {
		return err
	}
	return journal.Amend(ctx, a.Store, []string{a.x.ID}, func(_ context.Context, cp *journal.Checkpoint) error {
		finish(cp)
		return nil
	})
}

// abandon skips the waiting trials and cancels the running ones, whose own jobs then settle them. The agent's router
// learns from those that have a verdict.
func (a *advance) abandon(ctx context.Context) error {
	if err := a.Store.SkipWaitingTrials(ctx, a.x.ID); err != nil {
		return err
	}
	if err := a.Store.RequestLesson(ctx, a.x.AgentID); err != nil {
		return err
	}
	return journal.Cancel(ctx, a.Store, xslices.Map(a.running, awaitedBy), "its experiment has ended")
}
