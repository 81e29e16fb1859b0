//go:build unix

package chaos

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain/rawjson"
)

var (
	tryMutations = flag.Bool("chaos.mutations", false, "prove that the run catches each mutation of the server")
	mutationOn   = flag.String("chaos.mutation", "", "the mutation to turn on, if the server was built with them")
)

// TestMutations runs TestChaos as a process of its own for each, since that is meant to fail.
func TestMutations(t *testing.T) {
	if !*tryMutations {
		t.Skip("make chaos-mutations runs it")
	}
	mutant := buildMutant(t)
	runWith := func(m mutation) (string, error) {
		cmd := exec.Command(os.Args[0], "-test.run=^TestChaos$", "-chaos.mutation="+m.name, "-chaos.kinds="+cmp.Or(m.faults, "SIGTERM"),
			"-chaos.faults=6", fmt.Sprint("-chaos.executions=", 2*jobsInRound))
		cmd.Env = append(os.Environ(), "ROOST_BINARY="+mutant)
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	t.Run("none", func(t *testing.T) {
		t.Parallel()
		if out, err := runWith(mutation{}); err != nil {
			t.Fatalf("the run fails with no mutation on, so its other failures prove nothing:\n%s", out)
		}
	})
	for _, m := range mutations {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			out, err := runWith(m)
			caught := regexp.MustCompile(`.*\[` + string(m.breaks) + `\].{0,200}`).FindString(out)
			if err == nil || caught == "" {
				t.Fatalf("the run did not find %q broken:\n%s", m.breaks, out)
			}
			t.Log(strings.TrimSpace(caught))
		})
	}
}

// buildMutant leaves the source as it is, and has the compiler read other files in its place.
func buildMutant(t *testing.T) string {
	root, err := filepath.Abs("../..")
	must(t, err)
	sources := map[string]string{}
	for _, m := range mutations {
		path := filepath.Join(root, m.file)
		if sources[path] == "" {
			source, err := os.ReadFile(path)
			must(t, err)
			sources[path] = string(source)
		}
		if n := strings.Count(sources[path], m.old); n != 1 {
			t.Fatalf("%s: %s has %q %d times, so bring the mutation up to date", m.name, m.file, m.old, n)
		}
		sources[path] = strings.Replace(sources[path], m.old, m.switched(), 1)
		dir := filepath.Dir(path)
		sources[filepath.Join(dir, "mutation.go")] = fmt.Sprintf("package %s\nimport \"os\"\nvar mutationOn = os.Getenv(`MUTATION`)\n", filepath.Base(dir))
	}

	dir, overlay := t.TempDir(), map[string]string{}
	for path, source := range sources {
		overlay[path] = filepath.Join(dir, fmt.Sprint(len(overlay)))
		must(t, os.WriteFile(overlay[path], []byte(source), 0o600))
	}
	must(t, os.WriteFile(filepath.Join(dir, "overlay.json"), rawjson.Encode(vars{"Replace": overlay}), 0o600))
	must(t, build(filepath.Join(dir, "roost"), "-overlay", filepath.Join(dir, "overlay.json")))
	return filepath.Join(dir, "roost")
}

func (m mutation) switched() string {
	return strings.NewReplacer(
		"IN_GO", fmt.Sprintf("(mutationOn == %q)", m.name),
		"IN_SQL", fmt.Sprintf("(current_setting('chaos.mutation') = %s)", pq.QuoteLiteral(m.name)),
	).Replace(m.new)
}
