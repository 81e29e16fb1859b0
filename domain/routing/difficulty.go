package routing

import (
	"slices"
	"strings"
	"unicode"

	"github.com/roost-server/roost/domain"
)

// Work is counted in words. These are round numbers, not fitted to any data; bench/routing measures them.
const (
	// mediumWork is the work of a request of difficulty one half.
	mediumWork = 100
	// analysisWork is added for a word that asks for analysis, and for each of CODE and REASONING when needed.
	analysisWork = 50
	// notationFactor applies to text with formulas or code, which says more in a word than prose does.
	notationFactor = 1.5
	// recentMessages are read, so that a bare "go on" is as hard as what it goes on with.
	recentMessages = 3
	// readBytes is enough of a message to find it hard.
	readBytes = 8 << 10
)

var analysisWords = []string{"prove", "derive", "analyze", "analyse", "debug", "refactor", "implement", "optimize", "optimise", "diagnose"}

// difficulty runs from 0 to 1. It is the same for all the calls of a turn, since it reads only the user's messages.
func difficulty(req *domain.ModelRequest, needed []domain.Capability) float64 {
	var total float64
	for i, read := len(req.Messages)-1, 0; i >= 0 && read < recentMessages; i-- {
		if m := &req.Messages[i]; m.Role == domain.RoleUser {
			total, read = max(total, work(m.Text)), read+1
		}
	}
	for _, c := range needed {
		if c == domain.CanCode || c == domain.CanReason {
			total += analysisWork
		}
	}
	return difficultyOf(total)
}

func difficultyOf(work float64) float64 { return work / (work + mediumWork) }

func work(text string) float64 {
	text = strings.ToLower(text[:min(len(text), readBytes)])
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	total := float64(max(len(words), len(text)/8)) // Not every language puts spaces between words.
	if hasNotation(text) {
		total *= notationFactor
	}
	if slices.ContainsFunc(words, func(w string) bool { return slices.Contains(analysisWords, w) }) {
		total += analysisWork
	}
	return total
}

func hasNotation(text string) bool {
	symbols := 0
	for _, r := range text {
		if unicode.Is(unicode.Sm, r) || strings.ContainsRune(`*/^%\{}[]`, r) {
			symbols++
		}
	}
	return symbols >= 3
}

func describeDifficulty(d float64) string {
	switch {
	case d < 0.25:
		return "an easy request"
	case d < 0.5:
		return "a moderate request"
	default:
		return "a hard request"
	}
}
