package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/sdk"
)

func replayCommand(sys System) *cobra.Command {
	var (
		version, fromCall int
		model             string
		liveTools         []string
	)
	cmd := &cobra.Command{
		Use:     "replay EXECUTION",
		Short:   "Run a finished execution again, with its tools answered from the recording",
		Example: "  roost executions replay $ID --version 4",
	}
	cmd.Flags().Var(count(&version, 1), "version", "by default the one that it ran")
	cmd.Flags().StringVar(&model, "model", "", "takes the place of the version's model and fallbacks")
	cmd.Flags().Var(count(&fromCall, 1), "from-call", "the first model call to make again; by default 1")
	addLiveTools(cmd, &liveTools)
	how := addFollowing(cmd)
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		return c.execute(ctx, *how, func(ctx context.Context) (string, error) {
			res, err := sdk.ReplayExecution(ctx, c, args[0], optional(version), optional(model), optional(fromCall), liveTools)
			return res.ReplayExecution.Id, err
		})
	})
}
