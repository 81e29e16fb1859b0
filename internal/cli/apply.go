package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/manifest"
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
		Short: "Create or replace agents, workflows, triggers and connections from files",
		Long: `Create or replace agents, workflows, triggers and shared connections from YAML or JSON files, in any order.
${VAR} and ${VAR:-default} in values come from the environment. Every document is checked before any is applied.`,
		Example: "  roost apply -f examples/support/agent.yaml",
		Args:    cobra.NoArgs,
		RunE: a.command(func(cmd *cobra.Command, client *sdk.Client, _ []string) error {
			return a.applyAll(cmd.Context(), client)
		}),
	}
	cmd.Flags().StringArrayVarP(&a.files, "file", "f", nil, "a file, a folder, or - for stdin; may be repeated")
	_ = cmd.MarkFlagRequired("file") // the flag exists
	a.addTo(cmd, sys)
	return cmd
}

func (a *apply) applyAll(ctx context.Context, client *sdk.Client) error {
	resources, err := manifest.Loader{Stdin: a.sys.In, Lookup: a.lookup}.Load(a.files...)
	if err != nil {
		return err
	}
	if len(resources) == 0 {
		return fmt.Errorf("there is nothing to apply in %s", strings.Join(a.files, ", "))
	}
	return manifest.Apply(ctx, client, resources, a.show)
}

func (a *apply) show(applied manifest.Applied) {
	var facts []string
	if applied.Version > 0 {
		facts = append(facts, fmt.Sprint("version ", applied.Version))
	}
	if applied.Status != "" {
		facts = append(facts, strings.ToLower(strings.ReplaceAll(applied.Status, "_", " ")))
	}
	if applied.NextFireAt != nil {
		facts = append(facts, "next at "+applied.NextFireAt.UTC().Format(time.RFC3339))
	}
	if applied.Path != "" {
		facts = append(facts, "at "+a.url+applied.Path)
	}
	fmt.Fprintf(a.sys.Out, "%s: %s\n", applied.Key, strings.Join(facts, ", "))
	if applied.Secret != "" {
		fmt.Fprintf(a.sys.Out, "  Its secret is shown only now: %s\n", applied.Secret)
	}
}

// lookup is the environment, with the address of the sample API when the server is `roost dev`.
func (a *apply) lookup(name string) (string, bool) {
	value, set := a.sys.LookupEnv(name)
	if name == "ROOST_MOCK_URL" && value == "" && a.dev.MockURL != "" {
		return a.dev.MockURL, true
	}
	return value, set
}
