package domain

import "context"

// Erasure is what one agent keeps of an end user, or of just one of their sessions.
type Erasure struct {
	UserID    string
	AgentID   string
	EndUser   string
	SessionID string
}

// EraseStore removes what is kept of people and conversations.
type EraseStore interface {
	// AgentsServing returns the ids of a user's agents that keep anything of an end user, but for memories.
	AgentsServing(ctx context.Context, userID, endUser string) ([]string, error)
	// Erasable returns the ids of executions that the erasure covers.
	Erasable(ctx context.Context, of Erasure, limit int) ([]string, error)
	// DeleteExecutions erases those that have finished, with their events, calls, logs and outputs.
	DeleteExecutions(ctx context.Context, ids ...string) error
	// DeleteSessions erases the sessions with their messages, and the end user's cached answers.
	DeleteSessions(ctx context.Context, of Erasure) error
	// ForgetMessages erases the memories that were made of these messages.
	ForgetMessages(ctx context.Context, userID, endUser string, messageIDs []string) error
	// PrunePlans erases the unsaved plans that are not running, and whose writing execution is gone.
	PrunePlans(ctx context.Context) error
	// ForgetOccurrences erases what triggers and webhooks keep or are yet to get. No agent may be locked.
	ForgetOccurrences(ctx context.Context, userID, endUser string) error
	// AnonymizeUsage keeps the totals, but as those of no end user.
	AnonymizeUsage(ctx context.Context, userID, endUser string) error
	// HoldExecution keeps an execution from being erased until the transaction ends, or fails with ErrFenced if it has been.
	HoldExecution(ctx context.Context, e *Execution) error
}
