package api_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	scoreExecution = `mutation($id: ID!, $name: String! = "thumbs", $value: Float!, $comment: String) {
		scoreExecution(input: {executionId: $id, name: $name, value: $value, comment: $comment}) { value source } }`
	getScores = `query($id: ID!) { execution(id: $id) { scores { name value source author comment } } }`
	// judgeAgent's model is the mock's "judge".
	judgeAgent = `{"name": "judge", "modelId": "llm/judge", "config": {"tools": null, "limits": {"dailyBudgetUsd": 0.25}, "settings": {"maxOutputTokens": 100}},
		"connections": [{"name": "llm", "service": "OPENAI_COMPATIBLE", "endpoint": "MOCK",
			"models": [{"name": "judge", "inputUsdPerMillion": 0, "outputUsdPerMillion": 1000}]}]}`
)

// likingPlease is a judge's model, each of whose calls costs ten cents.
func likingPlease(r *mock.Request) mock.Reply {
	reply := mock.Say(`{"reason": "Curt.", "score": 0.25}`)
	if strings.Contains(r.LastUserText(), "please") {
		reply = mock.Say(`{"reason": "Polite.", "score": 1}`)
	}
	reply.Usage = &mock.Usage{Input: 1, Output: 100}
	return reply
}

func TestEachAuthorHasOneScoreOfANameAndATokenOnlyItsOwn(t *testing.T) {
	n := start(t)
	n.apply()
	n.Mock.Script("m", echo)
	al, bo := n.person(), n.as(n.token("a", "bo"))
	id := idOfRun(n.run("Hi", "endUser", "al"))

	al.Do(scoreExecution, vars{"id": id, "value": 1})
	al.Do(scoreExecution, vars{"id": id, "value": 0, "comment": "Wrong giraffe"})
	n.Do(scoreExecution, vars{"id": id, "value": 0.5, "comment": "For staff only"})

	equal(t, n.Do(getScores, vars{"id": id}).Get("scores.#.[value,source]"), `[[0,"END_USER"],[0.5,"BACK_END"]]`)
	equal(t, al.Do(getScores, vars{"id": id}).Get("scores.#.comment"), `["Wrong giraffe"]`)
	bo.Refused(domain.NotFound, scoreExecution, vars{"id": id, "value": 1})
	al.Refused(domain.InvalidInput, scoreExecution, vars{"id": id, "value": 1.5})
	al.Refused(domain.Forbidden, `{ executions(score: {max: 0.5}) { totalCount } }`, nil)
	for i := range 19 {
		al.Do(scoreExecution, vars{"id": id, "name": strconv.Itoa(i), "value": 1})
	}
	al.Refused(domain.LimitExceeded, scoreExecution, vars{"id": id, "name": "one more", "value": 1})
	n.Do(`mutation($id: ID!) { deleteScore(executionId: $id, name: "thumbs") }`, vars{"id": id})
	equal(t, n.Do(getScores, vars{"id": id}).Get(`scores.#(name=="thumbs")#.source`), `["END_USER"]`)
	n.Do(`mutation { forgetEndUser(endUser: "al") }`, nil)
	n.nowhere("giraffe")
}

func TestExecutionsAreFilteredAndSummedUpByVersion(t *testing.T) {
	n := start(t)
	n.apply(priced)
	n.Mock.Script("m", mock.Always(costing(100)))
	n.Mock.Script("cheap", mock.Sequence(t, costing(100), mock.Reply{Status: 400}))
	dear := idOfRun(n.run("One"))
	n.apply(priced, `{"modelId": "llm/cheap"}`)
	between := time.Now().Format(time.RFC3339Nano)
	cheap, failed := idOfRun(n.run("Two")), idOfRun(n.run("Three"))
	n.Do(scoreExecution, vars{"id": dear, "value": 1})
	n.Do(scoreExecution, vars{"id": cheap, "value": 0})
	n.replay(dear)

	for filter, want := range map[string][]string{
		`version: 1`: {dear}, `modelId: "llm/cheap"`: {cheap}, `score: {name: "thumbs", max: 0}`: {cheap}, `score: {source: JUDGE}`: nil,
		`minCostUsd: 0.01`: {dear}, `maxCostUsd: 0.01`: {failed, cheap}, `since: "` + between + `"`: {failed, cheap}, `until: "` + between + `"`: {dear},
	} {
		equal(t, filter+" "+pluck(n.Do(`{ executions(`+filter+`) { nodes { id } } }`, nil).Get("nodes").Array(), "id"), filter+" "+strings.Join(want, " "))
	}
	stats := n.Do(`{ agent(id: "a") { stats(byDay: true) { version day executions failed meanCostUsd p95Seconds scores { name count mean } } } }`, nil).Get("stats")
	equal(t, stats.Get("#.[version,executions,failed,meanCostUsd,scores.0.mean]"), `[[2,2,1,0.0005,0],[1,1,0,0.1,1]]`)
	equal(t, len(stats.Get("0.day").Str), len(time.DateOnly))
	equal(t, stats.Get("0.p95Seconds").Float() > 0, true)
}

func TestScorersCheckAndJudgeUnderABudgetAndSayWhenTheyCannot(t *testing.T) {
	n := start(t)
	const scorers = `{"config": {"scorers": [{"name": "short", "check": ".text | length < 12"}, {"name": "broken", "check": ".text"},
		{"name": "never", "check": "true", "sample": 0}, {"name": "tone", "judge": "judge", "sample": 1}]}}`
	n.apply(named("judge"))
	n.rejects("dailyBudgetUsd", scorers)
	n.apply(judgeAgent)
	n.apply(scorers)
	n.Mock.Script("m", echo)
	n.Mock.Script("judge", likingPlease)
	scored := func(message string) gjson.Result {
		return n.Until(getScores, vars{"id": idOfRun(n.run(message, "tenant", "acme", "endUser", "al"))}, "scores.#", "2").Get("scores")
	}

	equal(t, scored("please").Get("#.[name,value,source]"), `[["short",1,"CHECK"],["tone",1,"JUDGE"]]`)
	equal(t, scored("Give me the zebra").Get("#.[value,comment,author]"), `[[0,null,null],[0.25,"Curt.","judge, version 2"]]`)
	n.run("The judge's money is spent")

	n.untilSQL(`SELECT count(*) FROM feed WHERE body::text LIKE '%no score%tone%BUDGET_EXCEEDED%'`, "1")
	equal(t, n.sql(`SELECT count(*) FROM feed WHERE body::text LIKE '%no score%broken%'`), 3)
	equal(t, n.count("judge"), 2)
	equal(t, n.sql(`SELECT count(*) FROM executions WHERE input_message LIKE '%zebra%'`), 1)
	equal(t, n.sql(`SELECT sum(cost) FROM usage WHERE tenant = 'acme'`), 0)
	n.Refused(domain.Conflict, `mutation { deleteAgent(id: "judge") }`, nil)
}

func TestAJudgeIsNotShownWhatWasErasedWhileItWaited(t *testing.T) {
	n := start(t)
	n.apply(judgeAgent)
	n.apply()
	n.Mock.Script("m", mock.Always(mock.Say("Noted.")))
	secret := idOfRun(n.run("My pin is giraffe", "session", "s"))
	n.apply(`{"config": {"scorers": [{"name": "tone", "judge": "judge", "sample": 1}]}}`)
	n.Do(`mutation { pauseAgent(id: "judge") { id } }`, nil)
	n.run("Thanks", "session", "s")
	n.untilSQL(`SELECT count(*) FROM executions WHERE replay_of IS NOT NULL`, "1")

	n.Do(deleteExecution, vars{"id": secret})
	n.Do(`mutation { resumeAgent(id: "judge") { id } }`, nil)

	n.untilSQL(`SELECT count(*) FROM feed WHERE body::text LIKE '%no score%erased%'`, "1")
	equal(t, n.count("judge"), 0)
	n.nowhere("giraffe")
}
