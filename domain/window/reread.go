package window

import (
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
)

// leastForRereading is the room below which reading old results again would only push the newer ones out.
const leastForRereading = 10_000

// CutsForRereading reports whether fitting cuts a document, or results that there would be room to read again.
func (f Frame) CutsForRereading(p Prompt) bool {
	p = f.CapDocuments(p)
	if p.has(func(m *Message) bool { return slices.ContainsFunc(m.Documents, domain.Document.Cut) }) {
		return true
	}
	hasResults := p.has(func(m *Message) bool { return m.Role == domain.RoleTool })
	return f.Room >= leastForRereading && hasResults && (p.wasCompacted() || f.overflows(p))
}

// cutResult returns the start of a result that was stored whole, and tells the model so.
func cutResult(m *Message, tokens int, rereads bool) string {
	note := "\n[It is cut here for lack of room.]"
	if rereads && !slices.Contains(domain.MemoryTools, m.Answers.Name) {
		note = fmt.Sprintf("\n[It is cut here for lack of room. %s has it as the file %q.]", domain.ReadFileTool, domain.ResultName(m.Place))
	}
	return Shorten(m.Text, tokens) + note
}
