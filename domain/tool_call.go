package domain

import (
	"time"

	"github.com/roost-server/roost/domain/ptr"
)

// ToolCallStatus is where a tool call stands.
type ToolCallStatus string

// The statuses of a tool call.
const (
	ToolAwaitingDecision ToolCallStatus = "AWAITING_DECISION"
	ToolAwaitingResult   ToolCallStatus = "AWAITING_RESULT"
	ToolAwaitingSignIn   ToolCallStatus = "AWAITING_SIGN_IN"
	ToolRunning          ToolCallStatus = "RUNNING"
	ToolSucceeded        ToolCallStatus = "SUCCEEDED"
	ToolFailed           ToolCallStatus = "FAILED"
	ToolRejected         ToolCallStatus = "REJECTED"
	ToolExpired          ToolCallStatus = "EXPIRED"
	ToolCancelled        ToolCallStatus = "CANCELLED"
)

// Pending reports whether the call waits for someone else. Only a holder of the execution's lock may change such a
// call, while a Running one is its driver's.
func (s ToolCallStatus) Pending() bool {
	return s == ToolAwaitingDecision || s == ToolAwaitingResult || s == ToolAwaitingSignIn
}

// Open reports whether the call has no result yet.
func (s ToolCallStatus) Open() bool { return s.Pending() || s == ToolRunning }

// CallKind says what a call does. It is empty for a call of no known tool.
type CallKind string

// The kinds of call.
const (
	CallHTTP    CallKind = "HTTP"
	CallMCP     CallKind = "MCP"
	CallA2A     CallKind = "A2A"
	CallMemory  CallKind = "MEMORY"
	CallFile    CallKind = "FILE"
	CallClient  CallKind = "CLIENT"
	CallAgent   CallKind = "AGENT"
	CallHandoff CallKind = "HANDOFF"
	CallTimer   CallKind = "TIMER"
	// CallApproval does nothing but be approved. Its result is its arguments.
	CallApproval CallKind = "APPROVAL"
	// CallSearch finds tools among those that are too many to list.
	CallSearch CallKind = "SEARCH"
	// CallOpenAPI is the kind of a tool entry and never of a call, since each of its operations is an HTTP tool.
	CallOpenAPI CallKind = "OPENAPI"
)

// ToolCall is one call of a tool, by a model or by a workflow's step.
type ToolCall struct {
	ID          string
	ExecutionID string
	// Call and Slot are the place of its result in the conversation. A workflow makes no model calls, so there Call is 0
	// and Slot only counts the calls.
	Call      int
	Slot      int
	RequestID string
	Kind      CallKind
	Name      string
	Arguments JSON
	// Status follows from State while the call is open, and then says how it ended.
	State  CallState
	Status ToolCallStatus
	// Deadline is when a pending call expires. It is nil for one that never does.
	Deadline *time.Time
	// ClaimedUntil is the end of a worker's lease on it.
	ClaimedUntil *time.Time
	Result       JSON
	// Retired is set as a workflow's call is stored for the last time, once its run can go on without it.
	Retired bool
	CallDetail
	// Erased is what is still known of its execution, if that has been erased. The call then has only its id and status.
	Erased *Execution
}

// CallDetail is the part of a call that nothing is looked up by.
type CallDetail struct {
	// Tool is kept while the call is open, so that whoever comes to it needs neither the agent nor an MCP server.
	Tool *Tool `json:"tool,omitempty"`
	// EndUserMay is copied from the tool, since it must outlast the call's end.
	EndUserMay []Right `json:"endUserMay,omitempty"`
	// OfCaller says that the tool came with the request, so that no worker is offered the call.
	OfCaller bool `json:"ofCaller,omitempty"`
	// Typed says that the arguments are a child's data, even if they look like a message.
	Typed bool `json:"typed,omitempty"`
	// GuardsResult says that the agent has guardrails for this tool's results.
	GuardsResult bool `json:"screened,omitempty"`
	// KeptOver is the size above which its result is kept as a file. It is 0 if such a result is only cut, and once the call has ended.
	KeptOver int `json:"keptOver,omitempty"`
	// UncheckedResult is what the tool answered, while the call is in the state CallAnswered.
	UncheckedResult *ToolResult `json:"held,omitempty"`
	Decision        *Decision   `json:"decision,omitempty"`
	// Claim is the token of the worker that last claimed it.
	Claim string `json:"claim,omitempty"`
	// Receipt is the hash of the result that a client submitted, by which a repeat is told.
	Receipt []byte `json:"receipt,omitempty"`
	// AnswerKey is the idempotency key that came with that result, if any.
	AnswerKey string `json:"answerKey,omitempty"`
	ChildID   string `json:"childId,omitempty"`
	// Remote is the task that a remote agent has made of the call. It outlasts the call, so that a later one can answer it.
	Remote *RemoteTask `json:"remote,omitempty"`
	// SignIn is set while it waits for a credential, and SignIns counts how often it has.
	SignIn  *SignInWait `json:"signIn,omitempty"`
	SignIns int         `json:"signIns,omitempty"`
	// Recorded says that it was answered from a recording or a stub. Diverged says that it needed one, and there was none.
	Recorded bool `json:"recorded,omitempty"`
	Diverged bool `json:"diverged,omitempty"`
	// These are copied from the ToolResult.
	Code        FailureCode  `json:"code,omitempty"`
	Truncated   bool         `json:"truncated,omitempty"`
	Attachments []Attachment `json:"files,omitempty"`

	// These are for workflows. Wakes is when a timer ends.
	Attempt *Attempt   `json:"attempt,omitempty"`
	Wakes   *time.Time `json:"wakes,omitempty"`
}

// Decision is a person's answer to a call.
type Decision struct {
	Approved bool   `json:"approved"`
	Reason   string `json:"reason,omitempty"`
	// DecidedBy is whom the caller named, which Roost cannot check. The key is what it knows.
	DecidedBy string    `json:"decidedBy,omitempty"`
	KeyID     string    `json:"keyId"`
	KeyName   string    `json:"keyName"`
	DecidedAt time.Time `json:"decidedAt"`
	// OriginalArguments are set if the person changed them.
	OriginalArguments JSON `json:"originalArguments,omitempty"`
	// IdempotencyKey tells a repeat of the request from a new decision on a call that has been interrupted since.
	IdempotencyKey string `json:"idempotencyKey,omitempty"`
}

// Use makes it a call of the tool.
func (t *ToolCall) Use(kind CallKind, tool Tool) {
	t.Typed = tool.Agent != "" && tool.Parameters != nil
	tool.Description = ""
	if !tool.NeedsApproval && tool.ApprovalWhen == "" && tool.OnInterrupt() != InterruptAsk {
		tool.Parameters = nil // no person will edit the arguments
	}
	t.Kind, t.Tool, t.EndUserMay, t.OfCaller = kind, &tool, tool.EndUserMay, tool.OfCaller
}

// ByModel reports whether a model asked for the call, and so is shown its result. Otherwise a workflow's step did.
func (t *ToolCall) ByModel() bool { return t.Call > 0 }

// Shown reports whether a client token sees its arguments and result.
func (t *ToolCall) Shown() bool { return len(t.EndUserMay) > 0 }

// InInbox reports whether the call waits for a person or a client.
func (t *ToolCall) InInbox() bool {
	if t.Status == ToolAwaitingResult {
		return t.Kind == CallClient && !t.OfCaller
	}
	return t.Status.Pending()
}

// SignInURL is where a person can give the credential that the call waits for. It may be empty.
func (t *ToolCall) SignInURL() string { return t.SignIn.Link() }

// SignInTo names the connection whose credential the call waits for, if it does.
func (t *ToolCall) SignInTo() string { return t.SignIn.To() }

// Interrupted reports whether the call awaits a decision because it was sent before and its outcome is unknown.
func (t *ToolCall) Interrupted() bool { return t.State == CallInterrupted }

// AnsweredWith reports whether the call's latest decision, or its result, came with this idempotency key.
func (t *ToolCall) AnsweredWith(key string) bool {
	return t.AnswerKey == key || t.Decision != nil && t.Decision.IdempotencyKey == key
}

// Asking reports whether the call has ended with a remote agent's question, and not with its answer.
func (t *ToolCall) Asking() bool { return t.Remote != nil && t.Remote.Asking }

// StepName is empty outside a workflow.
func (t *ToolCall) StepName() string { return ptr.Or(t.Attempt, Attempt{}).Step }

// Cursor places the call in the inbox.
func (t *ToolCall) Cursor() string { return Cursor(t.ID) }

// InboxFilter selects a user's calls that wait, oldest first. An empty field matches all.
type InboxFilter struct {
	UserID string
	// AgentIDs match the calls of these agents' executions, and of their children.
	AgentIDs []string
	// Person matches all that it covers.
	Person
	// Status is AWAITING_DECISION, AWAITING_SIGN_IN, or AWAITING_RESULT for the calls of client tools.
	Status  ToolCallStatus
	AfterID string
	Limit   int
}

// ResultBytes bounds what a call delivers. What guardrails check or a file keeps comes whole, and is shortened afterwards.
func (l ServerLimits) ResultBytes(call *ToolCall) int {
	if call.GuardsResult || call.KeptOver > 0 {
		return l.ToolResponseBytes
	}
	return l.ShownBytes(call)
}

// ShownBytes bounds a call's result. One that no model asked for goes into no model's window, and may be larger.
func (l ServerLimits) ShownBytes(call *ToolCall) int {
	if !call.ByModel() {
		return l.MessageBytes
	}
	return l.ToolResultBytes
}
