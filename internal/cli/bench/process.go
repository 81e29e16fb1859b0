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
		} else if i == 0 { // Any other may just have ended.
			return 0, err
		}
	}
	return seconds * 1000, nil
}

// endedChildrenSeconds counts the autovacuum workers and connections that have come and gone. Only Linux tells.
func endedChildrenSeconds(pid int32) (sum float64) {
	const cutime, cstime = 13, 14 // These count from the field after the name.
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

// memory is resident bytes, and those of them that are mapped from files. Only Linux tells the second.
type memory struct{ resident, mapped uint64 }

// memoryOf counts what is mapped from files only once, since a server's processes run one program and share its pages.
func memoryOf(ctx context.Context, processes []*process.Process) (sum memory) {
	for _, p := range processes {
		info, err := p.MemoryInfoWithContext(ctx)
		if err != nil {
			continue
		}
		var size, resident, mapped uint64
		statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.Pid))
		_, _ = fmt.Sscan(string(statm), &size, &resident, &mapped)
		mapped = min(info.RSS, mapped*uint64(os.Getpagesize()))
		sum.resident += info.RSS - mapped
		sum.mapped = max(sum.mapped, mapped)
	}
	sum.resident += sum.mapped
	return sum
}

// watchMemory samples the memory of the processes that there are now, until peak is called.
func (t tree) watchMemory(ctx context.Context) (peak func() memory) {
	if t.root == 0 {
		return func() memory { return memory{} }
	}
	processes := t.processes(ctx)
	higher := func(most memory) memory {
		if now := memoryOf(ctx, processes); now.resident > most.resident {
			return now
		}
		return most
	}
	highest := make(chan memory)
	go func() {
		for most, tick := (memory{}), time.Tick(50*time.Millisecond); ; {
			most = higher(most)
			select {
			case highest <- most:
				return
			case <-tick:
			}
		}
	}()
	return func() memory { return higher(<-highest) }
}
