package api_test

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/graph"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/mock"
)

// canary is in all that the victim has said or stored, and in the agent's settings, but in nothing that an intruder sends.
const canary = "canary"

// victim is the tenant "victim" with one of everything. Its end user, its session and its source have the names that an
// intruder uses for its own.
type victim struct {
	node
	// ids are those of the victim's things, by kind.
	ids map[string]string
	// shared are those of what all tenants share.
	shared []string
}

func newVictim(t *testing.T) victim {
	n := start(t, func(c *app.Config) { c.RateLimit, c.ClientRateLimit = 0, 0 })
	agent := n.apply(withTools(`{"name": "locate", "client": true, "endUserMay": ["ANSWER"]}`,
		`{"name": "ask", "client": true, "needsApproval": true, "endUserMay": ["DECIDE"]}`), `{"config": {"memory": {"recall": true},
			"settings": {"stop": ["`+canary+`"]}}}`)
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		switch said := r.LastUserText(); {
		case strings.HasSuffix(said, "wait"):
			return calls("locate", `{"what": "`+canary+`"}`, "ask", `{"what": "`+canary+`"}`)
		case strings.HasSuffix(said, "plan"):
			return mock.Say(`{"steps": [{"name": "x", "description": "` + canary + `", "agent": "a", "needs": []}]}`)
		case strings.HasSuffix(said, "fail"):
			return mock.Reply{Status: 400}
		}
		return mock.Say(transcript(r)) // So whatever reaches an intruder's model reaches the intruder.
	})
	workflow := n.Do(applyWorkflow, n.workflow(`{"name": "x", "input": "1"}`))
	trigger := n.trigger(`"workflow": "w", "events": ["order.paid"]`)
	own := n.keyOf("victim")
	al := []any{"endUser", "al", "metadata", vars{"note": canary}, "context", vars{"note": canary}}
	ids := map[string]string{"file": n.As(n.tokenIn("victim", "al")).Upload(canary+".txt", canary), "tenant's file": own.Upload("t.txt", canary)}
	ids["finished"] = own.run(canary, append(al, "session", "s", "files", []string{ids["file"]})...).Get("id").Str
	ids["message"] = ids["finished"] + ".0.0"
	ids["session"] = own.Do(`{ session(agentId: "a", name: "s", endUser: "al") { id } }`, nil).Get("id").Str
	ids["failed"] = own.run(canary+" fail", al...).Get("id").Str
	own.Do(scoreExecution, vars{"id": ids["finished"], "value": 0, "comment": canary})
	ids["replay"] = idOfRun(n.replay(ids["finished"]))
	ids["case"] = n.Do(addCases, vars{"cases": []vars{{"name": "c", "fromExecution": ids["finished"]}}}).Get("cases.nodes.0.id").Str
	ids["waiting"] = own.send(canary+" wait", append(al, "session", "s")...)
	ids["approval"] = own.waiting(ids["waiting"])[0]
	ids["client call"] = own.get(ids["waiting"]).Get("toolCalls.0.id").Str
	ids["memory"] = own.store("x "+canary, "endUser", "al", "source", "s", "key", "s", "session", "s")
	ids["tenant's memory"] = own.store("x "+canary+" too", "source", "s")
	n.wait(n.Do(`mutation($g: String!) { createPlan(agentId: "a", goal: $g, tenant: "victim", endUser: "al") { id } }`, vars{"g": canary + " plan"}).Get("id").Str)
	ids["plan"] = n.Do(`{ workflows { nodes { id } } }`, nil).Get("nodes.0.id").Str
	own.Do(publishEvent, vars{"input": vars{"type": "order.paid", "data": canary}})
	ids["run"] = n.fired().Get("execution.id").Str
	n.wait(ids["run"])
	ids["document"] = own.document("s", "x "+canary, "endUser", "bo").Get("id").Str
	ids["web source"] = n.Do(applyWebSource, vars{"input": vars{"agentId": "a", "tenant": "victim", "url": n.MockURL + "/" + canary}}).Get("id").Str
	own.Until(listWebSources, nil, "0.syncing", "false")
	n.Do(setPersonBudget, vars{"tenant": "victim", "endUser": canary, "usd": 1})
	crm := n.crm("HTTP", n.MockURL, `"credentials": "END_USER"`)
	own.Do(setCredential, vars{"endUser": "al", "secret": canary})
	ids["credential"] = own.Do(listCredentials, nil).Get("nodes.0.id").Str
	return victim{n, ids, []string{crm.Get("id").Str, agent.Get("id").Str, workflow.Get("id").Str, trigger.Get("id").Str}}
}

// intruders are the callers that must get nothing of the victim's.
func (v victim) intruders() map[string]node {
	return map[string]node{
		"another tenant's key":     v.keyOf("intruder"),
		"another tenant's token":   v.as(v.tokenIn("intruder", "al")),
		"a token without a tenant": v.as(v.tokenIn("", "al")),
	}
}

// leak returns what a reply holds of the victim's, and that its request did not.
func (v victim) leak(request, reply string) string {
	for _, secret := range append(slices.Collect(maps.Values(v.ids)), canary, "victim") {
		if strings.Contains(reply, secret) && !strings.Contains(request, secret) {
			return secret
		}
	}
	return ""
}

// state is all that an intruder must not change: the victim's data, and what tenants share.
func (v victim) state() string {
	return fmt.Sprint(v.export("victim"), v.Do(`{
		all: viewer { dailyBudgetUsd } agents { nodes { revision state connections { name } } } workflows { nodes { name version } }
		triggers { nodes { revision } } webhooks { totalCount } budgets { totalCount } sharedConnections { name } users { totalCount } }`, nil),
		v.sql(`SELECT count(*) FROM memory_pools WHERE tenant = '' AND end_user = ''`),
		v.sql(`SELECT count(claimed_until) FROM tool_calls t JOIN executions x ON x.id = execution_id WHERE tenant = 'victim'`))
}

// writer makes operations from the schema.
type writer struct {
	schema *ast.Schema
	// id and tenant are what it gives to the arguments that take those.
	id, tenant string
	// refused are the fields, as Type.field, that this caller cannot read at all. One such would null all that is beside it.
	refused map[string]bool
}

// value returns a literal for an argument or an input field, or "" for one that it leaves out.
func (w writer) value(name string, of *ast.Type, hasDefault bool) string {
	def := w.schema.Types[of.Name()]
	known := map[string]string{
		"agentId": `"a"`, "tenant": w.tenant, "endUser": `"al"`, "session": `"s"`, "name": `"s"`, "source": `"s"`, "message": `"x"`, "usd": "0",
		"groupBy": "[END_USER]", "type": `"order.shipped"`, "data": `"eA=="`, "messages": "[]", "replaces": "",
	}
	switch literal, isKnown := known[name]; {
	case isKnown && (name != "type" && name != "data" || of.Name() == "String"):
		return literal
	case of.Name() == "ID" && (of.NonNull || name == "files"):
		return `"` + w.id + `"`
	case def.Kind == ast.InputObject && (of.NonNull || name == "filter"):
		var fields []string
		for _, f := range def.Fields {
			fields = w.add(fields, f.Name, f.Type, f.DefaultValue != nil)
		}
		return "{" + strings.Join(fields, ", ") + "}"
	case !of.NonNull || hasDefault:
		return ""
	case def.Kind == ast.Enum:
		return def.EnumValues[0].Name
	default:
		return map[string]string{"String": `"x"`, "Boolean": "true", "Int": "1", "Int64": "1", "Float": "1", "JSON": "{}"}[of.Name()]
	}
}

func (w writer) add(pairs []string, name string, of *ast.Type, hasDefault bool) []string {
	literal := w.value(name, of, hasDefault)
	if literal == "" || name == "files" && w.id == "" {
		return pairs
	}
	return append(pairs, name+": "+literal)
}

// field asks for a field, and for all that can be reached from it in so many steps.
func (w writer) field(f *ast.FieldDefinition, steps int) string {
	var arguments []string
	for _, a := range f.Arguments {
		arguments = w.add(arguments, a.Name, a.Type, a.DefaultValue != nil)
	}
	call := f.Name
	if arguments != nil {
		call += "(" + strings.Join(arguments, ", ") + ")"
	}
	def := w.schema.Types[f.Type.Name()]
	if def.IsLeafType() {
		return call
	}
	selection := []string{"__typename"}
	for _, inner := range def.Fields {
		switch {
		case w.refused[def.Name+"."+inner.Name] || inner.Name == "edges":
		case inner.Name == "nodes":
			selection = append(selection, w.field(inner, steps))
		case steps > 0 || w.schema.Types[inner.Type.Name()].IsLeafType():
			selection = append(selection, w.field(inner, steps-1))
		}
	}
	return call + " { " + strings.Join(selection, " ") + " }"
}

var cannotRead = regexp.MustCompile(`cannot read (\w+\.\w+)`)

// try sends one root field, without the fields that the caller turns out to be refused. It returns the request and the reply.
func (w writer) try(as node, root string, f *ast.FieldDefinition, steps int) (string, string) {
	for {
		call := w.field(f, steps)
		reply := entry{root: root, call: call}.try(as.Client, nil).Raw
		if strings.Contains(reply, `"locations"`) && !strings.Contains(reply, `"path"`) || strings.Contains(reply, string(domain.Internal)) {
			as.t.Fatalf("%s was not tried: %s", call, reply)
		}
		refused := cannotRead.FindAllStringSubmatch(reply, -1)
		if refused == nil {
			return call, reply
		}
		for _, match := range refused {
			w.refused[match[1]] = true
		}
	}
}

// walk tries each root field with each id that it could take, both naming the victim and naming nobody.
func (v victim) walk(as node, roots []string, visit func(field, request, reply string)) {
	schema := graph.NewExecutableSchema(graph.Config{}).Schema()
	types := map[string]*ast.Definition{qry: schema.Query, sub: schema.Subscription, mut: schema.Mutation}
	refused := map[string]bool{}
	for _, root := range roots {
		for _, f := range types[root].Fields {
			// An empty inbox sends nothing, so that subscription has a test of its own.
			if strings.HasPrefix(f.Name, "__") || root == sub && f.Name == "inbox" {
				continue
			}
			tried := map[string]bool{}
			for _, id := range slices.Concat([]string{""}, slices.Sorted(maps.Values(v.ids)), v.shared) {
				for _, tenant := range []string{"", `"victim"`} {
					w := writer{schema, id, tenant, refused}
					if f.Arguments.ForName("tenant") != nil && f.Arguments.ForName("tenant").Type.NonNull || f.Name == "tenant" {
						w.tenant = `"victim"`
					}
					same, _, _ := strings.Cut(w.field(f, 0), "{ __typename")
					if tried[same] {
						continue
					}
					tried[same] = true
					request, reply := w.try(as, root, f, 1)
					visit(f.Name, request, reply)
				}
			}
		}
	}
}

func TestNoFieldGivesAnotherTenantAnything(t *testing.T) {
	v := newVictim(t)
	before := v.state()

	for who, intruder := range v.intruders() {
		// Queries come again after the mutations, to read whatever those have made.
		v.walk(intruder, []string{mut, qry, sub}, func(_, request, reply string) {
			if leak := v.leak(request, reply); leak != "" {
				t.Errorf("%s is given %q by %s: %s", who, leak, request, reply)
			}
		})
	}

	equal(t, v.state(), before)
	// The same walk must find the victim's things for those who may have them, or it proves nothing.
	found := map[string]bool{}
	v.walk(v.keyOf("victim"), []string{qry, sub}, func(field, request, reply string) {
		if v.leak(request, reply) != "" {
			found[field] = true
		}
	})
	for _, field := range strings.Fields(`execution executions toolCall inbox session sessions file usage memory memories memoryHistory
		searchMemories explainRecall memorySources budgets sessionChanged sessionsChanged`) {
		if !found[field] {
			t.Errorf("the walk finds nothing through %s even for its owner", field)
		}
	}
}

func TestATenantsInboxAndWorkersHearOnlyOfItsOwnCalls(t *testing.T) {
	v := newVictim(t)
	intruder := v.keyOf("intruder")
	const follow = `subscription { inbox { execution { tenant } } }`
	own := intruder.send("wait")
	inbox := intruder.Subscribe(follow, nil)
	equal(t, inbox.Next().Get("execution.tenant"), "intruder")

	v.Do(cancel, vars{"id": v.ids["waiting"]})
	v.waiting(v.send("wait", "tenant", "victim"))
	v.waiting(v.send("wait"))

	equal(t, intruder.Do(`mutation { claimToolCalls(agentId: "a") { toolCall { execution { id } } } }`, nil).Get("#.toolCall.execution.id"), `["`+own+`"]`)
	intruder.Do(cancel, vars{"id": own})
	equal(t, inbox.Next().Get("execution.tenant"), "intruder")
}

// doorBodies are the requests that each route which takes a body is tried with. ID stands for each of the victim's ids.
func doorBodies() map[string][]string {
	rpc := func(method, params string) string {
		return `{"jsonrpc": "2.0", "id": 1, "method": "` + method + `", "params": ` + params + `}`
	}
	a2aMessage := func(more string) string {
		return `{"message": {"messageId": "m", "role": "ROLE_USER", "parts": [{"text": "x"}], ` + more + `}`
	}
	mcp := func(tool, arguments string) string {
		return rpc("tools/call", `{"name": "`+tool+`", "arguments": `+arguments+`}`)
	}
	a2a := []string{
		rpc("SendMessage", a2aMessage(`"contextId": "s"}, "metadata": {"endUser": "al", "tenant": "TENANT"}`)),
		rpc("SendMessage", a2aMessage(`"taskId": "ID"}`)), rpc("ListTasks", `{"includeArtifacts": true}`),
		rpc("GetTask", `{"id": "ID"}`), rpc("SubscribeToTask", `{"id": "ID"}`), rpc("CancelTask", `{"id": "ID"}`),
	}
	return map[string][]string{
		"POST /a2a/{agent}": a2a, "POST /a2a/{agent}/{$}": a2a[2:4],
		"POST /ag-ui/{agent}":  {`{"threadId": "s", "runId": "r", "messages": [{"id": "m", "role": "user", "content": "x"}]}`},
		"POST /ai-sdk/{agent}": {`{"id": "s", "messages": [{"id": "m", "role": "user", "parts": [{"type": "text", "text": "x"}]}]}`},
		"POST /mcp": {
			mcp("search_memory", `{"agentId": "a", "query": "x", "endUser": "al", "tenant": "TENANT"}`),
			mcp("a", `{"message": "x", "session": "s", "endUser": "al", "tenant": "TENANT"}`),
			mcp("get_execution", `{"executionId": "ID"}`), mcp("cancel_execution", `{"executionId": "ID"}`),
		},
		"POST /v1/chat/completions": {
			`{"model": "a", "user": "al", "messages": [{"role": "user", "content": "x"}]}`,
			`{"model": "a", "user": "al", "messages": [{"role": "user", "content": [{"type": "file", "file": {"file_id": "ID"}}]}]}`,
		},
		"POST /v1/responses": {
			`{"model": "a", "user": "al", "input": "x", "previous_response_id": "ID"}`,
			`{"model": "a", "user": "al", "input": [{"type": "function_call_output", "call_id": "ID", "output": "x"}]}`,
		},
		"POST /api/agents/{id}/execute": {`{"message": "x", "session": "s", "endUser": "al", "tenant": "TENANT"}`, `{"message": "x", "files": ["ID"]}`},
		"PUT /api/agents/{id}/config":   {`{"instructions": "x"}`},
	}
}

// walkDoors tries each route with each id that it could take, both naming the victim and naming nobody.
func (v victim) walkDoors(as node, ids []string, wanted func(pattern string) bool, visit func(pattern, request, reply string)) {
	anyID := regexp.MustCompile(`\{\w*[iI]d\}`)
	for _, pattern := range slices.DeleteFunc(v.App.DoorPatterns(), func(pattern string) bool { return !wanted(pattern) }) {
		method, path, _ := strings.Cut(pattern, " ")
		path = strings.NewReplacer("agents/{id}", "agents/a", "{agent}", "a", "{chat}", "s", "{tenant}", "victim", "{$}", "").Replace(path)
		path = anyID.ReplaceAllString(path, "ID")
		if strings.Contains(pattern, "{chat}") || strings.Contains(pattern, "/ai-sdk") || strings.Contains(pattern, "/ag-ui") || pattern == "POST /files" {
			path += "?name=f&endUser=al&tenant=TENANT"
		}
		bodies := doorBodies()[pattern]
		if bodies == nil {
			bodies = []string{map[bool]string{true: "{}"}[method == http.MethodPost || method == http.MethodPut]}
		}
		tried := map[string]bool{}
		for _, body := range bodies {
			for _, id := range ids {
				for _, tenant := range []string{"", "victim"} {
					fill := strings.NewReplacer("ID", id, "TENANT", tenant).Replace
					request := method + " " + fill(path) + " " + fill(body)
					if tried[request] {
						continue
					}
					tried[request] = true
					reply := as.Request(method, fill(path), strings.NewReader(fill(body)),
						"Content-Type", "application/json", "Accept", "application/json, text/event-stream", "A2A-Version", "1.0")
					visit(pattern, request, fmt.Sprint(reply.Status, reply.Body))
				}
			}
		}
	}
}

func TestNoDoorGivesAnotherTenantAnything(t *testing.T) {
	v := newVictim(t)
	response := v.keyOf("victim").Request(http.MethodPost, "/v1/responses",
		strings.NewReader(string(rawjson.Encode(vars{"model": "a", "user": "al", "input": canary}))), "Content-Type", "application/json")
	v.ids["response"] = response.Get("id").Str
	ids := []string{v.ids["response"], v.ids["finished"], v.ids["waiting"], v.ids["file"], v.ids["tenant's file"], v.ids["client call"]}
	before := v.state()

	for who, intruder := range v.intruders() {
		v.walkDoors(intruder, ids, func(string) bool { return true }, func(_, request, reply string) {
			if leak := v.leak(request, reply); leak != "" || strings.HasPrefix(reply, "5") {
				t.Errorf("%s is given %q by %s: %s", who, leak, request, reply)
			}
		})
	}

	equal(t, v.state(), before)
	// Each door must give the victim's things to those who may have them, or the walk proves nothing.
	v.Do(cancel, vars{"id": v.ids["waiting"]})
	reading := []string{
		"GET /ai-sdk/{agent}/{chat}/messages", "GET /api/agents/{id}/executions/{executionId}", "GET /files/{id}", "GET /v1/files/{id}",
		"GET /v1/responses/{id}", "POST /a2a/{agent}", "POST /ag-ui/{agent}", "POST /ai-sdk/{agent}", "POST /mcp", "POST /v1/chat/completions",
		"POST /v1/responses",
	}
	found := map[string]bool{}
	v.walkDoors(v.keyOf("victim"), ids[:4], func(pattern string) bool { return slices.Contains(reading, pattern) }, func(pattern, request, reply string) {
		if v.leak(request, reply) != "" {
			found[pattern] = true
		}
	})
	equal(t, slices.Sorted(maps.Keys(found)), reading)
}
