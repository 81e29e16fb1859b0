package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/internal/cli/cases"
	"github.com/roost-server/roost/internal/cli/manifest"
	"github.com/roost-server/roost/internal/files/casefile"
	"github.com/roost-server/roost/sdk"
)

// caseFiles reads cases from tables, JSON Lines and test files.
type caseFiles struct {
	reader casefile.Reader
	// agent, if set, is the only one whose tests are taken.
	agent string
}

func (f *caseFiles) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(&f.reader.Columns, "column", "what a column or key holds, as in expected=contains, or notes= to leave it out; may be repeated")
	cmd.Flags().Var(textEncoding(&f.reader.Encoding), "encoding", "of tables that are not UTF-8 and have no byte order mark, such as windows-1252")
}

func (f *caseFiles) read(c *client, paths []string) (imports.CaseRows, error) {
	var problems []error
	var testFiles []string
	for _, path := range paths {
		if holdsTests(path) {
			testFiles = append(testFiles, path)
		} else {
			problems = append(problems, f.readTable(path))
		}
	}
	tests, err := f.readTests(c, testFiles)
	for _, notice := range f.reader.Notices {
		c.sys.notice("%s", notice)
	}
	if err := errors.Join(append(problems, err)...); err != nil {
		return nil, err
	}
	rows := append(f.reader.Cases, tests...)
	if len(rows) == 0 {
		return nil, fmt.Errorf("there is no %s in %s that can be a case", strings.TrimSpace("test "+labelled("of", f.agent)), joined(paths...))
	}
	return rows, nil
}

func holdsTests(path string) bool {
	info, err := os.Stat(path)
	return path == "-" || err == nil && info.IsDir() || slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

func (f *caseFiles) readTable(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return errors.Join(f.reader.Read(path, file)...)
}

func (f *caseFiles) readTests(c *client, paths []string) (rows imports.CaseRows, _ error) {
	resources, err := loader(c.sys, c.dev.MockURL).Load(paths...)
	if err != nil {
		return nil, err
	}
	var problems []error
	for _, r := range xslices.Filter(resources, func(r manifest.Resource) bool { return r.Kind == manifest.Test }) {
		test, err := cases.Read(r)
		switch {
		case err != nil:
			problems = append(problems, err)
		case test.Agent == "" || f.agent != "" && test.Agent != f.agent:
		case test.Script != nil:
			c.sys.notice("%s: %q is left out, since its script stands in for the model.", test.Row().Place, test.Name)
		case test.Session != nil:
			c.sys.notice("%s: %q is left out, since it is part of a session.", test.Row().Place, test.Name)
		default:
			rows = append(rows, test.Row())
		}
	}
	return rows, errors.Join(problems...)
}

// storeCases gives the rows to a dataset, and turns a refusal into places in the files.
func (c *client) storeCases(ctx context.Context, name string, rows imports.CaseRows, replace bool) (api.Dataset, error) {
	input := domain.DatasetInput{Name: name, Cases: rows.Inputs()}
	if replace {
		res, err := api.ApplyDataset(ctx, c, input)
		return res.Dataset, locateCases(err, rows)
	}
	res, err := api.AddCases(ctx, c, input)
	return res.Dataset, locateCases(err, rows)
}

func locateCases(err error, rows imports.CaseRows) error {
	refusal, refused := errors.AsType[*sdk.Error](err)
	if !refused || len(refusal.Fields) == 0 {
		return err
	}
	var problems []error
	for _, f := range refusal.Fields[:min(len(refusal.Fields), imports.MaxProblems)] {
		located, ok := rows.Locate(f.Path, f.Message)
		if !ok {
			located = f.Path + ": " + f.Message
		}
		problems = append(problems, errors.New(located))
	}
	return errors.Join(problems...)
}
