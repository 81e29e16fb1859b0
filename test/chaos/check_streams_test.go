package chaos

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

func (t *trace) checkStreams() error {
	x := t.stored
	if err := checkSequence(x.Events); err != nil {
		return fmt.Errorf("as stored: %w", err)
	}
	if x.LastSequence != len(x.Events) {
		return fmt.Errorf("lastSequence is %d, with %d events", x.LastSequence, len(x.Events))
	}
	if t.door != graphQL {
		return t.checkPage()
	}
	if err := checkSequence(t.followed); err != nil {
		return fmt.Errorf("as followed: %w", err)
	}
	if !reflect.DeepEqual(t.followed, x.Events) {
		return errors.New("its subscriber saw other events than are stored")
	}
	return nil
}

// checkSequence is for the whole stream of a finished execution.
func checkSequence(events []sdk.Event) error {
	for i, e := range events {
		if e.Sequence != i+1 {
			return fmt.Errorf("event %d came in place of %d", e.Sequence, i+1)
		}
	}
	if end := slices.IndexFunc(events, sdk.Event.Last); end < 0 || end != len(events)-1 {
		return errors.New("the stream does not end with its one ExecutionFinished")
	}
	return nil
}

// checkPage wants all that a door ever showed to be in the journal, and its client to end with what has counted.
func (t *trace) checkPage() error {
	events := t.stored.Events
	written := xslices.Map(ofType(events, sdk.ModelCallStarted), func(e sdk.Event) string { return streamed(events, e.Call) })
	for _, shown := range t.page.shown {
		if !slices.ContainsFunc(written, func(text string) bool { return strings.HasPrefix(text, shown) }) {
			return fmt.Errorf("its page showed %q, which the journal lacks", shown)
		}
	}
	texts, results := t.wholePage()
	if !slices.Equal(t.page.texts, texts) {
		return fmt.Errorf("its page ended with the texts %q", t.page.texts)
	}
	// Calls that run side by side end in any order.
	if !slices.Equal(slices.Sorted(slices.Values(t.page.results)), slices.Sorted(slices.Values(results))) {
		return fmt.Errorf("its page ended with the results %q", t.page.results)
	}
	return nil
}

// wholePage is as much of the job as its door shows.
func (t *trace) wholePage() (texts, results []string) {
	texts, results = t.texts()
	switch t.door {
	case useChat, agUI:
		return texts, results
	case completions, responses:
		return texts, nil
	}
	return []string{t.answer()}, nil
}
