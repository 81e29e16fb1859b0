package domain

import (
	"context"
	"time"
)

// ExecutionFilter selects executions, newest first. An empty field matches all.
type ExecutionFilter struct {
	UserID  string
	AgentID string
	// Person matches all that it covers.
	Person
	Status ExecutionStatus
	ID     string
	// Session is the name of a session of AgentID's, whoever has it.
	Session    string
	Unfinished bool
	// OpenSince leaves out those that had finished before then.
	OpenSince *time.Time
	// Words must each occur in the input, the result or the error, in any letter case, or be the short id.
	Words []string
	ExecutionTraits
	// OrReplays matches real executions and replays alike.
	OrReplays bool
	// AgentIDs is nil for all.
	AgentIDs []string
	// TopLevel leaves out children.
	TopLevel bool
	// ForClient leaves out those that write plans, and keeps Words to what a client token can read.
	ForClient bool
	// Before is a Number.
	Before int64
	Limit  int
}

// ExecutionTraits select executions by how they went. An empty field matches all.
type ExecutionTraits struct {
	Version int
	// ModelID has given one of the execution's answers.
	ModelID string
	Score   *ScoreFilter
	// These bound what it cost with its descendants.
	MinCost, MaxCost *Money
	// These bound when it was created. Until is not included.
	Since, Until *time.Time
	// Replays selects those in place of the real executions.
	Replays bool
}

// ExecutionStore keeps executions, and is their waiting line.
type ExecutionStore interface {
	Transactor
	ExecutionsByID(ctx context.Context, ids []string) ([]*Execution, error)
	Executions(ctx context.Context, filter ExecutionFilter) ([]*Execution, error)
	CountExecutions(ctx context.Context, filter ExecutionFilter) (int, error)
	// ExecutionByKey returns nil if there is none. Either way, the key is locked until the transaction ends.
	ExecutionByKey(ctx context.Context, agentID string, who Person, key string) (*Execution, error)
	// CopyingExecution returns the id of an execution that is a CopyOf this one, or an empty one.
	CopyingExecution(ctx context.Context, id string) (string, error)
	// SteeredByKey is ExecutionByKey for the key of a steering message. The execution has that message's InputHash.
	SteeredByKey(ctx context.Context, agentID string, who Person, key string) (*Execution, error)
	// SaveSteeringKey keeps the key and the hash of a request that has joined an execution instead of starting one.
	SaveSteeringKey(ctx context.Context, request *Execution, joinedID string) error
	// Unfinished returns the ids of the unfinished executions that are an agent's or were handed to it, oldest first.
	Unfinished(ctx context.Context, agentID string, limit int) ([]string, error)
	// UnfinishedIn returns the unfinished executions of these sessions, oldest first.
	UnfinishedIn(ctx context.Context, sessionIDs []string) ([]*Execution, error)

	// Admit sets going each of the agent's executions whose turn has come. It needs the agent's lock.
	Admit(ctx context.Context, agent *Agent) error

	// ErasePayloads empties the trigger firings that started these executions.
	ErasePayloads(ctx context.Context, ids ...string) error
	// BlankExecution erases all that a finished execution without a session read and wrote. Its status and usage stay.
	BlankExecution(ctx context.Context, id string) error
	// Descendants returns the executions below these, oldest first.
	Descendants(ctx context.Context, ids []string) ([]*Execution, error)
	CountDescendants(ctx context.Context, id string) (int, error)
	// Events returns up to limit events of each execution, after the given sequence number.
	Events(ctx context.Context, executionIDs []string, after, limit int) ([]Event, error)
	ToolCalls(ctx context.Context, executionIDs []string) ([]*ToolCall, error)
	// StepRuns returns the steps that each of these workflow runs has begun, in that order.
	StepRuns(ctx context.Context, executionIDs []string) (map[string][]*StepRun, error)
	// ToolCall returns nil if there is none.
	ToolCall(ctx context.Context, id string) (*ToolCall, error)
	// RemoteCalls returns the calls of remote agents, oldest first, that the executions have made, or the finished ones of
	// the session, which may be empty.
	RemoteCalls(ctx context.Context, executionIDs []string, sessionID string) ([]*ToolCall, error)
	// Inbox returns the calls that wait for a person or a client.
	Inbox(ctx context.Context, filter InboxFilter) ([]*ToolCall, error)
	CountInbox(ctx context.Context, filter InboxFilter) (int, error)
	// Claimable locks executions that have unclaimed calls of these client tools, or of any, skipping locked ones.
	Claimable(ctx context.Context, agent *Agent, within Person, tools []string, limit int) ([]string, error)
	// Overdue returns executions that have a pending call past its deadline or lease. Stranded returns those that
	// wait for nothing.
	Overdue(ctx context.Context, limit int) ([]string, error)
	Stranded(ctx context.Context, limit int) ([]string, error)
}
