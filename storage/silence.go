package storage

import (
	"context"
	"database/sql/driver"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// No deadline can tell a silent connection from a slow statement, but Postgres can. When a socket has waited for a while,
// the node asks over a new connection whether its backend is working. If that is gone, or is itself waiting for the node,
// twice in a row while the socket gets nothing, then what one of them sent has been lost.
const (
	// stallAfter is how long a socket waits before Postgres is asked, and the time between the two questions.
	stallAfter = time.Second
	// slowestUpload, in bytes a second, gives a large statement longer. Its backend waits for the node until all has arrived.
	slowestUpload = 128 << 10

	selectWorking = `SELECT ` + backendID + ` FROM pg_stat_get_activity(NULL) WHERE wait_event_type IS DISTINCT FROM 'Client'`
)

// cutSilent closes the connections that have gone silent, and has Postgres end their backends, which may hold locks.
func (d *dialer) cutSilent(ctx context.Context) error {
	stalled := d.sockets.stalled()
	if d.outage.Load() != nil || len(stalled) == 0 && !d.sockets.hasAbandoned() {
		return nil
	}
	conn, own, err := d.connect(ctx, d.naming)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = own.Close() })()
	if err := own.SetDeadline(time.Now().Add(stallAfter + d.timeout)); err != nil {
		return err
	}
	if len(stalled) > 0 {
		working, err := askWhoWorks(ctx, conn)
		if err != nil {
			return err
		}
		if silent := d.sockets.silent(stalled, working); len(silent) > 0 {
			d.log.Warn("connections to the database have gone silent, and are replaced", "count", len(silent))
			d.sockets.cut(silent)
		}
	}
	return terminate(conn, d.sockets.takeAbandoned())
}

// askWhoWorks returns the backends that are working now or in a moment. A wait for a lock, a disk or a standby is work.
func askWhoWorks(ctx context.Context, conn driver.Conn) ([]string, error) {
	before, err := queryTexts(conn, selectWorking)
	if err != nil {
		return nil, err
	}
	if err := retry.Sleep(ctx, stallAfter); err != nil {
		return nil, err
	}
	after, err := queryTexts(conn, selectWorking)
	return append(before, after...), err
}

func terminate(conn driver.Conn, backends []string) error {
	if len(backends) == 0 {
		return nil
	}
	_, err := queryTexts(conn, `SELECT pg_terminate_backend(pid)::text FROM pg_stat_get_activity(NULL)
		WHERE `+backendID+` IN (`+strings.Join(xslices.Map(backends, pq.QuoteLiteral), ", ")+`)`)
	return err
}

// stalled returns the sockets that have waited for long, and since when.
func (s *sockets) stalled() map[*socket]time.Time {
	stalled := map[*socket]time.Time{}
	for _, each := range s.all() {
		since := each.waitingSince.get()
		upload := time.Duration(each.unanswered.Load()) * time.Second / slowestUpload
		if !each.listens && each.backend.Load() != nil && !since.IsZero() && time.Since(since) >= stallAfter+upload {
			stalled[each] = since
		}
	}
	return stalled
}

// silent returns the stalled sockets that still wait, though their backends are not working. With them go the others that
// have been as quiet: connections seldom go silent alone, and each idle one would otherwise fail a request of its own.
func (s *sockets) silent(stalled map[*socket]time.Time, working []string) []*socket {
	idle := func(each *socket) bool {
		backend := each.backend.Load()
		return backend != nil && !slices.Contains(working, *backend)
	}
	maps.DeleteFunc(stalled, func(each *socket, since time.Time) bool { return !idle(each) || !each.waitingSince.get().Equal(since) })
	if len(stalled) == 0 {
		return nil
	}
	latest := slices.MaxFunc(slices.Collect(maps.Values(stalled)), time.Time.Compare)
	return xslices.Filter(s.all(), func(each *socket) bool { return idle(each) && !each.heardAt.get().After(latest) })
}
