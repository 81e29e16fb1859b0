package engine

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/guard"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// screenInput comes before anything else is done with what the caller sent, and reports whether that has passed.
// What it redacts or blocks is replaced in storage.
func (r *run) screenInput(ctx context.Context) (bool, error) {
	e := r.execution()
	if e.InputBlocked != "" { // it was resumed, or its node died before it had failed
		return false, domain.Failuref(domain.FailGuardrail, "%s", e.InputBlocked)
	}
	messages := r.uncheckedInput()
	if len(messages) == 0 {
		return true, nil
	}
	r.Environment = nil // The checks may take so long that it would be out of date.
	checks, err := r.checkInput(ctx, messages)
	if err != nil || slices.ContainsFunc(checks, func(c check) bool { return c.state == judging }) {
		return false, err
	}

	sent := slices.Clone(messages)
	in := r.checkedInput(messages, checks)
	if err := r.replaceInput(ctx, sent, in); err != nil {
		return false, err
	}
	r.actAs(r.acting) // the instructions may quote the data
	if in.Blocked != "" {
		return false, domain.Failuref(domain.FailGuardrail, "%s", in.Blocked)
	}
	return true, nil
}

// uncheckedInput returns the messages that are to pass the guardrails: any history that the caller supplied or imported, and
// last the turn's own. That one is checked whenever there are guardrails, even if there were none when it was accepted.
func (r *run) uncheckedInput() []conversation.Message {
	if r.cp.Progress().Call > 0 {
		return nil
	}
	all := r.cp.Branch().Messages
	for _, own := range slices.Backward(all) {
		if own.Turn != r.execution().Number {
			break
		}
		if own.Role != domain.RoleUser || own.Steering {
			continue
		}
		history := xslices.Filter(all, func(m conversation.Message) bool { return m.Unchecked && m.Place != own.Place })
		if len(history) > 0 || own.Unchecked || r.config.Guards(domain.StageInput) {
			return append(history, own)
		}
		break
	}
	return nil
}

// checkInput returns a check for each message of the history, then one for the input, and one for the
// instructions, tools and output schema that the caller added.
// It makes all before it waits for any judge, so that those run side by side.
func (r *run) checkInput(ctx context.Context, messages []conversation.Message) (checks []check, _ error) {
	e := r.execution()
	subjects := xslices.Map(messages[:len(messages)-1], subjectOf)
	subjects = append(subjects, guard.Subject{Text: e.InputMessage, Data: e.InputData})
	added := guard.Subject{Text: e.Instructions, Data: overridesSubject(e.Overrides)}
	guardsAdded := (added.Text != "" || added.Data != nil) && e.Planning == nil // a planner's are Roost's own
	if guardsAdded {
		subjects = append(subjects, added)
	}
	for i, s := range subjects {
		var files []domain.Attachment
		if i < len(messages) {
			files = messages[i].Attachments()
		}
		c, err := r.guardWithFiles(ctx, domain.StageInput, s, files)
		if err != nil {
			return nil, err
		}
		checks = append(checks, c)
	}
	if !guardsAdded {
		checks = append(checks, check{Subject: added})
	}
	return checks, nil
}

// checkedInput is the input as the checks have left it. Only the turn's own message and the caller's instructions can
// block it. A message of the history loses its content instead, or a chat UI that sends it again with each turn could
// never go on. An imported history has no other copy, so from a message that could not be checked onwards it is left for
// the next turn, and this one is blocked.
func (r *run) checkedInput(messages []conversation.Message, checks []check) journal.Input {
	last := len(messages) - 1
	input, instructions := checks[last], checks[last+1]
	failure := cmp.Or(input.failure, instructions.failure)
	for i, m := range messages[:last] {
		if m.Imported && checks[i].undecided {
			failure = domain.Failuref(domain.FailGuardrail, "a guardrail could not check the imported history, and will try again with the next message")
			break
		}
		messages[i] = checked(m, checks[i])
	}
	messages[last] = checked(messages[last], input)
	metadata := r.execution().Metadata
	if failure == nil {
		return journal.Input{
			Message: input.Text, Data: input.Data, Instructions: instructions.Text, Metadata: metadata, Messages: messages,
			Overrides: checkedOverrides(r.execution().Overrides, instructions.Data),
		}
	}

	// Nothing is kept of a blocked input but its metadata, for its caller to know it by, less what the guardrails look for.
	own := &messages[last]
	own.Parts, own.Unchecked, own.Hidden = conversation.Parts{conversation.Text(guard.BlockedText)}, true, ""
	for _, g := range r.guardrails(domain.StageInput, "") {
		if g.When == "" && g.Agent == "" {
			metadata = guard.Redact(g, guard.Subject{Data: metadata}, guard.Verdict{Tripped: true}).Data
		}
	}
	return journal.Input{Message: guard.BlockedText, Metadata: metadata, Blocked: failure.Message, Messages: messages}
}

// replaceInput stores the input as it now is, and takes what was sent out of the session's title and a trigger's payload.
func (r *run) replaceInput(ctx context.Context, sent []conversation.Message, in journal.Input) error {
	e, own, ownSent := r.execution(), in.Messages[len(in.Messages)-1], sent[len(sent)-1]
	changed := own.Text() != ownSent.Text() || !bytes.Equal(own.Data(), ownSent.Data()) || own.Unchecked
	first := slices.IndexFunc(sent, func(m conversation.Message) bool { return m.Role == domain.RoleUser })
	retitle := func(ctx context.Context) error {
		if e.SessionID == "" || in.Messages[first].Text() == sent[first].Text() {
			return nil
		}
		return r.Store.Retitle(ctx, e.SessionID, domain.Title(sent[first].Text()), in.Messages[first])
	}
	return r.amend(ctx, retitle, func(ctx context.Context, stored *journal.Checkpoint) error {
		stored.ReplaceInput(in)
		if changed && e.Hops > 0 {
			return r.Store.ErasePayloads(ctx, e.ID)
		}
		return nil
	})
}
