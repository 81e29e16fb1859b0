package roosttest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	module = "github.com/roost-server/roost"
	// BinaryVariable names the variable that says where the roost binary is.
	BinaryVariable = "ROOST_BINARY"

	howToInstall = "run `go install ./cmd/roost` in a clone of Roost, and put it on PATH or set " + BinaryVariable
)

// findBinary returns the path of roost, which as a last resort it builds into dir.
func findBinary(ctx context.Context, dir string) (string, error) {
	if given := os.Getenv(BinaryVariable); given != "" {
		path, err := exec.LookPath(given)
		if err != nil {
			return "", fmt.Errorf("%s does not name a program: %w", BinaryVariable, err)
		}
		return filepath.Abs(path)
	}
	source, isMain := findSource(ctx)
	// Roost's own tests must not pass or fail by what happens to be installed.
	if path, err := exec.LookPath("roost"); err == nil && !isMain {
		return path, nil
	}
	if source == "" {
		return "", errors.New("there is no roost binary, and no source to build one from: " + howToInstall)
	}
	path := filepath.Join(dir, "roost")
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./cmd/roost")
	build.Dir, build.Env = source, append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("there is no roost binary, and building one in %s failed: %s\n%w: %s", source, howToInstall, err, out)
	}
	return path, nil
}

// findSource returns the folder of the Roost module that the test was built with, if there is one.
func findSource(ctx context.Context) (dir string, isMain bool) {
	out, _ := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Main}} {{.Dir}}", module).Output()
	main, dir, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	return dir, main == "true"
}
