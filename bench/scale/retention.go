package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/internal/cli/bench"
)

// gauge is a query for a figure that should not grow.
type gauge struct {
	name, query string
	// isDelay says that it is the seconds by which the oldest row is overdue.
	isDelay bool
}

// gauges are for events that are kept for half as long as the rest, so that both passes over an execution are made.
func gauges(kept time.Duration) []gauge {
	overdue := func(name, oldest string, kept time.Duration) gauge {
		query := fmt.Sprintf("SELECT greatest(0, extract(epoch FROM now() - (%s)) - %f)", oldest, kept.Seconds())
		return gauge{name: "Seconds overdue: " + name, query: query, isDelay: true}
	}
	all := []gauge{
		overdue("events", "SELECT min(finished_at) FROM executions WHERE NOT events_pruned", kept/2),
		overdue("executions", "SELECT min(finished_at) FROM executions", kept),
		overdue("sessions", "SELECT min(updated_at) FROM sessions", kept),
		overdue("feed", "SELECT min(at) FROM feed", kept),
	}
	for _, table := range []string{"executions", "events", "tool_calls", "execution_trigrams", "sessions", "turns", "messages", "feed"} {
		all = append(all, gauge{name: "Rows of `" + table + "`", query: "SELECT count(*) FROM " + table})
	}
	return all
}

// retention runs turns flat out while retention removes them, and then times how fast it removes a backlog.
func retention(ctx context.Context, r *rig.Rig, o options) (findings, error) {
	found := findings{Table: rig.Table{{"Retention", "", "Most in the middle third", "In the last third", ""}}}
	for _, load := range []struct {
		name string
		run  flatOut
	}{{"Toy turns", o.toyTurns}, {"Real turns", o.realTurns}} {
		if err := found.watchRetention(ctx, r, o, load.name, load.run); err != nil {
			return found, fmt.Errorf("%s: %w", load.name, err)
		}
		backlog, err := removeBacklog(ctx, r, o, load.run)
		if err != nil {
			return found, fmt.Errorf("a backlog of %s: %w", load.name, err)
		}
		found.Table = append(found.Table, backlog...)
	}
	return found, nil
}

// flatOut runs turns for a time, and returns how many.
type flatOut func(context.Context, *rig.Node, time.Duration) (int, error)

func (o options) toyTurns(ctx context.Context, n *rig.Node, over time.Duration) (int, error) {
	turns, err := bench.Load{Clients: o.clients, For: over}.Run(ctx, n)
	return len(turns), err
}

func (o options) realTurns(ctx context.Context, n *rig.Node, over time.Duration) (int, error) {
	sessions, err := bench.Begin(ctx, n, bench.RealTurn, o.clients, 0, over)
	return len(sessions) * bench.EarlierTurns, err
}

// watchRetention lets a row be overdue by the wait for a round of retention, and by half as much again for the round itself.
func (f *findings) watchRetention(ctx context.Context, r *rig.Rig, o options, name string, load flatOut) error {
	kept := max(o.measure*3/5, 4*time.Second).Truncate(2 * time.Second)
	n, err := r.StartRoost(ctx, fmt.Sprint("ROOST_RETAIN_EVENTS=", kept/2),
		fmt.Sprint("ROOST_RETAIN_EXECUTIONS=", kept), fmt.Sprint("ROOST_RETAIN_SESSIONS=", kept), fmt.Sprint("ROOST_RETAIN_FEED=", kept))
	if err != nil {
		return err
	}
	defer n.Stop()
	over, watched := 6*kept, gauges(kept)
	var turns int
	var samples [][]float64
	began := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		turns, err = load(ctx, n, over)
		return err
	})
	group.Go(func() (err error) {
		samples, err = sample(ctx, n, watched, over)
		return err
	})
	if err := group.Wait(); err != nil {
		return err
	}
	f.Add(fmt.Sprintf("**%s**, kept for %s", name, kept), fmt.Sprintf("%.0f a second", float64(turns)/time.Since(began).Seconds()), "", "", "")
	for i, g := range watched {
		third := len(samples[i]) / 3
		middle, last := slices.Max(samples[i][third:2*third]), slices.Max(samples[i][2*third:])
		if round := kept.Seconds() / 2; g.isDelay {
			f.judge(last <= 1.5*round, g.name, "", fmt.Sprintf("%.1f", middle), fmt.Sprintf("%.1f", last))
		} else {
			f.Add(g.name, "", fmt.Sprint(middle), fmt.Sprint(last), "")
		}
	}
	return nil
}

// sample reads each gauge 45 times.
func sample(ctx context.Context, n *rig.Node, watched []gauge, over time.Duration) ([][]float64, error) {
	const times = 45
	samples, began := make([][]float64, len(watched)), time.Now()
	for i := range times {
		if err := retry.Sleep(ctx, time.Until(began.Add(over/times*time.Duration(i+1)))); err != nil {
			return nil, err
		}
		for j, g := range watched {
			var value float64
			if err := n.DB.QueryRowContext(ctx, g.query).Scan(&value); err != nil {
				return nil, fmt.Errorf("%s: %w", g.name, err)
			}
			samples[j] = append(samples[j], value)
		}
	}
	return samples, nil
}

// removeBacklog has a further node join for each kind of data, which keeps that for only a second.
func removeBacklog(ctx context.Context, r *rig.Rig, o options, load flatOut) (rig.Table, error) {
	n, err := r.StartRoost(ctx)
	if err != nil {
		return nil, err
	}
	defer n.Stop()
	turns, err := load(ctx, n, o.measure)
	if err != nil {
		return nil, err
	}
	rate := func(name string, took time.Duration) []string {
		return []string{fmt.Sprintf("A backlog of %d: %s", turns, name), fmt.Sprintf("%.0f turns a second", float64(turns)/took.Seconds()), "", "", ""}
	}
	var table rig.Table
	var all time.Duration
	for _, kind := range []struct{ name, setting, left string }{
		{"events", "ROOST_RETAIN_EVENTS=1s", "executions WHERE NOT events_pruned"},
		{"sessions", "ROOST_RETAIN_SESSIONS=1s", "sessions"},
		{"executions", "ROOST_RETAIN_EXECUTIONS=1s", "executions"},
	} {
		if err := n.Grow(ctx, 1, kind.setting); err != nil {
			return nil, err
		}
		took, err := timeRemoval(ctx, n, kind.left)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", kind.name, err)
		}
		table.Add(rate(kind.name, took)...)
		all += took
	}
	return append(table, rate("all three", all)), nil
}

// timeRemoval returns the time from when all the rows were last seen, until none is left.
func timeRemoval(ctx context.Context, n *rig.Node, rows string) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var most int
	var whole time.Time
	for {
		var left int
		if err := n.DB.QueryRowContext(ctx, "SELECT count(*) FROM "+rows).Scan(&left); err != nil {
			return 0, err
		}
		if left >= most {
			most, whole = left, time.Now()
		}
		switch {
		case most == 0:
			return 0, errors.New("they were gone before they could be timed")
		case left == 0:
			return time.Since(whole), nil
		}
		if err := retry.Sleep(ctx, 10*time.Millisecond); err != nil {
			return 0, err
		}
	}
}
