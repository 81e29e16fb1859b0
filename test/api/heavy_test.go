package api_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/mock"
)

// answersAnother checks that another user gets an answer.
func (n node) answersAnother(key string) {
	n.t.Helper()
	other := n.as(key)
	other.apply(`{"modelId": "llm/other"}`)
	n.Mock.Script("other", echo)
	equal(n.t, other.run("Hello").Get("text"), "re Hello")
}

func TestOneUsersHeavyWorkHoldsOneConnection(t *testing.T) {
	const atOnce = 20
	// The node's look at the sizes of its tables waits for a lock too.
	const blocked = ` FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'
		AND query NOT LIKE '%pg_relation_size%'`
	rows := func(i int) string { return strings.Repeat(fmt.Sprintf("Note %d\n\n", i), 60) }
	for name, c := range map[string]struct {
		// stuckAt is a lock that the work needs, and no turn does.
		stuckAt string
		work    func(n node, i int)
	}{
		"imports": {"memory_chunks IN EXCLUSIVE MODE", func(n node, i int) {
			n.Do(importMemories, upload(fmt.Sprint(i, ".txt"), rows(i), "endUser", fmt.Sprint(i)))
		}},
		"batches": {"memory_chunks IN EXCLUSIVE MODE", func(n node, i int) {
			batch := slices.Repeat([]vars{{"agentId": "a", "endUser": fmt.Sprint(i), "content": "A note"}}, 60)
			n.Do(`mutation($batch: [MemoryInput!]!) { storeMemories(input: $batch) { id } }`, vars{"batch": batch})
		}},
		"exports": {"web_sources", func(n node, _ int) {
			equal(n.t, n.Request(http.MethodGet, "/tenants/acme/export", nil).Status, http.StatusOK)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			n := start(t)
			n.apply()
			n.store("Of a tenant", "tenant", "acme")
			other := n.stranger()
			var working sync.WaitGroup
			defer working.Wait()
			release := n.holding("LOCK TABLE " + c.stuckAt)
			defer release()
			for i := range atOnce {
				working.Go(func() { c.work(n, i) })
			}
			n.untilSQL(`SELECT count(*) > 0`+blocked, "true")

			n.answersAnother(other)

			if n.sql(`SELECT count(*)`+blocked) != "1" {
				t.Errorf("these hold connections:\n%s", n.sql(`SELECT string_agg(left(query, 200), E'\n')`+blocked))
			}
		})
	}
}

func TestOneUsersSubscriptionsHoldOneConnection(t *testing.T) {
	const subscriptions = 100
	var w wire
	n := start(t, w.option(t))
	agent, other := n.apply().Get("id").Str, n.stranger()
	var stuck atomic.Int32
	first, proceed := make(chan struct{}), make(chan struct{})
	w.set(func(packet []byte) bool {
		if bytes.Contains(packet, []byte("agent_versions")) && bytes.Contains(packet, []byte(agent)) {
			if stuck.Add(1) == 1 {
				close(first)
			}
			<-proceed
		}
		return false
	})
	release := sync.OnceFunc(func() { close(proceed) })
	defer release()
	var all []*apptest.Subscription
	for range subscriptions {
		all = append(all, n.Subscribe(`subscription { agentStatus(agentId: "a") { name versions { version } } }`, nil))
	}
	await(t, first)

	n.answersAnother(other)

	equal(t, stuck.Load(), 1)
	release()
	for _, s := range all {
		equal(t, s.Next(), `{"name":"a","versions":[{"version":1}]}`)
	}
}

func TestALongAnswerArrivesWholeOnEitherTransport(t *testing.T) {
	n := start(t)
	n.apply()
	answer := strings.Repeat("A line with \"é😀\" <b>\n", 10_000) + "The end."
	n.script(mock.Reply{Chunks: []string{answer}})
	from := vars{"after": n.now()}

	execution, _ := n.wait(n.send("Go"))

	equal(t, execution.Get("text").Str == answer, true)
	equal(t, n.Subscribe(followOutputs, from).Next().Get("content").Str == answer, true)
	//nolint:bodyclose // The body is the connection.
	conn, _, err := websocket.Dial(t.Context(), n.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}})
	equal(t, err, nil)
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(-1)
	exchange := func(message vars) gjson.Result {
		equal(t, wsjson.Write(t.Context(), conn, message), nil)
		_, data, err := conn.Read(t.Context())
		equal(t, err, nil)
		return gjson.ParseBytes(data)
	}
	exchange(vars{"type": "connection_init", "payload": vars{"Authorization": "Bearer " + n.Key}})
	output := exchange(vars{"type": "subscribe", "id": "1", "payload": vars{"query": followOutputs, "variables": from}})
	equal(t, output.Get("payload.data.agentOutput.content").Str == answer, true)
	equal(t, exchange(vars{"type": "ping"}).Get("type"), "pong")
}

func TestATransformPastItsMemoryFailsOnlyItsOwnCall(t *testing.T) {
	n := start(t)
	n.Mock.Handle("/rows", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"rows": [`+strings.Repeat(`{"text": "`+strings.Repeat("x", 100)+`"},`, 12_000)+`{}]}`)
	})
	n.apply(`{"config": {"tools": [
		{"name": "count", "http": {"connection": "shop", "path": "/rows", "transform": ".rows | length"}},
		{"name": "greedy", "http": {"connection": "shop", "path": "/rows", "transform": "\"x\" * 1e9"}}]}}`)
	n.script(calls("count", "{}", "greedy", "{}", "count", "{}"), mock.Say("Done."))

	execution := n.run("Go")

	equal(t, execution.Get("[status,toolCalls.#.status]"), `["SUCCEEDED",["SUCCEEDED","FAILED","SUCCEEDED"]]`)
	equal(t, execution.Get("toolCalls.2.result"), 12_001)
	contains(t, execution.Get("toolCalls.1.result"), "more than 256 MiB of memory")
}
