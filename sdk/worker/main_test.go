package worker_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
	"github.com/roost-server/roost/sdk/worker"
)

func TestMain(m *testing.M) { os.Exit(roosttest.Main(m)) }

type none = struct{}

var (
	hello = sdk.ExecuteInput{Message: new("Hello")}
	done  = roosttest.Say("Done.")
	callT = roosttest.Call("t", nil)
)

func newKit(t *testing.T) *roosttest.Kit {
	t.Parallel()
	return roosttest.New(t)
}

// withTool is the agent "a", with one tool named "t".
func withTool(fn func(context.Context) (any, error), options ...worker.Option) worker.Agent {
	tool := worker.Func("t", "", func(ctx context.Context, _ none) (any, error) { return fn(ctx) }, options...)
	return worker.Agent{Name: "a", Tools: []worker.Tool{tool}}
}

// gate is a tool that tells of each call, and returns once it is opened or its context ends.
type gate struct {
	entered chan context.Context
	open    chan none
}

func newGate() gate { return gate{make(chan context.Context, 100), make(chan none)} }

func (g gate) tool(ctx context.Context) (any, error) {
	g.entered <- ctx
	select {
	case <-g.open:
		return "through", nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// network stands between a client and the server. It is given each request's text, and what sends it.
type network func(request string, send func() (*http.Response, error)) (*http.Response, error)

func (n network) RoundTrip(r *http.Request) (*http.Response, error) {
	body := must(io.ReadAll(r.Body))
	r = r.Clone(r.Context())
	r.Body = io.NopCloser(bytes.NewReader(body))
	return n(string(body), func() (*http.Response, error) { return http.DefaultTransport.RoundTrip(r) })
}

var errCut = errors.New("the connection was cut")

// loseAnswers lets requests arrive, and drops the answers of those that lose is true of.
func loseAnswers(lose func(request string) bool) *http.Client {
	return &http.Client{Transport: network(func(request string, send func() (*http.Response, error)) (*http.Response, error) {
		answer, err := send()
		if err == nil && lose(request) {
			answer.Body.Close()
			return nil, errCut
		}
		return answer, err
	})}
}

// logs returns the log of "a", oldest first.
func logs(t *testing.T, kit *roosttest.Kit) (lines []sdk.AgentLog) {
	for line, err := range kit.Client.Logs(t.Context(), "a") {
		lines = append(lines, must(line, err))
	}
	slices.Reverse(lines)
	return lines
}

func saying(lines []sdk.AgentLog, start string) []sdk.AgentLog {
	return slices.DeleteFunc(slices.Clone(lines), func(l sdk.AgentLog) bool { return !strings.HasPrefix(l.Message, start) })
}

func metrics(t *testing.T, kit *roosttest.Kit) *sdk.AgentMetrics {
	return must(sdk.GetAgentMetrics(t.Context(), kit.Client, "a")).Agent.Metrics
}

func outcome(call sdk.ToolCall) string { return fmt.Sprintf("%s %s", call.Status, *call.Result) }

func receive[T any](t *testing.T, c <-chan T) (v T) {
	t.Helper()
	select {
	case v = <-c:
	case <-time.After(time.Minute):
		t.Fatal("the signal never came")
	}
	return v
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("got  %v\nwant %v", got, want)
	}
}

func contains(t *testing.T, got any, part string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), part) {
		t.Fatalf("%v\nlacks %q", got, part)
	}
}
