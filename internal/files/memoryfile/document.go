package memoryfile

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/files/headings"
	"github.com/roost-server/roost/internal/files/rows"
)

// maxParagraphBytes is where, at the next line end, a text without blank lines is cut.
const maxParagraphBytes = 64 << 10

var (
	hashHeading = regexp.MustCompile(`^ {0,3}(#{1,6})(?:[\s\x{A0}]+(.*?))??(?:\s+#+)?$`)
	underline   = regexp.MustCompile(`^ {0,3}(=+|-+)$`)
	rule        = regexp.MustCompile(`^ {0,3}((- *){3,}|(\* *){3,}|(_ *){3,})$`)
	fenceStart  = regexp.MustCompile("^\\s*(?:(`{3,})[^`]*$|(~{3,}))")
	// notTitle finds a list, quotation, table or code, none of which a line of dashes turns into a heading.
	notTitle = regexp.MustCompile("(?m)^( {4}|\\s*([-*+] |\\d+[.)] |[>|]|```|~~~))")
)

// document splits text into paragraphs. It goes by lines, because the Markdown parsers need the whole file in memory.
type document struct {
	in      *rows.Lines
	format  Format
	columns *Columns
	// owners are the cells of the front matter that every paragraph gets.
	owners []cell

	ready []paragraph
	text  strings.Builder
	start imports.Place

	headings headings.Path
	// headingAt is where the last heading is.
	headingAt imports.Place
	// fence is what closes the block of code being read.
	fence string
}

func newDocument(in *rows.Lines, format Format, columns *Columns) *document {
	d := &document{in: in, format: format, columns: columns}
	if format != Text {
		d.takeFrontMatter()
	}
	return d
}

// paragraph has no text if it stands for a heading that has nothing under it.
type paragraph struct {
	imports.Place
	headings []string
	text     string
}

// Paragraphs calls take with each paragraph of a Markdown, MDX or text file in UTF-8, and the headings that it stands under.
// A heading with nothing under it comes with no text.
func Paragraphs(name string, r io.Reader, format Format, take func(headings []string, text string)) error {
	d := newDocument(rows.NewLines(name, r, nil), format, &Columns{})
	for p, ok := d.nextParagraph(); ok; p, ok = d.nextParagraph() {
		take(p.headings, p.text)
	}
	return d.in.Err
}

// next puts the headings before the text, for searches and models to see, and in the metadata, to filter by.
func (d *document) next() (record, error) {
	p, ok := d.nextParagraph()
	if !ok {
		return record{}, io.EOF
	}
	rec := record{Place: p.Place, cells: slices.Clone(d.owners)}
	if len(p.headings) > 0 {
		p.text = strings.TrimSpace(strings.Join(p.headings, " > ") + "\n\n" + p.text)
		metadata := rawjson.Encode(map[string]any{"headings": p.headings})
		rec.cells = append(rec.cells, cell{field: "metadata", text: string(metadata)})
	}
	rec.cells = append(rec.cells, cell{field: "content", text: p.text})
	return rec, nil
}

func (d *document) nextParagraph() (paragraph, bool) {
	for len(d.ready) == 0 {
		line, ok := d.in.Next()
		if ok {
			d.take(strings.TrimRightFunc(line, unicode.IsSpace))
			continue
		}
		d.endParagraph()
		d.keepBare(d.headings.Close(headings.Title))
		if len(d.ready) == 0 {
			return paragraph{}, false
		}
	}
	p := d.ready[0]
	d.ready = d.ready[1:]
	return p, true
}

func (d *document) take(line string) {
	switch {
	case d.fence != "":
		if mark := strings.TrimSpace(line); strings.HasPrefix(mark, d.fence) && strings.Trim(mark, d.fence[:1]) == "" {
			d.fence = ""
		}
		d.add(line)
	case line == "":
		d.endParagraph()
	case d.format == MDX && d.takeMDX(line):
	case d.format == Text || !d.takeStructure(line):
		d.add(line)
	}
}

// takeStructure reports whether the line was all markup, leaving no text to add.
func (d *document) takeStructure(line string) bool {
	if m := fenceStart.FindStringSubmatch(line); m != nil {
		d.fence = m[1] + m[2]
		return false
	}
	if m := hashHeading.FindStringSubmatch(line); m != nil {
		d.endParagraph()
		d.open(d.in.Place, len(m[1]), m[2])
		return true
	}
	if underline.MatchString(line) && d.text.Len() > 0 && !notTitle.MatchString(d.text.String()) {
		level := 2
		if strings.HasSuffix(line, "=") {
			level = 1
		}
		d.open(d.start, level, d.text.String())
		d.text.Reset()
		return true
	}
	if rule.MatchString(line) {
		d.endParagraph()
		return true
	}
	return false
}

func (d *document) add(line string) {
	if d.text.Len() == 0 {
		d.start = d.in.Place
	}
	d.text.WriteString(line + "\n")
	if d.text.Len() > maxParagraphBytes {
		d.endParagraph()
	}
}

func (d *document) endParagraph() {
	if text := strings.TrimRight(d.text.String(), "\n"); text != "" {
		d.ready = append(d.ready, paragraph{d.start, d.headings.Use(), text})
	}
	d.text.Reset()
}

func (d *document) open(at imports.Place, level int, title string) {
	d.keepBare(d.headings.Open(level, title))
	d.headingAt = at
}

func (d *document) keepBare(titles []string) {
	if titles != nil {
		d.ready = append(d.ready, paragraph{Place: d.headingAt, headings: titles})
	}
}
