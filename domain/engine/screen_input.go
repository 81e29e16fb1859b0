package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/guard"
)

// screenInput comes before anything else is done with what the user sent. What it redacts is replaced in storage.
func (r *run) screenInput(ctx context.Context) error {
	guarded := r.config.Guards(domain.StageInput)
	messages := domain.Filter(r.cp.History, func(m domain.StoredMessage) bool {
		return m.Unchecked || guarded && m.Place == domain.Place{Turn: r.cp.Number}
	})
	if r.cp.Call > 0 || len(messages) == 0 {
		return nil
	}
	input, title := guard.Subject{Text: r.cp.InputMessage, Data: r.cp.InputData}, domain.Title(messages[len(messages)-1].Text)
	var verdict, waiting error
	for i := range messages {
		err := r.screenMessage(ctx, &messages[i], &input)
		if isBlock(err) {
			verdict = err
		} else if err != nil && !errors.Is(err, errJudging) {
			return err
		} else {
			waiting = cmp.Or(waiting, err)
		}
	}
	if waiting != nil {
		return waiting
	}
	r.cp.InputMessage, r.cp.InputData = input.Text, input.Data
	r.actAs(r.acting) // the instructions may quote the data
	return cmp.Or(r.replaceInput(ctx, title, messages), verdict)
}

// screenMessage blocks only on the turn's own message. One in a supplied history loses its content, much as a blocked
// one stays out of a session.
func (r *run) screenMessage(ctx context.Context, m *domain.StoredMessage, input *guard.Subject) (err error) {
	if m.Turn == r.cp.Number {
		*input, err = r.guard(ctx, domain.StageInput, *input)
		m.Text, m.Unchecked = domain.InputText(input.Text, input.Data), err != nil
		return err
	}
	s, err := r.guard(ctx, domain.StageInput, guard.Subject{Text: m.Text})
	if m.Text, m.Unchecked = s.Text, false; isBlock(err) {
		m.Text, m.Images = "[blocked]", nil
		return nil
	}
	return err
}

func (r *run) replaceInput(ctx context.Context, oldTitle string, messages []domain.StoredMessage) error {
	retitle := func(ctx context.Context) error {
		var title string
		if last := messages[len(messages)-1]; !last.Unchecked { // one that was blocked gives none
			title = domain.Title(last.Text)
		}
		if r.cp.SessionID == "" || title == oldTitle {
			return nil
		}
		return r.Store.Retitle(ctx, r.cp.SessionID, oldTitle, title)
	}
	return r.amend(ctx, retitle, func(ctx context.Context, _ *domain.Checkpoint) error {
		if err := r.Store.ReplaceInput(ctx, &r.cp.Execution); err != nil {
			return err
		}
		return r.Store.PutMessages(ctx, r.cp.ThreadID(), messages)
	})
}
