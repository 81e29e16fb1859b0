package conversation

import (
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/window"
	"github.com/roost-server/roost/domain/xslices"
)

// Branch is what a model may be shown of the way from the root of a conversation to one turn.
type Branch struct {
	Summary Summary
	// Messages are those after the summary, oldest first.
	Messages []Message
	// Erasures counts the times that something had been taken out of the thread when the branch was read.
	Erasures int
	// FollowsRejection says that the user's message before the last one was rejected.
	FollowsRejection bool
	// Steers counts the steering messages of the last turn, and Waiting has those that are not among Messages yet.
	Steers  int
	Waiting []Message

	// end is the last place that is taken, perhaps by a message that no model may be shown.
	end domain.Place
	// partial has the numbers of the turns that the branch leaves before their end.
	partial []int64
}

// NewBranch leaves out of a path what was withdrawn, and what has not passed its checks unless it is this execution's
// to check.
func NewBranch(path Path, executionID string) Branch {
	exchanges := splitExchanges(path.Turns)
	b := Branch{Summary: path.Summary, Erasures: path.Erasures, FollowsRejection: followsRejection(exchanges)}
	for _, turn := range path.Turns {
		if turn.After != nil {
			b.partial = append(b.partial, turn.Parent)
		}
	}
	for _, m := range sendable(exchanges) {
		own := m.ExecutionID == executionID
		if own && m.Steering {
			b.Steers++
		}
		if own && m.Waiting() {
			b.Waiting = append(b.Waiting, m)
		} else if own {
			b.end = m.Place
		}
		if !m.Unchecked || m.Imported || own && !m.Steering {
			b.Messages = append(b.Messages, m)
		}
	}
	return b
}

// Put adds a message, or replaces the one in its place. Results of parallel calls come in any order, and are kept in the
// order that they were asked for.
func (b *Branch) Put(m Message) {
	at, taken := slices.BinarySearchFunc(b.Messages, m.Place, func(other Message, p domain.Place) int { return other.Compare(p) })
	if taken {
		b.Messages[at] = m
	} else {
		b.Messages = slices.Insert(b.Messages, at, m)
	}
	if m.Compare(b.end) > 0 {
		b.end = m.Place
	}
}

// Next is the place after all the messages of the branch's last turn, which has this number.
func (b Branch) Next(turn int64) domain.Place {
	if b.end.Turn != turn {
		return domain.Place{Turn: turn}
	}
	return domain.Place{Turn: turn, Call: b.end.Call, Slot: b.end.Slot + 1}
}

// Summarizable trims the old messages of a prompt so that they end with a whole turn. A summary is stored with that turn,
// where branches that have more of it would find it too.
func (b Branch) Summarizable(old []window.Message) []window.Message {
	for len(old) > 0 && slices.Contains(b.partial, old[len(old)-1].Turn) {
		old = old[:len(old)-1]
	}
	return old
}

// Through returns the messages of a turn and of those before it.
func (b Branch) Through(turn int64) []Message {
	return xslices.Filter(b.Messages, func(m Message) bool { return m.Turn <= turn })
}

// Compress puts a summary in place of the turns that it stands for, and returns how many messages those had.
func (b *Branch) Compress(summary Summary) int {
	old := len(b.Through(summary.Through))
	b.Summary = summary
	b.Messages = b.Messages[old:]
	return old
}

// Prompt is the one way from a conversation to a model's request. base is that request without its messages.
// Recalled memories are stored after the user's message and shown before it, so that the model reads that last.
func (b Branch) Prompt(base domain.ModelRequest) window.Prompt {
	messages := make([]window.Message, 0, len(b.Messages))
	exchange := 0
	for i := range b.Messages {
		if len(b.Messages[i].Parts) == 0 && b.Messages[i].Role == RoleRoost { // all its memories have been erased
			continue
		}
		at := len(messages)
		messages = messages[:at+1]
		m := &messages[at]
		b.Messages[i].renderInto(m)
		if m.Origin == window.Asked && !b.Messages[i].Steering {
			exchange++
		}
		m.Exchange = exchange
		if m.Origin == window.Recalled && at > 0 {
			messages[at-1], messages[at] = messages[at], messages[at-1]
		}
	}
	wrapRequests(messages)
	return window.Prompt{Base: base, Summary: b.Summary.Text, Messages: messages}
}
