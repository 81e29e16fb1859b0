package main

import (
	"strconv"

	"github.com/roost-server/roost/internal/cli/bench"
)

// figure is one row of the comparison.
type figure struct {
	workload, name, unit string
	of                   func(result) float64
	// more is set if more is better.
	more bool
	// must and aim are ratios to the best peer's, and relayAim is one to the relay's. Each is zero if there is no such target.
	must, aim, relayAim float64
}

var figures = []figure{
	{workload: realTurns, name: "CPU a real turn, with Postgres's", unit: " ms", must: 1. / 6, aim: 1. / 10, relayAim: 2, of: func(r result) float64 { return allCPU(r.Real) }},
	{workload: realTurns, name: "Of that, Postgres's", unit: " ms", of: ofRealTurn(bench.PostgresCPU)},
	{workload: recallTurns, name: "CPU a real turn with recall", unit: " ms", must: 1. / 2, aim: 1. / 4, of: func(r result) float64 { return allCPU(r.Recall) }},
	{workload: recallTurns, name: "Of that, Postgres's", unit: " ms", of: func(r result) float64 { return r.Recall.Each[bench.PostgresCPU] }},
	{workload: recallTurns, name: "Memories recalled a turn", of: func(r result) float64 { return r.Recalled.Memories }},
	{workload: recallTurns, name: "Turns shown the memory that they quote", unit: "%", of: func(r result) float64 { return 100 * r.Recalled.Found }},
	{workload: realTurns, name: "First token at one client, p50", unit: " ms", must: 1, aim: 1. / 2, of: func(r result) float64 { return r.Alone.FirstToken.P50 }},
	{workload: toyTurns, name: "CPU a toy turn", unit: " ms", must: 1. / 4, aim: 1. / 5, of: func(r result) float64 { return allCPU(r.Toy) }},
	{workload: realTurns, name: "Peak memory in real turns", unit: " MiB", must: 1. / 3, aim: 1. / 8, of: func(r result) float64 { return r.Real.PeakMiB }},
	{workload: realTurns, name: "Of that, mapped from files", unit: " MiB", of: func(r result) float64 { return r.Real.MappedMiB }},
	{workload: longStreams, name: "Long streams held", more: true, must: 5, relayAim: 1, of: func(r result) float64 { return float64(r.Streams.Held) }},
	{workload: realTurns, name: "Real turns a second", more: true, of: func(r result) float64 { return r.Real.PerSecond }},
	{workload: realTurns, name: "Database growth a real turn", unit: " kB", of: ofRealTurn(bench.Growth)},
	{workload: realTurns, name: "Statements a real turn", of: ofRealTurn(bench.Statements)},
	{workload: realTurns, name: "Commits a real turn", of: ofRealTurn(bench.Commits)},
}

func allCPU(t bench.TurnsReport) float64 { return t.Each[bench.ServerCPU] + t.Each[bench.PostgresCPU] }

func ofRealTurn(cost bench.Cost) func(result) float64 {
	return func(r result) float64 { return r.Real.Each[cost] }
}

func (f figure) text(r result) string {
	switch {
	case !r.ran(f.workload):
		return ""
	case f.workload == longStreams:
		return r.Streams.Summary()
	}
	decimals := 1
	if f.of(r) >= 100 {
		decimals = 0
	}
	return strconv.FormatFloat(max(0, f.of(r)), 'f', decimals, 64) + f.unit // A database can shrink.
}

// reaches reports whether a is as good as b.
func (f figure) reaches(a, b float64) bool { return a == b || a > b == f.more }
