package main

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/dev/localpg"
)

//go:embed langgraph/*.json langgraph/*.ts agno/requirements.txt agno/*.py
var sources embed.FS

// recipe installs a folder of sources.
type recipe struct {
	folder string
	// runtime is a package of conda-forge. LangGraph.js needs a newer Node than Roost's own tests do.
	runtime []string
	// steps run in the folder, and their programs are the runtime's. The last checks the types.
	steps [][]string
}

// install returns the folder in the user's cache, whose name changes with anything that is in it.
func (r recipe) install(ctx context.Context) (string, error) {
	files, err := fs.Sub(sources, r.folder)
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "roost", "peers", r.folder+"-"+r.digest(files))
	finished := filepath.Join(dir, "installed")
	if _, err := os.Stat(finished); err == nil {
		return dir, nil
	}
	rig.Progress("Installing into %s (needed once)", dir)
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, files)); err != nil {
		return "", err
	}
	if err := r.runSteps(ctx, dir); err != nil {
		return "", err
	}
	return dir, os.WriteFile(finished, nil, 0o644)
}

func (r recipe) digest(files fs.FS) string {
	sum := sha256.New()
	fmt.Fprint(sum, r)
	names, _ := fs.Glob(files, "*") // Embedded files cannot fail.
	for _, name := range names {
		content, _ := fs.ReadFile(files, name)
		sum.Write(content)
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}

// runtimeProgram is the path of node or python in an installed folder.
func runtimeProgram(dir, name string) string { return filepath.Join(dir, "runtime", "bin", name) }

func (r recipe) runSteps(ctx context.Context, dir string) error {
	run := func(program string, args ...string) error {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+runtimeProgram(dir, "")+string(os.PathListSeparator)+os.Getenv("PATH"))
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", cmd, err, out)
		}
		return nil
	}
	conda, ok := localpg.FindConda()
	if !ok {
		return errors.New("the peers' Node and Python come from conda-forge: put micromamba, mamba or conda on PATH")
	}
	create := []string{"create", "--yes", "--prefix", filepath.Join(dir, "runtime"), "--override-channels", "--channel", "conda-forge"}
	if err := run(conda, append(create, r.runtime...)...); err != nil {
		return err
	}
	for _, step := range r.steps {
		if err := run(runtimeProgram(dir, step[0]), step[1:]...); err != nil {
			return err
		}
	}
	return nil
}
