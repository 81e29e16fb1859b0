package jq

import (
	"testing"
)

// FuzzChecks checks that a filter which compiles still does once its comparisons are checked. It runs none.
func FuzzChecks(f *testing.F) {
	f.Add(`def f($a): .a + $a > 1; if f(2) and .b != null then "\(.c == 1)" else -.d <= 3 end # note`)
	f.Add(`reduce .[] as [$a, {b: $c}] (0; . + $a) | try (. >= 1) catch {a: (1 < 2)} | label $x | .[1 + 1:]`)
	f.Fuzz(func(t *testing.T, filter string) {
		if filter == "" || len(filter) > 500 || Check(filter) != nil {
			return
		}
		checked, err := withChecks(filter)
		if err == nil {
			_, err = compile(strictPrelude + checked)
		}
		if err != nil {
			t.Fatalf("it became %s: %v", checked, err)
		}
	})
}
