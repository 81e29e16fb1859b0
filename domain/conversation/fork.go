package conversation

import (
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
)

// TurnCopy is a turn that a fork takes over. The copy keeps the number, and follows the whole of its parent's copy.
type TurnCopy struct {
	// ID is the copy's, and SourceID the original's.
	ID, SourceID string
	Number       int64
	// Through is the place of the last message to copy, or nil for all.
	Through *domain.Place
	// WithoutSummary leaves out any summary that is stored with it.
	WithoutSummary bool
}

// Copies returns what a fork at a message takes over, oldest first. The results of an answer's tool calls go with it,
// wherever among them the message is, since no provider takes a call without its result.
func (t *Tree) Copies(m *Message) []TurnCopy {
	own := t.byNumber[m.Turn].Messages
	end := slices.IndexFunc(own, func(later Message) bool { return later.Compare(m.Place) > 0 && later.Role != domain.RoleTool })
	var through *domain.Place
	if end > 0 {
		through = &own[end-1].Place
	}
	return t.CopiesUpTo(Edge{Parent: m.Turn, After: through})
}

// CopiesUpTo returns the turns that one which joins the tree at an edge would follow, oldest first.
func (t *Tree) CopiesUpTo(edge Edge) (copies []TurnCopy) {
	through := edge.After
	for _, turn := range slices.Backward(t.Turns(edge.Parent)) {
		copies = append(copies, TurnCopy{ID: domain.NewID(), SourceID: turn.ID, Number: turn.Number, Through: through})
		through = turn.After
	}
	slices.Reverse(copies)
	return copies
}

// MessageID returns the id that the copy has for one of the original's messages.
func (c TurnCopy) MessageID(original string) string {
	return c.ID + strings.TrimPrefix(original, c.SourceID)
}
