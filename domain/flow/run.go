package flow

import (
	"cmp"
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

var null = domain.JSON("null")

// Run moves a workflow's execution on. All its state is in the checkpoint's steps and calls, so any node can take it from there.
type Run struct {
	Checkpoint *journal.Checkpoint
	Spec       *domain.AgentSpec
	// Match finds one of the workflow's tools and checks the arguments.
	Match func(ctx context.Context, name string, arguments domain.JSON) (*domain.Tool, error)
	// AllCalls returns the run's calls with those that the checkpoint has retired.
	AllCalls func(ctx context.Context) ([]*domain.ToolCall, error)
	// MaxBytes bounds a step's input.
	MaxBytes int

	// lists keeps each step's items, which are asked for whenever one of them ends.
	lists map[string]*itemList
	// shared is the scope as jq takes it, from when sharedSteps had ended.
	shared      *jq.Shared
	sharedSteps int
}

func (r *Run) ended(name string) bool {
	record := r.Checkpoint.Step(name)
	return record != nil && record.Ended()
}

// Advance starts and ends all the steps that it can, adding calls for the engine to make. Once all have ended, it ends
// the execution. It returns a *domain.Failure if the run has failed.
func (r *Run) Advance(ctx context.Context) error {
	// A step is passed once it and all that it needs have ended. A resumed run may have inherited a step that has
	// since been given a new need.
	steps, passed := r.Spec.Steps, map[string]bool{}
	for before := -1; len(passed) > before; {
		before = len(passed)
		for i, step := range steps {
			if passed[step.Name] || slices.ContainsFunc(needs(steps, i), func(need string) bool { return !passed[need] }) {
				continue
			}
			if err := cmp.Or(r.work(ctx, i), r.Failed()); err != nil {
				return err
			}
			if r.ended(step.Name) {
				passed[step.Name] = true
			}
		}
	}
	if len(passed) < len(steps) {
		return nil
	}
	return r.succeed(ctx)
}

// Failed returns the failure of a step that fails the run. An earlier driver may have found it, and died.
func (r *Run) Failed() error {
	for _, record := range r.Checkpoint.Steps() {
		if record.Code != "" {
			return domain.Failuref(record.Code, "step %s failed: %s", record.Name, record.Error)
		}
	}
	return nil
}

func (r *Run) succeed(ctx context.Context) (err error) {
	output := r.Checkpoint.Step(r.Spec.Steps[len(r.Spec.Steps)-1].Name).Output
	if r.Spec.Output != "" {
		output, err = jq.Run(ctx, r.Spec.Output, rawjson.Encode(r.scope()))
		if err != nil {
			return &domain.Failure{Code: domain.FailInvalidOutput, Message: "the workflow's output failed: " + err.Error()}
		}
	}
	r.Checkpoint.Succeed(output)
	return nil
}

// scope is what expressions see.
type scope struct {
	Data   domain.JSON            `json:"data"`
	Steps  map[string]domain.JSON `json:"steps"`
	Errors map[string]string      `json:"errors,omitempty"`
	Item   domain.JSON            `json:"item,omitempty"`
	Index  *int                   `json:"index,omitempty"`
}

func (r *Run) scope() scope {
	s := scope{Data: r.Checkpoint.Execution().InputData, Steps: map[string]domain.JSON{}, Errors: map[string]string{}}
	for _, record := range r.Checkpoint.Steps() {
		if !record.Ended() {
			continue
		}
		s.Steps[record.Name] = record.Output
		if record.Status == domain.StepFailed {
			s.Errors[record.Name] = record.Error
		}
	}
	return s
}

// Announce shows as WAITING the steps that do nothing but wait for a person or a time, and the others as RUNNING.
func (r *Run) Announce() {
	busy := map[string]bool{}
	for _, c := range r.Checkpoint.Calls() {
		idle := !c.Status.Open() || c.Status == domain.ToolAwaitingDecision || c.Status == domain.ToolAwaitingSignIn || c.Kind == domain.CallTimer
		busy[c.StepName()] = busy[c.StepName()] || !idle
	}
	waits := xslices.IndexBy(xslices.Filter(r.Checkpoint.Calls(), func(c *domain.ToolCall) bool { return c.Status.Pending() }), (*domain.ToolCall).StepName)
	for _, record := range r.Checkpoint.Steps() {
		switch {
		case record.Ended():
		case waits[record.Name] != nil && !busy[record.Name]:
			r.Checkpoint.MarkStep(record, domain.StepWaiting)
		default:
			r.Checkpoint.MarkStep(record, domain.StepRunning)
		}
	}
}

// Steps returns every step of a run, with its calls. begun are those that the run has come to.
func Steps(f *domain.Flow, begun []*domain.StepRun, calls []*domain.ToolCall) []*domain.StepRun {
	records := xslices.IndexBy(begun, func(step *domain.StepRun) string { return step.Name })
	made := xslices.GroupBy(calls, (*domain.ToolCall).StepName)
	return xslices.Map(f.Steps, func(s domain.Step) *domain.StepRun {
		step := ptr.Or(records[s.Name], domain.StepRun{Name: s.Name, Status: domain.StepPending})
		step.ToolCalls = made[s.Name]
		return &step
	})
}

// Inherited returns what a run takes over from the failed one that it carries on: the steps that ended without failing
// it, and the calls that succeeded. It goes by the records alone, since a step's onFailure may have been edited since.
func Inherited(f *domain.Flow, steps []*domain.StepRun, calls []*domain.ToolCall) ([]*domain.StepRun, []*domain.ToolCall) {
	exists := func(name string) bool {
		return slices.ContainsFunc(f.Steps, func(s domain.Step) bool { return s.Name == name })
	}
	steps = xslices.Filter(steps, func(s *domain.StepRun) bool {
		return exists(s.Name) && s.Status != domain.StepCancelled && s.Code == ""
	})
	calls = xslices.Filter(calls, func(c *domain.ToolCall) bool {
		return exists(c.StepName()) && c.Status == domain.ToolSucceeded && !c.Attempt.Pause
	})
	return steps, calls
}
