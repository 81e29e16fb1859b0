package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/cli/api"
)

// lifecycleResult is the answer to any of the lifecycle's mutations.
type lifecycleResult interface{ GetAgent() api.Standing }

func lifecycleCommands(sys System) []*cobra.Command {
	var (
		version           int
		revision          string
		force, noRollback bool
		share             *float64
		strategy          = api.RecoveryStrategyRetry
	)
	deploy := &cobra.Command{
		Use:   "deploy AGENT",
		Short: "Deploy an agent's draft or another version, whole or as a canary",
		Example: `  roost agents deploy support --share 10%   # the draft gets a tenth of the new sessions
  roost agents deploy support --version 4   # promotes 4 if it is the canary, and otherwise stops the canary`,
	}
	deploy.Flags().Var(count(&version, 1), "version", "the version to deploy in place of the draft")
	deploy.Flags().Var(fraction(&share), "share", "keep the deployed version, and give the other this part of the new sessions")
	deploy.Flags().BoolVar(&noRollback, "no-rollback", false, "keep a canary even if it fails more or scores worse")
	discard := &cobra.Command{Use: "discard AGENT", Short: "Drop the edits that are not deployed"}
	for _, cmd := range []*cobra.Command{deploy, discard} {
		cmd.Flags().StringVar(&revision, "if-revision", "", "fail if the agent has been changed since agents show gave this `revision`")
	}
	stop := &cobra.Command{Use: "stop AGENT", Short: "Refuse new executions, and let accepted ones finish"}
	stop.Flags().BoolVar(&force, "force", false, "cancel them instead")
	revive := &cobra.Command{Use: "recover AGENT", Short: "Bring an agent out of error"}
	revive.Flags().Var(enum(&strategy, api.RecoveryStrategyRetry, api.RecoveryStrategyRestart, api.RecoveryStrategyReset),
		"strategy", "restart also repeats its hooks, and reset also cancels its executions")

	return []*cobra.Command{
		verb(sys, deploy, func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
			var autoRollback *bool
			if deploy.Flags().Changed("no-rollback") {
				autoRollback = new(!noRollback)
			}
			return api.DeployAgent(ctx, c, id, optional(version), share, autoRollback, optional(revision))
		}),
		verb(sys, discard, func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
			return api.DiscardDraft(ctx, c, id, optional(revision))
		}),
		verb(sys, &cobra.Command{Use: "start AGENT", Short: "Start a deployed agent"},
			func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
				return api.StartAgent(ctx, c, id)
			}),
		verb(sys, &cobra.Command{Use: "pause AGENT", Short: "Keep accepting executions, but start none"},
			func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
				return api.PauseAgent(ctx, c, id)
			}),
		verb(sys, &cobra.Command{Use: "resume AGENT", Short: "End a pause"},
			func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
				return api.ResumeAgent(ctx, c, id)
			}),
		verb(sys, stop, func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
			return api.StopAgent(ctx, c, id, force)
		}),
		verb(sys, revive, func(ctx context.Context, c *client, id string) (lifecycleResult, error) {
			return api.RecoverAgent(ctx, c, id, strategy)
		}),
	}
}

func verb(sys System, cmd *cobra.Command, move func(ctx context.Context, c *client, id string) (lifecycleResult, error)) *cobra.Command {
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		res, err := move(ctx, c, args[0])
		if err != nil {
			return err
		}
		a := res.GetAgent()
		return c.printResult(a, "%s: %s", a.Name, joined(labelled("version", formatVersions(a)), state(a), labelled("the draft is version", formatOptional(a.DraftVersion))))
	})
}
