package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	keepingQuality = `{"config": {"routing": {"keepQuality": 0.95}}}`
	aboutTax       = "Is the levy due on my invoice?"
	aboutHours     = "When does the shop open today?"
	savedByModel   = `{ usage(groupBy: [MODEL]) { nodes { modelId savedUsd usage { inputTokens outputTokens } } } }`
)

// startUntaught has an agent whose small model is wrong about tax, which nothing in a request's difficulty shows.
func startUntaught(t *testing.T, patches ...string) node {
	n := start(t)
	n.Mock.Script("large", mock.Always(mock.Say("Right.")))
	n.Mock.Script("small", func(r *mock.Request) mock.Reply {
		if strings.Contains(r.LastUserText(), "levy") {
			return mock.Say("Wrong.")
		}
		return mock.Say("Right.")
	})
	n.apply(append([]string{twoModels}, patches...)...)
	return n
}

func ticket(i int) string { return fmt.Sprint([]string{aboutTax, aboutHours}[i%2], " Ticket ", i) }

// experimentOn runs an experiment to its end, on a new dataset of tickets. Tickets 0 and 1 are Ann's.
func (n node) experimentOn(dataset string, first, count int, input vars) {
	n.t.Helper()
	var cases []vars
	for i := first; i < first+count; i++ {
		c := vars{"name": fmt.Sprint("case-", i), "message": ticket(i), "expect": vars{"contains": "Right"}}
		if i < 2 {
			c["endUser"] = "ann"
		}
		cases = append(cases, c)
	}
	n.Do(`mutation($input: DatasetInput!) { applyDataset(input: $input) { id } }`, vars{"input": vars{"name": dataset, "cases": cases}})
	input["agentId"], input["datasetId"], input["concurrency"] = "a", dataset, 32
	id := n.Do(`mutation($input: ExperimentInput!) { runExperiment(input: $input) { id } }`, vars{"input": input}).Get("id").Str
	n.Until(`query($id: ID!) { experiment(id: $id) { status } }`, vars{"id": id}, "status", "SUCCEEDED")
}

func (n node) compareModels() {
	n.t.Helper()
	n.experimentOn("tickets", 0, 32, vars{"versions": []int{1}, "models": []string{"llm/small", "llm/large"}})
}

// untilRouteSays waits until the reason for a message's route has a text, and returns the model.
func (n node) untilRouteSays(message, text string) string {
	n.t.Helper()
	path := fmt.Sprintf(`[reason].#(%%"*%s*")#|#`, text)
	return n.Until(explain, vars{"input": executeInput(message)}, path, "1").Get("modelId").Str
}

func TestAnExperimentTeachesTheRouterOnEveryNode(t *testing.T) {
	n := startUntaught(t, keepingQuality)
	other := n.another()
	equal(t, other.untilRouteSays(aboutTax, "keepQuality needs an experiment"), "llm/small")

	n.compareModels()

	for _, at := range []node{n, other} {
		equal(t, at.untilRouteSays("Is any levy due on this invoice?", "to keep 95% of the quality of llm/large, as learned from 32 pairs"), "llm/large")
		equal(t, at.untilRouteSays("When does the shop open?", "points a dollar"), "llm/small")
	}
	// A replay is routed as a real execution is, and saves nothing, as the trials did not.
	tax := other.run("Is any levy due on this invoice?")
	equal(t, tax.Get("text"), "Right.")
	equal(t, n.Do(savedByModel, nil).Get("nodes.#.savedUsd"), "[0,0]")
	hours := other.run("When does the shop open?")
	replay, events := n.wait(n.Do(`mutation($id: ID!) { replayExecution(id: $id) { id } }`, vars{"id": hours.Get("id").Str}).Get("id").Str)
	equal(t, replay.Get("status"), "SUCCEEDED")
	equal(t, events[1].Get("modelId"), "llm/small")

	want := domain.Dollars((hours.Get("usage.inputTokens").Float()*(5-0.1) + hours.Get("usage.outputTokens").Float()*(20-0.4)) / 1e6)
	equal(t, domain.Dollars(n.Do(savedByModel, nil).Get(`nodes.#(modelId=="llm/small").savedUsd`).Float()), want)
}

func TestAnExperimentChangesNoRouteUntilTheOwnerKeepsAQuality(t *testing.T) {
	n := startUntaught(t)
	n.compareModels()
	n.apply(twoModels, keepingQuality)
	equal(t, n.untilRouteSays(aboutTax, "32 pairs"), "llm/large")

	n.apply(twoModels, `{"config": {"routing": {}}}`)
	equal(t, n.untilRouteSays(aboutTax, "BALANCED"), "llm/small")

	for _, bad := range []string{`{"modelId": "llm/small"}`, `{"config": {"routing": {"keepQuality": 95}}}`} {
		refusal := n.Refused(domain.InvalidInput, applyAgent, vars{"input": n.input(twoModels, keepingQuality, bad)})
		equal(t, refusal.Get("extensions.fields.0.path"), "config.routing.keepQuality")
	}
}

func TestWhatARouterLearnedGoesWithWhatItLearnedFrom(t *testing.T) {
	n := startUntaught(t, keepingQuality)
	n.compareModels()
	n.untilRouteSays(aboutTax, "32 pairs")

	n.Do(`mutation { forgetEndUser(endUser: "ann") }`, nil)

	equal(t, strings.Contains(n.Do(explain, vars{"input": executeInput(aboutTax)}).Get("reason").Str, "32 pairs"), false)
	equal(t, n.untilRouteSays(aboutTax, "30 pairs"), "llm/large")

	n.another(func(c *app.Config) { c.Retention.Executions = time.Millisecond })
	equal(t, n.untilRouteSays(aboutTax, "keepQuality needs an experiment"), "llm/small")
}

func TestScoredReplaysTeachTheRouterUnlessEndUsersScoredThem(t *testing.T) {
	n := startUntaught(t, keepingQuality)
	ann := n.As(n.Do(`mutation { createClientToken(agentId: "a", endUser: "ann") { token } }`, nil).Get("token").Str)
	const score = `mutation($id: ID!, $value: Float!) { scoreExecution(input: {executionId: $id, name: "right", value: $value}) { value } }`
	scoreOf := map[string]int{"Right.": 1, "Wrong.": 0}
	var originals, replays []string
	for i := range 32 {
		originals = append(originals, n.send(ticket(i), "endUser", "ann"))
	}
	for _, id := range originals {
		n.wait(id)
		replays = append(replays, n.Do(`mutation($id: ID!) { replayExecution(id: $id, modelId: "llm/large") { id } }`, vars{"id": id}).Get("id").Str)
	}
	for i, id := range originals {
		n.wait(replays[i])
		n.Do(score, vars{"id": replays[i], "value": 1})
		scorer := n.Client
		if i == 0 {
			scorer = ann
		}
		scorer.Do(score, vars{"id": id, "value": scoreOf[n.get(id).Get("text").Str]})
	}

	equal(t, n.untilRouteSays(aboutTax, "31 pairs"), "llm/large")

	n.Do(`mutation($id: ID!) { deleteScore(executionId: $id, name: "right") }`, vars{"id": replays[1]})
	n.untilRouteSays(aboutTax, "30 pairs")
}

func TestWhatAnotherPromptGainsIsNotPutDownToItsModel(t *testing.T) {
	n := startUntaught(t, `{"modelId": "llm/small"}`)
	n.apply(twoModels, `{"modelId": "llm/large"}`)
	n.apply(twoModels, `{"modelId": "llm/large", "config": {"instructions": "Take care."}}`)
	n.apply(twoModels, keepingQuality)
	// The first experiment, if it counted, would add 4 pairs to the second's.
	n.experimentOn("prompts", 100, 4, vars{"versions": []int{1, 3}})
	n.experimentOn("models", 0, 30, vars{"versions": []int{1, 2}})

	equal(t, n.untilRouteSays(aboutTax, "from 30 pairs"), "llm/large")
}
