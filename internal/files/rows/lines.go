// Package rows reads lines, tables and JSON Lines, however people have saved them. It knows nothing of what they hold.
package rows

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/roost-server/roost/domain/imports"
)

// maxRowBytes is far above what a server takes. It keeps a file that is not what it seems from filling the memory.
const maxRowBytes = 64 << 20

// Lines is a file as UTF-8 lines, however it was saved.
type Lines struct {
	// Place is that of the line last read.
	imports.Place
	// Err is why Next returned false, unless the file just ended.
	Err     error
	scanner *bufio.Scanner
	ahead   []string
}

// NewLines reads a file in the encoding that its byte order mark shows, or else in fallback, which is nil for UTF-8.
func NewLines(name string, r io.Reader, fallback encoding.Encoding) *Lines {
	if fallback == nil || fallback == unicode.UTF8 {
		fallback = encoding.Nop // UTF-8's own decoder would hide bad bytes.
	}
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(fallback.NewDecoder())))
	scanner.Buffer(nil, maxRowBytes)
	scanner.Split(splitLines)
	return &Lines{Place: imports.Place{File: name}, scanner: scanner}
}

// Next returns the next line, without its end.
func (l *Lines) Next() (string, bool) {
	line, ok := l.Peek(0)
	if ok {
		l.Skip(1)
	}
	return line, ok
}

// Peek returns the line after the next n, and leaves all of them to be read.
func (l *Lines) Peek(n int) (string, bool) {
	for len(l.ahead) <= n {
		line, ok := l.scan(imports.Place{File: l.File, Line: l.Line + len(l.ahead) + 1})
		if !ok {
			return "", false
		}
		l.ahead = append(l.ahead, line)
	}
	return l.ahead[n], true
}

// Skip passes over lines that have been peeked at.
func (l *Lines) Skip(n int) { l.Line, l.ahead = l.Line+n, l.ahead[n:] }

func (l *Lines) scan(at imports.Place) (string, bool) {
	if l.Err != nil {
		return "", false
	}
	if !l.scanner.Scan() {
		if err := l.scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			l.Err = at.Errorf("this line is longer than %d MiB", maxRowBytes>>20)
		} else if err != nil {
			l.Err = fmt.Errorf("%s: %w", l.File, err)
		}
		return "", false
	}
	line := l.scanner.Text()
	if strings.Contains(line, "\x00") {
		l.Err = at.Errorf("this line holds a NUL character: remove it, save the file as UTF-8 text, or for UTF-16 without a byte order mark give utf-16le as its encoding (--encoding utf-16le)")
		return "", false
	}
	if !utf8.ValidString(line) {
		// The legacy encodings cannot be told apart, and a wrong guess would store wrong letters.
		l.Err = at.Errorf("this line is not UTF-8 text: save the file as UTF-8, or say what its encoding is (--encoding windows-1252, for one)")
		return "", false
	}
	// Files that were joined have a byte order mark on later lines too, and DOS ends a file with Ctrl-Z.
	return strings.TrimSuffix(strings.TrimLeft(line, "\uFEFF"), "\x1a"), true
}

// splitLines ends a line at LF, CR or CRLF, and at the CRCRLF that comes of converting twice.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, data[end] == '\r' && len(data) < end+3 && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\r\n")):
		return end + 3, data[:end], nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

var fenceLine = regexp.MustCompile("^\\s*(```\\w*\\s*)?$")

// nextRow skips blank lines, and the Markdown fence around data that was pasted from a chat.
func (l *Lines) nextRow() (string, bool) {
	line, ok := l.Next()
	for ok && fenceLine.MatchString(line) {
		line, ok = l.Next()
	}
	return line, ok
}

// Blank reports whether a text is nothing but space.
func Blank(s string) bool { return strings.TrimSpace(s) == "" }
