// Package conversation holds what is said in a session, and makes a model's prompt of it.
//
// A conversation is a tree. Each turn is one execution's messages, in order, and follows one earlier turn, or the first
// part of one. A session points at a leaf, and the way from there to the root is a Branch. The edges are stored between
// turns, because a message that waits in the queue must follow an answer that has not been written yet.
package conversation

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/window"
)

// RoleRoost marks a message that Roost adds for the model's sake. Users never see it, and a model takes it as the user's.
const RoleRoost domain.Role = "ROOST"

// Message is one thing that was said. Its JSON is the part of it that nothing is looked up by.
type Message struct {
	domain.Place `json:"-"`
	ExecutionID  string `json:"-"`
	// ThreadID is set on a message that has been read from a store.
	ThreadID string `json:"-"`
	// OwnID is set where the id cannot follow from the execution and the place: a steering message moves, and a copy in
	// a fork shares both with its original.
	OwnID string `json:"-"`
	// ParentID names the nearest message before it on its branch that users see. It is empty for the first, and until Link has set it.
	ParentID  string      `json:"-"`
	CreatedAt time.Time   `json:"-"`
	Role      domain.Role `json:"-"`

	Parts Parts `json:"parts"`

	// Alias is the id that its sender's page gave a user's message. An edit may have the same one, on another branch.
	Alias string `json:"alias,omitempty"`
	// Unchecked marks a caller's message that has not passed the guardrails. No later turn sees it, unless it was
	// Imported: then the next turn checks it.
	Unchecked bool `json:"unchecked,omitempty"`
	Imported  bool `json:"imported,omitempty"`
	// Steering marks a user's message that joined its turn after that had begun.
	Steering bool `json:"steering,omitempty"`
	// Hidden says what a client token cannot read of a user's message.
	Hidden domain.Hidden `json:"hidden,omitempty"`
	// ModelID names the model that wrote an answer, and TokenScale is what that call showed of how it counts tokens.
	ModelID    string  `json:"modelId,omitempty"`
	TokenScale float64 `json:"tokenScale,omitempty"`
	// Compaction is set on an answer for whose prompt more old calls had to give way.
	Compaction *window.Compaction `json:"compaction,omitempty"`
}

// NewMessage makes a message that holds all that a PromptMessage of a user or an assistant does.
func NewMessage(from domain.PromptMessage) Message {
	m := Message{Role: from.Role}
	if from.Reasoning != "" {
		m.Parts = append(m.Parts, Reasoning(from.Reasoning))
	}
	for _, image := range from.Images {
		m.Parts = append(m.Parts, File{Attachment: domain.Attachment{FileID: domain.NewID()}, Inline: &image})
	}
	for _, d := range from.Documents {
		if d.Data != nil {
			m.Parts = append(m.Parts, File{Unsaved: &d})
		} else {
			m = m.WithAttachments([]domain.Attachment{{FileID: d.FileID}})
		}
	}
	for _, request := range from.ToolRequests {
		m.Parts = append(m.Parts, ToolRequest(request))
	}
	if from.Native != nil {
		m.Parts = append(m.Parts, ProviderState(*from.Native))
	}
	return m.WithText(from.Text)
}

// ID identifies the message for good. It begins with its turn's id.
func (m *Message) ID() string {
	if m.OwnID != "" {
		return m.OwnID
	}
	return MessageID(m.ExecutionID, m.Call, m.Slot)
}

// MessageID is the id of the message at a place in an execution's turn.
func MessageID(executionID string, call, slot int) string {
	return executionID + "." + strconv.Itoa(call) + "." + strconv.Itoa(slot)
}

// TurnID is the id of the turn that a message is part of.
func TurnID(messageID string) string {
	id, _, _ := strings.Cut(messageID, ".")
	return id
}

// Again returns a new message that says the same.
func (m *Message) Again() Message {
	return Message{Role: m.Role, Parts: m.Parts, Hidden: m.Hidden, Alias: m.Alias}
}

// Cursor places the message in its conversation.
func (m *Message) Cursor() string { return domain.Cursor(m.Place) }

// Mentions reports whether the message made or answers a call of its execution.
func (m *Message) Mentions(call *domain.ToolCall) bool {
	return call.Call == m.Call && (m.Slot == 0 || m.Slot == call.Slot)
}

// Render returns the message as a model is shown it.
func (m *Message) Render() (out window.Message) {
	m.renderInto(&out)
	return out
}

func (m *Message) renderInto(out *window.Message) {
	out.Role, out.Place, out.ModelID, out.Compaction = m.Role, m.Place, m.ModelID, m.Compaction
	switch m.Role {
	case domain.RoleUser:
		out.Origin = window.Asked
	case RoleRoost:
		out.Role = domain.RoleUser
	}
	for _, part := range m.Parts {
		part.Render(out)
	}
}

// Text is what the message says, or the result that it holds. A user's is without what came with it.
func (m *Message) Text() string {
	text, found := Find[Text](m)
	if found || m.Role == domain.RoleUser {
		return string(text)
	}
	return m.Render().Text
}

// EndUserText is the text as a client token reads it.
func (m *Message) EndUserText() string {
	result, isResult := Find[ToolResult](m)
	if m.Hidden == domain.HiddenAll || isResult && !result.Shown {
		return ""
	}
	return m.Text()
}

// Titles returns the title of a session that begins with the message, and that title as a client token reads it.
// A message that has not passed its guardrails gives none.
func (m *Message) Titles() (title, endUserTitle string) {
	if m.Unchecked {
		return "", ""
	}
	return domain.Title(m.Text()), domain.Title(m.EndUserText())
}

// LastQuestion returns the last of the messages that is a user's, or nil.
func LastQuestion(messages []Message) *Message {
	for i, m := range slices.Backward(messages) {
		if m.Role == domain.RoleUser {
			return &messages[i]
		}
	}
	return nil
}

// Link sets the ParentID of messages that follow each other on a branch, oldest first.
func Link(messages []Message) {
	for i := 1; i < len(messages); i++ {
		before := &messages[i-1]
		messages[i].ParentID = before.ParentID
		if before.Role != RoleRoost {
			messages[i].ParentID = before.ID()
		}
	}
}
