package claude

import (
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/outside/provider/wire"
)

var legalID = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

type object = map[string]any

// message takes the place of the SDK's type, which is many times slower to encode.
type message struct {
	Role    string `json:"role"`
	Content []any  `json:"content"`
}

type history struct {
	messages []message
	// turnLacksThinking says that the assistant's turn is under way, and began without thinking.
	turnLacksThinking bool
}

// translate replays a message's thinking only if all before it is as it was then, because newer models refuse the
// request otherwise. To that end it adds each message to binding, as it is sent.
func translate(messages []domain.PromptMessage, binding wire.Binding) history {
	var h history
	previous := domain.RoleUser
	for _, m := range wire.History(messages, legalID) {
		thought := false
		switch m.Role {
		case domain.RoleUser:
			h.addUser(userBlocks(m)...)
			h.turnLacksThinking = false
		case domain.RoleTool:
			h.addUser(resultBlock(m))
		case domain.RoleAssistant:
			parts := wire.Arrange(m, nativeFormat, binding)
			h.messages = append(h.messages, message{Role: "assistant", Content: assistantBlocks(parts)})
			thought = slices.ContainsFunc(parts, func(p wire.Part) bool { return p.Kind == wire.Reasoning })
			if previous == domain.RoleUser {
				h.turnLacksThinking = !thought
			}
		}
		m.Reasoning, m.Native, previous = "", nil, m.Role
		binding.Add(m, thought)
	}
	// A final assistant message would be taken as the start of the answer, which newer models refuse.
	if previous == domain.RoleAssistant {
		h.addUser(textBlock("Continue."))
		binding.Add("continue")
	}
	return h
}

// addUser joins neighbours: all the results of a message's calls must come in one message.
func (h *history) addUser(blocks ...any) {
	if n := len(h.messages); n > 0 && h.messages[n-1].Role == "user" {
		h.messages[n-1].Content = append(h.messages[n-1].Content, blocks...)
	} else {
		h.messages = append(h.messages, message{Role: "user", Content: blocks})
	}
}

func textBlock(text string) object { return object{"type": "text", "text": text} }

func source(mediaType string, data []byte) object {
	return object{"type": "base64", "media_type": mediaType, "data": data}
}

func userBlocks(m domain.PromptMessage) (blocks []any) {
	for _, image := range m.Images {
		blocks = append(blocks, object{"type": "image", "source": source(image.MediaType, image.Data)})
	}
	for _, d := range m.Documents {
		blocks = append(blocks, object{"type": "document", "title": d.Name, "source": source("application/pdf", d.Data)})
	}
	if m.Text != "" {
		blocks = append(blocks, textBlock(m.Text))
	}
	return blocks
}

// resultBlock holds the same blocks as a user's message.
func resultBlock(m domain.PromptMessage) object {
	return object{"type": "tool_result", "tool_use_id": m.Answers.RequestID, "is_error": m.Answers.Failed, "content": userBlocks(m)}
}

func assistantBlocks(parts []wire.Part) (blocks []any) {
	for _, part := range parts {
		switch {
		case part.Kind == wire.Reasoning:
			blocks = append(blocks, part.Data)
		case part.Kind == wire.Call:
			blocks = append(blocks, object{"type": "tool_use", "id": part.Call.ID, "name": part.Call.Name, "input": domain.JSON(part.Call.Arguments)})
		case strings.TrimSpace(part.Text) != "":
			blocks = append(blocks, textBlock(part.Text))
		}
	}
	return blocks
}
