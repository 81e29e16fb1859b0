//go:build unix

package chaos

import (
	"testing"
)

func TestNodeFindsThePromotedReplica(t *testing.T) {
	t.Parallel()
	pg := ownPostgres(t, false)
	if pg == nil {
		t.SkipNow()
	}
	replica := replicate(t, pg)
	p := newProxy(t, pg.URL())
	c := clusterOn(t, p.url)
	reply, resume := stalling("Before", " and after.")
	c.script(reply)
	a := c.start()
	c.apply(a, `{}`)
	id := a.sendUntil("Before")

	must(t, pg.Stop())
	promote(t, replica)
	p.pointAt(replica.URL())
	close(resume)

	eventually(t, "the node", func() bool { return a.ready() == 200 })
	equal(t, story(a.succeed(id, "Before and after.")), "started 1, finished 1")
}
