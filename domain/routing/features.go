package routing

import (
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roost-server/roost/domain/xslices"
)

// A stored lesson depends on all that is in this file. A change here needs a migration that has lessons learned again.
const (
	// phraseFeatures is how many features all phrases are hashed to. Many share each, so no phrase can be read back.
	phraseFeatures = 1 << 14
	phraseTerms    = 3
	// difficultyFeature comes after them, and is 0 for a request of usualDifficulty.
	difficultyFeature = phraseFeatures
	usualDifficulty   = 0.4
	featureCount      = phraseFeatures + 1
	// featureBytes is how much of a request is read.
	featureBytes = 4 << 10
)

// feature is one entry of a sparse vector.
type feature struct {
	index int32
	value float32
}

// featuresOf describes a request by its phrases, which together have length 1, and by its difficulty.
func featuresOf(request string) []feature {
	request = request[:min(len(request), featureBytes)]
	indexes := hashPhrases(terms(strings.ToLower(request)))
	slices.Sort(indexes)
	features := make([]feature, 0, len(indexes)+1)
	var squares float64
	for start, end := 0, 0; start < len(indexes); start = end {
		for end < len(indexes) && indexes[end] == indexes[start] {
			end++
		}
		value := 1 + math.Log(float64(end-start))
		features = append(features, feature{indexes[start], float32(value)})
		squares += value * value
	}
	for i := range features {
		features[i].value /= float32(math.Sqrt(squares))
	}
	return append(features, feature{difficultyFeature, float32(difficultyOf(work(request)) - usualDifficulty)})
}

// hashPhrases returns the feature of each run of terms, up to phraseTerms long.
func hashPhrases(terms []string) (indexes []int32) {
	spaced := xslices.Map(terms, func(term string) []byte { return []byte(term + " ") })
	for start := range spaced {
		var hash uint32
		for _, term := range spaced[start:min(start+phraseTerms, len(spaced))] {
			hash = crc32.Update(hash, crc32.IEEETable, term)
			indexes = append(indexes, int32(hash%phraseFeatures))
		}
	}
	return indexes
}

// terms are a text's words, numbers and symbols. Of a number only its length is kept, up to four digits.
func terms(text string) (all []string) {
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		switch {
		case unicode.IsSpace(first):
		case unicode.IsDigit(first):
			size = len(text) - len(strings.TrimLeftFunc(text, unicode.IsDigit))
			all = append(all, "0000"[:min(size, 4)])
		case inWord(first):
			size = len(text) - len(strings.TrimLeftFunc(text, inWord))
			all = append(all, text[:size])
		default:
			all = append(all, text[:size])
		}
		text = text[size:]
	}
	return all
}

// inWord leaves out the scripts that put no spaces between words, so that each of their characters is a term.
func inWord(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsLetter(r)
	}
	return unicode.In(r, unicode.L, unicode.M) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func dot[T float32 | float64](features []feature, weights []T) (sum float64) {
	for _, f := range features {
		sum += float64(f.value) * float64(weights[f.index])
	}
	return sum
}
