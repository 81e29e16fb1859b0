package rows

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

// FuzzLines checks that a file has the same lines however it arrives, and that none holds a line's end or a bad byte.
func FuzzLines(f *testing.F) {
	f.Add("\ufeffa\r\r\nb\rc\r\n\n\x1a")
	f.Add("\xff\xfea\x00\r\x00")
	f.Fuzz(func(t *testing.T, text string) {
		read := func(r io.Reader) (all []string) {
			in := NewLines("f", r, nil)
			for line, ok := in.Next(); ok; line, ok = in.Next() {
				if strings.ContainsAny(line, "\r\n\x00") || !utf8.ValidString(line) {
					t.Fatalf("a line is %q", line)
				}
				all = append(all, line)
			}
			return append(all, fmt.Sprint(in.Err))
		}
		if whole, slow := read(strings.NewReader(text)), read(iotest.OneByteReader(strings.NewReader(text))); !slices.Equal(whole, slow) {
			t.Fatalf("whole it has %q, and byte by byte %q", whole, slow)
		}
	})
}
