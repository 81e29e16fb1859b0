package evidence

import (
	"math"

	"github.com/roost-server/roost/domain"
)

// Enough reports whether a canary is to be rolled back.
//
// The exponential of the evidence's weight is a bet that losses are twice as likely on the canary. If the canary is no worse, the
// bet cannot grow on average, so by Ville's inequality it ever reaches 75 with a chance of at most 1 in 75, however often one looks.
// Failures, end users' scores and all other scores together each have that chance. That makes 4%, and KeepsFailing has the rest of 5%.
func Enough(e domain.Evidence) bool { return e.Weight >= math.Log(75*float64(max(e.Rivals, 1))) }

// Weight is what a loss of a size up to 1 says against a canary. It is negative for a loss on the deployed version.
func Weight(draw domain.Draw, size float64) float64 {
	factor := 1 / (1 + draw.Share)
	if draw.OnCanary {
		factor *= 2
	}
	return math.Log(1 + size*(factor-1))
}

// KeepsFailing looks for a Streak among the latest Window runs.
const (
	Streak = 25
	Window = 100
)

// KeepsFailing reports whether the canary has failed in each of its latest sessions while the deployed version mostly has not,
// neither meanwhile nor before. Weights cannot show that of a canary with a large share, which would have most losses anyway.
// The runs come newest first.
func KeepsFailing(runs []domain.RecentRun) bool {
	failed := 0
	lead := 0 // This is how many more of the deployed version's runs have succeeded than failed.
	for _, run := range runs {
		switch {
		case !run.OnCanary && run.Failed:
			lead--
		case !run.OnCanary:
			lead++
		case failed == Streak:
		case !run.Failed:
			return false
		default:
			failed++
			if failed == Streak && lead < -1 { // It may have had just one run meanwhile, which proves little.
				return false
			}
		}
	}
	return failed == Streak && lead >= 0
}
