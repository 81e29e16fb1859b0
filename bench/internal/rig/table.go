package rig

import "strings"

// Table is a header and its rows.
type Table [][]string

// Add appends a row.
func (t *Table) Add(cells ...string) { *t = append(*t, cells) }

// String is Markdown.
func (t Table) String() string {
	var out strings.Builder
	for i, row := range t {
		out.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i == 0 {
			out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return out.String()
}

// Verdict is the word for a target.
func Verdict(met bool) string {
	if met {
		return "met"
	}
	return "**missed**"
}
