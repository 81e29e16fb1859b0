package engine

import (
	"context"
	"log/slog"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/xslices"
)

// takingLease accepts every entry.
type takingLease struct{}

func (takingLease) Post(journal.Entry)                                  {}
func (takingLease) Send(journal.Entry)                                  {}
func (takingLease) Commit(context.Context, journal.Entry) error         { return nil }
func (takingLease) Succeed(_ context.Context, _, _ journal.Entry) error { return nil }
func (takingLease) Erasures() int                                       { return 0 }
func (takingLease) Steers() int                                         { return 0 }
func (takingLease) Confirm(context.Context) error                       { return nil }
func (takingLease) Leaving() bool                                       { return false }
func (takingLease) Amended() <-chan struct{}                            { return nil }

// answering returns a run of an agent with this configuration, whose model has just written an answer.
func answering(t *testing.T, config, text string, requests ...domain.ToolRequest) (*run, *modelcall.Answer) {
	t.Helper()
	spec := &domain.AgentSpec{}
	if err := domain.Decode(domain.JSON(config), &spec.Config).Err(); err != nil {
		t.Fatal(err)
	}
	e := &Engine{Log: slog.New(slog.DiscardHandler), Limits: domain.ServerLimits{MessageBytes: 1000}}
	r := e.newRun(&journal.Assignment{Lease: takingLease{}, Checkpoint: journal.Restore(journal.Stored{}), Spec: spec})
	r.actAs(spec)
	r.offered = spec.Config.Tools
	r.cp.Run()
	return r, answer(r, text, requests...)
}

func answer(r *run, text string, requests ...domain.ToolRequest) *modelcall.Answer {
	a := &modelcall.Answer{Reply: domain.Reply{ToolRequests: requests}}
	r.cp.StartCall("p/m", "", domain.Meter{}, nil)
	r.writePiece(a, modelcall.Piece{Text: text})
	return a
}

func TestATurnWaitsForWhatIsPending(t *testing.T) {
	for want, tool := range map[domain.CallState]string{
		domain.CallAwaitingResult:   `{"name": "t", "client": true}`,
		domain.CallAwaitingDecision: `{"name": "t", "client": true, "approvalWhen": "true"}`,
	} {
		r, a := answering(t, `{"tools": [`+tool+`]}`, "", domain.ToolRequest{Name: "t"})
		r.accept(a)

		next, err := r.agentTurn(t.Context())

		if got := r.cp.Calls()[0].State; next != wait || err != nil || got != want {
			t.Errorf("got the outcome %d and %v, with a call that is %s and not %s", next, err, got, want)
		}
	}
}

func TestAnAnswerThatDoesNotFitGoesRoundAgainUntilItsRepairsAreUsedUp(t *testing.T) {
	const config = `{"outputSchema": {"type": "number"}}`
	for last, succeeds := range map[string]bool{"```json\n7\n```": true, "seven": false} {
		r, a := answering(t, config, "seven")
		for range maxRepairs {
			r.accept(a)
			if next, err := r.conclude(t.Context()); next != again || err != nil {
				t.Fatalf("got the outcome %d and %v", next, err)
			}
			a = answer(r, "seven")
		}
		r.cp.DiscardCall("", "", nil)
		r.accept(answer(r, last))

		next, err := r.conclude(t.Context())

		if next != final || (err == nil) != succeeds || (string(r.execution().Data) == "7") != succeeds {
			t.Errorf("%q: got the outcome %d and %v, with the data %s", last, next, err, r.execution().Data)
		}
	}
}

func TestAnAnswerIsWithheldUntilItsJudgeHasPassedIt(t *testing.T) {
	for verdict, want := range map[string]string{`{"pass": true}`: "Hello.", `{"pass": false}`: "", `"nonsense"`: ""} {
		r, a := answering(t, `{"guardrails": [{"name": "g", "on": ["OUTPUT"], "action": "BLOCK", "agent": "judge"}]}`, "Hello.")
		if passed, err := r.screenOutput(t.Context(), a); passed || err != nil || r.cp.Withheld() == nil || r.cp.Progress().Latest().Text != "" {
			t.Fatalf("before the verdict, passed is %t with %v", passed, err)
		}
		r.cp.SettleJudgment(r.cp.Unasked()[0], domain.ToolResult{Status: domain.ToolSucceeded, Value: domain.JSON(verdict)})

		passed, err := r.screenOutput(t.Context(), a)

		if got := r.cp.Progress().Latest().Text; got != want || passed != (want != "") || passed != (err == nil) {
			t.Errorf("%s: %q is shown, and passed is %t with %v", verdict, got, passed, err)
		}
	}
}

func TestARedactedArgumentLeavesTheCallAndTheAnswerThatAskedForIt(t *testing.T) {
	r, a := answering(t, `{"tools": [{"name": "t", "client": true}],
		"guardrails": [{"name": "g", "on": ["TOOL_CALL"], "action": "REDACT", "personalData": ["EMAIL"]}]}`,
		"", domain.ToolRequest{Name: "t", Arguments: `{"to": "ann@example.com"}`})
	r.accept(a)

	if err := r.dispatch(t.Context()); err != nil {
		t.Fatal(err)
	}

	call, asked := r.cp.Calls()[0], r.prompt().Messages[0].ToolRequests[0].Arguments
	if call.State != domain.CallAwaitingResult || strings.Contains(asked, "ann@") || asked != string(call.Arguments) {
		t.Errorf("the call is %s with %s, and the model reads %s", call.State, call.Arguments, asked)
	}
}

func TestEveryRequestOfAnAnswerIsMadeFitForTheConversation(t *testing.T) {
	r, a := answering(t, `{"tools": [{"name": "t", "client": true}]}`, "",
		domain.ToolRequest{ID: "a", Name: "t"}, domain.ToolRequest{ID: "a", Name: "t", Arguments: `{"cut`}, domain.ToolRequest{})

	r.accept(a)

	messages := r.prompt().Messages
	requests := messages[0].ToolRequests
	if len(xslices.IndexBy(requests, func(r domain.ToolRequest) string { return r.ID })) != 3 || requests[1].Arguments != "{}" || requests[2].Name == "" {
		t.Errorf("the model reads %+v", requests)
	}
	if len(messages) != 3 || !strings.Contains(messages[1].Text, "not a JSON object") || !strings.Contains(messages[2].Text, "there is no tool") {
		t.Errorf("the model is told %+v", messages[1:])
	}
}
