package manifest

import (
	"context"

	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

// ReplaceDraft makes an agent's document its draft. It leaves out connections and secrets, which belong to no version.
func (r Resource) ReplaceDraft(ctx context.Context, client *sdk.Client) (*api.ReplaceDraftResponse, error) {
	patch := r.Clone().withTexts(map[string]bool{})
	delete(patch, "name")
	delete(patch, "connections")
	config, _ := patch["config"].(map[string]any)
	delete(config, "apiKeys")
	return api.ReplaceDraft(ctx, client, r.Key().Name, patch)
}
