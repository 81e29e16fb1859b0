package storage

import (
	"context"
	"maps"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// sockets are all the connections that a node has to Postgres, beneath both drivers. Closing its socket is the only way
// to end a statement whose connection is silent: when a context ends, lib/pq asks the server to cancel, and reads on.
type sockets struct {
	// heardAt is when any socket that has a backend last received something.
	heardAt moment

	mu   sync.Mutex
	open map[*socket]struct{}
	// abandoned are the backends of sockets that were cut. Postgres may never have heard of that.
	abandoned []string
}

// socket notes when it waits for Postgres, and when it hears from it.
type socket struct {
	net.Conn
	set *sockets
	// listens says that it waits for notices, so that a long wait means nothing.
	listens bool
	// backend is the backendID of its process in Postgres. It is nil until the connection is ready for use.
	backend atomic.Pointer[string]

	// waitingSince is when the read or write began that it is in. It is zero outside of those.
	waitingSince moment
	heardAt      moment
	// unanswered counts the bytes that it has sent since it last received any.
	unanswered atomic.Int64
}

// backendID names a row of pg_stat_activity. A process id alone could be another's, after a restart or a failover.
const backendID = `concat(pid, ' ', extract(epoch FROM backend_start))`

const selectOwnBackend = `SELECT ` + backendID + ` FROM pg_stat_get_activity(pg_backend_pid())`

func (s *sockets) dial(ctx context.Context, network, address string, listens bool) (*socket, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	dialed := &socket{Conn: conn, set: s, listens: listens}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open[dialed] = struct{}{}
	return dialed, nil
}

func (s *sockets) all() []*socket {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.open))
}

// cut closes sockets under their drivers. A statement that is on one fails as Unavailable, and a pool replaces an idle one.
func (s *sockets) cut(which []*socket) {
	var backends []string
	for _, each := range which {
		_ = each.Close()
		if backend := each.backend.Load(); backend != nil {
			backends = append(backends, *backend)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.abandoned = append(s.abandoned, backends...)
}

func (s *sockets) hasAbandoned() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.abandoned) > 0
}

func (s *sockets) takeAbandoned() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.abandoned
	s.abandoned = nil
	return taken
}

func (s *socket) Read(p []byte) (int, error) {
	s.waitingSince.set(time.Now())
	n, err := s.Conn.Read(p)
	s.waitingSince.clear()
	if n > 0 {
		now := time.Now()
		s.heardAt.set(now)
		s.unanswered.Store(0)
		if s.backend.Load() != nil {
			s.set.heardAt.set(now)
		}
	}
	return n, err
}

func (s *socket) Write(p []byte) (int, error) {
	s.unanswered.Add(int64(len(p)))
	s.waitingSince.set(time.Now())
	defer s.waitingSince.clear()
	return s.Conn.Write(p)
}

func (s *socket) Close() error {
	s.set.mu.Lock()
	delete(s.set.open, s)
	s.set.mu.Unlock()
	return s.Conn.Close()
}

// moment is a time on the monotonic clock that goroutines can share. It is the zero time until it is set.
type moment struct{ sinceStart atomic.Int64 }

var processStart = time.Now()

func (m *moment) set(t time.Time) { m.sinceStart.Store(int64(t.Sub(processStart))) }
func (m *moment) clear()          { m.sinceStart.Store(0) }

func (m *moment) get() time.Time {
	since := m.sinceStart.Load()
	if since == 0 {
		return time.Time{}
	}
	return processStart.Add(time.Duration(since))
}
