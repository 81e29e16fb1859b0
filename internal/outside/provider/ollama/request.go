package ollama

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/outside/provider/wire"
)

type object = map[string]any

type message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	Thinking   string     `json:"thinking,omitempty"`
	Images     [][]byte   `json:"images,omitempty"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolName   string     `json:"tool_name,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

type toolCall struct {
	ID       string   `json:"id"`
	Function function `json:"function"`
}

type function struct {
	Name      string      `json:"name"`
	Arguments domain.JSON `json:"arguments"`
}

var anyID = regexp.MustCompile(`.`)

func request(adjusted wire.Request) domain.JSON {
	req := wire.Urge(wire.SchemaAlone(adjusted.ModelRequest)) // Ollama has no tool choice.
	if req.Settings.ToolChoice == wire.ChooseNone {
		req.Tools = nil
	}
	body := object{
		"model": req.Model, "options": options(req), "stream": true,
		// With these, a prompt that does not fit is an error, and an answer that fills the window ends there.
		"truncate": false, "shift": false,
	}
	lists := wire.Fields{"messages": rawjson.EncodeList(req.Encoded, "messages", messages(req))}
	if len(req.Tools) > 0 {
		lists["tools"] = rawjson.EncodeList(req.Encoded, "tools", xslices.Map(req.Tools, tool))
	}
	switch {
	case rawjson.IsNull(req.OutputSchema):
	case adjusted.Has(wire.JSONMode):
		body["format"] = "json"
	default:
		body["format"] = req.OutputSchema
	}
	if req.Settings.ReasoningEffort != "" {
		body["think"] = think(req.Model, req.Settings.ReasoningEffort)
	}
	return wire.AddFields(rawjson.Encode(body), lists, req.Settings.Extra)
}

// tool simplifies the schema, since Ollama silently drops references and most keywords.
func tool(t domain.ToolSpec) object {
	t = wire.PlainTool(t)
	return object{"type": "function", "function": object{"name": t.Name, "description": t.Description, "parameters": t.Parameters}}
}

// think is a level for gpt-oss, which always thinks, and on or off for other models.
func think(model, effort string) any {
	switch {
	case !strings.Contains(model, "gpt-oss"):
		return effort != "none"
	case effort == "none" || effort == "minimal":
		return "low"
	default:
		return effort
	}
}

// options starts from those in the extra settings, since all of Ollama's tuning is in this one field.
func options(req domain.ModelRequest) map[string]domain.JSON {
	s := req.Settings
	own := wire.Sampling(s)
	if req.ContextWindow > 0 {
		own.Set("num_ctx", req.ContextWindow)
	}
	if s.MaxOutputTokens != nil {
		own.Set("num_predict", *s.MaxOutputTokens)
	}
	if s.Seed != nil {
		own.Set("seed", *s.Seed)
	}
	if len(s.Stop) > 0 {
		own.Set("stop", s.Stop)
	}
	var all map[string]domain.JSON
	if json.Unmarshal(s.Extra["options"], &all) != nil || all == nil {
		all = map[string]domain.JSON{}
	}
	for name, value := range own {
		all[name] = value.Join()
	}
	return all
}

func messages(req domain.ModelRequest) []message {
	var all []message
	if req.Instructions != "" {
		all = append(all, message{Role: "system", Content: req.Instructions})
	}
	for _, m := range wire.MediaAfterResults(wire.History(domain.WithoutPDFs(req.Messages), anyID)) {
		out := message{Role: strings.ToLower(string(m.Role)), Content: m.Text, Thinking: m.Reasoning}
		for _, image := range m.Images {
			out.Images = append(out.Images, image.Data)
		}
		for _, r := range m.ToolRequests {
			out.ToolCalls = append(out.ToolCalls, toolCall{ID: r.ID, Function: function{Name: r.Name, Arguments: domain.JSON(r.Arguments)}})
		}
		if m.Answers != nil {
			out.ToolName, out.ToolCallID = m.Answers.Name, m.Answers.RequestID
		}
		all = append(all, out)
	}
	return all
}
