package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/cli/bench"
)

// nodes measures real turns on one, two and three nodes of one database. Each request goes to any of them.
func nodes(ctx context.Context, r *rig.Rig, o options) (findings, error) {
	found := findings{Table: rig.Table{{
		"Nodes", "Real turns a second", "Nodes' CPU a turn", "Postgres's", "Statements", "Commits", "WAL", "First token at one client, p50",
	}}}
	for count := 1; count <= 3; count++ {
		busy, alone, err := onNodes(ctx, r, o, count)
		if err != nil {
			return found, fmt.Errorf("on %d: %w", count, err)
		}
		found.Add(fmt.Sprint(count), fmt.Sprintf("%.0f", busy.PerSecond),
			milliseconds(busy.Each[bench.ServerCPU]), milliseconds(busy.Each[bench.PostgresCPU]),
			fmt.Sprintf("%.1f", busy.Each[bench.Statements]), fmt.Sprintf("%.1f", busy.Each[bench.Commits]),
			fmt.Sprintf("%.1f kB", busy.Each[bench.WAL]), milliseconds(alone.FirstToken.P50))
	}
	return found, nil
}

func onNodes(ctx context.Context, r *rig.Rig, o options, count int) (busy, alone bench.TurnsReport, _ error) {
	n, err := r.StartRoost(ctx)
	if err != nil {
		return busy, alone, err
	}
	defer n.Stop()
	if err := n.Grow(ctx, count-1); err != nil {
		return busy, alone, err
	}
	sessions, err := bench.Begin(ctx, n, bench.RealTurn, o.clients, o.clients+1, o.measure*3/2)
	if err != nil {
		return busy, alone, err
	}
	forOne := max(1, len(sessions)/8)
	busy, err = bench.Continue(ctx, n, bench.RealTurn, o.clients, sessions[forOne:], n.Meters)
	if err != nil {
		return busy, alone, err
	}
	alone, err = bench.Continue(ctx, n, bench.RealTurn, 1, sessions[:forOne], n.Meters)
	return busy, alone, err
}
