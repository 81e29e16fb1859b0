package routing

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// tradeoff is a comparison at today's prices: what would have been lost and saved on its pairs, had the requests with
// the least predicted gain for each dollar gone to the worse model.
type tradeoff struct {
	*domain.ModelComparison
	better, worse *domain.Model
	// steps has an entry for each pair, from the least gain for each dollar to the most.
	steps []step
}

// step is the result of sending one more pair's request to the worse model.
type step struct {
	gainPerDollar float64
	// lost is the share of the better model's score that is lost so far, with a margin. It never falls.
	lost float64
	// saved is in dollars, for the average request.
	saved float64
}

func newTradeoff(c *domain.ModelComparison, better, worse *domain.Model) *tradeoff {
	t := &tradeoff{ModelComparison: c, better: better, worse: worse}
	type priced struct{ gain, extra, gainPerDollar float64 }
	pairs := xslices.Map(c.Pairs, func(p domain.Pair) priced {
		extra := t.extraCost(p.Tokens).USD()
		return priced{float64(p.Gain), extra, perDollar(float64(p.Predicted), extra)}
	})
	slices.SortStableFunc(pairs, func(a, b priced) int { return cmp.Compare(a.gainPerDollar, b.gainPerDollar) })

	count := float64(len(pairs))
	// The margin is one standard error. It begins as if one pair had differed, or a few pairs that agree would prove too much.
	loss, squares := 0.0, 1.0
	var at step
	for _, p := range pairs {
		if p.extra <= 0 {
			break
		}
		loss += p.gain
		squares += p.gain * p.gain
		var lost float64
		if c.Better.Score > 0 {
			lost = (loss + math.Sqrt(squares)) / (c.Better.Score * count)
		}
		at = step{p.gainPerDollar, max(at.lost, lost), at.saved + p.extra/count}
		t.steps = append(t.steps, at)
	}
	return t
}

// extraCost is how much more an execution is expected to cost on the better model. It depends on the request alone, so
// the choice holds for all the calls of a turn, and a long session is not sent to the worse model for being long.
func (t *tradeoff) extraCost(requestTokens int64) domain.Money {
	cost := func(m *domain.Model, seen domain.ComparedModel) domain.Money {
		return m.Price(domain.Tokens{Input: requestTokens + seen.OtherInput, Output: seen.Output}).Cost
	}
	return cost(t.better, t.Better) - cost(t.worse, t.Worse)
}

func perDollar(gain, extra float64) float64 {
	if extra <= 0 {
		return math.Inf(1)
	}
	return gain / extra
}

// bar returns the gain for each dollar from which a request must go to the better model if that share of its score is
// to be kept, and about what is then saved on the average request.
func (t *tradeoff) bar(keep float64) (gainPerDollar, saved float64) {
	allowed := sort.Search(len(t.steps), func(i int) bool { return t.steps[i].lost > 1-keep })
	if allowed == 0 {
		return math.Inf(-1), 0
	}
	saved = t.steps[allowed-1].saved
	if allowed == len(t.steps) {
		return math.Inf(1), saved
	}
	// The bar is drawn back over the last tenth of the requests that are allowed. Where those of one kind have much the same
	// gain, a bar at their very edge would let the whole kind through as soon as it is worded a little differently.
	return (t.steps[(allowed-1)*9/10].gainPerDollar + t.steps[allowed].gainPerDollar) / 2, saved
}
