//go:build unix

package chaos

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// endless is for a parallel test in which no heartbeat expires, no drain times out, and the first node finishes nothing.
func endless(t *testing.T) (*cluster, *node) {
	t.Parallel()
	c := clusterOn(t, pgtest.URL(t), "--node-expiry", never, "--drain-timeout", never)
	a := c.start()
	c.loopUntilAnotherAsks(a)
	return c, a
}

// loopUntilAnotherAsks has the model call a tool again and again for as long as this node asks it.
func (c *cluster) loopUntilAnotherAsks(a *node) {
	c.mock.Script("m", func(req *mock.Request) mock.Reply {
		if sender(req) != a.name {
			return mock.Say("It has shipped.")
		}
		reply := mock.Call("get_order", fmt.Sprintf(`{"id": "%d"}`, req.Call()))
		reply.Delay = 20 * time.Millisecond
		return reply
	})
	c.apply(a, `{"limits": {"maxTurns": 1000}, "tools": [{"name": "get_order", "http": {"connection": "shop", "path": "/slow/{id}"}}]}`)
	c.mock.Handle("GET /slow/{id}", func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(20 * time.Millisecond)
		fmt.Fprint(w, `{}`)
	})
}

// repeatedNothing checks that each call in the events was made once.
func (c *cluster) repeatedNothing(events []sdk.Event) {
	c.t.Helper()
	calls := len(ofType(events, sdk.ModelCallFinished))
	equal(c.t, strings.Contains(story(events), "discarded"), false)
	equal(c.t, c.count("m"), calls)
	equal(c.t, c.count("/slow"), calls-1)
}

func TestSigtermHandsOverAtTheNextStepAndServesItsReaders(t *testing.T) {
	c, a := endless(t)
	id := a.send()
	watching := a.follow(id)
	watched := watching.Until("toolStatus", "SUCCEEDED")
	b := c.start()

	a.signal(syscall.SIGTERM)
	watched = append(watched, watching.Rest()...)
	a.awaitExit()

	equal(t, watching.Completed, true)
	events := b.succeed(id, "It has shipped.")
	equal(t, toEvents(watched), events)
	c.repeatedNothing(events)
}

func TestLoneNodeStopsAtTheNextStepAndGoesOnWhenRestarted(t *testing.T) {
	c, a := endless(t)
	id := a.send()
	c.request("/slow", 2)

	a.signal(syscall.SIGTERM)
	a.awaitExit()

	c.repeatedNothing(c.start().succeed(id, "It has shipped."))
}

// A request that waits for a whole answer cannot reconnect, and no other node would bring it one.
func TestLoneNodeFinishesWhatAClientReads(t *testing.T) {
	c, a := endless(t)
	first, resume := stalling("Let me look.", "")
	first.ToolCalls = lookUp.ToolCalls
	c.script(first, mock.Say("It has shipped."))
	watching := a.follow(a.send())
	watching.Until("text", "Let me look.")

	a.signal(syscall.SIGTERM)
	a.awaitReadiness(http.StatusServiceUnavailable)
	close(resume)

	watching.Until("status", "SUCCEEDED")
	a.awaitExit()
}

func TestSigtermHandsAWorkflowOverBetweenItsCalls(t *testing.T) {
	const items = 200
	c, a := endless(t)
	var stopped atomic.Bool
	c.mock.Handle("GET /item", func(w http.ResponseWriter, _ *http.Request) {
		if !stopped.Load() {
			time.Sleep(300 * time.Millisecond)
		}
		fmt.Fprint(w, `{}`)
	})
	a.Do(`mutation($input: WorkflowInput!) { applyWorkflow(input: $input) { id } }`, vars{"input": vars{
		"name": "w", "steps": []vars{{"name": "each", "tool": "item", "forEach": fmt.Sprintf("[range(%d) | {}]", items)}},
		"connections": []vars{{"name": "shop", "service": "HTTP", "endpoint": c.mockURL}},
		"config":      vars{"tools": []vars{{"name": "item", "http": vars{"connection": "shop", "path": "/item"}}}},
	}})
	id := a.Do(`mutation { runWorkflow(id: "w") { id } }`, nil).Get("id").Str
	c.request("/item", 6)

	a.signal(syscall.SIGTERM)
	a.awaitExit()
	stopped.Store(true)

	equal(t, c.count("/item") < items, true)
	execution, _ := c.start().finish(id)
	equal(t, execution.Get("status"), "SUCCEEDED")
	equal(t, c.count("/item"), items)
}
