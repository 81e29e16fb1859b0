package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

func scoreCommand(sys System) *cobra.Command {
	var comment string
	cmd := &cobra.Command{
		Use:   "score EXECUTION NAME VALUE",
		Short: "Score an execution from 0 to 1, or with up or down; none takes your score back",
		Example: `  roost executions score $ID thumbs down --comment "It guessed the date"
  roost executions score $ID accuracy 0.8`,
	}
	cmd.Flags().StringVar(&comment, "comment", "", "why")
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		id, name := args[0], args[1]
		if strings.EqualFold(args[2], "none") {
			return c.deleteScore(ctx, id, name)
		}
		value, err := parseScore(args[2])
		if err != nil {
			return exitf(exitUsage, "VALUE %v, or else up, down or none", err)
		}
		res, err := sdk.ScoreExecution(ctx, c, sdk.ScoreInput{ExecutionId: id, Name: name, Value: *value, Comment: optional(comment)})
		if err != nil {
			return err
		}
		return c.printResult(res.ScoreExecution, "%s", formatScore(res.ScoreExecution))
	})
}

func parseScore(text string) (*float64, error) {
	switch strings.ToLower(text) {
	case "up":
		return new(1.0), nil
	case "down":
		return new(0.0), nil
	}
	return parseFraction(text)
}

func (c *client) deleteScore(ctx context.Context, id, name string) error {
	if _, err := sdk.DeleteScore(ctx, c, id, name); err != nil {
		return err
	}
	return c.printResult(map[string]string{"deleted": name}, "%s: taken back", name)
}

func formatScore(s sdk.Score) string {
	return joined(fmt.Sprintf("%s: %.3g", s.Name, s.Value), enumWord(s.Source), formatOptional(s.Author), oneLine(formatOptional(s.Comment)))
}

type scoreFilter struct {
	name     string
	source   api.ScoreSource
	min, max *float64
}

func (f *scoreFilter) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "score", "", "only those that have a score of this `name`")
	cmd.Flags().Var(enum(&f.source, api.AllScoreSource...), "score-source", "only by scores from this source")
	cmd.Flags().Var(fraction(&f.min), "min-score", "only those that have such a score of this or more")
	cmd.Flags().Var(fraction(&f.max), "max-score", "only those that have such a score of this or less")
}

// input is nil without any flag, since an empty filter would still ask for some score.
func (f scoreFilter) input() *api.ScoreFilter {
	return optional(api.ScoreFilter{Name: optional(f.name), Source: optional(f.source), Min: f.min, Max: f.max})
}
