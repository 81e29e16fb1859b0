package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/sdk"
)

// forEach has a cap on the run's cost, so that each child's call is also checked against what all have spent.
func forEach(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := newComparison("One item of a forEach over an agent")
	if err := n.AddDesk(ctx, desk, rig.DeskModel); err != nil {
		return found, err
	}
	agent := n.Desk(desk, desk)
	agent["connections"].([]map[string]any)[0]["models"] = []any{map[string]any{"name": desk, "inputUsdPerMillion": 1, "outputUsdPerMillion": 1}}
	if _, err := sdk.ApplyAgent(ctx, n.Client, agent); err != nil {
		return found, err
	}
	_, err := sdk.ApplyWorkflow(ctx, n.Client, sdk.WorkflowInput{
		"name": "each", "output": ".steps.ask | length", "config": map[string]any{"limits": map[string]any{"maxCostUsd": 1000}},
		"steps": []any{map[string]any{"name": "ask", "agent": desk, "forEach": `[range(.data) | "Item \(.)"]`}},
	})
	if err != nil {
		return found, err
	}
	least, err := countItems(ctx, n, o.items/100)
	if err != nil {
		return found, err
	}
	for _, items := range []int{o.items / 10, o.items} {
		each, err := countItems(ctx, n, items)
		if err != nil {
			return found, err
		}
		found.compareCounts(fmt.Sprintf("From %d to %d items", o.items/100, items), least, each, flat, statements, rows)
	}
	return found, nil
}

// countItems waits without following the run, whose events would be counted as rows.
func countItems(ctx context.Context, n *rig.Node, items int) (counts, error) {
	var id string
	each, err := count(ctx, n, items, func() error {
		started, err := n.Query(ctx, fmt.Sprintf(`mutation { runWorkflow(id: "each", data: %d) { id } }`, items))
		if err != nil {
			return err
		}
		id = started.Get("runWorkflow.id").Str
		return untilNone(ctx, n, "SELECT FROM executions WHERE id = '"+id+"' AND (finished_at IS NULL) IS TRUE")
	})
	if err != nil {
		return each, err
	}
	run, err := n.Query(ctx, fmt.Sprintf(`{ execution(id: %q) { data error { message } } }`, id))
	if err == nil && run.Get("execution.data").Int() != int64(items) {
		err = fmt.Errorf("a run of %d items ended as %s", items, run)
	}
	return each, err
}
