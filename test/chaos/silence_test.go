//go:build unix

package chaos

import (
	"database/sql"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/internal/dev/mock"
)

// proxied is for a parallel test whose nodes reach Postgres through a proxy. No heartbeat expires in it.
func proxied(t *testing.T) (c *cluster, p *proxy, directURL string) {
	t.Parallel()
	directURL = pgtest.URL(t)
	p = newProxy(t, directURL)
	return clusterOn(t, p.url, "--node-expiry", never), p, directURL
}

func TestWorkGoesOnWhenOpenConnectionsGoSilent(t *testing.T) {
	c, p, direct := proxied(t)
	reply, resume := stalling("Before", " and after.")
	c.script(reply, mock.Say("As before."))
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("Before")
	b := c.start()
	watching := b.follow(id)
	watched := watching.Until("text", "Before")

	before := querySQL(t, direct, `SELECT now()::text`)
	p.silence()
	close(resume)

	// It succeeds only if it finds no open connection to take.
	code := a.Try(getExecution, vars{"id": id}).Get("errors.0.extensions.code").Str
	equal(t, code == "UNAVAILABLE" || code == "", true)
	watched = append(watched, watching.Rest()...)
	eventually(t, "the silent connections' backends to be ended", func() bool {
		return querySQL(t, direct, `SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND application_name LIKE 'roost %' AND backend_start < '`+before+`'`) == "0"
	})
	a.awaitReadiness(http.StatusOK)
	events := b.succeed(id, "Before and after.")
	equal(t, story(events), "started 1, finished 1")
	equal(t, toEvents(watched), events)
	a.succeed(a.send(), "As before.")
}

func TestWriterGoesOnWhenItsConnectionAloneGoesSilent(t *testing.T) {
	c, p, _ := proxied(t)
	reply, resume := stalling("Before", " and after.")
	c.script(reply)
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("Before")
	watching := a.follow(id)
	watching.Until("text", "Before")

	p.silenceNext(`"serial":`)
	close(resume)

	watching.Rest()
	equal(t, story(a.succeed(id, "Before and after.")), "started 1, finished 1")
	equal(t, p.questions.Load() >= 2, true)
}

func TestSigtermIsObeyedWhileConnectionsAreSilent(t *testing.T) {
	c, p, _ := proxied(t)
	c.script(unfinished("It has"), mock.Say("It has shipped."))
	a := c.start("--drain-timeout", "3s")
	c.apply(a, `{}`)
	id := a.sendUntil("It has")

	p.silence()
	a.signal(syscall.SIGTERM)
	a.awaitExit()

	must(t, a.exit)
	c.start().succeed(id, "It has shipped.")
}

func TestStatementThatWaitsForALockIsLeftAlone(t *testing.T) {
	c, p, direct := proxied(t)
	c.script(mock.Say("In the end."))
	a := c.start()
	c.apply(a, `{}`)
	db, err := sql.Open("postgres", direct)
	must(t, err)
	defer db.Close()
	tx, err := db.Begin()
	must(t, err)
	_, err = tx.Exec(`LOCK executions, nodes`) // The heartbeat waits too, so the node hears nothing at all.
	must(t, err)
	enough := p.questions.Load() + 5
	go func() {
		for end := time.Now().Add(apptest.Patience); p.questions.Load() < enough && time.Now().Before(end); {
			time.Sleep(50 * time.Millisecond)
		}
		_ = tx.Rollback()
	}()

	id := a.send()

	equal(t, p.questions.Load() >= enough, true)
	a.succeed(id, "In the end.")
}

// While a statement is on its way, Postgres waits for the node and the node for Postgres, just as on a silent connection.
func TestLargeStatementOnASlowLinkIsLeftAlone(t *testing.T) {
	const size = 900 << 10
	c, p, _ := proxied(t)
	a := c.start()
	c.apply(a, `{}`)
	a.Do(`mutation { pauseAgent(id: "a") { id } }`, nil)

	p.throttle(size / 3)
	time.AfterFunc(3*time.Second, func() { p.throttle(1 << 30) }) // The message is sent more than once.
	id := a.Do(executeAgent, vars{"input": vars{"message": strings.Repeat("x", size)}}).Get("id").Str

	equal(t, a.get(id).Get("status"), "QUEUED")
}
