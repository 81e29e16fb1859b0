package chaos

import (
	"errors"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

// trialRepeats is how often an experiment runs its case.
const trialRepeats = 3

// checkTrials is about what a trial sends. That it leaves sessions, outputs, webhooks and spending alone is for the
// checks of those, which expect nothing of it.
func (r *record) checkTrials() (problems []error) {
	replays := xslices.GroupBy(r.replays, func(x execution) string { return x.InputMessage })
	experiments := xslices.GroupBy(r.experiments, func(x experiment) string { return x.Dataset.Name })
	for _, t := range xslices.Filter(r.traces, func(t *trace) bool { return t.twist == replayed || t.twist == experimented }) {
		own := replays[t.message()]
		if err := errors.Join(t.checkUntouched(), t.checkReplays(own), t.checkExperiments(experiments[t.key()], len(own))); err != nil {
			problems = append(problems, fmt.Errorf("the trial of job %d: %w", t.n, err))
		}
	}
	return problems
}

// checkUntouched tells a trial's request from a late one of the job's own by its key.
func (t *trace) checkUntouched() error {
	for _, req := range t.toolRequests {
		if !slices.ContainsFunc(t.stored.Events, func(e sdk.Event) bool { return e.ToolCallID == req.key }) {
			return broke(touchesNothing, fmt.Errorf("the tool was really called for %s", req.ref))
		}
	}
	return nil
}

func (t *trace) checkReplays(replays []execution) error {
	if len(replays) == 0 {
		return broke(finishes, errors.New("it was lost"))
	}
	announced := 0
	for _, x := range replays {
		if x.Status != "SUCCEEDED" || x.Text != t.answer() {
			return broke(finishes, fmt.Errorf("%s is %s %s, with the text %q", x.ID, x.Status, x.Error.Message, x.Text))
		}
		if _, err := t.readSteps(x.Events); err != nil {
			return broke(oneDriver, err)
		}
		announced += len(ofType(x.Events, sdk.ModelCallStarted))
	}
	if sent := len(t.trialRequests); sent > announced || sent < len(replays)*t.steps {
		return broke(neverAgain, fmt.Errorf("%d replays announced %d model calls and sent %d", len(replays), announced, sent))
	}
	return errors.Join(xslices.Map(t.trialRequests, t.checkPrompt)...)
}

func (t *trace) checkExperiments(experiments []experiment, trials int) error {
	if t.twist == experimented && trials != len(experiments)*trialRepeats {
		return broke(neverAgain, fmt.Errorf("%d experiments ran %d trials", len(experiments), trials))
	}
	for _, x := range experiments {
		if x.Status != "SUCCEEDED" || x.Arms[0].Passed != trialRepeats {
			return broke(finishes, fmt.Errorf("experiment %s is %s, and %d trials passed", x.ID, x.Status, x.Arms[0].Passed))
		}
	}
	return nil
}
