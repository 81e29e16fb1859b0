package extract

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
)

var shared = New()

func fixture(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func section(content string) *io.SectionReader {
	return io.NewSectionReader(strings.NewReader(content), 0, int64(len(content)))
}

func read(t testing.TB, r *Readers, name, mediaType, content string) (domain.Reading, string) {
	t.Helper()
	var text strings.Builder
	reading, err := r.Read(t.Context(), &domain.File{Name: name, Reading: domain.Reading{MediaType: mediaType}}, section(content), &text)
	if err != nil {
		t.Fatal(err)
	}
	if reading.Plain {
		return reading, content
	}
	return reading, text.String()
}

// zipped takes pairs of a part's name and its content, and adds the link to the first.
func zipped(parts ...string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	parts = append(parts, "_rels/.rels", `<Relationships><Relationship Type="x/officeDocument" Target="/`+parts[0]+`"/></Relationships>`)
	for i := 0; i < len(parts); i += 2 {
		part, _ := archive.Create(parts[i]) // A buffer does not fail.
		_, _ = io.WriteString(part, parts[i+1])
	}
	_ = archive.Close()
	return file.String()
}

func docx(body string, more ...string) string {
	links := `<R><R Type="x/numbering" Target="numbering.xml"/><R Type="x/footnotes" Target="footnotes.xml"/></R>`
	return zipped(append([]string{"word/document2.xml", "<w:body>" + body + "</w:body>", "word/_rels/document2.xml.rels", links}, more...)...)
}

func xlsx(settings, rows string, more ...string) string {
	return zipped(append([]string{
		"xl/workbook.xml", `<workbook>` + settings + `<sheet name="S" r:id="1"/></workbook>`, "xl/s.xml", "<sheetData>" + rows + "</sheetData>",
		"xl/_rels/workbook.xml.rels", `<R><R Id="1" Target="s.xml"/><R Type="x/styles" Target="f.xml"/><R Type="x/sharedStrings" Target="t.xml"/></R>`,
	}, more...)...)
}

const (
	ordersText = "[Sheet \"Orders\"]\nCustomer,Zip,Day,At,Share,Price,Paid,Twice\n" +
		"\"Zoë \"\"Z\"\", Ltd\",01067,2024-02-01,09:30:00,12.5%,0.3 €,TRUE,0.6\n,,late\n\n[Sheet \"Notes\", hidden]\n30:00:00\n\n"
	terms    = "Mietvertrag für Zoë\nThe rent is 1 250 € a month.\n1. Pay on time.\n2. No pets.\n"
	formText = "[Page 1]\nName\n[Form field name: Ann Lee]\n\n"
)

func TestFilesAsProgramsSaveThem(t *testing.T) {
	for _, c := range []struct {
		name, text, problem string
		pages               int
	}{
		{name: "contract.docx", text: "# " + terms +
			"- Keys\n| Room | Area | Note |\n| Kitchen |  | tiled / new |\n| Total | | 54 |\n\nSigned\n\n[Header]\nDraft\n"},
		{name: "contract.pdf", pages: 2, text: "[Page 1]\nDraft\n" + terms +
			"• Keys\nRoom Area Note\nKitchen tiled\nnew\nTotal 54\n\n[Page 2]\nDraft\nSigned\n\n"},
		{name: "orders.xlsx", text: ordersText},
		{name: "uncalculated.xlsx", text: strings.Replace(ordersText, "0.6", "=F2*2", 1)},
		{name: "form.pdf", pages: 2, text: formText, problem: "1 of its 2 pages are scanned"},
		{name: "no-printing.pdf", text: formText, problem: "1 of its 2 pages are scanned"},
		{name: "scanned.pdf", pages: 1, problem: "it is scanned"},
		{name: "encrypted.pdf", problem: "it is encrypted"},
		{name: "encrypted.xlsx", problem: "it is encrypted"},
	} {
		content := fixture(t, c.name)

		got, text := read(t, shared, "no hint", "text/plain", content)

		if text != c.text || got.Pages != c.pages || !strings.HasPrefix(got.Problem, c.problem) || c.problem == "" && got.Problem != "" {
			t.Errorf("%s: %+v\n%q", c.name, got, text)
		}
		if got, _ := read(t, shared, c.name, "", content[:len(content)/3]); got.Problem == "" || got.Pages > 0 {
			t.Errorf("a third of %s: %+v", c.name, got)
		}
	}
}

func TestTextInAnyEncodingBecomesUTF8(t *testing.T) {
	late := strings.Repeat("plain words\n", 200)
	for _, c := range []struct{ content, declared, text, problem string }{
		{content: "BMI,Größe\r\n", text: "BMI,Größe\r\n"},
		{content: late + "Zoë", declared: "text/csv; charset=iso-8859-1", text: late + "Zoë"},
		{content: "\xef\xbb\xbfZoë", text: "Zoë"},
		{content: "\xff\xfeZ\x00o\x00\xeb\x00", text: "Zoë"},
		{content: "\x93\x8c\x8b\x9e", declared: "text/csv; charset=Shift_JIS", text: "東京"},
		{content: late + "Zo\xeb \x80", text: late + "Zoë €", problem: "it is not valid UTF-8, and was read as windows-1252"},
		{content: "é" + late + "\xff", text: "é" + late + "\ufffd", problem: "it is not valid UTF-8, and was read as utf-8"},
		{content: late + "é\x00b", text: late + "éb"},
		{content: "\x7fELF\x02\x01\x01\x00\x00", problem: "it is not text"},
		{content: "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", problem: "it is in one of Office's old formats"},
		{content: zipped("content.xml", ""), problem: "it is an OpenDocument file"},
		{problem: "it is empty"},
	} {
		got, text := read(t, shared, "a.csv", c.declared, c.content)

		if text != c.text || !strings.HasPrefix(got.Problem, c.problem) || c.problem == "" && got.Problem != "" {
			t.Errorf("%.20q: %+v, %q", c.content, got, text[max(len(text)-20, 0):])
		}
	}
}

func TestWordIsReadWithItsChangesAcceptedAndItsClausesNumbered(t *testing.T) {
	item := func(list, level int, text string) string {
		return fmt.Sprintf(`<w:p><w:pPr><w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr></w:pPr><w:t>%s</w:t></w:p>`, level, list, text)
	}
	file := docx(`<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:t>Pay </w:t><w:del><w:delText>10</w:delText><w:tab/></w:del><w:ins><w:t>20</w:t></w:ins>
		<w:r><w:strike/><w:t> now</w:t></w:r><w:r><w:strike w:val="0"/></w:r><w:instrText>PAGE</w:instrText><w:footnoteReference w:id="2"/><mc:Choice><w:t> box</w:t></mc:Choice><mc:Fallback><w:t> box</w:t></mc:Fallback></w:p>`+
		item(1, 0, "A")+item(1, 1, "B")+item(1, 1, "C")+item(1, 0, "D")+item(1, 1, "E")+item(2, 0, "F"),
		"word/numbering.xml", `<n><abstractNum abstractNumId="7"><lvl ilvl="0"><start val="3"/><numFmt val="upperRoman"/><lvlText val="%1."/></lvl>
			<lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="%1(%2)"/></lvl></abstractNum><num numId="1"><abstractNumId val="7"/></num>
			<num numId="2"><abstractNumId val="7"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num></n>`,
		"word/footnotes.xml", `<f><footnote type="separator" id="0"><p/></footnote><footnote id="2"><p><t>Net.</t></p></footnote></f>`)

	_, text := read(t, shared, "a.docx", "", file)

	if want := "Pay 20~~ now~~[^2] box\nIII. A\nIII(a) B\nIII(b) C\nIV. D\nIV(a) E\nI. F\n\n[Footnotes]\n[^2]: Net.\n"; text != want {
		t.Errorf("got %q", text)
	}
}

func TestExcelsCellsKeepTheirMeaning(t *testing.T) {
	file := xlsx(`<workbookPr date1904="1"/>`, `<row><c s="1"><v>43861.5</v></c><c s="2"><v>3</v></c><c t="s"><v>0</v></c><c t="e"><v>#N/A</v></c>
		<c t="inlineStr"><is><t>a_x000D_b</t></is></c><c><v>1.2345678901234E+17</v></c><c t="str"><f>""</f><v/></c><c s="3"><v>-1.1000000000000001</v></c></row>`,
		"xl/t.xml", `<sst><si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si></sst>`,
		"xl/f.xml", `<s><numFmt numFmtId="164" formatCode="0 &quot;days&quot;"/><numFmt numFmtId="165" formatCode="&quot;$&quot;0.00_);[Red]0"/>
			<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></s>`)

	_, text := read(t, shared, "a.xlsx", "", file)

	if want := "[Sheet \"S\"]\n2024-02-01 12:00:00,3,東京,#N/A,\"a\rb\",123456789012340000,,-1.1 $\n\n"; text != want {
		t.Errorf("got %q", text)
	}
}

// pdfOf has one page with this content. PDFium finds the objects without a table of them.
func pdfOf(content string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = io.WriteString(w, content) // A buffer does not fail.
	_ = w.Close()
	return fmt.Sprintf("%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"+
		"3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R>>endobj\n4 0 obj<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream endobj\ntrailer<</Root 1 0 R>>",
		packed.Len(), &packed)
}

func TestEveryPageOfALargePDFIsRead(t *testing.T) {
	var file, want strings.Builder
	file.WriteString("%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[10 0 R 20 0 R 30 0 R]/Count 3>>endobj\n")
	for page := 1; page <= 3; page++ {
		content := fmt.Sprintf("BT /F 9 Tf (part %d) Tj ET%s", page, strings.Repeat(" ", 9<<20))
		fmt.Fprintf(&file, "%d0 0 obj<</Type/Page/Parent 2 0 R/Contents %[1]d1 0 R>>endobj\n%[1]d1 0 obj<</Length %d>>stream\n%s\nendstream endobj\n",
			page, len(content), content)
		fmt.Fprintf(&want, "[Page %d]\npart %[1]d\n\n", page)
	}

	got, text := read(t, shared, "a.pdf", "", file.String()+"trailer<</Root 1 0 R>>")

	if text != want.String() || got.Pages != 3 {
		t.Errorf("got %+v and %q", got, text)
	}
}

func TestAFileThatUnpacksToTooMuchIsStopped(t *testing.T) {
	short, hurried := New(), New()
	short.TextBytes, hurried.Time = 10_000, time.Nanosecond
	for _, c := range []struct {
		readers          *Readers
		content, problem string
	}{
		{shared, docx("<t>" + strings.Repeat("a", 9<<20) + "</t>"), "needs more memory"},
		{shared, xlsx("", "", "xl/t.xml", strings.Repeat("<si><t>"+strings.Repeat("a", 1<<20)+"</t></si>", 65)), "needs more memory"},
		{shared, xlsx("", `<row><c r="ZZZZZZZZZZZZZZZZ1"><v>1</v></c></row>`), "it is broken"},
		{shared, docx(`<!DOCTYPE d [<!ENTITY e SYSTEM "testdata/make.py">]><t>&e;</t>`), "it is broken"},
		{shared, pdfOf(strings.Repeat(" ", 200<<20)), "needs more memory"},
		{short, xlsx("", strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 1000)), "more than 10000 bytes of text"},
		{hurried, docx(strings.Repeat("<t>a</t>", 2_000_000)), "takes more than 1ns"},
	} {
		if got, text := read(t, c.readers, "a", "", c.content); !strings.Contains(got.Problem, c.problem) || int64(len(text)) > c.readers.TextBytes {
			t.Errorf("want %q, got %+v and %d bytes", c.problem, got, len(text))
		}
	}
}

// hooked calls a function before each read beyond the file's head.
type hooked struct {
	io.ReaderAt
	before func() error
}

func (h hooked) ReadAt(p []byte, offset int64) (int, error) {
	if offset > headBytes {
		if err := h.before(); err != nil {
			return 0, err
		}
	}
	return h.ReaderAt.ReadAt(p, offset)
}

func TestAFailingStoreOrACallerWhoLeavesIsNotTakenForABrokenFile(t *testing.T) {
	down := errors.New("the store is down")
	for _, name := range []string{"contract.pdf", "contract.docx"} {
		content := section(fixture(t, name))
		readWith := func(ctx context.Context, before func() error) error {
			_, err := shared.Read(ctx, &domain.File{Name: name}, io.NewSectionReader(hooked{content, before}, 0, content.Size()), io.Discard)
			return err
		}
		ctx, leave := context.WithCancel(t.Context())

		failed := readWith(ctx, func() error { return down })
		left := readWith(ctx, func() error {
			leave()
			return nil
		})

		if !errors.Is(failed, down) || !errors.Is(left, context.Canceled) {
			t.Errorf("%s: got %v and %v", name, failed, left)
		}
		leave()
	}
}

func FuzzOfficeParts(f *testing.F) {
	f.Add(`<p><pStyle val="a"/><numId val="1"/><t>a</t></p><tc><gridSpan val="2"/></tc>`, `<abstractNum/><lvl ilvl="1"/><num numId="1"/>`)
	f.Add(`<row><c r="B1" s="0"><v>1.5</v></c></row>`, `<numFmt numFmtId="1" formatCode="[h]"/><xf numFmtId="1"/><si><t>a</t></si>`)
	f.Fuzz(func(t *testing.T, body, index string) {
		for _, file := range []string{docx(body, "word/numbering.xml", index), xlsx("", body, "xl/f.xml", index, "xl/t.xml", index)} {
			var p domain.Problems
			reading, text := read(t, shared, "a", "", file)
			p.Text("text", text+reading.Problem, 1<<30)
			if p != nil {
				t.Error(p)
			}
		}
	})
}
