package sdk

import (
	"encoding/json"
	"time"
)

// EventType names a type of the schema that implements ExecutionEvent. Later servers add more: ignore those.
type EventType string

// The types of event.
const (
	StatusChanged      EventType = "StatusChanged"
	ModelCallStarted   EventType = "ModelCallStarted"
	TextDelta          EventType = "TextDelta"
	ReasoningDelta     EventType = "ReasoningDelta"
	ModelCallFinished  EventType = "ModelCallFinished"
	ModelCallDiscarded EventType = "ModelCallDiscarded"
	ToolCallChanged    EventType = "ToolCallChanged"
	ExecutionFinished  EventType = "ExecutionFinished"
	EventsPruned       EventType = "EventsPruned"
)

// Event is one step of an execution. The fields that its Type lacks are zero.
type Event struct {
	Type      EventType `json:"__typename"`
	Sequence  int       `json:"sequence"`
	Timestamp time.Time `json:"timestamp"`

	// Status is of StatusChanged and ExecutionFinished.
	Status ExecutionStatus `json:"status"`

	// Call numbers a model call. After ModelCallDiscarded, drop the text that the call streamed.
	Call      int    `json:"call"`
	ModelID   string `json:"modelId"`
	Reason    string `json:"reason"`
	Text      string `json:"text"`
	Reasoning string `json:"reasoning"`

	// These are of ToolCallChanged.
	ToolCallID string          `json:"toolCallId"`
	ToolName   string          `json:"name"`
	Arguments  json.RawMessage `json:"arguments"`
	ToolStatus ToolCallStatus  `json:"toolStatus"`
	Result     json.RawMessage `json:"result"`
}

// Last reports whether no event follows this one.
func (e Event) Last() bool { return e.Type == ExecutionFinished || e.Type == EventsPruned }

// Final reports whether an execution in this status has ended.
func (s ExecutionStatus) Final() bool {
	return s == ExecutionStatusSucceeded || s == ExecutionStatusFailed || s == ExecutionStatusCancelled
}
