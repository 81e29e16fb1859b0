package routing

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// lessonsKept bounds the lessons, and the tradeoffs, that a node has in memory.
const lessonsKept = 1000

// lessonFor returns the lesson that a call is to follow, or nil. The environment names it, so a node reads each one once.
func (r *Router) lessonFor(ctx context.Context, call Call) (lesson *domain.Lesson, _ error) {
	env := call.Environment
	if env.LessonID == "" {
		r.lessons.Remove(env.AgentID)
		return nil, nil
	}
	if call.Spec.Config.Routing.KeepQuality == nil || call.Spec.ModelID != domain.AutoModel {
		return nil, nil
	}
	if kept, ok := r.lessons.Get(env.AgentID); ok && kept.ID == env.LessonID {
		return kept, nil
	}
	err := retry.WhileUnavailable(ctx, func() (err error) {
		lesson, err = r.opts.Lesson(ctx, env.AgentID)
		return err
	})
	if lesson != nil {
		r.lessons.Add(env.AgentID, lesson)
	}
	return lesson, err
}

// keepQuality puts first the two models between which the lesson decides. It returns the better one too, or nil if the
// lesson says nothing of these models.
func (p *planner) keepQuality(ranking []*rankedModel, keep float64) (_ []*rankedModel, better *domain.Model) {
	usable := xslices.Filter(ranking, func(e *rankedModel) bool { return e.tier != down && e.Priced() })
	byID := xslices.IndexBy(usable, func(e *rankedModel) string { return e.ID })
	t := p.bestTradeoff(byID, keep)
	if t == nil {
		ranking[0].reason += fmt.Sprintf("; keepQuality needs an experiment in which two of the models that can serve, "+
			"at known prices, answer the same %d cases or more", minPairs)
		return ranking, nil
	}
	first, second := byID[t.Worse.ModelID], byID[t.Better.ModelID]
	needsBetter, why := p.judge(t, keep)
	if needsBetter {
		first, second = second, first
	}
	first.reason = fmt.Sprintf("to keep %.4g%% of the quality of %s, as learned from %d pairs: %s", 100*keep, t.Better.ModelID, len(t.Pairs), why)
	rest := xslices.Filter(ranking, func(e *rankedModel) bool { return e != first && e != second })
	second.reason = "a fallback, which was compared with " + first.ID
	for i, e := range rest {
		e.reason = e.withCaveat(fallbackReason(i+2, p.strategy()))
	}
	return slices.Concat([]*rankedModel{first, second}, rest), byID[t.Better.ModelID].Model
}

// bestTradeoff is between the best of the models that were compared and whichever other saves most.
func (p *planner) bestTradeoff(usable map[string]*rankedModel, keep float64) *tradeoff {
	if p.lesson == nil {
		return nil
	}
	var all []*domain.ModelComparison
	losses := map[string]int{}
	for i, c := range p.lesson.Comparisons {
		if usable[c.Better.ModelID] != nil && usable[c.Worse.ModelID] != nil {
			all = append(all, &p.lesson.Comparisons[i])
			losses[c.Worse.ModelID]++
		}
	}
	if len(all) == 0 {
		return nil
	}
	// Scores on different cases are a poor guide, so they only decide among the models that lost as few comparisons.
	best := slices.MinFunc(all, func(a, b *domain.ModelComparison) int {
		return cmp.Or(cmp.Compare(losses[a.Better.ModelID], losses[b.Better.ModelID]), cmp.Compare(b.Better.Score, a.Better.Score))
	}).Better.ModelID
	var tradeoffs []*tradeoff
	for _, c := range all {
		if c.Better.ModelID == best {
			tradeoffs = append(tradeoffs, p.tradeoffOf(c, usable[best].Model, usable[c.Worse.ModelID].Model))
		}
	}
	return slices.MaxFunc(tradeoffs, func(a, b *tradeoff) int {
		_, savedByA := a.bar(keep)
		_, savedByB := b.bar(keep)
		return cmp.Compare(savedByA, savedByB)
	})
}

type tradeoffKey struct {
	lessonID      string
	better, worse priceKey
}

type priceKey struct {
	modelID       string
	input, output float64
	longPrompt    domain.Surcharge
}

func (p *planner) tradeoffOf(c *domain.ModelComparison, better, worse *domain.Model) *tradeoff {
	priceOf := func(m *domain.Model) priceKey {
		return priceKey{m.ID, *m.InputUsdPerMillion, *m.OutputUsdPerMillion, ptr.Or(m.LongPrompt, domain.Surcharge{})}
	}
	key := tradeoffKey{p.lesson.ID, priceOf(better), priceOf(worse)}
	return p.router.tradeoffs.Of(key, func() *tradeoff { return newTradeoff(c, better, worse) })
}

// judge reports whether the request needs the better model, and says why or why not. A point is a hundredth of a score.
func (p *planner) judge(t *tradeoff, keep float64) (needsBetter bool, why string) {
	extra := t.extraCost(domain.EstimateTokens(len(p.Asked)))
	bar, _ := t.bar(keep)
	switch {
	case extra <= 0:
		return true, fmt.Sprintf("it costs no more than %s", t.Worse.ModelID)
	case math.IsInf(bar, -1):
		return true, fmt.Sprintf("they do not show that any request can go to %s", t.Worse.ModelID)
	case math.IsInf(bar, 1):
		return false, fmt.Sprintf("%s does that by itself, for %s less", t.Worse.ModelID, extra)
	}
	gain := float64(predictGain(&t.Gain, p.Asked))
	worth := perDollar(gain, extra.USD())
	why = fmt.Sprintf("it is expected to score %+.1f points against %s for %s more, which is %.0f points a dollar, and the bar is %.0f",
		100*gain, t.Worse.ModelID, extra, 100*worth, 100*bar)
	// A session is never held on the worse model, which would lose more than the owner has allowed.
	if worth < bar && 2*worth >= bar && p.Previous == t.Better.ModelID {
		return true, why + ", or half that for the session's model"
	}
	return worth >= bar, why
}
