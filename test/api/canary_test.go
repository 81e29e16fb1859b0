package api_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	canaryFields = `version state canary { version share } lastCanary { status reason } draft { instructions } versions { version }`
	deployShare  = `mutation($version: Int, $share: Float, $auto: Boolean) {
		deployAgent(id: "a", version: $version, share: $share, autoRollback: $auto) { ` + canaryFields + ` } }`
	getCanary = `{ agent(id: "a") { ` + canaryFields + ` } }`
)

// sendUntilRolledBack runs one new session after another, and calls each with every execution.
func (n node) sendUntilRolledBack(each func(i int, execution gjson.Result)) gjson.Result {
	n.t.Helper()
	for i := range 400 {
		each(i, n.run("Go", "session", strconv.Itoa(i), "endUser", strconv.Itoa(i)))
		n.untilSQL(`SELECT count(*) FROM river_job WHERE args->>'of' = 'weigh loss' AND state IN ('available', 'running')`, "0")
		if agent := n.Do(getCanary, nil); agent.Get("lastCanary.status").Str == "ROLLED_BACK" {
			return agent
		}
	}
	n.t.Fatal("the canary was never rolled back")
	return gjson.Result{}
}

func TestASessionKeepsItsVersionUntilTheCanaryIsPromoted(t *testing.T) {
	n := start(t)
	n.apply()
	n.Mock.Script("m", echo)
	versionOf := func(session string) int64 { return n.run("Go", "session", session).Get("version").Int() }
	equal(t, versionOf("old"), 1)

	equal(t, n.try(0, "New.").Get("[version,canary,versions.#]"), `[1,null,2]`)
	equal(t, versionOf("numbered"), 1)
	equal(t, n.Do(deployShare, vars{"share": 1}).Get("[version,canary,versions.#]"), `[1,{"version":2,"share":1},2]`)
	equal(t, n.Do(deployShare, vars{"share": 0}).Get("canary.share"), 1)
	equal(t, []int64{versionOf("old"), versionOf("on canary")}, []int64{1, 2})
	n.Do(deployShare, vars{"share": 1e-12})
	equal(t, []int64{versionOf("on canary"), versionOf("late")}, []int64{2, 1})
	n.Do(deployShare, vars{"share": 1})
	equal(t, versionOf("late"), 1)

	equal(t, n.Do(deployShare, nil).Get("[version,canary,lastCanary.status,draft,versions.#]"), `[2,null,"PROMOTED",null,2]`)
	equal(t, versionOf("old"), 2)
	n.Refused(domain.Conflict, deployShare, vars{"share": 0.5})
	n.Refused(domain.Conflict, deployShare, vars{"share": 0.5, "version": 2})
	n.Refused(domain.InvalidInput, deployShare, vars{"share": 2, "version": 1})
	n.Refused(domain.InvalidInput, deployShare, vars{"auto": false})
	n.Do(deployShare, vars{"share": 1, "version": 1})
	equal(t, versionOf("back"), 1)
	equal(t, n.Do(deployShare, vars{"version": 2}).Get("lastCanary.status"), "STOPPED")
	equal(t, versionOf("back"), 2)
}

func TestACanaryThatAlwaysFailsIsGoneWithinThirtyFailuresAndHarmsNoOtherSession(t *testing.T) {
	for _, share := range []float64{0.5, 1} {
		t.Run(fmt.Sprint(share), func(t *testing.T) {
			n := start(t)
			n.apply(`{"config": {"instructions": "Old.", "recovery": {"maxAttempts": 1}}}`)
			hook := n.listen("/events", vars{"events": []string{"agent.*"}})
			n.Mock.Script("m", func(r *mock.Request) mock.Reply { // The same model serves both, and its breaker opens on a 500.
				if len(r.Messages) > 1 && systemPrompt(r) == "Old." {
					return mock.Say("Fine.")
				}
				return mock.Reply{Status: 500}
			})
			n.try(share, "Broken.")

			failures := 0
			agent := n.sendUntilRolledBack(func(_ int, e gjson.Result) {
				equal(t, e.Get("status").Str == "FAILED", e.Get("version").Int() == 2)
				failures += int(e.Get("version").Int()) - 1
			})

			equal(t, failures <= 30, true)
			equal(t, agent.Get("[version,state,canary]"), `[1,"IDLE",null]`)
			contains(t, agent.Get("lastCanary.reason"), "has failed in")
			hook.heard("agent.canary_rolled_back", "has failed in")
			equal(t, n.sql(`SELECT count(*) FROM feed WHERE kind = 'state' AND body->>'to' = 'ERROR'`), 0)
			equal(t, n.run("Go", "session", "0", "endUser", "0").Get("text"), "Fine.")
		})
	}
}

func TestACanaryThatPeopleScoreWorseIsRolledBackButNotForOnePerson(t *testing.T) {
	n := start(t, func(c *app.Config) { c.ClientRateLimit = 0 })
	n.apply()
	n.Mock.Script("m", echo)
	n.try(0.5, "Rude.")
	thumb := func(endUser string, e gjson.Result) {
		n.as(n.token("a", endUser)).Do(scoreExecution, vars{"id": idOfRun(e), "value": 2 - e.Get("version").Int()})
	}
	for onCanary := int64(0); onCanary < 17; {
		e := n.run("Go", "endUser", "grump")
		thumb("grump", e)
		onCanary += e.Get("version").Int() - 1
	}

	agent := n.sendUntilRolledBack(func(i int, e gjson.Result) { thumb(strconv.Itoa(i), e) })

	contains(t, agent.Get("lastCanary.reason"), "end users' scores are worse than those of version 1. It has lost points in 16 sessions against 0")
}

func TestACanaryThatOnlyFailsSoonerIsNotRolledBack(t *testing.T) {
	n := start(t)
	n.apply(`{"config": {"instructions": "Slow."}}`)
	slow := make(chan struct{})
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		if systemPrompt(r) == "Slow." {
			<-slow
		}
		return mock.Reply{Status: 400}
	})
	n.try(0.5, "Quick.")
	n.move("pause")
	var ids []string
	for len(ids) < 40 { // Those that do not alternate are cancelled, so that chance plays no part.
		id := n.send("Go")
		if int(n.get(id).Get("version").Int()) == 1+len(ids)%2 {
			ids = append(ids, id)
		} else {
			n.Do(cancel, vars{"id": id})
		}
	}
	const weighed = `SELECT coalesce(sum(on_canary + on_deployed), 0) FROM canary_evidence`

	n.move("resume")
	n.untilSQL(weighed, "20")
	close(slow)

	n.untilSQL(weighed, "40")
	n.untilSQL(`SELECT count(*) FROM river_job WHERE args->>'of' = 'weigh loss' AND finalized_at IS NULL`, "0")
	equal(t, n.Do(getCanary, nil).Get("lastCanary.status"), "RUNNING")
}

func TestQuickFailuresAmongSlowSuccessesAreNoStreak(t *testing.T) {
	n := start(t)
	n.apply()
	slow, resume := stalling("Fine.")
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		if r.LastUserText() == "fail" {
			return mock.Reply{Status: 400}
		}
		return slow
	})
	n.try(1, "The same.")
	const weighed = `SELECT coalesce(sum(on_canary), 0) FROM canary_evidence`

	for range 26 {
		n.send("succeed")
		n.send("fail")
	}

	n.untilSQL(weighed, "26")
	close(resume)
	n.untilSQL(`SELECT count(*) FROM river_job WHERE args->>'of' = 'weigh loss' AND finalized_at IS NULL`, "0")
	equal(t, n.Do(getCanary, nil).Get("lastCanary.status"), "RUNNING")
}

func TestOneEndUserCannotFailACanaryOnPurpose(t *testing.T) {
	n := start(t, func(c *app.Config) { c.ClientRateLimit = 0 })
	n.apply()
	n.Mock.Script("m", mock.Always(mock.Reply{Status: 400}))
	n.try(1, "New.")
	al := n.person()

	for i := range 26 {
		al.send("Go", "session", strconv.Itoa(i))
	}

	n.untilSQL(`SELECT count(*) FROM river_job WHERE args->>'of' = 'weigh loss' AND finalized_at IS NOT NULL`, "26")
	equal(t, n.Do(getCanary, nil).Get("lastCanary.status"), "RUNNING")
}

func TestAMildScoreHidesNoPoorOneFromACanary(t *testing.T) {
	n := start(t)
	n.apply(`{"config": {"instructions": "Right", "scorers": [{"name": "brief", "check": "0.95"}, {"name": "correct", "check": ".text == \"Right\""}]}}`)
	n.Mock.Script("m", func(r *mock.Request) mock.Reply { return mock.Say(systemPrompt(r)) })
	n.try(0.5, "Wrong")

	agent := n.sendUntilRolledBack(func(int, gjson.Result) {})

	contains(t, agent.Get("lastCanary.reason"), `Its scores for "correct" are worse`)
}
