package domain

import (
	"cmp"
	"context"
	"time"
)

// ExecutionStatus is where an execution stands. docs/guarantees.md draws how it changes.
type ExecutionStatus string

// The statuses of an execution.
const (
	Queued    ExecutionStatus = "QUEUED"
	Running   ExecutionStatus = "RUNNING"
	Waiting   ExecutionStatus = "WAITING"
	Succeeded ExecutionStatus = "SUCCEEDED"
	Failed    ExecutionStatus = "FAILED"
	Cancelled ExecutionStatus = "CANCELLED"
)

// Final reports whether the status can never change again.
func (s ExecutionStatus) Final() bool { return s == Succeeded || s == Failed || s == Cancelled }

// FailureCode says why an execution failed.
type FailureCode string

// The codes of a failed execution.
const (
	FailProvider      FailureCode = "PROVIDER_ERROR"
	FailNoModel       FailureCode = "NO_MODEL_AVAILABLE"
	FailTimeout       FailureCode = "TIMEOUT"
	FailMaxTurns      FailureCode = "MAX_TURNS"
	FailInvalidOutput FailureCode = "INVALID_OUTPUT"
	FailBudget        FailureCode = "BUDGET_EXCEEDED"
	FailGuardrail     FailureCode = "GUARDRAIL"
	FailDepth         FailureCode = "MAX_DEPTH"
	FailStep          FailureCode = "STEP_FAILED"
	FailInternal      FailureCode = "INTERNAL"
)

// Failure is why an execution failed. Returned as an error, it ends the execution.
type Failure struct {
	Code    FailureCode `json:"code"`
	Message string      `json:"message"`
}

func (f *Failure) Error() string { return f.Message }

// BusyPolicy says what to do when a session already has an unfinished execution.
type BusyPolicy string

// The policies.
const (
	Enqueue   BusyPolicy = "ENQUEUE"
	Reject    BusyPolicy = "REJECT"
	Interrupt BusyPolicy = "INTERRUPT"
)

// ExecuteInput is what a caller asks of an agent.
type ExecuteInput struct {
	Message        string       `json:"message,omitempty"`
	Data           JSON         `json:"data,omitempty"`
	Images         []ImageInput `json:"images,omitempty"`
	Task           string       `json:"task,omitempty"`
	Session        string       `json:"session,omitempty"`
	EndUser        string       `json:"endUser,omitempty"`
	WhenBusy       BusyPolicy   `json:"whenBusy,omitempty"`
	IdempotencyKey string       `json:"idempotencyKey,omitempty"`
	Metadata       JSON         `json:"metadata,omitempty"`
	// History and Instructions are for protocols in which the caller keeps the conversation. History holds the text
	// and images of users and assistants. Instructions follow the agent's own.
	History      []Message `json:"history,omitempty"`
	Instructions string    `json:"instructions,omitempty"`
}

// InputText is a message and its data as a model reads them.
func InputText(message string, data JSON) string {
	if message != "" && data != nil {
		message += "\n\n"
	}
	return message + string(data)
}

// ImageInput is an image in base64, or a data: URL.
type ImageInput struct {
	Data string `json:"data"`
}

// Execution is one run of an agent, pinned to a version.
type Execution struct {
	ID string
	// Number rises in the order accepted.
	Number    int64
	UserID    string
	AgentID   string
	Version   int
	SessionID string
	EndUser   string
	// ResumedFromID names the failed execution that this one carries on.
	ResumedFromID string
	Terms

	InputMessage   string
	InputData      JSON
	Task           string
	Metadata       JSON
	IdempotencyKey string
	// InputHash tells a repeated request from another one under the same key.
	InputHash []byte

	Status ExecutionStatus
	// Epoch rises whenever the execution changes hands. Only the holder of the current one can write.
	Epoch        int
	LastSequence int
	Usage        Usage
	// Unseen counts the bytes that the latest model call wrote, but that a guardrail kept out of the events.
	Unseen int
	// Answer and Error are set once it has finished. Until then the answer is folded from the events.
	Answer Answer
	Error  *Failure
	// Data is the answer as JSON, where there is an output schema.
	Data JSON

	CreatedAt  time.Time
	FinishedAt *time.Time
}

// Answer is the text of a model call.
type Answer struct {
	Text string
	// Call is 0 when there is none.
	Call int
}

// ThreadID names the conversation that holds its messages: its session's, or one of its own.
func (e *Execution) ThreadID() string { return cmp.Or(e.SessionID, e.ID) }

// Output is the result: its data, or else its text.
func (e *Execution) Output() JSON {
	if len(e.Data) > 0 {
		return e.Data
	}
	return ToJSON(e.Answer.Text)
}

// Exchange is the user's message and the final answer.
func (e *Execution) Exchange() []StoredMessage {
	said := func(role Role, call int, text string) StoredMessage {
		return StoredMessage{Message: Message{Role: role, Text: text}, Place: Place{Call: call}, ExecutionID: e.ID, CreatedAt: e.CreatedAt}
	}
	return []StoredMessage{said(RoleUser, 0, e.InputMessage), said(RoleAssistant, e.Answer.Call, e.Answer.Text)}
}

// Cursor places the execution in a list by age.
func (e *Execution) Cursor() string { return Cursor(e.Number) }

// ExecutionFilter selects executions, newest first. An empty field matches all.
type ExecutionFilter struct {
	UserID  string
	AgentID string
	EndUser string
	Status  ExecutionStatus
	// AgentIDs is nil for all. Plain leaves out children and those that write plans.
	AgentIDs []string
	Plain    bool
	// Before is a Number.
	Before int64
	Limit  int
}

// ExecutionStore keeps executions, and is their waiting line.
type ExecutionStore interface {
	Transactor
	ExecutionsByID(ctx context.Context, ids []string) ([]*Execution, error)
	Executions(ctx context.Context, filter ExecutionFilter) ([]*Execution, error)
	// ExecutionByKey returns nil if there is none. Either way, the key is locked until the transaction ends.
	ExecutionByKey(ctx context.Context, agentID, endUser, key string) (*Execution, error)
	// Unfinished returns the ids of the unfinished executions that are an agent's or were handed to it, oldest first.
	Unfinished(ctx context.Context, agentID string, limit int) ([]string, error)
	// UnfinishedIn returns the unfinished executions of these sessions, oldest first.
	UnfinishedIn(ctx context.Context, sessionIDs []string) ([]*Execution, error)

	// Enqueue stores the execution and gives it its Number. It stores the message, if there is one, as the
	// first of its turn. It returns false, storing nothing, if limit executions of the agent are queued already.
	Enqueue(ctx context.Context, e *Execution, message *Message, limit int) (bool, error)
	// Admit gives a job to each of the agent's executions whose turn has come. It needs the agent's lock.
	Admit(ctx context.Context, agent *Agent) error

	// SaveTerms and ReplaceInput store that part of a locked execution.
	SaveTerms(ctx context.Context, e *Execution) error
	ReplaceInput(ctx context.Context, e *Execution) error
	// BlankExecution erases all that a finished execution without a session read and wrote. Its status and usage stay.
	BlankExecution(ctx context.Context, id string) error
	// Descendants returns the executions below these, oldest first.
	Descendants(ctx context.Context, ids []string) ([]*Execution, error)
	CountDescendants(ctx context.Context, id string) (int, error)
	// Events returns up to limit events of each execution, after the given sequence number.
	Events(ctx context.Context, executionIDs []string, after, limit int) ([]Event, error)
	ToolCalls(ctx context.Context, executionIDs []string) ([]*ToolCall, error)
	// ToolCall returns nil if there is none.
	ToolCall(ctx context.Context, id string) (*ToolCall, error)
	// Inbox returns the calls that wait for a person or a client.
	Inbox(ctx context.Context, filter InboxFilter) ([]*ToolCall, error)
	// Claimable locks executions that have unclaimed calls of these client tools, or of any, skipping locked ones.
	Claimable(ctx context.Context, agent *Agent, tools []string, limit int) ([]string, error)
	// Overdue returns executions that have a pending call past its deadline or lease. Stranded returns those that
	// wait for nothing.
	Overdue(ctx context.Context, limit int) ([]string, error)
	Stranded(ctx context.Context, limit int) ([]string, error)
}
