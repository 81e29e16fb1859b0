package engine

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/chatformat"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/window"
	"github.com/roost-server/roost/domain/xslices"
)

// sentPrompt is a request as the API shows it.
type sentPrompt struct {
	Model        string               `json:"model"`
	Instructions string               `json:"instructions"`
	Messages     []chatformat.Message `json:"messages"`
	Tools        []chatformat.Tool    `json:"tools"`
	Settings     domain.ModelSettings `json:"settings"`
	OutputSchema domain.JSON          `json:"outputSchema,omitempty"`
	// Changed says that it is not the size of what was sent, as when something has been erased since.
	Changed bool `json:"changed"`
}

// Prompt makes again what a model was sent in one call of an execution that the caller has found. It returns nil if there
// is no such call, or if no model was sent anything in it.
func (e *Engine) Prompt(ctx context.Context, x *domain.Execution, call int) (domain.JSON, error) {
	caller, err := access.AuthorizeRestricted(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	started, err := e.callStarted(ctx, x, call)
	if started == nil || started.Prompt == nil {
		return nil, err
	}
	if !caller.Reaches(x.AgentID) || !caller.Reaches(actingIn(x, started.Prompt).AgentID) {
		return nil, domain.Errorf(domain.Forbidden, "this prompt holds the instructions or the conversation of an agent that the key does not reach")
	}
	req, err := e.rebuild(ctx, x, started)
	if err != nil {
		return nil, err
	}
	req.Settings.StopAtTools = nil
	return rawjson.Encode(sentPrompt{
		Model: started.ModelID, Instructions: req.Instructions, Messages: chatformat.Write(xslices.Map(req.Messages, withPDFsNamed)),
		Tools: chatformat.WriteTools(req.Tools), Settings: req.Settings, OutputSchema: req.OutputSchema,
		Changed: domain.EstimateTokens(req.Bytes()) != started.Meter.Input.InputTokens,
	}), nil
}

// callStarted tells a call that never was, for which it returns nil, from one whose event has been pruned.
func (e *Engine) callStarted(ctx context.Context, x *domain.Execution, call int) (*domain.ModelCallStarted, error) {
	if call < 1 {
		return nil, domain.Invalid("call", "must be 1 or more")
	}
	started, err := e.Store.CallStarted(ctx, x, call)
	if started != nil || err != nil {
		return started, err
	}
	events, err := e.Store.Events(ctx, []string{x.ID}, 0, 1)
	for _, event := range events {
		if _, pruned := event.(*domain.EventsPruned); pruned {
			return nil, domain.Errorf(domain.NotFound, "the execution's events have been pruned, and with them what its prompts were made of")
		}
	}
	return nil, err
}

func actingIn(x *domain.Execution, facts *domain.PromptFacts) domain.Pin {
	return ptr.Or(facts.Acting, domain.Pin{AgentID: x.AgentID, Version: x.Version})
}

// rebuild puts a run where the call's was, and has it make its request.
func (e *Engine) rebuild(ctx context.Context, x *domain.Execution, started *domain.ModelCallStarted) (none domain.ModelRequest, _ error) {
	facts, pin := started.Prompt, actingIn(x, started.Prompt)
	spec, err := e.Store.Version(ctx, pin.AgentID, pin.Version)
	if domain.CodeOf(err) == domain.NotFound {
		return none, domain.Errorf(domain.NotFound, "the agent that made this call has been deleted")
	} else if err != nil {
		return none, err
	}
	branch, err := conversation.LoadAsSent(ctx, e.Store, x, facts)
	if err != nil {
		return none, err
	}
	r := e.newRun(&journal.Assignment{Spec: spec, Checkpoint: journal.Restore(journal.Stored{Execution: *x})})
	r.cp.SetBranch(branch)
	r.actAs(spec)
	offer := &domain.Offer{Tools: tools.Specs(r.config.Tools)}
	if facts.Offer != "" {
		offer, err = e.Store.Offer(ctx, x, facts.Offer)
		if err != nil {
			return none, err
		}
	}
	r.useOffer(ptr.Or(offer, domain.Offer{}))

	frame := window.Unbounded
	if facts.Room != 0 {
		frame.Room = facts.Room
	}
	fitted, err := r.fit(r.promptFor(started.ModelID), *facts, frame)
	if err != nil {
		return none, domain.Errorf(domain.NotFound, "what is left of this prompt cannot be put together: %v", err)
	}
	fitted.Request.Settings.MaxOutputTokens = facts.MaxOutputTokens
	return r.withMedia(ctx, fitted.Request)
}

// withPDFsNamed gives a message all its documents as text, and only says where a PDF was sent as it is.
func withPDFsNamed(m domain.PromptMessage) domain.PromptMessage {
	m.Documents = xslices.Map(m.Documents, func(d domain.Document) domain.Document {
		if d.Native {
			return domain.Document{FileID: d.FileID, Name: d.Name, Text: "[The PDF itself was sent here.]"}
		}
		return d
	})
	return m.WithDocumentsInText()
}
