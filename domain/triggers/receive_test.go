package triggers_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/roost-server/roost/domain"
)

// post delivers a body with headers, given as names and values in turn, and returns the status.
func (f *fixture) post(to *domain.Trigger, body string, headers ...string) int {
	req := must(http.NewRequestWithContext(f.ctx, http.MethodPost, f.server.URL+domain.HookPrefix+to.ID, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp, err := f.server.Client().Do(req)
	if err != nil {
		f.t.Error(err)
		return 0
	}
	defer resp.Body.Close()
	return resp.StatusCode
}

func signed(secret, id string, at time.Time, body string) []string {
	signature := must(must(standard.NewWebhook(secret)).Sign(id, at, []byte(body)))
	return []string{"Webhook-Id", id, "Webhook-Timestamp", fmt.Sprint(at.Unix()), "Webhook-Signature", signature}
}

func TestStandardWebhooksAreVerifiedAndTakenOnce(t *testing.T) {
	f := newFixture(t)
	hook, other := f.apply("t", spec{Webhook: true}), f.apply("other", spec{Webhook: true})
	const body = `{"n": 1}`
	equal(t, f.post(hook, body), 401)
	equal(t, f.post(hook, body, signed(other.Secret, "1", time.Now(), body)...), 401)
	equal(t, f.post(hook, `{"n": 2}`, signed(hook.Secret, "1", time.Now(), body)...), 401)
	equal(t, f.post(hook, body, signed(hook.Secret, "1", time.Now().Add(-time.Hour), body)...), 401)
	equal(t, f.post(hook, body, signed(hook.Secret, strings.Repeat("1", 600), time.Now(), body)...), 400)
	equal(t, f.post(f.apply("cron", spec{Cron: "@daily"}), body), 404)
	equal(t, f.post(&domain.Trigger{ID: "t"}, body), 404)
	equal(t, f.post(&domain.Trigger{ID: "%00"}, body), 404)
	f.wantHistory("t")

	// One that could not start is tried again when it is delivered again.
	f.setPhase(f.a, domain.Stopped)
	equal(t, f.post(hook, body, signed(hook.Secret, "1", time.Now(), body)...), 202)
	f.wantHistory("t", "FAILED is STOPPED")
	f.setPhase(f.a, domain.Paused)
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() { equal(t, f.post(hook, body, signed(hook.Secret, "1", time.Now(), body)...), 202) })
	}
	wg.Wait()
	f.wantHistory("t", "STARTED")
	equal(t, f.count("executions"), 1)
}

func TestGitHubDeliveries(t *testing.T) {
	f := newFixture(t)
	hook := must(f.Apply(f.ctx, input{Name: "t", Agent: "a", Secret: "It's a Secret to Everybody", TriggerSpec: spec{
		Webhook: true, Verification: new(domain.VerifyGitHub), Filter: `$headers["x-github-event"] == "issues"`,
	}}))
	equal(t, hook.Secret, "")
	// The secret, the body and its signature are the example in GitHub's manual.
	const body, signature = "Hello, World!", "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
	post := func(signature, id, event string) int {
		return f.post(hook, body, "X-Hub-Signature-256", signature, "X-GitHub-Delivery", id, "X-GitHub-Event", event,
			"Content-Type", "application/x-www-form-urlencoded")
	}
	equal(t, post("", "1", "issues"), 401)
	equal(t, post(signature[:len(signature)-1]+"0", "1", "issues"), 401)
	equal(t, post(signature, "1", "ping"), 202)
	equal(t, post(signature, "2", "issues"), 202)
	equal(t, post(signature, "2", "issues"), 202)
	f.wantHistory("t", "SKIPPED filter", "STARTED")
}

func TestBodies(t *testing.T) {
	f := newFixture(t)
	hook := f.apply("t", spec{Webhook: true, Verification: new(domain.VerifyBearer), Input: `$headers | has("authorization") | tostring`})
	const form = "application/x-www-form-urlencoded; charset=utf-8"
	for _, c := range []struct {
		contentType, body string
		status            int
		payload           string
	}{
		{"application/json", `{"n": 12345678901234567890, "?": "it's \u0000\ud800 ?0"}`, 202, `{"n": 12345678901234567890, "?": "it's \u0000\ud800 ?0"}`},
		{"application/json", "\"\xff\"", 202, "\"\uFFFD\""},
		{"", "", 202, `{}`},
		{form, `{"from": "curl"}`, 202, `{"from": "curl"}`},
		{form, `a=1+2&b=x&b=y`, 202, `{"a":"1 2","b":["x","y"]}`},
		{form, `payload=%7B%22action%22%3A%22opened%22%7D`, 202, `{"action":"opened"}`},
		{form, `a=%zz`, 400, ""},
		{form, `{"cut": `, 400, ""},
		{"text/xml", `<a/>`, 400, ""},
		{"application/json", strings.Repeat("[", 101) + strings.Repeat("]", 101), 400, ""},
		{"application/json", strings.Repeat(" ", f.Limits.MessageBytes+1), 413, ""},
	} {
		equal(t, f.post(hook, c.body, "Authorization", "bearer "+hook.Secret, "Content-Type", c.contentType), c.status)
		if history := f.history("t"); c.status == 202 {
			equal(t, string(history[len(history)-1].Payload), c.payload)
		}
	}
	for range 2 {
		f.post(hook, "{}", "Authorization", "Bearer "+hook.Secret, "Idempotency-Key", "k")
	}
	equal(t, f.count("executions WHERE input_message = 'false'"), 7)
}
