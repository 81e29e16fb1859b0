package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/mock"
)

// storeMany gives "a" more memories than one batch erases, all of the tenant t and the source manual. It returns the last's id.
func (n node) storeMany() string {
	var inputs []vars
	for i := range 450 {
		inputs = append(inputs, vars{"agentId": "a", "tenant": "t", "source": "manual", "externalId": fmt.Sprint(i), "content": fmt.Sprint("Walnut ", i)})
	}
	return n.Do(storeMemories, vars{"input": inputs}).Get("449.id").Str
}

func (n node) total(list string) int64 {
	n.t.Helper()
	return n.Do(`{ `+list+` { totalCount } }`, nil).Get("totalCount").Int()
}

// copyExecution adds executions like a finished one, each older than it and with a session of its own.
func (n node) copyExecution(id string, times int) {
	n.sql(fmt.Sprintf(`
		WITH s AS (
			INSERT INTO sessions (id, agent_id, tenant, end_user, name, title, updated_at)
			SELECT gen_random_uuid(), agent_id, tenant, end_user, n, '', now() FROM executions, generate_series(1, %[2]d) n WHERE id = '%[1]s' RETURNING id
		)
		INSERT INTO executions SELECT copy.* FROM s, executions x, jsonb_populate_record(x,
			jsonb_build_object('id', s.id, 'session_id', s.id, 'number', -abs(hashtextextended(s.id::text, 0)))) copy WHERE x.id = '%[1]s'`, id, times))
}

const leftOfAgents = `SELECT (SELECT count(*) FROM executions) + (SELECT count(*) FROM sessions) + (SELECT count(*) FROM memories)
	+ (SELECT count(*) FROM memory_pools) + (SELECT count(*) FROM memory_postings) + (SELECT count(*) FROM execution_trigrams)
	+ (SELECT count(*) FROM deleted_agents)`

func TestALargeAgentIsGoneAtOnceAndErasedByWhicheverNodeIsLeft(t *testing.T) {
	n := start(t)
	n.apply(named("b"))
	old := n.apply(asking("b")).Get("id").Str
	n.Mock.Script("m", echoing("ask", `{"message": "to b"}`))
	n.Mock.Script("b", echo)
	run := n.run("Hi", "session", "s", "tenant", "t")
	child := n.Do(`{ executions(agentId: "b") { nodes { id } } }`, nil).Get("nodes.0.id").Str
	n.copyExecution(run.Get("id").Str, 450)
	n.storeMany()
	release := n.holding(`SELECT FROM executions WHERE ancestors IS NOT NULL FOR UPDATE`) // The copies go first, and then this holds the rest up.

	n.Do(`mutation { deleteAgent(id: "a") }`, nil)

	equal(t, n.apply().Get("id").Str != old, true)
	equal(t, fmt.Sprint(n.total("executions"), n.total("memories"), n.total(`sessions(agentId: "a")`)), "0 0 0")
	equal(t, n.Do(`{ tenant(name: "t") { executions memories sessions } }`, nil).Get("@values"), "[0,0,0]")
	for _, id := range []string{run.Get("id").Str, child} {
		n.Refused(domain.NotFound, cancel, vars{"id": id})
	}
	equal(t, n.sql(`SELECT count(*) FROM memories`), 450)
	equal(t, n.App.Stop(), nil)
	release()
	n.another().untilSQL(leftOfAgents, "0")
	equal(t, n.sql(`SELECT count(*) FROM feed WHERE owner_id = '`+old+`'`), 0)
}

func TestForgettingErasesAllBeforeItAnswersHoweverMuchThatIs(t *testing.T) {
	for _, first := range []string{`__typename`, `deleteAgent(id: "a")`, `deleteMemorySource(agentId: "a", source: "manual", tenant: "t")`} {
		t.Run(first, func(t *testing.T) {
			n := start(t)
			n.apply()
			n.Mock.Script("m", echo)
			n.copyExecution(n.run("Hi", "session", "s", "tenant", "t").Get("id").Str, 450)
			n.storeMany()

			n.Do(`mutation { `+first+` forgetTenant(tenant: "t") }`, nil)

			equal(t, n.sql(leftOfAgents), 0)
		})
	}
}

func TestALargeSourceIsGoneAtOnceAndCanBeStoredAgain(t *testing.T) {
	n := start(t)
	n.apply(`{"config": {"memory": {"retention": {"caps": [{"scope": "INSTANCE", "maxMemories": 452, "includeCallers": true}]}}}}`)
	n.store("Oak", "tenant", "t")
	last := n.storeMany()

	equal(t, n.Do(`mutation { deleteMemorySource(agentId: "a", source: "manual", tenant: "t") }`, nil), 450)

	equal(t, n.total("memories"), 1)
	equal(t, n.sql(`SELECT count(*) FROM memories WHERE content LIKE 'Walnut%'`), 0)
	equal(t, n.Do(`{ searchMemories(input: {agentId: "a", tenant: "t", query: "walnut"}) { score } }`, nil), "[]")
	equal(t, n.sql(`SELECT count(*) FROM memory_vectors`), 1)
	n.storeMany()
	n.store("From an export", "tenant", "t", "externalId", last)
	equal(t, n.total("memories"), 452) // What was deleted is nobody's twin, and does not count against the cap.
}

func TestAForEachKeepsOnlyTheCallsOfTheItemsUnderWay(t *testing.T) {
	n := start(t)
	n.apply()
	slow, resume := stalling("I0")
	var refused atomic.Bool
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		switch text := r.LastUserText(); {
		case text == "i0":
			return slow
		case text == "i3" && !refused.Swap(true):
			return mock.Reply{Status: http.StatusBadRequest}
		}
		return shouting(r)
	})
	n.Do(applyWorkflow, n.workflow(`{"name": "each", "agent": "a", "forEach": ".data", "retries": 1, "retryDelaySeconds": 0, "onFailure": "CONTINUE",
		"input": "if .item == \"bad\" then error else .item end"}`))
	items := strings.Fields("i0 i1 bad i3 same same i6 i7 i8 i9 i10 i11")

	id := n.launch(items)

	n.untilSQL(`SELECT count(*) FILTER (WHERE retired) || ' ' || count(*) FROM tool_calls`, "11 12")
	close(resume)
	step := n.finish(id).Get("steps.0")
	equal(t, step.Get("output").Raw, `["I0","I1",null,"I3","SAME","SAME","I6","I7","I8","I9","I10","I11"]`)
	contains(t, step.Get("error"), "item 2: ")
	equal(t, fmt.Sprint(step.Get("toolCalls.#"), n.count("m")), "12 12")
}

func TestIdleAgentsAreCheckedTogetherAndOnlyOneWithNewsIsChanged(t *testing.T) {
	n := start(t)
	var failing atomic.Bool
	n.Mock.Handle("GET /stock", func(w http.ResponseWriter, _ *http.Request) {
		if failing.Load() {
			w.WriteHeader(http.StatusBadGateway)
		}
	})
	n.apply(`{"config": {"recovery": {"strategies": ["RESUME"], "baseDelayMs": 60000}, "health": {"checks": [{"name": "stock", "connection": "shop", "path": "/stock"}]}}}`)
	for i := range 10 {
		n.apply(named(fmt.Sprint("b", i)))
	}
	n.untilSQL(`SELECT count(*) FROM agents WHERE upkeep_due IS NULL`, "0")
	const rounds = `SELECT sum((upkeep->>'round')::int) FROM agents WHERE name <> 'a'`
	before := n.sql(rounds)
	failing.Store(true)

	n.sql(`WITH unchecked AS (UPDATE connections SET last_checked = NULL) UPDATE agents SET upkeep_due = now()`)

	n.Until(`{ agent(id: "a") { state } }`, nil, "state", "ERROR")
	n.untilSQL(`SELECT count(*) FROM agents WHERE name <> 'a' AND upkeep_due > now()`, "10")
	n.untilSQL(`SELECT count(*) FROM connections WHERE last_checked IS NULL`, "0")
	equal(t, n.sql(rounds), before)
}
