package journal

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
)

// Entry is what is committed together for one execution. It is plain data, made by a Checkpoint.
type Entry struct {
	// Execution is as it stands after the entry, but for its Epoch and LastSequence.
	Execution domain.Execution
	// Revised says that its input or its options have changed, which are otherwise not written again.
	Revised bool
	// Progressed says that a call or a step has ended, so that earlier crashes no longer count against the execution.
	Progressed bool
	Events     []domain.Event

	// Messages are new, and Rewritten replace those that have their ids.
	Messages, Rewritten []conversation.Message
	// Ending is set if the execution's turn has ended without an answer.
	Ending domain.Ending

	// These replace the stored ones that have their ids, names or keys. Of two alike, the later counts.
	ToolCalls []domain.ToolCall
	Steps     []domain.StepRun
	Items     []ItemProgress
	Judgments []Judgment
	// Withheld is nil if it has not changed.
	Withheld *WithheldAnswer

	Feed    []domain.FeedEntry
	Charges []domain.Charge
	// Unreserve ends the execution's reservation, if it has one. So does giving up the worker.
	Unreserve bool
	Jobs      []domain.Job
	// Occurrences get a job if anything listens for them.
	Occurrences []domain.Occurrence

	// joined holds the text of the last event while deltas are added to it, so that each copies only itself.
	joined *strings.Builder
}

// WithheldAnswer is a model's answer that nobody may see until a judge has.
type WithheldAnswer struct {
	// Answer is nil once it has been released or blocked.
	Answer domain.JSON `json:"answer,omitempty"`
}

// Merge appends a later entry, joining deltas that follow each other.
func (e *Entry) Merge(later Entry) {
	e.Execution = later.Execution
	for _, event := range later.Events {
		if !e.join(event) {
			e.Events, e.joined = append(e.Events, event), nil
		}
	}
	e.Messages = append(e.Messages, later.Messages...)
	e.ToolCalls = append(e.ToolCalls, later.ToolCalls...)
	e.Rewritten = append(e.Rewritten, later.Rewritten...)
	e.Steps = append(e.Steps, later.Steps...)
	e.Items = append(e.Items, later.Items...)
	e.Judgments = append(e.Judgments, later.Judgments...)
	e.Withheld = cmp.Or(later.Withheld, e.Withheld)
	e.Ending = cmp.Or(later.Ending, e.Ending)
	e.Revised = e.Revised || later.Revised
	e.Progressed = e.Progressed || later.Progressed
	e.Feed = append(e.Feed, later.Feed...)
	e.Charges = append(e.Charges, later.Charges...)
	e.Unreserve = e.Unreserve || later.Unreserve
	e.Jobs = append(e.Jobs, later.Jobs...)
	e.Occurrences = append(e.Occurrences, later.Occurrences...)
}

// join needs no check of call numbers: a ModelCallStarted lies between the deltas of two calls.
func (e *Entry) join(next domain.Event) bool {
	if len(e.Events) == 0 {
		return false
	}
	last := e.Events[len(e.Events)-1]
	text := deltaText(last)
	if text == nil || last.Kind() != next.Kind() || requestIndex(last) != requestIndex(next) {
		return false
	}
	if e.joined == nil {
		e.joined = new(strings.Builder)
		e.joined.WriteString(*text)
	}
	e.joined.WriteString(*deltaText(next))
	*text = e.joined.String()
	return true
}

// deltaText is nil for an event that is no delta.
func deltaText(event domain.Event) *string {
	switch e := event.(type) {
	case *domain.TextDelta:
		return &e.Text
	case *domain.ReasoningDelta:
		return &e.Reasoning
	case *domain.ToolArgumentsDelta:
		return &e.ArgumentsText
	default:
		return nil
	}
}

// requestIndex tells apart the deltas of one answer's tool requests.
func requestIndex(event domain.Event) int {
	if e, ok := event.(*domain.ToolArgumentsDelta); ok {
		return e.Index
	}
	return 0
}

// empty reports whether the entry has nothing to commit. It names no field, so that a new one cannot be forgotten.
func (e Entry) empty() bool {
	e.Execution = domain.Execution{}
	return reflect.ValueOf(e).IsZero()
}

func (e Entry) id() string { return e.Execution.ID }
