package main

import (
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/xslices"
)

func (c comparison) markdown() string {
	table := rig.Table{append([]string{""}, xslices.Map(c.Results, func(r result) string { return r.Title })...)}
	targets := rig.Table{{"Target", "Best peer", "Roost's ratio to it", "Must", "Aim", "To the relay", "Aim"}}
	for _, f := range c.measured() {
		table.Add(append([]string{f.name}, xslices.Map(c.Results, f.text)...)...)
		if row := c.judge(f); row != nil {
			targets.Add(row...)
		}
	}
	text := fmt.Sprintf("%s; Postgres %s, fsync on; %d clients; processes of each peer: %d.\n\n%s", c.Machine, c.Postgres, c.Clients, c.Workers, table)
	if len(targets) > 1 {
		text += "\n" + targets.String()
	}
	return text
}

// judge returns nil if the figure has no target, or if Roost or every peer was left out.
func (c comparison) judge(f figure) []string {
	own, ran := c.find(roost)
	peer, found := c.bestPeer(f)
	if f.must == 0 || !ran || !found {
		return nil
	}
	row := []string{f.name, peer.Title}
	row = append(row, f.compare(own, peer, f.must, f.aim)...)
	floor, ran := c.find(relay)
	if f.relayAim == 0 || !ran {
		return append(row, "", "")
	}
	return append(row, f.compare(own, floor, f.relayAim)...)
}

// compare returns the ratio of two results, and a verdict for each bound.
func (f figure) compare(own, other result, bounds ...float64) []string {
	ratio := f.of(own) / f.of(other)
	verdict := func(bound float64) string {
		switch {
		case bound == 0:
			return ""
		case bound < 1:
			return fmt.Sprintf("1/%.0f: %s", 1/bound, rig.Verdict(f.reaches(ratio, bound)))
		}
		return fmt.Sprintf("%g: %s", bound, rig.Verdict(f.reaches(ratio, bound)))
	}
	return append([]string{fmt.Sprintf("%.3g", ratio)}, xslices.Map(bounds, verdict)...)
}
