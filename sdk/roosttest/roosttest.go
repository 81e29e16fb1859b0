// Package roosttest runs agents in `go test`, against the real roost binary and a scripted model:
//
//	func TestMain(m *testing.M) { os.Exit(roosttest.Main(m)) }
//
//	func TestOrders(t *testing.T) {
//		support := roosttest.New(t).Serve(agent, roosttest.Call("get_order", lookup{ID: "7"}), roosttest.Say("It has shipped."))
//		execution := support.Ask("Where is order 7?")
//		...
//	}
package roosttest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/worker"
)

// patience is how long a test waits for an execution before it fails.
const patience = time.Minute

// shared starts this test binary's server. Main sets it.
var shared func() (*Server, error)

// Main runs the tests, and returns the exit code. They share one server, which starts when the first asks for it.
func Main(m *testing.M) int {
	var server *Server
	shared = sync.OnceValues(func() (_ *Server, err error) {
		server, err = Start(context.Background())
		return server, err
	})
	code := m.Run()
	if server != nil {
		if err := server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "roosttest:", err)
			return max(code, 1)
		}
	}
	return code
}

// Shared returns the server that Main keeps.
func Shared() (*Server, error) {
	if shared == nil {
		return nil, errors.New("roosttest: this package needs `func TestMain(m *testing.M) { os.Exit(roosttest.Main(m)) }`")
	}
	return shared()
}

// Kit is one test's own user on a server, so that tests can run in parallel. Its methods fail the test at any error.
type Kit struct {
	Server *Server
	// Client acts for the user, with the MANAGE scope.
	Client *sdk.Client
	// Options are for the workers that Serve starts. Their Log is the test's.
	Options worker.Options

	t testing.TB
}

// New returns a Kit on the Shared server.
func New(t testing.TB) *Kit {
	t.Helper()
	server, err := Shared()
	if err != nil {
		t.Fatal(err)
	}
	return server.Kit(t)
}

// Kit returns a Kit on this server.
func (s *Server) Kit(t testing.TB) *Kit {
	t.Helper()
	key, err := s.NewUser(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return &Kit{Server: s, Client: sdk.NewClient(s.URL, key), Options: worker.Options{Log: slog.New(slog.NewTextHandler(t.Output(), nil))}, t: t}
}

// Agent is one that a Kit serves.
type Agent struct {
	Model  *Model
	Worker *worker.Worker
	// Stop shuts the worker down, and returns once its logs and metrics have been sent. The end of the test calls it.
	Stop func()

	kit  *Kit
	name string
}

// Serve applies the agent with a scripted model in place of its own, and answers its calls until the test ends.
// A model call past the end of the script fails the test, and so does a reply that is left over.
func (k *Kit) Serve(agent worker.Agent, script ...Reply) *Agent {
	k.t.Helper()
	model := NewModel(script...)
	k.t.Cleanup(func() {
		model.Close()
		if n := len(model.Requests()); n != len(script) && !k.t.Failed() {
			k.t.Errorf("roosttest: the script of %s has %d replies, but its model was called %d times", agent.Name, len(script), n)
		}
	})
	w := worker.New(k.Client, model.Drive(agent), &k.Options)
	if err := w.Apply(k.t.Context()); err != nil {
		k.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(k.t.Context())
	var working sync.WaitGroup
	working.Go(func() {
		if err := w.Work(ctx); err != nil {
			k.t.Error(err)
		}
	})
	a := &Agent{Model: model, Worker: w, kit: k, name: agent.Name, Stop: func() {
		cancel()
		working.Wait()
	}}
	k.t.Cleanup(a.Stop)
	return a
}

// Ask sends a message, and returns the execution as Kit.Await does.
func (a *Agent) Ask(message string) *sdk.Execution {
	a.kit.t.Helper()
	return a.kit.Await(a.Start(sdk.ExecuteInput{Message: &message}))
}

// Start begins an execution, and returns its id.
func (a *Agent) Start(input sdk.ExecuteInput) string {
	a.kit.t.Helper()
	id, err := a.kit.Client.Start(a.kit.t.Context(), a.name, input)
	if err != nil {
		a.kit.t.Fatal(err)
	}
	return id
}

// Decide answers all the PendingToolCalls of an execution, and returns it as Await does.
func (k *Kit) Decide(e *sdk.Execution, approve bool) *sdk.Execution {
	k.t.Helper()
	if len(e.PendingToolCalls) == 0 {
		k.t.Fatalf("roosttest: no call awaits a decision: the execution is %s", e.Status)
	}
	for _, call := range e.PendingToolCalls {
		if _, err := sdk.DecideToolCall(k.t.Context(), k.Client, call.Id, approve, nil); err != nil {
			k.t.Fatal(err)
		}
	}
	return k.Await(e.Id)
}

// Await returns an execution once it has ended, in whatever status, or has PendingToolCalls.
func (k *Kit) Await(id string) *sdk.Execution {
	k.t.Helper()
	ctx, cancel := context.WithTimeout(k.t.Context(), patience)
	defer cancel()
	for event, err := range k.Client.Events(ctx, id, 0) {
		if err != nil {
			k.t.Fatalf("roosttest: waiting for execution %s: %v", id, err)
		}
		if !event.Last() && event.ToolStatus != sdk.ToolCallStatusAwaitingDecision {
			continue
		}
		read, err := sdk.GetExecution(ctx, k.Client, id)
		if err != nil || read.Execution == nil {
			k.t.Fatalf("roosttest: execution %s could not be read: %v", id, err)
		}
		if e := read.Execution; e.Status.Final() || len(e.PendingToolCalls) > 0 {
			return e
		}
	}
	k.t.Fatalf("roosttest: the events of execution %s ended before it did", id)
	return nil
}
