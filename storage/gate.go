package storage

import (
	"context"
	"sync/atomic"

	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

// gatedDriver keeps a node from fetching new work while closed is set. River can pause a queue only for all nodes,
// and a node that fetched jobs just to put them back could win every race for them.
type gatedDriver struct {
	*riverdatabasesql.Driver
	closed *atomic.Bool
}

func (d gatedDriver) GetExecutor() riverdriver.Executor {
	return gatedExecutor{d.Driver.GetExecutor(), d.closed}
}

type gatedExecutor struct {
	riverdriver.Executor
	closed *atomic.Bool
}

func (e gatedExecutor) JobGetAvailable(
	ctx context.Context, params *riverdriver.JobGetAvailableParams,
) (*riverdriver.JobGetAvailableResult, error) {
	if e.closed.Load() && params.Queue != upkeepQueue {
		return &riverdriver.JobGetAvailableResult{}, nil
	}
	return e.Executor.JobGetAvailable(ctx, params)
}
