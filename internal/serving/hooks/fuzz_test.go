package hooks

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

// FuzzPayload checks that a body becomes JSON that can be stored, or is refused as the sender's fault.
func FuzzPayload(f *testing.F) {
	const form = "application/x-www-form-urlencoded"
	f.Add(form, []byte("a=1&a=%ff&b"))
	f.Add(form+"; charset=utf-8", []byte("payload=%7B%22a%22%3A%22%ff%22%7D"))
	f.Add("", []byte(` [1, "\ud800"] `))
	f.Fuzz(func(t *testing.T, contentType string, body []byte) {
		got, err := payload(contentType, body)
		storable := got == nil || json.Valid(got) && utf8.Valid(got) && rawjson.Shallow(got)
		if !storable || err != nil && domain.CodeOf(err) != domain.InvalidInput {
			t.Fatalf("got %q and %v", got, err)
		}
	})
}

// FuzzSignatures checks that whatever surrounds a signature in its header, that is good for no other body.
func FuzzSignatures(f *testing.F) {
	f.Add("v1=0, ", ",v0=", []byte("{}"))
	f.Add("", "", []byte(""))
	f.Fuzz(func(t *testing.T, before, after string, body []byte) {
		const secret, at = "whsec_c2VjcmV0", "1700000000"
		now, header := time.Unix(1_700_000_000, 0), http.Header{"X-Slack-Request-Timestamp": {at}}
		header.Set(gitHubSignature, before+"sha256="+signature(secret, "", body)+after)
		header.Set(slackSignature, before+"v0="+signature(secret, "v0:"+at+":", body)+after)
		header.Set(stripeSignature, before+"t="+at+",v1="+signature(secret, at+".", body)+after)
		for _, how := range []domain.Verification{domain.VerifyGitHub, domain.VerifySlack, domain.VerifyStripe} {
			if err := verify(how, secret, header, body, now); err != nil && before+after == "" {
				t.Fatalf("%s refuses its own: %v", how, err)
			}
			if err := verify(how, secret, header, append(body, ' '), now); domain.CodeOf(err) != domain.Unauthenticated {
				t.Fatalf("%s gave %v for another body", how, err)
			}
		}
	})
}
