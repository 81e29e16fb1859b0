package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"os"
	"path/filepath"

	"github.com/roost-server/roost/internal/memoryfile"
)

// readAll fills the spool, and returns what is wrong with the files.
func (i *memoryImport) readAll(ctx context.Context, files []string) error {
	if err := i.checkNames(files); err != nil {
		return err
	}
	bar := startProgress(i.sys.Err, "Reading", -1)
	defer bar.finish()
	i.reader.Notice = func(text string) {
		bar.finish()
		i.sys.notice("%s", text)
	}
	var found problemList
	for _, path := range files {
		empty := true
		for row, err := range i.read(ctx, path) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if empty = false; err == nil {
				err = i.rows.add(row)
			}
			if err != nil && !found.add(err) {
				return errors.Join(append(found, errEnough)...)
			}
			bar.add(1)
		}
		if empty {
			i.reader.Notice(path + " holds no memories.")
		}
	}
	return errors.Join(append(found, i.rows.out.Flush())...)
}

// checkNames keeps two files from passing for one source, where pruning either would delete the other's memories.
func (i *memoryImport) checkNames(files []string) error {
	seen := map[string]string{}
	for _, path := range files {
		name := filepath.Base(path)
		if i.reader.Defaults.Source != "" {
			name = filepath.Clean(path)
		}
		if other, taken := seen[name]; taken {
			return fmt.Errorf("%s and %s have one name: import them apart, each with a --source of its own", other, path)
		}
		seen[name] = path
	}
	return nil
}

func (i *memoryImport) read(ctx context.Context, path string) iter.Seq2[memoryfile.Row, error] {
	return func(yield func(memoryfile.Row, error) bool) {
		name, in := "stdin", i.sys.In
		if path != "-" {
			f, err := os.Open(path)
			if err != nil {
				yield(memoryfile.Row{}, err)
				return
			}
			defer f.Close()
			if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
				i.reader.Read(path, f)(yield)
				return
			}
			name, in = path, f
		}
		copied, err := copyToScratch(ctx, in)
		if err != nil {
			yield(memoryfile.Row{}, err)
			return
		}
		defer copied.discard()
		i.reader.Read(name, copied)(yield)
	}
}

// scratch is a temporary file.
type scratch struct{ *os.File }

func newScratch() (scratch, error) {
	f, err := os.CreateTemp("", "roost-import-*")
	if err == nil {
		// Where the system allows it, this leaves no copy of the memories behind even if the process is killed.
		_ = os.Remove(f.Name())
	}
	return scratch{f}, err
}

func (s scratch) discard() {
	s.Close()
	_ = os.Remove(s.Name())
}

// copyToScratch lets a pipe be read more than once.
func copyToScratch(ctx context.Context, r io.Reader) (scratch, error) {
	s, err := newScratch()
	if err != nil {
		return s, err
	}
	copied := make(chan error, 1)
	go func() { // a read of stdin cannot be interrupted
		_, err := io.Copy(s, r)
		copied <- err
	}()
	select {
	case err = <-copied:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		s.discard()
	}
	return s, err
}

// spool keeps rows on disk, so that exactly what was checked is stored, however large it is.
type spool struct {
	file  scratch
	out   *bufio.Writer
	count int
}

func newSpool() (*spool, error) {
	file, err := newScratch()
	return &spool{file: file, out: bufio.NewWriter(file)}, err
}

func (s *spool) add(row memoryfile.Row) error {
	s.count++
	return memoryfile.WriteLine(s.out, row)
}

func (s *spool) all() iter.Seq2[memoryfile.Row, error] {
	return func(yield func(memoryfile.Row, error) bool) {
		dec := json.NewDecoder(io.NewSectionReader(s.file, 0, math.MaxInt64))
		for range s.count {
			var row memoryfile.Row
			if err := dec.Decode(&row); !yield(row, err) || err != nil {
				return
			}
		}
	}
}
