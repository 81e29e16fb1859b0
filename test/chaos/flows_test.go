//go:build unix

package chaos

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	hookToken = secretPrefix + "of-the-inbound-webhook"
	// workflow's data is the ref of what set it off, and each of its calls is named after that.
	workflow = `{"name": "w", "output": "[.steps.first, .steps.each, .steps.last]", "steps": [
			{"name": "first", "tool": "work", "input": "{ref: (.data + \"-first\")}"},
			{"name": "each", "agent": "b", "forEach": "[.data + (\"-1\", \"-2\")]"},
			{"name": "nap", "needs": ["first"], "waitSeconds": 1},
			{"name": "last", "needs": ["each", "nap"], "tool": "work", "input": "{ref: (.data + \"-last\")}"}],
		"connections": [{"name": "shop", "service": "HTTP", "endpoint": %q}],
		"config": {"tools": [{"name": "work", "ifInterrupted": "RETRY", "http": {"connection": "shop", "method": "POST", "path": "/work/{ref}"}}]}}`
)

// deployFlows has a schedule, an inbound webhook and an event each run the workflow, and sends all events to the mock.
func (r *run) deployFlows() {
	n := r.slots[0].Load()
	r.stepRequests = map[string][]toolRequest{}
	r.mock.Handle("POST /work/{ref}", func(w http.ResponseWriter, req *http.Request) {
		r.noteStep(req.PathValue("ref"), req.Header.Get("Idempotency-Key"))
		time.Sleep(toolTime)
		fmt.Fprint(w, receipt(req.PathValue("ref")))
	})
	r.mock.Script("b", func(req *mock.Request) mock.Reply {
		r.noteStep(req.LastUserText(), "")
		return mock.Reply{Chunks: mock.Words(childAnswer(req.LastUserText())), Delay: toolTime / 2}
	})
	n.Do(`mutation { applyAgent(input: {name: "b", modelId: "llm/b"}) { id } }`, nil)
	n.Do(`mutation($input: WorkflowInput!) { applyWorkflow(input: $input) { id } }`, vars{"input": domain.JSON(fmt.Sprintf(workflow, r.mockURL))})
	r.mock.Handle("POST /events", r.endpoint(n.Do(`mutation($url: String!) {
		createWebhook(input: {url: $url, events: ["execution.*", "order"]}) { secret } }`, vars{"url": r.mockURL + "/events"}).Get("secret").Str))

	trigger := func(name string, input vars) gjson.Result {
		input["name"], input["workflow"], input["overlap"] = name, "w", "ALLOW"
		return n.Do(`mutation($input: TriggerInput!) { applyTrigger(input: $input) { path nextFireAt } }`, vars{"input": input})
	}
	trigger("event", vars{"events": []string{"order"}, "input": ".data"})
	r.hookPath = trigger("hook", vars{"webhook": true, "verification": "BEARER", "secret": hookToken}).Get("path").Str
	r.firstTime = trigger("cron", vars{"cron": "* * * * * *", "input": `"cron-\(.scheduledAt | fromdate)"`}).Get("nextFireAt").Time()
}

func (r *run) noteStep(ref, key string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stepRequests[ref] = append(r.stepRequests[ref], toolRequest{at: time.Now(), ref: ref, key: key})
}

func (r *run) endpoint(secret string) http.HandlerFunc {
	verifier, err := standard.NewWebhook(secret)
	must(r.t, err)
	return func(_ http.ResponseWriter, req *http.Request) {
		body, _ := io.ReadAll(req.Body) // already in memory
		if err := errors.Join(verifier.Verify(body, req.Header), leakIn(string(body))); err != nil {
			r.complain("a delivery of %s: %w", body, err)
		}
		subject := gjson.GetBytes(body, "data")
		if subject.IsObject() {
			subject = subject.Get("executionId")
		}
		time.Sleep(toolTime / 10)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.deliveries = append(r.deliveries, delivery{req.Header.Get(standard.HeaderWebhookID), subject.Str})
	}
}

// setOff goes with two jobs in every 32. It sends twice, as a sender does that has missed the answer.
func (r *run) setOff(ctx context.Context, job int) {
	kind := map[int]string{3: "hook", 7: "event"}[job%32]
	if kind == "" {
		return
	}
	ref := fmt.Sprint(kind, "-", job)
	r.mu.Lock()
	r.due = append(r.due, ref)
	r.mu.Unlock()
	for range 2 {
		r.visit(ctx, "the sender of "+ref, func(ctx context.Context, url string) (err error) {
			if kind == "hook" {
				_, err = request{url: url + r.hookPath, key: hookToken, body: `"` + ref + `"`, headers: map[string]string{"Idempotency-Key": ref}}.fetch(ctx)
			} else {
				_, err = call(ctx, url, `mutation($input: EventInput!) { publishEvent(input: $input) }`,
					vars{"input": vars{"type": "order", "data": ref, "idempotencyKey": ref}})
			}
			return err
		})
	}
}

// stopSchedule lets it catch up first. Every second until now is due, and any that it has fired since,
// but for those that a starved schedule has said it missed.
func (r *run) stopSchedule(ctx context.Context) {
	n, now := r.slots[0].Load(), time.Now()
	for !n.Do(`{ trigger(id: "cron") { nextFireAt } }`, nil).Get("nextFireAt").Time().After(now) && retry.Sleep(ctx, retryWait) == nil {
		continue
	}
	n.Do(`mutation { setTriggerEnabled(id: "cron", enabled: false) { id } }`, nil)
	firings := n.firingsOf("cron")
	last, missed := firings[0].time(), map[int64]bool{}
	for _, f := range firings {
		for at := f.time().Add(time.Second); !at.After(f.standsUntil()); at = at.Add(time.Second) {
			missed[at.Unix()] = true
		}
	}
	r.missed = len(missed)
	for at := r.firstTime; !at.After(now) || !at.After(last); at = at.Add(time.Second) {
		if !missed[at.Unix()] {
			r.due = append(r.due, fmt.Sprint("cron-", at.Unix()))
		}
	}
}

// time is that of a schedule's firing.
func (f firing) time() time.Time {
	at, _ := time.Parse(time.RFC3339, f.Key)
	return at
}

// standsUntil is the last of the times that a firing stands for, if it came more than a minute late. It is otherwise zero.
func (f firing) standsUntil() time.Time {
	_, until, _ := strings.Cut(f.Reason, " to ")
	at, _ := time.Parse(time.RFC3339, until)
	return at
}

// firingsOf returns the newest first.
func (n *node) firingsOf(trigger string) []firing {
	return xslices.Map(n.pages(`query($after: String) { trigger(id: "`+trigger+`") { firings(after: $after) {
		nodes { key status reason execution { id } } pageInfo { hasNextPage endCursor } } } }`), decode[firing])
}

// readFlowsBack waits for the last event to be delivered, or for the run to be given up.
func (r *run) readFlowsBack(ctx context.Context) {
	kept := xslices.Filter(r.traces, func(t *trace) bool { return t.id != "" && !t.erased })
	want := len(kept) + len(r.due)*(1+len(items)) + len(r.published())
	for r.subjectsHeard() < want && retry.Sleep(ctx, retryWait) == nil {
		continue
	}
	n := r.slots[0].Load()
	r.runs = xslices.Map(n.pages(`query($after: String) { executions(workflowId: "w", first: 50, after: $after) {
		nodes { id ref: inputData status error { message } data lastSequence events(first: 200) { `+eventFields+` }
			stepChanges: events(first: 200) { ... on StepChanged { step stepStatus } } }
		pageInfo { hasNextPage endCursor } } }`), decode[flowRun])
	r.children = n.executionsOf("b")
	for _, name := range []string{"cron", "hook", "event"} {
		r.firings = append(r.firings, n.firingsOf(name)...)
	}
}

// subjectsHeard leaves out the jobs that were erased.
func (r *run) subjectsHeard() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.deliveriesBySubject())
}
