//go:build unix

package chaos

import (
	"strconv"
	"testing"

	"github.com/roost-server/roost/internal/dev/mock"
)

func TestAnExperimentOfAThousandCasesSurvivesAKilledNode(t *testing.T) {
	const cases = 1000
	c := newCluster(t)
	a := c.start()
	c.apply(a, `{}`)
	c.mock.Script("m", func(r *mock.Request) mock.Reply {
		number, _ := strconv.Atoi(r.LastUserText())
		return mock.Say([]string{"wrong", "right", "right", "right"}[number%4])
	})
	var inputs []vars
	for i := range cases {
		inputs = append(inputs, vars{"name": strconv.Itoa(i), "message": strconv.Itoa(i), "expect": vars{"contains": "right"}})
	}
	a.Do(`mutation($cases: [CaseInput!]!) { applyDataset(input: {name: "d", cases: $cases}) { id } }`, vars{"cases": inputs})
	started := a.Do(`mutation { runExperiment(input: {agentId: "a", datasetId: "d", versions: [1], concurrency: 64}) { id } }`, nil)
	id := vars{"id": started.Get("id").Str}
	b := c.start()
	eventually(t, "some trials to have ended", func() bool { return c.sql(`SELECT count(*) > 100 FROM trials WHERE status = 'PASSED'`) == "true" })

	a.kill()

	equal(t, c.sql(`SELECT count(*) > 0 FROM trials WHERE status = 'WAITING'`), true)
	got := b.Until(`query($id: ID!) { experiment(id: $id) { status finishedTrials usage { outputTokens } arms { passed failed skipped usage { outputTokens } } } }`,
		id, "status", "SUCCEEDED")
	equal(t, got.Get("[finishedTrials,arms.0.passed,arms.0.failed,arms.0.skipped]").Raw, `[1000,750,250,0]`)
	equal(t, c.sql(`SELECT count(*) FROM executions`), cases+1)
	booked := c.sql(`SELECT sum(output_tokens) FROM usage`)
	equal(t, got.Get("[usage.outputTokens,arms.0.usage.outputTokens]").Raw, "["+booked+","+booked+"]")
}
