//go:build unix

package chaos

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/sdk"
)

const (
	retryWait = 100 * time.Millisecond
	// maxRefusals keeps one wrong answer from losing a job, and many from keeping a broken run waiting.
	maxRefusals = 3
)

// attempt is one try at a node. It returns nil when the client is done.
type attempt func(ctx context.Context, url string) error

// anyNode is the address of a node, which may be frozen or gone.
func (r *run) anyNode() string { return r.slots[rand.N(len(r.slots))].Load().URL }

// visit gives a client a short while with one node after another, until it is done. The stays grow, or a busy machine
// would finish nothing. An attempt that was given up may yet get through, as when a node thaws.
func (r *run) visit(ctx context.Context, who string, try attempt) bool {
	longest := time.Second
	return r.insist(ctx, who, func(ctx context.Context, url string) error {
		longest += longest / 2
		longest = min(longest, 20*time.Second)
		stay, leave := context.WithTimeout(ctx, 200*time.Millisecond+rand.N(longest))
		defer leave()
		return try(stay, url)
	})
}

// insist waits for each node's answer, however long that takes. It is for requests that would do harm if they got
// through late. It takes offence at any error that a fault does not explain.
func (r *run) insist(ctx context.Context, who string, try attempt) bool {
	for refusals := 0; refusals < maxRefusals; {
		err := try(ctx, r.anyNode())
		switch {
		case err == nil:
			return true
		case ctx.Err() != nil:
			r.complain("%s was still waiting at the end: %w", who, broke(finishes, err))
			return false
		case !passing(err):
			refusals++
			r.complain("%s was refused with %s: %w", who, sdk.CodeOf(err), err)
		}
		_ = retry.Sleep(ctx, retryWait) // The next attempt notices the end.
	}
	return false
}

// operation makes an attempt that stores its answer. The codes say that an earlier attempt had got through.
func operation(answer *gjson.Result, query string, variables vars, done ...sdk.Code) attempt {
	return func(ctx context.Context, url string) (err error) {
		*answer, err = call(ctx, url, query, variables)
		if err != nil && slices.Contains(done, sdk.CodeOf(err)) {
			return nil
		}
		return err
	}
}

// do insists on an operation for a job, and returns its answer.
func (r *run) do(ctx context.Context, t *trace, query string, variables vars, done ...sdk.Code) (answer gjson.Result) {
	r.insist(ctx, t.client()+", in "+query[:min(len(query), 90)]+",", operation(&answer, query, variables, done...))
	return answer
}
