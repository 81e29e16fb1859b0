package worker_test

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/Khan/genqlient/graphql"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
	"github.com/roost-server/roost/sdk/worker"
)

func causeOfEnd(t *testing.T, ctx context.Context) error {
	t.Helper()
	receive(t, ctx.Done())
	return context.Cause(ctx)
}

func TestAWorkerClaimsOnlyWhatItCanRun(t *testing.T) {
	kit, g := newKit(t), newGate()
	kit.Options.Concurrency = 2
	a := kit.Serve(withTool(g.tool), roosttest.Reply{Calls: slices.Repeat(callT.Calls, 5)}, done)
	id := a.Start(hello)
	receive(t, g.entered)
	receive(t, g.entered)

	rest := must(sdk.ClaimToolCalls(t.Context(), kit.Client, "a", nil, 10, 60, 25)).ClaimToolCalls
	equal(t, len(rest), 3)
	for _, c := range rest {
		must(sdk.SubmitToolResult(t.Context(), kit.Client, c.ToolCall.Id, nil, nil, &c.Claim))
	}
	close(g.open)
	equal(t, kit.Await(id).Text, "Done.")
}

func TestCancellingAnExecutionEndsItsCallsContext(t *testing.T) {
	kit, g := newKit(t), newGate()
	kit.Options.Lease = time.Hour
	id := kit.Serve(withTool(g.tool), callT).Start(hello)
	ctx := receive(t, g.entered)
	must(sdk.CancelExecution(t.Context(), kit.Client, id))
	equal(t, causeOfEnd(t, ctx), worker.ErrClaimLost)
}

func TestALongCallKeepsItsLease(t *testing.T) {
	kit, g, renewed := newKit(t), newGate(), make(chan none, 100)
	kit.Options.Lease = 3 * time.Second
	kit.Client.HTTP = loseAnswers(func(request string) bool {
		if strings.Contains(request, "renewClaim") {
			renewed <- none{}
		}
		return false
	})
	id := kit.Serve(withTool(g.tool), callT, done).Start(hello)
	for range 4 { // which is past the first lease
		receive(t, renewed)
	}
	close(g.open)
	equal(t, outcome(kit.Await(id).ToolCalls[0]), `SUCCEEDED "through"`)
}

func TestAWorkerThatIsCutOffStopsItsCallWhichIsOfferedAgain(t *testing.T) {
	kit, g := newKit(t), newGate()
	kit.Options.Lease = time.Second
	var cut atomic.Bool
	kit.Client.HTTP = &http.Client{Transport: network(func(_ string, send func() (*http.Response, error)) (*http.Response, error) {
		if cut.Load() {
			return nil, errCut
		}
		return send()
	})}
	id := kit.Serve(withTool(g.tool, worker.Idempotent()), callT, done).Start(hello)
	first := receive(t, g.entered)
	cut.Store(true)
	equal(t, causeOfEnd(t, first), worker.ErrClaimLost)

	cut.Store(false)
	close(g.open)
	equal(t, worker.CallOf(receive(t, g.entered)).ID, worker.CallOf(first).ID)
	equal(t, outcome(kit.Await(id).ToolCalls[0]), `SUCCEEDED "through"`)
}

func TestShutdownFinishesHeldCalls(t *testing.T) {
	kit, g := newKit(t), newGate()
	a := kit.Serve(withTool(g.tool), callT, done)
	a.Stop()
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- a.Worker.Work(ctx) }()
	id := a.Start(hello)
	call := receive(t, g.entered)

	stop()
	equal(t, call.Err(), nil)
	close(g.open)
	equal(t, receive(t, ended), nil)

	equal(t, outcome(must(sdk.GetExecution(t.Context(), kit.Client, id)).Execution.ToolCalls[0]), `SUCCEEDED "through"`)
	equal(t, metrics(t, kit).Timings[0].Count, 1)
	kit.Await(id)
}

func TestStoppingAtADeadlineIsNoOutage(t *testing.T) {
	kit, agent := newKit(t), withTool(newGate().tool)
	kit.Serve(agent).Stop()
	var log strings.Builder
	w := worker.New(kit.Client, agent, &worker.Options{Log: slog.New(slog.NewTextHandler(&log, nil))})
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()

	equal(t, w.Work(ctx), nil)
	equal(t, log.String(), "")
}

func TestACallThatOutlastsTheGraceIsLeftToAPerson(t *testing.T) {
	kit, g := newKit(t), newGate()
	kit.Options.Grace, kit.Options.Lease = time.Millisecond, 2*time.Second
	a := kit.Serve(withTool(g.tool), callT)
	id := a.Start(hello)
	ctx := receive(t, g.entered)
	a.Stop()
	equal(t, context.Cause(ctx), worker.ErrStopped)
	equal(t, len(kit.Await(id).PendingToolCalls), 1)
}

// It is not parallel, since the server is shared.
func TestAWorkerOutlastsARestartOfTheServer(t *testing.T) {
	kit, g, down := roosttest.New(t), newGate(), sync.Once{}
	kit.Client.OnReconnect = func(error) { down.Do(func() { close(g.open) }) } // so that the result finds no server
	a := kit.Serve(withTool(g.tool), callT, callT, done)
	id := a.Start(hello)
	receive(t, g.entered)

	equal(t, kit.Server.Restart(t.Context()), nil)

	e := kit.Await(id)
	equal(t, []string{outcome(e.ToolCalls[0]), outcome(e.ToolCalls[1])}, `[SUCCEEDED "through" SUCCEEDED "through"]`)
	equal(t, len(g.entered), 1)
}

func TestARestrictedKeyWorksUntilItIsRevoked(t *testing.T) {
	kit := newKit(t)
	agent := withTool(func(ctx context.Context) (any, error) { return "ok", nil })
	a := kit.Serve(agent, callT, done)
	a.Stop()
	var made struct{ Key struct{ ID, Secret string } }
	do := func(query string) {
		equal(t, kit.Client.MakeRequest(t.Context(), &graphql.Request{Query: query}, &graphql.Response{Data: &made}), nil)
	}
	do(`mutation { key: createApiKey(name: "w", scopes: [EXECUTE], agents: ["a"]) { id secret } }`)
	w := worker.New(sdk.NewClient(kit.Server.URL, made.Key.Secret), agent, &kit.Options)
	equal(t, sdk.CodeOf(w.Apply(t.Context())), sdk.CodeForbidden)

	ended := make(chan error)
	go func() { ended <- w.Work(t.Context()) }()
	equal(t, a.Ask("Hi").Text, "Done.")
	do(`mutation { revokeApiKey(id: "` + made.Key.ID + `") }`)
	equal(t, sdk.CodeOf(receive(t, ended)), sdk.CodeUnauthenticated)
}
