package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/shirou/gopsutil/v4/cpu"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/bench"
)

// comparison is one run.
type comparison struct {
	Machine  string   `json:"machine"`
	Postgres string   `json:"postgres"`
	Workers  int      `json:"workersOfEachPeer"`
	Clients  int      `json:"clients"`
	Results  []result `json:"results"`
}

// result lacks the workloads that were not chosen.
type result struct {
	Name     string              `json:"name"`
	Title    string              `json:"title"`
	Real     bench.TurnsReport   `json:"realTurns,omitzero"`
	Alone    bench.TurnsReport   `json:"realTurnsOfOneClient,omitzero"`
	Recall   bench.TurnsReport   `json:"realTurnsWithRecall,omitzero"`
	Recalled rig.Recalled        `json:"recalled,omitzero"`
	Toy      bench.TurnsReport   `json:"toyTurns,omitzero"`
	Streams  bench.StreamsReport `json:"longStreams,omitzero"`
}

func (r result) isPeer() bool { return r.Name != roost && r.Name != relay }

func (r result) ran(workload string) bool {
	return map[string]int{realTurns: r.Real.Turns, recallTurns: r.Recall.Turns, toyTurns: r.Toy.Turns, longStreams: len(r.Streams.Levels)}[workload] > 0
}

// measured lists the figures of the workloads that were run.
func (c comparison) measured() []figure {
	return xslices.Filter(figures, func(f figure) bool { return len(c.having(f)) > 0 })
}

// having lists the results that have a figure.
func (c comparison) having(f figure) []result {
	return xslices.Filter(c.Results, func(r result) bool { return r.ran(f.workload) })
}

func (c comparison) find(name string) (result, bool) {
	if i := slices.IndexFunc(c.Results, func(r result) bool { return r.Name == name }); i >= 0 {
		return c.Results[i], true
	}
	return result{}, false
}

func (c comparison) bestPeer(f figure) (best result, found bool) {
	for _, r := range c.Results {
		if r.isPeer() && (!found || f.reaches(f.of(r), f.of(best))) {
			best, found = r, true
		}
	}
	return best, found
}

func (c comparison) write(dir string) error {
	data, err := json.MarshalIndent(c, "", "  ")
	err = errors.Join(err, os.MkdirAll(dir, 0o755))
	for name, content := range map[string]string{"peers.json": string(data) + "\n", "peers.md": c.markdown(), "peers.svg": c.chart()} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return err
}

func describeMachine(ctx context.Context) string {
	model := runtime.GOARCH
	if cores, _ := cpu.InfoWithContext(ctx); len(cores) > 0 {
		model = cores[0].ModelName
	}
	return fmt.Sprintf("%d cores of %s", runtime.NumCPU(), model)
}
