package chat

import (
	"cmp"

	"github.com/sashabaranov/go-openai"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/outside/provider/wire"
)

func request(req wire.Request) openai.ChatCompletionRequest {
	out := openai.ChatCompletionRequest{Stop: req.Settings.Stop, Seed: req.Settings.Seed, ReasoningEffort: req.Settings.ReasoningEffort}
	if !req.Has(wire.NoStreamOptions) {
		out.StreamOptions = &openai.StreamOptions{IncludeUsage: true}
	}
	if mode, tool := wire.ToolChoice(req.ModelRequest); tool != "" {
		out.ToolChoice = openai.ToolChoice{Type: openai.ToolTypeFunction, Function: openai.ToolFunction{Name: tool}}
	} else if mode != "" {
		out.ToolChoice = mode
	}
	switch {
	case rawjson.IsNull(req.OutputSchema):
	case req.Has(wire.JSONMode):
		out.ResponseFormat = &openai.ChatCompletionResponseFormat{Type: openai.ChatCompletionResponseFormatTypeJSONObject}
	default:
		out.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "output", Schema: req.OutputSchema},
		}
	}
	return out
}

// ownFields go around go-openai, whose messages have no place for a provider's state, and which would judge the request
// by the model's name, even on a local server.
func ownFields(target domain.Target, req wire.Request, binding string) wire.Fields {
	fields := wire.Sampling(req.Settings)
	fields.Set("model", req.Model)
	fields["messages"] = rawjson.EncodeList(req.Encoded, "messages", messages(req, binding))
	if len(req.Tools) > 0 {
		fields["tools"] = rawjson.EncodeList(req.Encoded, "tools", xslices.Map(req.Tools, newTool))
	}
	if req.Settings.MaxOutputTokens != nil {
		limit := *req.Settings.MaxOutputTokens
		if target.Service == domain.ServiceVLLM && req.ContextWindow > 0 {
			limit = min(limit, roomLeft(req.ModelRequest))
		}
		name := cmp.Or(target.Options.MaxTokensField, "max_tokens")
		if req.Has(wire.CompletionTokens) {
			name = "max_completion_tokens"
		}
		fields.Set(name, limit)
	}
	return fields
}

type tool struct {
	Type     string        `json:"type"`
	Function wire.Function `json:"function"`
}

func newTool(t domain.ToolSpec) tool { return tool{Type: "function", Function: wire.NewFunction(t)} }

// roomLeft guesses, on the low side, what the window has left for output. vLLM refuses a cap that is above it.
func roomLeft(req domain.ModelRequest) int {
	const bytesPerToken, messageTokens, imageTokens, leastUseful = 3, 8, 1500, 256
	size, tokens := len(req.Instructions), 0
	for _, t := range req.Tools {
		size += len(t.Name) + len(t.Description) + len(t.Parameters)
	}
	for _, m := range req.Messages {
		size += len(m.Text) + len(m.Reasoning)
		for _, d := range m.Documents {
			size += len(d.String())
		}
		tokens += messageTokens + imageTokens*len(m.Images)
		for _, r := range m.ToolRequests {
			size += len(r.Name) + len(r.Arguments)
		}
	}
	return max(leastUseful, req.ContextWindow-tokens-size/bytesPerToken)
}
