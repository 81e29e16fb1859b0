package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

func executionsCommand(sys System) *cobra.Command {
	return listing("executions", "List executions, and follow, cancel, resume, score or replay one", listExecutionsCommand, sys,
		asClient(sys, &cobra.Command{Use: "show EXECUTION", Short: "Show an execution with its calls and its answer"}, showExecution),
		asClient(sys, &cobra.Command{Use: "follow EXECUTION", Short: "Stream an execution from its start; Ctrl-C leaves it running"}, followExecution),
		asClient(sys, &cobra.Command{Use: "cancel EXECUTION", Short: "Stop an execution, with its tools and children"}, cancelExecution),
		promptCommand(sys),
		resumeExecutionCommand(sys),
		scoreCommand(sys),
		replayCommand(sys),
		deleteCommand(sys, "delete EXECUTION", "with its children, logs and output",
			func(ctx context.Context, c *client, id string) error { return ignore(api.DeleteExecution(ctx, c, id)) }),
	)
}

type executionFilter struct {
	domain.Person
	agent, workflow, model string
	status                 api.ExecutionStatus
	version                int
	score                  scoreFilter
	minCost, maxCost       *float64
	since, until           *time.Time
	replays                bool
	limit                  int
}

func (c *client) executions(ctx context.Context, f executionFilter) ([]api.Execution, error) {
	return api.Collect(f.limit, func(after *string) ([]api.Execution, api.PageInfo, error) {
		res, err := api.Executions(ctx, c, optional(f.agent), optional(f.workflow), optional(f.status), optional(f.Tenant), optional(f.EndUser),
			optional(f.version), optional(f.model), f.score.input(), f.minCost, f.maxCost, f.since, f.until, f.replays, after)
		return res.Executions.Nodes, res.Executions.PageInfo, err
	})
}

func addLimit(cmd *cobra.Command, into *int) {
	*into = 20
	cmd.Flags().VarP(count(into, 0), "limit", "n", "the most to show; 0 is all")
}

func addPeriod(cmd *cobra.Command, since, until **time.Time) {
	cmd.Flags().Var(moment(since), "since", "from this UTC date or time on, or from this long ago, such as 7d")
	cmd.Flags().Var(moment(until), "until", "before this one")
}

func listExecutionsCommand(sys System) *cobra.Command {
	var f executionFilter
	cmd := &cobra.Command{Use: "list", Short: "List executions, newest first"}
	cmd.Flags().StringVar(&f.agent, "agent", "", "only this agent's")
	cmd.Flags().StringVar(&f.workflow, "workflow", "", "only this workflow's")
	addPersonFilter(cmd, &f.Person)
	cmd.Flags().Var(enum(&f.status, api.AllExecutionStatus...), "status", "only those in this status")
	cmd.Flags().Var(count(&f.version, 1), "version", "only those of this version")
	cmd.Flags().StringVar(&f.model, "model", "", "only those in which this model gave an answer")
	f.score.addTo(cmd)
	cmd.Flags().Var(usd(&f.minCost), "min-cost", "only those that cost this or more, with their children")
	cmd.Flags().Var(usd(&f.maxCost), "max-cost", "only those that cost this or less")
	addPeriod(cmd, &f.since, &f.until)
	cmd.Flags().BoolVar(&f.replays, "replays", false, "list replays, trials and judgments in place of real executions")
	addLimit(cmd, &f.limit)
	return asClient(sys, cmd, listOf("No executions.", "ID,OF,STATUS,CREATED,TOOK,COST,MESSAGE", executionRow,
		func(ctx context.Context, c *client, _ []string) ([]api.Execution, error) { return c.executions(ctx, f) }))
}

func executionRow(e api.Execution) []string {
	return []string{e.Id, e.Name(), enumWord(e.Status), formatOptional(&e.CreatedAt), formatDuration(e), cost(e.Usage), truncateCell(formatOptional(e.InputMessage))}
}

func formatDuration(e api.Execution) string {
	if e.FinishedAt == nil {
		return ""
	}
	return e.FinishedAt.Sub(e.CreatedAt).Round(time.Millisecond).String()
}

func showExecution(ctx context.Context, c *client, args []string) error {
	res, err := api.GetExecution(ctx, c, args[0])
	if err := found(res.Execution, err, "execution", args[0]); err != nil {
		return err
	}
	scored, err := sdk.GetScores(ctx, c, args[0])
	if err := found(scored.Execution, err, "execution", args[0]); err != nil {
		return err
	}
	facts := executionFacts(res.Execution)
	for _, score := range scored.Execution.Scores {
		facts.fact("Score", formatScore(score))
	}
	text := facts.String()
	if res.Execution.Text != "" {
		text += "\n\n" + res.Execution.Text
	}
	return c.printResult(withField(res.Execution, "scores", scored.Execution.Scores), "%s", text)
}

func executionFacts(e *api.ExecutionInFull) (t table) {
	t.fact("Id", e.Id)
	t.fact("Of", fmt.Sprintf("%s, version %d", e.Name(), e.Version))
	t.fact("Status", joined(enumWord(e.Status), labelled("after", formatDuration(e.Execution))))
	if e.Error != nil {
		t.fact("Error", string(e.Error.Code)+": "+e.Error.Message)
	}
	if e.Replay != nil && e.Replay.Of != nil {
		t.fact("Replay of", e.Replay.Of.Id)
	}
	t.fact("Created", formatOptional(&e.CreatedAt))
	if e.Session != nil {
		t.fact("Session", e.Session.Name)
	}
	t.fact("Tenant", formatOptional(e.Tenant))
	t.fact("End user", formatOptional(e.EndUser))
	t.fact("Context", formatOptional(e.Context))
	t.fact("Usage", formatUsage(e.Usage))
	t.fact("Message", formatOptional(e.InputMessage))
	t.fact("Input", formatOptional(e.InputData))
	for _, step := range e.Steps {
		t.fact("Step", step.Name+": "+joined(enumWord(step.Status), formatOptional(step.Error), truncateCell(formatOptional(step.Output))))
	}
	for _, call := range e.ToolCalls {
		t.fact("Call", call.Name+" "+truncateCell(formatOptional(call.Arguments))+": "+joined(enumWord(call.Status), originOf(call), truncateCell(formatOptional(call.Result))))
	}
	for _, child := range e.Children {
		t.fact("Child", child.Id)
	}
	t.fact("Data", formatOptional(e.Data))
	return t
}

// originOf is empty for a call that was made for real, as expected.
func originOf(call api.ToolCall) string {
	switch {
	case call.Diverged:
		return "diverged"
	case call.Recorded:
		return "recorded"
	}
	return ""
}

func followExecution(ctx context.Context, c *client, args []string) error {
	p := newPrinter(c.sys, !c.json)
	execution, err := c.follow(ctx, p, args[0])
	if err != nil {
		return err
	}
	return c.finishRun(p, execution)
}

func cancelExecution(ctx context.Context, c *client, args []string) error {
	res, err := api.CancelExecution(ctx, c, args[0])
	if err != nil {
		return err
	}
	return c.printResult(&res.CancelExecution, "%s: %s", args[0], enumWord(res.CancelExecution.Status))
}

func resumeExecutionCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: "resume EXECUTION", Short: "Carry a failed execution on, repeating nothing that had finished"}
	how := addFollowing(cmd)
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		return c.execute(ctx, *how, func(ctx context.Context) (string, error) {
			res, err := api.ResumeExecution(ctx, c, args[0])
			return res.ResumeExecution.Id, err
		})
	})
}
