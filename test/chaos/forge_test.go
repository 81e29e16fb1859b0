package chaos

import (
	"fmt"
	"slices"
	"time"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// forger makes up a sound run, in which everything takes one second.
type forger struct {
	record
	now time.Time
	// calls counts the model calls of each tenant.
	calls map[string]int
}

// soundRecord has one round of the plan. Its first job loses a node in a model call, and another in a tool call.
func soundRecord() *record {
	f := &forger{
		record: record{sessions: map[string][]message{}, spent: map[person]float64{}, state: "IDLE", processed: jobsInRound},
		calls:  map[string]int{},
	}
	f.traces, _ = plan(jobsInRound)
	for _, t := range f.traces {
		f.execute(t)
	}
	f.forgeFlows()
	return &f.record
}

func (f *forger) execute(t *trace) {
	t.id, t.fileID = fmt.Sprint("execution-", t.n), fmt.Sprint("file-", t.n)
	f.emit(t, sdk.Event{Type: sdk.StatusChanged})
	for step := 1; step <= t.steps && t.status() == "SUCCEEDED" || step == 1 && t.endsEarly(); step++ {
		f.takeStep(t, step)
	}
	f.emit(t, sdk.Event{Type: sdk.ExecutionFinished})

	x := &t.stored
	x.person, x.ID, x.InputMessage, x.Status, x.Text, x.LastSequence = t.person, t.id, t.message(), t.status(), t.answer(), len(x.Events)
	x.StopReason = map[bool]string{true: "LENGTH", false: "COMPLETE"}[t.twist == cutShort]
	x.Usage.CostUsd = float64(t.answered()) * callCost
	t.followed, t.page.cut = slices.Clone(x.Events), t.twist == cutShort
	t.page.texts, t.page.results = t.wholePage()
	if t.move == forgetEndUser || t.move == forgetTenant {
		f.spent[t.person] = 0
	}
	f.spent[t.person] += x.Usage.CostUsd
	f.sessions[t.session] = t.listed()
	if !t.erased {
		f.stored = append(f.stored, *x)
	}
	if x.Status == "SUCCEEDED" {
		f.outputs = append(f.outputs, output{t.id, "RESULT", t.answer()})
	}
	f.tryAgain(t)
}

func (f *forger) tryAgain(t *trace) {
	times := map[twist]int{replayed: 1, experimented: trialRepeats}[t.twist]
	t.trialRequests = slices.Repeat(t.modelRequests, times)
	f.replays = append(f.replays, slices.Repeat([]execution{t.stored}, times)...)
	if t.twist == experimented {
		f.experiments = append(f.experiments, experiment{Status: "SUCCEEDED", Dataset: struct{ Name string }{t.key()}, Arms: []struct{ Passed int }{{times}}})
	}
}

func (f *forger) takeStep(t *trace, step int) {
	f.calls[t.Tenant]++
	switch {
	case t.twist == rationed && f.calls[t.Tenant] > rationedCalls:
		t.stored.Error.Code = "BUDGET_EXCEEDED"
		return
	case t.twist == steered && step == 2:
		t.joined = t.id
		f.emit(t, sdk.Event{Type: sdk.Steered})
	case t.n == 0 && step == 1:
		call := f.ask(t, step, "Job")
		f.strike("kill -9")
		f.emit(t, sdk.Event{Type: sdk.ModelCallDiscarded, Call: call})
	}
	f.emit(t, sdk.Event{Type: sdk.ModelCallFinished, Call: f.ask(t, step, t.text(step))})
	for _, call := range t.calls(step) {
		f.use(t, call)
	}
}

func (f *forger) ask(t *trace, step int, text string) (call int) {
	call = len(t.modelRequests) + 1
	f.emit(t, sdk.Event{Type: sdk.ModelCallStarted, Call: call})
	t.modelRequests = append(t.modelRequests, modelRequest{
		at: f.tick(), node: f.driver(), step: step, briefing: t.briefing(), messages: append(t.history(), t.conversation(step)...), recalled: t.recalled(),
	})
	f.emit(t, sdk.Event{Type: sdk.TextDelta, Call: call, Text: text})
	t.page.show(text)
	return call
}

func (f *forger) use(t *trace, call mock.ToolCall) {
	change := func(status sdk.ToolCallStatus, result string) {
		f.emit(t, sdk.Event{Type: sdk.ToolCallChanged, ToolCallID: "key-" + call.ID, Arguments: []byte(call.Arguments), ToolStatus: status, Result: []byte(result)})
	}
	send := func() {
		change(sdk.ToolCallStatusRunning, "")
		t.toolRequests = append(t.toolRequests, toolRequest{f.tick(), call.ID, "key-" + call.ID, t.credential(call.Name), exactNumber})
	}
	if wait, waits := waitsByTool[call.Name]; waits && t.answeredAt.IsZero() {
		change(wait, "")
		t.answeredAt = f.tick()
	}
	if t.twist == cancelled {
		change(sdk.ToolCallStatusCancelled, `{"error":"It was not sent."}`)
		return
	}
	send()
	if t.endsEarly() {
		change(sdk.ToolCallStatusCancelled, `{"error":"Its outcome is unknown."}`)
		return
	}
	if t.n == 0 {
		f.strike("long freeze")
		f.tick()
		send()
	}
	change(sdk.ToolCallStatusSucceeded, receipt(call.ID))
}

var waitsByTool = map[string]sdk.ToolCallStatus{"refund": sdk.ToolCallStatusAwaitingDecision, "mine": sdk.ToolCallStatusAwaitingSignIn}

func (f *forger) emit(t *trace, e sdk.Event) {
	e.Sequence, e.Timestamp = len(t.stored.Events)+1, f.tick()
	t.stored.Events = append(t.stored.Events, e)
}

func (f *forger) strike(kind string) {
	f.faults = append(f.faults, fault{kind: kind, at: f.tick(), node: f.driver()})
}
func (f *forger) driver() string { return fmt.Sprint("node-", len(f.faults)) }

func (f *forger) tick() time.Time {
	f.now = f.now.Add(time.Second)
	return f.now
}

// first returns the first job that has the door, the move or the twist.
func (r *record) first(mark any) *trace {
	return xslices.Filter(r.traces, func(t *trace) bool { return mark == t.door || mark == t.move || mark == t.twist })[0]
}

// storedOf returns a job's execution as it was read back.
func (r *record) storedOf(t *trace) *execution {
	return &r.stored[slices.IndexFunc(r.stored, func(x execution) bool { return x.ID == t.id })]
}
