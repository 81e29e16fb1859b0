package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"golang.org/x/term"

	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/api"
)

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func writeJSON(w io.Writer, value any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(value)
}

// printResult prints value under --json, and otherwise a line.
func (c *client) printResult(value any, format string, args ...any) error {
	if c.json {
		return writeJSON(c.sys.Out, value)
	}
	_, err := fmt.Fprintln(c.sys.Out, printable(fmt.Sprintf(format, args...)))
	return err
}

// withField adds to an object. Embedding would not do, since a generated type may write its own JSON.
func withField(object any, name string, value any) *rawjson.Object {
	whole := rawjson.Parse(rawjson.Encode(object)).(*rawjson.Object)
	whole.Set(name, value)
	return whole
}

// table is rows of cells, each of which is shown on one line.
type table [][]string

// fact adds a named row, unless there is nothing to tell.
func (t *table) fact(name string, cells ...string) {
	if strings.Join(cells, "") != "" {
		*t = append(*t, append([]string{name}, cells...))
	}
}

func (t table) String() string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range t {
		fmt.Fprintln(w, strings.Join(xslices.Map(row, oneLine), "\t"))
	}
	_ = w.Flush() // It writes to memory.
	lines := strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
	return strings.Join(xslices.Map(lines, func(line string) string { return strings.TrimRight(line, " ") }), "\n")
}

// listOf returns an action that prints what fetch returns: as it is under --json, and otherwise as a table, or the
// notice none if the table would be empty.
func listOf[T any](none, header string, row func(T) []string, fetch func(ctx context.Context, c *client, args []string) ([]T, error)) clientAction {
	return func(ctx context.Context, c *client, args []string) error {
		items, err := fetch(ctx, c, args)
		if err != nil {
			return err
		}
		if len(items) == 0 && !c.json {
			c.sys.notice("%s", none)
			return nil
		}
		return c.printResult(items, "%s", append(table{strings.Split(header, ",")}, xslices.Map(items, row)...))
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

// truncateCell shortens text for the last column of a table.
func truncateCell(text string) string {
	const most = 70
	runes := []rune(oneLine(text))
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	return string(runes)
}

// enumWord makes a word of an enum's value.
func enumWord[T ~string](value T) string {
	return strings.ToLower(strings.ReplaceAll(string(value), "_", " "))
}

// formatOptional is the text of what may be null.
func formatOptional[T any](value *T) string {
	switch v := any(value).(type) {
	case *json.RawMessage:
		return string(ptr.Or(v, nil))
	case *time.Time:
		if v != nil {
			return v.Local().Format(time.DateTime)
		}
	}
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

// cost formats what some calls cost. Where only some of them had a price, it gives a lower bound.
func cost(usage *api.Usage) string {
	switch {
	case usage == nil || usage.CostUsd == nil && usage.KnownCostUsd == 0:
		return ""
	case usage.CostUsd == nil:
		return fmt.Sprintf("≥ $%.4f", usage.KnownCostUsd)
	default:
		return fmt.Sprintf("$%.4f", *usage.CostUsd)
	}
}

func percentage(fraction float64) string { return fmt.Sprintf("%.4g%%", math.Round(1000*fraction)/10) }

func formatUsage(usage *api.Usage) string {
	if usage == nil {
		return ""
	}
	return joined(fmt.Sprintf("%d tokens in, %d out", usage.InputTokens, usage.OutputTokens), cost(usage))
}

// joined lists the parts that are not empty.
func joined(parts ...string) string {
	return strings.Join(xslices.Filter(parts, func(part string) bool { return part != "" }), ", ")
}

// labelled puts a label before a text. It returns nothing if the text is empty.
func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + " " + text
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
