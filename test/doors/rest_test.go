package doors_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/mock"
)

// One agent's life takes in every response that the document lists.
func TestRESTKeepsToItsDocument(t *testing.T) {
	c := start(t).contract()
	c.define("createAgent")
	c.script(mock.Call("get_order", orderID), mock.Say("It has shipped."), mock.Call("get_order", orderID))

	c.configure()
	c.wire()
	c.run()
	c.read()

	tried := c.do(200, "POST", "a/deploy", `{"version": 1, "share": 0.1, "autoRollback": false}`)
	equal(t, tried.Get("[version,lastCanary.share,lastCanary.autoRollback,lastCanary.status]"), `[2,0.1,false,"running"]`)
	equal(t, c.do(200, "POST", "a/deploy", `{"version": 1}`).Get("[version,lastCanary.status]"), `[1,"promoted"]`)
	equal(t, c.do(200, "POST", "a/stop", `{"force": true}`).Get("status"), "stopped")
	c.do(409, "POST", "a/execute", `{"message": "hi"}`).refused(t, 409, "CONFLICT")
	c.do(204, "DELETE", "a", "")
	for _, response := range slices.Collect(maps.Keys(c.untested)) {
		if route, ok := strings.CutSuffix(response, " default"); ok {
			method, path, _ := strings.Cut(route, " /api/agents/")
			c.do(404, method, placeholder.ReplaceAllString(path, "a"), "").refused(t, 404, "NOT_FOUND")
		}
	}
	equal(t, c.untested, "map[]")
}

func (c *contract) configure() {
	t := c.t
	equal(t, c.do(200, "GET", "a/status", "").Get("[status,state,version]"), `["configuring","stopped",null]`)
	equal(t, c.do(200, "POST", "a/deploy", "").Get("[status,version]"), `["ready",1]`)
	equal(t, c.do(200, "POST", "a/start", "").Get("status"), "running")

	edited := c.do(200, "PUT", "a/config", `{"instructions": "Be brief.", "routing": {"strategy": "cost_optimized"},
		"apiKeys": {"token": "s3cret-token"}, "inputSchema": {"properties": {"level": {"enum": ["HIGH", 12345678901234567890]}}},
		"guardrails": [{"name": "mail", "on": ["input"], "action": "redact", "personalData": ["email"]}],
		"tools": [{"name": "get_order", "needsApproval": true, "ifInterrupted": "retry",
			"http": {"connection": "shop", "path": "/orders/{id}", "headers": {"X-Token": "{{secrets.token}}"}}}]}`)
	equal(t, edited.Get("[routing.strategy,guardrails.0.on,apiKeyNames,tools.0.http.method]"), `["cost_optimized",["input"],["token"],"GET"]`)
	equal(t, edited.Get("inputSchema.properties.level.enum"), `["HIGH",12345678901234567890]`)
	equal(t, strings.Contains(edited.Raw, "s3cret"), false)
	equal(t, c.do(200, "GET", "a/config", "").Get("instructions").Raw, "null")
	equal(t, c.do(200, "GET", "a/config?draft=true", "").Raw, edited.Raw)

	equal(t, c.do(200, "POST", "a/deploy", "{}").Get("version"), 2)
	equal(t, c.do(200, "GET", "a/config", "").Raw, edited.Raw)
	// What was read can be sent back.
	equal(t, c.do(200, "PUT", "a/config", edited.Raw).Raw, edited.Raw)
}

func (c *contract) wire() {
	t := c.t
	made := c.do(200, "POST", "a/connections", `{"name": "crm", "service": "http",
		"config": {"endpoint": "`+c.MockURL+`", "apiKey": "s3cret-key", "options": {"authHeader": "X-Key"}}}`)
	equal(t, made.Get("[service,status]"), `["http","configured"]`)
	equal(t, made.Get("config"), `{"endpoint":"`+c.MockURL+`","hasApiKey":true,"options":{"authHeader":"X-Key"}}`)
	equal(t, c.do(200, "GET", "a/status", "").Get("connections.0").Raw, made.Raw)

	// What was read can be edited and sent back, and keeps its key.
	read := strings.Replace(made.Raw, "X-Key", "X-Other", 1)
	equal(t, c.do(200, "PUT", "a/connections/crm", read).Raw, read)
	equal(t, c.do(200, "POST", "a/connections", made.Raw).Raw, made.Raw)
	llm := c.do(200, "GET", "a/status", "").Get(`connections.#(name=="llm")`).Raw
	equal(t, c.do(200, "PUT", "a/connections/llm", llm).Raw, llm)
	for field, body := range map[string]string{"name": `{"name": "renamed"}`, "service": `{"service": "mcp"}`} {
		equal(t, c.do(400, "PUT", "a/connections/crm", body).Get("error.fields.0.path"), field)
	}

	cleared := c.do(200, "PUT", "a/connections/"+made.Get("id").Str, `{"config": {"apiKey": null}}`)
	equal(t, cleared.Get("config.[hasApiKey,options.authHeader]"), `[false,"X-Key"]`)
	c.do(204, "DELETE", "a/connections/crm", "")
	c.do(404, "DELETE", "a/connections/crm", "")
}

func (c *contract) run() {
	t := c.t
	accepted := c.do(202, "POST", "a/execute", `{"message": "Where is it?", "session": "s", "whenBusy": "reject"}`)
	first := "a/executions/" + accepted.Get("id").Str
	equal(t, c.send("GET", accepted.header.Get("Location"), "").Get("id"), accepted.Get("id"))
	c.until(domain.Waiting)
	equal(t, c.do(200, "GET", first, "").Get("[status,pendingToolCalls.0.status]"), `["waiting","awaiting_decision"]`)
	c.approve()
	done := c.do(200, "GET", first+"?waitSeconds=60", "")
	equal(t, done.Get("[status,text,session.name,toolCalls.0.kind,toolCalls.0.decision.approved]"), `["succeeded","It has shipped.","s","http",true]`)
	c.score(first + "/scores")

	waiting := c.do(202, "POST", "a/execute?waitSeconds=1", `{"message": "Again"}`, "Idempotency-Key", "k")
	second := "a/executions/" + waiting.Get("id").Str
	c.until(domain.Waiting)
	equal(t, c.do(200, "DELETE", second, "").Get("status"), "cancelled")
	equal(t, c.do(200, "POST", "a/execute", `{"message": "Again", "idempotencyKey": "k"}`).Get("id"), waiting.Get("id"))

	outputs := c.do(200, "GET", "a/output?first=1", "")
	equal(t, outputs.Get("[nodes.#.type,pageInfo.hasNextPage]"), `[["info"],true]`)
	outputs = c.do(200, "GET", "a/output?first=1&after="+outputs.Get("pageInfo.endCursor").Str, "")
	equal(t, outputs.Get("[nodes.#.content,pageInfo.hasNextPage]"), `[["It has shipped."],false]`)
	c.do(204, "DELETE", second, "")
	c.do(404, "GET", second, "")
}

func (c *contract) score(scores string) {
	t := c.t
	equal(t, c.do(200, "PUT", scores+"/thumbs", `{"value": 0, "comment": "Late"}`).Get("[name,value,source]"), `["thumbs",0,"back_end"]`)
	for _, body := range []string{`{"value": 2}`, `{}`} {
		equal(t, c.do(400, "PUT", scores+"/thumbs", body).Get("error.fields.0.path"), "value")
	}
	equal(t, c.do(200, "GET", scores, "").Get("scores.#.comment"), `["Late"]`)
	c.do(204, "DELETE", scores+"/thumbs", "")
	equal(t, c.do(200, "GET", scores, "").Get("scores"), "[]")
}

func (c *contract) read() {
	t := c.t
	equal(t, c.do(200, "GET", "a/metrics", "").Get("requestsProcessed"), 2)
	equal(t, c.do(200, "GET", "a/health", "").Get("status"), "healthy")
	equal(t, c.do(200, "GET", "a/logs?first=1000", "").Get("nodes.0.level"), "info")
	equal(t, c.do(200, "GET", "a/logs?minLevel=error", "").Get("nodes"), "[]")
}

func TestRESTRefusesAnEditOfWhatHasChanged(t *testing.T) {
	n := start(t)
	n.apply()
	revision := n.send("GET", "/api/agents/a/status", "").Get("revision").Str
	edit := func() reply {
		return n.send("PUT", "/api/agents/a/config?expectedRevision="+revision, `{"instructions": "New."}`)
	}
	equal(t, edit().Get("instructions"), "New.")
	edit().refused(t, 409, "CONFLICT")
	n.send("POST", "/api/agents/a/deploy", `{"expectedRevision": "`+revision+`"}`).refused(t, 409, "CONFLICT")
}

func TestRESTWaitsForAResultAndTakesEnumsInAnyCase(t *testing.T) {
	n := start(t)
	n.apply()
	n.script(mock.Say("Hello."), mock.Reply{Status: 400})
	done := n.send("POST", "/api/agents/a/execute?waitSeconds=60", `{"message": "hi", "whenBusy": "Enqueue"}`)
	equal(t, done.status, 200)
	equal(t, done.Get("text"), "Hello.")
	failed := n.send("POST", "/api/agents/a/execute?waitSeconds=60", `{"message": "hi"}`)
	equal(t, failed.Get("[status,error.code]"), `["failed","provider_error"]`)
	equal(t, n.send("PUT", "/api/agents/a/config", `{"modelId": "llm/x", "routing": {"strategy": "Privacy_First"}}`).Get("[modelId,routing.strategy]"),
		`["llm/x","privacy_first"]`)
}

func TestRESTNamesWhatIsWrong(t *testing.T) {
	c := start(t).contract()
	c.apply()
	for _, bad := range [][4]string{
		{"POST", "a/execute", `{}`, "message"},
		{"POST", "a/execute", `{"message": "\u0000"}`, "message"},
		{"POST", "a/execute", `{"message": "hi", "history": []}`, "history"},
		{"POST", "a/execute", `{"message": "hi", "whenBusy": "panic"}`, "whenBusy"},
		{"POST", "a/execute?waitSeconds=601", `{"message": "hi"}`, "waitSeconds"},
		{"POST", "a/execute?wait=true", `{"message": "hi"}`, "wait"},
		{"POST", "a/execute", `{"message": `, ""},
		{"POST", "a/execute", `[]`, ""},
		{"POST", "a/start", `{"id": "b"}`, "id"},
		{"POST", "a/stop", `{"force": "yes"}`, "force"},
		{"POST", "a/deploy", `{"version": "one"}`, "version"},
		{"GET", "a%00/status", "", "id"},
		{"GET", "a/logs?first=many", "", "first"},
		{"GET", "a/logs?minLevel=loud", "", "minLevel"},
		{"GET", "a/logs?after=nonsense", "", "after"},
		{"GET", "a/logs?after=%zz", "", ""},
		{"PUT", "a/config", `{"limits": {"maxTurns": 0}}`, "limits.maxTurns"},
		{"PUT", "a/config", `{"tools": [{"name": "t", "nope": 1}]}`, "tools[0].nope"},
		{"POST", "a/connections", `{"name": "c", "service": "http", "apiKey": "s3cret"}`, "apiKey"},
		{"POST", "a/connections", `{"name": "c", "service": "s3cret"}`, "service"},
		{"POST", "a/connections", `{"name": "c", "service": "http", "config": "s3cret"}`, "config"},
		{"POST", "a/connections", `{"name": "c", "service": "http", "config": {"endpoint": "s3cret"}}`, "config.endpoint"},
		{"PUT", "a/connections/shop", `{"config": {"options": {"nope": 1}}}`, "config.options.nope"},
	} {
		refusal := c.do(400, bad[0], bad[1], bad[2]).refused(t, 400, "INVALID_INPUT")
		if refusal.Get("fields.0.path").Str != bad[3] || strings.Contains(refusal.Raw, "s3cret") {
			t.Errorf("%v: %s", bad, refusal)
		}
	}
	c.do(400, "POST", "a/execute", `{"message": "hi", "idempotencyKey": "a"}`, "Idempotency-Key", "b")
	c.do(413, "GET", "a/logs?first=1001", "")
	c.do(404, "GET", "a/executions/%00", "")
	equal(t, c.Do(`{ executions { nodes { id } } }`, nil).Get("nodes"), "[]")
}

func TestRESTKeepsToTheAgentInThePath(t *testing.T) {
	n := start(t)
	n.apply()
	n.apply(`{"name": "b"}`)
	n.script(mock.Say("Hello."))
	execution := n.send("POST", "/api/agents/a/execute?waitSeconds=60", `{"message": "hi"}`).Get("id").Str
	connection := n.send("GET", "/api/agents/a/status", "").Get("connections.0.id").Str
	for _, route := range []string{"GET executions/" + execution, "DELETE executions/" + execution, "PUT connections/" + connection, "DELETE connections/" + connection} {
		method, path, _ := strings.Cut(route, " ")
		n.send(method, "/api/agents/b/"+path, "").refused(t, 404, "NOT_FOUND")
	}
}
