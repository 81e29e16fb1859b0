package extract

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/tetratelabs/wazero"

	"github.com/roost-server/roost/domain/safetext"
)

const pdfType = "application/pdf"

// readPDF gives each file a PDFium of its own, so that nothing of one is left for the next to read.
func readPDF(ctx context.Context, code wazero.CompilationCache, f *file) error {
	if err := f.reserve(ctx, usualPDFMemory); err != nil {
		return err
	}
	pool, err := startPDFium(withBudget(ctx, f), code)
	if err != nil {
		return err
	}
	defer pool.Close()
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return err
	}
	p := &pdf{Pdfium: instance, content: &countingReader{SectionReader: f.fromStart()}, wantsLines: f.outline != nil}
	if err := p.open(); err != nil {
		return err
	}
	return p.read(f)
}

type pdf struct {
	pdfium.Pdfium
	content  *countingReader
	document references.FPDF_DOCUMENT
	// lines are those of all the pages so far, if an outline wants them.
	wantsLines bool
	lines      []pdfLine
}

type countingReader struct {
	*io.SectionReader
	count int
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.SectionReader.Read(p)
	r.count += n
	return n, err
}

func (p *pdf) open() error {
	opened, err := p.OpenDocument(&requests.OpenDocument{FileReader: p.content, FileReaderSize: p.content.Size()})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return errEncrypted
	} else if err != nil {
		return err
	}
	p.document, p.content.count = opened.Document, 0
	return nil
}

// reopenIfFull bounds PDFium's memory. That keeps all that it has read of a document, pictures included, until it is closed.
func (p *pdf) reopenIfFull() error {
	const mostHeld = 16 << 20
	if p.content.count < mostHeld {
		return nil
	}
	if _, err := p.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: p.document}); err != nil {
		return err
	}
	return p.open()
}

func (p *pdf) read(f *file) error {
	count, err := p.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: p.document})
	if err != nil || count.PageCount == 0 {
		return errBroken
	}
	textless := 0
	for index := range count.PageCount {
		if err := p.reopenIfFull(); err != nil {
			return err
		}
		text, err := p.pageText(index)
		if err != nil {
			return problem(fmt.Sprintf("its page %d is broken, or needs more memory than one file may take", index+1))
		}
		if text == "" {
			textless++
		} else if _, err := fmt.Fprintf(f.text, "[Page %d]\n%s\n\n", index+1, text); err != nil {
			return err
		}
		if f.outline != nil {
			f.outline.progress(float64(index+1) / float64(count.PageCount))
		}
	}
	if isGarbled(p.lines) {
		return problem("its fonts do not say which letters they draw, so its text is garbled; print it to a new PDF, or run OCR on it")
	}
	if f.outline != nil {
		f.outline.addPDF(p.lines, p.bookmarks())
	}
	// Providers refuse any encryption, even one that only forbids printing and needs no password.
	security, err := p.FPDF_GetSecurityHandlerRevision(&requests.FPDF_GetSecurityHandlerRevision{Document: p.document})
	if err == nil && security.SecurityHandlerRevision < 0 {
		f.Pages = count.PageCount
	}
	switch textless {
	case 0:
		return err
	case count.PageCount:
		return problem("it is scanned or blank: its pages have no text, and pictures are not read")
	default:
		return flaw(fmt.Sprintf("%d of its %d pages are scanned or blank, and have no text", textless, count.PageCount))
	}
}

// pdfCharacters puts right PDFium's line ends, its mark for a hyphen at the end of a line, and the Symbol font's bullet.
var pdfCharacters = strings.NewReplacer("\r\n", "\n", "\ufffe", "-\n", "\x02", "-\n", "\uf0b7", "•")

// pageText takes the page's text in one call. The library's GetPageText makes one for each character.
func (p *pdf) pageText(index int) (string, error) {
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: p.document, Index: index}}
	loaded, err := p.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return "", err
	}
	chars, err := p.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: loaded.TextPage})
	if err != nil {
		return "", err
	}
	var text string
	if chars.Count > 0 {
		got, err := p.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: loaded.TextPage, Count: chars.Count})
		if err != nil {
			return "", err
		}
		text = pdfCharacters.Replace(safetext.Clean(got.Text))
		p.addLines(index+1, got.Text, func(offset int) float64 { return p.fontSize(loaded.TextPage, offset) })
	}
	if _, err := p.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: loaded.TextPage}); err != nil {
		return "", err
	}
	fields, err := p.fieldsText(page)
	p.addLines(index+1, fields, func(int) float64 { return 0 })
	return strings.TrimFunc(text+fields, unicode.IsSpace), err
}

// fieldsText returns what has been filled into a page's form, which is no part of the page's own text.
func (p *pdf) fieldsText(page requests.Page) (string, error) {
	count, err := p.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: page})
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for index := range count.Count {
		found, err := p.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: page, Index: index})
		if err != nil {
			continue // Viewers pass over an annotation that is broken.
		}
		if value := p.annotationValue(found.Annotation, "V"); value != "" {
			fmt.Fprintf(&text, "\n[Form field %s: %s]", p.annotationValue(found.Annotation, "T"), value)
		}
		if _, err := p.FPDFPage_CloseAnnot(&requests.FPDFPage_CloseAnnot{Annotation: found.Annotation}); err != nil {
			return "", err
		}
		if text.Len() > maxTokenBytes {
			return "", errTooLarge
		}
	}
	return text.String(), nil
}

// annotationValue is empty if there is none.
func (p *pdf) annotationValue(annotation references.FPDF_ANNOTATION, key string) string {
	got, err := p.FPDFAnnot_GetStringValue(&requests.FPDFAnnot_GetStringValue{Annotation: annotation, Key: key})
	if err != nil {
		return ""
	}
	return safetext.Clean(got.Value)
}
