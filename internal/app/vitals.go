package app

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/roost-server/roost/domain"
)

// newVitals returns a function that measures this process. CPU is since the last call. A memoryLimit of 0 is none.
func newVitals(memoryLimit int64) (func() domain.Node, error) {
	self, err := process.NewProcess(int32(os.Getpid()))
	if err != nil {
		return nil, fmt.Errorf("measuring this process: %w", err)
	}
	host, _ := os.Hostname()
	return func() domain.Node {
		node := domain.Node{Host: host}
		node.CPUPercent, _ = self.Percent(0)
		if memory, err := self.MemoryInfo(); err == nil {
			node.MemoryBytes = int64(memory.RSS)
		}
		node.TakingWork = memoryLimit == 0 || node.MemoryBytes <= memoryLimit
		if !node.TakingWork {
			// A node that takes no work makes no garbage, so nothing else would prompt Go to give memory back.
			go debug.FreeOSMemory()
		}
		return node
	}, nil
}
