package domain

import (
	"slices"
	"time"

	"github.com/roost-server/roost/domain/rawjson"
)

// AgentState is where an agent is in its life.
type AgentState string

// The states. Busy is never stored: it is Idle with an execution running.
const (
	Initializing AgentState = "INITIALIZING"
	Idle         AgentState = "IDLE"
	Busy         AgentState = "BUSY"
	Paused       AgentState = "PAUSED"
	Stopping     AgentState = "STOPPING"
	Stopped      AgentState = "STOPPED"
	InError      AgentState = "ERROR"
	Recovering   AgentState = "RECOVERING"
)

// AgentStatus sums a state up.
type AgentStatus string

// The statuses.
const (
	StatusConfiguring AgentStatus = "CONFIGURING"
	StatusReady       AgentStatus = "READY"
	StatusRunning     AgentStatus = "RUNNING"
	StatusStopped     AgentStatus = "STOPPED"
	StatusError       AgentStatus = "ERROR"
)

// Move is a reason for an agent to change state. Its value completes "cannot …".
type Move string

// The moves.
const (
	MoveStart        Move = "start"
	MoveServe        Move = "serve"
	MovePause        Move = "pause"
	MoveResume       Move = "resume"
	MoveStop         Move = "stop"
	MoveRest         Move = "come to rest"
	MoveFail         Move = "fail"
	MoveRecover      Move = "recover"
	MoveReinitialize Move = "initialise again"
)

// transitions is the whole state machine. docs/agents.md draws it.
var transitions = map[Move]struct {
	from []AgentState
	to   AgentState
}{
	MoveStart:        {[]AgentState{Stopped}, Initializing},
	MoveServe:        {[]AgentState{Initializing, Recovering}, Idle},
	MovePause:        {[]AgentState{Idle}, Paused},
	MoveResume:       {[]AgentState{Paused}, Idle},
	MoveStop:         {[]AgentState{Initializing, Idle, Paused, InError, Recovering}, Stopping},
	MoveRest:         {[]AgentState{Stopping}, Stopped},
	MoveFail:         {[]AgentState{Initializing, Idle}, InError},
	MoveRecover:      {[]AgentState{Idle, Paused, InError}, Recovering},
	MoveReinitialize: {[]AgentState{Recovering}, Initializing},
}

// System is who makes the moves that nobody asked for.
const System = "roost"

// Lifecycle is the part of an agent that its moves change.
type Lifecycle struct {
	// Phase is the stored state: any but Busy.
	Phase       AgentState
	StateReason string
	// StartedAt is nil for an agent that was never started.
	StartedAt *time.Time
	// Generation is explained at Environment.
	Generation int
	Upkeep     Upkeep
}

// Trouble says why an agent is in ERROR, and so what must work again for it to return.
type Trouble string

// The troubles.
const (
	TroubleStart Trouble = "start"
	TroubleModel Trouble = "model"
	TroubleCheck Trouble = "check"
)

// Upkeep is the work that an agent's state still calls for: hooks, a probe, its health checks.
type Upkeep struct {
	// Due is when to do it, and nil for never or once it has been queued.
	Due *time.Time `json:"-"`
	// Round rises whenever the work is planned anew. The outcome of an earlier round is dropped.
	Round int `json:"round"`
	// Cancel says that unfinished executions are to be cancelled, and Restart that start hooks are to run again.
	Cancel  bool    `json:"cancel,omitempty"`
	Restart bool    `json:"restart,omitempty"`
	Trouble Trouble `json:"trouble,omitempty"`
	// Failures counts the probes and starts that failed since the agent last served.
	Failures int `json:"failures,omitempty"`
	// Checks are the last results of the custom checks.
	Checks []HealthCheck `json:"checks,omitempty"`
}

// UpkeepRound is one round of one agent's upkeep.
type UpkeepRound struct {
	AgentID string `json:"agent_id"`
	Round   int    `json:"round"`
	// Next is when the same is due again, once the round has found nothing new.
	Next time.Time `json:"next,omitzero"`
}

// State is the agent's phase, or Busy.
func (a *Agent) State() AgentState {
	if a.Phase == Idle && a.Totals.Running > 0 {
		return Busy
	}
	return a.Phase
}

// Status sums the state up.
func (a *Agent) Status() AgentStatus {
	switch {
	case a.Deployed == nil:
		return StatusConfiguring
	case a.StartedAt == nil:
		return StatusReady
	case a.Phase == Initializing || a.Phase == Idle:
		return StatusRunning
	case a.Phase == InError || a.Phase == Recovering:
		return StatusError
	default:
		return StatusStopped
	}
}

// Move changes the agent's state and records who did so and why. An illegal move is a Conflict.
func (a *Agent) Move(move Move, by, reason string) error {
	t := transitions[move]
	if a.Deployed == nil {
		return Errorf(Conflict, "cannot %s agent %q: it is %s and has never been deployed", move, a.Name, a.State())
	}
	if !slices.Contains(t.from, a.Phase) {
		return Errorf(Conflict, "cannot %s agent %q: it is %s", move, a.Name, a.State())
	}
	a.News = append(a.News, &AgentTransition{FeedHeader: a.feedHeader(), From: a.Phase, To: t.to, By: by, Reason: reason})
	level := Info
	if t.to == InError {
		level = Severe
	}
	a.Log(level, "The agent is "+string(t.to)+": "+reason)
	a.Phase, a.StateReason, a.UpdatedAt = t.to, reason, Now()
	if t.to == Initializing {
		a.StartedAt = new(Now())
	}
	return nil
}

// Log adds a line to the agent's log when it is next saved.
func (a *Agent) Log(level LogLevel, message string) {
	a.News = append(a.News, &AgentLog{FeedHeader: a.feedHeader(), Level: level, Message: message})
}

// Occurrences are the changes of state among its News.
func (a *Agent) Occurrences() (all []Occurrence) {
	for _, entry := range a.News {
		if t, ok := entry.(*AgentTransition); ok && !a.IsWorkflow() {
			data := map[string]any{"agentId": a.ID, "name": a.Name, "from": t.From, "to": t.To, "by": t.By, "reason": t.Reason}
			all = append(all, Occurrence{
				ID: NewID(), Type: AgentStateChanged, Timestamp: t.Timestamp, Data: rawjson.Encode(data), UserID: a.UserID, AgentID: a.ID,
			})
		}
	}
	return all
}

func (a *Agent) feedHeader() FeedHeader { return FeedHeader{AgentID: a.ID, Timestamp: Now()} }

// Accepts returns why the agent takes no new execution, or nil.
func (a *Agent) Accepts() error {
	switch {
	case a.Deployed == nil:
		return Errorf(Conflict, "agent %q is %s: deploy and start it first", a.Name, a.Status())
	case a.Phase == Stopping || a.Phase == Stopped:
		return Errorf(Conflict, "agent %q is %s: start it first", a.Name, a.Phase)
	case a.Phase == InError || a.Phase == Recovering:
		return Errorf(Unavailable, "agent %q is %s: %s", a.Name, a.Phase, a.StateReason)
	default:
		return nil
	}
}

// Admits reports whether its queued executions may start. They do in ERROR too, since only a pause may
// hold an accepted execution for good. They do not while they are being cancelled, a batch at a time.
func (a *Agent) Admits() bool {
	return a.Phase != Paused && a.Phase != Initializing && !a.Upkeep.Cancel
}
