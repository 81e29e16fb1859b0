package rows

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func words(s string) []string {
	return strings.FieldsFunc(strings.ToLower(norm.NFKC.String(s)), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}

// Squash makes `End User`, `end_user` and `endUser` one.
func Squash(s string) string { return strings.Join(words(s), "") }

// ColumnName is the same however the header was capitalised and spaced.
func ColumnName(header string) string { return strings.Join(words(header), "_") }

// Tidy removes the differences between texts that nobody can see.
func Tidy(text string) string { return strings.ReplaceAll(norm.NFC.String(text), "\u00A0", " ") }
