//go:build unix

package chaos

import (
	"context"
	"slices"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// startOutputs starts the one agentOutput subscriber, from before the first execution.
func (r *run) startOutputs(ctx context.Context) (stop func()) {
	const query = `subscription($after: String) { agentOutput(agentId: "a", after: $after) { executionId type cursor content } }`
	after := r.slots[0].Load().Do(`{ agent(id: "a") { history(first: 1) { nodes { cursor } } } }`, nil).Get("history.nodes.0.cursor").Str
	ctx, cancel := context.WithCancel(ctx)
	var following sync.WaitGroup
	following.Go(func() {
		r.visit(ctx, "the subscriber of outputs", func(stay context.Context, url string) error {
			err := subscribe(stay, url, query, vars{"after": after}, func(item gjson.Result) {
				after = item.Get("cursor").Str
				r.mu.Lock()
				defer r.mu.Unlock()
				r.outputs = append(r.outputs, output{item.Get("executionId").Str, item.Get("type").Str, item.Get("content").String()})
			})
			switch {
			case ctx.Err() != nil:
				return nil
			case err == nil:
				return refusal("COMPLETED", "the stream of outputs has no end")
			}
			return err
		})
	})
	return func() {
		cancel()
		following.Wait()
	}
}

// awaitOutputs waits for the subscriber to have each job's, or for the run to be given up.
func (r *run) awaitOutputs(ctx context.Context) {
	lacking := func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		heard := xslices.IndexBy(r.outputs, func(o output) string { return o.ExecutionID })
		return slices.ContainsFunc(r.stored, func(x execution) bool { return x.Status == "SUCCEEDED" && heard[x.ID].Type == "" })
	}
	for lacking() && retry.Sleep(ctx, retryWait) == nil {
		continue
	}
}
