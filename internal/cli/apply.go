package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/graph"
	"github.com/roost-server/roost/internal/agentfile"
	"github.com/roost-server/roost/sdk"
)

type apply struct {
	remote
	sys   System
	files []string
}

func applyCommand(sys System) *cobra.Command {
	a := &apply{sys: sys}
	cmd := &cobra.Command{
		Use:   "apply -f FILE",
		Short: "Create or replace agents from YAML or JSON files, and deploy them",
		Long: `Create or replace agents from YAML or JSON files, and deploy them. A file may hold several.
${VAR} and ${VAR:-default} in values come from the environment. Every document is checked before any is applied.`,
		Example: "  roost apply -f examples/support/agent.yaml",
		Args:    cobra.NoArgs,
		RunE: a.command(func(cmd *cobra.Command, client *sdk.Client, _ []string) error {
			return a.applyAll(cmd.Context(), client)
		}),
	}
	cmd.Flags().StringArrayVarP(&a.files, "file", "f", nil, "an agent file, or - for stdin; may be repeated")
	_ = cmd.MarkFlagRequired("file") // the flag exists
	a.addTo(cmd, sys)
	return cmd
}

// schema is the API as this binary knows it.
func schema() *ast.Schema { return graph.NewExecutableSchema(graph.Config{}).Schema() }

func (a *apply) applyAll(ctx context.Context, client *sdk.Client) error {
	docs, err := a.readAll()
	if err != nil {
		return err
	}
	for _, doc := range docs {
		applied, err := sdk.ApplyAgent(ctx, client, doc.Value)
		if err != nil {
			return locate(doc, err)
		}
		agent := applied.ApplyAgent
		fmt.Fprintf(a.sys.Out, "%s: version %d, %s\n", agent.Name, domain.Or(agent.Version, 0), strings.ToLower(string(agent.Status)))
	}
	return nil
}

func (a *apply) readAll() (all []agentfile.Document, err error) {
	var problems []error
	seen := map[any]bool{}
	for _, file := range a.files {
		docs, err := a.read(file)
		problems = append(problems, err)
		for _, doc := range docs {
			if seen[doc.Value["name"]] {
				problems = append(problems, doc.Problem("name", "is that of an earlier document"))
			}
			seen[doc.Value["name"]] = true
		}
		all = append(all, docs...)
	}
	return all, errors.Join(problems...)
}

func (a *apply) read(file string) (docs []agentfile.Document, err error) {
	var data []byte
	if file == "-" {
		file = "stdin"
		data, err = io.ReadAll(a.sys.In)
	} else {
		data, err = os.ReadFile(file)
	}
	if err != nil {
		return nil, err
	}
	docs, err = agentfile.Reader{Schema: schema(), Shape: schema().Types["AgentInput"], Lookup: a.lookup}.Read(file, data)
	if err == nil && len(docs) == 0 {
		err = fmt.Errorf("%s holds no agent", file)
	}
	return docs, err
}

// lookup is the environment, with the address of the sample API when the server is `roost dev`.
func (a *apply) lookup(name string) (string, bool) {
	value, set := a.sys.LookupEnv(name)
	if name == "ROOST_MOCK_URL" && value == "" && a.dev.MockURL != "" {
		return a.dev.MockURL, true
	}
	return value, set
}

// locate turns the server's complaints about fields into places in the file.
func locate(doc agentfile.Document, err error) error {
	refusal, ok := errors.AsType[*sdk.Error](err)
	if !ok || len(refusal.Fields) == 0 {
		return fmt.Errorf("applying %s: %w", doc.Value["name"], err)
	}
	problems := make([]error, len(refusal.Fields))
	for i, field := range refusal.Fields {
		problems[i] = doc.Problem(field.Path, field.Message)
	}
	return errors.Join(problems...)
}
