package extract

import (
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"path"
	"slices"
	"strings"
)

const (
	// maxDirectoryBytes bounds the list of an archive's parts, and maxTokenBytes one tag or one run of text.
	maxDirectoryBytes = 4 << 20
	maxTokenBytes     = 8 << 20
	// maxIndexBytes bounds a part that is kept in memory, such as the styles. One that is streamed is bounded by time.
	maxIndexBytes = 32 << 20
	streamed      = math.MaxInt64
)

const (
	wordType  = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
	excelType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// compoundSignature begins Office's old formats, and the envelope of an encrypted file in the new ones.
var compoundSignature = []byte{0xD0, 0xCF, 0x11, 0xE0, 0xA1, 0xB1, 0x1A, 0xE1}

// explainCompound looks for the name of the encrypted stream, which never lies across two blocks.
func explainCompound(f *file) error {
	name := []byte(strings.Join(strings.Split("EncryptedPackage", ""), "\x00"))
	block := make([]byte, 64<<10)
	for offset := int64(0); offset < f.content.Size(); offset += int64(len(block)) {
		n, _ := f.content.ReadAt(block, offset) // The source remembers a failure.
		if bytes.Contains(block[:n], name) {
			return errEncrypted
		}
	}
	return problem("it is in one of Office's old formats; save it as .docx, .xlsx or PDF")
}

// archive is a Word or Excel file.
type archive struct {
	ctx context.Context
	// parts are by their names in lower case.
	parts map[string]*zip.File
}

func readOffice(ctx context.Context, f *file) error {
	content := &meteredReaderAt{ReaderAt: f.content, left: maxDirectoryBytes}
	zipped, err := zip.NewReader(content, f.content.Size())
	if err != nil {
		return err
	}
	content.left = math.MaxInt64
	a := archive{ctx: ctx, parts: map[string]*zip.File{}}
	for _, part := range zipped.File {
		a.parts[strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(part.Name, `\`, "/"), "/"))] = part
	}
	if err := f.reserve(ctx, a.memory()); err != nil {
		return err
	}
	links, err := a.links("")
	switch main := links.first("officeDocument"); {
	case err != nil:
		return err
	case strings.HasPrefix(main, "word/"):
		f.MediaType = wordType
		return readWord(a, main, f.text, f.outline)
	case strings.HasPrefix(main, "xl/") && strings.HasSuffix(main, ".xml"):
		f.MediaType = excelType
		return readExcel(a, main, f.text, f.outline)
	case a.parts["content.xml"] != nil:
		return problem("it is an OpenDocument file; save it as .docx, .xlsx or PDF")
	default:
		return unknownKind(f)
	}
}

// memory is about the most that reading the archive takes. No part can be longer than the directory says.
func (a archive) memory() int64 {
	var text uint64
	for name, part := range a.parts {
		if path.Ext(name) == ".xml" {
			text += min(part.UncompressedSize64, maxSharedBytes)
		}
	}
	return int64(2 * min(text, maxSharedBytes+maxIndexBytes))
}

type meteredReaderAt struct {
	io.ReaderAt
	left int64
}

func (r *meteredReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	r.left -= int64(len(p))
	if r.left < 0 {
		return 0, problem("it is an archive of too many files")
	}
	return r.ReaderAt.ReadAt(p, offset)
}

// link leads from one part of the archive to another.
type link struct{ id, kind, part string }

type links []link

// first returns the first part of a kind, or "".
func (all links) first(kind string) string {
	if i := slices.IndexFunc(all, func(l link) bool { return l.kind == kind }); i >= 0 {
		return all[i].part
	}
	return ""
}

// links returns those of a part, or of the archive itself, that lead to parts which it has.
func (a archive) links(from string) (found links, _ error) {
	dir, name := path.Split(from)
	err := a.walk(dir+"_rels/"+name+".rels", maxIndexBytes, visitor{start: func(e element) {
		target, absolute := strings.CutPrefix(strings.ToLower(e.attr("Target")), "/")
		if !absolute {
			target = path.Join(dir, target)
		}
		if a.parts[target] != nil {
			found = append(found, link{id: e.attr("Id"), kind: path.Base(e.attr("Type")), part: target})
		}
	}})
	return found, err
}

// element goes by local names, since the namespaces differ between Office's transitional and strict formats.
type element struct {
	name  string
	attrs []xml.Attr
}

func (e element) attr(name string) string {
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// visitor is told of a part's tokens in order. Any of its functions may be nil.
type visitor struct {
	start func(element)
	text  func([]byte)
	end   func(name string) error
	// skip names the elements that are passed over with all that is in them.
	skip []string
}

// walk reads a part of at most maxBytes, if the archive has it. It holds one token at a time, however deep they nest.
func (a archive) walk(name string, maxBytes int64, v visitor) error {
	if a.parts[name] == nil {
		return nil
	}
	part, err := a.parts[name].Open()
	if err != nil {
		return err
	}
	defer part.Close()
	input := &meteredReader{Reader: untilDone{a.ctx, part}, left: maxBytes}
	decoder := xml.NewDecoder(bufio.NewReaderSize(input, 32<<10))
	for depth := (nesting{}); ; input.sinceToken = 0 {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && depth.all == 0 {
			return nil
		} else if err != nil {
			return err
		}
		if err := v.visit(token, &depth); err != nil {
			return err
		}
	}
}

// nesting counts the open elements: all of them, and those that are being skipped.
type nesting struct{ all, skipped int }

func (v visitor) visit(token xml.Token, depth *nesting) error {
	switch t := token.(type) {
	case xml.StartElement:
		depth.all++
		if depth.skipped > 0 || slices.Contains(v.skip, t.Name.Local) {
			depth.skipped++
		} else if v.start != nil {
			v.start(element{t.Name.Local, t.Attr})
		}
	case xml.CharData:
		if depth.skipped == 0 && v.text != nil {
			v.text(t)
		}
	case xml.EndElement:
		depth.all--
		if depth.skipped > 0 {
			depth.skipped--
		} else if v.end != nil {
			return v.end(t.Name.Local)
		}
	}
	return nil
}

// meteredReader stops a part that unpacks to far more than the file's size suggests.
type meteredReader struct {
	io.Reader
	left, sinceToken int64
}

func (r *meteredReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.left -= int64(n)
	r.sinceToken += int64(n)
	if r.left < 0 || r.sinceToken > maxTokenBytes {
		return 0, errTooLarge
	}
	return n, err
}
