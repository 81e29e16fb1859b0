// Package rig sets up what the benchmarks share: a Postgres with fsync on, the mock, and servers in processes of their own.
package rig

import (
	"cmp"
	"context"
	"database/sql" //nolint:depguard // makes databases, and looks into them from outside
	"errors"
	"fmt"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/localpg"
	"github.com/roost-server/roost/internal/dev/mock"
)

// Rig is all that a benchmark has started.
type Rig struct {
	Mock    *mock.Server
	MockURL string
	// PostgresVersion is such as 18.6.
	PostgresVersion string

	dir      string
	postgres *localpg.Cluster
	admin    *sql.DB
	models   *httptest.Server
	stops    []func()
	recall   *Recall
}

// Main runs a benchmark on a new rig until Ctrl-C, and exits with 1 if it fails.
func Main(benchmark func(context.Context, *Rig) error) {
	UntilInterrupt(func(ctx context.Context) error { return Run(ctx, benchmark) })
}

// UntilInterrupt is Main for a benchmark that needs no rig.
func UntilInterrupt(run func(context.Context) error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := run(ctx); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Run runs a benchmark on a new rig, and then stops and erases all that it started.
func Run(ctx context.Context, benchmark func(context.Context, *Rig) error) error {
	return RunIn(ctx, "", benchmark)
}

// RunIn is Run with a database that stays in a folder for the next time, unless that is empty.
func RunIn(ctx context.Context, keep string, benchmark func(context.Context, *Rig) error) (err error) {
	r := &Rig{Mock: bench.NewMock()}
	r.dir, err = os.MkdirTemp("", "roost-bench-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(r.dir)
	r.postgres, err = localpg.Start(ctx, localpg.Options{Dir: filepath.Join(cmp.Or(keep, r.dir), "postgres"), Progress: os.Stderr})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.postgres.Stop()) }()
	r.admin, err = sql.Open("postgres", r.postgres.URL())
	if err != nil {
		return err
	}
	defer r.admin.Close()
	if err := r.admin.QueryRowContext(ctx, "SHOW server_version").Scan(&r.PostgresVersion); err != nil {
		return err
	}
	r.models = httptest.NewServer(r.Mock)
	defer r.models.Close()
	r.MockURL = r.models.URL
	defer func() {
		for _, stop := range slices.Backward(r.stops) {
			stop()
		}
	}()
	return benchmark(ctx, r)
}

// PostgresPID is the id of the cluster's first process.
func (r *Rig) PostgresPID() int { return r.postgres.PID() }

// CloseMockConnections drops the connections that servers have left open to the mock.
func (r *Rig) CloseMockConnections() { r.models.CloseClientConnections() }

// Progress tells a person what is going on.
func Progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// Build compiles a command of this module, such as cmd/roost, and returns the program.
func (r *Rig) Build(ctx context.Context, command string) (string, error) {
	program := filepath.Join(r.dir, filepath.Base(command))
	build := exec.CommandContext(ctx, "go", "build", "-o", program, "github.com/roost-server/roost/"+command)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", command, err, out)
	}
	return program, nil
}

// WriteFile returns the path of a file that is erased with the rig.
func (r *Rig) WriteFile(name string, content []byte) (string, error) {
	path := filepath.Join(r.dir, name)
	return path, os.WriteFile(path, content, 0o600)
}

// createDatabase returns the address of an empty database.
func (r *Rig) createDatabase(ctx context.Context, name string) (string, error) {
	address, err := url.Parse(r.postgres.URL())
	if err != nil {
		return "", err
	}
	address.Path = name
	_, err = r.admin.ExecContext(ctx, "CREATE DATABASE "+name)
	return address.String(), err
}

// dropDatabase keeps a later server from paying for the vacuuming and writing of this one's.
func (r *Rig) dropDatabase(name string) {
	_, _ = r.admin.Exec("DROP DATABASE " + name + " WITH (FORCE)") // The cluster is erased in any case.
}
