package chaos

import (
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

// forgeFlows adds two runs that begin before the faults, and the deliveries of all events, the first of them twice.
func (f *forger) forgeFlows() {
	f.due, f.stepRequests = []string{"cron-1", "event-7"}, map[string][]toolRequest{}
	subjects := []string{"event-7", "event-7"}
	for _, ref := range f.due {
		run := f.forgeRun(ref)
		f.runs, subjects = append(f.runs, run), append(subjects, run.ID)
		f.firings = append(f.firings, firing{Key: ref, Status: "STARTED", Execution: struct{ ID string }{run.ID}})
	}
	for _, x := range slices.Concat(f.stored, f.children) {
		subjects = append(subjects, x.ID)
	}
	f.deliveries = xslices.Map(subjects, func(subject string) delivery { return delivery{"id-" + subject, subject} })
}

func (f *forger) forgeRun(ref string) flowRun {
	run, t := flowRun{Ref: ref, Data: domain.JSON(runOutput(ref))}, &trace{stored: execution{Events: []sdk.Event{{Type: sdk.StatusChanged, Sequence: 1}}}}
	request := func(ref, key string) { f.stepRequests[ref] = []toolRequest{{at: f.tick(), ref: ref, key: key}} }
	for _, step := range toolSteps {
		ref := ref + "-" + step
		e := sdk.Event{Type: sdk.ToolCallChanged, ToolCallID: "key-" + ref, Arguments: []byte(`{"ref":"` + ref + `"}`), ToolStatus: sdk.ToolCallStatusRunning}
		f.emit(t, e)
		request(ref, e.ToolCallID)
		e.ToolStatus, e.Result = sdk.ToolCallStatusSucceeded, []byte(receipt(ref))
		f.emit(t, e)
	}
	for _, item := range items {
		ref, child := ref+"-"+item, &trace{}
		f.emit(child, sdk.Event{Type: sdk.ModelCallStarted, Call: 1})
		request(ref, "")
		f.emit(child, sdk.Event{Type: sdk.ModelCallFinished, Call: 1})
		f.children = append(f.children, execution{ID: "child-" + ref, InputMessage: ref, Events: child.stored.Events})
	}
	for _, name := range stepNames {
		run.StepChanges = append(run.StepChanges, stepChange{name, "RUNNING"}, stepChange{name, "SUCCEEDED"})
	}
	f.emit(t, sdk.Event{Type: sdk.ExecutionFinished})
	run.execution = execution{ID: "run-" + ref, Status: "SUCCEEDED", Events: t.stored.Events}
	return run
}

func requestAgain(ref string) func(*record, *trace) {
	return func(r *record, _ *trace) { r.stepRequests[ref] = slices.Repeat(r.stepRequests[ref], 2) }
}

var flowDoctorings = []doctoring{
	{"time lost", "cron-2 started 0 runs", func(r *record, _ *trace) { r.due = append(r.due, "cron-2") }},
	{"time doubled", "cron-1 started 2 runs", func(r *record, _ *trace) { r.runs = append(r.runs, r.runs[0]) }},
	{"run without a firing", "has 0 firings", func(r *record, _ *trace) { r.firings[0].Execution.ID = "" }},
	{"firing refused", "is FAILED", func(r *record, _ *trace) { r.firings[0].Status = "FAILED" }},
	{"firing never due", "made 3 firings", func(r *record, _ *trace) { r.firings = append(r.firings, firing{Status: "STARTED"}) }},
	{"faults beside the runs", "no fault met", func(r *record, _ *trace) { r.faults = nil }},

	{"run stuck", "it is WAITING", func(r *record, _ *trace) { r.runs[0].Status = "WAITING" }},
	{"another's output", "its output", func(r *record, _ *trace) { r.runs[0].Data = r.runs[1].Data }},
	{"gap in a run's journal", "event 2 came", func(r *record, _ *trace) { r.runs[0].Events = r.runs[0].Events[1:] }},
	{"step begun again", "step nap went through", func(r *record, _ *trace) {
		r.runs[0].StepChanges = append(r.runs[0].StepChanges, stepChange{"nap", "RUNNING"}, stepChange{"nap", "SUCCEEDED"})
	}},
	{"step's tool called again", "step first: [" + string(neverAgain) + "] it was sent 2 times", requestAgain("cron-1-first")},
	{"step's model called again", "item 2: [" + string(neverAgain) + "] it was sent 2 times", requestAgain("cron-1-2")},
	{"step's model called late", "after its result", func(r *record, _ *trace) { r.stepRequests["cron-1-1"][0].at = time.Now() }},
	{"child started twice", "2 children", func(r *record, _ *trace) { r.children = append(r.children, r.children[0]) }},
	{"child answered twice", "finished 2 model calls", func(r *record, _ *trace) { r.children[0].Events = slices.Repeat(r.children[0].Events, 2) }},

	{"published event lost", "event-7 was never delivered", func(r *record, _ *trace) { r.deliveries = r.deliveries[2:] }},
	{"run's event lost", "run-cron-1 was never delivered", func(r *record, _ *trace) { r.deliveries = slices.Delete(r.deliveries, 2, 3) }},
	{"retry of a delivery under a new id", "several ids", func(r *record, _ *trace) { r.deliveries[1].id = "new" }},
	{"two events under one id", "events came under", func(r *record, _ *trace) { r.deliveries[2].id = r.deliveries[3].id }},
}
