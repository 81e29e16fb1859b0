package chaos

import (
	"errors"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain/xslices"
)

// check returns every promise that the run broke, or nothing.
func (r *record) check() []error {
	problems := slices.Concat(r.complaints, r.attachStored())
	outputs := xslices.GroupBy(r.outputs, func(o output) string { return o.ExecutionID })
	for _, t := range r.traces {
		if err := t.check(outputs[t.id], r.faults); err != nil {
			problems = append(problems, fmt.Errorf("job %d (%s, execution %s): %w", t.n, t.door, t.id, err))
		}
		delete(outputs, t.id)
	}
	for id := range outputs {
		problems = append(problems, broke(touchesNothing, fmt.Errorf("execution %s is no job's, and has an output", id)))
	}
	problems = slices.Concat(problems, []error{r.checkAgent()}, r.checkFaults(), r.checkSessions(), r.checkSpending(), r.checkTrials(), r.checkFlows())
	return xslices.Filter(problems, func(err error) bool { return err != nil })
}

// attachStored gives each job its execution, and wants no other. An erased job keeps the one that was read before.
func (r *record) attachStored() (problems []error) {
	stored := xslices.IndexBy(r.stored, func(x execution) string { return x.ID })
	for _, t := range r.traces {
		x, found := stored[t.id]
		delete(stored, t.id)
		if !t.erased {
			t.stored = x
		} else if found {
			problems = append(problems, broke(staysErased, fmt.Errorf("job %d is still there", t.n)))
		}
	}
	for _, x := range stored {
		problems = append(problems, broke(finishes, fmt.Errorf("execution %s, of %q, is no job's", x.ID, x.InputMessage)))
	}
	return problems
}

func (r *record) checkAgent() error {
	if r.state != "IDLE" || r.processed != len(r.traces) {
		return broke(finishes, fmt.Errorf("the agent ended %s with requestsProcessed %d", r.state, r.processed))
	}
	return nil
}

// checkFaults is a check on the run itself: a fault that met no work proves nothing.
func (r *record) checkFaults() (problems []error) {
	for i, f := range r.faults {
		if r.inFlight(f) == 0 {
			problems = append(problems, fmt.Errorf("nothing was in flight at fault %d, %s", i+1, f.kind))
		}
	}
	return problems
}

func (r *record) inFlight(f fault) int {
	return len(xslices.Filter(r.traces, func(t *trace) bool { return t.stored.spans(f.at) }))
}

func (t *trace) check(outputs []output, faults []fault) error {
	x := t.stored
	switch {
	case x.InputMessage != t.message():
		return broke(finishes, errors.New("it was lost"))
	case t.twist == overtaken: // What was read of it is only its start.
		return errors.Join(t.checkPrompts(), t.checkOutputs(outputs), t.checkWentNoFurther())
	case x.Status != t.status():
		return broke(finishes, fmt.Errorf("it is %s %s", x.Status, x.Error.Message))
	case x.person != t.person:
		return broke(keptApart, fmt.Errorf("it ran for %s", x.person))
	}
	return errors.Join(
		broke(trueStatus, t.checkEnding()),
		broke(sameEvents, errors.Join(t.checkOutputs(outputs), t.checkStreams())),
		t.checkModelCalls(faults), t.checkToolCalls(faults), t.checkSteering(), t.checkPrompts(),
	)
}

func (t *trace) checkWentNoFurther() error {
	if slices.ContainsFunc(t.modelRequests, func(req modelRequest) bool { return req.step > 1 }) {
		return broke(staysErased, errors.New("it went on after it had been erased"))
	}
	return nil
}

func (t *trace) checkEnding() error {
	x, reason := t.stored, "COMPLETE"
	if t.twist == cutShort {
		reason = "LENGTH"
	}
	switch {
	case x.Status != "SUCCEEDED":
		return nil
	case x.Text != t.answer():
		return fmt.Errorf("its final text is %q", x.Text)
	case x.StopReason != reason:
		return fmt.Errorf("its stop reason is %s", x.StopReason)
	case t.door != graphQL && t.page.cut != (t.twist == cutShort):
		return fmt.Errorf("its door said that its answer was cut: %t", t.page.cut)
	}
	return nil
}

// checkOutputs allows for an output that was erased before its subscriber had come to it.
func (t *trace) checkOutputs(outputs []output) error {
	results := xslices.Filter(outputs, func(o output) bool { return o.Type == "RESULT" })
	var want []output
	if t.status() == "SUCCEEDED" && (!t.erased || len(results) > 0) {
		want = []output{{t.id, "RESULT", t.answer()}}
	}
	if len(outputs) > 1 || !slices.Equal(results, want) {
		return fmt.Errorf("its outputs are %v", outputs)
	}
	return nil
}
