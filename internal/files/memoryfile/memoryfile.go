// Package memoryfile reads memories from JSON Lines, CSV, Markdown, MDX and plain text, and writes them as JSON Lines.
// It streams: of what it has read, it holds only a digest of each memory.
package memoryfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/internal/files/rows"
)

// Format is a kind of file.
type Format string

// The formats. CSV may be separated by commas, semicolons, tabs or bars.
const (
	JSONLines Format = "jsonl"
	CSV       Format = "csv"
	Markdown  Format = "markdown"
	MDX       Format = "mdx"
	Text      Format = "text"
)

var formatByExtension = map[string]Format{
	".jsonl": JSONLines, ".ndjson": JSONLines, ".json": JSONLines, ".csv": CSV, ".tsv": CSV,
	".md": Markdown, ".markdown": Markdown, ".mdx": MDX, ".txt": Text, ".text": Text,
}

// FormatOf returns the format that a file's extension stands for, if any.
func FormatOf(name string) Format { return formatByExtension[strings.ToLower(filepath.Ext(name))] }

// Reader reads the files of one import. Its zero value is ready to use.
type Reader struct {
	// Format is by default that of each file's extension.
	Format Format
	// Encoding is that of files without a byte order mark; by default UTF-8.
	Encoding encoding.Encoding
	// DateOrder is by default what each file's own dates show.
	DateOrder DateOrder
	// Zone is that of times that name none; by default UTC.
	Zone *time.Location
	// Defaults has the agent, type, scope, priority, session, end user and source of rows that lack them.
	Defaults domain.MemoryInput
	// Columns override what the names in a file suggest.
	Columns Columns
	// Reassign gives every row to the agent of Defaults.
	Reassign bool
	// Notice, if set, hears once of each thing that was accepted but may not be what was meant.
	Notice func(text string)

	// onColumn, if set, hears of each value of a table or an object, and of each column that must be chosen.
	onColumn func(cell)
	ids      identities
	noticed  map[string]bool
}

// file is one file being read.
type file struct {
	*Reader
	name, source string
	format       Format
	data         io.ReaderAt
	dates        dates
}

// record is a row before its cells are understood.
type record struct {
	imports.Place
	cells []cell
}

// Read yields a file's rows in order, and an error in place of each bad one. Anything that keeps it from reading on
// is the last error. It needs a ReaderAt to look ahead for a date that shows whether the day or the month is first.
// Errors give the name, and source is that of the memories which have no other.
func (r *Reader) Read(name, source string, data io.ReaderAt) iter.Seq2[imports.Row, error] {
	f := &file{Reader: r, name: name, source: norm.NFC.String(source), data: data, format: cmp.Or(r.Format, FormatOf(name))}
	f.dates = dates{given: r.DateOrder, shown: sync.OnceValue(f.shownOrder), zone: cmp.Or(r.Zone, time.UTC)}
	return func(yield func(imports.Row, error) bool) {
		for rec, err := range f.records() {
			var row imports.Row
			if err == nil {
				f.noteColumns(rec.cells)
				row, err = f.row(rec)
			}
			if !yield(row, err) || errors.Is(err, errOwner) {
				return
			}
		}
	}
}

// records reads the file from its start.
func (f *file) records() iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		in := rows.NewLines(f.name, io.NewSectionReader(f.data, 0, math.MaxInt64), f.Encoding)
		next, err := f.parser(in)
		if err != nil {
			yield(record{}, cmp.Or(in.Err, err))
			return
		}
		for {
			rec, err := next()
			if in.Err != nil {
				yield(record{}, in.Err)
				return
			}
			if errors.Is(err, io.EOF) || !yield(rec, err) {
				return
			}
		}
	}
}

// parser returns a function that gives the next record, or io.EOF.
func (f *file) parser(in *rows.Lines) (func() (record, error), error) {
	switch f.format {
	case JSONLines:
		return (&objects{in: rows.NewValues(in), named: &f.Columns}).next, nil
	case CSV:
		t, err := findTable(in, &f.Columns)
		f.noteColumns(t.columns)
		if err != nil {
			return nil, err
		}
		t.notice = f.notice
		if t.HasTitle {
			f.notice("%s is the header, and the text above it is left out.", t.HeaderAt)
		}
		return t.next, nil
	case Markdown, MDX, Text:
		return newDocument(in, f.format, &f.Columns).next, nil
	}
	return nil, fmt.Errorf("%s: the name does not end in .jsonl, .csv, .tsv, .md, .mdx or .txt: save it as one of those (--format names its kind instead)", f.name)
}

// noteColumns passes over a document, whose cells have no names that anyone could choose by.
func (f *file) noteColumns(cells []cell) {
	if f.onColumn != nil && (f.format == CSV || f.format == JSONLines) {
		for _, c := range cells {
			f.onColumn(c)
		}
	}
}

func (r *Reader) notice(format string, args ...any) {
	const most = 50 // A file may have a new key on every line.
	text := fmt.Sprintf(format, args...)
	if r.Notice == nil || r.noticed[text] || len(r.noticed) >= most {
		return
	}
	if r.noticed == nil {
		r.noticed = map[string]bool{}
	}
	r.noticed[text] = true
	r.Notice(text)
}
