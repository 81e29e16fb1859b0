package engine

import (
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/window"
)

// draft is a request for one model, with the facts that it was made of.
type draft struct {
	window.Fitted
	facts domain.PromptFacts
}

func (r *run) draft(o *modelcall.Option, frame window.Frame) (draft, error) {
	e, branch := r.execution(), r.cp.Branch()
	end, p := branch.Next(e.Number), r.promptFor(o.ID)
	facts := domain.PromptFacts{
		Acting: e.Acting, Offer: r.offerHash, Summary: branch.Summary.Through, Call: end.Call, Slot: end.Slot,
		ToolChoice: r.base.Settings.ToolChoice, FileTools: r.needsFileTools(o, frame, p), ReadsPDFs: o.ReadsPDFs(),
	}
	facts.NativeSchema = r.holdsToSchema(o, len(r.offered) > 0 || facts.FileTools)
	if frame != window.Unbounded {
		facts.Room = frame.Room
	}
	if o.Has(domain.CanSee) || o.Lacks(domain.CanSee) {
		facts.Sees = new(o.Has(domain.CanSee))
	}
	fitted, err := r.fit(p, facts, frame)
	return draft{fitted, facts}, err
}

// promptFor is the whole conversation, before it is fitted to the model.
func (r *run) promptFor(modelID string) window.Prompt {
	p := r.cp.Branch().Prompt(r.base)
	p.ModelID = modelID
	return p
}

// fit makes a request, for a call and again for whoever asks what that was sent. So it may depend only on the facts, the
// branch, the offer and the agent's version.
func (r *run) fit(p window.Prompt, facts domain.PromptFacts, frame window.Frame) (window.Fitted, error) {
	p.Base.Settings.ToolChoice = facts.ToolChoice
	if facts.FileTools {
		p.Base.Tools, p.Rereads = slices.Concat(p.Base.Tools, tools.Specs(r.fileTools())), true
	}
	if !ptr.Or(facts.Sees, true) {
		p = p.WithoutEarlierImages()
	}
	if !ptr.Or(facts.Sees, false) {
		p = p.WithoutToolImages()
	}
	fitted, err := frame.Fit(frame.CapDocuments(p))
	fitted.Request = frame.ChooseMedia(fitted.Request, facts.ReadsPDFs)
	if !facts.NativeSchema {
		fitted.Request.OutputSchema = nil
	}
	return fitted, err
}
