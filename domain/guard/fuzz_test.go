package guard_test

import (
	"bytes"
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/guard"
	"github.com/roost-server/roost/domain/rawjson"
)

// FuzzPersonalData checks that redacting changes each subject that trips, and leaves text and JSON well formed.
func FuzzPersonalData(f *testing.F) {
	f.Add("Mail ａda@example.com, or call +1 (415) 555\u200b-2671 from fe80::1")
	f.Add(`{"card": 4111111111111111, "GB82 WEST 1234 5698 7654 32": ["078\u002005 1120"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		s := guard.Subject{Text: text}
		if json.Valid([]byte(text)) && rawjson.Shallow(domain.JSON(text)) {
			s = guard.Subject{Data: domain.JSON(text)}
		}
		verdict, err := guard.Inspect(t.Context(), everyKind, s)
		if err != nil || !verdict.Tripped {
			return
		}
		redacted := guard.Redact(everyKind, s, verdict)
		unchanged := redacted.Text == s.Text && bytes.Equal(redacted.Data, s.Data)
		if unchanged || !utf8.ValidString(redacted.Text) || s.Data != nil && !json.Valid(redacted.Data) {
			t.Fatalf("%s, and it became %q and %s", verdict.Reason, redacted.Text, redacted.Data)
		}
	})
}
