// Package server is Roost's HTTP layer: GraphQL over plain HTTP, server-sent events and websockets, the probes
// and the playground. It holds no rule of the domain and knows nothing of the generated code.
//
// It runs operations on gqlgen's executor but has its own transports, because gqlgen's have no write deadline,
// send some errors past the presenter, echo malformed bodies and end a stream that was cut as if it were complete.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/lru"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/internal/serving/server/playground"
)

// Options is what a Server needs. The Around functions, Routes and AllowOrigins may be left out.
type Options struct {
	Schema graphql.ExecutableSchema
	// Authenticate returns a child of ctx that carries the caller and ends when the key is revoked or expires.
	// It is not called for a request without a key, which runs with no caller. ctx ends with the request or socket.
	Authenticate func(ctx context.Context, secret string) (context.Context, error)
	// AroundResponses runs afresh for each response, so for each event of a subscription.
	AroundResponses graphql.ResponseMiddleware
	AroundFields    graphql.FieldMiddleware
	// AroundRequests wraps all that Serve answers.
	AroundRequests func(http.Handler) http.Handler
	// Throttle charges one operation to the context's caller, or refuses it.
	Throttle func(context.Context) error
	// ThrottleBatch raises that charge to n, for an operation that turns out to hold n mutations.
	ThrottleBatch func(ctx context.Context, n int) error
	// Routes are served besides GraphQL, by their http.ServeMux patterns.
	Routes map[string]Route
	// AllowOrigins are the origins, besides the server's own, whose pages may call it. They are in lower case,
	// and * stands for any part of a host or for a port.
	AllowOrigins []string
	// Ready answers /readyz.
	Ready  func(context.Context) error
	Limits domain.ServerLimits
	Log    *slog.Logger
}

// longestSilence is well under the minute after which proxies drop a silent connection.
const longestSilence = 15 * time.Second

// Server is an http.Handler that can also serve itself.
type Server struct {
	opts      Options
	keepAlive time.Duration
	exec      *executor.Executor
	documents graphql.Cache[*document]
	parsers   chan struct{}
	mux       *http.ServeMux
	http      *http.Server
	sockets   sync.WaitGroup
	// unused has the connections that have sent no request yet, each with the function that spares it from Shutdown.
	unused sync.Map

	keyed, keyless *limits
	inFlight       inFlight
	// buffered is the bytes of the large requests in flight.
	buffered atomic.Int64
	streams  atomic.Int64
	// encoding has the turns of subscriptions' events.
	encoding *fair.Queue

	closing    context.Context
	cutStreams context.CancelFunc
}

// New returns a Server that is not listening yet.
func New(opts Options) *Server {
	s := &Server{
		opts:      opts,
		keepAlive: min(longestSilence, opts.Limits.WriteTime/2),
		documents: lru.New[*document](cachedDocuments),
		parsers:   make(chan struct{}, runtime.GOMAXPROCS(0)),
		mux:       http.NewServeMux(),
		keyed:     &limits{ServerLimits: opts.Limits},
		keyless:   withoutKey(opts.Limits),
		inFlight:  inFlight{running: map[domain.Holder]int{}},
	}
	s.encoding = fair.NewQueue(fair.Processors(), fair.Processors()/2)
	s.closing, s.cutStreams = context.WithCancel(context.Background())
	s.exec = s.newExecutor()
	s.http = &http.Server{
		Handler:           s,
		ReadHeaderTimeout: opts.Limits.GreetingTime,
		ReadTimeout:       opts.Limits.ReadTime,
		WriteTimeout:      opts.Limits.WriteTime, // A response renews it for each write.
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    smallRequest,
		ConnState:         s.trackUnused,
		ErrorLog:          slog.NewLogLogger(opts.Log.Handler(), slog.LevelWarn),
	}
	if opts.AroundRequests != nil {
		s.http.Handler = opts.AroundRequests(s)
	}
	s.addRoutes()
	return s
}

func (s *Server) addRoutes() {
	s.handle("/graphql", Route{Handler: http.HandlerFunc(s.serveGraphQL), Open: true, Refuse: s.writeRefusal})
	for pattern, page := range map[string]http.HandlerFunc{
		"GET /healthz":           func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") },
		"GET /readyz":            s.serveReady,
		"GET /playground":        playground.ServePage,
		"GET /playground/{file}": playground.ServeFile,
	} {
		s.handle(pattern, Route{Handler: page, Open: true})
	}
	for pattern, route := range s.opts.Routes {
		s.handle(pattern, route)
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if !s.serveCORS(w, r) {
		s.mux.ServeHTTP(w, r)
	}
}

// Streams counts the subscriptions and other event streams that are open.
func (s *Server) Streams() int { return int(s.streams.Load()) }

// Serve answers on l, which it closes, until Shutdown. Then it returns nil.
func (s *Server) Serve(l net.Listener) error {
	if err := s.http.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown stops listening, cuts every stream so that its client retries, and waits for the other requests until
// ctx ends. Call it before stopping what feeds the subscriptions: one whose channel closes is reported as complete.
func (s *Server) Shutdown(ctx context.Context) error {
	s.cutStreams()
	if err := s.http.Shutdown(ctx); err != nil {
		return errors.Join(err, s.http.Close())
	}
	// net/http forgets a connection once it is a websocket. Closing one has a timeout of its own.
	s.sockets.Wait()
	return nil
}

// trackUnused has Shutdown close a connection that a client opened in advance, for which net/http would wait five seconds.
func (s *Server) trackUnused(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		s.unused.Store(conn, context.AfterFunc(s.closing, func() { _ = conn.Close() }))
	} else if spare, ok := s.unused.LoadAndDelete(conn); ok {
		spare.(func() bool)()
	}
}

func (s *Server) serveReady(w http.ResponseWriter, r *http.Request) {
	if err := s.opts.Ready(r.Context()); err != nil {
		// Probes need no key, so the reason goes only to the log.
		s.opts.Log.InfoContext(r.Context(), "not ready", "reason", err)
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
