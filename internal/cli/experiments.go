package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/internal/cli/api"
)

func experimentsCommand(sys System) *cobra.Command {
	var options reportOptions
	show := &cobra.Command{Use: "show EXPERIMENT", Short: "Print an experiment's results so far, and exit as roost eval would"}
	options.addTo(show)
	return listing("experiments", "List experiments, and show, cancel or erase one", listExperimentsCommand, sys,
		asClient(sys, show, func(ctx context.Context, c *client, args []string) error {
			return c.reportExperiment(ctx, args[0], options)
		}),
		asClient(sys, &cobra.Command{Use: "cancel EXPERIMENT", Short: "Stop an experiment, and keep its results so far"}, cancelExecution),
		deleteCommand(sys, "delete EXPERIMENT", "with its trials",
			func(ctx context.Context, c *client, id string) error { return ignore(api.DeleteExecution(ctx, c, id)) }),
	)
}

func listExperimentsCommand(sys System) *cobra.Command {
	var agent, dataset string
	var limit int
	cmd := &cobra.Command{Use: "list", Short: "List experiments, newest first"}
	cmd.Flags().StringVar(&agent, "agent", "", "only this agent's")
	cmd.Flags().StringVar(&dataset, "dataset", "", "only those on this dataset")
	addLimit(cmd, &limit)
	return asClient(sys, cmd, listOf("No experiments. `roost eval` runs one.", "ID,AGENT,DATASET,STATUS,TRIALS,CREATED", experimentRow,
		func(ctx context.Context, c *client, _ []string) ([]api.Experiment, error) {
			return api.Collect(limit, func(after *string) ([]api.Experiment, api.PageInfo, error) {
				res, err := api.Experiments(ctx, c, optional(agent), optional(dataset), after)
				return res.Experiments.Nodes, res.Experiments.PageInfo, err
			})
		}))
}

func experimentRow(x api.Experiment) []string {
	agent, dataset := namesOf(x)
	return []string{x.Id, agent, dataset, enumWord(x.Status), fmt.Sprintf("%d of %d", x.FinishedTrials, x.TotalTrials), formatOptional(&x.CreatedAt)}
}

func namesOf(x api.Experiment) (agent, dataset string) {
	return ptr.Or(x.Agent, api.ExperimentAgent{}).Name, ptr.Or(x.Dataset, api.ExperimentDataset{}).Name
}
