package window

import (
	"fmt"
	"slices"
	"sort"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// leastResult is the shortest that a tool's result is cut to, in tokens.
const leastResult = 48

// Free is the room that the instructions and tools leave.
func (f Frame) Free(p Prompt) int { return max(f.Room-Size(&p.Base), 0) }

// spare is the room that the user's message leaves of that.
func (f Frame) spare(p Prompt) int { return max(f.Room-p.Least().Size(), 0) }

// SummaryRoom is how long a summary may be.
func (f Frame) SummaryRoom(p Prompt) int { return min(f.Free(p)/6, 2000) }

// Old returns the messages that a compression should replace: whole turns, never the current one. What stays
// takes at most a third of the free room, so that many turns pass before the prefix changes again. The turn with the
// last answer stays whatever its size, as long as that answer can: Fit cuts the rest of it down.
func (f Frame) Old(p Prompt) []Message {
	keep, size, most := p.current(), 0, f.Free(p)/3
	if at := p.lastAnswer(); at >= 0 && Tokens(p.Messages[at].Text) <= f.spare(p)*3/4 {
		keep = p.previous()
	}
	for i, m := range slices.Backward(p.Messages) {
		size += messageTokens(&m.PromptMessage)
		if size > most {
			break
		}
		if i == 0 || p.Messages[i-1].Exchange != m.Exchange {
			keep = min(keep, i)
		}
	}
	return p.Messages[:keep]
}

// Fitted is a request that fits its frame.
type Fitted struct {
	Request domain.ModelRequest
	// Compaction is to be stored with the answer. It is nil unless more calls had to give way than the last time.
	Compaction *Compaction
}

// Fit returns a request that fits, giving up what matters least first. It needs no model and changes nothing stored.
func (f Frame) Fit(p Prompt) (Fitted, error) {
	if p.Base.Settings.MaxOutputTokens != nil {
		p.Base.Settings.MaxOutputTokens = new(min(*p.Base.Settings.MaxOutputTokens, f.MaxOutput))
	}
	if !p.wasCompacted() && (f == Unbounded || !p.Exceeds(f.Room)) {
		return Fitted{Request: p.Request()}, nil
	}
	// This goes by the size before compaction, or the old turns would come back each time that it has made room.
	if f.overflows(p) {
		f.digestOld(&p)
	}
	compaction := f.compact(&p)
	lastResorts := []func(*Prompt){
		f.shortenEarlierDocuments, f.shortenOlderResults, f.trimPreviousTurn, dropCalls, dropBackground, shortenCalls, dropPreviousTurn,
		f.shortenAllDocuments, f.shortenAllResults, f.dropPairs,
	}
	for _, step := range lastResorts {
		if !f.overflows(p) {
			break
		}
		step(&p)
	}
	if f != Unbounded && p.Exceeds(f.Room) {
		return Fitted{}, fmt.Errorf(
			"the instructions, the tools and the current turn need about %d tokens, and its window has room for about %d", p.Size(), f.Room)
	}
	return Fitted{Request: p.Request(), Compaction: compaction}, nil
}

func (f Frame) overflows(p Prompt) bool {
	return f != Unbounded && len(p.Messages) > 0 && p.Exceeds(f.Room)
}

func (f Frame) digestOld(p *Prompt) {
	old := f.Old(*p)
	p.Summary, p.Messages = Digest(p.Summary, old, f.SummaryRoom(*p)), p.Messages[len(old):]
}

// compact keeps to the last compaction while that fits. Otherwise it frees half the room, so that many calls pass before
// the prefix changes again. Either way p then has messages of its own, which later steps may change.
func (f Frame) compact(p *Prompt) *Compaction {
	c, unread := newCompactor(*p), p.unread()
	p.Messages = c.compacted()
	if !f.overflows(*p) {
		return nil
	}
	f.capNewestResult(p)
	if !f.overflows(*p) {
		return nil
	}
	spare := f.spare(*p)
	compaction := c.free(p.Size()-(f.Room-spare/2), spare/4, unread)
	p.Messages = c.compacted()
	f.capNewestResult(p)
	return compaction
}

// capNewestResult cuts the newest result only if it could not be whole even alone. Otherwise all else would be given
// up for a little more of it.
func (f Frame) capNewestResult(p *Prompt) {
	const callAllowance = 2 * leastResult
	at, spare := p.newestResult(), f.spare(*p)
	if at >= 0 && Tokens(p.Messages[at].Text)+callAllowance > spare {
		p.Messages[at].Text = cutResult(&p.Messages[at], max(spare*2/3, leastResult), p.Rereads)
	}
}

func (f Frame) shortenOlderResults(p *Prompt) {
	if at := p.newestResult(); at >= 0 {
		f.shortenResults(p, p.Messages[:at])
	}
}

func (f Frame) shortenAllResults(p *Prompt) { f.shortenResults(p, p.Messages) }

// shortenResults puts the highest ceiling that will do on the results in a part of p.Messages, so that the longest give way first.
func (f Frame) shortenResults(p *Prompt, part []Message) {
	sizes := map[int]int{}
	for i := range part {
		if part[i].Role == domain.RoleTool {
			sizes[i] = Tokens(part[i].Text)
		}
	}
	over := p.Size() - f.Room
	tooHigh := sort.Search(f.Room, func(ceiling int) bool {
		saved := 0
		for _, size := range sizes {
			saved += max(size-ceiling, 0)
		}
		return saved < over
	})
	for i := range sizes {
		part[i].Text = Shorten(part[i].Text, max(tooHigh-1, leastResult))
	}
}

// trimPreviousTurn leaves of the earlier turns only the last answer and, as far as there is room, what it answered.
func (f Frame) trimPreviousTurn(p *Prompt) {
	at := p.lastAnswer()
	if at < 0 {
		dropPreviousTurn(p)
		return
	}
	asked := Message{PromptMessage: domain.PromptMessage{Role: domain.RoleUser}}
	for _, m := range p.Messages[:at] {
		if m.Origin == Asked {
			asked = m
		}
	}
	answer := p.Messages[at]
	answer.Reasoning, answer.Native = "", nil
	p.Messages = slices.Concat([]Message{asked, answer}, p.Messages[at+1:])
	if over := p.Size() - f.Room; over > 0 {
		p.Messages[0].Text, p.Messages[0].Images = Shorten(asked.Text, max(Tokens(asked.Text)-over, leastResult)), nil
	}
}

// dropBackground leaves out the summary and what was recalled.
func dropBackground(p *Prompt) {
	p.Summary = ""
	p.Messages = xslices.Filter(p.Messages, func(m Message) bool { return m.Origin != Recalled })
}

func dropPreviousTurn(p *Prompt) { p.Messages = p.Messages[p.current():] }

// dropCalls removes the current turn's answers, each with all its results, and tells the model so. The latest stays, or the
// model would only ask for the same again.
func dropCalls(p *Prompt) {
	current, latest := p.current(), len(p.Messages)-1
	for latest > current && p.Messages[latest].Role != domain.RoleAssistant {
		latest--
	}
	earlier := p.Messages[current:latest]
	kept := xslices.Filter(earlier, func(m Message) bool { return m.Role == domain.RoleUser })
	if len(kept) < len(earlier) {
		note := Message{Exchange: p.Messages[latest].Exchange}
		note.Role, note.Text = domain.RoleUser, "<note>The assistant's earlier steps are left out for lack of room.</note>"
		p.Messages = slices.Concat(p.Messages[:current], kept, []Message{note}, p.Messages[latest:])
	}
}

// shortenCalls strips the answer that is left of all but the fact of its calls.
func shortenCalls(p *Prompt) {
	for i := p.current(); i < len(p.Messages); i++ {
		if m := &p.Messages[i]; m.Role == domain.RoleAssistant {
			m.Reasoning, m.Native = "", nil
			shortenAnswer(m, leastResult)
		}
	}
}

// dropPairs removes the last calls of the one answer that is left, with their results, and tells the model so.
func (f Frame) dropPairs(p *Prompt) {
	at := slices.IndexFunc(p.Messages, func(m Message) bool { return len(m.ToolRequests) > 0 })
	if at < 0 {
		return
	}
	answer, text := &p.Messages[at], p.Messages[at].Text
	for dropped := 1; len(answer.ToolRequests) > 1 && p.Exceeds(f.Room); dropped++ {
		last := at + len(answer.ToolRequests)
		answer.ToolRequests, p.Messages = answer.ToolRequests[:len(answer.ToolRequests)-1], slices.Delete(p.Messages, last, last+1)
		answer.Text = fmt.Sprintf("%s [%d more calls were made, and are left out for lack of room]", text, dropped)
	}
}
