//go:build unix

package chaos

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/localpg"
	"github.com/roost-server/roost/internal/dev/mock"
)

// replicated is for a parallel test that has a primary and a standby of its own.
func replicated(t *testing.T) (primary, replica *localpg.Cluster) {
	t.Parallel()
	primary = ownPostgres(t, false)
	if primary == nil {
		t.SkipNow()
	}
	return primary, replicate(t, primary)
}

// withSecondHost adds the host of another URL to the first's.
func withSecondHost(t *testing.T, databaseURL, other string) string {
	first := hostOf(t, databaseURL)
	return strings.Replace(databaseURL, first, first+","+hostOf(t, other), 1)
}

// serveTLS gives servers the certificate of Go's own tests. Postgres writes the files, since it must own the key.
func serveTLS(t *testing.T, servers ...*localpg.Cluster) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	for _, pg := range servers {
		for name, block := range map[string]*pem.Block{
			"server.crt": {Type: "CERTIFICATE", Bytes: lender.Certificate().Raw},
			"server.key": {Type: "PRIVATE KEY", Bytes: key},
		} {
			querySQL(t, pg.URL(), fmt.Sprintf(`COPY (SELECT string_to_table('%s', E'\n')) TO PROGRAM 'umask 077; cat > %s'`,
				pem.EncodeToMemory(block), name))
		}
		alterSystem(t, pg.URL(), "ssl", "on")
	}
}

func (n *node) awaitReadiness(status int) {
	n.t.Helper()
	eventually(n.t, "/readyz to answer "+http.StatusText(status), func() bool { return n.ready() == status })
}

// outlastFailover has two nodes go through a time without a primary, while one runs an execution and the other follows it.
func (c *cluster) outlastFailover(lose, regain func()) {
	t := c.t
	reply, resume := stalling("Before", " and after.")
	c.script(reply, mock.Say("As before."))
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("Before")
	b := c.start()
	watching := b.follow(id)
	watched := watching.Until("text", "Before")

	lose()
	for _, n := range []*node{a, b} {
		n.awaitReadiness(http.StatusServiceUnavailable)
		n.Refused(domain.Unavailable, executeAgent, vars{"input": vars{"message": "Anyone?"}})
	}
	close(resume)
	regain()

	watched = append(watched, watching.Rest()...)
	a.awaitReadiness(http.StatusOK)
	b.awaitReadiness(http.StatusOK)
	events := b.succeed(id, "Before and after.")
	equal(t, story(events), "started 1, finished 1")
	equal(t, toEvents(watched), events)
	a.succeed(a.send(), "As before.")
}

func TestNodesLeaveAReadOnlyPrimaryForTheirSecondHost(t *testing.T) {
	primary, replica := replicated(t)
	clusterOn(t, withSecondHost(t, primary.URL(), replica.URL())).outlastFailover(func() {
		setReadOnly(t, primary, true)
		eventually(t, "the nodes to leave", func() bool {
			return querySQL(t, primary.URL(), `SELECT count(*) FROM pg_stat_activity WHERE application_name LIKE 'roost %'`) == "0"
		})
	}, func() { promote(t, replica) })
}

// This is a managed service's failover, with TLS: the old primary's connections go silent, and its address leads to a standby.
func TestNodesWaitForTheStandbyBehindTheirAddressToBePromoted(t *testing.T) {
	primary, replica := replicated(t)
	serveTLS(t, primary, replica)
	p := newProxy(t, primary.URL())
	clusterOn(t, strings.Replace(p.url, "sslmode=disable", "sslmode=require", 1)).outlastFailover(func() {
		p.deafen()
		must(t, primary.Stop())
		p.pointAt(replica.URL())
	}, func() { promote(t, replica) })
}

func TestNodesPassOverAFirstHostThatNeverAnswers(t *testing.T) {
	primary, replica := replicated(t)
	p := newProxy(t, primary.URL())
	clusterOn(t, withSecondHost(t, p.url, replica.URL())+"&connect_timeout=2").outlastFailover(p.deafen, func() { promote(t, replica) })
}
