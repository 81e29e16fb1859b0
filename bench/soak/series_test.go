package main

import "testing"

func TestOnlyWhatKeepsRisingFails(t *testing.T) {
	for name, c := range map[string]struct {
		at   func(i int) int
		flat bool
	}{
		"a warm-up":   {func(i int) int { return 30 + min(i, 20) }, true},
		"a saw tooth": {func(i int) int { return 50 + 10*(i%4) }, true},
		"a slow leak": {func(i int) int { return 50 + i/4 }, false},
		"a late leak": {func(i int) int { return 50 + 3*max(0, i-50) }, false},
	} {
		s := &series{slack: 1}
		for i := range samples {
			s.values = append(s.values, float64(c.at(i)))
		}
		if table, flat := judge([]*series{s, {values: make([]float64, samples)}}); flat != c.flat {
			t.Errorf("%s:\n%s", name, table)
		}
	}
}
