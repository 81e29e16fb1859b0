package longtext_test

import (
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/longtext"
)

// FuzzPagesAndSearch checks that pages of any size join to the text, and that any pattern finds whole characters or is refused.
func FuzzPagesAndSearch(f *testing.F) {
	f.Add("añ😀\nline two", "^l|😀", uint8(2), uint8(40))
	f.Fuzz(func(t *testing.T, text, pattern string, size, times uint8) {
		text = strings.Repeat(strings.ToValidUTF8(text, "?"), int(times))
		if len(text) > 1<<13 {
			return
		}
		content := io.NewSectionReader(strings.NewReader(text), 0, int64(len(text)))
		var joined strings.Builder
		for joined.Len() < len(text) {
			page, err := longtext.Page(content, int64(joined.Len()), int(size)+1)
			_, part, _ := strings.Cut(page, "\n")
			if err != nil || part == "" || !utf8.ValidString(part) {
				t.Fatalf("a page is %q: %v", page, err)
			}
			joined.WriteString(part)
		}
		found, err := longtext.Search(t.Context(), content, pattern, int64(size), 1000)
		if joined.String() != text || !utf8.ValidString(found) || err != nil && domain.CodeOf(err) != domain.InvalidInput {
			t.Fatalf("the pages make %q, and the search gave %q and %v", &joined, found, err)
		}
	})
}
