package memoryfile

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/internal/files/rows"
)

// maxColumns bounds those that are reported, since JSON Lines may have a new key on every line.
const maxColumns = 200

// ReadUpload is the imports.Reader.
func ReadUpload(upload imports.Upload, report *imports.Report) (iter.Seq2[imports.Row, error], error) {
	r, problems := readerFor(upload)
	data, err := base64.StdEncoding.DecodeString(upload.Data)
	if err != nil {
		problems.Add("input.data", "must be base64")
	}
	r.Notice = func(text string) { report.Notices = append(report.Notices, rows.WithoutFlags(text)) }
	r.onColumn = func(c cell) { noteColumn(report, c) }
	return func(yield func(imports.Row, error) bool) {
		for row, err := range r.Read(upload.Name, cmp.Or(upload.Source, upload.Name), bytes.NewReader(data)) {
			if err != nil {
				err = errors.New(rows.WithoutFlags(err.Error()))
			}
			if !yield(row, err) {
				return
			}
		}
	}, problems.Err()
}

func readerFor(upload imports.Upload) (r *Reader, p domain.Problems) {
	r = &Reader{Defaults: domain.MemoryInput{
		AgentID: upload.AgentID, Scope: upload.Scope, Type: upload.Type, Person: upload.Person, Session: upload.Session,
	}}
	for i, c := range upload.Columns {
		if err := r.Columns.choose(c.Name, c.Field); err != nil {
			p.Add(fmt.Sprintf("input.columns[%d].field", i), "%v", err)
		}
	}
	if upload.DayFirst != nil {
		r.DateOrder = map[bool]DateOrder{true: DayFirst, false: MonthFirst}[*upload.DayFirst]
	}
	var err error
	r.Encoding, err = htmlindex.Get(cmp.Or(upload.Encoding, "utf-8"))
	if err != nil {
		p.Add("input.encoding", "must be an encoding such as windows-1252, macintosh or shift_jis")
	}
	r.Zone, err = time.LoadLocation(upload.TimeZone)
	if err != nil {
		p.Add("input.timeZone", "must be a time zone such as Europe/Berlin")
	}
	return r, p
}

// noteColumn keeps a column's first value, unless a later one raises the question of whose memory a row is.
func noteColumn(report *imports.Report, c cell) {
	column := imports.Column{Name: c.name, Field: c.field, Example: safetext.Shorten(safetext.Clean(c.text), 100)}
	switch c.field {
	case "", extra:
		column.Field = "metadata"
	case undecided:
		column.Field = ""
	}
	i := slices.IndexFunc(report.Columns, func(known imports.Column) bool { return known.Name == c.name })
	switch {
	case i < 0 && len(report.Columns) < maxColumns:
		report.Columns = append(report.Columns, column)
	case i >= 0 && (c.field == undecided || report.Columns[i].Example == ""):
		report.Columns[i] = column
	}
}
