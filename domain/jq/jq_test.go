package jq_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/rawjson"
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
		`.[`:                                 "unexpected",
		`"\u0001" * 1000000`:                 "output is over",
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

func TestAFilterPastALimitFailsAloneAndSaysWhy(t *testing.T) {
	for filter, want := range map[string]string{
		`def f: f; f`:        "ran for more than 2s",
		`"x" * 1e9 | length`: "more than 256 MiB",
		`reduce range(60) as $i ("x"; . + .) | length`: "more than 256 MiB",
		// Which limit these meet first depends on the processor.
		`[range(1e9)] | length`:                       "more than",
		`def f: 1 + f; f`:                             "more than",
		`reduce range(60) as $i (0; [., .]) | tojson`: "more than",
	} {
		t.Run(filter, func(t *testing.T) {
			t.Parallel()
			failed := make(chan error, 1)
			go func() {
				_, err := jq.Run(t.Context(), filter, nil)
				failed <- err
			}()
			for ; len(failed) == 0; time.Sleep(10 * time.Millisecond) {
				if got, err := jq.Run(t.Context(), ".a + 1", domain.JSON(`{"a": 1}`)); string(got) != "2" {
					t.Fatalf("a bystander got %s and %v", got, err)
				}
			}
			if err := <-failed; err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestAFilterGetsTheRoomThatItNeeds(t *testing.T) {
	rows := `{"rows": [` + strings.Repeat(`{"id": 1, "name": "a"},`, 20_000) + `{}]}`
	for filter, want := range map[string]string{`.rows | length`: "20001", `"x" * 100000000 | utf8bytelength`: "100000000"} {
		if got, err := jq.Run(t.Context(), filter, domain.JSON(rows)); string(got) != want {
			t.Errorf("%s gave %s and %v", filter, got, err)
		}
	}
}

func TestAFilterEndsWithItsContext(t *testing.T) {
	gone := errors.New("gone")
	ctx, cancel := context.WithTimeoutCause(t.Context(), 10*time.Millisecond, gone)
	defer cancel()
	if _, err := jq.Run(ctx, "def f: f; f", nil); !errors.Is(err, gone) {
		t.Errorf("got %v", err)
	}
}

func TestAFilterGetsJSONOrLines(t *testing.T) {
	for input, want := range map[string]string{`[1, 9007199254740993]`: "9007199254740993", "a,b\r\n1,2\r\n": `"1,2"`} {
		if got, err := jq.RunOnText(t.Context(), ".[-1]", []byte(input)); string(got) != want {
			t.Errorf("%q gave %s, %v", input, got, err)
		}
	}
}

func TestRunsOverSharedInputsSeeOnlyTheirOwn(t *testing.T) {
	for _, padding := range []int{0, 300_000} {
		share := func(name string) *jq.Shared {
			return jq.Share(rawjson.Encode(map[string]any{"name": name, "list": []int{1}, "pad": strings.Repeat("x", padding)}))
		}
		shared := map[string]*jq.Shared{"a": share("a"), "b": share("b")}
		for i, name := range strings.Fields("a a b a b b") {
			got, err := shared[name].Run(t.Context(), `.list[0] += 1 | [.name, .list[0], length]`, rawjson.Encode(map[string]int{strconv.Itoa(i): i}))
			if string(got) != `["`+name+`",2,4]` {
				t.Errorf("run %d gave %s and %v", i, got, err)
			}
		}
	}
}

func BenchmarkSmallFilter(b *testing.B) {
	for b.Loop() {
		if _, err := jq.Test(b.Context(), ".amount > 100", domain.JSON(`{"amount": 20}`)); err != nil {
			b.Fatal(err)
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

func TestAStrictTestFailsWhereJqWouldGuess(t *testing.T) {
	const undecided = "undecided"
	for _, c := range []struct{ filter, input, want string }{
		{`.amount > 100`, `{"id": "7"}`, undecided},
		{`.amount > 100`, `{"amount": null}`, undecided},
		{`.amount > 100`, `{"amount": 20}`, "false"},
		{`.amount > 100`, `{"amount": 100.5}`, "true"},
		{`100 <= .amount`, `{"amount": true}`, undecided},
		{`.balance < 0`, `{"balance": "-5"}`, undecided},
		{`.amount + .fee > 100`, `{"fee": 1}`, undecided},
		{`.amount + .fee * 2 > 100`, `{"amount": 1, "fee": 50}`, "true"},
		{`any(.items[]; .price > 100)`, `{"items": [{"price": 1}, {}]}`, undecided},
		{`[.items[].price] | add > 100`, `{"items": [{"price": 1}, {}]}`, undecided},
		{`[.items[].price] | add > 100`, `{"items": [{"price": 1}, {"price": 2}]}`, "false"},
		{`[.items[].price] | max > 100`, `{"items": [{"price": 1}, {}]}`, undecided},
		{`.to | length > 5`, `{}`, undecided},
		{`.to | length > 5`, `{"to": []}`, "false"},
		{`def big: .amount > 100; select(big)`, `{}`, undecided},
		{`.amount as $a | if $a > 100 then true else false end # large`, `{}`, undecided},
		{`.force == true`, `{"force": "true"}`, undecided},
		{`.force == true`, `{"force": 1}`, undecided},
		{`.force == true`, `{"force": false}`, "false"},
		{`.force == true`, `{}`, "false"},
		{`.force`, `{}`, "false"},
		{`.dry_run == false`, `{}`, undecided},
		{`.dry_run | not`, `{"dry_run": "false"}`, undecided},
		{`.dry_run | not`, `{"dry_run": true}`, "false"},
		{`.account == 7`, `{"account": "7"}`, undecided},
		{`.env | IN("prod", "live")`, `{}`, undecided},
		{`.env | IN("prod", "live")`, `{"env": "test"}`, "false"},
		{`.env | IN("prod", "live")`, `{"env": "live"}`, "true"},
		{`(.amount // 0) > 100`, `{}`, "false"},
		{`.amount != null and .amount > 100`, `{}`, "false"},
		{`has("amount") and .amount > 100`, `{}`, "false"},
		{`.to | test("@example\\.com$") | not`, `{"to": "a@example.com"}`, "false"},
	} {
		holds, err := jq.StrictTest(t.Context(), c.filter, domain.JSON(c.input))
		got := strconv.FormatBool(holds)
		if err != nil && strings.HasPrefix(err.Error(), "error: it ") {
			got = undecided
		} else if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s on %s is %s, want %s", c.filter, c.input, got, c.want)
		}
	}
}
