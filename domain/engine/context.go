package engine

import (
	"cmp"
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/window"
)

// crowded is the share of its room, in percent, from which a conversation is compressed in the background, so that
// the next turn need not wait for that.
const crowded = 75

// leastSummary is the room, in tokens, below which a new summary would only destroy the old one.
const leastSummary = 40

// prompt leaves a long document only its share of the room, once a model has been chosen.
func (r *run) prompt() window.Prompt {
	return cmp.Or(r.room, window.Unbounded).CapDocuments(r.cp.Branch().Prompt(r.base))
}

// plan prefers a model that has room for the whole conversation. Failing that, any will do that has room for the
// user's message: the rest can be compressed.
func (r *run) plan(ctx context.Context) (*routing.Plan, error) {
	if err := r.loadFiles(ctx); err != nil {
		return nil, err
	}
	p := r.prompt().WithoutToolImages()
	call := routing.Call{
		Environment: r.env, Spec: r.routedSpec(), Request: new(p.Request()), Task: r.execution().Task, Budgeted: r.claim().Binds(), Private: r.private(),
	}
	if question := conversation.LastQuestion(r.cp.Branch().Messages); question != nil {
		call.Asked = domain.InputText(question.Text(), question.Data())
	}
	for _, m := range r.cp.Branch().Messages {
		if m.ModelID != "" {
			call.Previous = m.ModelID
		}
	}
	plan, err := r.Router.Plan(ctx, call)
	if err != nil && len(call.Request.Messages) > 1 {
		call.Request = new(p.Least().Request())
		plan, err = r.Router.Plan(ctx, call)
	}
	if err == nil && r.execution().Replay != nil {
		plan.Baseline = nil // It serves nobody, so it saves nothing.
	}
	return plan, err
}

// frame is the room that a model has, by how it counted tokens when it last answered in this conversation.
func (r *run) frame(model *domain.Model) window.Frame {
	scale := 1.0
	for _, m := range r.cp.Branch().Messages {
		if m.ModelID == model.ID && m.TokenScale != 0 {
			scale = m.TokenScale
		}
	}
	frame := window.Unbounded
	if model.ContextWindow != nil {
		frame = window.NewFrame(*model.ContextWindow, r.base.Settings, scale)
	}
	if most := r.config.Context.MaxTokens; most != nil {
		frame.Room = min(frame.Room, int(float64(*most)/scale))
	}
	return frame
}

// prepare makes room in the conversation for the chosen model, and then recalls what the turn may need.
func (r *run) prepare(ctx context.Context, chosen *routing.Candidate, s *search) error {
	r.room = r.frame(chosen.Model)
	if p := r.prompt(); r.room != window.Unbounded && p.Exceeds(r.room.Room-r.recallRoom(p)) {
		if err := r.compress(ctx, chosen, r.room); err != nil {
			return err
		}
	}
	return r.recall(ctx, s)
}

func (r *run) crowded() bool {
	return r.execution().SessionID != "" && r.room != window.Unbounded && r.prompt().Exceeds(r.room.Room*crowded/100)
}

// compress replaces a session's old turns with a summary, for this call and all later ones.
func (r *run) compress(ctx context.Context, model *routing.Candidate, frame window.Frame) error {
	summary, byModel, err := r.draftSummary(ctx, model, frame)
	if summary == nil {
		return err
	}
	if err := r.saveSummary(ctx, *summary); err != nil {
		return err
	}
	if !r.execution().Status.Final() {
		r.cp.Compress(*summary, byModel)
	}
	return nil
}

// draftSummary returns a summary of a session's old turns, or nil if there is none to make. Their messages are first
// made searchable, so that what the summary leaves out can still be recalled.
func (r *run) draftSummary(ctx context.Context, model *routing.Candidate, frame window.Frame) (_ *conversation.Summary, byModel bool, _ error) {
	p := r.prompt()
	old := r.cp.Branch().Summarizable(frame.Old(p))
	if len(old) == 0 || r.execution().SessionID == "" || frame.SummaryRoom(p) < leastSummary {
		return nil, false, nil
	}
	through := old[len(old)-1].Turn
	if _, err := r.memory().remember(ctx, r.Spec, domain.FromConversation, r.transcript(r.cp.Branch().Through(through), domain.MemorySession)); err != nil {
		return nil, false, err
	}
	text, byModel := r.summarize(ctx, model, frame, old, frame.SummaryRoom(p))
	return &conversation.Summary{Through: through, Text: text}, byModel, nil
}

func (r *run) saveSummary(ctx context.Context, summary conversation.Summary) error {
	return retry.WhileUnavailable(ctx, func() error {
		return r.Store.SaveSummary(ctx, r.execution().SessionID, summary, r.cp.Branch().Erasures)
	})
}
