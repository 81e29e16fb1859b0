package bench

import (
	"context"
	"sync/atomic"
	"time"
)

// Load is clients that each begin a tool turn when their last has ended, until both Turns and For have been reached.
type Load struct {
	Clients, Turns int
	For            time.Duration
}

// TurnsReport is what a Load measured.
type TurnsReport struct {
	Clients   int     `json:"clients"`
	Turns     int     `json:"turns"`
	Seconds   float64 `json:"seconds"`
	PerSecond float64 `json:"turnsPerSecond"`
	Times
	Usage
}

// Measure runs the load. It fails at the first turn that does.
func (l Load) Measure(ctx context.Context, target Target, meters *Meters) (TurnsReport, error) {
	return measureTurns(ctx, l.Clients, meters, func() ([]Turn, error) { return l.Run(ctx, target) })
}

func measureTurns(ctx context.Context, clients int, meters *Meters, run func() ([]Turn, error)) (r TurnsReport, err error) {
	var turns []Turn
	r.Usage, err = meters.Measure(ctx, func() (_ int, err error) {
		started := time.Now()
		turns, err = run()
		r.Seconds = time.Since(started).Seconds()
		return len(turns), err
	})
	r.Clients, r.Turns, r.PerSecond, r.Times = clients, len(turns), float64(len(turns))/r.Seconds, timesOf(turns)
	return r, err
}

// Run is Measure without meters, as for a warm-up.
func (l Load) Run(ctx context.Context, target Target) ([]Turn, error) {
	var begun atomic.Int64
	end := time.Now().Add(l.For)
	return together(ctx, l.Clients, func(ctx context.Context) (turns []Turn, _ error) {
		for begun.Add(1) <= int64(l.Turns) || time.Now().Before(end) {
			turn, err := RunTurn(ctx, target, ToolTurn, time.Now())
			if err != nil {
				return nil, err
			}
			turns = append(turns, turn)
		}
		return turns, nil
	})
}
