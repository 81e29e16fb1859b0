package cases

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/manifest"
)

// stage applies what the case needs, as the case needs it.
func (r *Runner) stage(ctx context.Context, c *Case, replies *script) error {
	resources := xslices.Map(manifest.Needed(c.source, r.Resources), manifest.Resource.Clone)
	for _, resource := range resources {
		config, _ := resource.Value["config"].(map[string]any)
		// Hooks and health checks are no part of an execution, so the stubs would not keep them from calling out.
		delete(config, "hooks")
		delete(config, "health")
		delete(config, "scorers")
		if name := resource.Key().Name; c.Script != nil && resource.Kind == manifest.Agent {
			r.Models.Script("script-"+name, replies.model(name))
			resource.Value["modelId"] = r.Provider + "/script-" + name
			withoutModels(config)
		}
	}
	plan, err := manifest.NewPlan(nil, resources, false)
	if err != nil {
		return err
	}
	_, err = plan.Apply(ctx, r.Client)
	return err
}

func toolsOf(config map[string]any) (all []domain.Tool) {
	_ = json.Unmarshal(rawjson.Encode(config["tools"]), &all) // They have been checked.
	return all
}

// withoutModels takes out all that needs a real provider, or would call a model behind the script's back.
func withoutModels(config map[string]any) {
	delete(config, "routing")
	if memory, ok := config["memory"].(map[string]any); ok {
		delete(memory, "extract")
	}
	if policy, ok := config["context"].(map[string]any); ok {
		policy["summarize"] = false
	}
	dropUnsentKeys(config)
}

func dropUnsentKeys(config map[string]any) {
	var keys map[string]domain.JSON
	if json.Unmarshal(rawjson.Encode(config["apiKeys"]), &keys) == nil && keys != nil {
		maps.DeleteFunc(keys, func(name string, _ domain.JSON) bool { return !sends(config, name) })
		config["apiKeys"] = rawjson.Encode(keys)
	}
}

// sends reports whether a tool sends the secret. A server refuses one that nothing uses.
func sends(config map[string]any, secret string) bool {
	return slices.ContainsFunc(toolsOf(config), func(t domain.Tool) bool { return slices.Contains(tools.Secrets(&t), secret) })
}
