package domain

import (
	"time"
)

// Tool is something that a model may call.
type Tool struct {
	Name                   string           `json:"name"`
	Description            string           `json:"description,omitempty"`
	Parameters             JSON             `json:"parameters,omitempty"`
	NeedsApproval          bool             `json:"needsApproval,omitempty"`
	DecisionTimeoutSeconds *int             `json:"decisionTimeoutSeconds,omitempty"`
	IfInterrupted          *InterruptPolicy `json:"ifInterrupted,omitempty"`
	TimeoutSeconds         *int             `json:"timeoutSeconds,omitempty"`
	HTTP                   *HTTPTool        `json:"http,omitempty"`
}

// HTTPTool is a request to an HTTP connection.
type HTTPTool struct {
	Connection string `json:"connection"`
	Method     string `json:"method"`
	Path       string `json:"path"`
}

// InterruptPolicy says what becomes of a call that was under way when its node died.
type InterruptPolicy string

// The policies.
const (
	InterruptRetry InterruptPolicy = "RETRY"
	InterruptFail  InterruptPolicy = "FAIL"
	InterruptAsk   InterruptPolicy = "ASK"
)

// OnInterrupt is the tool's policy. By default only a request that has no effect is repeated unasked.
func (t *Tool) OnInterrupt() InterruptPolicy {
	if t.HTTP != nil && t.HTTP.Method == Get {
		return Or(t.IfInterrupted, InterruptRetry)
	}
	return Or(t.IfInterrupted, InterruptAsk)
}

// Timeout bounds one call.
func (t *Tool) Timeout() time.Duration { return Seconds(t.TimeoutSeconds, 30*time.Second) }

// DecisionDeadline is when a call that begins to wait now expires, or nil for never.
func (t *Tool) DecisionDeadline() *time.Time {
	if t.DecisionTimeoutSeconds == nil {
		return nil
	}
	return new(Now().Add(Seconds(t.DecisionTimeoutSeconds, 0)))
}

// ToolCallStatus is where a tool call stands.
type ToolCallStatus string

// The statuses of a tool call.
const (
	ToolAwaitingDecision ToolCallStatus = "AWAITING_DECISION"
	ToolRunning          ToolCallStatus = "RUNNING"
	ToolSucceeded        ToolCallStatus = "SUCCEEDED"
	ToolFailed           ToolCallStatus = "FAILED"
	ToolRejected         ToolCallStatus = "REJECTED"
	ToolExpired          ToolCallStatus = "EXPIRED"
	ToolCancelled        ToolCallStatus = "CANCELLED"
)

// Open reports whether the call has no result yet.
func (s ToolCallStatus) Open() bool { return s == ToolAwaitingDecision || s == ToolRunning }

// ToolCall is one call of a tool by a model. It is also the one thing that an execution can wait for: the
// status says what kind of answer is pending, and Deadline until when.
type ToolCall struct {
	ID          string
	ExecutionID string
	// Call and Slot are the place of its result in the conversation.
	Call      int
	Slot      int
	RequestID string
	Name      string
	Arguments JSON
	Status    ToolCallStatus
	// Sent says that the intent to send it is committed. A Running call that a new driver finds Sent was interrupted.
	Sent bool
	// Approved says that a person let it run.
	Approved bool
	Deadline *time.Time
	Result   JSON
}

// ToolResult is how a call ended.
type ToolResult struct {
	Status ToolCallStatus
	// Value is what the model is shown.
	Value JSON
}

// ToolError is the result of a call that did not succeed. The model reads the message, and may try again.
func ToolError(status ToolCallStatus, message string) ToolResult {
	return ToolResult{Status: status, Value: ToJSON(map[string]string{"error": CleanText(message)})}
}

// Text is the result as a model reads it: a string without its quotes, and anything else as JSON.
func (r ToolResult) Text() string {
	var text string
	if len(r.Value) > 0 && r.Value[0] == '"' && Decode(r.Value, &text) == nil {
		return CleanText(text)
	}
	return string(r.Value)
}
