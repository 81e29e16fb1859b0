package bench

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain/xslices"
)

func TestClimbBracketsTheCapacity(t *testing.T) {
	for _, c := range []struct {
		capacity, held, missed, step int
		tried                        []int
	}{
		{capacity: 530, held: 500, missed: 600, tried: []int{100, 200, 400, 800, 600, 500}},
		{capacity: 40, held: 37, missed: 43, tried: []int{100, 50, 25, 37, 43}},
		{capacity: 5000, held: 1000, tried: []int{100, 200, 400, 800, 1000}},
		{capacity: 200, step: 20, held: 168, missed: 201, tried: []int{100, 120, 168, 302, 235, 201}},
		{capacity: 90, step: 20, held: 83, missed: 100, tried: []int{100, 83}},
		{capacity: 0, missed: 1, tried: []int{100, 50, 25, 12, 6, 3, 1}},
	} {
		got, err := Climb{From: 100, UpTo: 1000, Within: 25, Step: c.step}.Run(func(streams int) (Level, error) {
			return Level{Streams: streams, Held: streams <= c.capacity}, nil
		})
		tried := xslices.Map(got.Levels, func(l Level) int { return l.Streams })
		if err != nil || got.Held != c.held || got.Missed != c.missed || !slices.Equal(tried, c.tried) {
			t.Errorf("with room for %d: %s after %v, %v", c.capacity, got.Summary(), tried, err)
		}
	}
}

func TestALevelAllowsOneLateStreamInAHundredAndNoFailure(t *testing.T) {
	level := func(late int, failure error) (Level, error) {
		turns, failures := slices.Repeat([]Turn{{Completion: deadline}}, 100), make([]error, 100)
		for i := range late {
			turns[i].Completion += time.Millisecond
		}
		failures[50] = failure
		return judge(turns, failures)
	}
	if got, _ := level(1, nil); !got.Held {
		t.Errorf("with one late: %s", got.Verdict())
	}
	if got, _ := level(2, nil); got.Held {
		t.Errorf("with two late: %s", got.Verdict())
	}
	if got, err := level(0, errors.New("it was refused")); got.Held || err != nil || !strings.Contains(got.Verdict(), "it was refused") {
		t.Errorf("with one refused: %s, %v", got.Verdict(), err)
	}
	if _, err := level(0, errWrongAnswer); err == nil {
		t.Error("a wrong answer is no error")
	}
}

// recorded is a Roost that answers with these events.
type recorded struct {
	*Roost
	events []string
}

func (r recorded) Ask(context.Context, Workload, string, string) (io.ReadCloser, error) {
	lines := xslices.Map(r.events, func(e string) string { return `data: {"data":{"executionEvents":` + e + "}}\n\n" })
	return io.NopCloser(strings.NewReader(strings.Join(lines, ""))), nil
}

func TestATurnIsChecked(t *testing.T) {
	const (
		word      = `{"__typename":"TextDelta","text":"ha"}`
		discarded = `{"__typename":"ModelCallDiscarded"}`
		succeeded = `{"__typename":"ExecutionFinished","status":"SUCCEEDED"}`
	)
	for want, events := range map[string][]string{
		"":                   {word, discarded, word, word, succeeded},
		`wrong answer: "ha"`: {word, succeeded},
		"ended before":       {word, word},
		"a turn failed":      {"null"},
	} {
		_, err := RunTurn(t.Context(), recorded{events: events}, Workload{Answer: "haha", Message: toyMessage}, time.Now().Add(-time.Second))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, not %q", events, err, want)
		}
	}
}
