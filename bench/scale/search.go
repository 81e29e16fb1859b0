package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
)

const unindexed = `SELECT FROM execution_trigrams WHERE hashes IS NULL`

// search looks for the oldest execution by a part of a word, for none, and for the newest of many.
func search(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := newGrowth(o.searched, "executions, searched")
	for _, agent := range []string{desk, quiet} {
		if err := n.AddDesk(ctx, agent, rig.DeskModel); err != nil {
			return found, err
		}
	}
	ask := func(agent, message string) error {
		_, err := n.Send(ctx, agent, regular, message, rig.Request{Message: message, Rests: rig.Greeting.Rests})
		return err
	}
	if err := ask(quiet, "Where is the walnut lamp of order ORD-77310?"); err != nil {
		return found, err
	}
	err := rig.Repeat(100, func(i int) error {
		return ask(desk, fmt.Sprintf("Where is the oak table of order ORD-%d?", 10000+i*37))
	})
	if err != nil {
		return found, err
	}
	if _, err := n.DB.ExecContext(ctx, markOriginals); err != nil {
		return found, err
	}
	searchFor := func(words string, want int) probe {
		query := fmt.Sprintf(`{ executions(first: %d, search: %q) { nodes { id text } } }`, pageSize, words)
		return page(ctx, n, fmt.Sprintf("`%s`, which finds %d", words, want), query, want)
	}
	probes := []probe{searchFor("ord-7731", 1), searchFor("WALNUT order", 1), searchFor("mahogany", 0), searchFor("table", pageSize)}
	err = found.compareTenfold(ctx, n, o.searched, probes)
	return found, err
}
