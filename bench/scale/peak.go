package main

import (
	"context"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/roost-server/roost/bench/internal/rig"
)

// watchPeak samples the resident memory of a node and of the workers that it starts meanwhile, until peakMiB is called. The
// pages of the program, which they share, count once for each.
func watchPeak(ctx context.Context, n *rig.Node, every time.Duration) (peakMiB func() float64) {
	node := &process.Process{Pid: int32(n.PID)}
	resident := func() (sum uint64) {
		workers, _ := node.ChildrenWithContext(ctx) // Mostly there are none.
		for _, p := range append(workers, node) {
			if info, err := p.MemoryInfoWithContext(ctx); err == nil {
				sum += info.RSS
			}
		}
		return sum
	}
	highest := make(chan uint64)
	go func() {
		for most, tick := uint64(0), time.Tick(every); ; {
			most = max(most, resident())
			select {
			case highest <- most:
				return
			case <-tick:
			}
		}
	}()
	return func() float64 { return float64(<-highest) / (1 << 20) }
}
