package rows

import (
	"fmt"
	"strings"
	"testing"
)

func TestQuotesInARow(t *testing.T) {
	for _, c := range [][3]string{
		{`12" lamp, 3" nail`, ",", `["12\" lamp" "3\" nail"]`},
		{`a,  "b, c"`, ",", `["a" "b, c"]`},
		{"a\t\t\"b\"", "\t", `["a" "" "b"]`},
		{`"a, b",12" lamp`, ",", "a value that is not in quotes"},
		{`"a" ,b`, ",", "leave no space after it"},
		{"a,\u00a0\"b", ",", "never closed"},
	} {
		values, err := splitRow(c[0], c[1], func() (string, bool) { return "", false })
		if got := fmt.Sprintf("%q %v", values, err); !strings.Contains(got, c[2]) {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}
