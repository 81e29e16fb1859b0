package journal

import (
	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

// Steps returns the steps that a workflow's run has begun.
func (c *Checkpoint) Steps() []*domain.StepRun { return c.steps }

// Step returns nil for a step that has not begun.
func (c *Checkpoint) Step(name string) *domain.StepRun {
	return find(c.steps, func(step *domain.StepRun) bool { return step.Name == name })
}

// BeginStep adds a step to the run. items are those of a forEach.
func (c *Checkpoint) BeginStep(name string, items domain.JSON) *domain.StepRun {
	step := &domain.StepRun{Name: name, Status: domain.StepPending, Items: items, StartedAt: new(domain.Now())}
	c.steps = append(c.steps, step)
	return step
}

// MarkStep changes the status of a step that has not ended.
func (c *Checkpoint) MarkStep(step *domain.StepRun, status domain.StepStatus) {
	if step.Status != status {
		step.Status = status
		c.saveStep(step)
	}
}

// EndStep gives a step its output, and for one that failed the reason and its code.
func (c *Checkpoint) EndStep(step *domain.StepRun, status domain.StepStatus, output domain.JSON, failure domain.Failure) {
	step.Status, step.Output, step.Items = status, output, nil
	step.Error, step.Code = safetext.Clean(failure.Message), failure.Code
	step.FinishedAt = new(domain.Now())
	c.saveStep(step)
	c.pending.Progressed = true
}

// Inherit takes over the finished steps and calls of the run that this one carries on.
func (c *Checkpoint) Inherit(steps []*domain.StepRun, calls []*domain.ToolCall) {
	for _, step := range steps {
		c.steps = append(c.steps, step)
		c.saveStep(step)
	}
	for _, call := range calls {
		c.addStepCall(call)
	}
	c.retire(xslices.Filter(calls, func(call *domain.ToolCall) bool { return c.Step(call.StepName()) != nil }))
}

// AddStepCall adds a call that a step makes. A timer is ready at once, and any other call is still to be checked.
func (c *Checkpoint) AddStepCall(call *domain.ToolCall) {
	call.State, call.Status = domain.CallRequested, domain.ToolRunning
	if call.Kind == domain.CallTimer {
		call.MoveTo(domain.CallReady)
	}
	c.addStepCall(call)
}

func (c *Checkpoint) addStepCall(call *domain.ToolCall) {
	call.Slot = 1
	if len(c.calls) > 0 {
		call.Slot = c.calls[len(c.calls)-1].Slot + 1
	}
	c.addCall(call)
}

func (c *Checkpoint) saveStep(step *domain.StepRun) {
	c.pending.Steps = append(c.pending.Steps, *step)
	c.emit(&domain.StepChanged{Step: step.Name, StepStatus: step.Status, Output: step.Output, Error: step.Error})
}

func (c *Checkpoint) cancelSteps() {
	for _, step := range c.steps {
		if !step.Ended() {
			c.EndStep(step, domain.StepCancelled, domain.JSON("null"), domain.Failure{})
		}
	}
}
