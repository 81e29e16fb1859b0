package storage

import (
	"context"

	"github.com/roost-server/roost/domain/fair"
)

// lanes has a queue for each class of work that may hold only a part of the pool.
type lanes map[fair.Class]*fair.Queue

// newLanes gives each class a quarter of the connections, and one owner half of that. So half of the pool is always left to
// ordinary work.
func newLanes(connections int) lanes {
	share := int64(max(connections/4, 1))
	return lanes{fair.Heavy: fair.NewQueue(share, (share+1)/2), fair.Subscriber: fair.NewQueue(share, (share+1)/2)}
}

// enter waits for a place in the lane of the context's class, if that has one.
func (l lanes) enter(ctx context.Context) (leave func(), _ error) {
	lane := l[fair.ClassOf(ctx)]
	if lane == nil {
		return func() {}, nil
	}
	return lane.Enter(ctx, 1)
}

// inLane has a read of a log keep its place until its rows are decoded too, which can take longer than fetching them.
func inLane[T any](db *DB, read func(context.Context, string, int64) (T, error)) func(context.Context, string, int64) (T, error) {
	return func(ctx context.Context, id string, after int64) (none T, _ error) {
		leave, err := db.lanes.enter(ctx)
		if err != nil {
			return none, err
		}
		defer leave()
		return read(fair.WithClass(ctx, fair.Ordinary), id, after)
	}
}
