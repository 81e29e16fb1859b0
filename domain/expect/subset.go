package expect

import (
	"encoding/json"
	"math/big"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
)

// matchesSubset reports whether got is want, but for keys that want's objects lack.
func matchesSubset(got, want domain.JSON) bool { return covers(decode(got), decode(want)) }

// decode keeps each number's digits, since long ids would be equal as floats.
func decode(document domain.JSON) (value any) {
	dec := json.NewDecoder(strings.NewReader(string(document)))
	dec.UseNumber()
	_ = dec.Decode(&value) // An absent value reads as null.
	return value
}

func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && covers(object[key], value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, covers)
	case json.Number:
		number, ok := got.(json.Number)
		return ok && (number == want || sameNumber(number, want))
	}
	return want == got
}

// sameNumber takes 1.50 for 1.5.
func sameNumber(a, b json.Number) bool {
	const precision = 256
	x, okX := new(big.Float).SetPrec(precision).SetString(string(a))
	y, okY := new(big.Float).SetPrec(precision).SetString(string(b))
	return okX && okY && x.Cmp(y) == 0
}
