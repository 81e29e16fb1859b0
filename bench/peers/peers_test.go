package main

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/roost-server/roost/internal/cli/bench"
)

func TestEachTargetIsJudgedAgainstItsOwnBestPeer(t *testing.T) {
	turns := func(cpu float64) bench.TurnsReport {
		return bench.TurnsReport{Turns: 1, Usage: bench.Usage{Each: map[bench.Cost]float64{bench.ServerCPU: cpu - 1, bench.PostgresCPU: 1}}}
	}
	server := func(name string, cpu, withRecall float64, held int) result {
		return result{Name: name, Title: name, Real: turns(cpu), Recall: turns(withRecall), Streams: bench.StreamsReport{Held: held, Levels: []bench.Level{{}}}}
	}
	floor := server(relay, 4, 0, 800)
	floor.Recall = bench.TurnsReport{}
	c := comparison{Results: []result{server(roost, 6, 30, 500), server("a", 48, 80, 100), server("b", 60, 50, 25), floor}}
	for _, want := range []string{
		"| CPU a real turn, with Postgres's | a | 0.125 | 1/6: met | 1/10: **missed** | 1.5 | 2: met |",
		"| CPU a real turn with recall | 30.0 ms | 80.0 ms | 50.0 ms |  |",
		"| CPU a real turn with recall | b | 0.6 | 1/2: **missed** | 1/4: **missed** |  |  |",
		"| Long streams held | a | 5 | 5: met |  | 0.625 | 1: **missed** |",
	} {
		if !strings.Contains(c.markdown(), want) {
			t.Errorf("no %q in:\n%s", want, c.markdown())
		}
	}
	if err := xml.Unmarshal([]byte(c.chart()), new(struct{})); err != nil {
		t.Errorf("the chart is not XML: %v", err)
	}
}
