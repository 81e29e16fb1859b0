package bench

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
)

// IdleCPU returns the percent of one core that a server and its Postgres each use over a time in which it makes no load.
func IdleCPU(ctx context.Context, serverPID, postgresPID int, over time.Duration) (server, postgres float64, err error) {
	meters := []meter{cpuMeter("Server CPU", "", serverPID, false), cpuMeter("Postgres CPU", "", postgresPID, true)}
	costs, err := measure(ctx, meters, func() error { return domain.Sleep(ctx, over) })
	if err != nil {
		return 0, 0, err
	}
	percent := 100 / (over.Seconds() * 1000)
	return costs[0].Total * percent, costs[1].Total * percent, nil
}
