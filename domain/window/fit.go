package window

import (
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
)

// leastResult is the shortest that a tool's result is cut to, in tokens.
const leastResult = 48

// Conversation is all that a model could be shown.
type Conversation struct {
	// Base is the request without its messages.
	Base domain.ModelRequest
	// Summary stands for whatever came before Messages.
	Summary  string
	Messages []domain.StoredMessage
}

// Request is the conversation as it is. While the summary stays the same, each request begins with the last.
func (c Conversation) Request() domain.ModelRequest {
	req := c.Base
	req.Messages = make([]domain.Message, 0, len(c.Messages)+1)
	if c.Summary != "" {
		req.Messages = append(req.Messages, domain.Message{
			Role: domain.RoleUser, Text: "<summary of=\"the earlier conversation\">\n" + c.Summary + "\n</summary>",
		})
	}
	for _, m := range c.Messages {
		req.Messages = append(req.Messages, m.Message)
	}
	return req
}

// Size estimates the conversation's request.
func (c Conversation) Size() int { return Size(new(c.Request())) }

// current is the index of the first message of the turn in which the user last spoke.
func (c Conversation) current() int {
	for _, m := range slices.Backward(c.Messages) {
		if m.Role == domain.RoleUser {
			return slices.IndexFunc(c.Messages, func(first domain.StoredMessage) bool { return first.Turn == m.Turn })
		}
	}
	return 0
}

// Least is the conversation cut down to what the user last said.
func (c Conversation) Least() Conversation {
	c.Summary = ""
	c.Messages = domain.Filter(c.Messages[c.current():], func(m domain.StoredMessage) bool { return m.Opens() })
	return c
}

// Free is the room that the instructions and tools leave.
func (f Frame) Free(c Conversation) int { return max(f.Room-Size(&c.Base), 0) }

// SummaryRoom is how long a summary may be.
func (f Frame) SummaryRoom(c Conversation) int { return min(f.Free(c)/6, 2000) }

// Old returns the messages that a compression should replace: whole turns, never the current one. What stays
// takes at most a third of the free room, so that many turns pass before the prefix changes again.
func (f Frame) Old(c Conversation) []domain.StoredMessage {
	keep, size := c.current(), 0
	for i, m := range slices.Backward(c.Messages) {
		if size += messageTokens(&m.Message); size > f.Free(c)/3 {
			break
		}
		if i == 0 || c.Messages[i-1].Turn != m.Turn {
			keep = min(keep, i)
		}
	}
	return c.Messages[:keep]
}

// Fit returns a request that fits, giving up what matters least first. It needs no model and changes nothing stored.
func (f Frame) Fit(c Conversation) (domain.ModelRequest, error) {
	if c.Base.Settings.MaxOutputTokens != nil {
		c.Base.Settings.MaxOutputTokens = new(min(*c.Base.Settings.MaxOutputTokens, f.MaxOutput))
	}
	for _, step := range []func(*Conversation){f.digestOld, f.shortenResults, dropContext, f.dropCalls, f.shortenCalls, f.dropPairs} {
		if f == Unbounded || c.Size() <= f.Room {
			return c.Request(), nil
		}
		c.Messages = slices.Clone(c.Messages)
		step(&c)
	}
	if size := c.Size(); size > f.Room {
		return c.Base, fmt.Errorf(
			"the instructions, the tools and the current turn need about %d tokens, and its window has room for about %d", size, f.Room)
	}
	return c.Request(), nil
}

func (f Frame) digestOld(c *Conversation) {
	old := f.Old(*c)
	c.Summary, c.Messages = Digest(c.Summary, old, f.SummaryRoom(*c)), c.Messages[len(old):]
}

// shortenResults lowers one ceiling on all results, so that the longest give way first.
func (f Frame) shortenResults(c *Conversation) {
	whole := slices.Clone(c.Messages)
	for ceiling := f.Free(*c); c.Size() > f.Room && ceiling > leastResult; {
		ceiling = max(ceiling*3/4, leastResult)
		for i, m := range whole {
			if m.Role == domain.RoleTool {
				c.Messages[i].Text = Shorten(m.Text, ceiling)
			}
		}
	}
}

// dropContext leaves only the current turn, without what was recalled for it.
func dropContext(c *Conversation) {
	c.Summary = ""
	c.Messages = domain.Filter(c.Messages[c.current():], func(m domain.StoredMessage) bool { return m.Recalled == nil })
}

// dropCalls removes the current turn's oldest answers, each with all its results. The latest stays, or the model
// would only ask for the same again.
func (f Frame) dropCalls(c *Conversation) {
	over := c.Size() - f.Room
	answers := domain.Filter(c.Messages, func(m domain.StoredMessage) bool { return m.Role == domain.RoleAssistant })
	var dropping bool
	c.Messages = domain.Filter(c.Messages, func(m domain.StoredMessage) bool {
		if m.Role != domain.RoleTool {
			dropping = over > 0 && m.Role == domain.RoleAssistant && m.Place != answers[len(answers)-1].Place
		}
		if dropping {
			over -= messageTokens(&m.Message)
		}
		return !dropping
	})
}

// shortenCalls strips the answer that is left of all but the fact of its calls.
func (f Frame) shortenCalls(c *Conversation) {
	for i := range c.Messages {
		m := &c.Messages[i]
		if m.Role != domain.RoleAssistant {
			continue
		}
		m.Text, m.Reasoning, m.Native = Shorten(m.Text, leastResult), "", nil
		m.ToolRequests = domain.Map(m.ToolRequests, func(r domain.ToolRequest) domain.ToolRequest {
			if Tokens(r.Arguments) > leastResult {
				r.Arguments = string(domain.ToJSON(map[string]string{"shortened": Shorten(r.Arguments, leastResult/2)}))
			}
			return r
		})
	}
}

// dropPairs removes that answer's last calls with their results, which end the conversation, and says so.
func (f Frame) dropPairs(c *Conversation) {
	at := slices.IndexFunc(c.Messages, func(m domain.StoredMessage) bool { return len(m.ToolRequests) > 0 })
	if at < 0 {
		return
	}
	answer, text := &c.Messages[at], c.Messages[at].Text
	for dropped := 1; len(answer.ToolRequests) > 1 && c.Size() > f.Room; dropped++ {
		answer.ToolRequests, c.Messages = answer.ToolRequests[:len(answer.ToolRequests)-1], c.Messages[:len(c.Messages)-1]
		answer.Text = fmt.Sprintf("%s [%d more calls were made, and are left out for lack of room]", text, dropped)
	}
}
