package chaos

import (
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// These say what a job's conversation must be. Where a race decides that, they go by its journal.

// steeredAt is the first step whose answer follows the steering message, or 0.
func (t *trace) steeredAt() int {
	at := slices.IndexFunc(t.stored.Events, func(e sdk.Event) bool { return e.Type == sdk.Steered })
	if at < 0 {
		return 0
	}
	return 1 + len(ofType(t.stored.Events[:at], sdk.ModelCallFinished))
}

func (t *trace) overBudget() bool {
	return t.twist == rationed && t.stored.Error.Code == "BUDGET_EXCEEDED"
}

// answered counts the steps that the model is to have finished.
func (t *trace) answered() int {
	switch {
	case t.endsEarly():
		return 1
	case t.overBudget():
		return len(ofType(t.stored.Events, sdk.ModelCallFinished))
	}
	return max(t.steps, t.steeredAt())
}

func (t *trace) answer() string { return t.text(t.answered()) }

func (t *trace) status() string {
	switch {
	case t.endsEarly():
		return "CANCELLED"
	case t.overBudget():
		return "FAILED"
	}
	return "SUCCEEDED"
}

// result is the tool's own, unless Roost had to give one in its place.
func (t *trace) result(call mock.ToolCall) string {
	changes := ofType(t.stored.Events, sdk.ToolCallChanged)
	if t.endsEarly() && len(changes) > 0 {
		return string(changes[len(changes)-1].Result)
	}
	return receipt(call.ID)
}

// shownMessage is the user's message as a model reads it.
func (t *trace) shownMessage() string {
	if !t.attaches {
		return t.message()
	}
	return fmt.Sprintf("<file name=\"job.csv\" id=%q>\n%s\n</file>\n\n%s", t.fileID, t.fileText(), t.message())
}

// conversation is the job's messages before a step.
func (t *trace) conversation(before int) []mock.Message {
	messages := []mock.Message{{Role: "user", Text: t.shownMessage()}}
	steeredAt := t.steeredAt()
	for step := 1; step <= before; step++ {
		if step == steeredAt {
			messages = append(messages, mock.Message{Role: "user", Text: t.steer()})
		}
		if step == before {
			break
		}
		messages = append(messages, mock.Message{Role: "assistant", Text: t.text(step), ToolCalls: t.calls(step)})
		for _, call := range t.calls(step) {
			messages = append(messages, mock.Message{Role: "tool", Text: t.result(call), ToolCallID: call.ID})
		}
	}
	return messages
}

// history is what the jobs before it on its branch have said.
func (t *trace) history() []mock.Message {
	if t.follows == nil {
		return nil
	}
	return append(t.follows.history(), t.follows.conversation(t.follows.answered()+1)...)
}

// listed is what a session lists once the job is the last of its selected branch.
func (t *trace) listed() []message {
	if t == nil {
		return nil
	}
	own := xslices.Map(t.conversation(t.answered()+1), toMessage)
	own[0].Text = t.message()
	return append(t.follows.listed(), own...)
}

// recalled are the passages that its prompts hold. Each edition erases the one before.
func (t *trace) recalled() []string {
	if !t.recalls {
		return nil
	}
	return []string{t.passage()}
}

// texts are those of all its steps, and results those of all its calls.
func (t *trace) texts() (texts, results []string) {
	for step := 1; step <= t.answered(); step++ {
		texts = append(texts, t.text(step))
		results = append(results, xslices.Map(t.calls(step), t.result)...)
	}
	return texts, results
}
