package domain

import "time"

// ServerProvider is a model provider from the server's configuration.
type ServerProvider struct {
	ConnectionSpec
	APIKey string
}

// ServerLimits bound what callers, models and tools can make a node do.
type ServerLimits struct {
	RequestLimits
	// RequestBytes bounds the body of a request to Roost.
	RequestBytes int
	// MessageBytes bounds one message, a caller's or a model's.
	MessageBytes int
	// FileBytes bounds one upload, and EndUserFileBytes all of an end user's when a client token adds one.
	FileBytes, EndUserFileBytes int64
	// PageSize bounds `first`.
	PageSize int
	// ToolResponseBytes is how much of a tool's response is read, and ToolResultBytes how much the model sees at once.
	ToolResponseBytes int
	ToolResultBytes   int
	// RunningTime and Turns hold for an agent that sets none of its own.
	RunningTime time.Duration
	Turns       int
	// ChildDepth bounds a chain of executions in which each is the child of the one before.
	ChildDepth int
	// RunningPerNode bounds the executions that one node drives at once.
	RunningPerNode int
	// QueuedPerAgent bounds one agent's waiting line.
	QueuedPerAgent int
	// WorkingBytes bounds the memory that jq filters, file readers, imports and the decoding of large replies take together.
	WorkingBytes int64
	// MemoryBytes is the resident memory above which a node takes no new work. Zero is no limit.
	MemoryBytes int64
}

// DefaultServerLimits returns the limits of a server that sets none.
func DefaultServerLimits() ServerLimits {
	return ServerLimits{
		RequestLimits:     defaultRequestLimits(),
		RequestBytes:      16 << 20,
		MessageBytes:      1 << 20,
		FileBytes:         100 << 20,
		EndUserFileBytes:  2 << 30,
		PageSize:          1000,
		ToolResponseBytes: 10 << 20,
		ToolResultBytes:   50 << 10,
		RunningTime:       10 * time.Minute,
		Turns:             25,
		ChildDepth:        8,
		RunningPerNode:    2000,
		QueuedPerAgent:    100_000,
		WorkingBytes:      256 << 20,
	}
}

// Retention says how long each kind of record is kept. Zero is for ever.
type Retention struct {
	// Executions and Events count from when the execution finished.
	Executions time.Duration
	Events     time.Duration
	Feed       time.Duration
	Audit      time.Duration
	// Sessions counts from when the session was last used.
	Sessions time.Duration
}

// DefaultRetention keeps sessions for ever.
func DefaultRetention() Retention {
	const day = 24 * time.Hour
	return Retention{Executions: 90 * day, Events: 30 * day, Feed: 30 * day, Audit: 365 * day}
}
