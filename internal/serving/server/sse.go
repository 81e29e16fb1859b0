package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// serveEvents speaks graphql-sse's distinct-connections mode. A stream that is cut ends without `complete`,
// which is how a client knows to come back.
func (s *Server) serveEvents(ctx context.Context, w http.ResponseWriter, op *graphql.OperationContext, errs gqlerror.List) {
	stream := s.openEventStream(w)
	defer stream.close()
	next := func(res result) error {
		message := fmt.Appendf(nil, "event: next\ndata: %s\n\n", s.encode(ctx, res))
		return stream.send(func(w io.Writer) error { return res.event.write(ctx, w, message) })
	}

	if errs != nil {
		_ = next(result{Errors: errs})
	} else if !s.run(ctx, op, next) {
		return
	}
	// Without the empty data line, a browser's EventSource ignores the event.
	_ = stream.write("event: complete\ndata:\n\n")
}

// eventStream lets an operation and the keep-alive timer share a response.
// A write that fails also ends the request's context, and with it the operation.
type eventStream struct {
	server *Server

	mu        sync.Mutex
	w         http.ResponseWriter // It is nil once the handler has returned.
	keepAlive *time.Timer
}

func (s *Server) openEventStream(w http.ResponseWriter) *eventStream {
	w.Header().Set("Content-Type", mediaEvents+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no") // Otherwise nginx holds events back.

	stream := &eventStream{server: s, w: w}
	stream.mu.Lock()
	stream.keepAlive = time.AfterFunc(s.keepAlive, stream.comment)
	stream.mu.Unlock()
	stream.comment() // This sends the headers, since the first event may be long in coming.
	return stream
}

func (e *eventStream) comment() { _ = e.write(":\n\n") }

func (e *eventStream) write(format string, args ...any) error {
	return e.send(func(w io.Writer) error {
		_, err := fmt.Fprintf(w, format, args...)
		return err
	})
}

// send flushes the one message that write writes.
func (e *eventStream) send(write func(io.Writer) error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.w == nil {
		return http.ErrAbortHandler
	}
	e.keepAlive.Reset(e.server.keepAlive)
	if err := write(e.w); err != nil {
		return err
	}
	return http.NewResponseController(e.w).Flush()
}

func (e *eventStream) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.keepAlive.Stop()
	e.w = nil
}
