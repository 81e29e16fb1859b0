package chaos

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

// These are the workflow's steps, those of them that call the tool, and the items of the one that runs an agent.
var (
	stepNames = []string{"first", "each", "nap", "last"}
	toolSteps = []string{"first", "last"}
	items     = []string{"1", "2"}
)

func childAnswer(ref string) string { return "I did " + ref }

// runOutput has been through jq, which sorts an object's members.
func runOutput(ref string) string {
	output := fmt.Sprintf("[%s,[%q,%q],%s]", receipt(ref+"-first"), childAnswer(ref+"-1"), childAnswer(ref+"-2"), receipt(ref+"-last"))
	return string(rawjson.Canonical([]byte(output)))
}

func (r *record) checkFlows() []error {
	problems := slices.Concat(r.checkFirings(), r.checkDeliveries())
	children := xslices.GroupBy(r.children, func(x execution) string { return x.InputMessage })
	for _, run := range r.runs {
		if err := r.checkRun(run, children); err != nil {
			problems = append(problems, fmt.Errorf("the run for %s (execution %s): %w", run.Ref, run.ID, err))
		}
	}
	if !slices.ContainsFunc(r.faults, func(f fault) bool { return r.runsInFlight(f) > 0 }) {
		problems = append(problems, errors.New("no fault met a workflow's run"))
	}
	return problems
}

func (r *record) runsInFlight(f fault) int {
	return len(xslices.Filter(r.runs, func(run flowRun) bool { return run.spans(f.at) }))
}

// checkFirings wants one run for all that was due, and one firing for each run.
func (r *record) checkFirings() (problems []error) {
	runs := xslices.GroupBy(r.runs, func(run flowRun) string { return run.Ref })
	firings := xslices.GroupBy(r.firings, func(f firing) string { return f.Execution.ID })
	for _, ref := range r.due {
		if len(runs[ref]) != 1 {
			problems = append(problems, fmt.Errorf("%s started %d runs", ref, len(runs[ref])))
		} else if n := len(firings[runs[ref][0].ID]); n != 1 {
			problems = append(problems, fmt.Errorf("the run for %s has %d firings", ref, n))
		}
	}
	for _, f := range xslices.Filter(r.firings, func(f firing) bool { return f.Status != "STARTED" }) {
		problems = append(problems, fmt.Errorf("the firing for %s is %s: %s", f.Key, f.Status, f.Reason))
	}
	if n := len(r.due); len(r.firings) != n || len(r.runs) != n {
		problems = append(problems, fmt.Errorf("%d were due, and made %d firings and %d runs", n, len(r.firings), len(r.runs)))
	}
	return problems
}

func (r *record) checkRun(run flowRun, children map[string][]execution) error {
	switch {
	case run.Status != "SUCCEEDED":
		return fmt.Errorf("it is %s %s", run.Status, run.Error.Message)
	case string(run.Data) != runOutput(run.Ref):
		return fmt.Errorf("its output is %s", run.Data)
	}
	problems := []error{checkSequence(run.Events), checkStepChanges(run.StepChanges)}
	changes := xslices.GroupBy(run.Events, func(e sdk.Event) string { return gjson.GetBytes(e.Arguments, "ref").Str })
	for _, step := range toolSteps {
		ref := run.Ref + "-" + step
		if err := checkToolCall(ref, changes[ref], r.stepRequests[ref], r.faults); err != nil {
			problems = append(problems, fmt.Errorf("step %s: %w", step, err))
		}
	}
	for _, item := range items {
		ref := run.Ref + "-" + item
		if err := checkChild(children[ref], r.stepRequests[ref], r.faults); err != nil {
			problems = append(problems, fmt.Errorf("item %s: %w", item, err))
		}
	}
	return errors.Join(problems...)
}

func checkStepChanges(changes []stepChange) error {
	byStep := xslices.GroupBy(changes, func(c stepChange) string { return c.Step })
	for _, name := range stepNames {
		statuses := xslices.Map(byStep[name], func(c stepChange) string { return c.StepStatus })
		if end := slices.Index(statuses, "SUCCEEDED"); end < 0 || end != len(statuses)-1 {
			return fmt.Errorf("step %s went through %v", name, statuses)
		}
	}
	return nil
}

func checkChild(executions []execution, requests []toolRequest, faults []fault) error {
	if len(executions) != 1 {
		return fmt.Errorf("it had %d children", len(executions))
	}
	events := executions[0].Events
	finished := ofType(events, sdk.ModelCallFinished)
	if len(finished) != 1 {
		return fmt.Errorf("its child finished %d model calls", len(finished))
	}
	announced := xslices.Map(ofType(events, sdk.ModelCallStarted), func(e sdk.Event) time.Time { return e.Timestamp })
	return attempts{announced, finished[0].Timestamp}.allow(xslices.Map(requests, func(r toolRequest) time.Time { return r.at }), faults)
}

// checkDeliveries wants each event at least once, under one id that no other has.
func (r *record) checkDeliveries() (problems []error) {
	subjects := slices.Concat(r.published(),
		xslices.Map(slices.Concat(r.stored, r.children), func(x execution) string { return x.ID }),
		xslices.Map(r.runs, func(run flowRun) string { return run.ID }))
	bySubject := r.deliveriesBySubject()
	for _, subject := range subjects {
		if got := bySubject[subject]; len(got) == 0 {
			problems = append(problems, fmt.Errorf("the event of %s was never delivered", subject))
		} else if len(slices.Compact(slices.Clone(got))) > 1 {
			problems = append(problems, fmt.Errorf("the event of %s came under several ids: %v", subject, got))
		}
	}
	if ids := xslices.GroupBy(r.keptDeliveries(), func(d delivery) string { return d.id }); len(ids) != len(subjects) {
		problems = append(problems, fmt.Errorf("%d events came under %d ids", len(subjects), len(ids)))
	}
	return problems
}

func (r *record) deliveriesBySubject() map[string][]delivery {
	return xslices.GroupBy(r.keptDeliveries(), func(d delivery) string { return d.subject })
}

// keptDeliveries leaves out those of erased jobs, which may come whole, without their content, or not at all.
func (r *record) keptDeliveries() []delivery {
	erased := xslices.IndexBy(xslices.Filter(r.traces, func(t *trace) bool { return t.erased }), func(t *trace) string { return t.id })
	return xslices.Filter(r.deliveries, func(d delivery) bool { return d.subject != "" && erased[d.subject] == nil })
}

// published are the refs that went in as events.
func (r *record) published() []string {
	return xslices.Filter(r.due, func(ref string) bool { return strings.HasPrefix(ref, "event-") })
}
