//go:build unix

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/sdk"
)

const cancelExecution = `mutation($id: ID!) { cancelExecution(id: $id) { id } }`

func (t *trace) client() string { return fmt.Sprintf("the %s client of job %d", t.door, t.n) }

// play sends a scene's jobs. Each goes as soon as the one before has been accepted, unless that must have ended.
func (r *run) play(ctx context.Context, s scene) {
	var following sync.WaitGroup
	defer following.Wait()
	for _, t := range s {
		r.clients.Go(func() { r.setOff(ctx, t.n) })
		if t.door != graphQL {
			r.read(ctx, t)
			continue
		}
		if t.recalls || t.move == forkSession || t.erases(t.target) {
			following.Wait()
		}
		if !r.submit(ctx, t, r.prepare(ctx, t)) {
			return
		}
		if t.twist == overtaken { // Its stream would have no end to check.
			t.awaitDue(ctx)
			continue
		}
		following.Go(func() { r.follow(ctx, t) })
		switch t.twist {
		case steered:
			r.steer(ctx, t)
		case stopped:
			t.awaitDue(ctx)
			r.do(ctx, t, cancelExecution, vars{"id": t.id})
		}
	}
}

// submit sends a job until a node answers. Erasing frees its key, so then no attempt may be left on its way.
func (r *run) submit(ctx context.Context, t *trace, input vars) bool {
	send := r.visit
	if t.erased {
		send = r.insist
	}
	var accepted gjson.Result
	ok := send(ctx, t.client(), operation(&accepted, executeAgent, vars{"input": input}))
	t.id = accepted.Get("id").Str
	return ok
}

// follow believes a node that says the stream is complete, as any client would.
func (r *run) follow(ctx context.Context, t *trace) {
	var answering sync.WaitGroup
	after := 0
	r.visit(ctx, t.client(), func(stay context.Context, url string) error {
		t.hops++
		return subscribe(stay, url, followEvents, vars{"id": t.id, "after": after}, func(item gjson.Result) {
			event := decode[sdk.Event](item)
			t.followed, after = append(t.followed, event), event.Sequence
			if event.ToolStatus == sdk.ToolCallStatusAwaitingDecision || event.SignInURL != "" {
				answering.Go(func() { r.answer(ctx, t, event) })
			}
		})
	})
	answering.Wait()
	if t.attaches {
		r.download(ctx, t)
	}
	r.tryAgain(ctx, t)
}

// answer is the person whom a call waits for. They take a while, so that faults meet the wait.
func (r *run) answer(ctx context.Context, t *trace, waiting sdk.Event) {
	_ = retry.Sleep(ctx, rand.N(r.expiry/2)) // The request notices the end.
	r.mu.Lock()
	if t.answeredAt.IsZero() {
		t.answeredAt = time.Now()
	}
	r.mu.Unlock()
	switch t.twist {
	case approved:
		r.do(ctx, t, decide, vars{"id": waiting.ToolCallID, "yes": true})
	case cancelled:
		r.do(ctx, t, cancelExecution, vars{"id": t.id})
	case signedIn:
		r.insist(ctx, t.client(), func(ctx context.Context, url string) error {
			// A code works once, so each attempt follows the link again.
			back := t.owner(vars{"url": r.authority.Allow(waiting.SignInURL, t.credential("mine"))})
			return operation(new(gjson.Result), `mutation($url: String!, $tenant: String, $endUser: String) {
				finishSignIn(callbackUrl: $url, tenant: $tenant, endUser: $endUser) { id } }`, back, sdk.CodeNotFound)(ctx, url)
		})
	}
}

// steer sends the second message during one step or another, the last included. The model does not end before it has gone.
func (r *run) steer(ctx context.Context, t *trace) {
	defer close(t.steerSent)
	t.awaitDue(ctx)
	input := t.input()
	input["message"], input["idempotencyKey"], input["context"], input["whenBusy"] = t.steer(), t.steer(), t.context(), "STEER"
	var joined gjson.Result
	r.visit(ctx, t.client(), operation(&joined, executeAgent, vars{"input": input}))
	t.joined = joined.Get("id").Str
}

// read takes a job through a door other than GraphQL.
func (r *run) read(ctx context.Context, t *trace) {
	reader := &reader{trace: t}
	if !slices.Contains([]door{rest, mcp}, t.door) {
		reader.token = r.do(ctx, t, `mutation($tenant: String, $endUser: String!, $context: JSON) {
			createClientToken(agentId: "a", tenant: $tenant, endUser: $endUser, context: $context) { token } }`,
			t.owner(vars{"context": t.context()})).Get("token").Str
	}
	r.visit(ctx, t.client(), func(ctx context.Context, url string) error {
		t.hops++
		return attemptsByDoor[t.door](reader, ctx, url)
	})
}

// owner adds the person to an operation's variables or input.
func (p person) owner(v vars) vars {
	v["tenant"], v["endUser"] = p.Tenant, p.EndUser
	return v
}
