package wire

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// Lines reads a stream line by line.
type Lines struct {
	reader *bufio.Reader
}

// NewLines reads from body, which bounds the size.
func NewLines(body io.Reader) *Lines { return &Lines{reader: bufio.NewReader(body)} }

// Next returns the next line that is not blank, trimmed and valid until the next call. The last line needs no
// newline, but one that a failure cut short is dropped in favour of the failure.
func (l *Lines) Next() ([]byte, error) {
	for {
		line, err := l.reader.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			start := bytes.Clone(line)
			line, err = l.reader.ReadBytes('\n')
			line = append(start, line...)
		}
		line = bytes.TrimSpace(line)
		if len(line) > 0 && (err == nil || errors.Is(err, io.EOF)) {
			return line, nil
		}
		if err != nil {
			return nil, err
		}
	}
}
