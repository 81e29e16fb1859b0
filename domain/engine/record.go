package engine

import (
	"context"
	"errors"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/window"
)

// attempt makes one call of the conversation, and journals it.
func (r *run) attempt(ctx context.Context, o *modelcall.Option, frame window.Frame, d draft) (*modelcall.Answer, error) {
	req, err := r.withMedia(ctx, d.Request)
	if err != nil {
		return nil, err
	}
	call := r.modelCall(o, frame, req)
	call.OutputSchema = r.config.OutputSchema
	call.Recorder = journalRecorder{r, o.ID, d.facts}
	a, err := r.Models.Attempt(ctx, call)
	if refusal, ok := errors.AsType[*domain.Failure](err); ok && refusal.Code == domain.FailBudget && domain.NativePDFs(req.Messages) != nil {
		call.Request.Messages = domain.WithoutPDFs(req.Messages) // their text costs far less than their pages can
		a, err = r.Models.Attempt(ctx, call)
	}
	if err != nil {
		return nil, err
	}
	if a.Truncated && r.execution().ExperimentID() != "" && budget.OverSharedBudget(a.Shortage) { // It must not be graded as an answer.
		r.cp.DiscardCall(a.Shortage.Message, "", &a.Charge)
		return nil, a.Shortage
	}
	a.Compaction = d.Compaction
	a.Marks = conversation.GivenMarks(a.Text.String(), req.Messages)
	if len(a.Adjustments) > 0 {
		r.cp.Log(domain.Warn, o.ID+" refused the request as it was, and is now sent it "+strings.Join(a.Adjustments, ", and "), nil)
	}
	return a, nil
}

// complete makes a call that is no part of the conversation. It is bound by the execution's budgets and charged to it.
func (r *run) complete(ctx context.Context, model *routing.Candidate, frame window.Frame, req domain.ModelRequest) (string, error) {
	if r.Lease != nil { // or this could wait for the execution's own reservation, whose end is not committed yet
		if err := r.commit(ctx); err != nil {
			return "", err
		}
	}
	text, err := r.Models.Complete(ctx, r.modelCall(&modelcall.Option{Candidate: model}, frame, req))
	if err != nil {
		r.log().Warn("a call beside the conversation failed", "model", model.ID, "error", domain.Detail(err))
	}
	return text, err
}

func (r *run) modelCall(o *modelcall.Option, frame window.Frame, req domain.ModelRequest) modelcall.Call {
	return modelcall.Call{Model: o, Request: req, MaxOutput: frame.MaxOutput, Claim: r.claim(), Unchecked: len(r.config.Guardrails) > 0}
}

// journalRecorder is the modelcall.Recorder of a call of the conversation.
type journalRecorder struct {
	*run
	modelID string
	facts   domain.PromptFacts
}

func (r journalRecorder) Reserve(ctx context.Context, claim budget.Claim) (budget.Grant, error) {
	if claim.Shared() {
		// An entry still on its way might settle the last call, and would take the new reservation for that one's.
		if err := r.commit(ctx); err != nil {
			return budget.Grant{}, err
		}
	}
	return r.Budget.Reserve(ctx, claim)
}

// outdatedPrompt is the error of a call that was not sent, because its prompt holds what has been erased since, or lacks
// a steering message.
type outdatedPrompt struct{}

func (outdatedPrompt) Error() string {
	return "it was not sent, because its conversation had just changed"
}

// Start commits the call's intent. That is the last moment to hear of an erasure or a steering message, and costs nothing.
func (r journalRecorder) Start(ctx context.Context, req *domain.ModelRequest, reason string, meter domain.Meter) error {
	facts := r.facts
	facts.MaxOutputTokens, facts.ReadsPDFs = req.Settings.MaxOutputTokens, domain.NativePDFs(req.Messages) != nil // A budget has had its say.
	r.cp.StartCall(r.modelID, reason, meter, &facts)
	if err := r.commit(ctx); err != nil || !r.heardOfErasure() && !r.steered() {
		return err
	}
	r.cp.DiscardCall(outdatedPrompt{}.Error(), "", nil)
	return outdatedPrompt{}
}

func (r journalRecorder) Write(a *modelcall.Answer, p modelcall.Piece) { r.writePiece(a, p) }

// End discards a call that its model has failed. One that has an answer stays open until that has passed the guardrails,
// and one that was cut off from this side is closed by whoever has the execution next.
func (r journalRecorder) End(ctx context.Context, charge *domain.Charge, failed error) error {
	failure, byModel := errors.AsType[*domain.ProviderError](failed)
	if !byModel || ctx.Err() != nil {
		return nil
	}
	if r.cp.Progress().Open {
		r.cp.DiscardCall(safetext.Clean(r.modelID+": "+failure.Message), failure.Fault, charge)
	}
	r.cp.Unreserve()
	r.Lease.Send(r.cp.Take())
	return nil
}

// writePiece adds a piece to the answer and journals it. It sends the first reasoning and the first text at once, since
// someone is waiting to see them. What is not shown is counted, so that a call which breaks off is charged for it.
func (r *run) writePiece(a *modelcall.Answer, p modelcall.Piece) {
	first := a.Readable() == 0 && p.Reasoning != "" || a.Text.Len() == 0 && p.Text != ""
	a.Add(p)
	unseen := a.Written()
	if !r.withholds {
		if p.Retracts {
			r.cp.RetractText("its text so far turned out to be the model's thinking")
		}
		r.cp.AddDelta(p.Reasoning, p.Text)
		r.showArguments(p.Tool)
		unseen -= a.Readable()
	}
	counted := r.cp.CountUnseen(unseen)
	switch {
	case first:
		r.Lease.Send(r.cp.Take())
	case counted || p != (modelcall.Piece{}):
		r.Lease.Post(r.cp.Take())
	}
}
