package api_test

import (
	_ "embed"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/openapi"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/dev/mock"
)

//go:embed testdata/shop.openapi.yaml
var shopDocument string

const listOperations = `{ agent(id: "a") { version config { tools {
	openapi { document } operations { operationId method path tool } skippedOperations { operationId reason } } } } }`

// fromDocument is the tool entry "shop". patches are merge patches of it.
func fromDocument(document string, patches ...string) string {
	entry := rawjson.Encode(vars{"name": "shop", "openapi": vars{"connection": "shop", "document": document}})
	for _, patch := range patches {
		entry = rawjson.MergePatch(entry, domain.JSON(patch))
	}
	return string(entry)
}

// serveAPI answers all that is below /api.
func (n node) serveAPI() {
	n.Mock.Handle("/api/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"ok": true}`) })
}

func spellRequest(r *mock.Request) string {
	return strings.TrimSpace(r.Method + " " + r.Path + " " + string(r.Body))
}

func TestADocumentsOperationsAreCalledAsHTTPTools(t *testing.T) {
	n := start(t)
	n.serveAPI()
	n.apply(withTools(fromDocument(shopDocument, `{"openapi": {"transform": ".ok", "headers": {"Authorization": "Token {{secrets.shop}}"}}}`)),
		`{"config": {"apiKeys": {"shop": "shop-secret-1"}}}`)
	n.script(
		mock.Call("shop_orders_list", `{"customer": "c 1", "status": ["open", "paid"], "created": {"after": 7.0}, "X-Region": "eu"}`),
		mock.Call("shop_orders_create", `{"customer": "c1", "body": {"total": 9007199254740993.10, "parts": [{"total": 1}]}}`),
		mock.Call("shop_refund", `{"body": {"amount": 5, "tags": ["a=b"]}}`),
		calls("shop_refund", `{"body": {"amount": "all"}}`, "shop_orders_list", `{"customer": "c", "Authorization": "mine"}`),
		mock.Say("."))

	done := n.run("Go.")

	equal(t, offered(n.seen("m", 1)), "shop_orders_list shop_orders_create shop_refund")
	equal(t, done.Get("toolCalls.#.status"), `["SUCCEEDED","SUCCEEDED","SUCCEEDED","FAILED","FAILED"]`)
	equal(t, done.Get("toolCalls.0.result"), true)
	list, create, refund := n.seen("/api", 1), n.seen("/api", 2), n.seen("/api", 3)
	equal(t, spellRequest(list), "GET /api/customers/c%201/orders?status=open&status=paid&created%5Bafter%5D=7")
	equal(t, list.Header.Get("X-Region")+" "+list.Header.Get("Authorization"), "eu Token shop-secret-1")
	equal(t, spellRequest(create), `POST /api/customers/c1/orders {"total":9007199254740993.10,"parts":[{"total":1}]}`)
	equal(t, create.Header.Get("Idempotency-Key"), done.Get("toolCalls.1.id"))
	equal(t, refund.Header.Get("Content-Type")+" "+string(refund.Body), domain.FormType+" amount=5&tags%5B0%5D=a%3Db")
	equal(t, n.count("/api"), 3)
	n.promptsMatch(idOfRun(done))
}

func TestADocumentIsStoredOnceAndNamedByItsDigest(t *testing.T) {
	n := start(t)
	digest := openapi.Digest(shopDocument)
	n.rejects("the digest of no document", withTools(fromDocument(digest)))
	n.apply(withTools(fromDocument(shopDocument)))
	equal(t, n.apply(withTools(fromDocument(digest))).Get("version"), 1)
	equal(t, n.apply(withTools(fromDocument(shopDocument, `{"openapi": {"only": ["refund", "POST /api/photos"]}}`))).Get("version"), 2)

	entry := n.Do(listOperations, nil).Get("config.tools.0")
	equal(t, entry.Get("openapi.document"), digest)
	equal(t, entry.Get("operations"), `[{"operationId":"refund","method":"POST","path":"/api/refunds","tool":"shop_refund"}]`)
	equal(t, entry.Get("skippedOperations.#.operationId"), `["upload"]`)
	equal(t, n.Do(`{ agent(id: "a") { config { tools { openapi { text } } } } }`, nil).Get("config.tools.0.openapi.text"), shopDocument)
	equal(t, n.sql(`SELECT count(*) FROM feed f WHERE f::text LIKE '%upload is skipped, because its body is multipart%'`), 2)
	equal(t, n.sql(`SELECT count(*) FROM agent_versions WHERE spec::text LIKE '%Give money%'`), 0)
	equal(t, n.sql(`SELECT count(*) FROM openapi_documents`), 1)
	n.as(n.stranger()).rejects("the digest of no document", withTools(fromDocument(digest)))

	// Another node reads it once, and no later turn needs the table.
	other := n.another()
	other.Do(listOperations, nil)
	n.sql(`ALTER TABLE openapi_documents RENAME text TO away`)
	n.script(mock.Say("."))
	equal(t, other.run("Hello.").Get("status"), "SUCCEEDED")
	equal(t, offered(n.seen("m", 1)), "shop_refund")
}

func TestOnlyADocumentThatNothingNamesIsPruned(t *testing.T) {
	n := start(t, pruningOften)
	n.apply(withTools(fromDocument(shopDocument)))
	for _, comment := range []string{"# replaced", "# drafted"} {
		n.Do(`mutation($input: AgentPatch!) { updateAgent(id: "a", input: $input) { id } }`, patch(withTools(fromDocument(shopDocument+comment))))
	}
	n.sql(`UPDATE openapi_documents SET kept_at = now() - interval '2 days'`)
	n.untilSQL(`SELECT count(*) || ' ' || count(*) FILTER (WHERE text LIKE '%replaced') FROM openapi_documents`, "2 0")
}

func TestAnEntryThatDoesNotFitItsDocumentIsRefused(t *testing.T) {
	n := start(t)
	entry := func(settings string) string {
		return withTools(fromDocument(shopDocument, `{"openapi": `+settings+`}`))
	}
	for part, patch := range map[string]string{
		"openapi.document: is not an OpenAPI 3":     withTools(fromDocument(n.MockURL + "/api/openapi.json")),
		"openapi.document: is not valid YAML":       withTools(fromDocument("a: [")),
		"which is outside the document":             withTools(fromDocument(`{"openapi": "3.0.0", "paths": {"/a": {"$ref": "MOCK/api/a.json"}}}`)),
		`openapi.only: names "refnud"`:              entry(`{"only": ["refnud"]}`),
		"openapi.methods: leave none":               entry(`{"methods": ["delete"]}`),
		"openapi.fixed.custmer: is neither":         entry(`{"fixed": {"custmer": "c"}}`),
		"openapi.fixed: may refer only to":          entry(`{"fixed": {"customer": "{{secrets.shop}}"}}`),
		`openapi.connection: there is no HTTP`:      entry(`{"connection": "llm"}`),
		`openapi.headers: there is no secret "key"`: entry(`{"headers": {"X-Key": "{{secrets.key}}"}}`),
	} {
		n.rejects(part, patch)
	}
	n.rejects(`names "shop_refunds"`, entry(`{}`), guarded(`{"name": "g", "on": ["TOOL_CALL"], "tools": ["shop_refunds"], "patterns": ["x"]}`))
	equal(t, n.count("/api"), 0)
}

func TestAnInterruptedWriteAsksAndAnInterruptedReadIsRepeated(t *testing.T) {
	n := start(t)
	open := n.gate("/api/")
	n.apply(withTools(fromDocument(shopDocument)))
	n.script(calls("shop_orders_list", `{"customer": "c"}`, "shop_refund", `{"body": {"amount": 5}}`), mock.Say("."))
	id := n.send("Go.")
	n.seen("/api", 2)

	equal(t, n.App.Stop(), nil)
	close(open)
	n = n.another()

	n.Do(decide, vars{"id": n.waiting(id)[0], "yes": true})
	done, _ := n.wait(id)
	equal(t, done.Get("toolCalls.#.status"), `["SUCCEEDED","SUCCEEDED"]`)
	equal(t, spellRequest(n.seen("/api/refunds", 2)), "POST /api/refunds amount=5")
	equal(t, n.count("/api/customers"), 2)
}

func TestAnOperationCarriesEachPersonsOwnCredential(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER"`)
	n.apply(withTools(fromDocument(`{"swagger": "2.0", "paths": {"/me": {"post": {"operationId": "me"}}}}`, `{"openapi": {"connection": "crm"}}`)))
	n.Do(setCredential, personVars("acme/al", "secret", "key-of-al"))

	equal(t, n.text(n.sendAs("acme/al", "shop_me")), "al")

	id := n.sendAs("acme/bo", "shop_me")
	n.Until(awaitingSignIn, vars{"id": id}, "awaitingSignIn.0.name", "shop_me")
	n.Do(setCredential, personVars("acme/bo", "secret", "key-of-bo"))
	equal(t, n.text(id), "bo")
}

func TestAWorkflowsStepCallsAnOperation(t *testing.T) {
	n := start(t)
	n.serveAPI()
	n.Do(applyWorkflow, n.workflow(`{"name": "back", "tool": "shop_refund", "input": "{body: {amount: .data.amount}}"}`, withTools(fromDocument(manyOperations(80)))))
	equal(t, n.finish(n.launch(vars{"amount": 3})).Get("status"), "SUCCEEDED")
	equal(t, spellRequest(n.seen("/api", 1)), "POST /api/refunds amount=3")
}

// manyOperations is the shop's document with so many more.
func manyOperations(count int) string {
	var more strings.Builder
	for i := range count {
		fmt.Fprintf(&more, "  /api/shelves/%d: {get: {operationId: shelf%[1]d, summary: Count the stock on shelf %[1]d}}\n", i)
	}
	return strings.Replace(shopDocument, "paths:\n", "paths:\n"+more.String(), 1)
}

// through is a model's call of a tool that it has searched for.
func through(name, arguments string) mock.Reply {
	return mock.Call(domain.CallToolTool, fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, arguments))
}

func finding(query string) mock.Reply {
	return mock.Call(domain.FindToolsTool, fmt.Sprintf(`{"query":%q}`, query))
}

// foundBy returns the tools that the latest search of a request's conversation gave.
func foundBy(r *mock.Request) gjson.Result { return gjson.Get(lastRead(r), "tools") }
