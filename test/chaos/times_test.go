//go:build unix

package chaos

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/internal/dev/mock"
)

var killCount = flag.Int("failover.kills", 0, "kills whose takeovers TestFailoverTimes measures; 0 skips it")

// TestFailoverTimes is `make failover`, a benchmark of nodes with default settings. It prints times, and asserts none.
func TestFailoverTimes(t *testing.T) {
	if *killCount == 0 {
		t.Skip("it needs -failover.kills")
	}
	t.Run("kill", timeKills)
	t.Run("restart", func(t *testing.T) {
		for name, signal := range map[string]syscall.Signal{"kill -9": syscall.SIGKILL, "SIGTERM": syscall.SIGTERM} {
			t.Run(name, func(t *testing.T) { timeRestart(t, signal) })
		}
	})
	t.Run("postgres", func(t *testing.T) {
		t.Run("silent connections", func(t *testing.T) {
			t.Parallel()
			p := newProxy(t, pgtest.URL(t))
			timeOutage(clusterOn(t, p.url), p.silence, nil)
		})
		t.Run("no answer at all", func(t *testing.T) {
			t.Parallel()
			direct := pgtest.URL(t)
			p := newProxy(t, direct)
			timeOutage(clusterOn(t, p.url), p.deafen, func() { p.pointAt(direct) })
		})
		t.Run("read-only, then the second host", func(t *testing.T) {
			primary, replica := replicated(t)
			c := clusterOn(t, withSecondHost(t, primary.URL(), replica.URL()))
			timeOutage(c, func() { setReadOnly(t, primary, true) }, func() { promote(t, replica) })
		})
		t.Run("no answer, then the second host", func(t *testing.T) {
			primary, replica := replicated(t)
			p := newProxy(t, primary.URL())
			timeOutage(clusterOn(t, withSecondHost(t, p.url, replica.URL())), p.deafen, func() { promote(t, replica) })
		})
		t.Run("SIGTERM with silent connections", func(t *testing.T) { timeStop(t, (*proxy).silence) })
		t.Run("SIGTERM with no answer at all", func(t *testing.T) { timeStop(t, (*proxy).deafen) })
	})
}

// timeKills kills nodes in mid-call, in several clusters side by side, and times the next node's request to the model.
func timeKills(t *testing.T) {
	const clusters = 5
	times := make([][]time.Duration, clusters)
	var all sync.WaitGroup
	for i := range times {
		all.Go(func() {
			t.Run(fmt.Sprint("cluster ", i), func(t *testing.T) {
				times[i] = killInTurn(clusterOn(t, pgtest.URL(t)), (*killCount+clusters-1)/clusters)
			})
		})
	}
	all.Wait()
	sorted := slices.Sorted(slices.Values(slices.Concat(times...)))
	if n := len(sorted); n > 0 {
		t.Logf("%d kills: p50 %s, p99 %s, longest %s", n, sorted[(n-1)/2], sorted[(n*99+99)/100-1], sorted[n-1])
	}
}

func killInTurn(c *cluster, kills int) (times []time.Duration) {
	var killed atomic.Bool
	c.mock.Script("m", func(*mock.Request) mock.Reply {
		if killed.Swap(false) {
			return mock.Say("It has shipped.")
		}
		return unfinished("It has")
	})
	victim := c.start()
	c.apply(victim, `{}`)
	eventually(c.t, "Postgres to have been up for so long that a missing node counts as killed", func() bool {
		return c.sql(`SELECT pg_postmaster_start_time() < now() - interval '5 seconds'`) == "true"
	})
	for i := range kills {
		id := victim.sendUntil("It has")
		heir := c.start()
		time.Sleep(rand.N(200 * time.Millisecond)) // so that the kill falls anywhere between two of the heir's looks
		killed.Store(true)
		began := time.Now()
		victim.kill()
		c.request("m", 2*i+2)
		times = append(times, since(began))
		heir.succeed(id, "It has shipped.")
		victim = heir
	}
	return times
}

// timeRestart stops a lone node while it runs an execution, and starts another at once.
func timeRestart(t *testing.T, signal syscall.Signal) {
	c := clusterOn(t, pgtest.URL(t))
	a := c.start()
	c.loopUntilAnotherAsks(a)
	id := a.send()
	c.request("/slow", 2)
	began := time.Now()
	a.signal(signal)
	a.awaitExit()
	exited := since(began)
	c.start().succeed(id, "It has shipped.")
	t.Logf("exited after %s, finished by its successor after %s", exited, since(began))
}

// timeOutage takes Postgres away from a node that streams an answer. regain is nil for a fault that needs no mending.
func timeOutage(c *cluster, lose, regain func()) {
	t := c.t
	reply, resume := stalling("Before", " and after.")
	c.script(reply)
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("Before")
	watching := a.follow(id)
	watching.Until("text", "Before")

	lose()
	began := time.Now()
	var mended atomic.Bool
	var probing sync.WaitGroup
	probing.Go(func() {
		for a.ready() == http.StatusOK {
			if regain == nil && mended.Load() {
				t.Log("it had replaced its connections before it was ever unready")
				return
			}
			time.Sleep(20 * time.Millisecond)
		}
		t.Logf("unready after %s", since(began))
	})
	request := func(which string) {
		sent := time.Now()
		_, err := call(t.Context(), a.URL, getExecution, vars{"id": id})
		t.Logf("%s request took %s, with the error %v", which, since(sent), err)
	}
	request("the first")
	mended.Store(true)
	probing.Wait()
	request("a later")
	close(resume)
	if regain != nil {
		regain()
		began = time.Now()
	}
	watching.Rest()
	t.Logf("the run and its subscription had ended %s after the fault, or after its mending", since(began))
	a.awaitReadiness(http.StatusOK)
	t.Logf("ready after %s", since(began))
}

func timeStop(t *testing.T, fault func(*proxy)) {
	t.Parallel()
	p := newProxy(t, pgtest.URL(t))
	c := clusterOn(t, p.url)
	a := c.start()
	c.loopUntilAnotherAsks(a)
	a.send()
	c.request("/slow", 2)
	fault(p)
	began := time.Now()
	a.signal(syscall.SIGTERM)
	a.awaitExit()
	t.Logf("exited after %s, with the error %v", since(began), a.exit)
}

func since(t time.Time) time.Duration { return time.Since(t).Round(time.Millisecond) }
