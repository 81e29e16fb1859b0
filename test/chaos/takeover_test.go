//go:build unix

package chaos

import (
	"syscall"
	"testing"
	"time"

	"github.com/roost-server/roost/internal/dev/mock"
)

func TestKilledNodeIsTakenOverLongBeforeItsHeartbeatExpires(t *testing.T) {
	c, _, _ := proxied(t)
	c.script(lookUp, unfinished("It"), unfinished("It has"), mock.Say("It has shipped."))
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("It")
	b := c.start()

	a.kill()
	b.follow(id).Until("text", "It has")
	b.kill() // It ran the execution as a job, and its successor finds no other node.

	events := c.start().succeed(id, "It has shipped.")
	equal(t, story(events), "started 1, finished 1, started 2, discarded 2, started 3, discarded 3, started 4, finished 4")
	equal(t, c.count("/orders"), 1)
}

// Only the first node is disturbed until the end, since one that has had to reconnect judges nobody for a while.
func TestLivingNodeKeepsItsWork(t *testing.T) {
	const noticed = 1500 * time.Millisecond // by when a killed node would have lost it
	c, p, direct := proxied(t)
	reply, resume := stalling("Before", " and after.")
	c.script(reply)
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("Before")
	name := querySQL(t, direct, `SELECT 'roost ' || id FROM nodes`)
	b := c.start("--database-url", direct)

	p.reset()
	b.awaitHeartbeats(2, time.Now().Add(noticed))
	querySQL(t, direct, `SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE application_name = '`+name+`'`)
	b.awaitHeartbeats(2, time.Now().Add(noticed))
	a.freeze()
	b.awaitHeartbeats(1, time.Now().Add(noticed))
	// Both lose their connections, and the first is slow to come back.
	terminateBackends(t, direct)
	b.awaitHeartbeats(1, time.Now().Add(noticed))
	a.signal(syscall.SIGCONT)
	b.awaitHeartbeats(2, time.Now())
	close(resume)

	equal(t, story(b.succeed(id, "Before and after.")), "started 1, finished 1")
}
