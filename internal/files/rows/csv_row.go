package rows

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
)

// splitRow returns a row's values without the space around them. A quoted value may go on in the lines that more returns.
func splitRow(line, delimiter string, more func() (string, bool)) ([]string, error) {
	reader := csv.NewReader(&rowReader{unread: line + "\n", more: more})
	reader.Comma = rune(delimiter[0])
	reader.TrimLeadingSpace = delimiter != "\t" // It would take the tab of an empty value for space.
	// In a row that quotes no value, as in `12" lamp`, a quote is text. In any other, lazy quotes would let one that
	// was never closed swallow the rows after it.
	reader.LazyQuotes = !slices.ContainsFunc(strings.Split(line, delimiter), opensQuote)
	values, err := reader.Read()
	switch {
	case errors.Is(err, csv.ErrQuote):
		return nil, errors.New(`text follows a closing quote: put the whole value in quotes, double each " in it, and leave no space after it`)
	case errors.Is(err, csv.ErrBareQuote):
		return nil, errors.New(`a value that is not in quotes holds a ": put it in quotes, and double each " in it`)
	}
	return xslices.Map(values, strings.TrimSpace), err
}

func opensQuote(value string) bool { return strings.HasPrefix(strings.TrimSpace(value), `"`) }

// rowReader hands encoding/csv one line at a time, so that it reads no further than its row.
type rowReader struct {
	unread string
	more   func() (string, bool)
	size   int
}

func (r *rowReader) Read(p []byte) (int, error) {
	if r.unread == "" {
		line, ok := r.more()
		if !ok || r.size >= maxRowBytes {
			return 0, errors.New("a quote opens here and is never closed")
		}
		r.unread = line + "\n"
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	r.size += n
	return n, nil
}
