package window

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// Compaction says which of a prompt's tool calls gave way. It is stored with the answer to that prompt, and the model's later
// prompts keep to it for as long as they fit. So each begins with the one before, on any node and however the estimate of
// their tokens drifts. It counts back from the end, because a summary may come to replace the beginning.
type Compaction struct {
	// Whole is how many of the newest calls were left as they are.
	Whole int `json:"whole"`
	// Brief is how many before those were shortened. Any older ones were left out.
	Brief int `json:"brief"`
}

// call is an answer that asks for tools, with its results.
type call struct {
	start, end int
	// opens says that it is the first after a user's message. Such a call is never left out and keeps its thinking, since
	// some providers let a turn go on thinking only if it began so.
	opens bool
}

// compactor divides a prompt's calls, oldest first, into those that are left out, those that are brief and the rest.
type compactor struct {
	messages []Message
	calls    []call
	rereads  bool
	// The calls before firstBrief are left out, and those from firstWhole on are as they were.
	firstBrief, firstWhole int
}

// newCompactor begins with the last Compaction that the prompt's model was sent.
func newCompactor(p Prompt) *compactor {
	c := &compactor{messages: p.Messages, rereads: p.Rereads}
	for i, m := range p.Messages {
		if m.Compaction != nil && m.ModelID == p.ModelID {
			c.firstWhole = max(len(c.calls)-m.Compaction.Whole, 0)
			c.firstBrief = max(c.firstWhole-m.Compaction.Brief, 0)
		}
		if len(m.ToolRequests) > 0 {
			opens := i == 0 || p.Messages[i-1].Role != domain.RoleTool
			c.calls = append(c.calls, call{start: i, end: min(i+1+len(m.ToolRequests), len(p.Messages)), opens: opens})
		}
	}
	return c
}

// free compacts the oldest whole calls until so many tokens have come free. Brief calls take at most briefRoom together.
// The call that has the message at unread stays whole. It returns nil if there was nothing to compact.
func (c *compactor) free(tokens, briefRoom, unread int) *Compaction {
	from, briefs := c.firstWhole, 0
	for _, old := range c.calls[c.firstBrief:c.firstWhole] {
		briefs += sumTokens(c.brief(old))
	}
	for tokens > 0 && c.firstWhole < len(c.calls) && c.calls[c.firstWhole].end <= unread {
		next := c.calls[c.firstWhole]
		size := sumTokens(c.brief(next))
		tokens -= sumTokens(c.messages[next.start:next.end]) - size
		briefs += size
		c.firstWhole++
		for briefs > briefRoom {
			oldest := c.calls[c.firstBrief]
			size := sumTokens(c.brief(oldest))
			briefs -= size
			if !oldest.opens {
				tokens -= size
			}
			c.firstBrief++
		}
	}
	if c.firstWhole == from {
		return nil
	}
	return &Compaction{Whole: len(c.calls) - c.firstWhole, Brief: c.firstWhole - c.firstBrief}
}

// compacted returns the messages as they are now divided. It leaves out only calls, and never what a user said.
func (c *compactor) compacted() []Message {
	out := make([]Message, 0, len(c.messages))
	next := 0
	leftOut := map[string]int{}
	for i, old := range c.calls[:c.firstWhole] {
		out = append(out, c.messages[next:old.start]...)
		next = old.end
		if i >= c.firstBrief || old.opens {
			out = append(out, c.brief(old)...)
			continue
		}
		for _, r := range c.messages[old.start].ToolRequests {
			leftOut[r.Name]++
		}
		if i+1 == c.firstBrief || c.calls[i+1].opens {
			out[len(out)-1].Text += noteOfLeftOut(leftOut)
			clear(leftOut)
		}
	}
	return append(out, c.messages[next:]...)
}

// noteOfLeftOut goes after a result. As a message of its own it would begin a new turn, and in an answer the model
// would imitate it.
func noteOfLeftOut(calls map[string]int) string {
	counts := xslices.Map(slices.Sorted(maps.Keys(calls)), func(name string) string { return fmt.Sprintf("%d of %s", calls[name], name) })
	return "\n\n[The calls that came next were made, and are left out for lack of room: " + Shorten(strings.Join(counts, ", "), leastResult) + "]"
}

// brief returns a call with only the start of each of its texts.
func (c *compactor) brief(old call) []Message {
	messages := slices.Clone(c.messages[old.start:old.end])
	answer := &messages[0]
	if !old.opens {
		answer.Reasoning, answer.Native = "", nil
	}
	shortenAnswer(answer, 2*leastResult)
	for i := range messages[1:] {
		result := &messages[1+i]
		if !isWithin(result.Text, 2*leastResult) {
			result.Text = cutResult(result, leastResult, c.rereads)
		}
		if len(result.Images) > 0 {
			result.Text, result.Images = result.Text+"\n[Its images are left out now for lack of room.]", nil
		}
		result.Documents = xslices.Map(shortened(result.Documents, leastResult), func(d domain.Document) domain.Document {
			d.Pages = 0 // or it would come back whole, as a PDF
			return d
		})
	}
	return messages
}

// shortenAnswer cuts an answer's text, and the arguments of each of its requests, to so many tokens.
func shortenAnswer(m *Message, tokens int) {
	m.Text = Shorten(m.Text, tokens)
	m.ToolRequests = xslices.Map(m.ToolRequests, func(r domain.ToolRequest) domain.ToolRequest {
		if !isWithin(r.Arguments, tokens) {
			r.Arguments = string(rawjson.Encode(map[string]string{"shortened": Shorten(r.Arguments, tokens/2)}))
		}
		return r
	})
}
