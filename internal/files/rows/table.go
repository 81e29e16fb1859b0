package rows

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/roost-server/roost/domain/imports"
)

// maxTitleLines is how far down the header may be.
const maxTitleLines = 50

// noDelimiter is the delimiter of a table with one column: ASCII's unit separator, which text does not hold.
const noDelimiter = "\x1f"

// Table reads the rows of a CSV file, below its header. Commas, semicolons, tabs or bars may separate them.
type Table struct {
	// Columns are as ColumnName leaves them. One without a name is column_3, for example.
	Columns  []string
	HeaderAt imports.Place
	// HasTitle says that there is text above the header.
	HasTitle bool

	in        *Lines
	delimiter string
}

// FindTable reads up to the header: the first line whose names are accepted. If there is none, the table has the columns
// of the likeliest header, and no rows.
func FindTable(in *Lines, accept func(columns []string) bool) (_ *Table, found bool) {
	t := &Table{in: in}
	var above, widest []string
	for line, ok := in.nextRow(); ok && in.Line <= maxTitleLines; line, ok = in.nextRow() {
		for _, delimiter := range []string{noDelimiter, ",", ";", "\t", "|"} {
			columns := readHeader(line, delimiter)
			if len(columns) > len(widest) {
				widest = columns
			}
			if len(columns) > len(t.Columns) && accept(columns) {
				t.Columns, t.delimiter = columns, delimiter
			}
		}
		if t.Columns != nil && slices.ContainsFunc(above, t.mayBeHeader) {
			break // This is a row that happens to have a value such as Text.
		}
		if t.Columns != nil {
			t.HeaderAt = in.Place
			return t, true
		}
		t.HasTitle = t.HasTitle || len(words(line)) > 0 && !strings.HasPrefix(line, "sep=")
		above = append(above, line)
	}
	t.Columns = widest
	return t, false
}

// mayBeHeader tells a line with a name for each of several columns from a title.
func (t *Table) mayBeHeader(line string) bool {
	names := strings.Split(line, t.delimiter)
	return len(names) > 2 && len(names) == len(t.Columns) && !slices.ContainsFunc(names, Blank) && !strings.ContainsFunc(line, unicode.IsDigit)
}

// readHeader returns nil if the line can be no header under this delimiter.
func readHeader(line, delimiter string) []string {
	// Otherwise `content,` would pass for the name of one column.
	if delimiter == noDelimiter && strings.ContainsAny(line, ",;\t|") {
		return nil
	}
	names, err := splitRow(line, delimiter, func() (string, bool) { return "", false })
	if err != nil {
		return nil
	}
	for i, name := range names {
		names[i] = cmp.Or(ColumnName(name), fmt.Sprintf("column_%d", i+1))
	}
	return names
}

// Next returns the next row that has any value, or io.EOF. It may have fewer values than there are columns.
func (t *Table) Next() (at imports.Place, values []string, err error) {
	for line, ok := t.in.nextRow(); ok; line, ok = t.in.nextRow() {
		at = t.in.Place
		values, err = splitRow(line, t.delimiter, t.in.Next)
		if err != nil {
			return at, nil, at.Errorf("%w", err)
		}
		if t.repeatsHeader(values) {
			continue
		}
		for len(values) > 0 && values[len(values)-1] == "" {
			values = values[:len(values)-1]
		}
		if len(values) > len(t.Columns) {
			return at, nil, at.Errorf("the header has %d columns, and this row more: put text that holds %q in quotes", len(t.Columns), t.delimiter)
		}
		if len(values) > 0 {
			return at, values, nil
		}
	}
	return at, nil, io.EOF
}

// repeatsHeader finds the seam of files that were joined.
func (t *Table) repeatsHeader(values []string) bool {
	return len(values) > 1 && slices.EqualFunc(values, t.Columns, func(value, column string) bool { return ColumnName(value) == column })
}
