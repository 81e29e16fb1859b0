package sdk_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
	"github.com/roost-server/roost/sdk/worker"
)

func TestMain(m *testing.M) { os.Exit(roosttest.Main(m)) }

var hello = sdk.ExecuteInput{Message: new("Hello")}

// newClient acts for a new user of the test server.
func newClient() *sdk.Client {
	server := must(roosttest.Shared())
	return sdk.NewClient(server.URL, must(server.NewUser(context.Background())))
}

// applyScripted makes an agent whose model gives each answer once.
func applyScripted(client *sdk.Client, name string, answers ...string) (closeModel func()) {
	var script []roosttest.Reply
	for _, answer := range answers {
		script = append(script, roosttest.Say(answer))
	}
	model := roosttest.NewModel(script...)
	must(model, worker.New(client, model.Drive(worker.Agent{Name: name}), nil).Apply(context.Background()))
	return model.Close
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func all[T any](items iter.Seq2[T, error]) (list []T) {
	for item, err := range items {
		list = append(list, must(item, err))
	}
	return list
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("got  %v\nwant %v", got, want)
	}
}

func TestTheSubscriptionAsksForEveryTypeOfEvent(t *testing.T) {
	schema := gqlparser.MustLoadSchema(&ast.Source{Input: string(must(os.ReadFile("../schema.graphqls")))})
	operations := string(must(os.ReadFile("operations.graphql")))
	for _, event := range schema.PossibleTypes["ExecutionEvent"] {
		if event.Name != string(sdk.EventsPruned) && !strings.Contains(operations, "... on "+event.Name+" {") {
			t.Errorf("it lacks %s", event.Name)
		}
	}
}

// losesFirstAnswer lets a request arrive, and then breaks the connection.
type losesFirstAnswer struct{ lost atomic.Bool }

func (l *losesFirstAnswer) RoundTrip(r *http.Request) (*http.Response, error) {
	answer, err := http.DefaultTransport.RoundTrip(r)
	if err == nil && !l.lost.Swap(true) {
		answer.Body.Close()
		return nil, errors.New("the connection was cut")
	}
	return answer, err
}

func TestRunStartsOneExecutionThoughAnAnswerIsLost(t *testing.T) {
	t.Parallel()
	client := newClient()
	defer applyScripted(client, "a", "Hi")()
	client.HTTP = &http.Client{Transport: &losesFirstAnswer{}}
	equal(t, must(client.Run(t.Context(), "a", hello)).Text, "Hi")
	equal(t, len(all(client.Executions(t.Context(), sdk.ExecutionFilter{Agent: "a"}))), 1)

	failed, err := client.Run(t.Context(), "a", hello)
	cause, _ := errors.AsType[*sdk.ExecutionError](err)
	equal(t, []any{failed.Status, cause.Code}, "[FAILED PROVIDER_ERROR]")
	_, err = client.Wait(t.Context(), "none")
	equal(t, sdk.CodeOf(err), sdk.CodeNotFound)
}

func TestARateLimitSaysHowLongToWaitAndRetryWaits(t *testing.T) {
	t.Parallel()
	client := newClient()
	must(sdk.ApplyAgent(t.Context(), client, sdk.AgentInput{"name": "a", "config": json.RawMessage(`{"limits": {"requestsPerMinute": 1}}`)}))
	must(sdk.ExecuteAgent(t.Context(), client, "a", hello))

	var refusals []*sdk.Error
	client.OnReconnect = func(cause error) {
		refusal, _ := errors.AsType[*sdk.Error](cause)
		refusals = append(refusals, refusal)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
	defer cancel()
	_, err := client.Start(ctx, "a", hello)
	equal(t, []any{err, len(refusals), refusals[0].Code, refusals[0].RetryAfter > 2*time.Second}, "[context deadline exceeded 1 RATE_LIMITED true]")
}

func TestAWorkflowIsRunDecidedAndFollowed(t *testing.T) {
	t.Parallel()
	ctx, client := t.Context(), newClient()
	must(sdk.ApplyWorkflow(ctx, client, sdk.WorkflowInput{"name": "w", "steps": json.RawMessage(`[{"name": "check", "input": ".data", "needsApproval": true}]`)}))
	id := must(sdk.RunWorkflow(ctx, client, "w", new(json.RawMessage(`1`)), new("kim"), nil)).RunWorkflow.Id

	var last sdk.Event
	for event, err := range client.Events(ctx, id, 0) {
		if must(event, err).Type == sdk.StepChanged {
			last = event
		}
		if event.ToolStatus == sdk.ToolCallStatusAwaitingDecision {
			waiting := all(client.Inbox(ctx, ""))[0]
			equal(t, *waiting.Execution.EndUser, "kim")
			must(sdk.DecideToolCallAs(ctx, client, waiting.Id, true, "Sam", nil, new(json.RawMessage(`2`))))
		}
	}
	equal(t, []any{last.Step, last.StepStatus, string(last.Output)}, "[check SUCCEEDED 2]")
	run := must(client.Wait(ctx, id))
	equal(t, []any{string(*run.Data), run.Steps[0].Name}, "[2 check]")

	id = must(sdk.RunWorkflow(ctx, client, "w", nil, nil, nil)).RunWorkflow.Id
	must(sdk.CancelExecution(ctx, client, id))
	equal(t, must(client.Wait(ctx, id)).Err(), sdk.ErrCancelled)
}

func TestAClientTokenRunsAndReadsItsOwnSession(t *testing.T) {
	t.Parallel()
	ctx, client := t.Context(), newClient()
	defer applyScripted(client, "a", "Hi")()
	visitor := sdk.NewClient(must(roosttest.Shared()).URL, must(sdk.CreateClientToken(ctx, client, "a", "kim", 60)).CreateClientToken.Token)

	e := must(visitor.Run(ctx, "a", sdk.ExecuteInput{Message: new("Hello"), Session: new("s")}))
	equal(t, len(all(visitor.Events(ctx, e.Id, 0))), e.LastSequence)
	session := all(visitor.Sessions(ctx, "a", ""))[0]
	equal(t, []any{e.Text, session.Name, *session.EndUser}, "[Hi s kim]")

	must(sdk.DeleteSession(ctx, client, session.Id))
	equal(t, all(client.Messages(ctx, "a", "s", "kim")), "[]")
}

func TestMemoriesAreStoredListedAndFound(t *testing.T) {
	t.Parallel()
	ctx, client := t.Context(), newClient()
	must(sdk.ApplyAgent(ctx, client, sdk.AgentInput{"name": "a"}))
	memories := []sdk.MemoryInput{{AgentID: "a", Content: "The walnut lamp ships in May."}}
	for i := range 300 { // more than a page
		memories = append(memories, sdk.MemoryInput{AgentID: "a", Content: fmt.Sprint("Filler ", i)})
	}
	must(sdk.ReplaceMemorySource(ctx, client, "a", "catalogue", nil, memories))

	equal(t, len(all(client.Memories(ctx, sdk.MemoryFilter{}))), len(memories))
	found := must(sdk.SearchMemories(ctx, client, sdk.MemorySearchInput{AgentId: "a", Query: "lamp"})).SearchMemories
	equal(t, found[0].Memory.Content, memories[0].Content)
}
