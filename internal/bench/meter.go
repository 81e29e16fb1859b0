package bench

import (
	"context"
	"fmt"
)

// meter reads a total that only grows. One without read could not be had, for the reason in its note.
type meter struct {
	name, unit, note string
	read             func(context.Context) (float64, error)
}

// Cost is how much a meter grew over all the turns.
type Cost struct {
	Name, Unit, Note string
	Measured         bool
	Total            float64
}

func openMeters(ctx context.Context, opts Options) (meters []meter, release func(), err error) {
	meters = []meter{cpuMeter("Server CPU", "--server-pid", opts.ServerPID, false), cpuMeter("Postgres CPU", "--postgres-pid", opts.PostgresPID, true)}
	if opts.DatabaseURL == "" {
		return append(meters, meter{name: "Database", note: "give --database-url"}), func() {}, nil
	}
	database, release, err := databaseMeters(ctx, opts.DatabaseURL)
	return append(meters, database...), release, err
}

func measure(ctx context.Context, meters []meter, work func() error) ([]Cost, error) {
	costs := make([]Cost, len(meters))
	add := func(sign float64) error {
		for i, m := range meters {
			costs[i] = Cost{Name: m.name, Unit: m.unit, Note: m.note, Measured: m.read != nil, Total: costs[i].Total}
			if m.read == nil {
				continue
			}
			total, err := m.read(ctx)
			if err != nil {
				return fmt.Errorf("measuring %s: %w", m.name, err)
			}
			costs[i].Total += sign * total
		}
		return nil
	}
	if err := add(-1); err != nil {
		return nil, err
	}
	if err := work(); err != nil {
		return nil, err
	}
	return costs, add(+1)
}
