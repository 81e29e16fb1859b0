// Package extract finds out what a file is, and reads its text and its outline. A reader is given nothing but the file's
// bytes: PDFium runs as WebAssembly without a file system or sockets, and the others are plain parsers that follow no
// reference out of the file.
package extract

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/workmem"
)

// headBytes is how much of a file tells its kind.
const headBytes = 1024

// Readers is safe for concurrent use.
type Readers struct {
	// Time and TextBytes bound the reading of one PDF, Office file or large image.
	Time      time.Duration
	TextBytes int64

	// turns bounds the readers that run at once. An owner has one at a time, so that one person's files hold up nobody else's.
	turns *fair.Queue
}

// New returns readers with the default limits.
func New() *Readers {
	return &Readers{Time: time.Minute, TextBytes: 100 << 20, turns: fair.NewQueue(fair.Processors(), 1)}
}

// problem is an error that is the file's own. It completes "the file cannot be read:".
type problem string

func (p problem) Error() string { return string(p) }

// flaw is a problem that leaves the text good enough for a document.
type flaw string

func (f flaw) Error() string { return string(f) }
func (f flaw) Unwrap() error { return problem(f) }

const (
	errBroken    = problem("it is broken")
	errEncrypted = problem("it is encrypted with a password")
	errTooLarge  = problem("reading it needs more memory than one file may take")
)

// file is one that is being read.
type file struct {
	domain.Reading
	owner              domain.Holder
	name, declaredType string
	head               []byte
	content            *io.SectionReader
	text               *bufio.Writer
	// sink is where text goes.
	sink *sink
	// outline is nil unless the file is read for a document.
	outline *outline
	// failure is one of Roost's own, which says nothing of the file.
	failure error
	// release gives back its share of the memory budget.
	release func()
}

// reserve waits for a share of the memory budget, in place of any that the file has. It lasts until the reader ends.
func (f *file) reserve(ctx context.Context, bytes int64) error {
	f.release()
	f.release = func() {}
	release, err := workmem.Reserve(ctx, bytes)
	if err == nil {
		f.release = release
	}
	return err
}

func (f *file) extension() string { return strings.ToLower(path.Ext(f.name)) }

// fromStart reads the content without moving any other reader of it.
func (f *file) fromStart() *io.SectionReader {
	return io.NewSectionReader(f.content, 0, f.content.Size())
}

// Read implements domain.FileReader.
func (r *Readers) Read(ctx context.Context, stored *domain.File, content *io.SectionReader, text io.Writer) (reading domain.Reading, _ error) {
	err := r.with(ctx, stored, content, text, func(f *file) error {
		err := r.read(ctx, f)
		reading = f.Reading
		return err
	})
	if known, ok := errors.AsType[problem](err); ok {
		reading.Problem = string(known)
		return reading, nil
	}
	return reading, err
}

// with opens a file for read. It returns a problem if the file is at fault, and any other error if Roost is.
func (r *Readers) with(ctx context.Context, stored *domain.File, content *io.SectionReader, text io.Writer, read func(*file) error) error {
	in, out := &source{content: content}, &sink{text: text}
	defer func() { in.content = nil }() // PDFium's wrapper keeps hold of the reader of a document that it could not close.
	f := &file{
		owner: domain.Holder{UserID: stored.UserID, Person: stored.Person}, name: stored.Name, declaredType: stored.MediaType,
		content: io.NewSectionReader(in, 0, content.Size()), text: bufio.NewWriter(out), sink: out,
	}
	err := read(f)
	err = cmp.Or(f.text.Flush(), err)
	if failed := cmp.Or(f.failure, in.err, out.err, context.Cause(ctx)); failed != nil || err == nil {
		return failed
	}
	known, _ := errors.AsType[problem](err)
	return cmp.Or(known, errBroken)
}

// read goes by the content, since names and declared types are often wrong.
func (r *Readers) read(ctx context.Context, f *file) (err error) {
	f.head, err = io.ReadAll(io.LimitReader(f.fromStart(), headBytes))
	f.MediaType, _, _ = strings.Cut(http.DetectContentType(f.head), ";")
	switch {
	case err != nil:
		return err
	case len(f.head) == 0:
		return problem("it is empty")
	case slices.Contains(domain.ImageTypes, f.MediaType):
		return r.readImage(ctx, f)
	case f.MediaType == pdfType || f.extension() == ".pdf" && bytes.Contains(f.head, []byte("%PDF-")):
		f.MediaType = pdfType
		code, giveBack, err := compiled.borrow(ctx)
		if err != nil {
			f.failure = err
			return nil
		}
		defer giveBack()
		return r.withinLimits(ctx, f, func(ctx context.Context, f *file) error { return readPDF(ctx, code, f) })
	case f.MediaType == "application/zip":
		return r.withinLimits(ctx, f, readOffice)
	case bytes.HasPrefix(f.head, compoundSignature):
		return explainCompound(f)
	default:
		return readText(f)
	}
}

// withinLimits runs a reader whose work the file's size does not bound.
func (r *Readers) withinLimits(ctx context.Context, f *file, read func(context.Context, *file) error) error {
	ctx = fair.WithOwner(ctx, f.owner.UserID, f.owner.Person)
	leave, err := r.turns.Enter(ctx, 1)
	if err != nil {
		return err
	}
	defer leave()
	f.release = func() {}
	defer func() { f.release() }()
	f.sink.limit = cmp.Or(f.sink.limit, r.TextBytes)
	ctx, cancel := fair.WithTimeout(ctx, r.Time, problem(fmt.Sprintf("reading it takes more than %s", r.Time)))
	defer cancel()
	if err := read(ctx, f); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

// source remembers a failure of the store, which a reader would take for a broken file.
type source struct {
	content *io.SectionReader
	err     error
}

func (s *source) ReadAt(p []byte, offset int64) (int, error) {
	n, err := s.content.ReadAt(p, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	return n, err
}

// sink does the same for the text. If it has a limit, it takes no more than that.
type sink struct {
	text           io.Writer
	limit, written int64
	err            error
}

func (s *sink) Write(p []byte) (int, error) {
	s.written += int64(len(p))
	if s.limit > 0 && s.written > s.limit {
		return 0, problem(fmt.Sprintf("it has more than %d bytes of text", s.limit))
	}
	n, err := s.text.Write(p)
	s.err = cmp.Or(s.err, err)
	return n, err
}

// untilDone is how a parser that knows no context is stopped.
type untilDone struct {
	ctx context.Context
	io.Reader
}

func (r untilDone) Read(p []byte) (int, error) {
	if r.ctx.Err() != nil {
		return 0, context.Cause(r.ctx)
	}
	return r.Reader.Read(p)
}
