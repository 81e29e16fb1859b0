// Package window fits a conversation into a model's context window. It does no I/O.
package window

import (
	"math"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/safetext"
)

// What a provider counts beyond the text, in tokens.
const (
	requestOverhead = 32
	messageOverhead = 10
	toolOverhead    = 24
	imageTokens     = 1600
)

func messageTokens(m *domain.PromptMessage) int {
	n := messageOverhead + Tokens(m.Text) + Tokens(m.Reasoning) + len(m.Images)*imageTokens
	for _, r := range m.ToolRequests {
		n += toolOverhead + Tokens(r.ID) + Tokens(r.Name) + Tokens(r.Arguments)
	}
	for _, d := range m.Documents {
		n += documentTokens(d)
	}
	if m.Answers != nil {
		n += Tokens(m.Answers.RequestID)
	}
	return n
}

func sumTokens(messages []Message) (n int) {
	for i := range messages {
		n += messageTokens(&messages[i].PromptMessage)
	}
	return n
}

// Size estimates a request.
func Size(req *domain.ModelRequest) int {
	n := requestOverhead + Tokens(req.Instructions) + Tokens(req.OutputSchema)
	for _, t := range req.Tools {
		n += toolOverhead + Tokens(t.Name) + Tokens(t.Description) + Tokens(t.Parameters)
	}
	for i := range req.Messages {
		n += messageTokens(&req.Messages[i])
	}
	return n
}

// Scale is how many of a provider's tokens went to one of Size's in a request. It is 0 for a request so small
// that a provider's fixed overhead would decide it, and for a count that cannot be true.
func Scale(req *domain.ModelRequest, reported int64) float64 {
	size := float64(Size(req))
	ratio := float64(reported) / size
	if size < 500 || ratio < 0.3 || ratio > 4 {
		return 0
	}
	return math.Ceil(100*max(ratio, 0.7)) / 100
}

// Frame is what a model has room for.
type Frame struct {
	// Room is for the input, in Size's tokens.
	Room int
	// MaxOutput is the highest output cap that is sure to fit beside it, in the model's tokens.
	MaxOutput int
}

// Unbounded is the frame of a model whose window is unknown.
var Unbounded = Frame{Room: math.MaxInt32, MaxOutput: math.MaxInt32}

// NewFrame shares a model's window out between input and output. scale is 1 if none has been measured.
func NewFrame(window int, settings domain.ModelSettings, scale float64) Frame {
	const margin = 0.95
	output := min(ptr.Or(settings.MaxOutputTokens, min(window/4, 16_384)), window/2)
	return Frame{Room: int(margin * float64(window-output) / scale), MaxOutput: output}
}

// isWithin reports whether Shorten would leave a text as it is.
func isWithin(text string, tokens int) bool { return len(text) <= 4*tokens && Tokens(text) <= tokens }

// Shorten cuts a text, visibly, to about so many tokens.
func Shorten(text string, tokens int) string {
	for size := len(text); ; size = size * 7 / 8 {
		short := safetext.Shorten(text, min(size, 4*tokens))
		if Tokens(short) <= tokens || size == 0 {
			return short
		}
		size = min(size, 4*tokens)
	}
}
