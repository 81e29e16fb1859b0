package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
)

// tolerance is how much a flat series may rise, beside its slack.
const tolerance = 0.05

type series struct {
	name string
	// slack is a rise that means nothing, however low the series is.
	slack  float64
	read   func(context.Context) (float64, error)
	values []float64
}

func watch(n *rig.Node) []*series {
	metric := func(name string, unit float64) func(context.Context) (float64, error) {
		return func(ctx context.Context) (float64, error) {
			value, err := n.Metric(ctx, name)
			return value / unit, err
		}
	}
	query := func(query string) func(context.Context) (float64, error) {
		return func(ctx context.Context) (value float64, err error) {
			err = n.DB.QueryRowContext(ctx, query).Scan(&value)
			return value, err
		}
	}
	return []*series{
		{name: "Resident memory, MiB", slack: 1, read: metric("process_resident_memory_bytes", 1<<20)},
		{name: "Goroutines", slack: 10, read: metric("go_goroutines", 1)},
		{name: "Rows of river_job", slack: 50, read: query("SELECT count(*) FROM river_job")},
		{name: "Size of river_job with indexes, kB", slack: 25, read: query("SELECT pg_total_relation_size('river_job') / 1000.0")},
	}
}

// judge compares the mean of each series' last third with that of its middle third. The first is for warming up.
func judge(all []*series) (table rig.Table, allFlat bool) {
	table, allFlat = rig.Table{{"Mean", "Middle third", "Last third", "At most", ""}}, true
	for _, s := range all {
		third := len(s.values) / 3
		middle, last := mean(s.values[third:2*third]), mean(s.values[2*third:])
		most := middle*(1+tolerance) + s.slack
		table.Add(s.name, fmt.Sprintf("%.1f", middle), fmt.Sprintf("%.1f", last), fmt.Sprintf("%.1f", most), rig.Verdict(last <= most))
		allFlat = allFlat && last <= most
	}
	return table, allFlat
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
