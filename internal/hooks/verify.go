package hooks

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/roost-server/roost/domain"
)

const gitHubSignature = "X-Hub-Signature-256"

// verify checks that a request's sender has the secret, and returns the id that it gave the delivery, if any.
func verify(how domain.Verification, secret string, header http.Header, body []byte) (id string, _ error) {
	switch how {
	case domain.VerifyGitHub:
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write(body)
		if !same(header.Get(gitHubSignature), "sha256="+hex.EncodeToString(mac.Sum(nil))) {
			return "", domain.Errorf(domain.Unauthenticated, "the %s header is missing or wrong", gitHubSignature)
		}
		return header.Get("X-GitHub-Delivery"), nil
	case domain.VerifyBearer:
		scheme, token, _ := strings.Cut(header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") || !same(strings.TrimSpace(token), secret) {
			return "", domain.Errorf(domain.Unauthenticated, "send the trigger's secret as `Authorization: Bearer <secret>`")
		}
		return cmp.Or(header.Get("Idempotency-Key"), header.Get(standard.HeaderWebhookID)), nil
	default:
		verifier, err := standard.NewWebhook(secret)
		if err != nil {
			return "", err
		}
		if err := verifier.Verify(body, header); err != nil {
			return "", domain.Errorf(domain.Unauthenticated, "the request needs a Standard Webhooks signature: %v", err)
		}
		return header.Get(standard.HeaderWebhookID), nil
	}
}

// same compares in a time that tells nothing of the secret, not even its length.
func same(given, secret string) bool {
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(secret))
	return hmac.Equal(a[:], b[:])
}
