package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/sdk"
)

type benchmark struct {
	sys        System
	server     remote
	load       bench.Load
	climb      bench.Climb
	watched    bench.Watched
	mockListen string
	real, json bool
}

func benchCommand(sys System) *cobra.Command {
	b := &benchmark{sys: sys, load: bench.Load{Clients: 32, Turns: 2000}, climb: bench.Climb{Within: 25}, mockListen: "127.0.0.1:0"}
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure a running server",
		Long: `Measure a running server with the tool turn: a new session and one message, one HTTP tool call, and an
answer of 200 chunks. With --real, measure a turn of real size: 6 kB of instructions, 25 tools, 40 earlier
messages and a tool result of 5 kB. With --streams, measure long streams: 500 chunks each, at 50 a second.
Every answer is checked. The model and the tool are a mock inside this command, which the server must be
allowed to reach. The agents that this makes are deleted afterwards.

With a local "roost dev" it also measures CPU, memory and the database. For another server, give the three flags for that.`,
		Args: cobra.NoArgs,
		RunE: b.server.command(func(cmd *cobra.Command, _ *sdk.Client, _ []string) error { return b.run(cmd.Context()) }),
	}
	flags := cmd.Flags()
	flags.Var(count(&b.load.Clients, 1), "clients", "how many turns run at once")
	flags.Var(count(&b.load.Turns, 1), "turns", "how many are measured, after one for each client to warm up")
	flags.BoolVar(&b.real, "real", false, "run turns of real size, five in each conversation after eight that make its history")
	flags.Var(count(&b.climb.From, 1), "streams", "run this many long streams instead")
	flags.Var(count(&b.climb.UpTo, 1), "up-to", "search for the most long streams that are held, from --streams or 100 up to this")
	flags.Var(address(&b.mockListen), "mock-listen", "an address of this machine at which the server can reach the mock")
	flags.StringVar(&b.watched.DatabaseURL, "database-url", "", "the server's database, to count statements, commits and growth")
	flags.IntVar(&b.watched.ServerPID, "server-pid", 0, "the server's process, to measure its CPU and memory")
	flags.IntVar(&b.watched.PostgresPID, "postgres-pid", 0, "the main Postgres process, to measure its CPU and its children's")
	flags.BoolVar(&b.json, "json", false, "print JSON")
	b.server.addTo(cmd, sys)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if b.climb.From+b.climb.UpTo > 0 && (b.real || flags.Changed("clients") || flags.Changed("turns")) {
			return exitf(exitUsage, "--real, --clients and --turns are for turns, and --streams and --up-to for long streams: choose one workload")
		}
		return nil
	}
	return cmd
}

func (b *benchmark) run(ctx context.Context) (err error) {
	models, err := listenMock(b.mockListen, bench.NewMock())
	if err != nil {
		return err
	}
	defer models.Close()
	meters, err := bench.Watched{
		DatabaseURL: cmp.Or(b.watched.DatabaseURL, b.server.dev.DatabaseURL),
		ServerPID:   cmp.Or(b.watched.ServerPID, b.server.dev.PID),
		PostgresPID: cmp.Or(b.watched.PostgresPID, b.server.dev.PostgresPID),
	}.Open(ctx)
	if err != nil {
		return err
	}
	defer meters.Close()
	target, err := bench.NewRoost(ctx, b.server.url, b.server.key, models.URL)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, target.Close(ctx)) }()

	report, err := b.measure(ctx, target, meters)
	switch {
	case err != nil:
		return err
	case b.json:
		return writeJSON(b.sys.Out, report)
	}
	_, err = fmt.Fprint(b.sys.Out, report)
	return err
}

func (b *benchmark) measure(ctx context.Context, target bench.Target, meters *bench.Meters) (fmt.Stringer, error) {
	if b.real {
		return b.measureReal(ctx, target, meters)
	}
	if _, err := (bench.Load{Clients: b.load.Clients, Turns: b.load.Clients}).Run(ctx, target); err != nil {
		return nil, err
	}
	switch {
	case b.climb.UpTo > 0:
		b.climb.From = cmp.Or(b.climb.From, 100)
		return b.climb.Run(func(streams int) (bench.Level, error) {
			b.sys.notice("Trying %s", plural(streams, "stream"))
			return bench.MeasureLevel(ctx, target, meters, streams)
		})
	case b.climb.From > 0:
		return bench.MeasureLevel(ctx, target, meters, b.climb.From)
	}
	return b.load.Measure(ctx, target, meters)
}

func (b *benchmark) measureReal(ctx context.Context, target bench.Target, meters *bench.Meters) (fmt.Stringer, error) {
	conversations := (b.load.Turns + bench.MeasuredTurns - 1) / bench.MeasuredTurns
	b.sys.notice("Making the history of %s", plural(conversations, "conversation"))
	sessions, err := bench.Begin(ctx, target, bench.RealTurn, b.load.Clients, conversations, 0)
	if err != nil {
		return nil, err
	}
	return bench.Continue(ctx, target, bench.RealTurn, min(b.load.Clients, conversations), sessions, meters)
}
