package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func memoryCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "memory",
		Short: "Export and import memories",
		Args:  cobra.NoArgs,
		// Cobra checks the arguments only of a command that runs, and would take a misspelt subcommand for success.
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(exportCommand(sys), importCommand(sys))
	return cmd
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// progress shows only on a terminal, and leaves nothing there once it is finished. A total of -1 is unknown.
type progress struct{ bar *progressbar.ProgressBar }

func startProgress(w io.Writer, what string, total int) progress {
	if !isTerminal(w) || total == 0 {
		return progress{}
	}
	return progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionSetWidth(25), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true),
	)}
}

func (p progress) add(n int) {
	if p.bar != nil {
		_ = p.bar.Add(n) // failing to draw is no reason to stop
	}
}

func (p progress) finish() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
