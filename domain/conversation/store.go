package conversation

import (
	"context"
	"errors"
	"slices"

	"github.com/roost-server/roost/domain"
)

// Edge is where a turn joins the tree.
type Edge struct {
	// Parent is the number of the turn which it follows, or 0 for a root.
	Parent int64
	// After is the place of the last of the parent's messages that it follows, or nil if it follows them all.
	After *domain.Place
}

// Turn is a node of the tree: one execution's part of a conversation, or a part that was imported or copied.
type Turn struct {
	// ID and Number are its execution's, if it has one.
	ID     string
	Number int64
	Edge
	Messages []Message
	// Ending is empty unless the turn ended without an answer, for a reason that bears on later prompts.
	Ending domain.Ending
}

// Of returns a new turn as it is once it has been stored for its execution.
func (t Turn) Of(e *domain.Execution) Turn {
	t.ID, t.Number, t.Messages = e.ID, e.Number, slices.Clone(t.Messages)
	for slot := range t.Messages {
		m := &t.Messages[slot]
		m.Place, m.ExecutionID, m.CreatedAt = domain.Place{Turn: e.Number, Slot: slot}, e.ID, e.CreatedAt
	}
	return t
}

// Summary stands for the turn numbered Through and all its ancestors. It is stored with that turn, so every branch
// that passes through there shares it.
type Summary struct {
	Through int64
	Text    string
}

// Path is the way from a turn towards the root, as it is stored. It ends at the nearest summary.
type Path struct {
	Summary Summary
	// Turns are those after the summary, oldest first.
	Turns []Turn
	// Erasures counts the times that something had been taken out of the thread when the path was read.
	Erasures int
}

// ThreadPlace names a model call among all conversations.
type ThreadPlace struct {
	ThreadID string `json:"thread_id"`
	Turn     int64  `json:"turn"`
	Call     int    `json:"call"`
}

// Store keeps conversations. Each is in a thread, whose id is that of its session, or of an execution that has none.
type Store interface {
	domain.FileStore
	// Path reads the way from a turn towards the root. Its references are not loaded.
	Path(ctx context.Context, threadID string, leaf int64) (Path, error)
	// PathSince is Path, but passes over the summaries of the turns after the one numbered summarized.
	PathSince(ctx context.Context, threadID string, leaf, summarized int64) (Path, error)
	// Erasures counts the times that something has been taken out of a thread.
	Erasures(ctx context.Context, threadID string) (int, error)
	// Turn reads one turn, whose references are not loaded. It has no messages if it has been erased.
	Turn(ctx context.Context, threadID string, number int64) (Turn, error)
	// Messages returns up to limit of the messages that users see on the branch of each session, newest first. It
	// begins before a place, if one is given.
	Messages(ctx context.Context, sessionIDs []string, before *domain.Place, limit int) (map[string][]Message, error)
	// UserMessages returns those of the executions' own turns, in order.
	UserMessages(ctx context.Context, executions []*domain.Execution) ([]Message, error)
	// MessageAt returns a thread's message on any branch, or nil if there is none at that place.
	MessageAt(ctx context.Context, threadID string, at domain.Place) (*Message, error)
	// AnswersAt returns the messages of these model calls, as far as they exist.
	AnswersAt(ctx context.Context, places []ThreadPlace) ([]Message, error)
	DeleteMessage(ctx context.Context, threadID string, at domain.Place) error
	// Outlines returns all the turns of each session, oldest first. Of the messages they have those that users see, without
	// their content.
	Outlines(ctx context.Context, sessionIDs []string) (map[string][]Turn, error)
	// SessionOfTurn returns the id of the session that has a turn, or an empty one.
	SessionOfTurn(ctx context.Context, turnID string) (string, error)
	// AddTurns numbers the turns, and stores them one after the other as the branch of a new session.
	AddTurns(ctx context.Context, sessionID string, turns []Turn) error
	// CopyTurns gives a thread copies of these turns of another. Erasing a turn erases its copies.
	CopyTurns(ctx context.Context, from, to string, turns []TurnCopy) error
	// Fork is CopyTurns for a new session, which gets their handovers too.
	Fork(ctx context.Context, from, to string, turns []TurnCopy) error
	// Referring returns the messages of a thread that point to a file, on any branch.
	Referring(ctx context.Context, threadID, fileID string) ([]Message, error)
	// Excerpts returns the chunks that the references point to, as far as those still exist.
	Excerpts(ctx context.Context, refs []domain.MemoryRef) ([]*domain.MemoryMatch, error)
	// SaveSummary does nothing if the session's count of erasures has changed since what it stands for was read.
	SaveSummary(ctx context.Context, sessionID string, summary Summary, erasures int) error
	// Retitle locks a session and titles it after the message, if its title is still the old one.
	Retitle(ctx context.Context, sessionID, old string, first Message) error
	// CopyThread gives a new thread the turns of another.
	CopyThread(ctx context.Context, from, to string) error
}

// Load reads the branch that ends in an execution's turn, with all that its messages refer to.
func Load(ctx context.Context, store Store, e *domain.Execution) (Branch, error) {
	path, err := store.Path(ctx, e.ThreadID(), e.Number)
	if err != nil {
		return Branch{}, err
	}
	return loadPath(ctx, store, e, path)
}

// LoadAsSent is Load for the branch as it was when a prompt was made of it. It lacks what has been erased since, and the
// summary if that went too.
func LoadAsSent(ctx context.Context, store Store, e *domain.Execution, facts *domain.PromptFacts) (Branch, error) {
	path, err := store.PathSince(ctx, e.ThreadID(), e.Number, facts.Summary)
	if err != nil {
		return Branch{}, err
	}
	if path.Summary.Through != facts.Summary {
		path.Summary = Summary{}
	}
	path.Turns = slices.DeleteFunc(path.Turns, func(t Turn) bool { return t.Number <= facts.Summary })
	if len(path.Turns) > 0 {
		own, end := &path.Turns[len(path.Turns)-1], domain.Place{Turn: e.Number, Call: facts.Call, Slot: facts.Slot}
		own.Messages = slices.DeleteFunc(own.Messages, func(m Message) bool { return m.Compare(end) >= 0 })
		own.Ending = ""
	}
	return loadPath(ctx, store, e, path)
}

func loadPath(ctx context.Context, store Store, e *domain.Execution, path Path) (Branch, error) {
	branch, err := NewBranch(path, e.ID).LoadFiles(ctx, store)
	err = errors.Join(err, blankOrphanedResults(ctx, store, branch.Messages), loadMemories(ctx, store, branch.Messages))
	return branch, err
}
