package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

func statsCommand(sys System) *cobra.Command {
	var since, until *time.Time
	var byDay bool
	cmd := &cobra.Command{Use: "stats AGENT", Short: "Show how each version has done, by default in the last 30 days"}
	addPeriod(cmd, &since, &until)
	cmd.Flags().BoolVar(&byDay, "by-day", false, "a row for each version and UTC day")
	return asClient(sys, cmd, listOf("No execution finished in that time.", "VERSION,EXECUTIONS,FAILED,MEAN COST,MEDIAN,P95,SCORES", statsRow,
		func(ctx context.Context, c *client, args []string) ([]sdk.VersionStats, error) {
			res, err := sdk.GetVersionStats(ctx, c, args[0], since, until, byDay)
			if err := found(res.Agent, err, "agent", args[0]); err != nil {
				return nil, err
			}
			if res.Agent.Stats == nil {
				return nil, &sdk.Error{Code: sdk.CodeForbidden, Message: "this key may not read the agent's statistics"}
			}
			return res.Agent.Stats, nil
		}))
}

func statsRow(s sdk.VersionStats) []string {
	scores := xslices.Map(s.Scores, func(score sdk.ScoreStats) string {
		return fmt.Sprintf("%s %.2f (%s, %d)", score.Name, score.Mean, enumWord(score.Source), score.Count)
	})
	return []string{
		fmt.Sprint(s.Version, " ", labelled("on", formatOptional(s.Day))), fmt.Sprint(s.Executions), fmt.Sprint(s.Failed),
		fmt.Sprintf("$%.4f", s.MeanCostUsd), formatSeconds(s.MedianSeconds), formatSeconds(s.P95Seconds), joined(scores...),
	}
}

func formatSeconds(seconds float64) string { return fmt.Sprintf("%.2fs", seconds) }
