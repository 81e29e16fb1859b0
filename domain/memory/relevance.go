package memory

import (
	"math"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
)

// docs/search.md has what these give. Measure it again after changing one.
const (
	// DefaultMinRelevance is the least that an agent is given, unless its filter has another.
	DefaultMinRelevance = 0.3
	defaultUnrelated    = 0.1

	// unseenChunks are added to a pool when rarity is judged, since a word of a few memories need not be a common one.
	unseenChunks = 100
	// absentRarity is that of a word which no chunk has. That is the best sign that a query is about something else.
	absentRarity = 1.5
	// wholeRarity is how many rare words of a long query a chunk needs to be wholly relevant.
	wholeRarity = 6
	// termsPerWord is about how many terms a word makes in a script without spaces.
	termsPerWord = 4
)

// rarity is 1 for a word that one chunk has, and less for a commoner one. The word must have been counted.
func (w word) rarity(stats domain.PoolStats) float64 {
	rarity := absentRarity
	if w.chunks > 0 {
		chunks := float64(stats.Chunks + unseenChunks)
		rarity = math.Log(chunks/float64(w.chunks)) / math.Log(chunks)
	}
	if first, _ := utf8.DecodeRuneInString(w.term); isUnspaced(first) {
		return rarity / termsPerWord
	}
	return rarity
}

// rarity sums that of the query's words.
func (q *query) rarity(stats domain.PoolStats) (sum float64) {
	for _, w := range q.words {
		sum += w.rarity(stats)
	}
	return sum
}

// coverage is 1 for a chunk of average length that has, once each, words of so much rarity in all.
func coverage(c *domain.MemoryCandidate, rarity float64) float64 {
	if c.Covered == 0 {
		return 0
	}
	return c.Covered * (1 + k1) / rarity
}

// relevance is explained in docs/search.md. asked is the rarity of all the query's words.
func relevance(q query, c *domain.MemoryCandidate, asked, unrelated float64) float64 {
	// A short chunk cannot have many of a long query's words. About half of its own are telling ones.
	words := min(1, coverage(c, min(asked, wholeRarity, max(1, float64(c.Length)/2))))
	if q.empty {
		words = 0
	}
	if c.Similarity == nil {
		return words
	}
	meaning := min(1, closeness(*c.Similarity, unrelated))
	return max(meaning, (words+meaning)/2)
}

// closeness is how far a cosine has come from a floor towards 1.
func closeness(similarity, floor float64) float64 { return max(0, (similarity-floor)/(1-floor)) }
