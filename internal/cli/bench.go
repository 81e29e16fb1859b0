package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/bench"
	"github.com/roost-server/roost/internal/mock"
	"github.com/roost-server/roost/sdk"
)

func benchCommand(sys System) *cobra.Command {
	var server remote
	opts := bench.Options{Clients: 32, Turns: 2000}
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure a running server",
		Long: `Measure a running server with the tool turn: a new session and one message, one HTTP tool call, and an
answer of 200 chunks, which is checked. The model and the tool are a mock on loopback, so the server must
run on this machine and be allowed to reach it. The agent that this makes is deleted afterwards.

With a local "roost dev" it also measures CPU and the database. For another server, give the three flags for that.`,
		Args: cobra.NoArgs,
		RunE: server.command(func(cmd *cobra.Command, client *sdk.Client, _ []string) error {
			models, err := listenMock("127.0.0.1:0", mock.New())
			if err != nil {
				return err
			}
			defer models.Close()
			opts.MockURL = models.URL
			opts.DatabaseURL = cmp.Or(opts.DatabaseURL, server.dev.DatabaseURL)
			opts.ServerPID = cmp.Or(opts.ServerPID, server.dev.PID)
			opts.PostgresPID = cmp.Or(opts.PostgresPID, server.dev.PostgresPID)
			report, err := bench.Run(cmd.Context(), client, opts)
			if report != nil {
				report.Print(sys.Out)
			}
			return err
		}),
	}
	cmd.Flags().Var(count(&opts.Clients, 1), "clients", "how many turns run at once")
	cmd.Flags().Var(count(&opts.Turns, 1), "turns", "how many turns are measured, after one for each client to warm up")
	cmd.Flags().StringVar(&opts.DatabaseURL, "database-url", "", "the server's database, to count statements, commits and growth")
	cmd.Flags().IntVar(&opts.ServerPID, "server-pid", 0, "the server's process, to measure its CPU")
	cmd.Flags().IntVar(&opts.PostgresPID, "postgres-pid", 0, "the main Postgres process, to measure its CPU and its children's")
	server.addTo(cmd, sys)
	return cmd
}
