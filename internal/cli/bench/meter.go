package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/roost-server/roost/domain/retry"
)

// Cost names a total that only grows.
type Cost string

// The costs. Those of the database count whatever is done in it, and Commits and WAL what is done in the whole cluster.
const (
	ServerCPU   Cost = "serverCpuMs"
	PostgresCPU Cost = "postgresCpuMs"
	Statements  Cost = "statements"
	// Buffers are the pages that statements touched, which unlike time does not depend on how busy the machine is.
	Buffers Cost = "buffers"
	// Commits are the transactions that wrote.
	Commits Cost = "commits"
	Growth  Cost = "databaseGrowthKB"
	WAL     Cost = "walKB"
)

// Usage is what some work cost. It lacks what could not be watched.
type Usage struct {
	// Each is for one turn, or whatever else the work counts.
	Each map[Cost]float64 `json:"each"`
	// PeakMiB is the most resident memory that the server's processes had together.
	PeakMiB float64 `json:"peakMemoryMiB,omitzero"`
	// MappedMiB is the part of that which is mapped from files, such as the program itself.
	MappedMiB float64 `json:"mappedMemoryMiB,omitzero"`
}

// Watched is a server and its database. What is zero is not measured.
type Watched struct {
	ServerPID, PostgresPID int
	DatabaseURL            string
}

type total func(context.Context) (float64, error)

// Meters measure a Watched from outside.
type Meters struct {
	totals  map[Cost]total
	server  tree
	release func()
}

// Open returns meters, which must be closed.
func (w Watched) Open(ctx context.Context) (*Meters, error) {
	server := tree{root: w.ServerPID, except: w.PostgresPID} // `roost dev` is the parent of its Postgres.
	m := &Meters{totals: map[Cost]total{}, server: server, release: func() {}}
	for cost, t := range map[Cost]tree{ServerCPU: server, PostgresCPU: {root: w.PostgresPID}} {
		if t.root != 0 {
			m.totals[cost] = t.cpuMilliseconds
		}
	}
	if w.DatabaseURL == "" {
		return m, nil
	}
	return m, m.watchDatabase(ctx, w.DatabaseURL)
}

// AddServer counts the CPU of a further server, such as another node, with the first one's.
func (m *Meters) AddServer(pid int) {
	others := m.totals[ServerCPU]
	m.totals[ServerCPU] = func(ctx context.Context) (float64, error) {
		sum, err := others(ctx)
		if err != nil {
			return 0, err
		}
		own, err := tree{root: pid}.cpuMilliseconds(ctx)
		return sum + own, err
	}
}

// Close leaves the database as it was found.
func (m *Meters) Close() { m.release() }

// Measure runs work, which returns how many things it did.
func (m *Meters) Measure(ctx context.Context, work func() (int, error)) (Usage, error) {
	before, err := m.read(ctx)
	if err != nil {
		return Usage{}, err
	}
	peak := m.server.watchMemory(ctx)
	count, err := work()
	most := peak()
	usage := Usage{PeakMiB: float64(most.resident) / (1 << 20), MappedMiB: float64(most.mapped) / (1 << 20)}
	if err != nil {
		return usage, err
	}
	usage.Each, err = m.read(ctx)
	for cost, total := range usage.Each {
		usage.Each[cost] = (total - before[cost]) / float64(count)
	}
	return usage, err
}

func (m *Meters) read(ctx context.Context) (_ map[Cost]float64, err error) {
	totals := map[Cost]float64{}
	for cost, read := range m.totals {
		totals[cost], err = read(ctx)
		if err != nil {
			return nil, fmt.Errorf("measuring %s: %w", cost, err)
		}
	}
	return totals, nil
}

// IdleCPU returns the percent of one core that a server and its Postgres each use over a time in which it makes no load.
func IdleCPU(ctx context.Context, serverPID, postgresPID int, over time.Duration) (server, postgres float64, err error) {
	meters, err := Watched{ServerPID: serverPID, PostgresPID: postgresPID}.Open(ctx)
	if err != nil {
		return 0, 0, err
	}
	defer meters.Close()
	usage, err := meters.Measure(ctx, func() (int, error) { return 1, retry.Sleep(ctx, over) })
	percent := 100 / (over.Seconds() * 1000)
	return usage.Each[ServerCPU] * percent, usage.Each[PostgresCPU] * percent, err
}
