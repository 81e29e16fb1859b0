package bench

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// tree is a process and its descendants, but for one branch.
type tree struct{ root, except int }

// processes lists the root first.
func (t tree) processes(ctx context.Context) []*process.Process {
	all := []*process.Process{{Pid: int32(t.root)}}
	pids, _ := process.PidsWithContext(ctx)
	children := map[int32][]*process.Process{}
	for _, pid := range pids {
		p := &process.Process{Pid: pid}
		if parent, err := p.PpidWithContext(ctx); err == nil && int(pid) != t.except {
			children[parent] = append(children[parent], p)
		}
	}
	for i := 0; i < len(all); i++ {
		all = append(all, children[all[i].Pid]...)
	}
	return all
}

func (t tree) cpuMilliseconds(ctx context.Context) (float64, error) {
	var seconds float64
	for i, p := range t.processes(ctx) {
		times, err := p.TimesWithContext(ctx)
		if err == nil {
			seconds += times.User + times.System + endedChildrenSeconds(p.Pid)
		} else if i == 0 { // any other may just have ended
			return 0, err
		}
	}
	return seconds * 1000, nil
}

// endedChildrenSeconds counts the autovacuum workers and connections that have come and gone. Only Linux tells.
func endedChildrenSeconds(pid int32) (sum float64) {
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

// watchMemory samples the resident bytes of the processes that there are now, until peak is called.
func (t tree) watchMemory(ctx context.Context) (peak func() uint64) {
	if t.root == 0 {
		return func() uint64 { return 0 }
	}
	processes := t.processes(ctx)
	resident := func() (sum uint64) {
		for _, p := range processes {
			if memory, err := p.MemoryInfoWithContext(ctx); err == nil {
				sum += memory.RSS
			}
		}
		return sum
	}
	highest := make(chan uint64)
	go func() {
		for most, tick := uint64(0), time.Tick(50*time.Millisecond); ; {
			most = max(most, resident())
			select {
			case highest <- most:
				return
			case <-tick:
			}
		}
	}()
	return func() uint64 { return max(<-highest, resident()) }
}
