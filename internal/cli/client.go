package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/sdk"
)

// client is what a command that talks to a server works with.
type client struct {
	*sdk.Client
	remote
	sys   System
	json  bool
	lines *bufio.Reader
}

// clientAction is the work of such a command.
type clientAction func(ctx context.Context, c *client, args []string) error

// asClient gives cmd the flags that find a server, and --json. Its Use says how many arguments it takes, and how they
// are completed.
func asClient(sys System, cmd *cobra.Command, run clientAction) *cobra.Command {
	c := &client{sys: sys, lines: bufio.NewReader(sys.In)}
	cmd.Flags().BoolVar(&c.json, "json", false, "print JSON")
	c.addTo(cmd, sys)
	if cmd.Args == nil {
		cmd.Args = argumentsOfUse
	}
	cmd.RunE = c.command(func(cmd *cobra.Command, server *sdk.Client, args []string) error {
		c.Client = server
		return run(cmd.Context(), c, args)
	})
	c.addCompletions(cmd)
	return cmd
}

// argumentsOfUse holds a command to its Use, such as `show AGENT [VERSION]` or `delete ID...`.
func argumentsOfUse(cmd *cobra.Command, args []string) error {
	words := strings.Fields(cmd.Use)[1:]
	required := slices.IndexFunc(append(words, "["), func(word string) bool { return word[0] == '[' })
	switch usage := strings.TrimSuffix(cmd.UseLine(), " [flags]"); {
	case len(args) < required:
		return fmt.Errorf("%s is missing: %s", words[len(args)], usage)
	case len(args) <= len(words) || strings.Contains(cmd.Use, "..."):
		return nil
	case cmd.HasSubCommands():
		cmd.SuggestionsMinimumDistance = 2
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("unknown command %q; did you mean %s?", args[0], strings.Join(near, " or "))
		}
		return fmt.Errorf("unknown command %q for %q", args[0], cmd.CommandPath())
	default:
		return fmt.Errorf("too many arguments; text with spaces goes in quotes: %s", usage)
	}
}

// group returns a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	// Cobra checks the arguments only of a command that runs, and would take a misspelt subcommand for success.
	cmd := &cobra.Command{Use: name, Short: short, Args: argumentsOfUse, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(commands...)
	return cmd
}

// listing returns a group that, by itself, does what its first command does.
func listing(name, short string, list func(System) *cobra.Command, sys System, others ...*cobra.Command) *cobra.Command {
	cmd := list(sys)
	cmd.Use, cmd.Short, cmd.Aliases = name, short, []string{strings.TrimSuffix(name, "s")}
	cmd.AddCommand(append([]*cobra.Command{list(sys)}, others...)...)
	return cmd
}

// ask reports false if stdin has ended, or ctx has.
func (c *client) ask(ctx context.Context, prompt string) (string, bool) {
	fmt.Fprint(c.sys.Err, prompt)
	line := make(chan string, 1)
	go func() {
		text, _ := c.lines.ReadString('\n')
		line <- text
	}()
	var text string
	select {
	case text = <-line:
	case <-ctx.Done():
	}
	if !isTerminal(c.sys.In) || !strings.HasSuffix(text, "\n") {
		c.sys.notice("") // No typing has ended the prompt's line.
	}
	return strings.TrimSpace(text), text != ""
}

func isYes(answer string) bool {
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}

func addYes(cmd *cobra.Command) *bool { return cmd.Flags().BoolP("yes", "y", false, "do not ask") }

// confirm asks before something is erased, unless yes is set.
func (c *client) confirm(ctx context.Context, yes bool, format string, args ...any) error {
	if yes {
		return nil
	}
	switch answer, answered := c.ask(ctx, fmt.Sprintf(format, args...)+" [y/N] "); {
	case isYes(answer):
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case !answered:
		return errors.New("nothing was changed: give --yes to go ahead without being asked")
	}
	return errors.New("nothing was changed")
}

// deleteCommand erases one thing once the person has agreed. what completes "Erase <name> ...?".
func deleteCommand(sys System, use, what string, erase func(ctx context.Context, c *client, id string) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: fmt.Sprintf("Erase one %s %s", strings.ToLower(strings.Fields(use)[1]), what)}
	yes := addYes(cmd)
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		if err := c.confirm(ctx, *yes, "Erase %s %s?", args[0], what); err != nil {
			return err
		}
		if err := erase(ctx, c, args[0]); err != nil {
			return err
		}
		return c.printResult(map[string]string{"deleted": args[0]}, "%s: deleted", args[0])
	})
}

// found turns the null with which the API answers for what is not there into an error.
func found[T any](thing *T, err error, noun, ref string) error {
	if err == nil && thing == nil {
		return &sdk.Error{Code: sdk.CodeNotFound, Message: fmt.Sprintf("there is no %s %q", noun, ref)}
	}
	return err
}

// collect reads one of the SDK's lists to its end.
func collect[T any](items iter.Seq2[T, error]) ([]T, error) {
	all := []T{}
	for item, err := range items {
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, nil
}

func optional[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}
