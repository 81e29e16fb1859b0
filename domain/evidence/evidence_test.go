package evidence

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/roost-server/roost/domain"
)

func TestSignTest(t *testing.T) {
	for _, c := range []struct {
		wins, losses int
		want         float64
	}{{0, 0, 1}, {3, 3, 1}, {5, 0, 0.0625}, {0, 6, 0.03125}, {8, 2, 0.109375}, {4900, 5100, 0.046586}} {
		if got := SignTest(c.wins, c.losses); math.Abs(got-c.want) > 1e-5 {
			t.Errorf("%d wins and %d losses: got %v, want %v", c.wins, c.losses, got, c.want)
		}
	}
}

// behaviour is how often a version's sessions fail, get a thumb down, and get a poor score from a judge.
type behaviour struct{ fails, disliked, poor float64 }

// simulate gives a canary a share of so many sessions, and looks after each loss as the server does. It reports whether the canary
// was rolled back, and how many sessions and failures it had had by then.
func simulate(random *rand.Rand, share float64, sessions int, deployed, canary behaviour) (rolledBack bool, had, failures int) {
	var weights [3]float64
	var runs []domain.RecentRun
	for range Window { // The deployed version has been at work before.
		runs = append(runs, domain.RecentRun{Failed: random.Float64() < deployed.fails})
	}
	for range sessions {
		draw := domain.Draw{Share: share, OnCanary: random.Float64() < share}
		version := deployed
		if draw.OnCanary {
			version = canary
			had++
		}
		run := domain.RecentRun{OnCanary: draw.OnCanary, Failed: random.Float64() < version.fails}
		for metric, lost := range []bool{run.Failed, random.Float64() < version.disliked, random.Float64() < version.poor} {
			if lost {
				weights[metric] += Weight(draw, []float64{1, 1, 0.6}[metric])
			}
		}
		if run.Failed && run.OnCanary {
			failures++
		}
		runs = slices.Insert(runs[:min(len(runs), Window-1)], 0, run)
		if Enough(domain.Evidence{Weight: slices.Max(weights[:])}) || run.Failed && run.OnCanary && KeepsFailing(runs) {
			return true, had, failures
		}
	}
	return false, had, failures
}

func TestAnIdenticalCanaryIsRolledBackAtMostOnceInTwenty(t *testing.T) {
	const canaries = 1000
	for _, share := range []float64{0.05, 0.5, 0.9} {
		for _, same := range []behaviour{{0.05, 0.05, 0.2}, {0.4, 0.4, 0.4}} {
			random := rand.New(rand.NewPCG(1, 2))
			alarms := 0
			for range canaries {
				if rolledBack, _, _ := simulate(random, share, 2000, same, same); rolledBack {
					alarms++
				}
			}
			t.Logf("share %v, %+v: %d of %d", share, same, alarms, canaries)
			if alarms > canaries/20 {
				t.Fail()
			}
		}
	}
}

func TestACanaryThatAlwaysFailsIsGoneWithinThirtyFailures(t *testing.T) {
	for _, share := range []float64{0.01, 0.1, 0.5, 0.8, 0.95, 1} {
		t.Run(fmt.Sprint(share), func(t *testing.T) {
			random := rand.New(rand.NewPCG(3, 4))
			var counts []int
			for range 1000 {
				_, _, failures := simulate(random, share, 100_000, behaviour{fails: 0.02}, behaviour{fails: 1})
				counts = append(counts, failures)
			}
			slices.Sort(counts)
			t.Logf("median %d, 99th percentile %d, most %d", counts[500], counts[990], counts[999])
			if counts[999] > 30 {
				t.Fail()
			}
		})
	}
}

func TestACanaryThatIsTwiceAsBadIsFound(t *testing.T) {
	deployed := behaviour{0.05, 0.05, 0.2}
	for _, canary := range []behaviour{{0.1, 0.05, 0.2}, {0.05, 0.1, 0.2}, {0.05, 0.05, 0.4}} {
		random := rand.New(rand.NewPCG(5, 6))
		var sessions []int
		for range 200 {
			if rolledBack, had, _ := simulate(random, 0.1, 10_000, deployed, canary); rolledBack {
				sessions = append(sessions, had)
			}
		}
		if len(sessions) < 190 {
			t.Fatalf("%+v was rolled back only %d times in 200", canary, len(sessions))
		}
		slices.Sort(sessions)
		t.Logf("%+v: %d of 200, after a median of %d sessions", canary, len(sessions), sessions[len(sessions)/2])
	}
}

func TestAnOutageOfBothVersionsIsNoStreak(t *testing.T) {
	var runs []domain.RecentRun
	for i := range Window {
		runs = append(runs, domain.RecentRun{OnCanary: i%10 > 0, Failed: i < 40})
	}
	if KeepsFailing(runs) {
		t.Error("the deployed version failed too")
	}
}
