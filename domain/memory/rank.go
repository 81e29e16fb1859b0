package memory

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

// docs/search.md has the recall that these give. Measure it again after changing one.
const (
	// BM25's parameters.
	k1         = 0.9
	lengthBias = 0.4

	// The best words score 1 if they have sureRarity rare words of the query, or all of a shorter one. Where few words
	// match, as across languages, they score little, and meaning decides.
	sureRarity = 3
	// Meaning counts from floorShare of the least cosine that made a candidate.
	floorShare = 0.7
	// turnMeaning is what meaning counts for in a turn of a conversation, whose vector says less than a passage's.
	turnMeaning = 0.7

	// A turn gains these shares of what the nearbyTurns on each side score, and of the best in its session.
	nearbyTurns  = 2
	fromQuestion = 0.6
	fromPrevious = 0.25
	fromNext     = 0.2
	fromTwoAway  = 0.15
	fromSession  = 0.3

	speakerBoost    = 1.5
	dateBoost       = 2
	substancePower  = 0.2
	recencyBoost    = 0.1
	recencyHalfLife = 30 * 24 * time.Hour
)

var priorityBoosts = map[domain.MemoryPriority]float64{
	domain.MemoryLow: 0.9, domain.MemoryNormal: 1, domain.MemoryHigh: 1.05, domain.MemoryCritical: 1.1,
}

type scored struct {
	*domain.MemoryCandidate
	score domain.MemoryScore
}

func (s scored) own() float64 { return s.score.Words + s.score.Meaning }

// rank returns the chunks that score at all, best first.
func rank(q query, candidates []*domain.MemoryCandidate, stats domain.PoolStats, unrelated float64, now time.Time) []scored {
	asked := q.rarity(stats)
	all := scoreAlone(candidates, asked)
	addContext(all)
	speaker := namedSpeaker(q, candidates)
	for i, c := range all {
		score := &all[i].score
		score.Speaker = boostIf(speaker != "" && c.Speaker == speaker, speakerBoost)
		score.Date = boostIf(slices.ContainsFunc(q.dates, func(d date) bool { return d.covers(c.OccurredAt) }), dateBoost)
		score.Substance = lengthBoost(c.MemoryCandidate, averageLength(stats))
		score.Relevance = relevance(q, c.MemoryCandidate, asked, unrelated)
		score.Priority = priorityBoosts[c.Priority]
		score.Recency = 1 + recencyBoost*math.Exp2(-max(0, now.Sub(c.OccurredAt).Hours())/recencyHalfLife.Hours())
	}
	slices.SortFunc(all, func(x, y scored) int {
		return cmp.Or(cmp.Compare(y.score.Total(), x.score.Total()), cmp.Compare(y.Memory, x.Memory), cmp.Compare(x.Part, y.Part))
	})
	return xslices.Filter(all, func(c scored) bool { return c.score.Total() > 0 })
}

func boostIf(applies bool, boost float64) float64 {
	if applies {
		return boost
	}
	return 1
}

// scoreAlone scores each chunk by its own words and meaning. asked is the rarity of all the query's words.
func scoreAlone(candidates []*domain.MemoryCandidate, asked float64) []scored {
	bestWords, bestCoverage := math.SmallestNonzeroFloat64, 0.0
	for _, c := range candidates {
		bestWords = max(bestWords, c.Words)
		bestCoverage = max(bestCoverage, coverage(c, min(asked, sureRarity)))
	}
	floor := similarityFloor(candidates)
	return xslices.Map(candidates, func(c *domain.MemoryCandidate) scored {
		meaning := closeness(ptr.Or(c.Similarity, floor), floor) * boostIf(c.Turn > 0, turnMeaning)
		return scored{c, domain.MemoryScore{Words: c.Words / bestWords * bestCoverage, Meaning: meaning, Similarity: c.Similarity}}
	})
}

// similarityFloor finds what counts for nothing in this search, which differs by model and by pool. Among a few chunks
// even the least may be related, so there the floor sinks towards zero.
func similarityFloor(candidates []*domain.MemoryCandidate) float64 {
	var all []float64
	for _, c := range candidates {
		if c.Similarity != nil {
			all = append(all, *c.Similarity)
		}
	}
	if all == nil {
		return 0
	}
	slices.Sort(all)
	n := min(len(all), minCandidates)
	return floorShare * max(0, all[len(all)-n]) * float64(n) / minCandidates
}

// addContext lets the turns of a conversation lend to each other: an answer rarely repeats its question's words.
func addContext(all []scored) {
	type session struct{ pool, name string }
	type place struct {
		session
		turn int
	}
	turns, best := map[place]scored{}, map[session]float64{}
	for _, c := range all {
		if at := (place{session{c.PoolID, c.Session}, c.Turn}); c.Turn > 0 && c.own() > turns[at].own() {
			turns[at], best[at.session] = c, max(best[at.session], c.own())
		}
	}
	for i, c := range all {
		if c.Turn == 0 {
			// It is its own session, or any turn would have the advantage.
			all[i].score.Session = fromSession * c.own()
			continue
		}
		in := session{c.PoolID, c.Session}
		near := func(offset int) scored { return turns[place{in, c.Turn + offset}] }
		previous := fromPrevious
		if before := near(-1); before.MemoryCandidate != nil && before.Asks {
			previous = fromQuestion
		}
		all[i].score.Nearby = previous*near(-1).own() + fromNext*near(1).own() + fromTwoAway*(near(-2).own()+near(2).own())
		all[i].score.Session = fromSession * best[in]
	}
}

// namedSpeaker returns the speaker that the query names, unless it names several.
func namedSpeaker(q query, candidates []*domain.MemoryCandidate) (named string) {
	for speaker := range xslices.GroupBy(candidates, func(c *domain.MemoryCandidate) string { return c.Speaker }) {
		if !slices.ContainsFunc(terms(speaker), func(term string) bool {
			return slices.ContainsFunc(q.words, func(w word) bool { return w.term == term })
		}) {
			continue
		}
		if named != "" {
			return ""
		}
		named = speaker
	}
	return named
}

// lengthBoost favours the turns that tell something over those that only acknowledge.
func lengthBoost(c *domain.MemoryCandidate, averageLength float64) float64 {
	if c.Turn == 0 {
		return 1
	}
	return math.Pow(min(max(float64(c.Length)/averageLength, 0.25), 2), substancePower)
}
