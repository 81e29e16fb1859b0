package chaos

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

// tally counts things by name.
type tally map[string]int

func (t tally) count(name string, counts bool) {
	if counts {
		t[name]++
	}
}

func (t tally) String() string {
	return strings.Join(xslices.Map(slices.Sorted(maps.Keys(t)), func(name string) string { return fmt.Sprint(t[name], " ", name) }), ", ")
}

// summarize follows check, which gives the jobs their executions.
func (r *record) summarize(w io.Writer) {
	var events, discarded, hops, modelRequests, toolRequests, toolCalls, late int
	endings, doors, features := tally{}, tally{}, tally{}
	for _, t := range r.traces {
		events += len(t.stored.Events)
		discarded += len(ofType(t.stored.Events, sdk.ModelCallDiscarded))
		hops += t.hops
		late += t.sentLate()
		modelRequests += len(t.modelRequests)
		toolRequests += len(t.toolRequests)
		toolCalls += len(xslices.GroupBy(t.toolRequests, func(r toolRequest) string { return r.ref }))
		endings.count(strings.TrimSpace(cmp.Or(t.stored.Status, "LOST")+" "+t.stored.Error.Code), t.twist != overtaken)
		endings.count(string(overtaken), t.twist == overtaken)
		doors.count(string(t.door), true)
		features.count(string(t.move), t.move != "")
		features.count(string(t.twist), t.twist != "" && t.twist != overtaken)
		features.count("file", t.attaches)
		features.count("document", t.recalls)
	}
	fmt.Fprintf(w, "executions: %d submitted: %s; %d sessions\n", len(r.traces), endings, len(r.sessions))
	fmt.Fprintf(w, "doors:      %s\n", doors)
	fmt.Fprintf(w, "features:   %s\n", features)
	fmt.Fprintf(w, "model:      %d requests, %d calls discarded\n", modelRequests, discarded)
	fmt.Fprintf(w, "tools:      %d requests, %d of them repeats of an interrupted call\n", toolRequests, toolRequests-toolCalls)
	fmt.Fprintf(w, "late:       %d requests after their call's result, which only a thawing node may send\n", late)
	fmt.Fprintf(w, "streams:    %d events, followed over %d connections; %d outputs\n", events, hops, len(r.outputs))
	fmt.Fprintf(w, "trials:     %d experiments, and %d replays with theirs\n", len(r.experiments), len(xslices.Filter(r.replays, func(x execution) bool { return x.InputMessage != "" })))
	r.summarizeFlows(w)
	r.summarizeFaults(w)
	r.summarizeLongestGap(w)
}

func (t *trace) sentLate() (late int) {
	finished := ofType(t.stored.Events, sdk.ModelCallFinished)
	for _, req := range t.modelRequests {
		if req.step <= len(finished) && req.at.After(finished[req.step-1].Timestamp) {
			late++
		}
	}
	for _, req := range t.toolRequests {
		ended := func(e sdk.Event) bool {
			return e.ToolCallID == req.key && e.ToolStatus == sdk.ToolCallStatusSucceeded && req.at.After(e.Timestamp)
		}
		if slices.ContainsFunc(t.stored.Events, ended) {
			late++
		}
	}
	return late
}

// summarizeLongestGap shows the nearest that any execution came to being stuck.
func (r *record) summarizeLongestGap(w io.Writer) {
	var longest time.Duration
	var where string
	for _, t := range r.traces {
		for i := 1; i < len(t.stored.Events); i++ {
			before, e := t.stored.Events[i-1], t.stored.Events[i]
			if gap := e.Timestamp.Sub(before.Timestamp); gap > longest {
				longest = gap
				where = fmt.Sprintf("job %d %s, from %s at %s to %s", t.n, t.twist, before.Type, before.Timestamp.Format(time.TimeOnly), e.Type)
			}
		}
	}
	fmt.Fprintf(w, "\nlongest gap between two events: %.1fs (%s)\n", longest.Seconds(), where)
}

func (r *record) summarizeFlows(w io.Writer) {
	var requests, struck int
	for _, forRef := range r.stepRequests {
		requests += len(forRef)
	}
	for _, f := range r.faults {
		struck += r.runsInFlight(f)
	}
	events := len(r.deliveriesBySubject())
	fmt.Fprintf(w, "triggers:   %d times, deliveries and events due; %d firings; %d times missed\n", len(r.due), len(r.firings), r.missed)
	fmt.Fprintf(w, "workflows:  %d runs, under way at a fault %d times; %d requests, %d of them repeats\n",
		len(r.runs), struck, requests, requests-len(r.stepRequests))
	fmt.Fprintf(w, "webhook:    %d events, %d repeats\n\n", events, len(r.keptDeliveries())-events)
}

func (r *record) summarizeFaults(w io.Writer) {
	fmt.Fprintln(w, "Failover is from the signal to the next driver's first event. It includes any fault that came in between.")
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "fault\ttimes\tleast in flight\tfailovers\tp50\tmax")
	faults, failovers := xslices.GroupBy(r.faults, func(f fault) string { return f.kind }), r.failovers()
	for _, kind := range slices.Sorted(maps.Keys(faults)) {
		times, spread := slices.Sorted(slices.Values(failovers[kind])), "-\t-"
		if len(times) > 0 {
			spread = fmt.Sprintf("%.1fs\t%.1fs", times[len(times)/2].Seconds(), slices.Max(times).Seconds())
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%s\n", kind, len(faults[kind]), slices.Min(xslices.Map(faults[kind], r.inFlight)), len(times), spread)
	}
	_ = table.Flush()
}

// failovers are by kind of fault. A takeover is put down to the latest fault of the node that had last called the
// model, since that call; one from a node that had not got that far is left out.
func (r *record) failovers() map[string][]time.Duration {
	byKind := map[string][]time.Duration{}
	for _, t := range r.traces {
		if slices.Contains([]twist{brokenOff, steered, approved, signedIn}, t.twist) { // These repeat calls by themselves.
			continue
		}
		var since time.Time
		for _, at := range takeovers(t.stored.Events) {
			calls := xslices.Filter(t.modelRequests, func(req modelRequest) bool { return req.at.After(since) && req.at.Before(at) })
			since = at
			if len(calls) == 0 {
				continue
			}
			if f, ok := r.faultAfter(calls[len(calls)-1], at); ok {
				byKind[f.kind] = append(byKind[f.kind], at.Sub(f.at))
			}
		}
	}
	return byKind
}

func (r *record) faultAfter(call modelRequest, before time.Time) (fault, bool) {
	for _, f := range slices.Backward(r.faults) {
		if f.node == call.node && f.at.After(call.at) && f.at.Before(before) {
			return f, true
		}
	}
	return fault{}, false
}
