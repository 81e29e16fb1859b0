package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/cli/bench"
)

const desk = "desk"

// work is begun at a steady rate, whether or not the last has ended.
type work struct {
	name  string
	every time.Duration
	do    func(context.Context) error
}

func (w work) repeat(ctx context.Context, group *errgroup.Group, over <-chan struct{}) error {
	for tick := time.Tick(w.every); ; {
		select {
		case <-over:
			return nil
		case <-tick:
		}
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, time.Minute)
			defer cancel()
			if err := w.do(ctx); err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
			return nil
		})
	}
}

// mix gives most work an end user or a session that is never seen again, so that whatever is kept for each shows.
func mix(n *rig.Node, rate int) []work {
	often := time.Second / time.Duration(rate)
	seldom := 10 * often
	turn := func(w bench.Workload) func(context.Context) error {
		return func(ctx context.Context) error {
			_, err := bench.RunTurn(ctx, n, w, time.Now())
			return err
		}
	}
	var said atomic.Int64
	return []work{
		{"a tool turn", often, turn(bench.ToolTurn)},
		{"a long stream", seldom, turn(bench.LongStream)},
		{"a reader that leaves", seldom, func(ctx context.Context) error {
			stream, err := n.Ask(ctx, bench.LongStream, rand.Text(), bench.Question)
			if err != nil {
				return err
			}
			return stream.Close()
		}},
		{"a conversation of ten turns", seldom, func(ctx context.Context) error {
			_, err := n.Send(ctx, desk, "regular", fmt.Sprint(said.Add(1)/10), rig.Greeting)
			return err
		}},
		{"an approval", seldom, func(ctx context.Context) error {
			waiting, err := n.Send(ctx, desk, rand.Text(), rand.Text(), rig.Refund)
			if err != nil {
				return err
			}
			return n.Approve(ctx, waiting)
		}},
		{"a cancellation", seldom, func(ctx context.Context) error { return n.SendAndCancel(ctx, desk, rand.Text()) }},
		{"a failure", seldom, func(ctx context.Context) error {
			_, err := n.Send(ctx, desk, rand.Text(), rand.Text(), rig.Nonsense)
			return err
		}},
		{"reading lists", seldom, func(ctx context.Context) error {
			_, err := n.Query(ctx, `{ executions { nodes { id status text } } inbox { nodes { id } } sessions(agentId: "desk") { nodes { name } } }`)
			return err
		}},
	}
}
