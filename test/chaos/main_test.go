//go:build unix

package chaos

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	_ "github.com/roost-server/roost/internal/cli" // so that a change to the server voids cached results
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
)

// binary is the roost command, built for this run.
var binary string

func TestMain(m *testing.M) {
	// These tests spend most of their time waiting for a node to notice something, so several can share a core.
	_ = flag.Set("test.parallel", strconv.Itoa(3*runtime.GOMAXPROCS(0)))
	code, err := buildAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

// buildAndRun builds the server, unless ROOST_BINARY names one.
func buildAndRun(m *testing.M) (int, error) {
	binary = os.Getenv("ROOST_BINARY")
	if binary != "" {
		return pgtest.Main(m), nil
	}
	dir, err := os.MkdirTemp("", "roost-chaos-*")
	if err != nil {
		return 1, err
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "roost")
	if err := build(binary); err != nil {
		return 1, err
	}
	return pgtest.Main(m), nil
}

func build(path string, flags ...string) error {
	args := slices.Concat([]string{"build", "-buildvcs=false", "-o", path}, flags, []string{"github.com/roost-server/roost/cmd/roost"})
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("building roost: %w\n%s", err, out)
	}
	return nil
}
