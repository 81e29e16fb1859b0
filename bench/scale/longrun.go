package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

const runCalls, spanCalls = 300, 30

// span adds up the same calls of several executions, since Linux counts CPU only in hundredths of a second.
type span struct{ times, node, postgres, statements, promptBytes float64 }

func (s span) row(name string) []string {
	return []string{name, milliseconds(s.node / s.times), milliseconds(s.postgres / s.times),
		fmt.Sprintf("%.1f", s.statements/s.times), fmt.Sprintf("%.0f kB", s.promptBytes/s.times/1000)}
}

// longRun compares a tool call among the first of a long execution with one among its last.
func longRun(ctx context.Context, r *rig.Rig, o options) (findings, error) {
	n, err := r.StartRoost(ctx)
	if err != nil {
		return findings{}, err
	}
	defer n.Stop()
	config := bench.ShopConfig()
	config["limits"] = rig.Vars{"maxTurns": runCalls + 1}
	run := &pacedRun{node: n, prompts: make(chan int), replies: make(chan mock.Reply), ended: make(chan error, 1)}
	r.Mock.Script("long-run", run.answer)
	run.agent, err = n.AddAgent(ctx, "long-run", config)
	if err != nil {
		return findings{}, err
	}
	if err := run.execute(ctx, new(span), new(span)); err != nil { // This warms the node up.
		return findings{}, err
	}
	var first, last span
	for end := time.Now().Add(3 * o.measure); first.times == 0 || time.Now().Before(end); {
		if err := run.execute(ctx, &first, &last); err != nil {
			return findings{}, err
		}
	}
	ratio := func(a, b float64) string { return fmt.Sprintf("%.1f", b/a) }
	return findings{Table: rig.Table{
		{fmt.Sprintf("A call of %d, over %.0f executions", runCalls, first.times), "Node's CPU", "Postgres's", "Statements", "Prompt"},
		first.row(fmt.Sprint("Among the first ", spanCalls)),
		last.row(fmt.Sprint("Among the last ", spanCalls)),
		{"Ratio", ratio(first.node, last.node), ratio(first.postgres, last.postgres), ratio(first.statements, last.statements), ratio(first.promptBytes, last.promptBytes)},
	}}, nil
}

// pacedRun plays the model one reply at a time, so that the node is at rest whenever the meters are read.
type pacedRun struct {
	node    *rig.Node
	agent   string
	prompts chan int
	replies chan mock.Reply
	ended   chan error
	calls   int
}

func (p *pacedRun) answer(req *mock.Request) mock.Reply {
	giveUp := time.After(time.Minute) // A benchmark that has failed must still be able to close the mock.
	select {
	case p.prompts <- len(req.Body):
	case <-giveUp:
		return mock.Reply{Cut: true}
	}
	select {
	case reply := <-p.replies:
		return reply
	case <-giveUp:
		return mock.Reply{Cut: true}
	}
}

func (p *pacedRun) execute(ctx context.Context, first, last *span) error {
	go func() {
		_, err := p.node.Send(ctx, p.agent, regular, rand.Text(), rig.Request{Message: "Check every open order.", Rests: sdk.ExecutionStatusSucceeded})
		p.ended <- err
	}()
	if _, err := p.awaitPrompt(); err != nil {
		return err
	}
	if err := p.measure(ctx, spanCalls, first); err != nil {
		return err
	}
	if err := p.measure(ctx, runCalls-2*spanCalls, new(span)); err != nil {
		return err
	}
	if err := p.measure(ctx, spanCalls, last); err != nil {
		return err
	}
	p.replies <- mock.Say("All have been shipped.")
	return <-p.ended
}

func (p *pacedRun) measure(ctx context.Context, calls int, into *span) error {
	usage, err := p.node.Meters.Measure(ctx, func() (int, error) {
		for range calls {
			p.calls++
			call := mock.ToolCall{ID: fmt.Sprint("call_", p.calls), Name: "get_order", Arguments: fmt.Sprintf(`{"id":"ORD-%d"}`, p.calls)}
			p.replies <- mock.Reply{ToolCalls: []mock.ToolCall{call}}
			size, err := p.awaitPrompt()
			if err != nil {
				return 0, err
			}
			into.promptBytes += float64(size) / float64(calls)
		}
		return calls, nil
	})
	into.times++
	into.node += usage.Each[bench.ServerCPU]
	into.postgres += usage.Each[bench.PostgresCPU]
	into.statements += usage.Each[bench.Statements]
	return err
}

func (p *pacedRun) awaitPrompt() (bytes int, _ error) {
	select {
	case size := <-p.prompts:
		return size, nil
	case err := <-p.ended:
		return 0, errors.Join(errors.New("the execution ended early"), err)
	}
}
