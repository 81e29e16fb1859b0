package rawjson_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/roost-server/roost/domain/rawjson"
)

func TestAListIsEncodedRightlyWhateverCameBefore(t *testing.T) {
	item := rapid.SampledFrom([]any{nil, 1, 1.5, "1", "<a>", []int{1}, map[string]any{"a": 1}, map[string]any{"a": 2}, strings.Repeat("long", 140_000)})
	rapid.Check(t, func(t *rapid.T) {
		lists := rawjson.Lists{}
		for range 4 {
			values := append([]any{}, rapid.SliceOfN(item, 0, 3).Draw(t, "values")...)
			got := rawjson.EncodeList(lists, rapid.SampledFrom([]string{"a", "b"}).Draw(t, "name"), values).Join()
			if string(got) != string(rawjson.Encode(values)) {
				t.Fatalf("it is encoded as %.100s", got)
			}
		}
	})
}

// counted counts how often it is encoded.
type counted struct {
	text  string
	times *int
}

func (c counted) MarshalText() ([]byte, error) {
	*c.times++
	return []byte(c.text), nil
}

func TestAListThatGrowsHasEachItemEncodedOnce(t *testing.T) {
	var times int
	var values []counted
	lists := rawjson.Lists{}
	for range 50 {
		values = append(values, counted{"same", &times})
		rawjson.EncodeList(lists, "messages", values)
	}
	if times != len(values) {
		t.Errorf("%d items were encoded %d times", len(values), times)
	}
}
