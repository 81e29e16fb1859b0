// Package evidence has the statistics by which one version of an agent is found better or worse than another.
package evidence

import "math"

// SignTest returns the two-sided chance that a fair coin splits so many cases at least as unevenly. It is exact.
func SignTest(wins, losses int) float64 {
	n, tail := wins+losses, 0.0
	for k := range min(wins, losses) + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(2*tail, 1)
}

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}
