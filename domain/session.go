package domain

import (
	"cmp"
	"context"
	"strings"
	"time"
)

// Session is a conversation: the history that executions share.
type Session struct {
	ID      string
	AgentID string
	Person
	Name      string
	Title     string
	UpdatedAt time.Time
	// EndUserTitle is the title as a client token reads it.
	EndUserTitle string
	// Leaf is the number of the turn that the next one will follow, or 0 if there is none.
	Leaf int64
	// SwitchedAt is the number that its latest turn had when another branch was last selected, or 0 if none ever was.
	// All later turns are on the selected branch.
	SwitchedAt int64
	// Erasures counts the times that something was taken out of its history.
	Erasures int
	// Handover is that of the selected branch. It is nil while there has been no handoff on any.
	Handover *Handover
	// Draw is nil unless its first message came while its agent had a canary.
	Draw *Draw
}

// SessionImportInput is a history to make a session of.
type SessionImportInput struct {
	AgentID string `json:"agentId"`
	Name    string `json:"name"`
	Person
	// Messages are a list of Chat Completions messages.
	Messages JSON `json:"messages"`
}

// Title is the first words of a text, on one line.
func Title(text string) string {
	const length = 80
	start := []rune(strings.Join(strings.Fields(text[:min(len(text), 16*length)]), " "))
	return string(start[:min(len(start), length)])
}

// SessionKey orders sessions by use.
type SessionKey struct {
	UpdatedAt time.Time `json:"t"`
	ID        string    `json:"i"`
}

// Cursor places the session in a list by use.
func (s *Session) Cursor() string { return Cursor(SessionKey{s.UpdatedAt, s.ID}) }

// SessionFilter selects an agent's sessions, most recently used first.
type SessionFilter struct {
	AgentID string
	// Person matches all that it covers.
	Person
	Before *SessionKey
	Limit  int
}

// SessionStore keeps sessions. Their messages are in a conversation.Store.
type SessionStore interface {
	// OpenSession creates the session or marks it used, sets its ID, Leaf, SwitchedAt and Handover, and locks it until the
	// transaction ends. Its Draw is stored with a new one, and is replaced by that of an old one.
	OpenSession(ctx context.Context, s *Session) error
	// CreateSession stores a session that has no turns yet, and gives it its ID. It returns false if the name is taken.
	CreateSession(ctx context.Context, s *Session) (bool, error)
	// LockSession returns nil if there is none.
	LockSession(ctx context.Context, id string, mode LockMode) (*Session, error)
	// SelectLeaf makes a locked session's turn the one that the next will follow, and sets the session's SwitchedAt.
	SelectLeaf(ctx context.Context, s *Session, leaf int64) error
	// Session returns nil if there is none.
	Session(ctx context.Context, agentID string, who Person, name string) (*Session, error)
	SessionsByID(ctx context.Context, ids []string) ([]*Session, error)
	Sessions(ctx context.Context, filter SessionFilter) ([]*Session, error)
	// SessionIDs returns those of all whom a person covers, under all of a user's agents, oldest first.
	SessionIDs(ctx context.Context, userID string, of Person) ([]string, error)
	CountSessions(ctx context.Context, filter SessionFilter) (int, error)
	RenameSession(ctx context.Context, id, title string) error
	// SaveHandover has h hold from a model call of a turn onwards, on every branch that passes there.
	SaveHandover(ctx context.Context, id string, from Place, h Handover) error
	// WatchSession yields at once, and again whenever the session may have changed.
	WatchSession(ctx context.Context, id string) Stream[struct{}]
	// WatchSessions is WatchSession for all that a SessionFilter with this agent and person matches.
	WatchSessions(ctx context.Context, agentID string, within Person) Stream[struct{}]
}

// Place is where a message stands in its conversation. Each place is filled at most once, which is how a tool call
// comes to have exactly one result.
type Place struct {
	// Turn is the Number of the execution that the message belongs to.
	Turn int64
	// Call counts the model calls that the turn had begun by then.
	Call int
	// Slot orders the messages of one Call. An answer has slot 0, and the result of its nth tool call has slot n.
	Slot int
}

// Compare orders the places of one branch.
func (p Place) Compare(other Place) int {
	return cmp.Or(cmp.Compare(p.Turn, other.Turn), cmp.Compare(p.Call, other.Call), cmp.Compare(p.Slot, other.Slot))
}

// Ending says why a turn of a session ended without an answer. It decides what later prompts hold of that turn.
// Session.messages always has all of it.
type Ending string

// The endings.
const (
	// EndCancelled is a message that was taken back before a model had answered it. It is never sent again.
	EndCancelled Ending = "cancelled"
	// EndRejected is a prompt that was refused or could not be taken. What was new in it is never sent again.
	EndRejected Ending = "rejected"
	// EndFailed is a provider's failure that the prompt may or may not have caused. What was new in it is sent with the
	// next turn, and no more if that fails so too. A failure that no prompt causes, such as a bad key, has no Ending.
	EndFailed Ending = "failed"
)
