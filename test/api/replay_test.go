package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	replayExecution = `mutation($id: ID!, $version: Int, $model: String, $from: Int, $live: [String!]) {
		replayExecution(id: $id, version: $version, modelId: $model, fromCall: $from, liveTools: $live) { id } }`
	getReplay = `query($id: ID!) { execution(id: $id) { id status text data version error { code message } session { id } children { id }
		replay { of { id } divergences } toolCalls { name status result recorded diverged } } }`
	deleteExecution = `mutation($id: ID!) { deleteExecution(id: $id) }`
)

// replay runs an execution again and waits for that. more are pairs of a variable and its value.
func (n node) replay(id string, more ...any) gjson.Result {
	n.t.Helper()
	v := executeInput("", append(more, "id", id)...)
	delete(v, "message")
	replayID := n.Do(replayExecution, v).Get("id").Str
	n.follow(replayID).Rest()
	return n.Do(getReplay, vars{"id": replayID})
}

// try numbers a version of "a" with these instructions and patches, and gives it a share of the new sessions.
func (n node) try(share float64, instructions string, patches ...string) gjson.Result {
	n.t.Helper()
	for _, p := range append(patches, fmt.Sprintf(`{"config": {"instructions": %q}}`, instructions)) {
		n.Do(`mutation($input: AgentPatch!) { updateAgent(id: "a", input: $input) { id } }`, patch(p))
	}
	return n.Do(deployShare, vars{"share": share})
}

// refunding looks an order up, refunds what its instructions say, and repeats what it was told.
func refunding(r *mock.Request) mock.Reply {
	amount := "10"
	if strings.Contains(systemPrompt(r), "generous") {
		amount = "20"
	}
	switch len(r.ToolResults()) {
	case 0:
		return mock.Call("get_order", `{"id": "ORD-0"}`)
	case 1:
		return mock.Call("refund", `{"usd": `+amount+`, "id": 12345678901234567890}`)
	}
	return mock.Say(strings.Join(r.ToolResults(), " "))
}

// refunded returns an execution whose look-up failed, and whose refund was approved.
func (n node) refunded(more ...any) gjson.Result {
	close(n.gate("POST /pay"))
	n.apply(withRefunds, `{"config": {"instructions": "Help."}}`)
	n.Mock.Script("m", refunding)
	id := n.send("Refund me", more...)
	n.Do(decide, vars{"id": n.waiting(id)[0], "yes": true})
	original, _ := n.wait(id)
	equal(n.t, original.Get("toolCalls.#.status"), `["FAILED","SUCCEEDED"]`)
	return original
}

func TestAReplayedRefundReachesNoServer(t *testing.T) {
	n := start(t)
	original := n.refunded("session", "s", "endUser", "al")
	id := idOfRun(original)
	n.listen("/events", vars{"events": []string{"*"}})
	n.try(0, "Be generous.")
	const real = `SELECT (SELECT count(*) FROM messages WHERE thread_id IN (SELECT id FROM sessions)), (SELECT count(*) FROM deliveries),
		(SELECT count(*) FROM feed WHERE kind IN ('output', 'call')), (SELECT sum(finished) FROM feed_counters),
		(SELECT sum(calls) FROM usage WHERE end_user = 'al'), (SELECT count(*) FROM river_job WHERE queue = 'announce')`
	before := n.sql(`SELECT r::text FROM (` + real + `) r`)

	same := n.replay(id)
	equal(t, same.Get("[status,session,replay.of.id,replay.divergences,toolCalls.#.recorded]"), `["SUCCEEDED",null,"`+id+`",0,[true,true]]`)
	equal(t, same.Get("text"), original.Get("text"))
	equal(t, same.Get("toolCalls.#.[status,result]"), original.Get("toolCalls.#.[status,result]"))
	equal(t, transcript(n.seen("m", 6)), transcript(n.seen("m", 3)))

	other := n.replay(id, "version", 2)
	equal(t, other.Get("[version,replay.divergences,toolCalls.1.diverged,toolCalls.1.status]"), `[2,1,true,"REJECTED"]`)
	// Nobody has approved of the other amount, so not even naming the tool sends that.
	equal(t, n.replay(id, "version", 2, "live", []string{"refund"}).Get("toolCalls.1.status"), "REJECTED")

	equal(t, []int{n.count("/pay"), n.count("/orders/ORD-0")}, []int{1, 1})
	equal(t, n.sql(`SELECT r::text FROM (`+real+`) r`), before)
	equal(t, n.Do(`{ executions { totalCount } }`, nil).Get("totalCount"), 1)
	equal(t, n.Do(`{ executions(replays: true) { totalCount } }`, nil).Get("totalCount"), 3)
	equal(t, n.person().Do(getExecution, vars{"id": idOfRun(same)}).Raw, "null")

	live := n.replay(id, "live", []string{"refund"})
	equal(t, live.Get("[replay.divergences,toolCalls.#.recorded]"), `[0,[true,false]]`)
	equal(t, []int{n.count("/pay"), n.count("/orders/ORD-0")}, []int{2, 1})
}

func TestAReplayBeginsAtAnyModelCallAndOnAnyModel(t *testing.T) {
	n := start(t)
	id := idOfRun(n.refunded())
	n.Mock.Script("other", refunding)

	late := n.replay(id, "from", 2, "model", "llm/other")

	equal(t, late.Get("[status,toolCalls.#.[name,recorded]]"), `["SUCCEEDED",[["refund",true]]]`)
	equal(t, transcript(n.seen("other", 1)), transcript(n.seen("m", 2)))
	equal(t, []int{n.count("m"), n.count("other")}, []int{3, 2})
	equal(t, n.replay(id, "from", 3).Get("toolCalls.#"), 0)
	contains(t, n.Refused(domain.InvalidInput, replayExecution, vars{"id": id, "from": 4}), "no model call 4")
	n.Refused(domain.NotFound, replayExecution, vars{"id": id, "version": 9})
	n.Refused(domain.Conflict, replayExecution, vars{"id": n.send("Waits for its approval")})
}

func TestLikeCallsAreAnsweredInTheOrderRecordedAndOneMoreDiverges(t *testing.T) {
	n := start(t)
	n.apply(withTools(`{"name": "next", "parameters": {"type": "object"}, "http": {"connection": "shop", "method": "POST", "path": "/next"}}`))
	n.Mock.Handle("POST /next", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, `"ticket %d"`, n.count("/next")) })
	ask, reordered := mock.Call("next", `{"a": 1, "b": 2}`), mock.Call("next", `{"b":2,"a":1}`)
	n.script(ask, ask, mock.Say("Done."), calls("next", `{"b":2,"a":1}`, "next", `{"a":1,"b":2}`), reordered, mock.Say("Done."))

	again := n.replay(idOfRun(n.run("Go")))

	equal(t, again.Get("toolCalls.#.diverged"), `[false,false,true]`)
	equal(t, again.Get("toolCalls.#.result|[0,1]"), `["ticket 1","ticket 2"]`)
	equal(t, n.count("/next"), 2)
}

func TestAReplayHasTheHistoryAndTheMemoriesOfItsTimeAndRemembersNothing(t *testing.T) {
	n := start(t)
	n.apply(`{"config": {"memory": {"recall": true, "tools": true, "conversations": true}}}`)
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		if strings.Contains(r.LastUserText(), "parcel") && r.Call() == 1 {
			return mock.Call("remember", fmt.Sprintf(`{"content": "Request %d"}`, n.count("m")))
		}
		return mock.Say("Noted.")
	})
	al := []any{"session", "s", "endUser", "al"}
	first := n.store("The parcel is in Oslo.", "endUser", "al")
	hello := idOfRun(n.run("Hello zebra", al...))
	id := idOfRun(n.run("Where is my parcel?", al...))
	sent := transcript(n.seen("m", 2))
	contains(t, sent, "Oslo")
	n.run("Later", al...)
	n.store("The parcel is in Rome now.", "endUser", "al")
	n.untilSQL(`SELECT count(*) FROM memories`, "9")

	n.replay(id)

	equal(t, transcript(n.seen("m", n.count("m")-1)), sent)
	equal(t, n.sql(`SELECT count(*) FROM memories`), 9)

	n.Do(`mutation($id: ID!) { deleteMemory(id: $id) }`, vars{"id": first})
	n.Do(deleteExecution, vars{"id": hello})
	n.replay(id)
	n.nowhere("Oslo", "zebra")
	lacks(t, n.lastPrompt(), "Oslo")
	n.Do(deleteExecution, vars{"id": id})
	n.nowhere("Where is my parcel")
}

func TestAReplaysChildrenTouchNothingEither(t *testing.T) {
	n := start(t)
	root, call := n.chain()
	n.Do(decide, vars{"id": call, "yes": true})
	n.wait(root)

	equal(t, n.replay(root).Get("[text,children.#]"), `["{\"ok\":true}",0]`)
	n.Mock.Script("m", echoing("ask", `{"message": "in other words"}`))
	n.Mock.Script("b", echoing("ask", `{"message": "in yet other words"}`))
	equal(t, n.replay(root).Get("[text,children.#,replay.divergences]"), `["{\"ok\":true}",1,0]`)
	n.Mock.Script("c", echoing("get_order", `{"id": "ORD-10442"}`))
	equal(t, n.replay(root).Get("replay.divergences"), 1)

	equal(t, []int{n.count("/pay"), n.count("/orders/ORD-10442")}, []int{1, 0})
}

func TestAReplayedWorkflowNeitherPaysNorWaits(t *testing.T) {
	n := start(t)
	close(n.gate("POST /pay"))
	n.Do(applyWorkflow, n.workflow(`{"name": "pay", "tool": "pay"}`))
	id := idOfRun(n.finish(n.launch(vars{})))
	n.Do(applyWorkflow, n.workflow(`{"name": "rest", "waitSeconds": 3600}, {"name": "pay", "tool": "pay", "needs": ["rest"]}`))

	equal(t, n.replay(id, "version", 2).Get("[status,data,toolCalls.1.recorded]"), `["SUCCEEDED",{"ok":true},true]`)
	equal(t, n.count("/pay"), 1)
}

func TestAReplayPassesItsOwnVersionsGuardrailsAndGetsTheSteeringMessages(t *testing.T) {
	n := start(t)
	n.apply()
	slow, resume := stalling("One moment.")
	n.script(slow, mock.Say("Both."), mock.Say("Again."))
	id := n.send("My code is 4711", "session", "s", "endUser", "al")
	await(t, n.seen("m", 1).Stalled())
	n.steer("And hurry")
	close(resume)
	n.wait(id)
	n.try(0, "Careful.", guarded(`{"name": "codes", "on": ["INPUT"], "patterns": ["\\d{4}"], "action": "REDACT"}`))

	equal(t, n.replay(id, "version", 2).Get("text"), "Again.")

	lacks(t, n.lastPrompt(), "4711")
	contains(t, n.lastPrompt(), "And hurry")
	equal(t, n.Do(`query($id: ID!) { execution(id: $id) { inputMessage } }`, vars{"id": id}).Get("inputMessage"), "My code is 4711")
}
