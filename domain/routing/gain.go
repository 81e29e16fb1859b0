package routing

import (
	"hash/crc32"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	// folds is how many parts the pairs are split into, so that each is predicted by a model of the others.
	folds = 5
	// ridge holds the weights back. It was chosen on the benchmark's development rows.
	ridge = 10
	// The solver stops when its squared residual has fallen to tolerance times the first, or after maxSteps.
	tolerance = 1e-6
	maxSteps  = 100
)

// predictGain is how much more the better model is expected to score on a request.
func predictGain(m *domain.GainModel, request string) float32 {
	return clampGain(m.Base + dot(featuresOf(request), m.Weights))
}

// clampGain rounds as a stored prediction is rounded, so that a request which ties with the pairs is not below their bar.
func clampGain(gain float64) float32 { return float32(min(max(gain, -1), 1)) }

// fitGain is a ridge regression of gains on their requests' features. It also returns a prediction for each request that
// was made without it, since those show how the model will do on new requests. The model is the mean of the folds' models.
func fitGain(requests []string, gains []float64) (domain.GainModel, []float32) {
	rows := xslices.Map(requests, featuresOf)
	m := domain.GainModel{Base: mean(gains), Weights: make([]float32, featureCount)}
	targets := xslices.Map(gains, func(gain float64) float64 { return gain - m.Base })
	// A request that was asked twice is in one fold, or it would predict itself.
	foldOf := xslices.Map(requests, func(request string) uint32 { return crc32.ChecksumIEEE([]byte(request)) % folds })

	predicted := make([]float64, len(rows))
	for fold := range uint32(folds) {
		weights := solveRidge(rows, targets, func(row int) bool { return foldOf[row] != fold })
		for i, row := range rows {
			if foldOf[i] == fold {
				predicted[i] = dot(row, weights)
			}
		}
		for i, w := range weights {
			m.Weights[i] += float32(w / folds)
		}
	}

	// One ridge is too much where the words tell all, and too little where they tell nothing. The scale makes up for that.
	scale := 0.0
	if agreement := inner(predicted, targets); agreement > 0 {
		scale = agreement / inner(predicted, predicted)
	}
	for i := range m.Weights {
		m.Weights[i] *= float32(scale)
	}
	return m, xslices.Map(predicted, func(p float64) float32 { return clampGain(m.Base + scale*p) })
}

// solveRidge solves (XᵀX + ridge·I)w = Xᵀy by conjugate gradients, where X is the rows that are used.
func solveRidge(rows [][]feature, targets []float64, used func(row int) bool) []float64 {
	// sumRows is Xᵀv, given the entries of v.
	sumRows := func(factor func(row int) float64) []float64 {
		sum := make([]float64, featureCount)
		for i, row := range rows {
			if !used(i) {
				continue
			}
			by := factor(i)
			for _, f := range row {
				sum[f.index] += by * float64(f.value)
			}
		}
		return sum
	}
	weights := make([]float64, featureCount)
	residual := sumRows(func(i int) float64 { return targets[i] })
	direction := slices.Clone(residual)
	size := inner(residual, residual)
	enough := size * tolerance
	for step := 0; step < maxSteps && size > enough; step++ {
		image := sumRows(func(i int) float64 { return dot(rows[i], direction) })
		addScaled(image, ridge, direction)
		length := size / inner(direction, image)
		addScaled(weights, length, direction)
		addScaled(residual, -length, image)
		before := size
		size = inner(residual, residual)
		for i := range direction {
			direction[i] = residual[i] + size/before*direction[i]
		}
	}
	return weights
}

func inner(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addScaled(to []float64, factor float64, v []float64) {
	for i := range to {
		to[i] += factor * v[i]
	}
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}
