package extract

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
)

// FuzzAnyFile checks that any bytes give text that can be stored, or a problem that is the file's own.
func FuzzAnyFile(f *testing.F) {
	f.Add("a.txt", "text/plain; charset=latin1", "caf\xe9\x00")
	f.Add("a.html", "", "\xff\xfe<\x00p\x00")
	f.Add("a.gif", "", "GIF89a\x41\x1f\x01\x00\x00\x00\x00")
	f.Add("a.doc", "", string(compoundSignature))
	f.Fuzz(func(t *testing.T, name, mediaType, content string) {
		if !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) || strings.Contains(content, "%PDF-") {
			return // An upload's name is checked first, and PDFs are PDFium's to parse.
		}
		var p domain.Problems
		reading, text := read(t, shared, name, mediaType, content)
		p.Text("text", text+reading.Problem, 1<<30)
		if p != nil {
			t.Error(p)
		}
	})
}

// FuzzJPEGHeader checks that any Exif data gives an orientation that exists, and does not hide the frame after it.
func FuzzJPEGHeader(f *testing.F) {
	f.Add([]byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"))
	f.Add([]byte("II*\x00\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, exif []byte) {
		_ = readJPEGHeader(bytes.NewReader(append([]byte{0xFF, 0xD8}, exif...))) // Whatever the segments are, it must not panic.
		exif = exif[:min(len(exif), 60_000)]
		file := binary.BigEndian.AppendUint16([]byte{0xFF, 0xD8, 0xFF, 0xE1}, uint16(len(exif)+8))
		file = slices.Concat(file, []byte("Exif\x00\x00"), exif, []byte{0xFF, 0xC0, 0, 8})
		if h := readJPEGHeader(bytes.NewReader(file)); h.progressive || h.orientation < 0 || h.orientation > 8 {
			t.Fatalf("got %+v", h)
		}
	})
}
