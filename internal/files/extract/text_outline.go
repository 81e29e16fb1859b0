package extract

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/memoryfile"
)

// outlineText takes a file that is UTF-8 by now. Kinds of text cannot be told apart by their content, so it goes by the name.
func outlineText(ctx context.Context, f *file) error {
	const parsedBytes = 16 // This is about what a byte of HTML takes as a tree.
	if err := f.reserve(ctx, parsedBytes*f.content.Size()); err != nil {
		return err
	}
	data, err := io.ReadAll(f.fromStart())
	if err != nil {
		return err
	}
	text, format := string(data), memoryfile.FormatOf(f.name)
	switch {
	case slices.Contains(binaryExtensions, f.extension()):
		return unknownKind(f)
	case f.declaredType == "text/html" || format == "" && strings.HasPrefix(http.DetectContentType(data), "text/html"):
		return outlineHTML(ctx, text, f.outline)
	case format == memoryfile.CSV:
		return outlineCSV(text, f.outline)
	case format != memoryfile.Markdown && format != memoryfile.MDX:
		format = memoryfile.Text
	}
	return memoryfile.Paragraphs(f.name, strings.NewReader(text), format, f.outline.addMarkdown)
}

var (
	// tableRule is the line under the header of a table in Markdown.
	tableRule = regexp.MustCompile(`(?m)^[ \t]*\|?(?:[ \t]*:?-+:?[ \t]*\|)+(?:[ \t]*:?-+:?)?[ \t]*$`)
	tableCell = regexp.MustCompile(`(?:\\.|[^|\\])*(?:\||$)`)
)

// addMarkdown adds a paragraph, which may end in a table.
func (o *outline) addMarkdown(titles []string, text string) {
	rule := tableRule.FindStringIndex(text)
	isCode := strings.Contains(text, "```") || strings.Contains(text, "~~~")
	switch {
	case rule != nil && rule[0] > 0 && !isCode:
		header := strings.LastIndexByte(text[:rule[0]-1], '\n') + 1
		if header > 0 {
			o.blocks = append(o.blocks, domain.OutlineBlock{Headings: titles, Text: text[:header]})
		}
		rows := markdownRows(text[header:rule[0]-1] + text[rule[1]:])
		o.blocks = append(o.blocks, domain.OutlineBlock{Headings: titles, Rows: rows, HasHeader: true})
	case strings.HasPrefix(text, "|") && o.endsInTableUnder(titles): // A very long table comes in pieces.
		last := &o.blocks[len(o.blocks)-1]
		last.Rows = append(last.Rows, markdownRows(text)...)
	default:
		o.blocks = append(o.blocks, domain.OutlineBlock{Headings: titles, Text: text})
	}
}

func (o *outline) endsInTableUnder(titles []string) bool {
	last := len(o.blocks) - 1
	return last >= 0 && o.blocks[last].Rows != nil && slices.Equal(o.blocks[last].Headings, titles)
}

func markdownRows(text string) [][]string {
	return xslices.Map(strings.Split(text, "\n"), func(line string) []string {
		cells := tableCell.FindAllString(strings.TrimPrefix(strings.TrimSpace(line), "|"), -1)
		return xslices.Map(cells, func(cell string) string {
			return strings.ReplaceAll(strings.TrimSuffix(cell, "|"), `\|`, "|")
		})
	})
}

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "", "\ufeff", "")
	// separatorLine is how Excel is told a file's delimiter.
	separatorLine = regexp.MustCompile(`^sep=.\n`)
)

func outlineCSV(text string, o *outline) error {
	text = separatorLine.ReplaceAllString(lineEnds.Replace(text), "")
	reader := newCSVReader(text, delimiterOf(text))
	var rows [][]string
	for ended := 0; ; {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			o.addTable(rows)
			return nil
		}
		if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		if line > ended+1 { // The reader skips empty lines, which may stand between two tables.
			rows = append(rows, nil)
		}
		rows = append(rows, row)
		ended = line + strings.Count(strings.Join(row, ""), "\n")
	}
}

func newCSVReader(text string, delimiter rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = delimiter, -1, true
	reader.TrimLeadingSpace = delimiter != '\t' // It would take the tab of an empty value for space.
	return reader
}

// delimiterOf returns the one under which the most of the first rows have the same number of columns, and more than one.
// A comma comes last, since the others seldom stand in a value.
func delimiterOf(text string) rune {
	const sampledRows = 50
	start := domain.StartOf(text, 256<<10)
	agreeing := func(delimiter rune) (most int) {
		reader, rowsByWidth := newCSVReader(start, delimiter), map[int]int{}
		for range sampledRows {
			row, _ := reader.Read() // Past the end it is empty.
			if len(row) > 1 {
				rowsByWidth[len(row)]++
				most = max(most, rowsByWidth[len(row)])
			}
		}
		return most
	}
	delimiters := []rune{'\t', ';', '|', ','}
	return slices.MaxFunc(delimiters, func(a, b rune) int { return cmp.Compare(agreeing(a), agreeing(b)) })
}
