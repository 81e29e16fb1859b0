package api_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	_ "github.com/lib/pq"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/mock"
)

// sql returns the first column of a query's first row, for what the API does not show.
func (n node) sql(query string) string {
	n.t.Helper()
	db, err := sql.Open("postgres", n.DatabaseURL)
	equal(n.t, err, nil)
	defer db.Close()
	var value sql.NullString
	if err := db.QueryRow(query).Scan(&value); err != nil && err != sql.ErrNoRows {
		n.t.Fatal(err)
	}
	return value.String
}

// holding keeps the locks that a query takes, until release is called or the test ends.
func (n node) holding(query string) (release func()) {
	n.t.Helper()
	db, err := sql.Open("postgres", n.DatabaseURL)
	equal(n.t, err, nil)
	tx, err := db.Begin()
	equal(n.t, err, nil)
	release = func() {
		_ = tx.Rollback()
		_ = db.Close()
	}
	n.t.Cleanup(release)
	_, err = tx.Exec(query)
	equal(n.t, err, nil)
	return release
}

// untilSQL waits for background work that no subscription announces.
func (n node) untilSQL(query, want string) {
	n.t.Helper()
	for deadline := time.Now().Add(apptest.Patience); n.sql(query) != want; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			n.t.Fatalf("%s never gave %s", query, want)
		}
	}
}

// wire stands between a node and Postgres. It shows each packet that the node sends to a function, which can
// have the connection cut once Postgres has answered, before the node hears of it.
type wire struct {
	watch atomic.Pointer[func(packet []byte) (cut bool)]
}

func (w *wire) set(watch func([]byte) bool) { w.watch.Store(&watch) }

func (w *wire) option(t *testing.T) func(*app.Config) {
	return func(c *app.Config) {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		equal(t, err, nil)
		t.Cleanup(func() { listener.Close() })
		u, err := url.Parse(c.DatabaseURL)
		equal(t, err, nil)
		postgres := u.Host
		u.Host, u.RawQuery = listener.Addr().String(), "sslmode=disable"
		c.DatabaseURL = u.String()
		go func() {
			for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
				go w.relay(client, postgres)
			}
		}()
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func (w *wire) relay(client net.Conn, postgres string) {
	defer client.Close()
	server, err := net.Dial("tcp", postgres)
	if err != nil {
		return
	}
	var cut atomic.Bool
	go func() {
		defer server.Close()
		_, _ = io.Copy(writerFunc(func(p []byte) (int, error) {
			if watch := w.watch.Load(); watch != nil && (*watch)(p) {
				cut.Store(true)
			}
			return server.Write(p)
		}), client)
	}()
	_, _ = io.Copy(writerFunc(func(p []byte) (int, error) {
		if cut.Load() {
			return 0, io.ErrClosedPipe
		}
		return client.Write(p)
	}), server)
}

func TestACommitWhoseAnswerIsLostIsNotWrittenTwice(t *testing.T) {
	var w wire
	n := start(t, w.option(t))
	n.apply()
	n.script(lookUp, mock.Say("It has shipped."))
	var tried sync.Map
	var cuts atomic.Int32
	w.set(func(packet []byte) bool {
		_, entry, ok := bytes.Cut(packet, []byte(`"serial":`))
		serial, _, _ := bytes.Cut(entry, []byte(","))
		if _, again := tried.LoadOrStore(string(serial), nil); !ok || again {
			return false
		}
		return cuts.Add(1) > 0
	})

	execution, events := n.wait(n.send("Go"))

	equal(t, execution.Get("text"), "It has shipped.")
	equal(t, pluck(events, "toolStatus"), "RUNNING SUCCEEDED")
	equal(t, n.count("/orders"), 1)
	equal(t, n.Do(`{ agent(id: "a") { state metrics { requestsProcessed } } }`, nil), `{"state":"IDLE","metrics":{"requestsProcessed":1}}`)
	equal(t, cuts.Load() >= 4, true)
}

func TestAnEntryThatCannotBeStoredFailsAlone(t *testing.T) {
	n := start(t)
	n.apply()
	n.sql(`ALTER TABLE events ADD CHECK (body::text NOT LIKE '%poison%')`)
	resume := make(chan struct{})
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		return mock.Reply{Chunks: []string{r.LastUserText()}, Stall: true, Resume: resume}
	})
	var ids []string
	for i := range 16 {
		ids = append(ids, n.send([]string{"fine", "poison"}[min(i%4, 1)]))
	}
	n.seen("m", len(ids))
	close(resume)

	for i, id := range ids {
		execution, _ := n.wait(id)
		equal(t, execution.Get("[status,error.code]"), []string{`["SUCCEEDED"]`, `["FAILED","INTERNAL"]`}[min(i%4, 1)])
	}
}

func TestListsCostNoQueryAnItem(t *testing.T) {
	var w wire
	n := start(t, w.option(t))
	n.Mock.Script("m", func(r *mock.Request) mock.Reply { return []mock.Reply{lookUp, mock.Say(".")}[r.Call()-1] })
	const items = 40
	for i := range items {
		name := fmt.Sprint("a", i)
		n.apply(`{"name": "` + name + `"}`)
		n.wait(n.Do(executeAgent, vars{"agent": name, "input": executeInput("Go", "session", "s")}).Get("id").Str)
	}

	for _, field := range []string{
		`agent { name }`, `session { name }`, `toolCalls { name }`, `events { sequence }`,
		`agent { connections { name } }`, `agent { logs { nodes { id } } }`, `agent { versions { version } }`,
		`session { messages { nodes { text } } }`, `session { unfinishedExecutions { id } }`,
	} {
		var queries atomic.Int32
		w.set(func([]byte) bool { return queries.Add(1) < 0 })
		equal(t, n.Do(`{ executions { nodes { `+field+` } } }`, nil).Get("nodes.#"), items)
		// Background work is counted too, so this shows only that it is not one an item.
		if got := queries.Load(); got >= items {
			t.Errorf("%s took %d queries for %d items", field, got, items)
		}
	}
}

func TestStorageGrowsInLineWithTheConversation(t *testing.T) {
	n := start(t)
	n.apply()
	n.Mock.Script("m", mock.Always(mock.Reply{Chunks: []string{"An answer."}, Usage: &mock.Usage{Input: 1, Output: 1}}))
	size := func(turns int) (bytes int) {
		for range turns {
			n.run("A question.", "session", "s")
		}
		_, err := fmt.Sscan(n.sql(`SELECT sum(length(row)) FROM (
			SELECT x::text FROM executions x UNION ALL SELECT x::text FROM events x UNION ALL SELECT x::text FROM messages x
			UNION ALL SELECT x::text FROM feed x UNION ALL SELECT x::text FROM sessions x) AS t (row)`), &bytes)
		equal(t, err, nil)
		return bytes
	}

	if ten, forty := size(10), size(30); forty > ten*41/10 {
		t.Fatalf("10 turns take %d bytes, and 40 take %d", ten, forty)
	}
}

func TestTheTransactionsOfADeadNodeAreEnded(t *testing.T) {
	n := start(t, func(c *app.Config) { c.NodeExpiry = 2 * time.Second })
	n.sql(`INSERT INTO nodes VALUES ('frozen', 'host', now(), now(), 0, 0, 0, true)`)
	db, err := sql.Open("postgres", n.DatabaseURL)
	equal(t, err, nil)
	defer db.Close()
	idle, err := db.Conn(t.Context()) // Without one, the node would count as killed.
	equal(t, err, nil)
	defer idle.Close()
	_, err = idle.ExecContext(t.Context(), `SET application_name = 'roost frozen'`)
	equal(t, err, nil)

	_, err = db.Exec(`SET application_name = 'roost frozen'; SELECT pg_sleep(60)`)

	if err == nil {
		t.Fatal("it was left to run")
	}
}

// The eraser is held up between its two statements, as a large batch would hold it.
func TestPruningASessionDoesNotDeadlockWithItsErasure(t *testing.T) {
	var w wire
	n := start(t, w.option(t), func(c *app.Config) { c.NodeExpiry = time.Minute }) // or Postgres would end the wait
	n.apply()
	n.Mock.Script("m", echo)
	n.run("old", "session", "s", "endUser", "al")
	n.apply(named("b"))
	n.Mock.Script("b", echo)
	n.wait(n.Do(executeAgent, vars{"agent": "b", "input": executeInput("old", "session", "s")}).Get("id").Str)
	reached, goOn := make(chan struct{}), make(chan struct{})
	release := sync.OnceFunc(func() { close(goOn) })
	defer release()
	hold := sync.OnceFunc(func() { close(reached); <-goOn })
	w.set(func(packet []byte) bool {
		if bytes.Contains(packet, []byte("SELECT id FROM sessions WHERE agent_id")) {
			hold()
		}
		return false
	})
	answer := make(chan string, 1)
	go func() { answer <- n.Try(`mutation { forgetEndUser(endUser: "al") }`, nil).Raw }()
	await(t, reached)
	n.another(func(c *app.Config) { c.Retention.Sessions = time.Millisecond })
	n.Until(`{ sessions(agentId: "b") { nodes { name } } }`, nil, "nodes.#", "0")
	release()

	equal(t, <-answer, `{"data":{"forgetEndUser":true}}`)
}

func TestAChildThatAsksForManyApprovalsDoesNotExhaustThePool(t *testing.T) {
	n := start(t, func(c *app.Config) { c.DatabaseConnections = 8 }) // as many as the report lane has workers
	n.apply(named("b"), withTools(`{"name": "staff", "client": true, "needsApproval": true}`))
	n.apply(asking("b"))
	n.Mock.Script("m", echoing("ask", `{"message": "?"}`))
	n.Mock.Script("b", mock.Sequence(t, calls(slices.Repeat([]string{"staff", "{}"}, 30)...)))

	stream := n.follow(n.send("Go"))

	for range 30 {
		stream.Until("[name,toolStatus]", `["staff","AWAITING_DECISION"]`)
	}
}
