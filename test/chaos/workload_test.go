//go:build unix

package chaos

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/oauth/oauthtest"
)

// toolTime is long enough for faults to land in tool calls too.
const toolTime = 250 * time.Millisecond

// agent has two tools without a secret, two with the tenant's, and one with the person's own OAuth grant.
const agent = `{"name": "a", "modelId": "llm/m",
	"connections": [
		{"name": "shop", "service": "HTTP", "endpoint": %[1]q},
		{"name": "bank", "service": "HTTP", "endpoint": %[1]q, "credentials": "TENANT"},
		{"name": "crm", "service": "HTTP", "endpoint": %[2]q, "credentials": "END_USER", "clientSecret": %[3]q,
			"oauth": {"issuer": %[2]q, "clientId": %[4]q, "redirectUrl": %[5]q, "scopes": ["read"]}}],
	"config": {
		"instructions": "You do job {{context.job}} for {{tenant}}/{{endUser}}.",
		"settings": {"maxOutputTokens": %[6]d},
		"memory": {"recall": true, "citations": false},
		"recovery": {"baseDelayMs": 100},
		"tools": [
			{"name": "look", "endUserMay": ["SEE"], "http": {"connection": "shop", "path": "/look/{ref}"}, %[7]s},
			{"name": "pay", "endUserMay": ["SEE"], "http": {"connection": "bank", "method": "POST", "path": "/pay/{ref}"}, %[7]s},
			{"name": "refund", "needsApproval": true, "http": {"connection": "bank", "method": "POST", "path": "/refund/{ref}"}, %[7]s},
			{"name": "hang", "timeoutSeconds": 600, "http": {"connection": "shop", "path": "/hang/{ref}"}, %[7]s},
			{"name": "mine", "http": {"connection": "crm", "method": "POST", "path": "/mine/{ref}"}, %[7]s}]}}`

const everyTool = `"ifInterrupted": "RETRY", "parameters": {"properties": {"ref": {"type": "string"}, "amount": {"type": "number"}}, "required": ["ref"]}`

// deploy scripts the model and the tools, which note every request, and makes the agent.
func (r *run) deploy() {
	r.mock.Script("m", r.model)
	r.mock.Script("trial", r.model)
	for _, pattern := range []string{"GET /look/{ref}", "POST /pay/{ref}", "POST /refund/{ref}", "GET /hang/{ref}"} {
		r.mock.Handle(pattern, r.tool)
	}
	r.authority = oauthtest.Serve(r.t)
	r.authority.Mux.Handle("POST /mine/{ref}", r.authority.Protect("read", http.HandlerFunc(r.tool)))

	n := r.slots[0].Load()
	input := fmt.Sprintf(agent, r.mockURL, r.authority.URL, oauthtest.ClientSecret, oauthtest.ClientID, oauthtest.RedirectURL, callTokens, everyTool)
	n.Do(`mutation($input: AgentInput!) { applyAgent(input: $input) { id } }`, vars{"input": domain.JSON(input)})
	for _, tenant := range tenants {
		n.Do(setCredential, vars{"tenant": tenant, "secret": tenantSecret(tenant)})
	}
	// It is ample, but has this tenant's calls reserve their money side by side.
	n.Do(setBudget, vars{"tenant": tenants[0], "usd": 1e6})
}

func (r *run) model(req *mock.Request) mock.Reply {
	arrived := time.Now()
	briefing, _, _ := strings.Cut(req.Messages[0].Text, "\n")
	t := r.traceIn(briefing, "You do job %d")
	if t == nil {
		return mock.Reply{Status: http.StatusBadRequest}
	}
	if hasSecret(string(req.Body)) {
		r.complain("job %d: %w", t.n, broke(secretsKept, errors.New("the model was shown a secret")))
	}
	asked := modelRequest{at: arrived, node: sender(req), step: 1, briefing: briefing}
	asked.messages, asked.recalled = splitRecalled(req.Messages[1:])
	for _, m := range asked.messages {
		if strings.HasPrefix(m.Text, t.opening()) {
			asked.step++
		}
	}

	requests := &t.modelRequests
	if req.Model == "trial" {
		requests = &t.trialRequests
	}
	r.mu.Lock()
	repeated := slices.ContainsFunc(*requests, func(earlier modelRequest) bool { return earlier.step == asked.step })
	*requests = append(*requests, asked)
	r.mu.Unlock()

	reply := t.reply(asked.step, repeated)
	if !reply.Stall && req.Model != "trial" { // Each fault is to meet a job.
		r.spring(&reply, asked.node)
	}
	return reply
}

func (t *trace) reply(step int, repeated bool) mock.Reply {
	reply := mock.Reply{Chunks: mock.Words(t.text(step)), ToolCalls: t.calls(step), Delay: t.pace, Usage: &mock.Usage{Input: 1, Output: callTokens}}
	if t.twist == steered && step == 1+t.n%t.steps {
		t.signalDue()
	}
	if step != t.steps {
		return reply
	}
	switch t.twist {
	case steered:
		reply.Stall, reply.StallAfter, reply.Resume = true, len(reply.Chunks), t.steerSent
	case brokenOff:
		reply.Cut = !repeated
	case cutShort:
		reply.FinishReason = "length"
	}
	return reply
}

// splitRecalled takes the recalled passages out of a prompt.
func splitRecalled(prompt []mock.Message) (messages []mock.Message, passages []string) {
	for _, m := range prompt {
		if block, after, found := strings.Cut(m.Text, "</memories>"); found {
			for _, line := range strings.Split(strings.TrimSpace(block), "\n")[1:] {
				passages = append(passages, gjson.Get(line, "text").Str)
			}
			m.Text = strings.TrimSpace(after)
			if m.Text == "" {
				continue
			}
		}
		messages = append(messages, m)
	}
	return messages, passages
}

func (r *run) tool(w http.ResponseWriter, req *http.Request) {
	ref := req.PathValue("ref")
	body, _ := io.ReadAll(req.Body) // A sender that has died leaves no amount.
	sent := toolRequest{
		at: time.Now(), ref: ref, key: req.Header.Get("Idempotency-Key"),
		credential: cmp.Or(req.Header.Get("X-Account"), req.Header.Get("Authorization")),
		amount:     cmp.Or(req.URL.Query().Get("amount"), gjson.GetBytes(body, "amount").Raw),
	}
	t := r.traceIn(ref, "%d-")
	if t == nil {
		return
	}
	r.mu.Lock()
	t.toolRequests = append(t.toolRequests, sent)
	r.mu.Unlock()
	if t.endsEarly() {
		t.signalDue()
		<-req.Context().Done()
		return
	}
	time.Sleep(toolTime)
	fmt.Fprint(w, receipt(ref))
}

// traceIn returns the trace of the job whose number is in the text. If there is none, it complains.
func (r *run) traceIn(text, format string) *trace {
	var n uint
	if _, err := fmt.Sscanf(text, format, &n); err != nil || n >= uint(len(r.traces)) {
		r.complain("the mock was asked for %q, which is no job's", text)
		return nil
	}
	return r.traces[n]
}

func (r *run) complain(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.complaints = append(r.complaints, fmt.Errorf(format, args...))
}
