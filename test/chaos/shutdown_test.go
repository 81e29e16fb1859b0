//go:build unix

package chaos

import (
	"net/http"
	"syscall"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/mock"
)

// never is longer than any test waits.
const never = "1h"

func TestSigtermLetsShortExecutionFinish(t *testing.T) {
	c := newCluster(t)
	reply, resume := stalling("Nearly", " done.")
	c.script(reply)
	a := c.start("--node-expiry", never, "--drain-timeout", never)
	c.apply(a, `{}`)
	id := a.sendUntil("Nearly")
	equal(t, a.ready(), http.StatusOK)

	a.signal(syscall.SIGTERM)
	a.awaitReadiness(http.StatusServiceUnavailable)
	equal(t, a.get(id).Get("status"), "RUNNING")
	close(resume)
	a.awaitExit()

	equal(t, story(c.start().succeed(id, "Nearly done.")), "started 1, finished 1")
}

func TestSigtermHandsLongExecutionOver(t *testing.T) {
	c := newCluster(t)
	reply, resume := stalling("It has", " shipped.")
	c.script(lookUp, unfinished("Hm"), reply)
	a := c.start("--node-expiry", never, "--drain-timeout", "200ms")
	c.apply(a, `{}`)
	id := a.send()
	watching := a.follow(id)
	watched := watching.Until("text", "Hm")
	b := c.start("--node-expiry", never)

	a.signal(syscall.SIGTERM)
	signalled := time.Now()
	watched = append(watched, watching.Rest()...)
	equal(t, watching.Completed, false)
	a.awaitExit()
	close(resume)

	events := b.succeed(id, "It has shipped.")
	equal(t, story(events), "started 1, finished 1, started 2, discarded 2, started 3, finished 3")
	equal(t, c.count("/orders"), 1)
	watched = append(watched, b.Subscribe(followEvents, vars{"id": id, "after": len(watched)}).Rest()...)
	equal(t, toEvents(watched), events)
	logFailover(t, signalled, events)
}

func TestPostgresRestart(t *testing.T) {
	const expiry = 3 * time.Second
	t.Parallel()
	pg := ownPostgres(t, false)
	if pg == nil {
		t.SkipNow()
	}
	c := clusterOn(t, pg.URL(), "--node-expiry", expiry.String())
	during, finishDuring := stalling("Before", " and during.")
	after, finishAfter := stalling("Before", " and after.")
	c.script(during, after, mock.Say("As before."))
	a := c.start()
	c.apply(a, `{}`)
	first, second := a.sendUntil("Before"), a.sendUntil("Before")
	b := c.start()
	watching := b.follow(first)
	watched := watching.Until("text", "Before")

	must(t, pg.Stop())
	for _, n := range []*node{a, b} {
		n.Refused(domain.Unavailable, executeAgent, vars{"input": vars{"message": "Anyone?"}})
		n.Refused(domain.Unavailable, getExecution, vars{"id": first})
		n.awaitReadiness(http.StatusServiceUnavailable)
	}
	close(finishDuring)
	time.Sleep(expiry * 3 / 2) // so that each node comes back to find the other overdue
	must(t, pg.Restart(t.Context()))

	watched = append(watched, watching.Rest()...)
	b.awaitHeartbeats(2, time.Now().Add(expiry*3/2)) // by when both reapers are at work again
	close(finishAfter)

	events := b.succeed(first, "Before and during.")
	equal(t, toEvents(watched), events)
	equal(t, story(events), "started 1, finished 1")
	equal(t, story(b.succeed(second, "Before and after.")), "started 1, finished 1")
	a.succeed(a.send(), "As before.")
}
