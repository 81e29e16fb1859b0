package main

import (
	"maps"
	"slices"
)

// point is the result of sending some of the prompts to the strong model. All are shares of the whole.
type point struct{ calls, cost, accuracy float64 }

// totals are what a point's shares are of.
type totals struct{ calls, cost float64 }

func score(correct bool) float64 {
	if correct {
		return 1
	}
	return 0
}

func allWeak(rows []row, p prices) (at point, total totals) {
	total.calls = float64(len(rows))
	for _, r := range rows {
		at.accuracy += score(r.Weak) / total.calls
		total.cost += p.cost(r)
	}
	return at, total
}

func (at point) withStrong(r row, p prices, total totals) point {
	return point{at.calls + 1/total.calls, at.cost + p.cost(r)/total.cost, at.accuracy + (score(r.Strong)-score(r.Weak))/total.calls}
}

// curve runs from no strong calls to nothing else.
type curve []point

// trace moves prompts to the strong model, highest priority first. Those of equal priority move together, so the
// line between two points is what a random order among them gives on average.
func trace(rows []row, p prices, priority func(i int) float64) curve {
	groups := map[float64][]row{}
	for i, r := range rows {
		groups[priority(i)] = append(groups[priority(i)], r)
	}
	at, total := allWeak(rows, p)
	c := curve{at}
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(groups))) {
		for _, r := range groups[key] {
			at = at.withStrong(r, p, total)
		}
		c = append(c, at)
	}
	return c
}

func (c curve) weak() float64   { return c[0].accuracy }
func (c curve) strong() float64 { return c[len(c)-1].accuracy }

// callsForHalfTheGap is the share of calls that the strong model needs to get half way from the weak one's accuracy to its own.
func (c curve) callsForHalfTheGap() float64 { return c.reaching((c.weak() + c.strong()) / 2).calls }

// saved is the share of the strong model's cost that is saved at the accuracy to keep.
func (c curve) saved() float64 { return 1 - c.reaching(keep*c.strong()).cost }

// reaching is where the accuracy first reaches a target.
func (c curve) reaching(accuracy float64) point {
	switch i := slices.IndexFunc(c, func(p point) bool { return p.accuracy >= accuracy }); i {
	case -1:
		return c[len(c)-1]
	case 0:
		return c[0]
	default:
		a, b := c[i-1], c[i]
		f := (accuracy - a.accuracy) / (b.accuracy - a.accuracy)
		return point{a.calls + f*(b.calls-a.calls), a.cost + f*(b.cost-a.cost), accuracy}
	}
}
