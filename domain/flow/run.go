package flow

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
)

var null = domain.JSON("null")

// Run moves a workflow's execution on. All its state is in the checkpoint's calls, so any node can take it from there.
type Run struct {
	Checkpoint *domain.Checkpoint
	Spec       *domain.AgentSpec
	// Match finds one of the workflow's tools and checks the arguments.
	Match func(ctx context.Context, name string, arguments domain.JSON) (*domain.Tool, error)
	// MaxBytes bounds a step's input.
	MaxBytes int
}

func (r *Run) record(name string) *domain.ToolCall {
	return r.Checkpoint.FindCall(func(c *domain.ToolCall) bool { return c.Kind == domain.CallStep && c.Name == name })
}

func (r *Run) unfinished(name string) bool {
	record := r.record(name)
	return record == nil || record.Status.Open()
}

// Advance starts and ends all the steps that it can, adding calls for the engine to make. Once all have ended, it ends
// the execution. It returns a *domain.Failure if the run has failed.
func (r *Run) Advance(ctx context.Context) error {
	steps := r.Spec.Steps
	for moved := true; moved; {
		moved = false
		for i := range steps {
			step := &steps[i]
			if !r.unfinished(step.Name) || slices.ContainsFunc(needs(steps, i), r.unfinished) {
				continue
			}
			if err := r.work(ctx, i); err != nil {
				return err
			}
			if err := r.failure(step); err != nil {
				return err
			}
			moved = moved || !r.unfinished(step.Name)
		}
	}
	if slices.ContainsFunc(steps, func(s domain.Step) bool { return r.unfinished(s.Name) }) {
		return nil
	}
	return r.succeed(ctx)
}

// Failed returns the failure that an earlier driver found, but did not live to act on.
func (r *Run) Failed() (err error) {
	for i := range r.Spec.Steps {
		err = cmp.Or(err, r.failure(&r.Spec.Steps[i]))
	}
	return err
}

func (r *Run) failure(step *domain.Step) error {
	record := r.record(step.Name)
	if record == nil || record.Step.Status != domain.StepFailed || step.OnFailure == domain.Continue {
		return nil
	}
	return &domain.Failure{Code: record.Code, Message: fmt.Sprintf("step %s failed: %s", step.Name, record.Step.Error)}
}

func (r *Run) succeed(ctx context.Context) (err error) {
	output := r.record(r.Spec.Steps[len(r.Spec.Steps)-1].Name).Result
	if r.Spec.Output != "" {
		if output, err = jq.Run(ctx, r.Spec.Output, domain.ToJSON(r.scope())); err != nil {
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
	s := scope{Data: r.Checkpoint.InputData, Steps: map[string]domain.JSON{}, Errors: map[string]string{}}
	for _, record := range r.Checkpoint.Calls {
		if record.Kind != domain.CallStep || record.Status.Open() {
			continue
		}
		if s.Steps[record.Name] = record.Result; record.Step.Status == domain.StepFailed {
			s.Errors[record.Name] = record.Step.Error
		}
	}
	return s
}

// Announce shows as WAITING the steps that do nothing but wait for a person or a time, and the others as RUNNING.
func (r *Run) Announce() {
	busy := map[string]bool{}
	for _, c := range r.Checkpoint.Calls {
		idle := !c.Status.Open() || c.Status == domain.ToolAwaitingDecision || c.Kind == domain.CallTimer
		busy[c.StepName()] = busy[c.StepName()] || !idle
	}
	waits := domain.IndexBy(domain.Filter(r.Checkpoint.Calls, func(c *domain.ToolCall) bool { return c.Status.Pending() }), (*domain.ToolCall).StepName)
	for _, record := range r.Checkpoint.CallsIn(domain.ToolRunning) {
		if record.Kind == domain.CallStep && waits[record.Name] != nil && !busy[record.Name] {
			r.Checkpoint.MarkStep(record, domain.StepWaiting)
		} else if record.Kind == domain.CallStep {
			r.Checkpoint.MarkStep(record, domain.StepRunning)
		}
	}
}

// Steps returns every step of a run, from its calls.
func Steps(f *domain.Flow, calls []*domain.ToolCall) []*domain.StepRun {
	records := domain.IndexBy(domain.Filter(calls, func(c *domain.ToolCall) bool { return c.Kind == domain.CallStep }),
		func(c *domain.ToolCall) string { return c.Name })
	made := domain.GroupBy(calls, (*domain.ToolCall).StepName)
	return domain.Map(f.Steps, func(s domain.Step) *domain.StepRun {
		step := &domain.StepRun{Status: domain.StepPending}
		if record := records[s.Name]; record != nil {
			*step = *record.Step
			step.Output = record.Result
		}
		step.Name, step.ToolCalls = s.Name, made[s.Name]
		return step
	})
}

// Inherited returns what a run takes over from the failed one that it carries on: the steps that ended without failing
// it, and of the others the calls that succeeded.
func Inherited(f *domain.Flow, calls []*domain.ToolCall) []*domain.ToolCall {
	steps := domain.IndexBy(f.Steps, func(s domain.Step) string { return s.Name })
	return domain.Filter(calls, func(c *domain.ToolCall) bool {
		if c.Kind != domain.CallStep {
			return c.Status == domain.ToolSucceeded && !c.Attempt.Pause && steps[c.StepName()].Name != ""
		}
		step, status := steps[c.Name], c.Step.Status
		return step.Name != "" && status != domain.StepCancelled && (status != domain.StepFailed || step.OnFailure == domain.Continue)
	})
}
