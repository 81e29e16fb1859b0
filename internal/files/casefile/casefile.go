// Package casefile reads the cases of a dataset from CSV and JSON Lines.
package casefile

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/internal/files/rows"
)

// Reader reads the files of one import. Its zero value is ready to use.
type Reader struct {
	// Encoding is that of files without a byte order mark; by default UTF-8.
	Encoding encoding.Encoding
	Columns  Columns

	// Cases are those of all the files so far.
	Cases imports.CaseRows
	// Notices tell of what was accepted, but may not be what was meant.
	Notices []string

	// made counts the cases that have been given each made-up name.
	made map[string]int
}

// cell is one value of a row.
type cell struct {
	name, field, text string
	// json is set in JSON Lines.
	json domain.JSON
}

// nextRow returns a row's cells that are not empty, or io.EOF.
type nextRow func() (imports.Place, []cell, error)

// Read adds a file's cases. It returns an error for each bad row, up to imports.MaxProblems.
func (r *Reader) Read(name string, data io.Reader) (problems []error) {
	in := rows.NewLines(name, data, r.Encoding)
	next, err := r.open(in)
	if in.Err != nil {
		return []error{in.Err}
	}
	if err != nil {
		return []error{err}
	}
	before, unknown := len(r.Cases), map[string]bool{}
	for len(problems) < imports.MaxProblems {
		at, cells, err := next()
		switch {
		case in.Err != nil:
			return append(problems, in.Err)
		case errors.Is(err, io.EOF) && len(r.Cases) == before && problems == nil:
			return []error{fmt.Errorf("%s: holds no cases", name)}
		case errors.Is(err, io.EOF):
			return problems
		case err != nil:
			problems = append(problems, err)
		case len(r.Cases) >= domain.MaxCases:
			return append(problems, at.Errorf("a dataset may have at most %d cases", domain.MaxCases))
		default:
			problems = append(problems, unknownCells(at, cells, unknown)...)
			problems = append(problems, r.add(at, cells)...)
		}
	}
	return problems[:imports.MaxProblems]
}

func (r *Reader) open(in *rows.Lines) (nextRow, error) {
	switch strings.ToLower(filepath.Ext(in.File)) {
	case ".csv", ".tsv":
		return r.openTable(in)
	case ".jsonl", ".ndjson", ".json":
		return r.openObjects(in), nil
	}
	return nil, fmt.Errorf("%s: the name does not end in .csv, .tsv, .jsonl or .json: save it as one of those", in.File)
}

// unknownCells refuses what is no field, once for each name. If it were left out, a misspelt expectation would always be met.
func unknownCells(at imports.Place, cells []cell, reported map[string]bool) (problems []error) {
	for _, c := range cells {
		if c.field != "" || reported[c.name] {
			continue
		}
		reported[c.name] = true
		problems = append(problems, at.Errorf(
			"%.64q is no field of a case: rename it to one, such as contains or rubric, or say what it holds (--column NAME=FIELD), or have it left out (--column NAME=)", c.name))
	}
	return problems
}
