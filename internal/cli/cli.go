// Package cli holds the commands of roost, one in each file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// System is all that a command takes from its process, so that tests can run commands side by side.
type System struct {
	In        io.Reader
	Out, Err  io.Writer
	LookupEnv func(name string) (string, bool)
}

func (s System) getenv(name string) string {
	value, _ := s.LookupEnv(name)
	return value
}

// notice writes a line for the person, apart from the command's output.
func (s System) notice(format string, args ...any) { fmt.Fprintf(s.Err, format+"\n", args...) }

const (
	exitError      = 1
	exitUsage      = 2
	exitFailed     = 3
	exitWaiting    = 4
	exitWorse      = 5
	exitUnfinished = 6
	exitCancelled  = 130 // A shell gives this code for Ctrl-C.
)

// exit is an error with an exit code of its own.
type exit struct {
	error
	code int
}

func exitf(code int, format string, args ...any) error {
	return exit{fmt.Errorf(format, args...), code}
}

// Run runs the command line and returns its exit code. The end of ctx asks the command to stop.
func Run(ctx context.Context, args []string, sys System) int {
	started := false
	root := newRoot(sys)
	root.SetArgs(append([]string{}, args...)) // Nil would mean os.Args.
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), readVariables(cmd.Flags(), sys))
		started = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	sys.notice("roost: %v", err)
	if !started {
		sys.notice("See `%s --help`.", cmd.CommandPath())
		return exitUsage
	}
	if e, ok := errors.AsType[exit](err); ok {
		return e.code
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return exitCancelled
	}
	return exitError
}

func init() { cobra.EnableCommandSorting = false } // Help lists them in the order of use.

func newRoot(sys System) *cobra.Command {
	root := &cobra.Command{
		Use:           "roost",
		Short:         "A self-hosted server for AI agents",
		Long:          "Roost is a self-hosted server for AI agents. Start with `roost init`.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(sys.In)
	root.SetOut(sys.Out)
	root.SetErr(sys.Err)
	add := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	add("Build", initCommand(sys), devCommand(sys), validateCommand(sys), testCommand(sys), applyCommand(sys), exportCommand(sys), docsCommand(sys))
	add("Use", runCommand(sys), chatCommand(sys), inboxCommand(sys), approveCommand(sys), rejectCommand(sys))
	add("Improve", evalCommand(sys), experimentsCommand(sys), datasetsCommand(sys))
	add("Look after", agentsCommand(sys), executionsCommand(sys), sessionsCommand(sys), logsCommand(sys), workflowsCommand(sys),
		triggersCommand(sys), credentialsCommand(sys), memoryCommand(sys), documentsCommand(sys), tenantsCommand(sys), budgetsCommand(sys))
	add("Operate", serveCommand(sys), keysCommand(sys), tokensCommand(sys), usersCommand(sys), auditCommand(sys),
		migrateCommand(sys), secretsCommand(sys), doctorCommand(sys), benchCommand(sys), mockCommand(sys))
	root.AddCommand(versionCommand(sys))
	completeChoices(root)
	return root
}
