package rig

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/sdk"
)

// Node is a `roost serve`, with an agent for each workload.
type Node struct {
	*Server
	*bench.Roost
	// Key is an administrator's.
	Key string

	rig     *Rig
	program Program
}

// StartRoost serves with default settings, but for the rate limit and reaching the mock. The program is the one that
// ROOST_BINARY names, or else is built. settings are further variables.
func (r *Rig) StartRoost(ctx context.Context, settings ...string) (*Node, error) {
	return r.StartRoostThrough(ctx, nil, settings...)
}

// StartRoostThrough is StartRoost for a node that reaches Postgres through a link.
func (r *Rig) StartRoostThrough(ctx context.Context, link *Link, settings ...string) (_ *Node, err error) {
	program := os.Getenv("ROOST_BINARY")
	if program == "" {
		program, err = r.Build(ctx, "cmd/roost")
	} else {
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return nil, err
	}
	n := &Node{Key: rand.Text() + rand.Text(), rig: r}
	n.program = Program{Name: "roost", Command: []string{program, "serve"}, Ready: "/readyz", Env: append([]string{
		"ROOST_LISTEN=127.0.0.1:$PORT",
		"ROOST_ADMIN_KEY=" + n.Key,
		"ROOST_MASTER_KEY=" + base64.StdEncoding.EncodeToString([]byte(rand.Text() + rand.Text())[:32]),
		"ROOST_RATE_LIMIT=0",
		"ROOST_ALLOW_NETWORKS=127.0.0.1",
	}, settings...)}
	n.Server, err = r.startThrough(ctx, n.program, link)
	if err != nil {
		return nil, err
	}
	n.Roost, err = bench.NewRoost(ctx, n.URL, n.Key, r.MockURL)
	if err != nil {
		return nil, err
	}
	n.Client.OnReconnect = func(cause error) { Progress("Connecting again: %v", cause) }
	return n, nil
}

// Metric reads one of /metrics that has no labels.
func (n *Node) Metric(ctx context.Context, name string) (float64, error) {
	page, err := get(ctx, n.URL+"/metrics", n.Key)
	if err != nil {
		return 0, err
	}
	for line := range strings.Lines(page) {
		if value, ok := strings.CutPrefix(line, name+" "); ok {
			return strconv.ParseFloat(strings.TrimSpace(value), 64)
		}
	}
	return 0, fmt.Errorf("/metrics has no %s", name)
}

// StartInProcess runs a node in this process until the rig stops, and returns a client with an administrator's key.
// The node has no rate limit, and may reach the mock.
func (r *Rig) StartInProcess(ctx context.Context, c app.Config) (*sdk.Client, error) {
	c.DatabaseURL, c.Listen, c.RateLimit = r.postgres.URL(), "127.0.0.1:0", 0
	// A database that is kept needs the same master key each time. It holds no secret of a user's.
	c.AdminKey, c.MasterKey = rand.Text()+rand.Text(), []byte("the master key of each benchmark")
	c.AllowNetworks = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	c.Log = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	node, err := app.Start(ctx, c)
	if err != nil {
		return nil, err
	}
	r.stops = append(r.stops, func() { _ = node.Stop() }) // The benchmark has its figures by then.
	return sdk.NewClient(node.URL(), c.AdminKey), nil
}
