//go:build linux || darwin

package localpg

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

// machine has no Postgres, no installer and an empty cache. Scripts stand in
// for the programs, so that these tests download nothing.
type machine struct{ path, cache string }

func bareMachine(t *testing.T) machine {
	t.Helper()
	// Not t.TempDir, which the account that runs Postgres cannot enter.
	root, err := os.MkdirTemp("/tmp", "roost-machine-")
	must(t, err)
	must(t, os.Chmod(root, 0o755))
	m := machine{path: root, cache: filepath.Join(root, "cache")}

	oldCache, oldBins := cacheDir, packagedBins
	cacheDir, packagedBins = func() (string, error) { return m.cache, nil }, nil
	t.Setenv("PATH", m.path)
	t.Cleanup(func() {
		cacheDir, packagedBins = oldCache, oldBins
		must(t, os.RemoveAll(root))
	})
	return m
}

func (m machine) script(t *testing.T, name, body string) {
	t.Helper()
	path := filepath.Join(m.path, name)
	must(t, os.WriteFile(path, []byte("#!/bin/sh\nPATH=/usr/bin:/bin\n"+body), 0o700))
	must(t, os.Chmod(path, 0o755))
}

// addInstaller adds one that, like conda, refuses a folder that exists. It has a strict umask.
func (m machine) addInstaller(t *testing.T) {
	t.Helper()
	m.script(t, "mamba", `set -e; umask 077
echo "$*" >> "$0.calls"; echo downloading
case $8 in postgresql=*) major=${8#*=};; *) major=18;; esac
mkdir "$4"; cd "$4"; mkdir -p bin share/extension
printf '#!/bin/sh\necho PostgreSQL %s.1; echo %s/share\n' "$major" "$4" > bin/pg_config
touch bin/postgres bin/initdb share/extension/vector.control; chmod u+x bin/*`)
}

func (m machine) installerCalls() []string {
	calls, _ := os.ReadFile(filepath.Join(m.path, "mamba.calls"))
	return strings.FieldsFunc(string(calls), func(r rune) bool { return r == '\n' })
}

func find(t *testing.T, major int, progress io.Writer) (programs, error) {
	account, err := postgresAccount()
	if err != nil {
		return programs{}, err
	}
	return findPrograms(t.Context(), account, major, progress)
}

func TestNoPostgresAndNoInstaller(t *testing.T) {
	bareMachine(t)
	_, err := Start(t.Context(), Options{Dir: t.TempDir()})
	wantError(t, err, "Postgres 15 or newer", "pgvector", "micromamba", "docker compose up")
}

func TestDataNamesTheVersionItNeeds(t *testing.T) {
	m := bareMachine(t)
	m.addInstaller(t)
	_, err := find(t, 18, io.Discard)
	must(t, err)
	must(t, os.Remove(filepath.Join(m.path, "mamba")))

	dir := folder(t.TempDir())
	must(t, os.Mkdir(dir.data(), 0o700))
	must(t, os.WriteFile(filepath.Join(dir.data(), "PG_VERSION"), []byte("16\n"), 0o600))
	_, err = Start(t.Context(), Options{Dir: string(dir)})
	wantError(t, err, string(dir), "needs Postgres 16", "install Postgres 16")
}

func TestInstalledProgramsComeFirstIfTheySuit(t *testing.T) {
	for _, test := range []struct {
		name, version, extension string
		need                     int
		used                     bool
	}{
		{"suitable", "15.4 (Debian 15.4-1)", "vector", anyMajor, true},
		{"the data's version", "19beta1", "vector", 19, true},
		{"another version", "15.4", "vector", 17, false},
		{"too old", "14.9", "vector", anyMajor, false},
		{"no pgvector", "17.2", "hstore", anyMajor, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			m := bareMachine(t)
			m.addInstaller(t)
			m.script(t, "postgres", "")
			m.script(t, "initdb", "")
			m.script(t, "pg_config", fmt.Sprintf("echo 'PostgreSQL %s'; echo %s", test.version, m.path))
			must(t, os.Mkdir(filepath.Join(m.path, "extension"), 0o755))
			m.script(t, "extension/"+test.extension+".control", "")

			found, err := find(t, test.need, io.Discard)
			must(t, err)
			if used := len(m.installerCalls()) == 0; used != test.used || (test.need != anyMajor && found.major != test.need) {
				t.Fatalf("found %+v", found)
			}
		})
	}
}

func TestParallelStartsInstallOnce(t *testing.T) {
	m := bareMachine(t)
	m.addInstaller(t)
	var group errgroup.Group
	for range 4 {
		group.Go(func() error {
			_, err := find(t, anyMajor, io.Discard)
			return err
		})
	}
	must(t, group.Wait())
	calls := m.installerCalls()
	if len(calls) != 1 || !strings.HasSuffix(calls[0], "--override-channels --channel conda-forge postgresql>=15 pgvector --quiet") {
		t.Fatalf("the installer's calls: %q", calls)
	}
}

func TestHalfFinishedInstallHeals(t *testing.T) {
	m := bareMachine(t)
	m.script(t, "mamba", `mkdir -p "$4/bin"; echo the network is down; exit 1`)
	_, err := find(t, anyMajor, io.Discard)
	wantError(t, err, "the network is down", "docker compose up")

	m.addInstaller(t)
	var progress strings.Builder
	_, err = find(t, anyMajor, &progress)
	must(t, err)
	if !strings.Contains(progress.String(), "Installing Postgres") || !strings.Contains(progress.String(), "downloading") {
		t.Errorf("progress: %q", progress.String())
	}
}
