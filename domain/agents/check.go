package agents

import (
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/guard"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/jsonschema"
	"github.com/roost-server/roost/domain/placeholder"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
)

const (
	maxLabel   = 200
	maxTools   = 128
	maxScorers = 10
	day        = 86_400
)

// checkSpec returns what is wrong with a spec by itself. A draft must pass it.
func checkSpec(spec *domain.AgentSpec, limits domain.ServerLimits) (p domain.Problems) {
	p.Text("description", spec.Description, 16<<10)
	p.Text("agentType", spec.AgentType, maxLabel)
	p.Text("team", spec.Team, maxLabel)
	if spec.ModelID != domain.AutoModel {
		p.Nest("modelId", routing.CheckID(spec.ModelID))
		if spec.Config.Routing.KeepQuality != nil {
			p.Add("config.routing.keepQuality", "has no effect unless modelId is auto")
		}
	}

	c := &spec.Config
	p.Text("config.instructions", c.Instructions, limits.MessageBytes)
	if len(c.Tools) > maxTools {
		p.Add("config.tools", "lists %d tools, and may list at most %d", len(c.Tools), maxTools)
	}
	domain.Each(&p, "config.tools", c.Tools, func(t domain.Tool) string { return t.Name }, func(t domain.Tool) domain.Problems {
		p := tools.Check(t)
		if t.DecisionTimeoutSeconds != nil && !mayAwaitDecision(&t, spec.Steps) {
			p.Add("decisionTimeoutSeconds", "has no effect, since no call of this tool waits for a decision: add needsApproval or approvalWhen")
		}
		return p
	})
	p.Nest("config.routing", routing.CheckConfig(c.Routing))
	p.Nest("config.limits", checkLimits(c.Limits))
	p.Nest("config.settings", checkSettings(c))
	p.Nest("config.inputSchema", checkSchema(c.InputSchema))
	p.Nest("config.outputSchema", checkSchema(c.OutputSchema))
	if err := placeholder.CheckInstructions(c.Instructions); err != nil {
		p.Add("config.instructions", "%v", err)
	}
	domain.Each(&p, "config.guardrails", c.Guardrails, func(g domain.Guardrail) string { return g.Name }, func(g domain.Guardrail) domain.Problems {
		p := guard.Check(g)
		p.Nest("tools", checkToolNames(c, g.Tools...))
		return p
	})
	domain.EachUpTo(&p, "config.scorers", c.Scorers, maxScorers, func(s domain.Scorer) string { return s.Name }, checkScorer)
	p.Nest("config.memory", checkMemory(c))
	domain.Between(&p, "config.context.maxTokens", c.Context.MaxTokens, 500, 1_000_000_000)
	p.Nest("config.hooks", checkHooks(c))
	p.Nest("config.health", checkHealth(c.Health))
	p.Nest("config.recovery", checkRecovery(c.Recovery))
	return p
}

// mayAwaitDecision reports whether a call of the tool can ever wait for a person. A child or a handoff survives its
// node, and so is never interrupted.
func mayAwaitDecision(t *domain.Tool, steps []domain.Step) bool {
	asksIfInterrupted := t.Agent == "" && t.Handoff == "" && t.OnInterrupt() == domain.InterruptAsk
	return t.NeedsApproval || t.ApprovalWhen != "" || asksIfInterrupted ||
		slices.ContainsFunc(steps, func(s domain.Step) bool { return s.Tool == t.Name && s.NeedsApproval })
}

func checkScorer(s domain.Scorer) (p domain.Problems) {
	p.Required("name", s.Name, domain.MaxScoreName)
	p.Text("judge", s.Judge, maxLabel)
	domain.Between(&p, "sample", s.Sample, 0, 1)
	if (s.Check == "") == (s.Judge == "") {
		p.Add("", "needs exactly one of check and judge")
	} else if s.Check != "" {
		p.Nest("check", jq.Check(s.Check))
	}
	return p
}

func checkLimits(l domain.Limits) (p domain.Problems) {
	domain.Between(&p, "timeoutSeconds", l.TimeoutSeconds, 1, 7*day)
	domain.Between(&p, "maxTurns", l.MaxTurns, 1, 10_000)
	domain.Between(&p, "maxConcurrent", l.MaxConcurrent, 1, 1_000_000)
	domain.Between(&p, "requestsPerMinute", l.RequestsPerMinute, 1, 10_000_000)
	domain.Between(&p, "tenantRequestsPerMinute", l.TenantRequestsPerMinute, 1, 10_000_000)
	domain.Between(&p, "endUserRequestsPerMinute", l.EndUserRequestsPerMinute, 1, 10_000_000)
	domain.Between(&p, "maxCostUsd", l.MaxCostUsd, 0, domain.MaxBudgetUsd)
	domain.Between(&p, "dailyBudgetUsd", l.DailyBudgetUsd, 0, domain.MaxBudgetUsd)
	return p
}

func checkSchema(schema domain.JSON) (p domain.Problems) {
	if schema == nil {
		return nil
	}
	if err := jsonschema.Check(schema); err != nil {
		p.Add("", "is not a valid JSON Schema: %v", err)
	}
	return p
}

func checkToolNames(c *domain.AgentConfig, names ...string) (p domain.Problems) {
	for _, name := range names {
		if !tools.Names(c.Tools, name) && (!c.Memory.Tools || !slices.Contains(domain.MemoryTools, name)) {
			p.Add("", "names %q, which is none of the agent's tools", name)
		}
	}
	return p
}

func checkSettings(c *domain.AgentConfig) domain.Problems {
	var s domain.ModelSettings
	p := domain.Decode(c.Settings, &s)
	if p != nil { // A value that could not be read would be taken for 0.
		return p
	}
	if !slices.Contains([]string{"", "auto", "required", "none"}, s.ToolChoice) {
		p.Nest("toolChoice", checkToolNames(c, s.ToolChoice))
	}
	p.Nest("stopAtTools", checkToolNames(c, s.StopAtTools...))
	for _, t := range c.Tools {
		if t.Handoff != "" && slices.Contains(s.StopAtTools, t.Name) {
			p.Add("stopAtTools", "names %q, a handoff, which has no result to answer with", t.Name)
		}
	}
	p = append(p, routing.CheckSettings(s)...)
	for _, name := range []string{"n", "best_of", "max_tokens", "max_completion_tokens", "max_output_tokens", "n_predict", "num_predict"} {
		if _, ok := s.Extra[name]; ok {
			p.Add("extra."+name, "would let a call write more than a budget has reserved: use maxOutputTokens")
		}
	}
	return p
}

func checkMemory(c *domain.AgentConfig) (p domain.Problems) {
	domain.Between(&p, "recallTokens", c.Memory.RecallTokens, 100, 100_000)
	p.Nest("retention", c.Memory.Retention.Check())
	p.Nest("filter", checkRecallFilter(c.Memory.Filter))
	for _, name := range domain.MemoryTools {
		if c.Memory.Tools && c.Tool(name) != nil {
			p.Add("tools", "adds a tool named %s, and the agent has one of that name already", name)
		}
	}
	return p
}

func checkRecallFilter(f domain.RecallFilter) domain.Problems {
	p := domain.MemoryCriteria{Since: f.Since, Until: f.Until, Metadata: f.Metadata}.Check()
	domain.Between(&p, "maxAgeDays", f.MaxAgeDays, 1, 100_000)
	domain.Between(&p, "minRelevance", f.MinRelevance, 0, 1)
	if f.Since != nil && f.Until != nil && !f.Since.Before(*f.Until) {
		p.Add("until", "must be after since")
	}
	if f.Metadata != nil && f.Metadata[0] != '{' {
		p.Add("metadata", "must be an object")
	}
	if !tools.OnlyTrusted(string(f.Metadata)) {
		p.Add("metadata", "may refer only to {{context.<name>}}, {{tenant}} and {{endUser}}")
	}
	return p
}

func checkHooks(c *domain.AgentConfig) (p domain.Problems) {
	check := func(h domain.Hook) (p domain.Problems) {
		switch tool, err := tools.Match(c.Tools, h.Tool, hookArguments(h)); {
		case c.Tool(h.Tool) == nil:
			p.Add("tool", "%v", err)
		case err != nil:
			p.Add("arguments", "%v", err)
		case tool.HTTP == nil:
			p.Add("tool", "must be an HTTP tool")
		case tool.NeedsApproval || tool.ApprovalWhen != "":
			p.Add("tool", "needs approval, which a hook cannot wait for")
		}
		return p
	}
	domain.Each(&p, "onStart", c.Hooks.OnStart, nil, check)
	domain.Each(&p, "onStop", c.Hooks.OnStop, nil, check)
	return p
}

func checkHealth(h domain.HealthPolicy) (p domain.Problems) {
	domain.Between(&p, "intervalSeconds", h.IntervalSeconds, 1, day)
	domain.Between(&p, "maxErrorRate", h.MaxErrorRate, 0, 1)
	domain.Between(&p, "maxBacklog", h.MaxBacklog, 0, 1_000_000_000)
	name := func(c domain.CustomCheck) string { return c.Name }
	domain.Each(&p, "checks", h.Checks, name, func(c domain.CustomCheck) (p domain.Problems) {
		p.Required("name", c.Name, maxLabel)
		p.Nest("path", tools.CheckPath(c.Path))
		return p
	})
	return p
}

func checkRecovery(r domain.Recovery) (p domain.Problems) {
	domain.Between(&p, "maxAttempts", r.MaxAttempts, 1, 100)
	domain.Between(&p, "baseDelayMs", r.BaseDelayMs, 1, 60_000)
	domain.Between(&p, "maxDelaySeconds", r.MaxDelaySeconds, 1, 3600)
	return p
}
