package memoryfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/rows"
)

// table reads the records of a CSV file.
type table struct {
	*rows.Table
	columns []cell
	notice  func(format string, args ...any)
}

// findTable reads up to the header: the first line that names a content column. If it fails, the table has the columns
// of the likeliest header, among which the content can be chosen.
func findTable(in *rows.Lines, named *Columns) (*table, error) {
	found, ok := rows.FindTable(in, func(names []string) bool {
		return slices.ContainsFunc(named.header(names), func(c cell) bool { return c.field == "content" })
	})
	t := &table{Table: found, columns: named.header(found.Columns)}
	if !ok {
		return t, imports.Place{File: in.File, Line: 1}.Errorf("no header was found: name the column that holds the memories `content`, or choose it (--column NAME=content)")
	}
	return t, t.checkHeader()
}

func (c *Columns) header(names []string) []cell {
	columns := xslices.Map(names, func(name string) cell { return cell{name: name} })
	c.name(columns)
	return columns
}

func (t *table) checkHeader() error {
	for i, c := range t.columns {
		if slices.ContainsFunc(t.columns[:i], c.sameAs) {
			return t.HeaderAt.Errorf("two columns are named %s", c.name)
		}
	}
	return nil
}

func (t *table) next() (record, error) {
	for {
		at, values, err := t.Next()
		rec := record{Place: at}
		for i, value := range values {
			if value != "" {
				rec.cells = append(rec.cells, cell{name: t.columns[i].name, field: t.columns[i].field, text: value})
			}
		}
		if !isTotal(rec.cells) {
			return rec, err
		}
		t.notice("%s is a row of totals, and is left out.", at)
	}
}

var totalLabel = regexp.MustCompile(`^((grand|sub)?totals?|sum|summe|gesamt)$`)

// isTotal finds the row of sums that a spreadsheet has at the bottom.
func isTotal(cells []cell) bool {
	hasWords := func(c cell) bool { return strings.ContainsFunc(c.text, unicode.IsLetter) }
	return len(cells) > 1 && totalLabel.MatchString(rows.Squash(cells[0].text)) && !slices.ContainsFunc(cells[1:], hasWords)
}
