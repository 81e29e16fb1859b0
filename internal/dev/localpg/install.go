package localpg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/roost-server/roost/domain/xslices"
)

// finishedMark is written last. conda's Postgres cannot be moved, so an
// install is made in its final place, and one without the mark is made again.
const finishedMark = ".roost-installed"

// cacheDir is where installs are kept. Root's are outside its home, which the
// account that runs Postgres cannot enter. Tests replace it.
var cacheDir = func() (string, error) {
	if os.Geteuid() == 0 {
		return "/var/cache/roost", nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "roost"), err
}

func cachedBins() []string {
	cache, err := cacheDir()
	if err != nil {
		return nil
	}
	marks, _ := fs.Glob(os.DirFS(cache), "*/"+finishedMark)
	return xslices.Map(marks, func(mark string) string { return filepath.Join(cache, filepath.Dir(mark), "bin") })
}

// install fetches Postgres and pgvector from conda-forge, one process at a time.
func install(ctx context.Context, as *account, major int, progress io.Writer) (programs, error) {
	installer, err := findInstaller(major)
	if err != nil {
		return programs{}, err
	}
	lock, err := lockCache(ctx, progress)
	if err != nil {
		return programs{}, fmt.Errorf("prepare a folder to install Postgres in: %w", err)
	}
	defer unlock(lock)

	name, spec := "postgres", "postgresql>="+strconv.Itoa(minMajor)
	if major != anyMajor {
		name, spec = "postgres-"+strconv.Itoa(major), "postgresql="+strconv.Itoa(major)
	}
	prefix := filepath.Join(filepath.Dir(lock.Name()), name)
	bin, mark := filepath.Join(prefix, "bin"), filepath.Join(prefix, finishedMark)
	if exists(mark) { // Another process may have finished it while this one waited.
		if found, err := inspect(ctx, as, bin); err == nil {
			return found, nil
		}
	}

	fmt.Fprintf(progress, "Installing Postgres and pgvector from conda-forge into %s (needed once)\n", prefix)
	cmd := exec.CommandContext(ctx, installer, "create", "--yes", "--prefix", prefix,
		"--override-channels", "--channel", "conda-forge", spec, "pgvector", "--quiet")
	cmd.ExtraFiles = []*os.File{lock} // An installer that outlives this process keeps the others out.
	if err := runInstaller(cmd, prefix, progress); err != nil {
		return programs{}, fmt.Errorf("install %s and pgvector from conda-forge: %w\nTry again, or run `docker compose up` instead",
			spec, errors.Join(ctx.Err(), err))
	}
	found, err := inspect(ctx, as, bin)
	if err != nil {
		return programs{}, fmt.Errorf("the Postgres just installed does not work: %w", err)
	}
	return found, os.WriteFile(mark, nil, 0o644)
}

func findInstaller(major int) (string, error) {
	if path, ok := FindConda(); ok {
		return path, nil
	}
	version := fmt.Sprintf("%d or newer", minMajor)
	if major != anyMajor {
		version = strconv.Itoa(major)
	}
	return "", fmt.Errorf(`found no Postgres %s with pgvector. Do one of these:
  - install Postgres %[1]s and pgvector with your package manager
  - put micromamba, mamba or conda on PATH, and Roost will install both
  - set ROOST_DATABASE_URL (for tests, ROOST_TEST_DATABASE_URL) to a database that has pgvector
  - run `+"`docker compose up`"+`, which brings its own`, version)
}

func lockCache(ctx context.Context, progress io.Writer) (*os.File, error) {
	cache, err := cacheDir()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return nil, err
	}
	if err := os.Chmod(cache, 0o755); err != nil { // This overrides the umask.
		return nil, err
	}
	lock, err := os.OpenFile(filepath.Join(cache, "install.lock"), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	err = waitForLock(ctx, lock, func() { fmt.Fprintln(progress, "Waiting for another process to install Postgres") })
	if err != nil {
		_ = lock.Close()
		return nil, err
	}
	return lock, nil
}

func runInstaller(cmd *exec.Cmd, prefix string, progress io.Writer) error {
	// The mark goes first, so that an interrupted removal does not look finished.
	_ = os.Remove(filepath.Join(prefix, finishedMark))
	if err := os.RemoveAll(prefix); err != nil {
		return err
	}
	var output bytes.Buffer
	cmd.Stdout = io.MultiWriter(&output, progress)
	cmd.Stderr = cmd.Stdout
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, lastLines(output.Bytes()))
	}
	return makeReadable(prefix)
}

// makeReadable is chmod -R a+rX: a strict umask would hide the programs from the account.
func makeReadable(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		mode := info.Mode() | 0o044
		if mode&0o100 != 0 {
			mode |= 0o011
		}
		if mode == info.Mode() {
			return nil
		}
		return os.Chmod(path, mode)
	})
}

// FindConda returns the path of a program that installs from conda-forge, if PATH has one.
func FindConda() (string, bool) {
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, true
		}
	}
	return "", false
}
