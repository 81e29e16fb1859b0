package chaos

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// attempts is what the journal says of one call: when each attempt was announced, and when the result came.
// The nodes and the mock share a clock.
type attempts struct {
	announced []time.Time
	result    time.Time
}

// allow reports whether the journal accounts for the requests that arrived at these times. There may be fewer
// than were announced, since a node can die before it sends.
func (a attempts) allow(arrivals []time.Time, faults []fault) error {
	if len(arrivals) == 0 || len(arrivals) > len(a.announced) {
		return broke(neverAgain, fmt.Errorf("it was sent %d times and announced %d times", len(arrivals), len(a.announced)))
	}
	for i, at := range arrivals {
		if at.Before(a.announced[i]) {
			return broke(neverAgain, errors.New("it was sent before it was announced"))
		}
		if at.After(a.result) && (i == 0 || !a.sentOnWaking(at, faults)) {
			return broke(neverAgain, fmt.Errorf("it was sent at %s, %s after its result", at.Format(time.TimeOnly+".000"), at.Sub(a.result)))
		}
	}
	return nil
}

// sentOnWaking is the one limit to "never again" that docs/guarantees.md states: a node that froze between committing an
// intent and sending it, and sent it as it thawed.
func (a attempts) sentOnWaking(at time.Time, faults []fault) bool {
	const moment = 2 * time.Second // On a busy machine, a request may take that long.
	return slices.ContainsFunc(faults, func(f fault) bool {
		openAtTheFreeze := a.announced[0].Before(f.at.Add(moment/4)) && a.result.After(f.at)
		return openAtTheFreeze && at.After(f.thawed) && at.Before(f.thawed.Add(moment))
	})
}

func (t *trace) checkModelCalls(faults []fault) error {
	steps, err := t.readSteps(t.stored.Events)
	if err != nil {
		return broke(oneDriver, err)
	}
	arrivals := map[int][]time.Time{}
	for _, req := range t.modelRequests {
		arrivals[req.step] = append(arrivals[req.step], req.at)
	}
	// The budget may have had room for an attempt that was discarded, and none for the next.
	if t.overBudget() && len(ofType(t.stored.Events, sdk.ModelCallDiscarded)) > 0 {
		delete(arrivals, len(steps)+1)
	}
	if want := t.answered(); len(steps) != want || len(arrivals) != want {
		return broke(neverAgain, fmt.Errorf("of %d steps, %d finished and %d reached the model", want, len(steps), len(arrivals)))
	}
	for i, step := range steps {
		if err := step.allow(arrivals[i+1], faults); err != nil {
			return fmt.Errorf("the model call of step %d: %w", i+1, err)
		}
	}
	return nil
}

// readSteps insists that a call is finished or discarded before the next starts, and that it streams its own text.
func (t *trace) readSteps(events []sdk.Event) (steps []attempts, _ error) {
	var step attempts
	last, open := 0, false
	for _, e := range xslices.Filter(events, func(e sdk.Event) bool { return e.Call != 0 }) {
		if e.Type == sdk.ModelCallStarted && !open && e.Call == last+1 {
			last, open, step.announced = e.Call, true, append(step.announced, e.Timestamp)
			continue
		}
		if e.Type == sdk.ModelCallStarted || !open || e.Call != last {
			return nil, fmt.Errorf("event %d, %s of call %d, is out of place", e.Sequence, e.Type, e.Call)
		}
		open = e.Type == sdk.TextDelta
		if open {
			continue
		}
		got, want := streamed(events, e.Call), t.text(len(steps)+1)
		if got != want && (e.Type == sdk.ModelCallFinished || !strings.HasPrefix(want, got)) {
			return nil, fmt.Errorf("call %d streamed %q", e.Call, got)
		}
		if e.Type == sdk.ModelCallFinished {
			step.result = e.Timestamp
			steps, step = append(steps, step), attempts{}
		}
	}
	if open {
		return nil, fmt.Errorf("call %d never finished", last)
	}
	return steps, nil
}

func (t *trace) checkToolCalls(faults []fault) error {
	changes := xslices.GroupBy(ofType(t.stored.Events, sdk.ToolCallChanged), func(e sdk.Event) string {
		return gjson.GetBytes(e.Arguments, "ref").Str
	})
	requests := xslices.GroupBy(t.toolRequests, func(r toolRequest) string { return r.ref })
	if t.endsEarly() {
		return t.checkCancelledCall(changes[t.calls(1)[0].ID])
	}
	planned := 0
	for step := 1; step <= t.answered(); step++ {
		for _, call := range t.calls(step) {
			planned++
			err := errors.Join(checkToolCall(call.ID, changes[call.ID], requests[call.ID], faults), t.checkRequests(call, requests[call.ID]))
			if err != nil {
				return fmt.Errorf("tool call %s: %w", call.ID, err)
			}
		}
	}
	if len(changes) != planned || len(requests) != planned {
		return broke(oneResult, fmt.Errorf("the model asked for %d tool calls, but %d are stored and %d were sent", planned, len(changes), len(requests)))
	}
	return nil
}

func (t *trace) checkCancelledCall(changes []sdk.Event) error {
	statuses := xslices.Map(changes, func(e sdk.Event) sdk.ToolCallStatus { return e.ToolStatus })
	want := []sdk.ToolCallStatus{sdk.ToolCallStatusAwaitingDecision}
	if t.twist == stopped {
		want = slices.Repeat([]sdk.ToolCallStatus{sdk.ToolCallStatusRunning}, max(len(changes)-1, 1))
	}
	switch {
	case !slices.Equal(statuses, append(want, sdk.ToolCallStatusCancelled)):
		return broke(oneResult, fmt.Errorf("its call went through %v", statuses))
	case t.twist == cancelled && len(t.toolRequests) > 0:
		return broke(staysErased, errors.New("its call was sent, though nobody approved it"))
	case len(t.toolRequests) > len(want):
		return broke(neverAgain, fmt.Errorf("its call was sent %d times and announced %d times", len(t.toolRequests), len(want)))
	case t.twist == stopped && !strings.Contains(t.result(t.calls(1)[0]), "unknown"):
		return broke(trueStatus, errors.New("its call was sent, and its result does not say that the outcome is unknown"))
	}
	return nil
}

// checkRequests is about what a tool was sent, and that it was not sent before a person had answered.
func (t *trace) checkRequests(call mock.ToolCall, requests []toolRequest) error {
	for _, req := range requests {
		switch want := t.credential(call.Name); {
		case req.credential != want && want == "":
			return broke(secretsKept, fmt.Errorf("it carried %q, and its connection has no secret", req.credential))
		case req.credential != want:
			return broke(keptApart, fmt.Errorf("it carried %q for %s", req.credential, t.person))
		case req.amount != exactNumber:
			return broke(keepsMeaning, fmt.Errorf("its amount came as %s", req.amount))
		case req.at.Before(t.answeredAt) || t.answeredAt.IsZero() && (t.twist == approved || t.twist == signedIn):
			return broke(waitsForFree, errors.New("it was sent while it waited for a person"))
		}
	}
	return nil
}

// checkToolCall wants RUNNING once for each attempt, with any waits between, then one result, and all under one key.
func checkToolCall(ref string, changes []sdk.Event, requests []toolRequest, faults []fault) error {
	if len(changes) == 0 {
		return broke(oneResult, errors.New("it has no events"))
	}
	last := changes[len(changes)-1]
	if last.ToolStatus != sdk.ToolCallStatusSucceeded || string(last.Result) != receipt(ref) {
		return broke(oneResult, fmt.Errorf("it ended %s with %s", last.ToolStatus, last.Result))
	}
	a := attempts{result: last.Timestamp}
	for _, e := range changes[:len(changes)-1] {
		if e.ToolStatus == sdk.ToolCallStatusAwaitingDecision || e.ToolStatus == sdk.ToolCallStatusAwaitingSignIn {
			continue
		}
		if e.ToolStatus != sdk.ToolCallStatusRunning || e.ToolCallID != last.ToolCallID {
			return broke(oneResult, fmt.Errorf("before its result it was %s as %s", e.ToolStatus, e.ToolCallID))
		}
		a.announced = append(a.announced, e.Timestamp)
	}
	for _, req := range requests {
		if req.key != last.ToolCallID {
			return broke(neverAgain, fmt.Errorf("it was sent under the key %q, and its id is %s", req.key, last.ToolCallID))
		}
	}
	return a.allow(xslices.Map(requests, func(r toolRequest) time.Time { return r.at }), faults)
}
