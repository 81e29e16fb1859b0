package cli

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

type eval struct {
	input             api.ExperimentInput
	judge             string
	concurrency       int
	paths, draftPaths []string
	files             caseFiles
	report            reportOptions
	detach            bool
}

func evalCommand(sys System) *cobra.Command {
	e := &eval{input: api.ExperimentInput{Repeats: 1}}
	cmd := &cobra.Command{
		Use:   "eval AGENT",
		Short: "Compare an agent's versions or models on a dataset",
		Long: `Run an experiment on a server: each case on each version, with tools answered from recordings and results.
By default it compares the deployed version with the draft, or else with the canary or the newest version. Ctrl-C cancels it.

Exit codes: 0 none was found worse, 1 refused or unreachable, 2 bad usage, 3 below --min-pass-rate, 5 worse,
6 it did not finish, 130 interrupted.`,
		Example: `  roost eval support --dataset refunds --max-cost 5
  roost eval support --draft agents -f agents -f cases.csv --min-pass-rate 90%
  roost eval support --dataset refunds --models openai/gpt-4.1,openai/gpt-4.1-mini`,
	}
	flags := cmd.Flags()
	flags.StringVar(&e.input.DatasetId, "dataset", "", "the dataset whose cases are run")
	flags.StringArrayVarP(&e.paths, "file", "f", nil, "cases in place of a dataset: a CSV, JSON Lines or test file, or a folder of tests, as a `path`; may be repeated")
	e.files.addTo(cmd)
	flags.IntSliceVar(&e.input.Versions, "versions", nil, "the `numbers` of the versions to compare, the baseline first")
	flags.StringArrayVar(&e.draftPaths, "draft", nil, "first make the agent's definition in this file or folder its draft, as a `path`")
	flags.StringSliceVar(&e.input.Models, "models", nil, "run each version on each of these `models`, the baseline first")
	flags.Var(count(&e.input.Repeats, 1), "repeats", "how often each case is run on each")
	flags.Var(usd(&e.input.MaxCostUsd), "max-cost", "a hard cap on all its trials and judgments")
	flags.StringVar(&e.judge, "judge", "", "an `agent` that scores each trial which has met its expectations")
	addLiveTools(cmd, &e.input.LiveTools)
	flags.Var(count(&e.concurrency, 1), "concurrency", "how many trials run at once; by default 8")
	flags.BoolVarP(&e.detach, "detach", "d", false, "print the experiment's id, and do not wait for it")
	e.report.addTo(cmd)
	return asClient(sys, cmd, e.run)
}

func (e *eval) run(ctx context.Context, c *client, args []string) error {
	if (e.input.DatasetId == "") == (e.paths == nil) {
		return exitf(exitUsage, "give the cases either with --dataset NAME or with -f FILE")
	}
	if e.draftPaths != nil && e.input.Versions != nil {
		return exitf(exitUsage, "--draft is compared with the deployed version, so it takes no --versions")
	}
	if e.detach && e.report.minPassRate != nil {
		return exitf(exitUsage, "with --detach, give --min-pass-rate to `roost experiments show`")
	}
	if err := e.complete(ctx, c, args[0]); err != nil {
		return err
	}
	id, err := startSteadily(ctx, func(ctx context.Context) (string, error) {
		res, err := api.RunExperiment(ctx, c, e.input)
		return res.RunExperiment.Id, err
	})
	if err != nil {
		return err
	}
	if e.detach {
		return c.printResult(map[string]string{"id": id}, "%s", id)
	}
	c.sys.notice("Experiment %s has begun.", id)
	err = c.awaitExperiment(ctx, id)
	if ctx.Err() != nil {
		return c.cancel(ctx, id)
	}
	if err != nil {
		return exitf(exitUnfinished, "experiment %[1]s may still be running, and `roost experiments show %[1]s` tells: %v", id, err)
	}
	return c.reportExperiment(ctx, id, e.report)
}

// complete fills in what the flags have left open.
func (e *eval) complete(ctx context.Context, c *client, ref string) error {
	agent, err := c.agent(ctx, ref)
	if err != nil {
		return err
	}
	e.input.AgentId, e.input.Judge, e.input.Concurrency = agent.Id, optional(e.judge), optional(e.concurrency)
	if e.paths != nil {
		e.input.DatasetId, err = e.storeFiles(ctx, c, agent.Name)
	}
	if err == nil && e.input.Versions == nil {
		e.input.Versions, err = e.versions(ctx, c, agent)
	}
	return err
}

// storeFiles names the dataset after its cases, so that it overwrites none, and runs side by side cannot get each other's.
func (e *eval) storeFiles(ctx context.Context, c *client, agent string) (id string, _ error) {
	e.files.agent = agent
	rows, err := e.files.read(c, e.paths)
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(rawjson.Encode(rows.Inputs()))
	dataset, err := c.storeCases(ctx, fmt.Sprintf("%.50s-%x", agent, sum[:5]), rows, true)
	return dataset.Id, err
}

// versions returns the deployed version, and then the one that might follow it, if there is one.
func (e *eval) versions(ctx context.Context, c *client, a *api.AgentInFull) ([]int, error) {
	if a.Version == nil {
		return nil, fmt.Errorf("%[1]s has no deployed version: `roost agents deploy %[1]s` makes one", a.Name)
	}
	if e.draftPaths != nil {
		res, err := c.replaceDraft(ctx, a.Name, e.draftPaths)
		if err != nil {
			return nil, err
		}
		a.Standing = res.Agent
	}
	var err error
	candidate := *a.Version
	switch {
	case a.Draft != nil:
		candidate, err = c.numberDraft(ctx, a.Standing)
	case e.draftPaths != nil:
		c.sys.notice("The files are as version %d, which is deployed, so there is nothing to compare it with.", candidate)
	case a.LastCanary != nil && a.LastCanary.Status == api.CanaryStatusRunning:
		candidate = a.LastCanary.Version
	case len(a.Versions) > 0:
		candidate = a.Versions[0].Version
	}
	return slices.Compact([]int{*a.Version, candidate}), err
}

// numberDraft asks for no number that the draft has already, since a share of 0 would stop it if it is the canary.
func (c *client) numberDraft(ctx context.Context, a api.Standing) (int, error) {
	if a.DraftVersion != nil {
		return *a.DraftVersion, nil
	}
	res, err := api.DeployAgent(ctx, c, a.Name, nil, new(0.0), nil, a.Revision)
	if err != nil {
		return 0, err
	}
	c.sys.notice("The draft is now version %d, and is not deployed.", *res.Agent.DraftVersion)
	return *res.Agent.DraftVersion, nil
}

// awaitExperiment shows progress as a bar on a terminal, and elsewhere as a line for each tenth.
func (c *client) awaitExperiment(ctx context.Context, id string) error {
	var bar progress
	defer func() { bar.finish() }()
	finished := 0
	for wait := 50 * time.Millisecond; ; wait = min(wait*3/2, time.Second) {
		var res *api.ExperimentProgressResponse
		err := c.Retry(ctx, func(ctx context.Context) (err error) {
			res, err = api.ExperimentProgress(ctx, c, id)
			return err
		})
		if err := found(res.Experiment, err, "experiment", id); err != nil {
			return err
		}
		now := res.Experiment
		if sdk.ExecutionStatus(now.Status).Final() {
			return nil
		}
		if bar == (progress{}) {
			bar = startProgress(c.sys.Err, "Trials", now.TotalTrials)
		}
		bar.add(now.FinishedTrials - finished)
		if !isTerminal(c.sys.Err) && now.TotalTrials > 0 && 10*now.FinishedTrials/now.TotalTrials > 10*finished/now.TotalTrials {
			c.sys.notice("%d of %d trials", now.FinishedTrials, now.TotalTrials)
		}
		finished = now.FinishedTrials
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
