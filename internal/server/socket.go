package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/roost-server/roost/domain"
)

const subprotocol = "graphql-transport-ws"

// The close codes of graphql-transport-ws.
const (
	closeBadRequest   websocket.StatusCode = 4400
	closeUnauthorized websocket.StatusCode = 4401
	closeForbidden    websocket.StatusCode = 4403
	closeSubprotocol  websocket.StatusCode = 4406
	closeInitTimeout  websocket.StatusCode = 4408
	closeDuplicateID  websocket.StatusCode = 4409
	closeSecondInit   websocket.StatusCode = 4429
)

type message struct {
	Type    string          `json:"type"`
	ID      string          `json:"id,omitempty"`
	Payload json.RawMessage `json:"payload,omitempty"`
}

// socket is one graphql-transport-ws connection.
type socket struct {
	server    *Server
	conn      *websocket.Conn
	header    http.Header
	initTimer *time.Timer
	// caller is the context of every operation; nil until connection_init. Only the reading goroutine uses it.
	caller context.Context
	tasks  sync.WaitGroup

	mu         sync.Mutex
	operations map[string]*socketOperation
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1)
	defer s.sockets.Done()

	// The guard has checked the origin. Accept has answered if it fails.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{subprotocol}, InsecureSkipVerify: true})
	if err != nil {
		return
	}
	c := &socket{server: s, conn: conn, header: r.Header, operations: map[string]*socketOperation{}}
	if conn.Subprotocol() != subprotocol {
		c.close(closeSubprotocol, "ask for the subprotocol "+subprotocol)
		return
	}
	conn.SetReadLimit(int64(s.opts.Limits.RequestBytes))
	c.serve(r.Context())
}

// serve returns once the connection has closed and all that it started has ended.
func (c *socket) serve(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer c.tasks.Wait()
	defer cancel()
	defer func() { _ = c.conn.CloseNow() }()

	c.initTimer = time.AfterFunc(c.server.timing.greeting, func() { c.close(closeInitTimeout, "no connection_init came") })
	defer c.initTimer.Stop()
	c.tasks.Go(func() { c.watch(ctx) })

	for {
		_, data, err := c.conn.Read(ctx)
		if err != nil {
			return
		}
		c.handle(ctx, data)
	}
}

// watch keeps the connection alive, drops a peer that no longer answers, and cuts it at shutdown.
func (c *socket) watch(ctx context.Context) {
	ticker := time.NewTicker(c.server.timing.keepAlive)
	defer ticker.Stop()
	defer context.AfterFunc(c.server.closing, func() { c.close(websocket.StatusServiceRestart, "the server is stopping") })()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			pingCtx, cancel := context.WithTimeout(ctx, c.server.timing.write)
			if c.conn.Ping(pingCtx) != nil {
				_ = c.conn.CloseNow()
			}
			cancel()
		}
	}
}

func (c *socket) handle(ctx context.Context, data []byte) {
	var m message
	if json.Unmarshal(data, &m) != nil {
		c.close(closeBadRequest, "a message must be a JSON object")
		return
	}
	switch m.Type {
	case "connection_init":
		c.init(ctx, m.Payload)
	case "subscribe":
		c.subscribe(m)
	case "complete":
		c.unsubscribe(m.ID)
	case "ping":
		_ = c.write(message{Type: "pong", Payload: m.Payload})
	case "pong":
	default:
		c.close(closeBadRequest, "unknown type of message")
	}
}

func (c *socket) init(ctx context.Context, payload json.RawMessage) {
	if c.caller != nil {
		c.close(closeSecondInit, "connection_init came twice")
		return
	}
	c.initTimer.Stop()
	caller, _, err := c.server.authenticate(ctx, c.authorization(payload))
	if err != nil {
		c.refuse(Mask(ctx, c.server.opts.Log, err))
		return
	}
	c.caller = caller
	context.AfterFunc(caller, func() {
		if ctx.Err() == nil {
			c.close(closeForbidden, errKeyEnded.Error())
		}
	})
	_ = c.write(message{Type: "connection_ack"})
}

// authorization prefers connection_init's value, under any letter case, to the upgrade's header.
func (c *socket) authorization(payload json.RawMessage) string {
	var init struct{ Authorization string }
	if json.Unmarshal(payload, &init) == nil && strings.TrimSpace(init.Authorization) != "" {
		return init.Authorization
	}
	return c.header.Get("Authorization")
}

func (c *socket) refuse(err *domain.Error) {
	if err.Code == domain.Unauthenticated || err.Code == domain.Forbidden {
		c.close(closeForbidden, err.Message)
		return
	}
	c.close(websocket.StatusTryAgainLater, err.Message)
}

// write closes the connection if the peer does not take the message in time.
func (c *socket) write(m message) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), c.server.timing.write)
	defer cancel()
	return c.conn.Write(ctx, websocket.MessageText, data)
}

func (c *socket) close(code websocket.StatusCode, reason string) {
	const room = 123 // in a close frame
	if len(reason) > room {
		reason = strings.ToValidUTF8(reason[:room], "")
	}
	_ = c.conn.Close(code, reason)
}
