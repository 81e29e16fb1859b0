// Command routing measures how much the router saves, before and after it has learned. docs/routing.md has the method
// and the figures.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"text/tabwriter"
)

// keep is the share of the strong model's accuracy at which savings are measured.
const keep = 0.95

// row is a prompt, with whether each of two models answered it correctly.
type row struct {
	Prompt string `json:"prompt"`
	Weak   bool   `json:"weak_correct"`
	Strong bool   `json:"strong_correct"`
}

// measures each tell the router the prices that they count by.
var measures = []struct {
	label  string
	prices prices
	figure func(curve) float64
}{
	{"Strong input saved at 95% accuracy", prices{input: 10}, curve.saved},
	{"Strong calls for half the gap, when calls cost alike", prices{output: 10}, curve.callsForHalfTheGap},
	{"Cost saved at 95% accuracy, with answers at five times the price", prices{input: 2, output: 10}, curve.saved},
}

type options struct {
	data         string
	heldOut      bool
	pairs, draws int
}

func main() {
	var o options
	flag.StringVar(&o.data, "data", "", "a JSON Lines `file` with prompt, weak_correct and strong_correct")
	flag.BoolVar(&o.heldOut, "held-out", false, "measure the 2nd, 4th, ... rows, not the rest of the development half")
	flag.IntVar(&o.pairs, "pairs", 2000, "how many rows of the development half to learn from")
	flag.IntVar(&o.draws, "draws", 10, "how many times to draw those rows")
	flag.Parse()
	if o.data == "" || o.pairs < 1 || o.draws < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(context.Background(), os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// draw is a router that has learned, with rows that it has not learned from.
type draw struct {
	*router
	rows []row
}

func run(ctx context.Context, out io.Writer, o options) error {
	development, heldOut, err := readHalves(o.data)
	if err != nil {
		return err
	}
	if o.pairs >= len(development) {
		return fmt.Errorf("-pairs must be below %d, the size of the development half", len(development))
	}
	rows := development
	if o.heldOut {
		rows = heldOut
	}
	whole := trace(rows, prices{output: 1}, func(int) float64 { return 0 })
	if whole.strong() <= whole.weak() {
		return errors.New("the strong model is no better than the weak one on these rows")
	}
	var draws []draw
	for seed := range uint64(o.draws) {
		shuffled := slices.Clone(development)
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		d := draw{newRouter(shuffled[:o.pairs]), shuffled[o.pairs:]}
		if d.lesson == nil {
			return fmt.Errorf("the router learns nothing from %d pairs", o.pairs)
		}
		if o.heldOut {
			d.rows = heldOut
		}
		draws = append(draws, d)
	}
	fmt.Fprintf(out, "%d prompts; accuracy %.1f%% weak, %.1f%% strong\n\n", len(rows), 100*whole.weak(), 100*whole.strong())
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\tRandom\tShortest first\tLongest first\tUntaught\tAfter %d pairs\n", o.pairs)
	return errors.Join(reportCurves(ctx, table, rows, draws), reportSetting(ctx, table, draws), table.Flush())
}

func readHalves(path string) (odd, even []row, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	for n, dec := 1, json.NewDecoder(file); dec.More(); n++ {
		var r row
		if err := dec.Decode(&r); err != nil {
			return nil, nil, fmt.Errorf("%s, row %d: %w", path, n, err)
		}
		if n%2 == 1 {
			odd = append(odd, r)
		} else {
			even = append(even, r)
		}
	}
	return odd, even, nil
}

// reportCurves gives each measure at the setting that turns out to reach its accuracy.
func reportCurves(ctx context.Context, table io.Writer, rows []row, draws []draw) error {
	for _, m := range measures {
		byLength := func(sign float64) float64 {
			return m.figure(trace(rows, m.prices, func(i int) float64 { return sign * float64(len(rows[i].Prompt)) }))
		}
		var figures []float64
		for _, d := range append([]draw{{newRouter(nil), rows}}, draws...) {
			c, err := d.curve(ctx, d.rows, m.prices)
			if err != nil {
				return err
			}
			figures = append(figures, m.figure(c))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n",
			m.label, percent(byLength(0)), percent(byLength(-1)), percent(byLength(1)), percent(figures[0]), spread(figures[1:]))
	}
	return nil
}

// reportSetting gives what an owner gets who sets keepQuality beforehand.
func reportSetting(ctx context.Context, table io.Writer, draws []draw) error {
	for _, m := range measures {
		var kept, saved []float64
		for _, d := range draws {
			at, err := d.at(ctx, d.rows, m.prices, keep)
			if err != nil {
				return err
			}
			kept = append(kept, at.accuracy/trace(d.rows, m.prices, func(int) float64 { return 0 }).strong())
			saved = append(saved, 1-at.cost)
		}
		setting := fmt.Sprintf("With keepQuality %g, at $%g in and $%g out", keep, m.prices.input, m.prices.output)
		fmt.Fprintf(table, "%s: accuracy kept\t\t\t\t\t%s\n", setting, spread(kept))
		fmt.Fprintf(table, "%s: cost saved\t\t\t\t\t%s\n", setting, spread(saved))
	}
	return nil
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// spread gives the mean and the range.
func spread(shares []float64) string {
	var sum float64
	for _, share := range shares {
		sum += share
	}
	return fmt.Sprintf("%s (%s to %s)", percent(sum/float64(len(shares))), percent(slices.Min(shares)), percent(slices.Max(shares)))
}
