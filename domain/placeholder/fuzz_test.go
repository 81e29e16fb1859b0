package placeholder_test

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/roost-server/roost/domain/placeholder"
	"github.com/roost-server/roost/domain/rawjson"
)

// FuzzFill checks that each name is filled once, with a value that is not read again, and that all else stays.
func FuzzFill(f *testing.F) {
	f.Add(`{{ data.a-b }} {{{tenant}}} {"x": {{other}}} {{today.Etc/GMT+1}}`, "{{endUser}} $1")
	f.Fuzz(func(t *testing.T, template, value string) {
		const gap = "\x00"
		if strings.Contains(template, gap) {
			return
		}
		var asked []string
		gaps := placeholder.Fill(template, func(name string) string {
			asked = append(asked, name)
			return gap
		})
		filled := placeholder.Fill(template, func(string) string { return value })
		if filled != strings.ReplaceAll(gaps, gap, value) || !slices.Equal(asked, placeholder.Names(template)) {
			t.Fatalf("got %q, having been asked for %q", filled, asked)
		}
		rest := template
		for kept := range strings.SplitSeq(gaps, gap) {
			_, after, found := strings.Cut(rest, kept)
			if !found {
				t.Fatalf("%q is not from the template", kept)
			}
			rest = after
		}
	})
}

// FuzzHide checks that a trusted value is hidden however a service echoes it.
func FuzzHide(f *testing.F) {
	f.Add("acct 7/é😀\"<&>\\")
	f.Add("42")
	f.Fuzz(func(t *testing.T, value string) {
		if value == "" || len(value) > 200 || !utf8.ValidString(value) {
			return
		}
		trusted := placeholder.Trusted{Context: rawjson.Encode(map[string]string{"v": value})}
		quoted, _ := json.Marshal(value)
		for _, echo := range []string{value, url.QueryEscape(value), url.PathEscape(value), string(quoted[1 : len(quoted)-1])} {
			if got := trusted.Hide(echo, []string{"context.v"}); !strings.HasPrefix(got, "[hidden]") {
				t.Fatalf("%q became %q", echo, got)
			}
		}
	})
}
