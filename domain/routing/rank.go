package routing

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

// weights turn what is wrong with a model into one penalty. Where price is 1, a point is a doubling of the price.
type weights struct {
	price, quality, latency, errors float64
	// aim names what the best model is best at.
	aim string
}

var strategies = map[domain.RoutingStrategy]weights{
	domain.CostOptimized:        {price: 1, quality: 2, latency: 0.2, errors: 4, aim: "the lowest price"},
	domain.Balanced:             {price: 1, quality: 64, latency: 2, errors: 16, aim: "the best balance of price and quality"},
	domain.PrivacyFirst:         {price: 1, quality: 64, latency: 2, errors: 16, aim: "the best local model"},
	domain.PerformanceOptimized: {price: 0.01, quality: 1000, latency: 20, errors: 200, aim: "the best quality and speed"},
}

const (
	unknownQuality = 0.5
	// Prices are in dollars for a million tokens. Differences well below smallPrice hardly count, which keeps a
	// free model from being infinitely better. An unknown price counts as above highPrice and all known ones.
	smallPrice = 0.5
	highPrice  = 50
	// fullInput is the input, in tokens, up to which a smaller call gets a better model for the same gain, since that costs
	// fewer dollars. Any longer call is taken to be worth as much more as it costs, so that its length does not send a
	// hard request to a weak model.
	fullInput = 300
	// minQualityWeight is how much quality counts for the easiest request, against 1 for the hardest.
	minQualityWeight = 0.1
	// slow is the wait for a first token that draws half of the penalty for latency.
	slow = 5 * time.Second
	// switchingPenalty is the penalty that a session puts up with to keep its model, and the provider's cache with it.
	switchingPenalty = 1
)

// tier sorts models before any penalty does.
type tier int

const (
	fit tier = iota
	doubtful
	down
)

// rankedModel is a model in a ranking.
type rankedModel struct {
	*profile
	tier tier
	// caveat says why it is not fit.
	caveat  string
	penalty float64
	reason  string
}

// rank orders the models that can serve, best first, and gives each its reason.
func (p *planner) rank(able []*profile) []*rankedModel {
	strategy := p.strategy()
	hardness := difficulty(p.Request, p.needs.capabilities)
	full := p.needs.tokens
	full.Input = max(full.Input, fullInput)
	size := p.shareOf(full, able)
	// A price is that of this call's mix of input and output, scaled up to a full call.
	price := func(m *profile, unknown float64) float64 {
		if !m.Priced() {
			return unknown
		}
		return m.Price(p.needs.tokens).Cost.USD() / size * 1e6 / float64(full.Input+full.Output)
	}
	unknownPrice := float64(highPrice)
	for _, m := range able {
		unknownPrice = max(unknownPrice, price(m, 0))
	}
	w := strategies[strategy]
	w.price *= size
	ranking := xslices.Map(able, func(m *profile) *rankedModel { return p.score(m, w, hardness, price(m, 2*unknownPrice)) })
	slices.SortStableFunc(ranking, func(a, b *rankedModel) int {
		return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(a.penalty, b.penalty))
	})
	for i, e := range ranking {
		e.reason = p.explain(e, i, strategy, hardness)
	}
	return preferPrevious(ranking, p.Previous, switchingPenalty*size)
}

func (p *planner) strategy() domain.RoutingStrategy {
	return ptr.Or(p.Spec.Config.Routing.Strategy, domain.Balanced)
}

// shareOf is what this call costs on the models, as a share of what a full one would. It is above 0.
func (p *planner) shareOf(full domain.Tokens, models []*profile) float64 {
	var own, whole float64
	for _, m := range models {
		own += m.Price(p.needs.tokens).Cost.USD()
		whole += m.Price(full).Cost.USD()
	}
	if own == 0 {
		return 1
	}
	return own / whole
}

func (p *planner) score(m *profile, w weights, hardness, price float64) *rankedModel {
	seen := p.router.statsOf(m).read(time.Now())
	// Squared, so that a step up from a poor model is worth more than one among the best.
	shortfall := math.Pow(1-ptr.Or(m.Quality, unknownQuality), 2)
	// Rounded, so that jitter does not reorder models that are otherwise equal.
	latency := seen.latency.Round(100 * time.Millisecond)
	e := &rankedModel{profile: m, caveat: p.needs.whyUncertain(m)}
	e.penalty = w.price*math.Log2(1+price/smallPrice) +
		w.quality*shortfall*(minQualityWeight+(1-minQualityWeight)*hardness) +
		w.latency*float64(latency)/float64(latency+slow) +
		w.errors*seen.errorRate
	// Only a call can close a breaker, so a model that was last for good would never come back.
	if seen.justFailed && p.router.breakerOf(p.Environment, m).Tripped() {
		e.tier, e.caveat = down, "it keeps failing"
	} else if e.caveat != "" {
		e.tier = doubtful
	}
	return e
}

func (p *planner) explain(e *rankedModel, place int, strategy domain.RoutingStrategy, hardness float64) string {
	reason := fallbackReason(place, strategy)
	if place == 0 {
		reason = fmt.Sprintf("%s: %s for %s", strategy, strategies[strategy].aim, describeDifficulty(hardness))
		if needed := p.needs.capabilities; len(needed) > 0 {
			reason += " that needs " + join(needed)
		}
	}
	return e.withCaveat(reason)
}

func fallbackReason(place int, strategy domain.RoutingStrategy) string {
	return fmt.Sprintf("a fallback, ranked %d under %s", place+1, strategy)
}

func (e *rankedModel) withCaveat(reason string) string {
	if e.caveat == "" {
		return reason
	}
	return reason + ", though " + e.caveat
}

// preferPrevious moves the session's model to the front, if it is nearly as good as the best.
func preferPrevious(ranking []*rankedModel, previous string, tolerance float64) []*rankedModel {
	i := slices.IndexFunc(ranking, func(e *rankedModel) bool { return e.ID == previous })
	if i < 1 {
		return ranking
	}
	best, kept := ranking[0], ranking[i]
	if kept.tier != best.tier || kept.tier == down || kept.penalty > best.penalty+tolerance {
		return ranking
	}
	kept.reason, best.reason = "the session's model, kept so that the provider's cache stays warm", "a fallback, and otherwise "+best.reason
	return slices.Concat([]*rankedModel{kept}, ranking[:i], ranking[i+1:])
}
