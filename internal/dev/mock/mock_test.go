package mock_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/provider"
	"github.com/roost-server/roost/internal/outside/provider/providertest"
	"github.com/roost-server/roost/internal/outside/safehttp"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type fixture struct {
	*mock.Server
	clients *safehttp.Clients
	target  domain.Target
}

func start(t *testing.T) fixture {
	f := fixture{Server: mock.New(), clients: safehttp.New(nil)}
	server := httptest.NewServer(f)
	t.Cleanup(server.Close)
	t.Cleanup(f.clients.Close)
	f.target = domain.Target{Service: domain.ServiceCompatible, Endpoint: server.URL, Trusted: true}
	return f
}

type result struct {
	text  string
	reply *domain.Reply
	err   error
}

func (f fixture) ask(ctx context.Context, model string, messages ...domain.PromptMessage) (r result) {
	tools := []domain.ToolSpec{
		{Name: "first", Parameters: domain.JSON(`{"type":"object"}`)},
		{Name: "get_order", Parameters: domain.JSON(`{"type":"object","required":["number"]}`)},
	}
	for chunk, err := range provider.Open(f.clients, f.target).Stream(ctx, domain.ModelRequest{Model: model, Messages: messages, Tools: tools}) {
		r = result{r.text + chunk.Text, chunk.Reply, err}
	}
	return r
}

func user(text string) domain.PromptMessage {
	return domain.PromptMessage{Role: domain.RoleUser, Text: text}
}

func TestToolTurns(t *testing.T) {
	f := start(t)
	order, err := f.clients.Do(t.Context(), f.target, domain.WebRequest{Method: http.MethodGet, Path: "/orders/" + mock.OrderID})
	if err != nil || len(order.Body) != 200 {
		t.Fatalf("the order has %d bytes: %v", len(order.Body), err)
	}
	for model, want := range map[string]struct{ call, text string }{
		mock.DefaultModel: {`get_order{"number":"ORD-10442"}`, mock.Label + " Order ORD-10442 (Walnut desk lamp) is shipped"},
		mock.ToolTurn:     {`first{"id":"ORD-10442"}`, mock.ToolTurnText},
	} {
		var history []domain.PromptMessage
		for range 2 { // an earlier turn's result must not count for the next
			history = append(history, user("Where is ORD-10442?"))
			calls := f.ask(t.Context(), model, history...).reply.ToolRequests
			if len(calls) != 1 || calls[0].Name+calls[0].Arguments != want.call {
				t.Fatalf("%s asked for %v", model, calls)
			}
			history = append(history, domain.PromptMessage{Role: domain.RoleAssistant, ToolRequests: calls},
				domain.PromptMessage{Role: domain.RoleTool, Text: string(order.Body), Answers: &domain.ToolAnswer{RequestID: calls[0].ID}})
			got := f.ask(t.Context(), model, history...)
			if !strings.HasPrefix(got.text, want.text) || got.err != nil {
				t.Fatalf("%s said %q, %v", model, got.text, got.err)
			}
			history = append(history, domain.PromptMessage{Role: domain.RoleAssistant, Text: got.text})
		}
	}
}

func TestPacedModels(t *testing.T) {
	f := start(t)
	for model, want := range map[string]string{mock.SlowToolTurn: mock.ToolTurnText, mock.LongStream: mock.LongStreamText} {
		got := ""
		for chunk, err := range provider.Open(f.clients, f.target).Stream(t.Context(), domain.ModelRequest{Model: model}) {
			got += chunk.Text
			if err != nil || len(got) > 8 {
				break
			}
		}
		if got != "w1 w2 w3 " || !strings.HasPrefix(want, got) {
			t.Errorf("%s began with %q", model, got)
		}
	}
}

func TestDefaultAnswerIsLabelledAndShowsHistory(t *testing.T) {
	got := start(t).ask(t.Context(), mock.DefaultModel, user("I am Ada"), domain.PromptMessage{Role: domain.RoleAssistant, Text: "Hi"}, user("Who?"))
	for _, want := range []string{mock.Label, "Who?", "I am Ada", "OPENAI_API_KEY"} {
		if !strings.Contains(got.text, want) {
			t.Errorf("%q lacks %q", got.text, want)
		}
	}
}

func TestDefaultAnswerQuotesWhatWasRecalled(t *testing.T) {
	recalled := func(question string, notes ...string) domain.PromptMessage {
		return user("<memories note=\"\">\n" + strings.Join(notes, "\n") + "\n</memories>\n" + domain.CiteRequest + "\n\n" + question)
	}
	const hotels, leave = `{"mark":"[S1]","text":"Hotels cost 150."}`, `{"mark":"[S2]","heading":"Parents","text":"Refund ORD-1 in 16 weeks."}`
	answer := domain.PromptMessage{Role: domain.RoleAssistant, Text: "Hi"}
	f := start(t)
	for want, history := range map[string][]domain.PromptMessage{
		`I found this: "Refund ORD-1 in 16 weeks." [S2]`: {recalled("What do parents get?", hotels, leave)},
		`I found this: "Hotels cost 150." [S1]`:          {recalled("Where may I sleep?", hotels, leave)},
		`"Hotels cost 150." [S1]`:                        {recalled("Parents?", hotels, leave), answer, user("And hotels?")},
		`number 2; the first was "Parents?"`:             {recalled("Parents?", hotels, leave), answer, user("And pets?")},
		`You said "Who am I?"`:                           {recalled("Who am I?", `{"text":"A fact has no mark."}`)},
	} {
		if got := f.ask(t.Context(), mock.DefaultModel, history...); !strings.Contains(got.text, want) {
			t.Errorf("%q lacks %q", got.text, want)
		}
	}
}

func TestBuiltInFaults(t *testing.T) {
	f := start(t)
	for model, want := range map[string]domain.ProviderError{
		"cut":          {Fault: domain.FaultTransient, Message: "broke off"},
		"stream-error": {Fault: domain.FaultTransient, Message: "mid-stream"},
		"fail-500":     {Fault: domain.FaultTransient},
		"fail-429":     {Fault: domain.FaultRateLimit, RetryAfter: time.Second},
		"fail-401":     {Fault: domain.FaultAuth},
		"unheard-of":   {Fault: domain.FaultNoModel},
	} {
		got, ok := errors.AsType[*domain.ProviderError](f.ask(t.Context(), model, user("hi")).err)
		if !ok || got.Fault != want.Fault || got.RetryAfter != want.RetryAfter || !strings.Contains(got.Message, want.Message) {
			t.Errorf("%s: got %+v", model, got)
		}
	}
}

func TestStallEndsWithResumeOrTheRequest(t *testing.T) {
	f, resume := start(t), make(chan struct{})
	recorder := f.Record()
	f.Script("m", mock.Always(mock.Reply{Chunks: []string{"\x00\"\xe2", "\x82\xac"}, Stall: true, StallAfter: 1, Resume: resume}))
	stalled := func(ctx context.Context, model string) (*mock.Request, chan result) {
		done := make(chan result, 1)
		go func() { done <- f.ask(ctx, model, user("hi")) }()
		req, err := recorder.Wait(ctx, model, 1)
		if err != nil {
			t.Fatal(err)
		}
		<-req.Stalled()
		return req, done
	}

	_, done := stalled(t.Context(), "m")
	close(resume)
	if got := <-done; got.text != "\x00\"€" || got.err != nil {
		t.Errorf("got %q, %v", got.text, got.err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	req, done := stalled(ctx, "stall")
	cancel()
	<-req.Done()
	if got := <-done; !errors.Is(got.err, context.Canceled) {
		t.Errorf("got %v", got.err)
	}
}

type fakeT struct {
	complaint string
	cleanup   func()
}

func (f *fakeT) Errorf(format string, args ...any) { f.complaint = fmt.Sprintf(format, args...) }
func (f *fakeT) Cleanup(fn func())                 { f.cleanup = fn }

func TestSequenceComplainsOfExtraCallsAndUnusedReplies(t *testing.T) {
	for calls, want := range []string{"", "a", "ab", "ab"} {
		var fake fakeT
		model, got := mock.Sequence(&fake, mock.Say("a"), mock.Say("b")), ""
		for range calls {
			got += strings.Join(model(nil).Chunks, "")
		}
		fake.cleanup()
		if got != want || (fake.complaint == "") != (calls == 2) {
			t.Errorf("%d calls gave %q and the complaint %q", calls, got, fake.complaint)
		}
	}
}

func TestModelsCanShareTheirRules(t *testing.T) {
	f := start(t)
	if err := f.Load([]byte("models:\n  a: &both [{text: Said once.}]\n  b: *both\n")); err != nil {
		t.Fatal(err)
	}
	if got := f.ask(t.Context(), "b", user("hi")); got.text != "Said once." {
		t.Errorf("it said %q", got.text)
	}
}

func TestScriptFile(t *testing.T) {
	f := start(t)
	err := f.Load([]byte(`
models:
  flaky:
    - {times: 1, status: 503, retryAfter: 2}
    - {call: 1, contains: order, toolCalls: [{name: a}, {name: b, arguments: '{"x":1}'}]}
    - {text: All done., delay: 1ms, usage: {input: 7, cached: 3, output: 2}}
`))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := errors.AsType[*domain.ProviderError](f.ask(t.Context(), "flaky", user("order")).err); got == nil || got.RetryAfter != 2*time.Second {
		t.Errorf("first: %+v", got)
	}
	if got := f.ask(t.Context(), "flaky", user("order")); fmt.Sprint(got.reply.ToolRequests) != `[{call_1 a {} false} {call_2 b {"x":1} false}]` {
		t.Errorf("second: %+v", got.reply)
	}
	if got := f.ask(t.Context(), "flaky", user("hi")); got.text != "All done." || *got.reply.Tokens != (domain.Tokens{Input: 7, CachedInput: 3, Output: 2}) {
		t.Errorf("third: %+v", got)
	}
	models, err := provider.Open(f.clients, f.target).Models(t.Context())
	if listed := string(rawjson.Encode(models)); err != nil || !strings.Contains(listed, `{"name":"flaky","contextWindow":128000}`) {
		t.Errorf("models: %s, %v", listed, err)
	}
	for script, want := range map[string]string{"models: {m: [{txet: a}]}": "txet", "models: {m: [{status: 7}]}": "models.m[0].status", "": "no models"} {
		if err := f.Load([]byte(script)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", script, err)
		}
	}
}

func TestSampleAPI(t *testing.T) {
	f := start(t)
	for route, want := range map[string]int{
		"GET /orders/ORD-10443": 200, "GET /orders/ORD-1": 404, "POST /refunds": 201, "POST /fail/503": 503, "GET /fail/x": 400, "GET /cut": 0,
	} {
		method, path, _ := strings.Cut(route, " ")
		if got, err := f.clients.Do(t.Context(), f.target, domain.WebRequest{Method: method, Path: path}); got.Status != want {
			t.Errorf("%s: got %d, %v", route, got.Status, err)
		}
	}

	recorder := f.Record()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		_, _ = recorder.Wait(ctx, "/stall", 1)
	}()
	if _, err := f.clients.Do(ctx, f.target, domain.WebRequest{Method: http.MethodGet, Path: "/stall"}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stall gave %v", err)
	}
}

func TestARequestShowsItsToolChoice(t *testing.T) {
	f := start(t)
	f.Script("echo", func(req *mock.Request) mock.Reply { return mock.Say(req.ToolChoice) })
	for _, choice := range []string{"", "required", "second"} {
		said := ""
		for chunk, err := range provider.Open(f.clients, f.target).Stream(t.Context(), providertest.Choose("echo", choice)) {
			said += chunk.Text
			if err != nil {
				t.Fatal(err)
			}
		}
		if said != choice {
			t.Errorf("got %q, want %q", said, choice)
		}
	}
}
