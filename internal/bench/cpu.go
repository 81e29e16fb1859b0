package bench

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strconv"

	"github.com/shirou/gopsutil/v4/process"
)

func cpuMeter(name, flag string, pid int, withChildren bool) meter {
	if pid == 0 {
		return meter{name: name, note: "give " + flag}
	}
	return meter{name: name, unit: "ms", read: func(ctx context.Context) (float64, error) {
		p, err := process.NewProcessWithContext(ctx, int32(pid))
		if err != nil {
			return 0, err
		}
		seconds, err := ownSeconds(ctx, p)
		if withChildren {
			seconds += liveChildrenSeconds(ctx, p) + endedChildrenSeconds(pid)
		}
		return seconds * 1000, err
	}}
}

func ownSeconds(ctx context.Context, p *process.Process) (float64, error) {
	times, err := p.TimesWithContext(ctx)
	if err != nil {
		return 0, err
	}
	return times.User + times.System, nil
}

func liveChildrenSeconds(ctx context.Context, p *process.Process) (sum float64) {
	children, _ := p.ChildrenWithContext(ctx)
	for _, child := range children {
		seconds, _ := ownSeconds(ctx, child) // it may just have ended
		sum += seconds
	}
	return sum
}

// endedChildrenSeconds counts the autovacuum workers and connections that have come and gone. Only Linux tells.
func endedChildrenSeconds(pid int) (sum float64) {
	const cutime, cstime = 13, 14 // counted from the field after the name
	const ticksPerSecond = 100
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= cstime {
		return 0
	}
	for _, field := range fields[cutime : cstime+1] {
		ticks, _ := strconv.ParseFloat(string(field), 64)
		sum += ticks / ticksPerSecond
	}
	return sum
}
