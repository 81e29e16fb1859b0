package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/internal/cli/bench"
)

// flat is the most that a count may grow by, when it should not grow at all. Indexes get deeper, and background work varies.
const flat = 1.5

// counts are what Postgres did for one of something. Unlike times, they hardly depend on how busy the machine is.
type counts struct {
	statements, rows, buffers float64
	// seconds is how long it took, in which the node has also done its background work.
	seconds float64
}

// less takes out the background work, of which a slow machine does more in one turn. idle is that of a second.
func (c counts) less(idle counts) counts {
	return counts{c.statements - c.seconds*idle.statements, c.rows - c.seconds*idle.rows, c.buffers - c.seconds*idle.buffers, c.seconds}
}

// countRows gives the rows that statements have returned or changed.
const countRows = `SELECT coalesce(sum(rows), 0) FROM pg_stat_statements WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())`

// count runs work, which does so many things.
func count(ctx context.Context, n *rig.Node, things int, work func() error) (counts, error) {
	var before, after float64
	if err := n.DB.QueryRowContext(ctx, countRows).Scan(&before); err != nil {
		return counts{}, err
	}
	began := time.Now()
	usage, err := n.Meters.Measure(ctx, func() (int, error) { return things, work() })
	if err != nil {
		return counts{}, err
	}
	seconds := time.Since(began).Seconds() / float64(things)
	err = n.DB.QueryRowContext(ctx, countRows).Scan(&after)
	return counts{usage.Each[bench.Statements], (after - before) / float64(things), usage.Each[bench.Buffers], seconds}, err
}

// countIdle gives the counts for one second of so many in which the node is asked nothing.
func countIdle(ctx context.Context, n *rig.Node, seconds int) (counts, error) {
	return count(ctx, n, seconds, func() error { return retry.Sleep(ctx, time.Duration(seconds)*time.Second) })
}

// countTurns gives the counts for a turn of the desk's in a new session.
func countTurns(ctx context.Context, n *rig.Node) (counts, error) {
	const turns = 100
	if err := settle(ctx, n); err != nil {
		return counts{}, err
	}
	return count(ctx, n, turns, func() (err error) {
		for i := 0; i < turns && err == nil; i++ {
			_, err = n.Send(ctx, desk, regular, rand.Text(), rig.Greeting)
		}
		return err
	})
}

// settle does what autovacuum would have done within a minute of a burst.
func settle(ctx context.Context, n *rig.Node) error {
	_, err := n.DB.ExecContext(ctx, "VACUUM ANALYZE")
	return err
}

// untilNone waits for background work, until a query finds no row.
func untilNone(ctx context.Context, n *rig.Node, query string) error {
	for {
		var left bool
		if err := n.DB.QueryRowContext(ctx, "SELECT EXISTS ("+query+")").Scan(&left); err != nil || !left {
			return err
		}
		if err := retry.Sleep(ctx, 250*time.Millisecond); err != nil {
			return err
		}
	}
}

func newComparison(title string) findings {
	return findings{Table: rig.Table{{title, "Statements", "Rows", "Buffers", "Ratio", "At most", ""}}}
}

func statements(c counts) float64 { return c.statements }
func rows(c counts) float64       { return c.rows }
func buffers(c counts) float64    { return c.buffers }

// compareCounts judges by the greatest ratio of the counts that are named.
func (f *findings) compareCounts(name string, small, large counts, most float64, judged ...func(counts) float64) {
	var ratio float64
	for _, of := range judged {
		ratio = max(ratio, of(large)/of(small))
	}
	both := func(of func(counts) float64) string { return fmt.Sprintf("%.0f to %.0f", of(small), of(large)) }
	f.judge(ratio <= most, name, both(statements), both(rows), both(buffers), fmt.Sprintf("%.2f", ratio), fmt.Sprintf("%.1f", most))
}
