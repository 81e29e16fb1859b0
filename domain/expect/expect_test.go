package expect

import (
	"fmt"
	"testing"

	"github.com/roost-server/roost/domain"
)

func TestUnmet(t *testing.T) {
	const execution = `{"status": "SUCCEEDED", "text": "Grüße, Ann", "data": {"id": 12345678901234567890, "usd": 1.50, "more": true},
		"toolCalls": [{"name": "pay", "arguments": {"to": "ann", "usd": 5}, "status": "SUCCEEDED"}]}`
	for expectation, want := range map[string]string{
		`null`: "",
		`{"contains": "GRÜßE", "excludes": ["bo"], "matches": "Ann$", "check": ".data.more"}`: "",
		`{"tools": {"name": "pay", "arguments": {"usd": 5.0}}, "data": {"usd": 1.5}}`:         "",
		`{"data": {"id": 12345678901234567891}}`:                                              "data",
		`{"tools": []}`:                                                                       "tools",
		`{"tools": [{"name": "pay", "status": "REJECTED"}]}`:                                  "tools[0].status",
		`{"excludes": "ann"}`:                                                                 "excludes[0]",
		`{"check": ["true", ".data.usd > 2"]}`:                                                "check[1]",
		`{"error": "TIMEOUT"}`:                                                                "error",
	} {
		x, unreadable := Read(domain.JSON(expectation))
		if unreadable != nil {
			t.Fatal(unreadable.Err())
		}
		got := ""
		for _, p := range x.Unmet(t.Context(), domain.JSON(execution)) {
			got += p.Path
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", expectation, got, want)
		}
	}
}

func TestAnErrorOrACutAnswerMeetsNoEmptyExpectation(t *testing.T) {
	for _, execution := range []string{`{"status": "FAILED", "error": {"code": "TIMEOUT"}}`, `{"status": "SUCCEEDED", "stopReason": "LENGTH"}`} {
		if (Expectation{}).Unmet(t.Context(), domain.JSON(execution)) == nil {
			t.Error(execution)
		}
	}
}

func TestReadRefusesWhatWouldBePassedOver(t *testing.T) {
	for _, expectation := range []string{
		`{"contain": "x"}`, `{"tools": [{"name": "x", "args": {}}]}`, `{"tools": [{"name": "x", "status": "OK"}]}`, `{"matches": "("}`, `{"contains": 5}`, `[]`,
	} {
		if x, p := Read(domain.JSON(expectation)); p == nil {
			t.Errorf("%s was read as %s", expectation, fmt.Sprint(x))
		}
	}
}
