// Command scale measures how costs grow with subscriptions, readers, stored executions, history, what waits, nodes and
// the distance to Postgres.
// It exits with 1 if one misses its target.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
)

const desk = "desk"

var errMissed = errors.New("a target was missed")

type options struct {
	parts                                     *[]string
	subscriptions, readers, executions, turns int
	crowd, items, searched, memories          int
	clients                                   int
	measure                                   time.Duration
}

func main() {
	o := options{parts: rig.Choice("parts", "idle", "fanout", "stored", "history", "branches",
		"blocked", "queued", "triggers", "agents", "foreach", "search", "deleting", "replies", "neighbours",
		"distance", "nodes", "retention", "longrun")}
	flag.IntVar(&o.subscriptions, "subscriptions", 10_000, "idle subscriptions")
	flag.IntVar(&o.readers, "readers", 1000, "readers of one execution")
	flag.IntVar(&o.executions, "executions", 10_000, "stored executions, which are compared with ten times as many")
	flag.IntVar(&o.turns, "turns", 50, "turns of history, which are compared with ten times as many")
	flag.IntVar(&o.crowd, "crowd", 1000, "agents, triggers or queued messages that must cost nobody else anything")
	flag.IntVar(&o.items, "items", 10_000, "items of a forEach, which are compared with a tenth and a hundredth as many")
	flag.IntVar(&o.searched, "searched", 2000, "executions to search, which are compared with ten times as many")
	flag.IntVar(&o.memories, "memories", 30_000, "memories to delete")
	flag.IntVar(&o.clients, "clients", 32, "turns at once, for nodes and retention")
	flag.DurationVar(&o.measure, "measure", 10*time.Second, "about how long each measurement of distance, nodes, retention and longrun lasts")
	flag.Parse()
	rig.Main(func(ctx context.Context, r *rig.Rig) error { return o.run(ctx, r, os.Stdout) })
}

// part is one measurement.
type part func(context.Context, *rig.Rig, options) (findings, error)

// onNewNode gives a measurement a node of its own.
func onNewNode(measure func(context.Context, *rig.Node, options) (findings, error), settings ...string) part {
	return func(ctx context.Context, r *rig.Rig, o options) (findings, error) {
		n, err := r.StartRoost(ctx, settings...)
		if err != nil {
			return findings{}, err
		}
		defer n.Stop()
		return measure(ctx, n, o)
	}
}

// findings are a table whose last column is a verdict, if they have a target.
type findings struct {
	rig.Table
	missed bool
}

func (f *findings) judge(met bool, cells ...string) {
	f.Add(append(cells, rig.Verdict(met))...)
	f.missed = f.missed || !met
}

func (o options) run(ctx context.Context, r *rig.Rig, out io.Writer) (missed error) {
	if min(o.subscriptions, o.readers, o.turns, o.clients) < 1 || o.executions < 1000 {
		return errors.New("-subscriptions, -readers, -turns and -clients must be above zero, and -executions 1000 or more to fill the pages")
	}
	if min(o.crowd, o.items, o.searched, o.memories) < 100 {
		return errors.New("-crowd, -items, -searched and -memories must be 100 or more")
	}
	parts := map[string]part{
		"idle": idle, "fanout": onNewNode(fanOut), "stored": onNewNode(stored), "history": onNewNode(history), "branches": onNewNode(branches),
		"blocked": onNewNode(blocked), "queued": onNewNode(queued), "triggers": onNewNode(triggers), "agents": onNewNode(idleAgents),
		"replies": replies, "neighbours": neighbours, "distance": distance, "nodes": nodes, "retention": retention, "longrun": longRun,
		"foreach": onNewNode(forEach), "search": onNewNode(search), "deleting": onNewNode(deleting, "ROOST_EMBEDDING_MODEL=none"),
	}
	for _, name := range *o.parts {
		rig.Progress("Measuring: %s", name)
		found, err := parts[name](ctx, r, o)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintln(out, found.Table)
		if found.missed {
			missed = errMissed
		}
	}
	return missed
}
