package imports

import (
	"regexp"
	"strconv"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// CaseUpload is a file of cases that a caller has sent, with how to read it.
type CaseUpload struct {
	Dataset string
	// Name says by its extension what kind of file it is.
	Name string
	// Data is in base64.
	Data     string
	Columns  []CaseColumn
	Encoding string
	// Replace drops the dataset's cases that the file lacks.
	Replace bool
}

// CaseColumn says what a column or a key holds, whatever its name suggests.
type CaseColumn struct {
	Name string
	// Field is empty for one that is to be left out.
	Field string
}

// CaseImport says what an import has done.
type CaseImport struct {
	Dataset *domain.Dataset
	// Cases counts those of the file.
	Cases   int
	Notices []string
}

// CaseReader reads all of an upload, or returns an InvalidInput error that names its first bad rows.
type CaseReader func(CaseUpload) (cases CaseRows, notices []string, err error)

// CaseRow is a case, and where it begins.
type CaseRow struct {
	Place
	Case domain.CaseInput
}

// CaseRows are in the order in which they are given to a dataset.
type CaseRows []CaseRow

// Inputs returns the cases without their places.
func (rows CaseRows) Inputs() []domain.CaseInput {
	return xslices.Map(rows, func(row CaseRow) domain.CaseInput { return row.Case })
}

var casePath = regexp.MustCompile(`cases\[(\d+)\]\.?(.*)`)

// Locate turns a complaint about a DatasetInput into one that begins with its row's place, if it is about a row.
func (rows CaseRows) Locate(path, message string) (located string, ok bool) {
	match := casePath.FindStringSubmatch(path)
	if match == nil {
		return "", false
	}
	i, _ := strconv.Atoi(match[1]) // These are digits.
	if field := match[2]; field != "" {
		message = field + ": " + message
	}
	return rows[i].String() + ": " + message, true
}
