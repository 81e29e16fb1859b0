package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/api"
)

const completionTime = 2 * time.Second

// completions list what may stand for a word of a command's Use, or for the flag of that name.
var completions = map[string]func(ctx context.Context, c *client) ([]string, error){
	"AGENT": func(ctx context.Context, c *client) ([]string, error) {
		all, err := c.agents(ctx, "")
		return xslices.Map(all, func(a api.Agent) string { return a.Name }), err
	},
	"WORKFLOW": workflowNames,
	"PLAN":     workflowNames,
	"TRIGGER": func(ctx context.Context, c *client) ([]string, error) {
		all, err := allTriggers(ctx, c, nil)
		return xslices.Map(all, func(t api.Trigger) string { return t.Name }), err
	},
	"EXECUTION": func(ctx context.Context, c *client) ([]string, error) {
		all, err := c.executions(ctx, executionFilter{limit: 20})
		return xslices.Map(all, func(e api.Execution) string { return e.Id + "\t" + joined(e.Name(), enumWord(e.Status)) }), err
	},
	"DATASET": func(ctx context.Context, c *client) ([]string, error) {
		all, err := allDatasets(ctx, c, nil)
		return xslices.Map(all, func(d api.Dataset) string { return d.Name }), err
	},
	"CALL": func(ctx context.Context, c *client) ([]string, error) {
		all, err := c.inbox(ctx, "", "")
		return xslices.Map(all, func(call api.PendingCall) string { return call.Id + "\t" + oneLine(call.Name) }), err
	},
}

func workflowNames(ctx context.Context, c *client) ([]string, error) {
	all, err := allWorkflows(ctx, c, nil)
	return xslices.Map(all, func(w api.Workflow) string { return w.Name }), err
}

func (c *client) addCompletions(cmd *cobra.Command) {
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		words := append(strings.Fields(cmd.Use)[1:], "")
		return c.complete(cmd, strings.Trim(words[min(len(args), len(words)-1)], "[.]"))
	}
	for _, flag := range []string{"agent", "workflow", "dataset"} {
		// It fails only for a command that lacks the flag.
		_ = cmd.RegisterFlagCompletionFunc(flag, func(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
			return c.complete(cmd, strings.ToUpper(flag))
		})
	}
}

// complete offers nothing rather than fail, since the shell is waiting.
func (c *client) complete(cmd *cobra.Command, what string) (names []string, _ cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTime)
	defer cancel()
	err := readVariables(cmd.Flags(), c.sys)
	if err == nil {
		c.Client, err = c.connect()
	}
	if list := completions[what]; list != nil && err == nil {
		names, _ = list(ctx, c)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completeChoices completes every flag whose type is a list of choices, such as text|json.
func completeChoices(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if choices := strings.Split(flag.Value.Type(), "|"); len(choices) > 1 {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, sub := range cmd.Commands() {
		completeChoices(sub)
	}
}
