package domain

import "context"

// Erasure is what one agent keeps of all whom a Person covers, or of just one session of that person's.
type Erasure struct {
	UserID  string
	AgentID string
	Person
	SessionID string
}

// Learned selects memories by the executions that they were made of.
type Learned struct {
	// TranscriptsOf are the ids of the executions whose kept messages are meant.
	TranscriptsOf []string
	// FactsOf are the executions whose extracted facts are meant.
	FactsOf []*Execution
	// Remembered are the ids that the remember tool gave. Those of memories that a model did not write are passed over.
	Remembered []string
}

// SessionTurn is a turn in one session.
type SessionTurn struct {
	ID        string
	SessionID string
	Number    int64
	// AnsweredAgainBy is the id of an execution that answers one of its messages again, or is empty.
	AnsweredAgainBy string
}

// EraseStore removes what is kept of people and conversations.
type EraseStore interface {
	// Holdings counts what is kept of all whom a person covers. Here and below, that must not be the zero Person.
	Holdings(ctx context.Context, userID string, of Person) (*Holdings, error)
	// AgentsServing returns the ids of a user's agents that keep anything of them, but for memories.
	AgentsServing(ctx context.Context, userID string, of Person) ([]string, error)
	// Erasable returns the ids of executions that the erasure covers.
	Erasable(ctx context.Context, of Erasure, limit int) ([]string, error)
	// DeleteExecutions erases those that have finished, with their descendants, events, calls, logs and outputs, and their
	// end users' cached answers.
	DeleteExecutions(ctx context.Context, ids ...string) error
	// Replays returns the ids of the replays that have one of these among their Sources, and no parent.
	Replays(ctx context.Context, sources []string, limit int) ([]string, error)
	// DeleteSessions erases up to so many sessions with their messages, and the end user's cached answers. It returns how many.
	DeleteSessions(ctx context.Context, of Erasure, limit int) (int, error)
	// EraseDeletedAgents returns once nothing is left of the user's deleted agents. It must be called outside any transaction.
	EraseDeletedAgents(ctx context.Context, userID string) error
	// EraseForgotten erases, likewise, the rows of their memories that ForgetMemories has left to be pruned.
	EraseForgotten(ctx context.Context, userID string, of Person) error
	// Copies returns the turn of an execution that has a session, and the copies that forks have of it.
	Copies(ctx context.Context, executionID string) ([]SessionTurn, error)
	// DeleteTurn takes a turn's messages out of its session, with a summary or a title that was made of them, and the
	// files that no other message has. EraseCopies then empties what later turns have read of its files and results.
	DeleteTurn(ctx context.Context, turn SessionTurn) error
	// ForgetLearned erases those of the user's memories.
	ForgetLearned(ctx context.Context, userID string, learned Learned) error
	// EraseFromOccurrences takes these executions' content out of what triggers and webhooks keep or are yet to get.
	// No agent may be locked.
	EraseFromOccurrences(ctx context.Context, userID string, executionIDs []string) error
	// PrunePlans erases the unsaved plans whose writing execution is gone, and that have no run.
	PrunePlans(ctx context.Context) error
	// ForgetOccurrences erases what triggers and webhooks keep or are yet to get. No agent may be locked.
	ForgetOccurrences(ctx context.Context, userID string, of Person) error
	// AnonymizeUsage erases their budgets and keeps their totals: a person's as their tenant's, and a tenant's as nobody's.
	AnonymizeUsage(ctx context.Context, userID string, of Person) error
	// HoldExecution keeps an execution from being erased until the transaction ends, or fails with ErrFenced if it has been.
	// It needs the agent's lock.
	HoldExecution(ctx context.Context, e *Execution) error
}
