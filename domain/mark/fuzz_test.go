package mark

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzFind checks that marks lie in order within their text, and that what stands before a text hides or reveals none.
func FuzzFind(f *testing.F) {
	f.Add("See [S1, S22; p. 3] and \\[S4\\] `[S5]` 【S6】\n```\n[S7]")
	f.Add("［^S8］")
	f.Fuzz(func(t *testing.T, text string) {
		marks, last := Find(text), Mark{}
		for _, m := range marks {
			inOrder := m.Start >= last.End || m.Start == last.Start && m.End == last.End
			if !inOrder || !strings.Contains(text[m.Start:m.End], "S"+strconv.Itoa(m.Number)) {
				t.Fatalf("%+v follows %+v", m, last)
			}
			last = m
		}
		if after := Find(Format(9) + "\n" + text); len(after) != len(marks)+1 {
			t.Fatalf("alone it has %v, and after a mark %v", marks, after)
		}
		if stripped := Strip(text); (stripped == text) != (marks == nil) || utf8.ValidString(text) && !utf8.ValidString(stripped) {
			t.Fatalf("without %v it is %q", marks, stripped)
		}
	})
}
