package safehttp

import (
	"encoding/json"
	"net/url"
	"strings"

	"github.com/roost-server/roost/domain"
)

// minSecret spares ordinary text from a placeholder key such as "x".
const minSecret = 4

// Redact removes a key from text, in the spellings in which a server is likely to echo it.
func Redact(text, key string) string {
	// A key for a custom header may begin with a scheme, as in "Token abc", and be echoed without it.
	for _, secret := range []string{key, key[strings.LastIndexByte(key, ' ')+1:]} {
		if len(secret) < minSecret {
			continue
		}
		for _, spelling := range spellings(secret) {
			text = strings.ReplaceAll(text, spelling, "[redacted]")
		}
	}
	return text
}

func spellings(secret string) []string {
	unquote := func(s []byte) string { return string(s[1 : len(s)-1]) }
	inJSON := unquote(domain.ToJSON(secret))
	htmlSafe, _ := json.Marshal(secret)
	return []string{
		secret, inJSON, unquote(htmlSafe), strings.ReplaceAll(inJSON, "/", `\/`),
		url.QueryEscape(secret), url.PathEscape(secret),
	}
}

// redactedError has a safe message, and a cause for errors.Is and errors.As.
type redactedError struct {
	message string
	cause   error
}

func (e *redactedError) Error() string { return e.message }
func (e *redactedError) Unwrap() error { return e.cause }
