package chat

import (
	"bytes"
	"cmp"
	"regexp"

	"github.com/sashabaranov/go-openai"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/provider/wire"
)

// legalID is lenient, because some models, such as Kimi, need their own punctuated ids back.
var legalID = regexp.MustCompile(`^[!-~]{1,40}$`)

func request(req domain.ModelRequest) openai.ChatCompletionRequest {
	out := openai.ChatCompletionRequest{
		Model:           req.Model,
		Stop:            req.Settings.Stop,
		Seed:            req.Settings.Seed,
		ReasoningEffort: req.Settings.ReasoningEffort,
		StreamOptions:   &openai.StreamOptions{IncludeUsage: true},
	}
	if req.Instructions != "" {
		out.Messages = append(out.Messages, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem, Content: req.Instructions})
	}
	for _, m := range wire.History(req.Messages, legalID) {
		out.Messages = append(out.Messages, message(m, req.Model))
	}
	for _, t := range req.Tools {
		function := &openai.FunctionDefinition{Name: t.Name, Description: t.Description, Parameters: t.Parameters}
		out.Tools = append(out.Tools, openai.Tool{Type: openai.ToolTypeFunction, Function: function})
	}
	if mode, tool := wire.ToolChoice(req); tool != "" {
		out.ToolChoice = openai.ToolChoice{Type: openai.ToolTypeFunction, Function: openai.ToolFunction{Name: tool}}
	} else if mode != "" {
		out.ToolChoice = mode
	}
	if !domain.IsNull(req.OutputSchema) {
		out.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "output", Schema: req.OutputSchema},
		}
	}
	return out
}

func message(m domain.Message, model string) openai.ChatCompletionMessage {
	switch m.Role {
	case domain.RoleAssistant:
		return assistantMessage(m, model)
	case domain.RoleTool:
		return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, Content: m.Text, ToolCallID: m.Answers.RequestID}
	default:
		return userMessage(m)
	}
}

func userMessage(m domain.Message) openai.ChatCompletionMessage {
	if len(m.Images) == 0 {
		return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: m.Text}
	}
	var parts []openai.ChatMessagePart
	if m.Text != "" {
		parts = append(parts, openai.ChatMessagePart{Type: openai.ChatMessagePartTypeText, Text: m.Text})
	}
	for _, image := range m.Images {
		url := &openai.ChatMessageImageURL{URL: wire.DataURL(image)}
		parts = append(parts, openai.ChatMessagePart{Type: openai.ChatMessagePartTypeImageURL, ImageURL: url})
	}
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, MultiContent: parts}
}

func assistantMessage(m domain.Message, model string) openai.ChatCompletionMessage {
	out := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: m.Text}
	if mark := wantsReasoning(model); m.Native != nil && m.Native.Format == mark.Format && bytes.Equal(m.Native.Data, mark.Data) {
		out.ReasoningContent = m.Reasoning
	}
	for _, r := range m.ToolRequests {
		function := openai.FunctionCall{Name: r.Name, Arguments: r.Arguments}
		out.ToolCalls = append(out.ToolCalls, openai.ToolCall{ID: r.ID, Type: openai.ToolTypeFunction, Function: function})
	}
	return out
}

// wantsReasoning marks a message whose reasoning goes back to the model that wrote it. DeepSeek demands that,
// while other servers refuse the field.
func wantsReasoning(model string) *domain.Native {
	return &domain.Native{Format: "chat", Data: domain.ToJSON(model)}
}

// ownFields go around go-openai, which would also judge them by the model's name, even on a local server.
func ownFields(target domain.Target, req domain.ModelRequest) map[string]domain.JSON {
	fields := wire.Sampling(req.Settings)
	if req.Settings.MaxOutputTokens != nil {
		limit := *req.Settings.MaxOutputTokens
		if target.Service == domain.ServiceVLLM && req.ContextWindow > 0 {
			limit = min(limit, roomLeft(req))
		}
		fields[cmp.Or(target.Options.MaxTokensField, "max_tokens")] = domain.ToJSON(limit)
	}
	return fields
}

// roomLeft guesses, on the low side, what the window has left for output. vLLM refuses a cap that is above it.
func roomLeft(req domain.ModelRequest) int {
	const bytesPerToken, messageTokens, imageTokens, leastUseful = 3, 8, 1500, 256
	size, tokens := len(req.Instructions), 0
	for _, t := range req.Tools {
		size += len(t.Name) + len(t.Description) + len(t.Parameters)
	}
	for _, m := range req.Messages {
		size += len(m.Text) + len(m.Reasoning)
		tokens += messageTokens + imageTokens*len(m.Images)
		for _, r := range m.ToolRequests {
			size += len(r.Name) + len(r.Arguments)
		}
	}
	return max(leastUseful, req.ContextWindow-tokens-size/bytesPerToken)
}
