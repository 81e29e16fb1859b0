// Command peers runs Roost and its peers in turn, on one Postgres and under one load generator, and compares them.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/xslices"
)

type options struct {
	servers, workloads             *[]string
	measure                        time.Duration
	clients, workers, upTo, within int
	out                            string
	installOnly                    bool
}

func main() {
	o := options{
		servers:   rig.Choice("servers", xslices.Map(servers, func(s server) string { return s.name })...),
		workloads: rig.Choice("workloads", realTurns, recallTurns, toyTurns, longStreams),
	}
	flag.DurationVar(&o.measure, "measure", 10*time.Second, "about how long each kind of turn is measured for, at the least")
	flag.IntVar(&o.clients, "clients", 32, "how many turns run at once")
	flag.IntVar(&o.workers, "workers", runtime.NumCPU(), "processes of each peer")
	flag.IntVar(&o.upTo, "up-to", 3200, "the highest level of long streams to try")
	flag.IntVar(&o.within, "within", 10, "how close, in percent, the lowest level missed must come to the highest held")
	flag.StringVar(&o.out, "out", "bin/bench", "the folder for peers.md, peers.json and peers.svg")
	flag.BoolVar(&o.installOnly, "install", false, "only install the peers, which checks their types")
	flag.Parse()
	rig.Main(o.run)
}

func (o options) run(ctx context.Context, r *rig.Rig) (err error) {
	if min(o.clients, o.workers, o.upTo, o.within) < 1 {
		return errors.New("-clients, -workers, -up-to and -within must be above zero")
	}
	chosen := xslices.Filter(servers, func(s server) bool { return slices.Contains(*o.servers, s.name) })
	dirs := map[string]string{}
	for _, s := range chosen {
		if s.recipe != nil {
			dirs[s.name], err = s.recipe.install(ctx)
			if err != nil {
				return fmt.Errorf("installing %s: %w", s.title, err)
			}
		}
	}
	if o.installOnly {
		return nil
	}
	all := comparison{Machine: describeMachine(ctx), Postgres: r.PostgresVersion, Workers: o.workers, Clients: o.clients}
	for _, s := range chosen {
		measured, err := o.try(ctx, s, launch{Rig: r, dir: dirs[s.name], workers: o.workers})
		if err != nil {
			return fmt.Errorf("%s: %w", s.title, err)
		}
		all.Results = append(all.Results, measured)
		if err := all.write(o.out); err != nil { // Write now, in case the next server fails.
			return err
		}
	}
	fmt.Print(all.markdown())
	return nil
}
