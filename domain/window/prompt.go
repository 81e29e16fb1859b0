package window

import (
	"math"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// Origin says how a message came to be in a prompt, which decides how readily it is left out.
type Origin int

// The origins.
const (
	// Answered is what a model or a tool wrote, or a note that stands for that.
	Answered Origin = iota
	// Asked is the user's own message.
	Asked
	// Recalled holds memories.
	Recalled
	// Repair asks the model to mend its answer.
	Repair
)

// Message is a message of a prompt, with what fitting needs to know of it.
type Message struct {
	domain.PromptMessage
	Origin Origin
	// Exchange is the same for a user's message and for all that came of it, and rises from one to the next.
	Exchange int
	domain.Place
	// ModelID names the model that wrote an answer, and Compaction is that of the prompt which it answered.
	ModelID    string
	Compaction *Compaction
}

// Prompt is all that a model could be shown.
type Prompt struct {
	// Base is the request without its messages.
	Base domain.ModelRequest
	// Summary stands for whatever came before Messages.
	Summary  string
	Messages []Message
	// ModelID names the model that it is to be fitted to.
	ModelID string
	// Rereads says that the model has the tools to read a result that has been cut.
	Rereads bool
}

// Request is the prompt as it is. While the summary stays the same, each request begins with the last.
func (p Prompt) Request() domain.ModelRequest {
	req := p.Base
	req.Messages = make([]domain.PromptMessage, 0, len(p.Messages)+1)
	if p.Summary != "" {
		req.Messages = append(req.Messages, domain.PromptMessage{
			Role: domain.RoleUser, Text: "<summary of=\"the earlier conversation\">\n" + p.Summary + "\n</summary>",
		})
	}
	for _, m := range p.Messages {
		req.Messages = append(req.Messages, m.PromptMessage)
	}
	return req
}

// Size estimates the prompt's request.
func (p Prompt) Size() int { return Size(new(p.Request())) }

// Exceeds reports whether Size is above a limit. It reads no further than that, however long the conversation is.
func (p Prompt) Exceeds(limit int) bool {
	if p.mostTokens() <= limit {
		return false
	}
	size := Prompt{Base: p.Base, Summary: p.Summary}.Size()
	for i := 0; i < len(p.Messages) && size <= limit; i++ {
		size += messageTokens(&p.Messages[i].PromptMessage)
	}
	return size > limit
}

// mostTokens is never below Size, and needs only the lengths of the texts: no byte costs more than half a token. It is enough
// to show that most prompts fit.
func (p Prompt) mostTokens() int {
	const overhead = 2 * requestOverhead // This is more than any part has beside its texts.
	bytes, parts := p.Base.Bytes()+len(p.Summary), 2+len(p.Base.Tools)
	for i := range p.Messages {
		m := &p.Messages[i]
		if len(m.Images)+len(m.Documents) > 0 {
			return math.MaxInt
		}
		bytes += m.Bytes()
		if m.Answers != nil {
			bytes += len(m.Answers.RequestID)
		}
		parts += 1 + len(m.ToolRequests)
	}
	return bytes/2 + parts*overhead
}

// has reports whether any message passes a test.
func (p Prompt) has(test func(*Message) bool) bool {
	for i := range p.Messages {
		if test(&p.Messages[i]) {
			return true
		}
	}
	return false
}

// wasCompacted reports whether calls had to give way in an earlier prompt for the same model.
func (p Prompt) wasCompacted() bool {
	return p.has(func(m *Message) bool { return m.Compaction != nil && m.ModelID == p.ModelID })
}

// newestResult is the index of the last result of the current exchange if the model has yet to read it, or else -1.
func (p Prompt) newestResult() int {
	current, at := p.current(), len(p.Messages)-1
	for at >= current && p.Messages[at].Role == domain.RoleUser {
		at--
	}
	if at < current || p.Messages[at].Role != domain.RoleTool {
		return -1
	}
	return at
}

// unread is newestResult, or else the end of the messages.
func (p Prompt) unread() int {
	if at := p.newestResult(); at >= 0 {
		return at
	}
	return len(p.Messages)
}

// current is the index of the first message of the last exchange.
func (p Prompt) current() int {
	at := len(p.Messages)
	for at > 0 && p.Messages[at-1].Exchange == p.Messages[len(p.Messages)-1].Exchange {
		at--
	}
	return at
}

// Least is the prompt cut down to what the user last said, and the names of its documents.
func (p Prompt) Least() Prompt {
	p.Summary = ""
	p.Messages = xslices.Filter(p.Messages[p.current():], func(m Message) bool { return m.Origin == Asked })
	for i := range p.Messages {
		p.Messages[i].Documents = shortened(p.Messages[i].Documents, 0)
	}
	return p
}

// previous is the index of the first message of the exchange before the last, or 0.
func (p Prompt) previous() int {
	p.Messages = p.Messages[:p.current()]
	return p.current()
}

// lastAnswer is the index of the answer that ended the previous exchange, which the user may be replying to, or -1.
func (p Prompt) lastAnswer() int {
	at := p.current() - 1
	if at < 0 || p.Messages[at].Role != domain.RoleAssistant {
		return -1
	}
	return at
}

const imagesLeftOut = "\n\n[The images are left out, since this model cannot see.]"

// WithoutEarlierImages is for a model that cannot see, and would refuse every turn after one with an image.
func (p Prompt) WithoutEarlierImages() Prompt {
	if !p.has(hasImages) {
		return p
	}
	p.Messages = slices.Clone(p.Messages)
	for i := range p.current() {
		if m := &p.Messages[i]; len(m.Images) > 0 {
			m.Text, m.Images = m.Text+imagesLeftOut, nil
		}
	}
	return p
}
