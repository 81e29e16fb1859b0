package modelcall

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/memory"
)

// causeKey holds the budget.Claim of the execution that a search is made for.
type causeKey struct{}

// WithCause marks ctx, so that an embedding made under it is bound as the calls of the claim's execution are.
func WithCause(ctx context.Context, claim budget.Claim) context.Context {
	return context.WithValue(ctx, causeKey{}, claim)
}

// Embed embeds an agent's texts with a model of one of the server's providers, within its privacy and budgets.
func (s *Service) Embed(ctx context.Context, modelID string, req memory.EmbedRequest) ([][]float32, error) {
	model, embedder, err := s.Router.Embedder(modelID)
	if err != nil {
		return nil, err
	}
	claim, err := s.embeddingClaim(ctx, model, req)
	if err != nil {
		return nil, err
	}
	claim.Request = &domain.ModelRequest{Instructions: strings.Join(req.Texts, "\n\n\n\n"), Settings: domain.ModelSettings{MaxOutputTokens: new(1)}}
	grant, err := s.Budget.ReserveUnjournaled(ctx, claim)
	if _, ok := errors.AsType[budget.OverAccount](err); ok {
		return nil, memory.ErrOwnerOverBudget
	}
	if err != nil {
		return nil, err
	}

	call := &domain.ModelCall{Execution: claim.Execution, Model: model, Began: time.Now()}
	if claim.Execution != nil {
		ctx, call.ID = claim.Execution.Trace.StartCall(ctx)
	}
	result, err := embedder.Embed(ctx, model.Name, req.Texts)
	if err == nil && result.InputTokens <= 0 {
		result.InputTokens = domain.EstimateTokens(claim.Request.Bytes())
	}
	tokens := domain.Tokens{Input: result.InputTokens}
	call.Reply.Tokens, call.Err = &tokens, err
	s.Observer.Called(call)
	return result.Vectors, errors.Join(err, s.Budget.Settle(ctx, claim, grant, model.Price(tokens)))
}

// embeddingClaim says who pays for an embedding, or why the agent's texts may not go to the model.
func (s *Service) embeddingClaim(ctx context.Context, model *domain.Model, req memory.EmbedRequest) (budget.Claim, error) {
	claim, _ := ctx.Value(causeKey{}).(budget.Claim)
	agent, err := s.Store.AgentByID(ctx, req.AgentID)
	if err != nil {
		return claim, err
	}
	claim.Model = model
	claim.Environment, err = s.Store.Environment(ctx, req.AgentID)
	if err != nil {
		return claim, err
	}
	private := agent.Spec().Config.Routing.Private() || claim.Execution != nil && claim.Execution.Private
	if private && !model.Local || claim.Environment.NoServerKeys && s.Router.SpendsServerKey(model.ID) {
		return claim, memory.ErrWithheld
	}
	claim.Owner = req.Owner
	if claim.Environment.Budgets.OfPeople && req.Owner != (domain.Person{}) {
		claim.Accounts, err = s.Store.Accounts(ctx, claim.Environment.UserID, req.Owner)
		if err != nil {
			return claim, err
		}
	}
	if claim.Binds() && !model.Priced() {
		return claim, domain.Failuref(domain.FailBudget, "a budget applies, and the price of %s is unknown", model.ID)
	}
	return claim, nil
}
