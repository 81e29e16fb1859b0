package window_test

import (
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/roost-server/roost/domain/window"
)

func TestTokensAreCountedByCharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`([\x00-\x7f]{0,30}[é界😀]?){0,4}`).Draw(t, "text")
		quarters := 0
		for _, r := range text {
			switch {
			case utf8.RuneLen(r) > 2:
				quarters += 2 * utf8.RuneLen(r)
			case r == ' ' || r >= 'a' && r <= 'z':
				quarters++
			default:
				quarters += 2
			}
		}
		if want := (quarters + 3) / 4; window.Tokens(text) != want || window.Tokens([]byte(text)) != want {
			t.Fatalf("it has %d tokens, not %d", window.Tokens(text), want)
		}
	})
}
