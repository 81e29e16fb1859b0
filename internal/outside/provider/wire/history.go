package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
)

// History returns messages in the form that the strictest provider accepts, whichever one wrote them: no message is
// empty, no two from the user are adjacent, and tool calls have legal names, objects for arguments, and ids that
// match legalID and are unique throughout. Its only documents are native PDFs. What it makes of a message never depends on a later turn, so
// providers' caches stay warm.
func History(messages []domain.PromptMessage, legalID *regexp.Regexp) []domain.PromptMessage {
	out := make([]domain.PromptMessage, 0, len(messages))
	ids := idBook{legal: legalID, used: map[string]bool{}, current: map[string]string{}}
	for _, m := range messages {
		m = m.WithDocumentsInText()
		if strings.TrimSpace(m.Text) == "" {
			m.Text = ""
		}
		switch m.Role {
		case domain.RoleUser:
			out = appendUser(out, m)
		case domain.RoleAssistant:
			m.ToolRequests = ids.requests(m.ToolRequests)
			if m.Text != "" || len(m.ToolRequests) > 0 {
				out = append(out, m)
			}
		case domain.RoleTool:
			answer := ptr.Or(m.Answers, domain.ToolAnswer{})
			answer.RequestID, answer.Name = cmp.Or(ids.current[answer.RequestID], answer.RequestID), legalName(answer.Name)
			m.Text, m.Answers = cmp.Or(m.Text, "(no output)"), &answer
			out = append(out, m)
		}
	}
	return out
}

func appendUser(out []domain.PromptMessage, m domain.PromptMessage) []domain.PromptMessage {
	if m.Text == "" && !HasMedia(m) {
		m.Text = "(empty message)"
	}
	if len(out) == 0 || out[len(out)-1].Role != domain.RoleUser {
		return append(out, m)
	}
	last := &out[len(out)-1]
	if last.Text != "" && m.Text != "" {
		last.Text += "\n\n"
	}
	last.Text, last.Images = last.Text+m.Text, slices.Concat(last.Images, m.Images)
	last.Documents = slices.Concat(last.Documents, m.Documents)
	return out
}

// HasMedia reports whether a message of a History has more than text.
func HasMedia(m domain.PromptMessage) bool { return len(m.Images)+len(m.Documents) > 0 }

// MediaAfterResults takes a History for a protocol in which a tool's result is only text. It moves what else the tools
// returned to a user's message after the last of their results.
func MediaAfterResults(history []domain.PromptMessage) []domain.PromptMessage {
	out := make([]domain.PromptMessage, 0, len(history))
	var moved domain.PromptMessage
	for i, m := range history {
		if m.Role == domain.RoleUser {
			out = appendUser(out, m)
			continue
		}
		moved.Images, moved.Documents = append(moved.Images, m.Images...), append(moved.Documents, m.Documents...)
		m.Images, m.Documents = nil, nil
		out = append(out, m)
		if last := i == len(history)-1 || history[i+1].Role != domain.RoleTool; last && HasMedia(moved) {
			moved.Role, moved.Text = domain.RoleUser, "(These are the files that the tools returned.)"
			out, moved = append(out, moved), domain.PromptMessage{}
		}
	}
	return out
}

type idBook struct {
	legal *regexp.Regexp
	used  map[string]bool
	// current maps a stored id to the one that its latest call goes by.
	current map[string]string
}

func (b idBook) requests(stored []domain.ToolRequest) []domain.ToolRequest {
	out := make([]domain.ToolRequest, len(stored))
	for i, r := range stored {
		id := r.ID
		if !b.legal.MatchString(id) {
			id = ""
		}
		b.current[r.ID] = claimID(b.used, id)
		out[i] = domain.ToolRequest{ID: b.current[r.ID], Name: legalName(r.Name), Arguments: "{}"}
		if strings.HasPrefix(strings.TrimSpace(r.Arguments), "{") && json.Valid([]byte(r.Arguments)) {
			out[i].Arguments = r.Arguments
		}
	}
	return out
}

// claimID returns id, or a new one if it is empty or used. Nine letters and digits suit even Mistral.
func claimID(used map[string]bool, id string) string {
	for n := len(used) + 1; id == "" || used[id]; n++ {
		id = fmt.Sprintf("call%05d", n)
	}
	used[id] = true
	return id
}

var illegalInName = regexp.MustCompile(`[^a-zA-Z0-9_-]`)

// legalName matters for a tool that a model made up, whose call stays in the history.
func legalName(name string) string {
	name = cmp.Or(illegalInName.ReplaceAllString(name, "_"), "unnamed")
	return name[:min(len(name), 64)]
}

// settle applies the rules for tool calls that hold for every provider.
func settle(reply *domain.Reply) *domain.Reply {
	if reply.Truncated || reply.Refusal != "" {
		// Any of the calls may be incomplete, and one cut before its arguments would pass for a call with none.
		reply.ToolRequests, reply.Native = nil, nil
	}
	if reply.Tokens != nil && !plausible(*reply.Tokens) {
		reply.Tokens = nil // They are then estimated.
	}
	used := map[string]bool{}
	for i := range reply.ToolRequests {
		r := &reply.ToolRequests[i]
		r.ID = claimID(used, r.ID)
		if arguments := strings.TrimSpace(r.Arguments); arguments == "" || arguments == "null" {
			r.Arguments = "{}"
		}
	}
	return reply
}

// plausible is false for counts that would lower the totals of usage, or overflow them.
func plausible(t domain.Tokens) bool {
	counts := []int64{t.Input, t.Output, t.CachedInput, t.CacheWrite}
	return slices.Min(counts) >= 0 && slices.Max(counts) <= math.MaxInt32
}
