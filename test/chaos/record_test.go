package chaos

import (
	"context"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// record is all that was seen of a chaos run. The checks and the summary read nothing else.
type record struct {
	// traces are in the order of the jobs.
	traces []*trace
	faults []fault
	// outputs are what the one agentOutput subscriber got.
	outputs []output
	// complaints are answers that no fault excuses.
	complaints []error

	// These are read once the run is over.
	stored      []execution
	replays     []execution
	experiments []experiment
	sessions    map[string][]message
	spent       map[person]float64
	reserved    bool
	state       string
	processed   int

	flows
}

// flows is what was seen of workflows, triggers and webhooks.
type flows struct {
	// due names each scheduled time, inbound delivery and published event. Each is to start one run, with this ref.
	due []string
	// missed counts the times that the schedule was over a minute late for.
	missed int
	// stepRequests are those to the workflow's tool and to its agent's model, by ref.
	stepRequests map[string][]toolRequest
	deliveries   []delivery

	// These are read once the run is over.
	firings  []firing
	runs     []flowRun
	children []execution
}

// delivery is one request to the outbound webhook. Its subject is an execution's id, or a published ref.
type delivery struct{ id, subject string }

// trace is what was seen of one job while it ran.
type trace struct {
	job
	// id is what its door answered, and joined what its steering message was.
	id, joined string
	fileID     string
	// followed is what the subscriber got, from all its connections. At any other door there is a page instead.
	followed []sdk.Event
	page     page
	hops     int
	// answeredAt is when a person first set about what it waited for.
	answeredAt time.Time
	// These are in order of arrival at the mock.
	modelRequests []modelRequest
	toolRequests  []toolRequest
	// trialRequests are the model requests of its replays.
	trialRequests []modelRequest
	// stored is its execution at the end, or just before that was erased.
	stored execution

	// due is how the mock tells the client to steer, cancel or erase. steerSent is closed by the client.
	due, steerSent chan struct{}
}

func (t *trace) signalDue() {
	select {
	case t.due <- struct{}{}:
	default:
	}
}

func (t *trace) awaitDue(ctx context.Context) {
	select {
	case <-t.due:
	case <-ctx.Done():
	}
}

// page is what the client of a door had.
type page struct {
	// shown has each text that it ever had, and texts and results what it had at the end.
	shown, texts, results []string
	// cut says that the door called the answer incomplete.
	cut bool
}

type modelRequest struct {
	at       time.Time
	node     string
	step     int
	briefing string
	// messages are the rest of the prompt, without the passages that were recalled.
	messages []mock.Message
	recalled []string
}

type toolRequest struct {
	at       time.Time
	ref, key string
	// credential is the Authorization header, or the account of an OAuth grant.
	credential, amount string
}

type fault struct {
	kind string
	at   time.Time
	// thawed is the end of a freeze.
	thawed time.Time
	// node is empty for a fault of Postgres.
	node string
}

// These are as GraphQL gives them.
type (
	execution struct {
		person
		ID, InputMessage, Status, StopReason, Text string
		Error                                      struct{ Code, Message string }
		Usage                                      struct{ CostUsd float64 }
		LastSequence                               int
		Events                                     []sdk.Event
	}
	output  struct{ ExecutionID, Type, Content string }
	message struct{ Role, Text string }

	experiment struct {
		ID, Status string
		Dataset    struct{ Name string }
		Arms       []struct{ Passed int }
	}

	flowRun struct {
		execution
		Ref         string
		Data        domain.JSON
		StepChanges []stepChange
	}
	stepChange struct{ Step, StepStatus string }
	firing     struct {
		Key, Status, Reason string
		Execution           struct{ ID string }
	}
)

func (x execution) spans(at time.Time) bool {
	return len(x.Events) > 0 && x.Events[0].Timestamp.Before(at) && x.Events[len(x.Events)-1].Timestamp.After(at)
}

func ofType(events []sdk.Event, kind sdk.EventType) []sdk.Event {
	return xslices.Filter(events, func(e sdk.Event) bool { return e.Type == kind })
}

// streamed is the text of one model call.
func streamed(events []sdk.Event, call int) string {
	var text strings.Builder
	for _, e := range ofType(events, sdk.TextDelta) {
		if e.Call == call {
			text.WriteString(e.Text)
		}
	}
	return text.String()
}

// takeovers are the times of the events with which a new driver takes up an interrupted call.
func takeovers(events []sdk.Event) (times []time.Time) {
	sent := map[string]bool{}
	for _, e := range events {
		sending := e.ToolStatus == sdk.ToolCallStatusRunning
		if e.Type == sdk.ModelCallDiscarded || sending && sent[e.ToolCallID] {
			times = append(times, e.Timestamp)
			clear(sent) // the calls that are sent again beside this one are no new takeover
		}
		if sending {
			sent[e.ToolCallID] = true
		}
	}
	return times
}
