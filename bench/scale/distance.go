package main

import (
	"context"
	"fmt"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/cli/bench"
)

const roundTrip = 20 * time.Millisecond

// distance compares the first token at one client with Postgres beside the node, and with it a round trip away.
func distance(ctx context.Context, r *rig.Rig, o options) (findings, error) {
	link, err := r.NewLink(ctx)
	if err != nil {
		return findings{}, err
	}
	near, err := medianFirstTokens(ctx, r, o, nil)
	if err != nil {
		return findings{}, err
	}
	far, err := medianFirstTokens(ctx, r, o, link)
	if err != nil {
		return findings{}, err
	}
	found := findings{Table: rig.Table{{"First token, p50", "Postgres beside the node", fmt.Sprint(roundTrip, " away"), "Added", "In round trips"}}}
	for i, name := range []string{"A real turn", "A toy turn"} {
		added := far[i] - near[i]
		found.Add(name, milliseconds(near[i]), milliseconds(far[i]), milliseconds(added), fmt.Sprintf("%.1f", added/float64(roundTrip.Milliseconds())))
	}
	return found, nil
}

// medianFirstTokens returns the medians of a real turn and a toy turn. A link adds its time only after the history has been made.
func medianFirstTokens(ctx context.Context, r *rig.Rig, o options, link *rig.Link) ([]float64, error) {
	n, err := r.StartRoostThrough(ctx, link)
	if err != nil {
		return nil, err
	}
	defer n.Stop()
	// Eight clients open the pool's connections, and have them prepare their statements, as a server in use has.
	const clients = 8
	if _, err := (bench.Load{Clients: clients, For: o.measure / 4}).Run(ctx, n); err != nil {
		return nil, err
	}
	sessions, err := bench.Begin(ctx, n, bench.RealTurn, clients, 1+int(o.measure.Seconds()), 0)
	if err != nil {
		return nil, err
	}
	if link != nil {
		link.Add(roundTrip)
		defer link.Add(0)
	}
	long, err := bench.Continue(ctx, n, bench.RealTurn, 1, sessions, n.Meters)
	if err != nil {
		return nil, err
	}
	toy, err := bench.Load{Clients: 1, Turns: long.Turns}.Measure(ctx, n, n.Meters)
	return []float64{long.FirstToken.P50, toy.FirstToken.P50}, err
}

func milliseconds(ms float64) string { return fmt.Sprintf("%.1f ms", ms) }
