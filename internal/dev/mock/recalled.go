package mock

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

// passage is a recalled text that a model may cite by its mark.
type passage struct{ mark, heading, text string }

// splitRecalled separates the passages that Roost puts before a user's message from the message itself.
func splitRecalled(text string) (passages []passage, message string) {
	recalled, message, found := strings.Cut(text, "</memories>")
	if !found || !strings.HasPrefix(recalled, "<memories ") {
		return nil, text
	}
	for line := range strings.Lines(recalled) {
		note := gjson.Parse(line)
		if mark := note.Get("mark").Str; mark != "" {
			passages = append(passages, passage{mark, note.Get("heading").Str, note.Get("text").Str})
		}
	}
	return passages, strings.TrimSpace(strings.TrimPrefix(message, "\n"+domain.CiteRequest))
}

// quoteRecalled cites the passage that has most of the question's words, and reports false if there is none to cite.
// Those of earlier turns count if they have any, since Roost does not send a passage twice.
func quoteRecalled(req *Request) (string, bool) {
	passages, question := splitRecalled(req.LastUserText())
	asked := longWords(question)
	shared := func(p passage) int {
		has := longWords(p.heading + " " + p.text)
		return len(xslices.Filter(asked, func(word string) bool { return slices.Contains(has, word) }))
	}
	for _, text := range texts(req.Messages[:max(0, req.lastUser())], "user") {
		earlier, _ := splitRecalled(text)
		passages = append(passages, xslices.Filter(earlier, func(p passage) bool { return shared(p) > 0 })...)
	}
	if len(passages) == 0 {
		return "", false
	}
	best := slices.MaxFunc(passages, func(a, b passage) int { return shared(a) - shared(b) })
	return fmt.Sprintf("I found this: \"%s\" %s", safetext.Shorten(best.text, 1000), best.mark), true
}

// longWords leaves out such as "the" and "is", which any passage has.
func longWords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return xslices.Filter(words, func(word string) bool { return len(word) > 3 })
}

// withoutRecalled returns what the user wrote.
func withoutRecalled(text string) string {
	_, message := splitRecalled(text)
	return message
}
