package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/sdk"
)

const idleSeconds = 10

func nthAgent(i int) string { return fmt.Sprint("agent-", i) }

// addAgents makes agents like the desk, whose health is checked at the interval.
func addAgents(ctx context.Context, n *rig.Node, from, to, intervalSeconds int) error {
	return rig.Repeat(to-from, func(i int) error {
		agent := n.Desk(nthAgent(from+i), desk)
		agent["config"].(map[string]any)["health"] = map[string]any{"intervalSeconds": intervalSeconds}
		_, err := sdk.ApplyAgent(ctx, n.Client, agent)
		return err
	})
}

// addCrowd makes the desk and the other agents, whose health checks stay out of the counts.
func addCrowd(ctx context.Context, n *rig.Node, agents int) error {
	if err := n.AddDesk(ctx, desk, rig.DeskModel); err != nil {
		return err
	}
	return addAgents(ctx, n, 0, agents, 3600)
}

// queue sends a greeting without waiting for it.
func queue(ctx context.Context, n *rig.Node, agent, session string) (rig.Execution, error) {
	accepted, err := sdk.ExecuteAgent(ctx, n.Client, agent, sdk.ExecuteInput{Message: &rig.Greeting.Message, Session: &session, EndUser: new(regular)})
	if err != nil {
		return rig.Execution{}, err
	}
	return rig.Execution{ID: accepted.ExecuteAgent.Id}, nil
}

// compareAround counts a turn and an idle second, before and after a crowd has come.
func (f *findings) compareAround(ctx context.Context, n *rig.Node, come func() error) error {
	var turns, idle [2]counts
	warm := func() error {
		_, err := countTurns(ctx, n)
		return err
	}
	for i, prepare := range []func() error{warm, come} {
		err := prepare()
		if err != nil {
			return err
		}
		turns[i], err = countTurns(ctx, n)
		if err != nil {
			return err
		}
		if err := untilNone(ctx, n, unindexed); err != nil {
			return err
		}
		idle[i], err = countIdle(ctx, n, idleSeconds)
		if err != nil {
			return err
		}
	}
	f.compareCounts("A turn in a new session", turns[0].less(idle[0]), turns[1].less(idle[1]), flat, statements, buffers)
	f.compareCounts("An idle second", idle[0], idle[1], flat, statements)
	return nil
}

func blocked(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := newComparison(fmt.Sprintf("From none to %d agents with an approval waiting and a message behind it", o.crowd))
	if err := addCrowd(ctx, n, o.crowd); err != nil {
		return found, err
	}
	err := found.compareAround(ctx, n, func() error {
		return rig.Repeat(o.crowd, func(i int) error {
			_, err := n.Send(ctx, nthAgent(i), regular, "s", rig.Refund)
			if err == nil {
				_, err = queue(ctx, n, nthAgent(i), "s")
			}
			return err
		})
	})
	return found, err
}

func queued(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := newComparison(fmt.Sprintf("From none to %d messages queued in one session", o.crowd))
	if err := addCrowd(ctx, n, 0); err != nil {
		return found, err
	}
	var head, last rig.Execution
	var accepting counts
	err := found.compareAround(ctx, n, func() (err error) {
		head, err = n.Send(ctx, desk, regular, "queued", rig.Refund)
		if err != nil {
			return err
		}
		accepting, err = count(ctx, n, o.crowd, func() (err error) {
			for i := 0; i < o.crowd && err == nil; i++ {
				last, err = queue(ctx, n, desk, "queued")
			}
			return err
		})
		return err
	})
	if err != nil {
		return found, err
	}
	draining, err := count(ctx, n, o.crowd, func() error {
		err := n.Approve(ctx, head)
		if err == nil {
			_, err = n.Follow(ctx, last, sdk.ExecutionStatusSucceeded)
		}
		return err
	})
	if err != nil {
		return found, err
	}
	// A turn reads its history either way, so the queue is compared with the same conversation without one.
	unqueued, err := count(ctx, n, o.crowd, func() (err error) {
		for i := 0; i < o.crowd && err == nil; i++ {
			_, err = n.Send(ctx, desk, regular, "unqueued", rig.Greeting)
		}
		return err
	})
	whole := counts{
		statements: accepting.statements + draining.statements, rows: accepting.rows + draining.rows, buffers: accepting.buffers + draining.buffers,
	}
	found.compareCounts("One of those messages, sent after the last answer or queued", unqueued, whole, flat, buffers)
	return found, err
}

func triggers(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := newComparison(fmt.Sprintf("From none to %d event triggers on other agents", o.crowd))
	if err := addCrowd(ctx, n, o.crowd); err != nil {
		return found, err
	}
	err := found.compareAround(ctx, n, func() error {
		return rig.Repeat(o.crowd, func(i int) error {
			_, err := n.Query(ctx, fmt.Sprintf(`mutation {
				applyTrigger(input: {name: %[1]q, events: ["execution.succeeded"], sourceAgent: %[1]q, agent: %q}) { id } }`, nthAgent(i), desk))
			return err
		})
	})
	return found, err
}

// idleAgents counts over a whole interval, in which each agent's two connections are checked once.
func idleAgents(ctx context.Context, n *rig.Node, o options) (findings, error) {
	const interval = 60
	found := newComparison(fmt.Sprintf("From %d to %d idle agents, just created", o.crowd/10, o.crowd))
	var idle [2]counts
	made := 0
	for i, agents := range []int{o.crowd / 10, o.crowd} {
		err := addAgents(ctx, n, made, agents, interval)
		if err != nil {
			return found, err
		}
		made = agents
		idle[i], err = countIdle(ctx, n, interval+5)
		if err != nil {
			return found, err
		}
	}
	found.compareCounts("An idle second", idle[0], idle[1], flat, statements)
	var unchecked int
	err := n.DB.QueryRowContext(ctx, "SELECT count(*) FROM connections WHERE last_checked IS NULL").Scan(&unchecked)
	if unchecked > 0 {
		return found, fmt.Errorf("%d connections were never checked", unchecked)
	}
	return found, err
}
