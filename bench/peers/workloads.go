package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/cli/bench"
)

const realTurns, recallTurns, toyTurns, longStreams = "real", "recall", "toy", "streams"

// leastFound keeps a server whose searches fail from passing for a cheap one.
const leastFound = 0.8

// trial is one workload on a server that was started for it, with an empty database.
type trial struct {
	options
	server server
	target bench.Target
	meters *bench.Meters
	recall *rig.Recall
	result *result
}

var trials = map[string]func(trial, context.Context) error{
	realTurns: trial.realTurns, recallTurns: trial.recallTurns, toyTurns: trial.toyTurns, longStreams: trial.longStreams,
}

func (o options) try(ctx context.Context, s server, l launch) (result, error) {
	res := result{Name: s.name, Title: s.title}
	for _, workload := range *o.workloads {
		if workload == recallTurns && s.name == relay {
			continue
		}
		rig.Progress("%s: %s", s.title, workload)
		if err := (trial{options: o, server: s, result: &res}).run(ctx, workload, l); err != nil {
			return res, fmt.Errorf("%s: %w", workload, err)
		}
	}
	return res, nil
}

func (t trial) run(ctx context.Context, workload string, l launch) (err error) {
	if workload == recallTurns {
		l.recall, err = l.Recall(ctx)
		if err != nil {
			return err
		}
	}
	running, target, err := t.server.start(ctx, l)
	if err != nil {
		return err
	}
	defer running.Stop()
	t.target, t.meters, t.recall = target, running.Meters, l.recall
	return trials[workload](t, ctx)
}

// begin makes the history, which also warms the server up. Its eight turns take about half as long again as the five that follow.
func (t trial) begin(ctx context.Context, w bench.Workload, further int) ([]string, error) {
	return bench.Begin(ctx, t.target, w, t.clients, t.clients+further, t.measure*3/2)
}

func (t trial) realTurns(ctx context.Context) error {
	forOne := (t.clients + 3) / 4
	sessions, err := t.begin(ctx, bench.RealTurn, forOne)
	if err != nil {
		return err
	}
	forOne = max(forOne, len(sessions)/8)
	t.result.Real, err = bench.Continue(ctx, t.target, bench.RealTurn, t.clients, sessions[forOne:], t.meters)
	if err != nil {
		return err
	}
	t.result.Alone, err = bench.Continue(ctx, t.target, bench.RealTurn, 1, sessions[:forOne], t.meters)
	return err
}

func (t trial) recallTurns(ctx context.Context) error {
	sessions, err := t.begin(ctx, t.recall.Turn, 0)
	if err != nil {
		return err
	}
	t.recall.Take()
	t.result.Recall, err = bench.Continue(ctx, t.target, t.recall.Turn, t.clients, sessions, t.meters)
	t.result.Recalled = t.recall.Take()
	if found := t.result.Recalled.Found; err == nil && found < leastFound {
		return fmt.Errorf("only %.0f%% of the turns were shown the memory that they quote", 100*found)
	}
	return err
}

func (t trial) toyTurns(ctx context.Context) error {
	load := bench.Load{Clients: t.clients, Turns: t.clients, For: t.measure}
	_, err := load.Run(ctx, t.target)
	if err == nil {
		t.result.Toy, err = load.Measure(ctx, t.target, t.meters)
	}
	return err
}

func (t trial) longStreams(ctx context.Context) error {
	_, err := bench.Load{Clients: t.clients, Turns: t.clients, For: t.measure / 2}.Run(ctx, t.target)
	if err != nil {
		return err
	}
	climb := bench.Climb{From: t.server.streams, UpTo: t.upTo, Within: t.within, Step: 2 * t.within}
	t.result.Streams, err = climb.Run(func(streams int) (bench.Level, error) {
		level, err := bench.MeasureLevel(ctx, t.target, t.meters, streams)
		if err == nil {
			rig.Progress("%s: %d streams %s", t.server.title, streams, level.Verdict())
		}
		return level, err
	})
	return err
}
