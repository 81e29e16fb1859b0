package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

// reportOptions say how an experiment is shown and judged.
type reportOptions struct {
	limit       int
	minPassRate *float64
}

func (o *reportOptions) addTo(cmd *cobra.Command) {
	addLimit(cmd, &o.limit)
	cmd.Flag("limit").Usage = "the most changed or failing cases to show; 0 is all, and --json has every case"
	cmd.Flags().Var(fraction(&o.minPassRate), "min-pass-rate", "fail if a version or model other than the baseline, or the only one, passes less often")
}

// reportExperiment prints an experiment, and turns it into an exit code.
func (c *client) reportExperiment(ctx context.Context, id string, o reportOptions) error {
	res, err := api.GetExperiment(ctx, c, id)
	if err := found(res.Experiment, err, "experiment", id); err != nil {
		return err
	}
	x := res.Experiment
	if c.json {
		err = c.printExperimentJSON(ctx, x)
	} else {
		err = c.printExperiment(ctx, x, o.limit)
	}
	if err != nil {
		return err
	}
	if slices.ContainsFunc(x.Arms, func(arm api.Arm) bool { return arm.Divergences > 0 }) {
		c.sys.notice("A diverged call had no recorded result. Give its case `results`, or name its tool in --live-tools.")
	}
	return outcomeOf(x, o.minPassRate)
}

func (c *client) printExperimentJSON(ctx context.Context, x *api.ExperimentInFull) error {
	results, err := collect(c.CaseResults(ctx, x.Id))
	if err != nil {
		return err
	}
	return writeJSON(c.sys.Out, withField(x, "cases", results))
}

func (c *client) printExperiment(ctx context.Context, x *api.ExperimentInFull, limit int) error {
	notable := table{slices.Concat([]string{"CASE"}, xslices.Map(x.Arms, armName), []string{"WHY"})}
	for result, err := range c.CaseResults(ctx, x.Id) {
		if err != nil {
			return err
		}
		if !result.Changed && lastProblem(result) == "" {
			break // The changed and the failing ones come first.
		}
		if limit > 0 && len(notable) > limit {
			notable.fact("…", "-n 0 shows all")
			break
		}
		notable = append(notable, caseResultRow(result, len(x.Arms)))
	}
	agent, dataset := namesOf(x.Experiment)
	parts := []string{joined(agent+" on "+dataset, plural(x.TotalTrials, "trial"), cost(&x.Usage)), armsTable(x).String()}
	if len(notable) > 1 {
		parts = append(parts, notable.String())
	}
	return c.printResult(nil, "%s", strings.Join(parts, "\n\n"))
}

func armName(arm api.Arm) string {
	return strings.TrimSpace(fmt.Sprintf("version %d %s", arm.Version, labelled("on", formatOptional(arm.ModelId))))
}

func armsTable(x *api.ExperimentInFull) (t table) {
	row := func(name string, cell func(api.Arm) string) { t.fact(name, xslices.Map(x.Arms, cell)...) }
	row("", armName)
	row("Passed", func(arm api.Arm) string {
		return fmt.Sprintf("%d of %d (%s)", arm.Passed, trialsOf(arm), percentage(passRate(arm)))
	})
	if len(x.Arms) > 1 {
		row("Verdict", func(arm api.Arm) string {
			if arm.Comparison == nil {
				return "baseline"
			}
			return fmt.Sprintf("%s (p = %.2g)", enumWord(arm.Comparison.Verdict), arm.Comparison.PValue)
		})
	}
	row("Cases", func(arm api.Arm) string {
		if arm.Comparison == nil {
			return ""
		}
		return fmt.Sprintf("%d won, %d lost, %d tied", arm.Comparison.Wins, arm.Comparison.Losses, arm.Comparison.Ties)
	})
	row("No verdict", func(arm api.Arm) string { return formatOptional(optional(arm.Skipped)) })
	row("Diverged calls", func(arm api.Arm) string { return formatOptional(optional(arm.Divergences)) })
	row("Cost", func(arm api.Arm) string { return cost(&arm.Usage) })
	row("Mean time", func(arm api.Arm) string { return formatSeconds(arm.MeanSeconds) })
	return t
}

func trialsOf(arm api.Arm) int { return arm.Passed + arm.Failed + arm.Skipped }

// passRate counts a trial without a verdict as one that did not pass.
func passRate(arm api.Arm) float64 { return float64(arm.Passed) / float64(max(trialsOf(arm), 1)) }

func caseResultRow(result sdk.CaseResult, arms int) []string {
	row := []string{truncateCell(result.Case.Name)}
	byArm := xslices.GroupBy(result.Trials, func(t sdk.Trial) int { return t.Arm })
	for arm := range arms {
		trials := byArm[arm]
		if len(trials) == 1 {
			row = append(row, enumWord(trials[0].Status))
			continue
		}
		passed := xslices.Filter(trials, func(t sdk.Trial) bool { return t.Status == sdk.TrialStatusPassed })
		row = append(row, fmt.Sprintf("%d of %d", len(passed), len(trials)))
	}
	return append(row, lastProblem(result))
}

// lastProblem is of the last trial that failed, since what is wrong with a candidate matters more than with the baseline.
func lastProblem(result sdk.CaseResult) string {
	for _, t := range slices.Backward(result.Trials) {
		if t.Status == sdk.TrialStatusFailed && len(t.Problems) > 0 {
			return t.Problems[0]
		}
	}
	return ""
}

// outcomeOf returns the error with which CI is to stop, if any.
func outcomeOf(x *api.ExperimentInFull, minPassRate *float64) error {
	switch {
	case x.Error != nil:
		return exitf(exitUnfinished, "the experiment did not finish: %s: %s", x.Error.Code, printable(x.Error.Message))
	case x.Status != api.ExecutionStatusSucceeded:
		return exitf(exitUnfinished, "the experiment is %s, after %d of %d trials", enumWord(x.Status), x.FinishedTrials, x.TotalTrials)
	}
	var worse, unjudged, below []error
	for i, arm := range x.Arms {
		if arm.Comparison != nil && arm.Comparison.Verdict == api.VerdictWorse {
			worse = append(worse, exitf(exitWorse, "%s is worse than %s", armName(arm), armName(x.Arms[0])))
		}
		// A judge that always fails would otherwise leave every comparison inconclusive, and CI green.
		if 10*arm.Skipped > trialsOf(arm) {
			unjudged = append(unjudged, exitf(exitUnfinished, "%d of the %d trials of %s have no verdict: --json says why", arm.Skipped, trialsOf(arm), armName(arm)))
		}
		isCandidate := i > 0 || len(x.Arms) == 1
		if isCandidate && minPassRate != nil && passRate(arm) < *minPassRate {
			below = append(below, exitf(exitFailed, "%s passed %s of its trials, and must pass %s", armName(arm), percentage(passRate(arm)), percentage(*minPassRate)))
		}
	}
	return errors.Join(slices.Concat(worse, unjudged, below)...) // The first one's code holds.
}
