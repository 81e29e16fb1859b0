package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/api"
)

func agentsCommand(sys System) *cobra.Command {
	cmd := listing("agents", "List agents, and start, stop or roll them back", listAgentsCommand, sys, showAgentCommand(sys), statsCommand(sys), draftCommand(sys))
	cmd.AddCommand(lifecycleCommands(sys)...)
	cmd.AddCommand(deleteCommand(sys, "delete AGENT", "with its sessions, executions and own memories",
		func(ctx context.Context, c *client, id string) error { return ignore(api.DeleteAgent(ctx, c, id)) }))
	return cmd
}

func ignore[T any](_ T, err error) error { return err }

func (c *client) agents(ctx context.Context, status api.AgentStatus) ([]api.Agent, error) {
	return api.Collect(0, func(after *string) ([]api.Agent, api.PageInfo, error) {
		res, err := api.Agents(ctx, c, optional(status), after)
		return res.Agents.Nodes, res.Agents.PageInfo, err
	})
}

func (c *client) agent(ctx context.Context, ref string) (*api.AgentInFull, error) {
	res, err := api.GetAgent(ctx, c, ref)
	return res.Agent, found(res.Agent, err, "agent", ref)
}

func listAgentsCommand(sys System) *cobra.Command {
	var status api.AgentStatus
	cmd := &cobra.Command{Use: "list", Short: "List agents"}
	cmd.Flags().Var(enum(&status, api.AllAgentStatus...), "status", "only those in this status: idle and busy are running, and paused is stopped")
	return asClient(sys, cmd, listOf("No agents. `roost init` writes one, and `roost apply` deploys it.",
		"NAME,STATE,VERSION,MODEL,EXECUTIONS,COST,LAST ACTIVE", agentRow,
		func(ctx context.Context, c *client, _ []string) ([]api.Agent, error) { return c.agents(ctx, status) }))
}

func agentRow(a api.Agent) []string {
	m := ptr.Or(a.Metrics, api.Metrics{})
	return []string{
		a.Name, state(a.Standing), formatVersions(a.Standing), formatOptional(a.ModelId), fmt.Sprint(m.RequestsProcessed), cost(&m.Usage), formatOptional(m.LastActive),
	}
}

// formatVersions names those that get new sessions.
func formatVersions(a api.Standing) string {
	if c := a.LastCanary; c != nil && c.Status == api.CanaryStatusRunning {
		return fmt.Sprintf("%d (%s on %d)", *a.Version, percentage(c.Share), c.Version)
	}
	return formatOptional(a.Version)
}

func formatCanary(c *api.Canary) string {
	if c == nil {
		return ""
	}
	facts := []string{fmt.Sprintf("version %d at %s", c.Version, percentage(c.Share)), enumWord(c.Status)}
	switch {
	case c.EndedAt != nil:
		return joined(facts...) + " at " + formatOptional(c.EndedAt) + ". " + formatOptional(c.Reason)
	case c.AutoRollback:
		return joined(facts...) + " since " + formatOptional(&c.StartedAt)
	}
	return joined(facts...) + " since " + formatOptional(&c.StartedAt) + ", without automatic rollback"
}

// state tells an agent that has never run from one that was stopped.
func state(a api.Standing) string {
	if a.Status == api.AgentStatusConfiguring || a.Status == api.AgentStatusReady {
		return enumWord(a.Status)
	}
	return enumWord(a.State)
}

func showAgentCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: "show AGENT", Short: "Show an agent's state, versions and health"}
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		a, err := c.agent(ctx, args[0])
		if err != nil {
			return err
		}
		return c.printResult(a, "%s", agentFacts(a))
	})
}

func agentFacts(a *api.AgentInFull) (t table) {
	t.fact("Name", a.Name)
	t.fact("Description", formatOptional(a.Description))
	t.fact("State", joined(state(a.Standing), formatOptional(a.StateReason)))
	if a.Version != nil {
		t.fact("Version", fmt.Sprintf("%d of %d", *a.Version, len(a.Versions)))
	}
	t.fact("Canary", formatCanary(a.LastCanary))
	if a.Draft != nil {
		t.fact("Draft", joined("has edits that are not deployed", labelled("as version", formatOptional(a.DraftVersion))))
	}
	t.fact("Revision", formatOptional(a.Revision))
	t.fact("Model", formatOptional(a.ModelId))
	if a.Config != nil {
		for _, tool := range a.Config.Tools {
			t.fact("Tool", tool.Name)
		}
	}
	for _, c := range a.Connections {
		t.fact("Connection", joined(c.Name, formatOptional(c.Endpoint), enumWord(c.Status), formatOptional(c.ErrorMessage)))
	}
	if m := a.Metrics; m != nil {
		t.fact("Executions", joined(fmt.Sprint(m.RequestsProcessed), labelled("the last at", formatOptional(m.LastActive))))
		t.fact("Usage", formatUsage(&m.Usage))
	}
	if a.Health != nil {
		t.fact("Health", enumWord(a.Health.Status))
		for _, check := range xslices.Filter(a.Health.Checks, isUnhealthy) {
			t.fact("", check.Name+": "+joined(enumWord(check.Status), formatOptional(check.Message)))
		}
	}
	return t
}

func isUnhealthy(check api.Check) bool { return check.Status != api.HealthStatusHealthy }
