package bench

import (
	"fmt"
	"strings"
)

// rows is a report for a person.
type rows struct{ strings.Builder }

func (r *rows) add(name, format string, args ...any) {
	fmt.Fprintf(r, "%-17s%s\n", name, fmt.Sprintf(format, args...))
}

func (r *rows) addFigures(times Times, usage Usage, each string) {
	r.add("First token", "%s", times.FirstToken)
	r.add("Completion", "%s", times.Completion)
	for _, row := range []struct {
		cost              Cost
		name, unit, needs string
	}{
		{ServerCPU, "Server CPU", " ms", "--server-pid"},
		{PostgresCPU, "Postgres CPU", " ms", "--postgres-pid"},
		{Statements, "Statements", "", "--database-url, and pg_stat_statements in shared_preload_libraries"},
		{Commits, "Commits", "", "--database-url"},
		{Growth, "Database growth", " kB", "--database-url"},
	} {
		if figure, ok := usage.Each[row.cost]; ok {
			r.add(row.name, "%.2f%s a %s", figure, row.unit, each)
		} else {
			r.add(row.name, "not measured: it needs %s", row.needs)
		}
	}
	if usage.PeakMiB > 0 {
		r.add("Peak memory", "%.0f MiB", usage.PeakMiB)
	}
}

func (t TurnsReport) String() string {
	var r rows
	r.add("Turns", "%d, %d at a time, in %.1f s, every answer checked", t.Turns, t.Clients, t.Seconds)
	r.add("Turns a second", "%.1f", t.PerSecond)
	r.addFigures(t.Times, t.Usage, "turn")
	return r.String()
}

// Verdict says whether the level was held, and why.
func (l Level) Verdict() string {
	switch {
	case l.Failed > 0:
		return fmt.Sprintf("missed: %d failed, the first because %s", l.Failed, l.Failure)
	case l.Held:
		return fmt.Sprintf("held: p99 is %.2f s", l.Completion.P99/1000)
	}
	return fmt.Sprintf("missed: p99 is %.2f s, over %s", l.Completion.P99/1000, deadline)
}

func (l Level) String() string {
	var r rows
	r.add("Long streams", "%d, %s", l.Streams, l.Verdict())
	r.addFigures(l.Times, l.Usage, "stream")
	return r.String()
}

// Summary is the highest level held, and the lowest missed.
func (s StreamsReport) Summary() string {
	if s.Missed == 0 {
		return fmt.Sprintf("%d or more", s.Held)
	}
	return fmt.Sprintf("%d (not %d)", s.Held, s.Missed)
}

func (s StreamsReport) String() string {
	var r rows
	for _, level := range s.Levels {
		r.add(fmt.Sprint(level.Streams, " streams"), "%s", level.Verdict())
	}
	r.add("Highest held", "%s", s.Summary())
	return r.String()
}
