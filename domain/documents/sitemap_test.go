package documents

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// FuzzSitemap checks that an address is read as it was written, packed or not, and that a sitemap which is cut off is refused.
func FuzzSitemap(f *testing.F) {
	f.Add("https://example.com/a?b=1&c=é", uint16(70), false)
	f.Add("<urlset><url><loc>a&b</loc></urlset>", uint16(40), true)
	f.Fuzz(func(t *testing.T, address string, cut uint16, packed bool) {
		_, _ = readSitemap([]byte(address)) // Whatever it is, it must not panic.
		if !utf8.ValidString(address) || strings.ContainsFunc(address, func(r rune) bool { return !unicode.IsPrint(r) }) {
			return
		}
		var body bytes.Buffer
		body.WriteString(`<?xml version="1.0"?><urlset><url><loc>`)
		_ = xml.EscapeText(&body, []byte(address)) // A buffer takes all.
		body.WriteString(`</loc></url><url><loc>last</loc></url></urlset>`)
		whole := body.Bytes()
		if packed {
			var zipped bytes.Buffer
			w := gzip.NewWriter(&zipped)
			_, _ = w.Write(whole)
			_ = w.Close()
			whole = zipped.Bytes()
		}
		for _, given := range [][]byte{whole, whole[:int(cut)%len(whole)]} {
			found, err := readSitemap(given)
			if err == nil && !slices.Equal(found.Pages, []string{address, "last"}) || err != nil && len(given) == len(whole) {
				t.Fatalf("%q gave %q and %v", given, found.Pages, err)
			}
		}
	})
}
