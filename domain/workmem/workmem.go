// Package workmem is the one budget for work that needs much memory for a short time: decoding a large reply, running a jq
// filter, reading a file and importing. Such work waits for its share. The budget is the process's, as the memory is.
package workmem

import (
	"context"
	"runtime/debug"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
)

const (
	// negligible is the most that work may take without a share, so that ordinary work never waits.
	negligible = 4 << 20
	// returnedAtOnce is the size from which a share's garbage is given back to the system before the next work begins.
	returnedAtOnce = 128 << 20
)

var (
	working = fair.NewQueue(0, 0)
	// inputs has the large inputs that wait for working memory, or use it. With one queue, they could wait for each other.
	inputs = fair.NewQueue(0, 0)
)

func init() { SetLimit(domain.DefaultServerLimits().WorkingBytes) }

// SetLimit sets the size of the budget. Inputs may take a quarter as much again.
func SetLimit(bytes int64) {
	working.Resize(bytes, bytes/2)
	inputs.Resize(bytes/4, bytes/6)
}

// Limit is the size of the budget, and so the most that one piece of work can be given.
func Limit() int64 { return working.Capacity() }

// Contended reports whether any work is waiting for its share.
func Contended() bool { return working.Contended() }

// Reserve waits for a share, which is held until release is called. One that is larger than the budget is given once no
// other is held. Never wait for a share while holding one, or in a transaction.
func Reserve(ctx context.Context, bytes int64) (release func(), _ error) {
	if bytes <= negligible {
		return func() {}, nil
	}
	leave, err := working.Enter(ctx, bytes)
	if err != nil || bytes < returnedAtOnce {
		return leave, err
	}
	return func() {
		debug.FreeOSMemory()
		leave()
	}, nil
}

// ReserveForChild is Reserve for memory that another process takes, and gives back by ending.
func ReserveForChild(ctx context.Context, bytes int64) (release func(), _ error) {
	return working.Enter(ctx, bytes)
}
