package routing

import (
	"cmp"
	"maps"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	// minPairs is how many requests two models must both have answered before anything is concluded.
	minPairs = 30
	// maxComparisons is enough for every two of five models.
	maxComparisons = 10
)

// runs are one model's outcomes on one request.
type runs []domain.Outcome

func (r runs) mean(of func(domain.Outcome) float64) float64 { return mean(xslices.Map(r, of)) }

func scoreOf(o domain.Outcome) float64 { return o.Score }

// matched is two models' runs on the same request.
type matched [2]runs

// Compare learns from the requests that more than one model has answered. It also returns the ids of the executions that
// it used. The lesson is nil if no two models have enough requests in common.
//
// An outcome without a partner is passed over. The router chose its model, so a model that is sent the hard requests
// would look like a poor one.
func Compare(outcomes []domain.Outcome) (_ *domain.Lesson, executionIDs []string) {
	all := xslices.Filter(match(outcomes), func(pairs []matched) bool { return len(pairs) >= minPairs })
	if len(all) == 0 {
		return nil, nil
	}
	slices.SortStableFunc(all, func(a, b []matched) int { return cmp.Compare(len(b), len(a)) })
	lesson := &domain.Lesson{ID: domain.NewID()}
	used := map[string]bool{}
	for _, pairs := range all[:min(len(all), maxComparisons)] {
		lesson.Comparisons = append(lesson.Comparisons, compare(pairs))
		for _, pair := range pairs {
			for _, o := range slices.Concat(pair[0], pair[1]) {
				used[o.ExecutionID] = true
			}
		}
	}
	return lesson, slices.Sorted(maps.Keys(used))
}

// match returns a list for every two models that have a request in common.
func match(outcomes []domain.Outcome) [][]matched {
	requests := xslices.GroupBy(outcomes, func(o domain.Outcome) [2]string { return [2]string{o.Group, o.Request} })
	lists := map[[2]string][]matched{}
	for _, request := range inOrder(requests) {
		byModel := xslices.GroupBy(request, func(o domain.Outcome) string { return o.ModelID })
		ids := slices.Sorted(maps.Keys(byModel))
		for i, a := range ids {
			for _, b := range ids[i+1:] {
				key := [2]string{a, b}
				lists[key] = append(lists[key], matched{byModel[a], byModel[b]})
			}
		}
	}
	return inOrder(lists)
}

// inOrder returns a map's values by their keys, so that the same outcomes always teach the same lesson.
func inOrder[V any](m map[[2]string]V) []V {
	keys := slices.SortedFunc(maps.Keys(m), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	return xslices.Map(keys, func(key [2]string) V { return m[key] })
}

func compare(pairs []matched) domain.ModelComparison {
	models := [2]domain.ComparedModel{summarize(pairs, 0), summarize(pairs, 1)}
	better, worse := 0, 1
	if models[1].Score > models[0].Score {
		better, worse = 1, 0
	}
	requests := xslices.Map(pairs, func(p matched) string { return p[0][0].Request })
	gains := xslices.Map(pairs, func(p matched) float64 { return p[better].mean(scoreOf) - p[worse].mean(scoreOf) })
	gain, predicted := fitGain(requests, gains)
	c := domain.ModelComparison{Better: models[better], Worse: models[worse], Gain: gain}
	for i, p := range pairs {
		tokens := domain.EstimateTokens(p[0][0].RequestBytes)
		c.Pairs = append(c.Pairs, domain.Pair{Tokens: tokens, Gain: float32(gains[i]), Predicted: predicted[i]})
	}
	return c
}

// summarize describes one side of the pairs. Each request counts once, however often it was run.
func summarize(pairs []matched, side int) domain.ComparedModel {
	average := func(of func(domain.Outcome) float64) float64 {
		return mean(xslices.Map(pairs, func(p matched) float64 { return p[side].mean(of) }))
	}
	otherInput := average(func(o domain.Outcome) float64 { return float64(o.InputTokens - domain.EstimateTokens(o.RequestBytes)) })
	output := average(func(o domain.Outcome) float64 { return float64(o.OutputTokens) })
	return domain.ComparedModel{
		ModelID: pairs[0][side][0].ModelID, Score: average(scoreOf), OtherInput: int64(max(otherInput, 0)), Output: int64(output),
	}
}
