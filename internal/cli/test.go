package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/cases"
	"github.com/roost-server/roost/internal/cli/manifest"
	"github.com/roost-server/roost/sdk"
)

// scratchFlag is not database-url, which a shell may have set to a real server's.
const scratchFlag = "scratch-database-url"

// test runs cases on a `roost dev` of its own, which it throws away.
type test struct {
	*dev
	paths          []string
	pattern        *regexp.Regexp
	junit          string
	scripted, json bool
	liveTools      []string
	stubs          atomic.Pointer[domain.Stubs]
}

func testCommand(sys System) *cobra.Command {
	t := &test{dev: newDev(sys), pattern: regexp.MustCompile("")}
	t.Listen, t.DrainTimeout, t.logLevel, t.throwaway = "127.0.0.1:0", 0, "error", true
	t.stubs.Store(&domain.Stubs{}) // Nil would make every tool real.
	t.Stubs = t.stubs.Load
	cmd := &cobra.Command{
		Use:   "test -f PATH",
		Short: "Run the tests among some files",
		Long: `Run the documents of "kind: test" against the agents and workflows in the same files.
It starts a server and a Postgres of its own and throws them away, so it touches no other server.
Tools are answered from a test's "results", and really called only if they are named as live.

Exit codes: 0 all passed, 1 a bad file, 2 bad usage, 3 a test failed.`,
		Example: "  roost test -f agents --junit report.xml",
		Args:    filesByFlag,
		RunE:    func(cmd *cobra.Command, _ []string) error { return t.start(cmd.Context()) },
	}
	addFiles(cmd, &t.paths)
	cmd.Flags().Var(value[*regexp.Regexp]{&t.pattern, "regexp", regexp.Compile, (*regexp.Regexp).String}, "run", "only the tests whose agent/name it matches")
	cmd.Flags().BoolVar(&t.scripted, "scripted", false, "only the tests that have a script, and so call no real model")
	addLiveTools(cmd, &t.liveTools)
	cmd.Flags().StringVar(&t.junit, "junit", "", "a `file` for the results as JUnit XML")
	cmd.Flags().BoolVar(&t.json, "json", false, "print JSON")
	scratch := setting{scratchFlag, text(&t.DatabaseURL), "an empty database to use up, in place of a Postgres of its own"}
	addSettings(cmd, append(t.selectSettings("config", "allow-networks", "embedding-model", "embedding-dir"), scratch)...)
	return cmd
}

func addLiveTools(cmd *cobra.Command, into *[]string) {
	cmd.Flags().StringSliceVar(into, "live-tools", nil, "the `names` of the tools that are really called, with commas between them")
}

func (t *test) start(ctx context.Context) (err error) {
	if _, err := manifest.Files(t.paths...); err != nil {
		return err // Fail before the wait for Postgres.
	}
	t.dir.path, err = os.MkdirTemp("", "roost-test-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(t.dir.path)
	serving, stop := context.WithCancel(ctx)
	defer stop()
	scratch := t.DatabaseURL != ""
	err = t.serve(serving, func(running devServer) error {
		defer stop()
		scratch = false // Whatever fails from here on is not its doing.
		resources, selected, err := t.load(running.MockURL)
		if err != nil {
			return err
		}
		runner := &cases.Runner{
			Client: sdk.NewClient(running.URL, running.APIKey), Models: t.models, Provider: mockProvider, Resources: resources,
			Stubs: &t.stubs, LiveTools: t.liveTools,
		}
		return t.runAll(ctx, runner, selected)
	})
	if err != nil && scratch {
		return fmt.Errorf("%s must name an empty database, and the server did not start on it: %w", variableOf(scratchFlag), err)
	}
	return err
}

func (t *test) load(mockURL string) (resources []manifest.Resource, selected []*cases.Case, err error) {
	resources, err = loader(t.sys, mockURL).Load(t.paths...)
	if err != nil {
		return nil, nil, err
	}
	problems := manifest.Outside(resources)
	tests := xslices.Filter(resources, func(r manifest.Resource) bool { return r.Kind == manifest.Test })
	for _, r := range tests {
		if c, err := cases.Read(r); err != nil {
			problems = append(problems, err)
		} else if t.pattern.MatchString(c.Subject()+"/"+c.Name) && (c.Script != nil || !t.scripted) {
			selected = append(selected, c)
		}
	}
	switch {
	case len(problems) > 0:
		err = errors.Join(problems...)
	case len(tests) == 0:
		err = fmt.Errorf("there is no document of `kind: test` in %s; `roost init` writes some to copy", joined(t.paths...))
	case len(selected) == 0:
		err = fmt.Errorf("the flags leave none of the %s", plural(len(tests), "test"))
	}
	return resources, selected, err
}

func (t *test) runAll(ctx context.Context, runner *cases.Runner, selected []*cases.Case) error {
	var results []cases.Result
	warned := len(t.Providers) > 1
	for _, c := range selected {
		if c.Script == nil && !warned {
			warned = true
			t.sys.notice("No provider is set up, so where a test has no script, `auto` is the mock and not a real model.")
		}
		results = append(results, runner.Run(ctx, c))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		t.show(results[len(results)-1])
	}
	return t.report(results)
}

func (t *test) show(r cases.Result) {
	if t.json {
		return
	}
	verdict := map[bool]string{true: "ok  ", false: "FAIL"}[len(r.Failures) == 0]
	fmt.Fprintf(t.sys.Out, "%s  %s/%s (%.2fs)\n", verdict, r.Subject, oneLine(r.Name), r.Seconds)
	for _, failure := range r.Failures {
		fmt.Fprintln(t.sys.Out, "     ", printable(failure))
	}
}

func (t *test) report(results []cases.Result) (err error) {
	if t.junit != "" {
		err = writeOutput(t.sys, t.junit, cases.JUnit(results))
	}
	if t.json {
		err = errors.Join(err, writeJSON(t.sys.Out, results))
	}
	if failed := xslices.Filter(results, func(r cases.Result) bool { return len(r.Failures) > 0 }); len(failed) > 0 {
		return errors.Join(err, exitf(exitFailed, "%d of %s failed", len(failed), plural(len(results), "test")))
	}
	t.sys.notice("%s passed.", plural(len(results), "test"))
	return err
}
