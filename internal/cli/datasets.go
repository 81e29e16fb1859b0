package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

func datasetsCommand(sys System) *cobra.Command {
	show := &cobra.Command{Use: "show DATASET", Short: "List a dataset's cases"}
	return listing("datasets", "List datasets, and add cases to them", listDatasetsCommand, sys,
		asClient(sys, show, listOf("It has no cases.", "ID,NAME,INPUT,EXPECTS", caseRow,
			func(ctx context.Context, c *client, args []string) ([]sdk.Case, error) {
				return collect(c.Cases(ctx, args[0]))
			})),
		importCasesCommand(sys),
		addCaseCommand(sys),
		deleteCommand(sys, "delete-case CASE", "with its trials in all experiments",
			func(ctx context.Context, c *client, id string) error { return ignore(sdk.DeleteCase(ctx, c, id)) }),
		deleteCommand(sys, "delete DATASET", "with its cases and experiments",
			func(ctx context.Context, c *client, id string) error { return ignore(sdk.DeleteDataset(ctx, c, id)) }),
	)
}

func listDatasetsCommand(sys System) *cobra.Command {
	row := func(d api.Dataset) []string {
		return []string{d.Name, fmt.Sprint(d.Cases.TotalCount), fmt.Sprint(d.Version), formatOptional(&d.UpdatedAt)}
	}
	return asClient(sys, &cobra.Command{Use: "list", Short: "List datasets"},
		listOf("No datasets. `roost datasets import` and `roost datasets add` make one.", "NAME,CASES,VERSION,UPDATED", row, allDatasets))
}

func allDatasets(ctx context.Context, c *client, _ []string) ([]api.Dataset, error) {
	return api.Collect(0, func(after *string) ([]api.Dataset, api.PageInfo, error) {
		res, err := api.Datasets(ctx, c, after)
		return res.Datasets.Nodes, res.Datasets.PageInfo, err
	})
}

func caseRow(c sdk.Case) []string {
	input := joined(formatOptional(c.Message), formatOptional(c.Data))
	return []string{c.Id, c.Name, truncateCell(input), truncateCell(joined(formatOptional(c.Expect), formatOptional(c.Rubric)))}
}

func (c *client) printDataset(d api.Dataset) error {
	return c.printResult(d, "%s: %s, version %d", d.Name, plural(d.Cases.TotalCount, "case"), d.Version)
}

func importCasesCommand(sys System) *cobra.Command {
	var files caseFiles
	var replace bool
	cmd := &cobra.Command{
		Use:   "import DATASET FILE...",
		Short: "Add the cases of CSV, JSON Lines or test files to a dataset, all or none",
		Long: `Add cases to a dataset, which is created if need be. A case takes the place of the one that has its name.
A folder or a YAML file gives its tests. Importing the same files again changes nothing.`,
		Example: "  roost datasets import refunds cases.csv --column expected=contains --column notes=",
	}
	files.addTo(cmd)
	cmd.Flags().StringVar(&files.agent, "agent", "", "of test files, take only this agent's tests")
	cmd.Flags().BoolVar(&replace, "replace", false, "drop the dataset's cases that the files lack")
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		rows, err := files.read(c, args[1:])
		if err != nil {
			return err
		}
		dataset, err := c.storeCases(ctx, args[0], rows, replace)
		if err != nil {
			return err
		}
		return c.printDataset(dataset)
	})
}

func addCaseCommand(sys System) *cobra.Command {
	var in domain.CaseInput
	var expect *json.RawMessage
	cmd := &cobra.Command{
		Use:     "add DATASET EXECUTION",
		Short:   "Make a case of a finished execution, with its history and its tools' results",
		Example: `  roost datasets add refunds $ID --expect '{"contains": "Friday"}'`,
	}
	cmd.Flags().StringVar(&in.Name, "name", "", "the case's name; by default the execution's id")
	cmd.Flags().Var(jsonValue(&expect), "expect", "what must come of it, as in a test file; by default that it succeeds. @FILE reads a file")
	cmd.Flags().StringVar(&in.Rubric, "rubric", "", "what a good answer does, for an experiment's judge")
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		in.Name, in.FromExecution, in.Expect = cmp.Or(in.Name, args[1]), args[1], ptr.Or(expect, nil)
		res, err := api.AddCases(ctx, c, domain.DatasetInput{Name: args[0], Cases: []domain.CaseInput{in}})
		if err != nil {
			return err
		}
		return c.printDataset(res.Dataset)
	})
}
