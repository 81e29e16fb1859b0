package routing_test

import (
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/provider"
	"github.com/roost-server/roost/internal/outside/safehttp"
)

// service is the mock on loopback, with a list of models that a test may replace.
type service struct {
	*mock.Server
	*mock.Recorder
	server *httptest.Server
	// dialled counts connections, and lists counts requests for the list of models.
	dialled, lists atomic.Int64
	list           atomic.Pointer[http.HandlerFunc]
}

func serve(t *testing.T) *service {
	s := &service{Server: mock.New()}
	s.Recorder = s.Record()
	s.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/models" || r.URL.Path == "/api/tags" {
			s.lists.Add(1)
			if list := s.list.Load(); list != nil {
				(*list)(w, r)
				return
			}
		}
		s.ServeHTTP(w, r)
	}))
	s.server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.dialled.Add(1)
		}
	}
	s.server.Start()
	t.Cleanup(s.server.Close)
	return s
}

func (s *service) listWith(handler http.HandlerFunc) *service {
	s.list.Store(&handler)
	return s
}

func (s *service) listing(body string) *service {
	return s.listWith(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(body))
	})
}

func (s *service) as(name string, kind domain.Service, models ...domain.ModelInfo) domain.ServerProvider {
	for _, m := range models {
		s.Script(m.Name, mock.Always(mock.Say("OK")))
	}
	return domain.ServerProvider{ConnectionSpec: domain.ConnectionSpec{Name: name, Service: kind, Endpoint: s.server.URL, Models: models}}
}

func (s *service) remote(models ...domain.ModelInfo) domain.ServerProvider {
	return s.as("cloud", domain.ServiceCompatible, models...)
}

func (s *service) local(models ...domain.ModelInfo) domain.ServerProvider {
	return s.as("home", domain.ServiceVLLM, models...)
}

func model(name string, price, quality float64, can ...domain.Capability) domain.ModelInfo {
	return domain.ModelInfo{
		Name: name, InputUsdPerMillion: &price, OutputUsdPerMillion: &price, Quality: &quality,
		ContextWindow: new(100_000), Capabilities: append(can, domain.CanText),
	}
}

func newRouter(t *testing.T, providers ...domain.ServerProvider) *routing.Router {
	return routerVia(t, func(*domain.Target) {}, providers...)
}

func routerVia(t *testing.T, divert func(*domain.Target), providers ...domain.ServerProvider) *routing.Router {
	clients := safehttp.New(nil)
	t.Cleanup(clients.Close)
	open := func(target domain.Target) domain.Provider {
		divert(&target)
		return provider.Open(clients, target)
	}
	return routing.New(routing.Options{Open: open, IsPrivate: safehttp.IsPrivate, Providers: providers, Breakers: breaker.NewSet()})
}

var hardText = "Prove this. " + strings.Repeat("Let x = y + 1 for each of the cases below. ", 40)

func ask(modelID, text string, config domain.Routing) routing.Call {
	return routing.Call{
		Environment: &domain.Environment{AgentID: "agent"},
		Spec:        &domain.AgentSpec{ModelID: modelID, Config: domain.AgentConfig{Routing: config}},
		Request:     &domain.ModelRequest{Messages: []domain.PromptMessage{{Role: domain.RoleUser, Text: text}}},
		Asked:       text,
	}
}

func auto(strategy domain.RoutingStrategy, text string) routing.Call {
	return ask(domain.AutoModel, text, domain.Routing{Strategy: &strategy})
}

func withImage(call routing.Call) routing.Call {
	call.Request.Messages[0].Images = []domain.Image{{MediaType: "image/png", Data: []byte("png")}}
	return call
}

func plan(t *testing.T, r *routing.Router, call routing.Call) *routing.Plan {
	t.Helper()
	p, err := r.Plan(t.Context(), call)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// tries checks all of a plan's candidates, in order.
func tries(t *testing.T, r *routing.Router, call routing.Call, want ...string) *routing.Plan {
	t.Helper()
	p := plan(t, r, call)
	if got := xslices.Map(p.Candidates, func(c *routing.Candidate) string { return c.ID }); !slices.Equal(got, want) {
		t.Fatalf("the plan is %q, want %q; route: %s", got, want, rawjson.Encode(p.Route))
	}
	return p
}

func refuses(t *testing.T, r *routing.Router, call routing.Call, want ...string) {
	t.Helper()
	_, err := r.Plan(t.Context(), call)
	failure, ok := errors.AsType[*domain.Failure](err)
	if !ok || failure.Code != domain.FailNoModel {
		t.Fatalf("got %v, want a failure for lack of a model", err)
	}
	mentions(t, failure.Message, want...)
}

func excludes(t *testing.T, p *routing.Plan, id, why string) {
	t.Helper()
	byID := xslices.IndexBy(p.Route.Candidates, func(c domain.RouteCandidate) string { return c.ModelID })
	mentions(t, byID[id].ExcludedBecause, why)
}

func mentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not mention %q", text, part)
		}
	}
}

// send makes a call as the engine does.
func send(t *testing.T, c *routing.Candidate, req *domain.ModelRequest) error {
	if err := c.Wait(t.Context(), req); err != nil {
		return err
	}
	permit, err := c.Permit(t.Context())
	if err != nil {
		return err
	}
	for _, failure := range permit.Stream(t.Context(), *req) {
		err = failure
	}
	permit.End(err)
	return err
}
