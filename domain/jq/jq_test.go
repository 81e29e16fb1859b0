package jq_test

import (
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
)

func TestRun(t *testing.T) {
	t.Setenv("ROOST_MASTER_KEY", "secret")
	for filter, want := range map[string]string{
		".id":                                "12345678901234567890",
		".items[]":                           "[1,2]",
		"empty":                              "null",
		"[env, $ENV]":                        "[{},{}]",
		"input":                              "input(s)/0 is not allowed",
		`import "a" as a; .`:                 "cannot load module",
		"def f: f; f":                        "ran for more than 2s",
		`repeat("x" * 10000)`:                "output is over",
		"reduce range(60) as $i (0; [., .])": "output is over",
		"reduce range(200) as $i (0; [.])":   "nests more than",
		`error("no")`:                        "no",
	} {
		got, err := jq.Run(t.Context(), filter, domain.JSON(`{"id": 12345678901234567890, "items": [1, 2]}`))
		if string(got) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s gave %s and %v, want %s", filter, got, err, want)
		}
	}
}

func TestATestHoldsIfAnyOutputDoes(t *testing.T) {
	for filter, want := range map[string]bool{".[] > 1": true, ".[] > 2": false, "empty": false, ".[5]": false, "0": true} {
		if got, err := jq.Test(t.Context(), filter, domain.JSON(`[1, 2]`)); got != want || err != nil {
			t.Errorf("%s gave %v and %v", filter, got, err)
		}
	}
}
