package storage

import (
	"context"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

// gatedDriver keeps a node from fetching work that it has no room for. River can pause a queue only for all nodes,
// and a node that fetched jobs just to put them back could win every race for them.
type gatedDriver struct {
	*riverdatabasesql.Driver
	db *DB
}

func (d gatedDriver) GetExecutor() riverdriver.Executor {
	return gatedExecutor{d.Driver.GetExecutor(), d.db}
}

type gatedExecutor struct {
	riverdriver.Executor
	db *DB
}

func (e gatedExecutor) JobGetAvailable(
	ctx context.Context, params *riverdriver.JobGetAvailableParams,
) (*riverdriver.JobGetAvailableResult, error) {
	if params.Queue == river.QueueDefault {
		params.MaxToLock -= e.db.drivers.load().jobless // River has subtracted only the jobs that it runs.
	}
	if params.Queue == river.QueueDefault && e.db.drivers.suspects.isolating() {
		params.MaxToLock = 0
	}
	if params.MaxToLock <= 0 || e.db.state.outdated.Load() || e.db.state.overloaded.Load() && params.Queue != upkeepQueue {
		return &riverdriver.JobGetAvailableResult{}, nil
	}
	return e.Executor.JobGetAvailable(ctx, params)
}
