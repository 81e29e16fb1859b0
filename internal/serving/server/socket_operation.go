package server

import (
	"context"
	"encoding/json"

	"github.com/99designs/gqlgen/graphql"
)

// socketOperation is one operation on a socket. It is known by its address, since a client may use an id again as soon
// as it has completed it.
type socketOperation struct {
	id     string
	cancel context.CancelFunc
}

func (c *socket) subscribe(m message) (started bool) {
	c.mu.Lock()
	_, taken := c.operations[m.ID]
	running := len(c.operations)
	c.mu.Unlock()

	switch {
	case c.caller == nil:
		c.close(closeUnauthorized, "send connection_init first")
	case m.ID == "":
		c.close(closeBadRequest, "subscribe needs an id")
	case taken:
		c.close(closeDuplicateID, "an operation with this id is running")
	default:
		err := c.admit(running)
		if err == nil {
			c.start(m)
			return true
		}
		_ = c.write(errorMessage(m.ID, c.server.failure(c.caller, err)))
	}
	return false
}

func (c *socket) admit(running int) error {
	if l := c.limits; running >= l.SocketOperations {
		return l.exceeded("MAX_SOCKET_OPERATIONS", "a socket may run at most %d operations at once", l.SocketOperations)
	}
	return c.server.opts.Throttle(c.caller)
}

func (c *socket) start(m message) {
	ctx, cancel := context.WithCancel(c.caller)
	op := &socketOperation{id: m.ID, cancel: cancel}
	c.mu.Lock()
	c.operations[op.id] = op
	c.mu.Unlock()

	c.tasks.Go(func() {
		defer cancel()
		defer m.body.release()
		last, owed := c.execute(ctx, m)
		// The id must be free before the client hears that it is.
		if c.release(op) && owed {
			_ = c.write(last)
		}
	})
}

// execute sends an operation's results, and returns the message that ends it. One that was cut is owed none.
func (c *socket) execute(ctx context.Context, m message) (last message, owed bool) {
	params := &graphql.RawParams{Headers: c.header}
	if err := c.limits.decodeText("the payload", m.Payload, inOrder(params)); err != nil {
		return errorMessage(m.ID, c.server.failure(ctx, err)), true
	}
	op, done, errs := c.server.prepare(ctx, params, c.limits)
	if errs != nil {
		return errorMessage(m.ID, c.server.failure(ctx, errs...)), true
	}
	defer done()
	last = message{Type: "complete", ID: m.ID}
	owed = c.server.run(ctx, op, func(res result) error {
		if res.Data == nil {
			last = errorMessage(m.ID, res)
			return nil
		}
		return c.send(ctx, message{Type: "next", ID: m.ID, Payload: c.server.encode(ctx, res)}, res.event)
	})
	return last, owed
}

func errorMessage(id string, res result) message {
	payload, _ := json.Marshal(res.Errors) // Presented errors hold only text and numbers.
	return message{Type: "error", ID: id, Payload: payload}
}

// release frees an operation's id, and reports whether the client still wanted it.
func (c *socket) release(op *socketOperation) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.operations[op.id] != op {
		return false
	}
	delete(c.operations, op.id)
	return true
}

func (c *socket) unsubscribe(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if op := c.operations[id]; op != nil {
		op.cancel()
		delete(c.operations, id)
	}
}
