package chaos

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/sdk"
)

// rewrite changes the nth event of a type in the first job's journal, and what its subscriber saw to match.
func rewrite(kind sdk.EventType, nth int, change func(*sdk.Event)) func(*record, *trace) {
	return func(r *record, t *trace) {
		i := ofType(t.followed, kind)[nth-1].Sequence - 1
		change(&t.followed[i])
		r.stored[0].Events[i] = t.followed[i]
	}
}

// doctoring is given a sound record and its first trace.
type doctoring struct {
	name, want string
	doctor     func(*record, *trace)
}

var doctorings = []doctoring{
	{"lost", "it was lost", func(r *record, _ *trace) { r.stored = r.stored[1:] }},
	{"accepted twice", "is no job's", func(r *record, _ *trace) { r.stored = append(r.stored, execution{ID: "twin"}) }},
	{"stuck", "it is RUNNING", func(r *record, _ *trace) { r.stored[0].Status = "RUNNING" }},
	{"another's answer", "final text", func(r *record, _ *trace) { r.stored[0].Text = r.stored[1].Text }},
	{"agent left busy", "ended BUSY", func(r *record, _ *trace) { r.state = "BUSY" }},
	{"counted twice", "requestsProcessed 54", func(r *record, _ *trace) { r.processed++ }},
	{"output repeated, another skipped", "its outputs", func(r *record, _ *trace) { r.outputs[1] = r.outputs[0] }},
	{"complaint", "INTERNAL", func(r *record, _ *trace) { r.complaints = []error{errors.New("INTERNAL")} }},
	{"idle fault", "nothing was in flight", func(r *record, _ *trace) { r.faults[0].at = time.Time{} }},

	{"gap in the journal", "as stored: event 4", func(r *record, _ *trace) { r.stored[0].Events = slices.Delete(r.stored[0].Events, 2, 3) }},
	{"events past the end", "lastSequence", func(r *record, _ *trace) { r.stored[0].LastSequence++ }},
	{"event repeated", "as followed: event 2", func(_ *record, t *trace) { t.followed = slices.Insert(t.followed, 1, t.followed[1]) }},
	{"completed early", "does not end", func(_ *record, t *trace) { t.followed = t.followed[:5] }},
	{"uncommitted event", "other events", func(_ *record, t *trace) { t.followed[2].Text = "Stop" }},
	{"wrong delta", "call 2 streamed", rewrite(sdk.TextDelta, 2, func(e *sdk.Event) { e.Text += e.Text })},
	{"stray delta", "out of place", rewrite(sdk.TextDelta, 2, func(e *sdk.Event) { e.Call = 9 })},
	{"no discard", "out of place", rewrite(sdk.ModelCallDiscarded, 1, func(e *sdk.Event) { e.Type = sdk.TextDelta })},

	{"model called again", "step 2: [" + string(neverAgain) + "] it was sent 2 times", func(_ *record, t *trace) { t.modelRequests = append(t.modelRequests, t.modelRequests[2]) }},
	{"model never called", "1 reached the model", func(_ *record, t *trace) { t.modelRequests = t.modelRequests[:2] }},
	{"model called early", "before it was announced", func(_ *record, t *trace) { t.modelRequests[1].at = t.modelRequests[0].at }},
	{"model called late", "after its result", func(_ *record, t *trace) { t.modelRequests[1].at = t.modelRequests[2].at }},
	{"tool called again", "pay: [" + string(neverAgain) + "] it was sent 3 times", func(_ *record, t *trace) { t.toolRequests = append(t.toolRequests, t.toolRequests[1]) }},
	{"tool called late", "after its result", func(_ *record, t *trace) { t.toolRequests[1].at = t.modelRequests[2].at }},
	{"retry under a new key", "under the key", func(_ *record, t *trace) { t.toolRequests[1].key = "new" }},
	{"tool never asked for", "2 were sent", func(_ *record, t *trace) { t.toolRequests = append(t.toolRequests, toolRequest{ref: "0-9-pay"}) }},
	{"two results", "before its result", rewrite(sdk.ToolCallChanged, 2, func(e *sdk.Event) { e.ToolStatus = sdk.ToolCallStatusSucceeded })},
	{"wrong result", "it ended", rewrite(sdk.ToolCallChanged, 3, func(e *sdk.Event) { e.Result = []byte("{}") })},

	{"result missing from a prompt", "was shown", func(_ *record, t *trace) { t.modelRequests[2].messages = t.modelRequests[2].messages[:2] }},
	{"session forgotten", "was shown", func(r *record, _ *trace) { r.traces[1].modelRequests[0].messages = r.traces[1].conversation(1) }},
	{"session overlapped", "began before", rewrite(sdk.ExecutionFinished, 1, func(e *sdk.Event) { e.Timestamp = e.Timestamp.Add(time.Hour) })},
	{"history reordered", "its history", func(r *record, t *trace) { slices.Reverse(r.sessions[t.session]) }},
}

func TestCheckPassesSoundRecord(t *testing.T) {
	if problems := soundRecord().check(); len(problems) > 0 {
		t.Fatal(problems)
	}
}

func TestCheckCatchesDoctoredRecords(t *testing.T) {
	for _, d := range slices.Concat(doctorings, featureDoctorings, flowDoctorings) {
		r := soundRecord()
		d.doctor(r, r.traces[0])
		if problems := fmt.Sprint(r.check()); !strings.Contains(problems, d.want) {
			t.Errorf("%s: want a problem with %q, got %s", d.name, d.want, problems)
		}
	}
}

func TestFailoversGoByFault(t *testing.T) {
	if got, want := fmt.Sprint(soundRecord().failovers()), "map[kill -9:[1s] long freeze:[2s]]"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestOnlyARepeatAtTheThawMayComeAfterTheResult(t *testing.T) {
	at := func(ms int) time.Time { return time.UnixMilli(int64(ms)) }
	a := attempts{announced: []time.Time{at(1000), at(6000)}, result: at(6100)}
	for _, c := range []struct {
		frozen, late int
		allowed      bool
	}{{1010, 9020, true}, {1010, 8000, false}, {1010, 11100, false}, {7000, 9020, false}, {100, 9020, false}} {
		err := a.allow([]time.Time{at(6010), at(c.late)}, []fault{{at: at(c.frozen), thawed: at(9000)}})
		if (err == nil) != c.allowed {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
