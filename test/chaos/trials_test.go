//go:build unix

package chaos

import (
	"context"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// tryAgain starts the job's replay or experiment, if it has one. Neither has an idempotency key, so a fault may make more than one.
func (r *run) tryAgain(ctx context.Context, t *trace) {
	switch t.twist {
	case replayed:
		r.do(ctx, t, `mutation($id: ID!) { replayExecution(id: $id, modelId: "llm/trial") { id } }`, vars{"id": t.id})
	case experimented:
		only := vars{"name": "only", "fromExecution": t.id, "expect": vars{"contains": t.text(t.steps)}}
		r.do(ctx, t, `mutation($input: DatasetInput!) { applyDataset(input: $input) { id } }`, vars{"input": vars{"name": t.key(), "cases": []vars{only}}})
		r.do(ctx, t, `mutation($input: ExperimentInput!) { runExperiment(input: $input) { id } }`, vars{"input": vars{
			"agentId": "a", "datasetId": t.key(), "versions": []int{1}, "models": []string{"llm/trial"}, "repeats": trialRepeats, "concurrency": 2,
		}})
	}
}

// readTrialsBack waits for the last to end, or for the run to be given up.
func (r *run) readTrialsBack(ctx context.Context) {
	n := r.slots[0].Load()
	unfinished := func(x gjson.Result) bool { return x.Get("finishedAt").Str == "" }
	for slices.ContainsFunc(n.replays("finishedAt"), unfinished) && retry.Sleep(ctx, 5*retryWait) == nil {
		continue
	}
	r.replays = xslices.Map(n.replays(executionFields), decode[execution])
	r.experiments = xslices.Map(n.pages(`query($after: String) { experiments(after: $after) {
		nodes { id status dataset { name } arms { passed } } pageInfo { hasNextPage endCursor } } }`), decode[experiment])
}

func (n *node) replays(fields string) []gjson.Result {
	return n.pages(`query($after: String) { executions(agentId: "a", replays: true, first: 50, after: $after) {
		nodes { ` + fields + ` } pageInfo { hasNextPage endCursor } } }`)
}
