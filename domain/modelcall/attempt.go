// Package modelcall is the one way to call a model. It waits out rate limits, reserves the money, asks the breaker,
// streams the answer, prices it, and tries again or falls back to another model.
package modelcall

import (
	"cmp"
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/routing"
)

// Service is safe for concurrent use.
type Service struct {
	Store interface {
		AgentByID(ctx context.Context, id string) (*domain.Agent, error)
		Environment(ctx context.Context, agentID string) (*domain.Environment, error)
		Accounts(ctx context.Context, userID string, who domain.Person) ([]domain.Account, error)
	}
	Router   *routing.Router
	Budget   *budget.Service
	Limits   domain.ServerLimits
	Observer domain.Observer
}

// Call is one request to one model.
type Call struct {
	Model   *Option
	Request domain.ModelRequest
	// MaxOutput is the highest output cap that fits into the model's window beside the request.
	MaxOutput int
	// Claim says whose budgets pay. Its Model and Request are filled in.
	Claim budget.Claim
	// OutputSchema is what the answer is to fit, even where the request cannot hold the model to it.
	OutputSchema domain.JSON
	// Unchecked says that the answer has guardrails still to pass, so that no trace may show it.
	Unchecked bool
	Recorder  Recorder
}

// Recorder keeps the books of a call: in an execution's journal, or in the ledger alone.
type Recorder interface {
	// Reserve gets the money. If it does, End follows exactly once.
	Reserve(ctx context.Context, claim budget.Claim) (budget.Grant, error)
	// Start comes before the request is sent. If it fails, nothing is.
	Start(ctx context.Context, req *domain.ModelRequest, reason string, meter domain.Meter) error
	// Write adds a piece to the answer, as it comes.
	Write(a *Answer, p Piece)
	// End is told what is owed, which is nil if nothing is, and why the call failed, if it did.
	End(ctx context.Context, charge *domain.Charge, failed error) error
}

// Attempt makes a call once. It fails with a *domain.ProviderError if the model gave no answer that is of use, and with
// a *domain.Failure if no budget can pay for it.
func (s *Service) Attempt(ctx context.Context, call Call) (*Answer, error) {
	if err := call.Model.Wait(ctx, &call.Request); err != nil {
		return nil, err
	}
	call.Claim.Model, call.Claim.Request = call.Model.Model, &call.Request
	grant, err := call.Recorder.Reserve(ctx, call.Claim)
	if err != nil {
		return nil, err
	}
	if grant.MaxOutput != nil {
		call.Request.Settings.MaxOutputTokens = new(min(*grant.MaxOutput, call.MaxOutput))
	}
	a, charge, err := s.send(ctx, &call, grant)
	return a, cmp.Or(call.Recorder.End(ctx, charge, err), err)
}

// send returns what is owed even if the call has failed.
func (s *Service) send(ctx context.Context, call *Call, grant budget.Grant) (_ *Answer, owed *domain.Charge, err error) {
	model, req := call.Model, &call.Request
	permit, err := model.Permit(ctx)
	if open, ok := errors.AsType[*breaker.OpenError](err); ok {
		return nil, nil, refusedBy(open)
	}
	meter := domain.NewMeter(model.Model, req, grant.Day, grant.Amount)
	if err := call.Recorder.Start(ctx, req, model.start(), meter); err != nil {
		permit.End(err)
		return nil, nil, err
	}

	a := &Answer{Shortage: grant.Shortage}
	err = s.stream(ctx, call, permit, a)
	failure, _ := errors.AsType[*domain.ProviderError](err)
	if err != nil {
		a.Charge = meter.Charge(model.ID, a.Written())
	} else {
		a.Charge = domain.Charge{ModelID: model.ID, Day: grant.Day, Usage: model.Price(*a.Tokens)}
		failure = a.flaw(req.Tools, call.OutputSchema)
	}
	if failure == nil {
		return a, &a.Charge, err
	}
	model.suspect = model.suspect || failure.MayBlamePrompt()
	if failure.Unbilled {
		return nil, nil, failure
	}
	return nil, &a.Charge, failure
}

// refusedBy is the failure of a call that a breaker stopped. Waiting is worth it only for what may pass by itself.
func refusedBy(open *breaker.OpenError) *domain.ProviderError {
	failure := &domain.ProviderError{Fault: domain.FaultTransient, Message: open.Error()}
	if last, ok := errors.AsType[*domain.ProviderError](open.Last); ok {
		failure.Fault = last.Fault
	}
	return failure
}
