//go:build unix

package chaos

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// proxy stands between nodes and Postgres, as a load balancer or a NAT does, and fails as those do.
type proxy struct {
	t *testing.T
	// url is the database's, by way of the proxy.
	url string

	mu     sync.Mutex
	target string
	// deaf makes each new connection silent from its start.
	deaf bool
	// trigger, if set, silences the next connection on which a node sends it.
	trigger []byte
	// pause is how long each 32 kB from a node take.
	pause time.Duration
	open  map[*relay]bool
	// questions counts how often nodes have asked Postgres about their slow statements.
	questions atomic.Int64
}

// relay is one connection through the proxy. A silent one passes nothing on, not even that one of its ends has closed.
type relay struct {
	node, postgres net.Conn
	silent         atomic.Bool
}

func newProxy(t *testing.T, databaseURL string) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	u, err := url.Parse(databaseURL)
	must(t, err)
	p := &proxy{t: t, target: u.Host, open: map[*relay]bool{}}
	u.Host, u.RawQuery = listener.Addr().String(), "sslmode=disable"
	p.url = u.String()
	t.Cleanup(func() {
		listener.Close()
		p.reset()
	})
	go func() {
		for node, err := listener.Accept(); err == nil; node, err = listener.Accept() {
			go p.serve(node)
		}
	}()
	return p
}

// silence makes the open connections silent for good. New ones work.
func (p *proxy) silence() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for r := range p.open {
		r.silent.Store(true)
	}
}

// silenceNext silences only the next connection on which a node sends the text, which does not arrive.
func (p *proxy) silenceNext(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.trigger = []byte(text)
}

// deafen silences the open connections and all new ones, until pointAt is called.
func (p *proxy) deafen() {
	p.mu.Lock()
	p.deaf = true
	p.mu.Unlock()
	p.silence()
}

// pointAt sends new connections to a database.
func (p *proxy) pointAt(databaseURL string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.target, p.deaf = hostOf(p.t, databaseURL), false
}

// throttle limits what each connection carries to Postgres.
func (p *proxy) throttle(bytesPerSecond int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pause = packetSize * time.Second / time.Duration(bytesPerSecond)
}

// reset closes both ends of every connection.
func (p *proxy) reset() { p.closeWhere(func(*relay) bool { return true }) }

func (p *proxy) closeWhere(matches func(*relay) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for r := range p.open {
		if matches(r) {
			r.node.Close()
			r.postgres.Close()
			delete(p.open, r)
		}
	}
}

const packetSize = 32 << 10

func (p *proxy) serve(node net.Conn) {
	r := &relay{node: node}
	if !p.connect(r) {
		node.Close()
		return
	}
	go p.carry(r, r.postgres, r.node, func([]byte) {})
	p.carry(r, r.node, r.postgres, func(packet []byte) { time.Sleep(p.inspect(r, packet)) })
}

// connect holds the lock throughout, so that no connection slips past a fault on its way to the old target.
func (p *proxy) connect(r *relay) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.deaf {
		r.postgres, _ = net.Pipe()
		r.silent.Store(true)
	} else {
		postgres, err := net.Dial("tcp", p.target)
		if err != nil {
			return false
		}
		r.postgres = postgres
	}
	p.open[r] = true
	return true
}

// inspect acts on a packet from a node, and returns how long that takes to arrive.
func (p *proxy) inspect(r *relay, packet []byte) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if bytes.Contains(packet, []byte("wait_event_type")) {
		p.questions.Add(1)
	}
	if p.trigger != nil && bytes.Contains(packet, p.trigger) {
		p.trigger = nil
		r.silent.Store(true)
	}
	return p.pause * time.Duration(len(packet)) / packetSize
}

func (p *proxy) carry(r *relay, from, to net.Conn, see func(packet []byte)) {
	packet := make([]byte, packetSize)
	for {
		n, err := from.Read(packet)
		see(packet[:n])
		if r.silent.Load() {
			return
		}
		if err == nil {
			_, err = to.Write(packet[:n])
		}
		if err != nil {
			p.closeWhere(func(other *relay) bool { return other == r })
			return
		}
	}
}

func hostOf(t *testing.T, databaseURL string) string {
	u, err := url.Parse(databaseURL)
	must(t, err)
	return u.Host
}
