package rows

import "regexp"

var flagHint = regexp.MustCompile(` \(--[^)]*\)`)

// WithoutFlags takes out the brackets in which a reader's advice names a flag of the command line. An upload has no flags.
func WithoutFlags(advice string) string { return flagHint.ReplaceAllString(advice, "") }
