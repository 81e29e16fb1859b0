package routing

import (
	"maps"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
)

const (
	maxListed       = 200
	maxModelName    = 200
	maxCacheSeconds = 30 * 86_400
	minKeepQuality  = 0.5
)

// Check returns the model ids in a spec that name nothing within reach, and a model that its privacy rules out.
// It sends nothing to any provider.
func (r *Router) Check(env *domain.Environment, spec *domain.AgentSpec) (p domain.Problems, err error) {
	sources, err := r.sources(env)
	if err != nil {
		return nil, err
	}
	check := func(id string) (p domain.Problems) {
		if _, _, err := r.find(sources, id); err != nil {
			p.Add("", "%v", err)
		}
		return p
	}
	config := spec.Config.Routing
	if spec.ModelID != domain.AutoModel {
		p.Nest("modelId", check(spec.ModelID))
		if from, _, err := r.find(sources, spec.ModelID); err == nil && config.Private() && !from.local {
			p.Add("modelId", "is not local, which PRIVACY_FIRST forbids; if %q is on your own machines, give it local: true", from.name)
		}
	}
	domain.Each(&p, "config.routing.candidates", config.Candidates, nil, check)
	domain.Each(&p, "config.routing.fallbacks", config.Fallbacks, nil, check)
	return p, nil
}

// CheckConfig returns what is wrong with a routing configuration by itself.
func CheckConfig(c domain.Routing) (p domain.Problems) {
	if _, known := strategies[ptr.Or(c.Strategy, domain.Balanced)]; !known {
		p.Add("strategy", "must be one of %s", join(slices.Sorted(maps.Keys(strategies))))
	}
	domain.Between(&p, "keepQuality", c.KeepQuality, minKeepQuality, 1)
	domain.Between(&p, "cacheSeconds", c.CacheSeconds, 0, maxCacheSeconds)
	domain.EachUpTo(&p, "candidates", c.Candidates, maxListed, nil, CheckID)
	domain.EachUpTo(&p, "fallbacks", c.Fallbacks, maxListed, nil, CheckID)
	domain.EachUpTo(&p, "tasks", c.Tasks, maxListed, func(t domain.Task) string { return t.Name }, checkTaskConfig)
	return p
}

func checkTaskConfig(t domain.Task) (p domain.Problems) {
	p.Required("name", t.Name, 64)
	domain.Each(&p, "capabilities", t.Capabilities, nil, checkCapability)
	return p
}

func checkCapability(c domain.Capability) (p domain.Problems) {
	if !slices.Contains(capabilities, c) {
		p.Add("", "must be one of %s", join(capabilities))
	}
	return p
}

// CheckEffort returns a problem unless effort is one of domain.ReasoningEfforts.
func CheckEffort(effort string) (p domain.Problems) {
	if !slices.Contains(domain.ReasoningEfforts, effort) {
		p.Add("", "must be one of %s", join(domain.ReasoningEfforts))
	}
	return p
}

// CheckSettings returns what is wrong with the settings that tune how a model writes.
func CheckSettings(s domain.ModelSettings) (p domain.Problems) {
	domain.Between(&p, "temperature", s.Temperature, 0, 2)
	domain.Between(&p, "topP", s.TopP, 0, 1)
	domain.Between(&p, "maxOutputTokens", s.MaxOutputTokens, 1, 10_000_000)
	if s.ReasoningEffort != "" {
		p.Nest("reasoningEffort", CheckEffort(s.ReasoningEffort))
	}
	return p
}

// CheckModel returns what is wrong with the description of a model.
func CheckModel(m domain.ModelInfo) (p domain.Problems) {
	p.Required("name", m.Name, maxModelName)
	domain.Between(&p, "contextWindow", m.ContextWindow, 1, 1_000_000_000)
	domain.Between(&p, "inputUsdPerMillion", m.InputUsdPerMillion, 0, 1_000_000)
	domain.Between(&p, "outputUsdPerMillion", m.OutputUsdPerMillion, 0, 1_000_000)
	domain.Between(&p, "cachedInputUsdPerMillion", m.CachedInputUsdPerMillion, 0, 1_000_000)
	domain.Between(&p, "cacheWriteUsdPerMillion", m.CacheWriteUsdPerMillion, 0, 1_000_000)
	domain.Between(&p, "maxOutputTokens", m.MaxOutputTokens, 1, 1_000_000_000)
	domain.Between(&p, "quality", m.Quality, 0, 1)
	return p
}

// CheckTask returns a problem unless name is empty, or that of a built-in task or one of the agent's own.
func CheckTask(c domain.Routing, name string) (p domain.Problems) {
	all := tasks(c)
	if _, known := all[name]; !known && name != "" {
		p.Add("", "must be one of %s, or be added to the agent's routing.tasks", join(slices.Sorted(maps.Keys(all))))
	}
	return p
}

// CheckID returns what is wrong with the form of a model id.
func CheckID(id string) (p domain.Problems) {
	p.Text("", id, 300)
	if from, name, _ := strings.Cut(id, "/"); from == "" || name == "" {
		p.Add("", "must have the form <connection or provider>/<model>, not %q", id)
	}
	return p
}
