package bench

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/roost-server/roost/domain/retry"
)

const (
	// rampUp is the time over which a level's streams begin. The model takes ten seconds for each.
	rampUp = 5 * time.Second
	// deadline is the p99 of completion with which a level is still held.
	deadline = 11 * time.Second
)

// Level is what a number of long streams at once measured.
type Level struct {
	Streams int `json:"streams"`
	// Held means that none failed, and that 99% were complete in time.
	Held   bool `json:"held"`
	Failed int  `json:"failed"`
	// Failure is why the first failed.
	Failure string `json:"failure,omitzero"`
	// Times are of those that did not fail, from when each was due to begin.
	Times
	Usage
}

// MeasureLevel runs long streams, and waits for them all. One that is refused or cut only loses the level, but a wrong
// answer is an error.
func MeasureLevel(ctx context.Context, target Target, meters *Meters, streams int) (Level, error) {
	turns, failures := make([]Turn, streams), make([]error, streams)
	usage, err := meters.Measure(ctx, func() (int, error) {
		var running sync.WaitGroup
		started := time.Now()
		for i := range streams {
			due := started.Add(rampUp * time.Duration(i) / time.Duration(streams))
			if retry.Sleep(ctx, time.Until(due)) != nil {
				break
			}
			running.Go(func() { turns[i], failures[i] = RunTurn(ctx, target, LongStream, due) })
		}
		running.Wait()
		return streams, ctx.Err()
	})
	if err != nil {
		return Level{}, err
	}
	level, err := judge(turns, failures)
	level.Usage = usage
	return level, err
}

func judge(turns []Turn, failures []error) (Level, error) {
	level := Level{Streams: len(turns)}
	var complete []Turn
	for i, err := range failures {
		switch {
		case err == nil:
			complete = append(complete, turns[i])
		case errors.Is(err, errWrongAnswer):
			return level, err
		default:
			level.Failed++
			level.Failure = cmp.Or(level.Failure, err.Error())
		}
	}
	level.Times = timesOf(complete)
	level.Held = level.Failed == 0 && level.Completion.P99 <= float64(deadline.Milliseconds())
	return level, nil
}

// Climb is a search for the highest level that is held.
type Climb struct {
	From, UpTo int
	// Within is how close, in percent, the lowest level missed must come to the highest held.
	Within int
	// Step is the first step, in percent, for a From that is a good guess. Each is twice the last, up to 100, which is the default.
	Step int
}

// StreamsReport is what a Climb found.
type StreamsReport struct {
	// Held is the highest level held, and Missed the lowest that was not. Each is 0 if there was none.
	Held   int     `json:"held"`
	Missed int     `json:"missed"`
	Levels []Level `json:"levels"`
}

// Run steps up or down until it has both held and missed a level, and then bisects.
func (c Climb) Run(try func(streams int) (Level, error)) (r StreamsReport, _ error) {
	for streams := min(c.From, c.UpTo); streams > 0; streams = c.next(r) {
		level, err := try(streams)
		if err != nil {
			return r, err
		}
		r.Levels = append(r.Levels, level)
		if level.Held {
			r.Held = streams
		} else {
			r.Missed = streams
		}
	}
	return r, nil
}

// next is 0 when the search is over.
func (c Climb) next(r StreamsReport) int {
	factor := 100 + min(100, cmp.Or(c.Step, 100)<<min(len(r.Levels)-1, 7))
	switch {
	case r.Missed == 0 && r.Held < c.UpTo:
		return min(max(r.Held+1, r.Held*factor/100), c.UpTo)
	case r.Held == 0:
		return r.Missed * 100 / factor
	case r.Missed-r.Held > max(1, r.Held*c.Within/100):
		return (r.Held + r.Missed) / 2
	}
	return 0
}
