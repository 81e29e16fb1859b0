package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/internal/cli/manifest"
)

func draftCommand(sys System) *cobra.Command {
	var paths []string
	cmd := &cobra.Command{
		Use:   "draft AGENT",
		Short: "Make an agent's draft what some files say, and deploy nothing",
		Long: `Replace an agent's draft by its definition in some files, to be tried with "roost eval" or as a canary.
Its connections and secrets stay as they are, since the deployed version uses them too: change those with "roost apply".`,
		Example: "  roost agents draft support -f agents",
	}
	addFiles(cmd, &paths)
	_ = cmd.MarkFlagRequired("file") // The flag exists.
	return verb(sys, cmd, func(ctx context.Context, c *client, name string) (lifecycleResult, error) {
		return c.replaceDraft(ctx, name, paths)
	})
}

func (c *client) replaceDraft(ctx context.Context, agent string, paths []string) (*api.ReplaceDraftResponse, error) {
	resources, err := loader(c.sys, c.dev.MockURL).Load(paths...)
	if err != nil {
		return nil, err
	}
	key := manifest.Key{Kind: manifest.Agent, Name: agent}
	at := slices.IndexFunc(resources, func(r manifest.Resource) bool { return r.Key() == key })
	if at < 0 {
		return nil, fmt.Errorf("there is no agent %s in %s", agent, joined(paths...))
	}
	return resources[at].ReplaceDraft(ctx, c.Client)
}
