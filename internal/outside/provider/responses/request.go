package responses

import (
	"encoding/json"
	"regexp"

	"github.com/sashabaranov/go-openai"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/outside/provider/wire"
)

var (
	legalID = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)
	// Each family refuses the other's settings. These are for the models that the catalogue lacks, and a name in
	// neither gets all that is set.
	neverReasons = regexp.MustCompile(`^(ft:)?(gpt-[34]|chatgpt-)`)
	reasons      = regexp.MustCompile(`^(ft:)?(o\d|gpt-[5-9])`)
)

func mayReason(req domain.ModelRequest) bool {
	if req.Reasoning != nil {
		return len(req.Reasoning.Efforts) > 0
	}
	return !neverReasons.MatchString(req.Model)
}

func surelyReasons(req domain.ModelRequest) bool {
	return mayReason(req) && (req.Reasoning != nil || reasons.MatchString(req.Model))
}

func request(req wire.Request) openai.CreateResponseRequest {
	out := openai.CreateResponseRequest{
		Model:           req.Model,
		Instructions:    req.Instructions,
		MaxOutputTokens: ptr.Or(req.Settings.MaxOutputTokens, 0),
		Store:           new(false),
		Truncation:      openai.ResponseTruncationDisabled,
	}
	if mayReason(req.ModelRequest) {
		out.Reasoning = reasoning(req)
		if !req.Has(wire.NoEncrypted) {
			out.Include = []openai.ResponseInclude{openai.ResponseIncludeReasoningEncryptedContent}
		}
	}
	if mode, tool := wire.ToolChoice(req.ModelRequest); tool != "" {
		out.ToolChoice = object{"type": "function", "name": tool}
	} else if mode != "" {
		out.ToolChoice = mode
	}
	if !rawjson.IsNull(req.OutputSchema) {
		// Strict mode refuses most schemas that people write, and go-openai cannot say false.
		out.ExtraBody = object{"text": object{"format": object{"type": "json_schema", "name": "output", "schema": req.OutputSchema, "strict": false}}}
	}
	return out
}

type object = map[string]any

func reasoning(req wire.Request) *openai.ResponseReasoning {
	noSummary := req.Has(wire.NoSummary) || req.Reasoning != nil && !req.Reasoning.Summary
	switch effort := req.Settings.ReasoningEffort; {
	case effort == "":
		return nil
	case effort == openai.ReasoningEffortNone || noSummary:
		return &openai.ResponseReasoning{Effort: effort}
	default:
		return &openai.ResponseReasoning{Effort: effort, Summary: "auto"}
	}
}

// ownFields go around go-openai.
func ownFields(req domain.ModelRequest, binding wire.Binding) wire.Fields {
	fields := wire.Fields{}
	if !surelyReasons(req) || req.Settings.ReasoningEffort == openai.ReasoningEffortNone {
		fields = wire.Sampling(req.Settings)
	}
	fields["input"] = rawjson.EncodeList(req.Encoded, "messages", input(req.Messages, binding))
	if len(req.Tools) > 0 {
		fields["tools"] = rawjson.EncodeList(req.Encoded, "tools", xslices.Map(req.Tools, newTool))
	}
	return fields
}

type tool struct {
	Type string `json:"type"`
	wire.Function
	// Strict is always false. If it is left out, optional parameters may become required.
	Strict bool `json:"strict"`
}

func newTool(t domain.ToolSpec) tool { return tool{Type: "function", Function: wire.NewFunction(t)} }

func input(messages []domain.PromptMessage, binding wire.Binding) []any {
	var items []any
	for _, m := range wire.History(messages, legalID) {
		switch m.Role {
		case domain.RoleUser:
			items = append(items, openai.ResponseInputMessage{Role: "user", Content: content(m)})
		case domain.RoleAssistant:
			for _, part := range wire.Arrange(m, nativeFormat, binding) {
				items = append(items, assistantItem(part))
			}
		case domain.RoleTool:
			items = append(items, resultItem(m))
		}
	}
	return items
}

func resultItem(m domain.PromptMessage) any {
	item := openai.ResponseFunctionCallOutput{Type: "function_call_output", CallID: m.Answers.RequestID, Output: m.Text}
	if wire.HasMedia(m) {
		item.Output = content(m)
	}
	return item
}

// content is that of a user's message or a tool's.
func content(m domain.PromptMessage) (parts []any) {
	for _, d := range m.Documents {
		file := wire.PDFFields(d)
		file["type"] = "input_file"
		parts = append(parts, file)
	}
	if m.Text != "" {
		parts = append(parts, openai.ResponseInputText{Type: "input_text", Text: m.Text})
	}
	for _, image := range m.Images {
		parts = append(parts, openai.ResponseInputImage{Type: "input_image", Detail: "auto", ImageURL: wire.DataURL(image.MediaType, image.Data)})
	}
	return parts
}

// marks are what a message or a call must carry when it goes back: its id ties it to the reasoning before it.
type marks struct {
	ID    string `json:"id,omitempty"`
	Phase string `json:"phase,omitempty"`
}

// item is an assistant's message or call. go-openai's type has no phase.
type item struct {
	marks
	Type      string `json:"type"`
	Role      string `json:"role,omitempty"`
	Status    string `json:"status,omitempty"`
	Content   any    `json:"content,omitempty"`
	CallID    string `json:"call_id,omitempty"`
	Name      string `json:"name,omitempty"`
	Arguments string `json:"arguments,omitempty"`
}

func assistantItem(part wire.Part) any {
	if part.Kind == wire.Reasoning {
		return part.Data
	}
	var m marks
	_ = json.Unmarshal(part.Data, &m) // There are none if another provider wrote it.
	switch {
	case part.Kind == wire.Call:
		return item{marks: m, Type: "function_call", CallID: part.Call.ID, Name: part.Call.Name, Arguments: part.Call.Arguments}
	case m.ID == "":
		return item{marks: m, Type: "message", Role: "assistant", Content: part.Text}
	default:
		content := []object{{"type": "output_text", "text": part.Text, "annotations": []any{}}}
		return item{marks: m, Type: "message", Role: "assistant", Status: "completed", Content: content}
	}
}
