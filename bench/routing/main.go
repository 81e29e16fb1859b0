// Command routing measures how well the router tells which prompts need a strong model. docs/routing.md has the
// method and the figures.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
)

// row is a prompt, with whether each of two models answered it correctly.
type row struct {
	Prompt string `json:"prompt"`
	Weak   bool   `json:"weak_correct"`
	Strong bool   `json:"strong_correct"`
}

func main() {
	data := flag.String("data", "", "a JSON Lines `file` with prompt, weak_correct and strong_correct")
	heldOut := flag.Bool("held-out", false, "measure the 2nd, 4th, ... rows, not the development half")
	flag.Parse()
	if *data == "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(context.Background(), os.Stdout, *data, *heldOut); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out io.Writer, path string, heldOut bool) error {
	rows, err := readHalf(path, heldOut)
	if err != nil {
		return err
	}
	worth, err := worthOf(ctx, rows)
	if err != nil {
		return err
	}
	random := trace(rows, func(int) float64 { return 0 })
	if len(rows) == 0 || random.strong() <= random.weak() {
		return errors.New("the strong model is no better than the weak one on these rows")
	}
	longest := trace(rows, func(i int) float64 { return float64(len([]rune(rows[i].Prompt))) })
	fmt.Fprintf(out, "%d prompts; accuracy %.1f%% weak, %.1f%% strong\n\n", len(rows), 100*random.weak(), 100*random.strong())
	return report(out, trace(rows, func(i int) float64 { return worth[i] }), longest, random)
}

func readHalf(path string, second bool) (rows []row, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for n, dec := 1, json.NewDecoder(file); dec.More(); n++ {
		var r row
		if err := dec.Decode(&r); err != nil {
			return nil, fmt.Errorf("%s, row %d: %w", path, n, err)
		}
		if (n%2 == 0) == second {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

func report(out io.Writer, curves ...curve) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	line := func(label string, figure func(curve) float64) {
		fmt.Fprint(table, label)
		for _, c := range curves {
			fmt.Fprintf(table, "\t%.1f%%", 100*figure(c))
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table, "\tRoost\tLongest first\tRandom")
	for share := 0; share <= 100; share += 10 {
		line(fmt.Sprintf("Accuracy at %d%% strong calls", share), func(c curve) float64 { return c.spending(float64(share) / 100).accuracy })
	}
	for _, gap := range []float64{0.5, 0.8} {
		line(fmt.Sprintf("Strong calls for %.0f%% of the gap", 100*gap), func(c curve) float64 {
			return c.reaching(c.weak() + gap*(c.strong()-c.weak())).calls
		})
	}
	line("Strong calls saved at 95% of its accuracy", func(c curve) float64 { return 1 - c.reaching(0.95*c.strong()).calls })
	line("Strong input saved at 95% of its accuracy", func(c curve) float64 { return 1 - c.reaching(0.95*c.strong()).input })
	return table.Flush()
}
