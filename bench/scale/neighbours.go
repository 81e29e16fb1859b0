package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/internal/cli/bench"
)

const (
	mostSlowdown = 5
	// window is how long the other user's turns are timed, first on a quiet node and then under the load.
	window = 3 * time.Second
)

// neighbours times one user's first tokens while another makes the node work.
func neighbours(ctx context.Context, r *rig.Rig, _ options) (findings, error) {
	found := findings{Table: rig.Table{{"Another user's first token, p99", "Quiet", "Meanwhile", "Ratio", "Slowest", "Roost's CPU", "Peak memory", "At most", ""}}}
	for _, l := range loads {
		if err := l.measure(ctx, r, &found); err != nil {
			return found, fmt.Errorf("%s: %w", l.name, err)
		}
	}
	return found, nil
}

func (l load) measure(ctx context.Context, r *rig.Rig, found *findings) error {
	n, err := r.StartRoost(ctx, noEmbedder)
	if err != nil {
		return err
	}
	defer n.Stop()
	other, err := anotherUser(ctx, r, n)
	if err != nil {
		return err
	}
	if _, err := (bench.Load{Clients: 16, Turns: 64}).Run(ctx, other); err != nil { // This opens the pool's connections.
		return err
	}
	quiet, err := firstTokens(ctx, other)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	work, err := l.prepare(ctx, n)
	if err != nil {
		return err
	}
	var busy []time.Duration
	peak := watchPeak(ctx, n, 100*time.Millisecond)
	usage, err := n.Meters.Measure(ctx, func() (_ int, err error) {
		go func() {
			if err := work(); err != nil {
				stop(err)
			}
		}()
		busy, err = firstTokens(ctx, other)
		return 1, cmp.Or(context.Cause(ctx), err)
	})
	peakMiB := peak()
	if err != nil {
		return err
	}
	before, meanwhile := bench.SpreadOf(quiet).P99, bench.SpreadOf(busy).P99
	found.judge(meanwhile <= mostSlowdown*before && peakMiB < mostMiB, l.name,
		fmt.Sprintf("%.1f ms", before), fmt.Sprintf("%.1f ms", meanwhile), fmt.Sprintf("%.1f", meanwhile/before),
		fmt.Sprintf("%d ms of %d turns", slices.Max(busy).Milliseconds(), len(busy)),
		fmt.Sprintf("%.1f s", usage.Each[bench.ServerCPU]/1000), fmt.Sprintf("%.0f MiB", peakMiB), fmt.Sprint(mostSlowdown, " times"))
	return nil
}

func anotherUser(ctx context.Context, r *rig.Rig, n *rig.Node) (*bench.Roost, error) {
	user, err := n.Query(ctx, `mutation { createUser(name: "other") { id } }`)
	if err != nil {
		return nil, err
	}
	key, err := n.Query(ctx, fmt.Sprintf(`mutation { createApiKey(userId: %s, name: "other", scopes: [MANAGE]) { secret } }`, user.Get("createUser.id").Raw))
	if err != nil {
		return nil, err
	}
	return bench.NewRoost(ctx, n.URL, key.Get("createApiKey.secret").Str, r.MockURL)
}

// firstTokens takes one tool turn after another for the window, with a short rest in between.
func firstTokens(ctx context.Context, user *bench.Roost) (times []time.Duration, _ error) {
	for end := time.Now().Add(window); time.Now().Before(end) && retry.Sleep(ctx, 5*time.Millisecond) == nil; {
		turn, err := bench.RunTurn(ctx, user, bench.ToolTurn, time.Now())
		if err != nil {
			return nil, err
		}
		times = append(times, turn.FirstToken)
	}
	return times, context.Cause(ctx)
}
