package claude

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/outside/provider/wire"
)

const (
	// defaultMaxTokens stands in for an absent cap, which the API does not allow. Thinking counts against it.
	defaultMaxTokens = 16384
	minBudget        = 1024
)

// Only older models are listed, so that a new one needs no change here.
var (
	// Up to 4.5, thinking takes a budget of tokens. Later it takes an effort.
	takesBudget = regexp.MustCompile(`claude-(3|[a-z]+-4(-[015]\b|-20|$))`)
	// After 4.6, temperature and top_p are refused.
	lastWithSampling = regexp.MustCompile(`claude-[a-z]+-4-6\b`)
	// Fable and Mythos refuse a forced tool, so later models are not trusted to take one.
	takesForce = regexp.MustCompile(`claude-(3|[a-z]+-4|(opus|sonnet)-5(-20|$))`)

	budgets = map[string]int64{"minimal": minBudget, "low": 2048, "medium": 8192, "high": 16384}
)

// request encodes the body, and leaves binding at the hash of all that comes before the answer.
func request(req domain.ModelRequest, binding wire.Binding) ([]byte, error) {
	if strings.Contains(req.Model, "claude") && !takesForce.MatchString(req.Model) {
		req = wire.Urge(req)
	}
	binding.Add(req.Instructions, req.Tools, req.OutputSchema)
	history := translate(req.Messages, binding)
	params := anthropic.MessageNewParams{
		Model:         req.Model,
		MaxTokens:     int64(ptr.Or(req.Settings.MaxOutputTokens, defaultMaxTokens)),
		ToolChoice:    toolChoice(req),
		StopSequences: req.Settings.Stop,
		// This breakpoint follows the end of the conversation. The one on the instructions serves other sessions.
		CacheControl: anthropic.NewCacheControlEphemeralParam(),
	}
	if strings.TrimSpace(req.Instructions) != "" {
		params.System = []anthropic.TextBlockParam{{Text: req.Instructions, CacheControl: anthropic.NewCacheControlEphemeralParam()}}
	}
	if schema := closedSchema(req.OutputSchema); schema != nil {
		format := rawjson.Encode(map[string]any{"type": "json_schema", "schema": schema})
		params.OutputConfig.Format = param.Override[anthropic.JSONOutputFormatParam](format)
	}
	thinks := setThinking(&params, req.Settings.ReasoningEffort, history.turnLacksThinking)
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	own := sampling(req, thinks)
	own.Set("stream", true)
	own["messages"] = rawjson.EncodeList(req.Encoded, "messages", history.messages)
	if len(req.Tools) > 0 {
		own["tools"] = rawjson.EncodeList(req.Encoded, "tools", xslices.Map(req.Tools, newTool))
	}
	return wire.AddFields(body, own, req.Settings.Extra), nil
}

type tool struct {
	Name        string      `json:"name"`
	Description string      `json:"description,omitempty"`
	InputSchema domain.JSON `json:"input_schema"`
}

func newTool(t domain.ToolSpec) tool {
	return tool{Name: t.Name, Description: t.Description, InputSchema: t.Parameters}
}

func toolChoice(req domain.ModelRequest) (choice anthropic.ToolChoiceUnionParam) {
	switch mode, tool := wire.ToolChoice(req); {
	case tool != "":
		choice.OfTool = &anthropic.ToolChoiceToolParam{Name: tool}
	case mode == wire.ChooseRequired:
		choice.OfAny = &anthropic.ToolChoiceAnyParam{}
	case mode == wire.ChooseAuto:
		choice.OfAuto = &anthropic.ToolChoiceAutoParam{}
	case mode == wire.ChooseNone:
		choice.OfNone = &anthropic.ToolChoiceNoneParam{}
	}
	return choice
}

// setThinking reports whether it turned thinking on.
func setThinking(params *anthropic.MessageNewParams, effort string, turnLacksThinking bool) bool {
	switch {
	case effort == "":
		return false
	case takesBudget.MatchString(params.Model):
		// These models cannot start to think in the middle of a tool loop, nor think when they must call a tool.
		budget := min(budgets[effort], params.MaxTokens/2)
		forced := params.ToolChoice.OfAny != nil || params.ToolChoice.OfTool != nil
		if budget < minBudget || turnLacksThinking || forced {
			return false
		}
		params.Thinking.OfEnabled = &anthropic.ThinkingConfigEnabledParam{BudgetTokens: budget}
	case effort == "none": // The newest models refuse to have thinking turned off.
		params.OutputConfig.Effort = anthropic.OutputConfigEffortLow
		return false
	default:
		params.OutputConfig.Effort = anthropic.OutputConfigEffort(cmp.Or(map[string]string{"minimal": "low"}[effort], effort))
		params.Thinking.OfAdaptive = &anthropic.ThinkingConfigAdaptiveParam{Display: anthropic.ThinkingConfigAdaptiveDisplaySummarized}
	}
	return true
}

// sampling leaves out what the model would refuse, so that an agent's settings do not stop it falling back here.
func sampling(req domain.ModelRequest, thinks bool) wire.Fields {
	accepts := takesBudget.MatchString(req.Model) || lastWithSampling.MatchString(req.Model) || !strings.Contains(req.Model, "claude")
	if thinks || !accepts {
		return wire.Fields{}
	}
	settings := req.Settings
	if settings.Temperature != nil { // Only one of the two may be set.
		settings.TopP = nil
	}
	return wire.Sampling(settings)
}
