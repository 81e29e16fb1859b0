package server

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/coder/websocket"
)

type peer struct {
	t    *testing.T
	conn *websocket.Conn
}

func (f *fixture) dial(t *testing.T, header http.Header) peer {
	t.Helper()
	opts := &websocket.DialOptions{HTTPClient: f.client, HTTPHeader: header, Subprotocols: []string{subprotocol}}
	conn, _, err := websocket.Dial(t.Context(), f.url+"/graphql", opts) //nolint:bodyclose // the body is the connection
	must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return peer{t, conn}
}

func initWith(key string) string {
	return `{"type":"connection_init","payload":{"authorization":"Bearer ` + key + `"}}`
}

func (f *fixture) greet(t *testing.T) peer {
	t.Helper()
	p := f.dial(t, nil)
	p.send(initWith("good"))
	p.expect("connection_ack")
	return p
}

func (p peer) send(text string) {
	p.t.Helper()
	must(p.t, p.conn.Write(p.t.Context(), websocket.MessageText, []byte(text)))
}

func subscription(id, text string) string {
	return fmt.Sprintf(`{"type":"subscribe","id":%q,"payload":%s}`, id, query(text))
}

func (p peer) subscribe(id, text string) { p.send(subscription(id, text)) }

// next returns the next message, or else the close code.
func (p peer) next() string {
	_, data, err := p.conn.Read(p.t.Context())
	if err != nil {
		return fmt.Sprintf("closed %d", websocket.CloseStatus(err))
	}
	return string(data)
}

func (p peer) expect(want string) {
	p.t.Helper()
	contains(p.t, p.next(), want)
}

func TestSocketRunsOperations(t *testing.T) {
	t.Parallel()
	f := start(t)
	p := f.dial(t, http.Header{"Authorization": {"Bearer good"}})
	p.send(`{"type":"connection_init"}`)
	p.expect("connection_ack")

	for text, code := range map[string]string{"{nothing}": "INVALID_INPUT", "subscription{missing}": "NOT_FOUND", "{panics}": "INTERNAL"} {
		p.subscribe("1", text)
		got := p.next()
		contains(t, got, `"type":"error"`)
		contains(t, got, code)
	}
	p.subscribe("1", `subscription{held}`)
	p.expect(`"ada"`)
	p.send(`{"type":"complete","id":"1"}`)
	p.subscribe("1", `mutation{caller}`)
	p.expect(`{"type":"next","id":"1","payload":{"data":{"caller":"ada"}}}`)
	p.expect(`{"type":"complete","id":"1"}`)
	<-f.ended
	p.send(`{"type":"ping"}`)
	p.expect("pong")
}

func TestSocketCloseCodes(t *testing.T) {
	t.Parallel()
	f := start(t)
	held := subscription("1", `subscription{held}`)
	for want, messages := range map[string][]string{
		"closed 4403": {initWith("wrong")},
		"closed 1013": {initWith("unchecked")},
		"closed 4400": {secret},
		"closed 4401": {held},
		"closed 4409": {initWith("good"), held, held},
		"closed 4429": {initWith("good"), initWith("good")},
	} {
		p := f.dial(t, nil)
		for _, m := range messages {
			p.send(m)
		}
		got := p.next()
		for got[0] == '{' {
			got = p.next()
		}
		contains(t, got, want)
	}
}

func TestSocketMustAuthenticateInTime(t *testing.T) {
	t.Parallel()
	f := start(t, func(o *Options) { o.Limits.GreetingTime = time.Second })
	keyed, silent, keyless := f.greet(t), f.dial(t, nil), f.dial(t, nil)
	keyless.send(`{"type":"connection_init"}`)
	keyless.expect("connection_ack")
	silent.expect("closed 4408")
	keyless.expect("closed 4408")
	keyed.send(`{"type":"ping"}`)
	keyed.expect("pong")
}

func TestCutSocketDoesNotComplete(t *testing.T) {
	t.Parallel()
	for want, cut := range map[string]func(*fixture){
		"closed 4403": func(f *fixture) { f.revoke() },
		"closed 1012": func(f *fixture) { go func() { _ = f.Shutdown(t.Context()) }() },
	} {
		f := start(t)
		p := f.greet(t)
		p.subscribe("1", `subscription{held}`)
		p.expect("next")
		cut(f)
		p.expect(want)
	}
}

func TestSocketBoundsItsOperations(t *testing.T) {
	t.Parallel()
	p := start(t, func(o *Options) { o.Limits.SocketOperations = 3 }).greet(t)
	for i := range 3 {
		p.subscribe(strconv.Itoa(i), `subscription{held}`)
		p.expect("next")
	}
	p.subscribe("more", `subscription{held}`)
	p.expect("LIMIT_EXCEEDED")
}

// This test and the next two have short timeouts, which they would miss beside others that keep every core busy.
func TestSocketOutlivesTheTimeoutsOfItsRequest(t *testing.T) {
	const timeout = time.Second
	p := start(t, func(o *Options) { o.Limits.WriteTime, o.Limits.ReadTime = timeout, timeout }).greet(t)
	for began := time.Now(); time.Since(began) < 2*timeout && !t.Failed(); time.Sleep(timeout / 10) {
		p.send(`{"type":"ping"}`)
		p.expect("pong")
	}
}

// Each message is taken well in time, though a round of all the operations takes longer than the timeout.
func TestSlowSocketLosesNoOperation(t *testing.T) {
	const timeout, operations = 2 * time.Second, 40
	f := start(t, func(o *Options) { o.Limits.WriteTime = timeout })
	p := f.greet(t)
	p.conn.SetReadLimit(-1)
	for i := range operations { // They begin one at a time, since together they could starve the reader of a core.
		p.subscribe(strconv.Itoa(i), `subscription{stream}`)
		_, _, err := p.conn.Read(t.Context())
		must(t, err)
	}
	for range operations + operations/2 {
		time.Sleep(2 * timeout / operations)
		_, _, err := p.conn.Read(t.Context())
		must(t, err)
	}
	if n := len(f.ended); n > 0 {
		t.Errorf("%d operations ended without a word", n)
	}
}

func TestQuietSocketIsKeptOnlyWhileItAnswersPings(t *testing.T) {
	f := start(t, func(o *Options) { o.Limits.WriteTime = time.Second })
	subscribed := func() peer {
		p := f.greet(t)
		p.subscribe("1", `subscription{held}`)
		p.expect("next")
		return p
	}
	alive, heard := subscribed(), make(chan string)
	go func() { heard <- alive.next() }() // a client answers pings only while it reads
	deaf := subscribed()
	<-f.ended
	deaf.expect("closed")
	alive.send(`{"type":"ping"}`)
	contains(t, <-heard, "pong")
}
