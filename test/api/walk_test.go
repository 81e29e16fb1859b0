package api_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/graph"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/oauth/oauthtest"
)

// narrowest is the most confined kind of caller that a field serves.
type narrowest int

const (
	wholeUser narrowest = iota
	restrictedKey
	clientToken
)

// entry is one field of Query, Mutation or Subscription. In its call, @name is an id of the owner's.
type entry struct {
	root, call string
	scope      domain.Scope
	serves     narrowest
}

func (e entry) field() string { return regexp.MustCompile(`^\w+`).FindString(e.call) }

// unaudited are the mutations that only start or feed work, of which the execution or the delivery is the record.
var unaudited = strings.Fields(`executeAgent resumeExecution runWorkflow createPlan submitToolResult claimToolCalls renewClaim
	scoreExecution deleteScore startSignIn declineSignIn selectBranch publishEvent createClientToken checkApiConnection writeAgentLogs addAgentMetrics`)

const (
	qry, mut, sub = "query", "mutation", "subscription"
	nodeIDs       = "{ nodes { id } }"
	toOwner       = `agentId: @agent`
	aFile         = `input: {agentId: @agent, endUser: "u", name: "f.txt", data: "eA=="}`

	read, execute, manage, admin = domain.ScopeRead, domain.ScopeExecute, domain.ScopeManage, domain.ScopeAdmin
)

// The order lets each succeed for the owner.
var entries = []entry{
	{qry, `viewer { id }`, read, restrictedKey},
	{qry, `viewerKey { name }`, read, restrictedKey},
	{qry, `endUser(name: "owner") { name }`, read, wholeUser},
	{qry, `tenant(name: "acme") { name }`, read, wholeUser},
	{qry, `budgets { nodes { usd } }`, read, wholeUser},
	{qry, `budgetStandings(tenant: "acme") { spentUsd }`, read, wholeUser},
	{qry, `users ` + nodeIDs, admin, wholeUser},
	{qry, `apiKeys ` + nodeIDs, manage, wholeUser},
	{qry, `auditLog { nodes { targetId } }`, manage, wholeUser},
	{qry, `serverHealth { status }`, admin, wholeUser},
	{qry, `agent(id: @agent) { id }`, read, clientToken},
	{qry, `agents ` + nodeIDs, read, clientToken},
	{qry, `sharedConnections { id }`, read, wholeUser},
	{qry, `credentials ` + nodeIDs, read, clientToken},
	{qry, `execution(id: @waiting) { id }`, read, clientToken},
	{qry, `executions ` + nodeIDs, read, clientToken},
	{qry, `dataset(id: @dataset) { id }`, read, wholeUser},
	{qry, `datasets ` + nodeIDs, read, wholeUser},
	{qry, `experiment(id: @experiment) { id }`, read, wholeUser},
	{qry, `experiments ` + nodeIDs, read, wholeUser},
	{qry, `toolCall(id: @approval) { id }`, read, clientToken},
	{qry, `inbox ` + nodeIDs, read, restrictedKey},
	{qry, `session(` + toOwner + `, name: "s", endUser: "owner") { id }`, read, clientToken},
	{qry, `sessions(` + toOwner + `) ` + nodeIDs, read, clientToken},
	{qry, `file(id: @file) { id }`, read, clientToken},
	{qry, `models(` + toOwner + `) { id }`, read, restrictedKey},
	{qry, `explainRoute(` + toOwner + `, input: {message: "?"}) { modelId }`, read, restrictedKey},
	{qry, `usage(groupBy: [AGENT]) { nodes { agentId } }`, read, restrictedKey},
	{qry, `memory(id: @memory) { id }`, read, restrictedKey},
	{qry, `memories ` + nodeIDs, read, restrictedKey},
	{qry, `memoryHistory(id: @memory) ` + nodeIDs, read, restrictedKey},
	{qry, `searchMemories(input: {` + toOwner + `, query: "fact"}) { memory { id } }`, read, restrictedKey},
	{qry, `explainRecall(` + toOwner + `, message: "fact") { memoryId }`, read, restrictedKey},
	{qry, `memorySources(` + toOwner + `) { nodes { name } }`, read, restrictedKey},
	{qry, `document(id: @document) { id }`, read, restrictedKey},
	{qry, `documents(` + toOwner + `) ` + nodeIDs, read, restrictedKey},
	{qry, `webSources(` + toOwner + `) { id }`, read, restrictedKey},
	{qry, `previewMemoryImport(` + aFile + `) { deleted }`, execute, restrictedKey},
	{qry, `checkMemories(input: [{` + toOwner + `, content: "x", endUser: "u"}])`, execute, restrictedKey},
	{qry, `workflow(id: @workflow) { id }`, read, restrictedKey},
	{qry, `workflows ` + nodeIDs, read, restrictedKey},
	{qry, `trigger(id: @trigger) { id }`, read, wholeUser},
	{qry, `triggers ` + nodeIDs, read, wholeUser},
	{qry, `webhook(id: @webhook) { id }`, read, wholeUser},
	{qry, `webhooks ` + nodeIDs, read, wholeUser},

	{sub, `executionEvents(executionId: @waiting) { executionId }`, read, clientToken},
	{sub, `sessionChanged(id: @session) { id }`, read, clientToken},
	{sub, `sessionsChanged(` + toOwner + `) { nodes { id } }`, read, clientToken},
	{sub, `inbox(` + toOwner + `) { id }`, read, restrictedKey},
	{sub, `agentStatus(` + toOwner + `) { id }`, read, restrictedKey},
	{sub, `agentLogs(` + toOwner + `, after: @start) { id }`, read, restrictedKey},
	{sub, `agentOutput(` + toOwner + `, after: @start) { id }`, read, restrictedKey},

	{mut, `createUser(name: "new") { id }`, admin, wholeUser},
	{mut, `updateUser(id: @user, usesServerKeys: true) { id }`, admin, wholeUser},
	{mut, `setUserBudget(userId: @user) { id }`, admin, wholeUser},
	{mut, `createApiKey(name: "k", scopes: [READ], userId: @user) { id }`, manage, wholeUser},
	{mut, `setApiKeyDisabled(id: @key, disabled: true) { id }`, manage, wholeUser},
	{mut, `setApiKeyExpiry(id: @key) { id }`, manage, wholeUser},
	{mut, `revokeApiKey(id: @key)`, manage, wholeUser},
	{mut, `createClientToken(` + toOwner + `, endUser: "u") { token }`, execute, restrictedKey},

	{mut, `executeAgent(` + toOwner + `, input: {message: "fail"}) { id }`, execute, clientToken},
	{mut, `claimToolCalls(` + toOwner + `) { claim }`, execute, restrictedKey},
	{mut, `renewClaim(id: @claimed, claim: @claim) { claim }`, execute, restrictedKey},
	{mut, `writeAgentLogs(` + toOwner + `, lines: [{message: "m", executionId: @waiting}])`, execute, restrictedKey},
	{mut, `addAgentMetrics(` + toOwner + `, counters: [{name: "c", value: 1}])`, execute, restrictedKey},
	{mut, `submitToolResult(id: @claimed, claim: @claim) { id }`, execute, clientToken},
	{mut, `decideToolCall(id: @approval, approve: false) { id }`, domain.ScopeDecide, clientToken},
	{mut, `declineSignIn(toolCallId: @signIn) { id }`, execute, clientToken},
	{mut, `startSignIn(connectionId: @personal, endUser: "owner")`, execute, clientToken},
	{mut, `finishSignIn(callbackUrl: @callback, endUser: "owner") { id }`, execute, clientToken},
	{mut, `setCredential(connectionId: @personal, endUser: "owner", secret: "s")`, manage, restrictedKey},
	{mut, `deleteCredential(id: @credential)`, execute, clientToken},
	{mut, `scoreExecution(input: {executionId: @waiting, name: "n", value: 1}) { name }`, execute, clientToken},
	{mut, `deleteScore(executionId: @waiting, name: "n")`, execute, clientToken},
	{mut, `replayExecution(id: @finished) { id }`, manage, restrictedKey},
	{mut, `applyDataset(input: {name: "e", cases: [{name: "c", fromExecution: @finished}]}) { id }`, manage, wholeUser},
	{mut, `importCases(input: {dataset: "e", name: "f.csv", data: "bWVzc2FnZQpIaQ=="}) { cases }`, manage, wholeUser},
	{mut, `addCases(input: {name: "e", cases: [{name: "d", fromExecution: @finished}]}) { id }`, manage, wholeUser},
	{mut, `runExperiment(input: {` + toOwner + `, datasetId: @dataset, versions: [1]}) { id }`, manage, wholeUser},
	{mut, `deleteCase(id: @case) { id }`, manage, wholeUser},
	{mut, `deleteDataset(id: @dataset)`, manage, wholeUser},
	{mut, `cancelExecution(id: @waiting) { id }`, execute, clientToken},
	{mut, `resumeExecution(id: @failed) { id }`, execute, restrictedKey},
	{mut, `deleteExecution(id: @finished)`, manage, restrictedKey},
	{mut, `deleteFile(id: @file)`, execute, clientToken},
	{mut, `selectBranch(messageId: @message) { id }`, execute, clientToken},
	{mut, `forkSession(messageId: @message, name: "fork") { id }`, execute, clientToken},
	{mut, `importSession(input: {` + toOwner + `, name: "imported", messages: []}) { id }`, execute, clientToken},
	{mut, `renameSession(id: @session, title: "t") { id }`, execute, clientToken},
	{mut, `deleteSession(id: @session)`, execute, clientToken},
	{mut, `setBudget(tenant: "acme", period: DAY, usd: 1)`, manage, wholeUser},
	{mut, `setDefaultBudget(holder: TENANT, period: DAY)`, manage, wholeUser},
	{mut, `revokeClientTokens(endUser: "u")`, execute, wholeUser},
	{mut, `forgetTenant(tenant: "acme")`, manage, wholeUser},
	{mut, `forgetEndUser(endUser: "owner")`, manage, wholeUser},

	{mut, `storeMemories(input: [{` + toOwner + `, content: "x", endUser: "u"}]) { id }`, execute, restrictedKey},
	{mut, `updateMemory(id: @memory, input: {content: "y"}) { id }`, execute, restrictedKey},
	{mut, `deleteMemory(id: @memory)`, execute, restrictedKey},
	{mut, `addDocument(input: {` + toOwner + `, fileId: @manual, source: "m", endUser: "u"}) { id }`, execute, restrictedKey},
	{mut, `deleteDocument(id: @document)`, execute, restrictedKey},
	{mut, `applyWebSource(input: {` + toOwner + `, url: @url}) { id }`, manage, restrictedKey},
	{mut, `deleteWebSource(id: @site)`, manage, restrictedKey},
	{mut, `importMemories(` + aFile + `) { deleted }`, execute, restrictedKey},
	{mut, `replaceMemorySource(` + toOwner + `, source: "d", endUser: "u", input: []) { id }`, execute, restrictedKey},
	{mut, `deleteMemorySource(` + toOwner + `, source: "d", endUser: "u")`, execute, restrictedKey},

	{mut, `applyTrigger(input: {name: "t2", webhook: true, workflow: @workflow}) { id }`, manage, wholeUser},
	{mut, `replaceTrigger(id: @trigger, input: {name: "t3", webhook: true, workflow: @workflow}) { id }`, manage, wholeUser},
	{mut, `setTriggerEnabled(id: @trigger, enabled: false) { id }`, manage, wholeUser},
	{mut, `fireTrigger(id: @trigger) { id }`, execute, wholeUser},
	{mut, `deleteTrigger(id: @trigger)`, manage, wholeUser},
	{mut, `publishEvent(input: {type: "x.y"})`, execute, wholeUser},
	{mut, `createWebhook(input: {url: @url, events: ["execution.failed"], ` + toOwner + `}) { id }`, manage, wholeUser},
	{mut, `updateWebhook(id: @webhook, input: {url: @url}) { id }`, manage, wholeUser},
	{mut, `rotateWebhookSecret(id: @webhook) { id }`, manage, wholeUser},
	{mut, `redeliverWebhook(deliveryId: @delivery) { id }`, manage, wholeUser},
	{mut, `deleteWebhook(id: @webhook)`, manage, wholeUser},

	{mut, `applyWorkflow(input: {name: "w2", steps: [{name: "x", input: "1"}]}) { id }`, manage, restrictedKey},
	{mut, `replaceWorkflow(id: @workflow, input: {name: "w3", steps: [{name: "x", input: "1"}]}) { id }`, manage, restrictedKey},
	{mut, `runWorkflow(id: @workflow) { id }`, execute, restrictedKey},
	{mut, `createPlan(` + toOwner + `, goal: "fail") { id }`, execute, wholeUser},
	{mut, `approvePlan(id: @plan) { id }`, domain.ScopeDecide, restrictedKey},
	{mut, `savePlan(id: @plan, name: "kept") { id }`, manage, restrictedKey},
	{mut, `deleteWorkflow(id: @plan)`, manage, restrictedKey},

	{mut, `applyApiConnection(` + toOwner + `, input: {name: "c", service: HTTP, endpoint: @url}) { id }`, manage, restrictedKey},
	{mut, `updateApiConnection(id: @connection, input: {}) { id }`, manage, restrictedKey},
	{mut, `checkApiConnection(id: @connection) { id }`, manage, restrictedKey},
	{mut, `deleteApiConnection(id: @connection)`, manage, restrictedKey},

	{mut, `createAgent(input: {name: "draft"}) { id }`, manage, wholeUser},
	{mut, `applyResources(input: {agents: [{name: "applied"}]}) { agents { id } }`, manage, restrictedKey},
	{mut, `applyAgent(input: {name: "applied"}) { id }`, manage, restrictedKey},
	{mut, `updateAgent(id: @agent, input: {description: "d"}) { id }`, manage, restrictedKey},
	{mut, `deployAgent(id: @agent) { id }`, manage, restrictedKey},
	{mut, `discardAgentDraft(id: @agent) { id }`, manage, restrictedKey},
	{mut, `recoverAgent(id: @agent, strategy: RESTART) { id }`, manage, restrictedKey},
	{mut, `pauseAgent(id: @agent) { id }`, manage, restrictedKey},
	{mut, `resumeAgent(id: @agent) { id }`, manage, restrictedKey},
	{mut, `stopAgent(id: @agent, force: true) { id }`, manage, restrictedKey},
	{mut, `startAgent(id: @agent) { id }`, manage, restrictedKey},
	{mut, `deleteAgent(id: @agent)`, manage, restrictedKey},
}

// furnish gives the administrator one of everything, and returns their ids.
func (n node) furnish() map[string]string {
	ids := map[string]string{"url": n.MockURL + "/orders/ORD-10442", "start": domain.Cursor(0)}
	made := func(name, operation string, v vars) { ids[name] = n.Do(operation, v).Get("id").Str }
	as := oauthtest.Serve(n.t)
	personal := `{"connections": [{"name": "llm", "service": "OPENAI_COMPATIBLE", "endpoint": "MOCK/v1"}, {"name": "shop", "service": "HTTP", "endpoint": "MOCK"},
		{"name": "theirs", "service": "HTTP", "endpoint": "` + as.URL + `", ` + oauthFields(as, "END_USER", "") + `}]}`
	ids["agent"] = n.apply(personal, withTools(`{"name": "locate", "client": true, "endUserMay": ["ANSWER"]}`,
		`{"name": "me", "http": {"connection": "theirs", "path": "/me"}}`,
		`{"name": "ask", "client": true, "needsApproval": true, "endUserMay": ["DECIDE"]}`), `{"config": {"memory": {"recall": true}}}`).Get("id").Str
	n.Mock.Script("m", func(r *mock.Request) mock.Reply {
		switch r.LastUserText() {
		case "wait":
			return calls("locate", "{}", "ask", "{}", "me", "{}")
		case "plan":
			return mock.Say(`{"steps": [{"name": "x", "description": "X", "agent": "a", "needs": []}]}`)
		}
		return mock.Reply{Status: 400}
	})
	ids["waiting"], ids["failed"] = n.send("wait", "session", "s", "endUser", "owner"), n.run("fail").Get("id").Str
	ids["finished"] = n.run("fail").Get("id").Str
	ids["case"] = n.Do(addCases, vars{"cases": numberedCases(1, nil)}).Get("cases.nodes.0.id").Str
	made("dataset", `{ dataset(id: "d") { id } }`, nil)
	ids["experiment"] = n.results(n.experiment([]int{1})).Get("id").Str
	ids["approval"] = n.waiting(ids["waiting"])[0]
	signIn := n.signInOf(ids["waiting"])
	ids["signIn"], ids["callback"] = signIn.Get("id").Str, as.Allow(signIn.Get("signInUrl").Str, "owner")
	ids["personal"] = n.Do(`{ agent(id: "a") { connections { id } } }`, nil).Get("connections.2.id").Str
	ids["credential"] = domain.CredentialID(ids["personal"], domain.Person{EndUser: "owner"})
	held := n.claim(vars{"lease": 3600})
	ids["claimed"], ids["claim"] = held["id"].(string), held["claim"].(string)
	made("planning", `mutation { createPlan(agentId: "a", goal: "plan") { id } }`, nil)
	n.wait(ids["planning"])
	ids["plan"] = n.Do(`{ workflows { nodes { id } } }`, nil).Get("nodes.0.id").Str
	made("user", `{ viewer { id } }`, nil)
	made("key", `mutation { createApiKey(name: "k", scopes: [READ]) { id } }`, nil)
	made("session", `{ session(agentId: "a", name: "s", endUser: "owner") { id } }`, nil)
	ids["message"] = n.Do(`{ session(agentId: "a", name: "s", endUser: "owner") { messages(last: 1) { nodes { id } } } }`, nil).Get("messages.nodes.0.id").Str
	ids["file"] = n.As(n.token("a", "owner")).Upload("f.txt", "x")
	made("workflow", applyWorkflow, n.workflow(`{"name": "x", "input": "1"}`))
	made("trigger", `mutation { applyTrigger(input: {name: "t", webhook: true, workflow: "w"}) { id } }`, nil)
	made("connection", `mutation($u: String) { applyApiConnection(input: {name: "c", service: HTTP, endpoint: $u}) { id } }`, vars{"u": n.MockURL})
	made("webhook", `mutation($u: String!) { createWebhook(input: {url: $u, events: ["x.y"]}) { id } }`, vars{"u": ids["url"]})
	n.Do(`mutation { publishEvent(input: {type: "x.y"}) }`, nil)
	ids["delivery"] = n.Until(`{ webhooks { nodes { deliveries { nodes { id } } } } }`, nil, "nodes.0.deliveries.nodes.#", "1").
		Get("nodes.0.deliveries.nodes.0.id").Str
	n.Do(`mutation { setBudget(tenant: "acme", period: MONTH, usd: 1) }`, nil)
	ids["manual"] = n.Upload("manual.md", "x")
	ids["document"] = n.addDocument(ids["manual"], "manual.md", "endUser", "u")
	made("site", applyWebSource, vars{"input": vars{"agentId": "a", "url": ids["url"]}})
	ids["memory"] = n.Do(`mutation { storeMemories(input: [{agentId: "a", content: "fact", endUser: "u"}]) { id } }`, nil).Get("0.id").Str
	return ids
}

func (e entry) try(c *apptest.Client, ids map[string]string) gjson.Result {
	operation := e.root + " { " + regexp.MustCompile(`@\w+`).ReplaceAllStringFunc(e.call, func(name string) string {
		return `"` + ids[name[1:]] + `"`
	}) + " }"
	if e.root != sub {
		return c.Try(operation, nil)
	}
	stream := c.Subscribe(operation, nil)
	defer stream.Close()
	first, _ := stream.Try()
	return first
}

func TestEveryFieldHasAnEntry(t *testing.T) {
	schema := graph.NewExecutableSchema(graph.Config{}).Schema()
	for root, fields := range map[string][]string{
		qry: fieldNames(schema.Query.Fields), mut: fieldNames(schema.Mutation.Fields), sub: fieldNames(schema.Subscription.Fields),
	} {
		for _, name := range fields {
			if !strings.HasPrefix(name, "__") && !slices.ContainsFunc(entries, func(e entry) bool { return e.root == root && e.field() == name }) {
				t.Errorf("%s %s has no entry, so nothing says who may use it", root, name)
			}
		}
	}
}

func fieldNames(fields ast.FieldList) []string {
	return xslices.Map(fields, func(f *ast.FieldDefinition) string { return f.Name })
}

func TestEveryFieldServesOnlyThoseWhoMayUseIt(t *testing.T) {
	n := start(t, func(c *app.Config) { c.RateLimit, c.ClientRateLimit = 0, 0 })
	ids := n.furnish()
	n.apply(named("other"))
	keys := map[domain.Scope]*apptest.Client{}
	for _, scope := range []domain.Scope{read, execute, domain.ScopeDecide, manage, admin} {
		keys[scope] = n.As(n.Do(`mutation($s: Scope!) { createApiKey(name: "k", scopes: [$s]) { secret } }`, vars{"s": scope}).Get("secret").Str)
	}
	nobody := n.As("")
	outsiders := map[string]struct {
		*apptest.Client
		is narrowest
	}{
		"another user":               {n.As(n.stranger()), wholeUser},
		"a key for another agent":    {n.As(n.restrictedTo("other")), restrictedKey},
		"a token for another agent":  {n.As(n.token("other", "owner")), clientToken},
		"a token for another person": {n.As(n.token("a", "someone")), clientToken},
	}
	code := func(r gjson.Result) domain.Code { return domain.Code(r.Get("errors.0.extensions.code").Str) }

	for _, e := range entries {
		if got := e.try(nobody, ids); code(got) != domain.Unauthenticated {
			t.Errorf("%s without a key: %s", e.field(), got)
		}
		for scope, key := range keys {
			if !scope.Includes(e.scope) && code(e.try(key, ids)) != domain.Forbidden {
				t.Errorf("%s is not forbidden to the scope %s", e.field(), scope)
			}
		}
		for who, outsider := range outsiders {
			got := e.try(outsider.Client, ids)
			ownAgent := who == "a token for another person" && slices.Contains(strings.Fields("agent agents executeAgent sessions sessionsChanged importSession"), e.field())
			refused := code(got) == domain.NotFound || code(got) == domain.Forbidden || code(got) == "" && got.Get("data.*").Raw == "null"
			switch {
			case outsider.is > e.serves || e.scope == admin:
				refused = code(got) == domain.Forbidden
			case !strings.Contains(e.call, "@") || ownAgent: // it may answer, but with nothing of the owner's
				refused = refused || code(got) == "" && !leaks(got, ids, ownAgent, outsider.is == restrictedKey)
			}
			if !refused {
				t.Errorf("%s for %s: %s", e.field(), who, got)
			}
		}
	}

	for _, e := range entries {
		const last = `{ auditLog(first: 1) { nodes { id action } } }`
		before := n.Do(last, nil)
		if got := e.try(keys[e.scope], ids); got.Get("errors").Exists() || got.Get("data.*").Raw == "null" {
			t.Errorf("%s for its owner with the scope %s: %s", e.field(), e.scope, got)
		}
		after := n.Do(last, nil)
		recorded := after.Raw != before.Raw && after.Get("nodes.0.action").Str == e.field()
		if want := e.root == mut && !slices.Contains(unaudited, e.field()); recorded != want {
			t.Errorf("%s is in the audit log: %v", e.field(), recorded)
		}
	}
}

func TestEveryFieldServesTheNarrowestCallerThatItClaimsTo(t *testing.T) {
	n := start(t, func(c *app.Config) { c.RateLimit, c.ClientRateLimit = 0, 0 })
	ids := n.furnish()
	named := n.Do(`mutation { a: createAgent(input: {name: "applied"}) { id } w: applyWorkflow(input: {name: "w2", steps: [{name: "x", input: "1"}]}) { id } }`, nil)
	ids["connection"] = n.Do(`{ agent(id: "a") { connections { id } } }`, nil).Get("connections.1.id").Str
	key := n.Do(`mutation($a: ID!, $plan: ID!) { createApiKey(name: "k", scopes: [MANAGE], agents: ["a", $a], workflows: ["w", "w2", $plan]) { secret } }`,
		vars{"a": named.Get("id").Str, "plan": ids["plan"]}).Get("secret").Str
	callers := map[narrowest]*apptest.Client{wholeUser: n.Client, restrictedKey: n.As(key), clientToken: n.As(n.token("a", "owner"))}

	for _, e := range entries {
		e.call = strings.NewReplacer("usage(", "usage("+toOwner+", ", "memories ", "memories(filter: {"+toOwner+"}) ").Replace(e.call)
		if got := e.try(callers[e.serves], ids); got.Get("errors").Exists() || got.Get("data.*").Raw == "null" {
			t.Errorf("%s: %s", e.field(), got)
		}
	}
}

func leaks(got gjson.Result, ids map[string]string, ownAgent, ownUser bool) bool {
	for name, id := range ids {
		if domain.IsID(id) && strings.Contains(got.Raw, id) && (name != "agent" || !ownAgent) && (name != "user" || !ownUser) {
			return true
		}
	}
	return false
}
