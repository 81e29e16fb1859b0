package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/sdk"
)

const (
	// quiet is an agent, and rare an end user, whose few executions are the oldest: a list must find them without
	// passing over all the rest.
	quiet, rare = "quiet", "rare"
	regular     = "regular"
	workflow    = "echo"
	pageSize    = 50
)

func stored(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := newGrowth(o.executions, "executions")
	probes, err := prepareStored(ctx, n)
	if err != nil {
		return found, err
	}
	err = found.compareTenfold(ctx, n, o.executions, probes)
	return found, err
}

// compareTenfold measures the probes with so many executions stored, and with ten times as many.
func (f *findings) compareTenfold(ctx context.Context, n *rig.Node, executions int, probes []probe) (err error) {
	var costs [2][]cost
	for i, size := range []int{executions, 10 * executions} {
		if err := multiply(ctx, n, size); err != nil {
			return err
		}
		costs[i], err = measure(ctx, n, probes)
		if err != nil {
			return err
		}
	}
	for i, p := range probes {
		f.compare(p.name, costs[0][i], costs[1][i], twice)
	}
	return nil
}

func prepareStored(ctx context.Context, n *rig.Node) ([]probe, error) {
	_, err := sdk.ApplyWorkflow(ctx, n.Client, sdk.WorkflowInput{"name": workflow, "steps": []any{map[string]any{"name": "echo", "input": "1"}}})
	if err := errors.Join(err, n.AddDesk(ctx, desk, rig.DeskModel), n.AddDesk(ctx, quiet, rig.DeskModel)); err != nil {
		return nil, err
	}
	if err := seed(ctx, n); err != nil {
		return nil, err
	}
	old, err := n.Send(ctx, desk, regular, rand.Text(), rig.Greeting)
	if err != nil {
		return nil, err
	}
	newest, err := n.Query(ctx, `{ executions(first: 1) { pageInfo { endCursor } } }`)
	return append(lists(ctx, n, newest.Get("executions.pageInfo.endCursor").Raw),
		resumeReading(ctx, n, old),
		resumeExecuting(ctx, n, func() []string { return []string{rand.Text(), rand.Text(), rand.Text(), rand.Text(), rand.Text()} }),
	), err
}

// seed runs real executions. Of those that are copied, a tenth each fail, wait, are cancelled or are a workflow's.
func seed(ctx context.Context, n *rig.Node) error {
	send := func(agent, endUser string, r rig.Request) (rig.Execution, error) {
		return n.Send(ctx, agent, endUser, rand.Text(), r)
	}
	err := rig.Repeat(3*pageSize, func(i int) error {
		_, err := send(quiet, rare, []rig.Request{rig.Greeting, rig.Refund, rig.Nonsense}[i%3])
		return err
	})
	if err != nil {
		return err
	}
	err = rig.Repeat(100, func(i int) (err error) {
		endUser := []string{regular, "second", "third", "fourth", "fifth"}[i/10%5]
		switch i % 10 {
		case 0:
			_, err = send(desk, endUser, rig.Nonsense)
		case 1:
			_, err = send(desk, endUser, rig.Refund)
		case 2:
			err = n.SendAndCancel(ctx, desk, endUser)
		case 3:
			err = runWorkflow(ctx, n)
		default:
			_, err = send(desk, endUser, rig.Greeting)
		}
		return err
	})
	if err != nil {
		return err
	}
	if _, err := n.DB.ExecContext(ctx, markOriginals); err != nil {
		return err
	}
	return rig.Repeat(pageSize, func(int) error {
		_, err := send(desk, rare, rig.Greeting)
		return err
	})
}

func runWorkflow(ctx context.Context, n *rig.Node) error {
	run, err := sdk.RunWorkflow(ctx, n.Client, workflow, nil, nil, nil)
	if err == nil {
		_, err = n.Follow(ctx, rig.Execution{ID: run.RunWorkflow.Id}, sdk.ExecutionStatusSucceeded)
	}
	return err
}

func lists(ctx context.Context, n *rig.Node, oldCursor string) (probes []probe) {
	add := func(list, query string, want int, filters ...string) {
		for _, filter := range filters {
			name := fmt.Sprintf("`%s(%s)`", list, strings.Replace(filter, oldCursor, "an old one", 1))
			probes = append(probes, page(ctx, n, name, fmt.Sprintf(query, fmt.Sprint("first: ", pageSize, " ", filter)), want))
		}
	}
	const executions = `{ executions(%s) { nodes { id status endUser text createdAt } } }`
	add("executions", executions, pageSize, ``, `after: `+oldCursor,
		`agentId: "desk"`, `agentId: "quiet"`, `workflowId: "echo"`, `endUser: "regular"`, `endUser: "rare"`,
		`status: SUCCEEDED`, `status: FAILED`, `status: CANCELLED`, `status: WAITING`,
		`agentId: "quiet", status: FAILED`, `agentId: "desk", endUser: "rare"`, `endUser: "rare", status: WAITING`)
	add("executions", executions, 0, `status: QUEUED`, `status: RUNNING`)
	add("sessions", `{ sessions(%s) { nodes { id name title updatedAt } } }`, pageSize,
		`agentId: "desk"`, `agentId: "desk", endUser: "regular"`, `agentId: "desk", endUser: "rare"`)
	add("logs", `{ agent(id: "desk") { logs(%s) { nodes { timestamp level message } } } }`, pageSize, ``, `minLevel: ERROR`)
	add("inbox", `{ inbox(%s) { nodes { id name arguments execution { id endUser } } } }`, pageSize, ``, `agentId: "desk"`, `agentId: "quiet"`)
	return probes
}
