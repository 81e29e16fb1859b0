package passages

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
)

// FuzzPassages checks that each passage fits, and that no letter of a text or a table is lost.
func FuzzPassages(f *testing.F) {
	f.Add("Returns", "One sentence. 二つ目。\n\n", "name|price\na|1\n\nb|2|x", uint8(90), false)
	f.Add("", "x", "|\na", uint8(255), true)
	f.Fuzz(func(t *testing.T, title, text, table string, times uint8, hasHeader bool) {
		text = strings.Repeat(text, int(times))
		if !utf8.ValidString(title+" "+text+" "+table) || len(text) > 1<<14 {
			return
		}
		var rows [][]string
		for line := range strings.SplitSeq(table, "\n") {
			rows = append(rows, strings.Split(line, "|"))
		}
		titles := []string{title}
		var all strings.Builder
		for _, p := range Split([]domain.OutlineBlock{{Headings: titles, Text: text + "."}, {Headings: titles, Rows: rows, HasHeader: hasHeader}}) {
			if strings.TrimSpace(p.Text) == "" || size(p.Heading)+size(p.Text) > maxSize || !utf8.ValidString(p.Heading+" "+p.Text) {
				t.Fatalf("a passage of size %d is %+v", size(p.Heading)+size(p.Text), p)
			}
			all.WriteString(p.Text)
		}
		given, kept := tidy(text+"."+table), all.String()
		for letter := 'a'; letter <= 'z'; letter++ {
			if strings.Count(kept, string(letter)) < strings.Count(given, string(letter)) {
				t.Fatalf("a %c was lost from %q", letter, kept)
			}
		}
	})
}
