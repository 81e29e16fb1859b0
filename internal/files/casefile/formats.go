package casefile

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/internal/files/rows"
)

func (r *Reader) openTable(in *rows.Lines) (nextRow, error) {
	table, found := rows.FindTable(in, func(names []string) bool { return slices.ContainsFunc(r.Columns.fieldsOf(names), isInput) })
	if !found {
		return nil, imports.Place{File: in.File, Line: 1}.Errorf("no header was found: name the column that holds the inputs `message`, or choose it (--column NAME=message)")
	}
	if table.HasTitle {
		r.Notices = append(r.Notices, fmt.Sprintf("%s is the header, and the text above it is left out.", table.HeaderAt))
	}
	fields := r.Columns.fieldsOf(table.Columns)
	return func() (at imports.Place, cells []cell, err error) {
		at, values, err := table.Next()
		for i, value := range values {
			if value != "" {
				cells = append(cells, cell{name: table.Columns[i], field: fields[i], text: value})
			}
		}
		return at, cells, err
	}, nil
}

func (r *Reader) openObjects(in *rows.Lines) nextRow {
	values := rows.NewValues(in)
	return func() (at imports.Place, cells []cell, err error) {
		at, object, err := values.Next()
		if err != nil {
			return at, nil, err
		}
		if !object.IsObject() {
			return at, nil, at.Errorf(`each case must be one JSON object, such as {"message": "..."}`)
		}
		var names []string
		for key, value := range object.ForEach {
			if len(cells) == maxKeys {
				return at, nil, at.Errorf("a case may have at most %d keys", maxKeys)
			}
			if text := textOf(value); text != "" {
				names = append(names, key.Str)
				cells = append(cells, cell{name: key.Str, text: text, json: domain.JSON(value.Raw)})
			}
		}
		for i, field := range r.Columns.fieldsOf(names) {
			cells[i].field = field
		}
		return at, cells, nil
	}
}

// maxKeys keeps a line that is no case from costing more than its size.
const maxKeys = 1000

// textOf keeps a number's digits as they were written. It is empty for null.
func textOf(value gjson.Result) string {
	if value.Type == gjson.String || value.Type == gjson.Null {
		return value.Str
	}
	return value.Raw
}
