package chaos

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// checkPrompts compares all that the model was shown with what it would have been shown without faults.
func (t *trace) checkPrompts() error {
	for _, req := range t.modelRequests {
		if err := t.checkPrompt(req); err != nil {
			return fmt.Errorf("at step %d: %w", req.step, err)
		}
	}
	return nil
}

func (t *trace) checkPrompt(req modelRequest) error {
	said := slices.Concat(t.history(), t.conversation(req.step))
	want := joinQuestions(said)
	// An attempt that was discarded may have come before the steering message.
	early := req.step == t.steeredAt() && reflect.DeepEqual(req.messages, joinQuestions(said[:len(said)-1]))
	switch {
	case req.briefing != t.briefing():
		return broke(keptApart, fmt.Errorf("the model was briefed with %q", req.briefing))
	case !slices.Equal(req.recalled, t.recalled()):
		return broke(t.blameRecall(req.recalled), fmt.Errorf("the model was given the passages %q", req.recalled))
	case !early && !reflect.DeepEqual(req.messages, want):
		return broke(t.blamePrompt(req.messages), fmt.Errorf("the model was shown %v, and not %v", req.messages, want))
	}
	return nil
}

// joinQuestions makes one message of the user's that follow one another, as Roost does for models that want turns.
func joinQuestions(messages []mock.Message) (joined []mock.Message) {
	for _, m := range messages {
		last := len(joined) - 1
		if last >= 0 && joined[last].Role == "user" && m.Role == "user" {
			joined[last].Text += "\n\n" + m.Text
		} else {
			joined = append(joined, m)
		}
	}
	return joined
}

// blameRecall tells an earlier edition from another person's passage.
func (t *trace) blameRecall(passages []string) promise {
	for _, earlier := range []*trace{t.follows, t.target} {
		if earlier != nil && slices.Contains(passages, earlier.passage()) {
			return staysErased
		}
	}
	if len(passages) > len(t.recalled()) {
		return keptApart
	}
	return keepsMeaning
}

// blamePrompt says which promise a wrong prompt breaks.
func (t *trace) blamePrompt(messages []mock.Message) promise {
	unanswered := 0
	for _, m := range messages {
		if t.erases(t.target) && strings.HasPrefix(m.Text, t.target.opening()) {
			return staysErased
		}
		unanswered += len(m.ToolCalls)
		if m.Role == "tool" {
			unanswered--
		}
	}
	if unanswered != 0 {
		return oneResult
	}
	return keepsMeaning
}

// checkSteering wants the second message to have joined once, and to have been answered.
func (t *trace) checkSteering() error {
	if t.twist != steered {
		return nil
	}
	if times := len(ofType(t.stored.Events, sdk.Steered)); times != 1 || t.joined != t.id {
		return broke(oneAtATime, fmt.Errorf("its steering message joined execution %s, and was taken up %d times", t.joined, times))
	}
	read := func(req modelRequest) bool {
		return strings.HasSuffix(req.messages[len(req.messages)-1].Text, t.steer())
	}
	if !slices.ContainsFunc(t.modelRequests, read) {
		return broke(trueStatus, errors.New("its steering message was never answered"))
	}
	return nil
}

func (r *record) checkSessions() (problems []error) {
	for name, traces := range xslices.GroupBy(r.traces, func(t *trace) string { return t.session }) {
		if name == "" {
			continue
		}
		if err := errors.Join(checkTurns(traces), checkHistory(traces[len(traces)-1], r.sessions[name])); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", name, err))
		}
	}
	return problems
}

// checkTurns takes a session's jobs in the order accepted.
func checkTurns(traces []*trace) error {
	traces = xslices.Filter(traces, func(t *trace) bool { return t.twist != overtaken })
	for i := 1; i < len(traces); i++ {
		ended, next := ofType(traces[i-1].stored.Events, sdk.ExecutionFinished), traces[i].stored.Events
		if len(next) > 0 && (len(ended) == 0 || next[0].Timestamp.Before(ended[0].Timestamp)) {
			return broke(oneAtATime, fmt.Errorf("job %d began before job %d had ended", traces[i].n, traces[i-1].n))
		}
	}
	return nil
}

func checkHistory(last *trace, got []message) error {
	if want := last.listed(); !slices.Equal(got, want) {
		return broke(oneAtATime, fmt.Errorf("its history is %v, and not %v", got, want))
	}
	return nil
}

func toMessage(m mock.Message) message { return message{strings.ToUpper(m.Role), m.Text} }
