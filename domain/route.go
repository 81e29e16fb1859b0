package domain

import "math"

// Routing says which models an agent's calls go to.
type Routing struct {
	Fallbacks []string `json:"fallbacks,omitempty"`
}

// Model is a model within reach, with all that is known of it.
type Model struct {
	// ID is <connection or provider>/<name>.
	ID string
	// Local says that what is sent to it stays on the operator's own machines.
	Local bool
	ModelInfo
}

// Price works out what tokens cost on the model.
func (m *Model) Price(t Tokens) Usage {
	u := Usage{InputTokens: t.Input, CachedInputTokens: t.CachedInput, OutputTokens: t.Output}
	if m.InputUsdPerMillion == nil || m.OutputUsdPerMillion == nil {
		u.Unpriced = true
		return u
	}
	perMillion := float64(t.Input)**m.InputUsdPerMillion + float64(t.Output)**m.OutputUsdPerMillion
	u.Cost = Money(math.Round(perMillion * 1000))
	return u
}

// EstimateTokens guesses at the tokens in so many bytes of text.
func EstimateTokens(bytes int) int64 { return int64(bytes+3) / 4 }

// Bytes is the size of the text in the request.
func (r *ModelRequest) Bytes() int {
	n := len(r.Instructions) + len(r.OutputSchema)
	for _, t := range r.Tools {
		n += len(t.Name) + len(t.Description) + len(t.Parameters)
	}
	for i := range r.Messages {
		n += r.Messages[i].Bytes()
	}
	return n
}

// Bytes is the size of the text in the message.
func (m *Message) Bytes() int {
	n := len(m.Text) + len(m.Reasoning)
	for _, r := range m.ToolRequests {
		n += len(r.ID) + len(r.Name) + len(r.Arguments)
	}
	return n
}
