package guides

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestReadme runs every command of the README. That shows no output, so what each should print is here.
func TestReadme(t *testing.T) {
	if !*all {
		t.Skip("installs the binary: make test-guides")
	}
	r := newReader(t)
	folder, bin := r.dir, t.TempDir()
	r.env = append(r.env, "GOBIN="+bin, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	steps := []struct {
		begins, dir string
		run         func(command) error
		prints      string
	}{
		{"CGO_ENABLED=0 go install ", root, r.run, "…\n"},
		{"roost init", folder, r.run, "Wrote an agent…\n…\n"},
		{"roost dev ", folder, r.start, "… support: version 1, running\n"},
		{"roost run ", folder, r.run, "…\n… is shipped…\n"},
		{"roost test ", folder, r.run, "…\n2 tests passed.\n"},
	}

	markdown, err := os.ReadFile(filepath.Join(root, "README.md"))
	must(t, err)
	blocks, err := readBlocks(string(markdown))
	must(t, err)
	for _, b := range blocks {
		for line := range strings.Lines(b.text) {
			if len(steps) == 0 || !strings.HasPrefix(line, steps[0].begins) {
				t.Fatalf("README.md:%d: this test has no step for %s", b.line, line)
			}
			r.dir = steps[0].dir
			must(t, steps[0].run(command{line, steps[0].prints}))
			steps = steps[1:]
		}
	}
	if len(steps) > 0 {
		t.Fatalf("the README no longer has %s", steps[0].begins)
	}
}
