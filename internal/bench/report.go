package bench

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"
)

// Report is what a run measured.
type Report struct {
	Clients int
	Turns   []Turn
	Elapsed time.Duration
	Costs   []Cost
}

// Print writes the report for a person.
func (r *Report) Print(w io.Writer) {
	n := float64(len(r.Turns))
	row := func(name, format string, args ...any) {
		fmt.Fprintf(w, "%-17s"+format+"\n", append([]any{name}, args...)...)
	}
	row("Tool turns", "%d, %d at a time, in %.1f s, every answer checked", len(r.Turns), r.Clients, r.Elapsed.Seconds())
	row("Turns a second", "%.1f", n/r.Elapsed.Seconds())
	row("First token", "%s", r.spread(func(t Turn) time.Duration { return t.FirstToken }))
	row("Completion", "%s", r.spread(func(t Turn) time.Duration { return t.Completion }))
	for _, cost := range r.Costs {
		figure := "not measured"
		if cost.Measured {
			figure = strings.TrimSpace(fmt.Sprintf("%.2f %s", cost.Total/n, cost.Unit)) + " a turn"
		}
		if cost.Note != "" {
			figure += " (" + cost.Note + ")"
		}
		row(cost.Name, "%s", figure)
	}
}

// spread gives percentiles by nearest rank.
func (r *Report) spread(of func(Turn) time.Duration) string {
	ms := make([]float64, len(r.Turns))
	for i, turn := range r.Turns {
		ms[i] = of(turn).Seconds() * 1000
	}
	slices.Sort(ms)
	at := func(percent int) float64 { return ms[int(math.Ceil(float64(percent*len(ms))/100))-1] }
	return fmt.Sprintf("p50 %.1f ms, p99 %.1f ms", at(50), at(99))
}
