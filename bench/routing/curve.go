package main

import (
	"maps"
	"slices"
)

// point is the result of sending some of the prompts to the strong model. All are shares of the whole.
type point struct{ calls, input, accuracy float64 }

// curve runs from no strong calls to nothing else.
type curve []point

// trace moves prompts to the strong model, highest priority first. Those of equal priority move together, so the
// line between two points is what a random order among them gives on average.
func trace(rows []row, priority func(i int) float64) curve {
	groups := map[float64][]row{}
	var at point
	var bytes float64
	each := 1 / float64(len(rows))
	score := map[bool]float64{true: each}
	for i, r := range rows {
		groups[priority(i)] = append(groups[priority(i)], r)
		at.accuracy += score[r.Weak]
		bytes += float64(len(r.Prompt))
	}
	c := curve{at}
	for _, p := range slices.Backward(slices.Sorted(maps.Keys(groups))) {
		for _, r := range groups[p] {
			at = point{at.calls + each, at.input + float64(len(r.Prompt))/bytes, at.accuracy + score[r.Strong] - score[r.Weak]}
		}
		c = append(c, at)
	}
	return c
}

func (c curve) weak() float64   { return c[0].accuracy }
func (c curve) strong() float64 { return c[len(c)-1].accuracy }

func (c curve) spending(calls float64) point {
	return c.first(calls, func(p point) float64 { return p.calls })
}

func (c curve) reaching(accuracy float64) point {
	return c.first(accuracy, func(p point) float64 { return p.accuracy })
}

// first is where a measure first reaches its target.
func (c curve) first(target float64, measure func(point) float64) point {
	switch i := slices.IndexFunc(c, func(p point) bool { return measure(p) >= target }); i {
	case -1:
		return c[len(c)-1]
	case 0:
		return c[0]
	default:
		a, b := c[i-1], c[i]
		f := (target - measure(a)) / (measure(b) - measure(a))
		return point{a.calls + f*(b.calls-a.calls), a.input + f*(b.input-a.input), a.accuracy + f*(b.accuracy-a.accuracy)}
	}
}
