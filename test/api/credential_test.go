package api_test

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	setCredential = `mutation($connection: ID! = "crm", $tenant: String, $endUser: String, $secret: String!) {
		setCredential(connectionId: $connection, tenant: $tenant, endUser: $endUser, secret: $secret) }`
	listCredentials = `query($tenant: String, $endUser: String) {
		credentials(tenant: $tenant, endUser: $endUser) { totalCount nodes { id connectionName tenant endUser oauth scopes } } }`
	deleteCredential = `mutation($id: ID!) { deleteCredential(id: $id) }`
	declineSignIn    = `mutation($id: ID!) { declineSignIn(toolCallId: $id) { status } }`
	applyShared      = `mutation($input: ApiConnectionInput!) { applyApiConnection(input: $input) { id hasApiKey hasClientSecret credentials } }`
	awaitingSignIn   = `query($id: ID!) { execution(id: $id) { status awaitingSignIn { id name arguments signInTo signInUrl deadline } } }`
	whoAmI           = `{"name": "me", "http": {"connection": "crm", "method": "POST", "path": "/me"}}`
)

// crm applies the shared connection of that name. fields are more of its input, as JSON.
func (n node) crm(service, endpoint, fields string) gjson.Result {
	n.t.Helper()
	return n.Do(applyShared, crmInput(service, endpoint, fields))
}

func crmInput(service, endpoint, fields string) vars {
	return vars{"input": domain.JSON(fmt.Sprintf(`{"name": "crm", "service": %q, "endpoint": %q, %s}`, service, endpoint, fields))}
}

// callsNamedTool has the model call the tool that the user names, and answer with its result.
func (n node) callsNamedTool() {
	n.Mock.Script("m", func(r *mock.Request) mock.Reply { return echoing(r.LastUserText(), `{}`)(r) })
}

// keyed gives "a" the tool "me", whose service takes the keys that begin with "key-of-" and answers with the rest.
func (n node) keyed(fields string) {
	n.Mock.Handle("POST /me", func(w http.ResponseWriter, r *http.Request) {
		owner, good := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer key-of-")
		if !good {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, owner)
	})
	n.crm("HTTP", n.MockURL, fields)
	n.apply(withTools(whoAmI))
	n.callsNamedTool()
}

// sendAs takes a person as tenant/endUser.
func (n node) sendAs(person, message string) string {
	tenant, endUser, _ := strings.Cut(person, "/")
	return n.send(message, "tenant", tenant, "endUser", endUser)
}

func personVars(person string, more ...any) vars {
	tenant, endUser, _ := strings.Cut(person, "/")
	v := vars{"tenant": tenant, "endUser": endUser}
	for i := 0; i < len(more); i += 2 {
		v[more[i].(string)] = more[i+1]
	}
	return v
}

func (n node) tokenOf(person string) node {
	const create = `mutation($tenant: String, $endUser: String!) { createClientToken(agentId: "a", tenant: $tenant, endUser: $endUser) { token } }`
	return n.as(n.Do(create, personVars(person)).Get("token").Str)
}

func (n node) answerOf(id string) string {
	n.t.Helper()
	execution, _ := n.wait(id)
	return cmp.Or(execution.Get("text").Str, execution.Get("error.message").Str)
}

// signInOf waits until an execution has given up its worker for a sign-in, and returns the call.
func (n node) signInOf(id string) gjson.Result {
	n.t.Helper()
	return n.Until(awaitingSignIn, vars{"id": id}, "[status,awaitingSignIn.#]", `["WAITING",1]`).Get("awaitingSignIn.0")
}

func TestACallWaitsForItsOwnPersonsCredentialAndNoOther(t *testing.T) {
	n := start(t, func(c *app.Config) { c.Limits.RunningPerNode = 1 })
	n.keyed(`"credentials": "END_USER", "signInUrl": "https://app.example/keys"`)
	people := []string{"acme/kim", "globex/kim", "/kim", "acme/lee"}
	var ids []string
	for _, person := range people {
		ids = append(ids, n.sendAs(person, "me"))
		equal(t, n.signInOf(ids[len(ids)-1]).Get("[signInTo,signInUrl]"), `["crm","https://app.example/keys"]`)
	}
	equal(t, n.Do(`{ inbox(status: AWAITING_SIGN_IN) { totalCount } }`, nil).Get("totalCount"), len(people))
	seen := n.tokenOf("acme/kim").signInOf(ids[0])
	equal(t, seen.Get("[arguments,signInUrl]"), `[null,"https://app.example/keys"]`)

	equal(t, n.App.Stop(), nil)
	n = n.another()
	for i, person := range people {
		equal(t, n.count("/me"), i)
		n.Do(setCredential, personVars(person, "secret", "key-of-"+person+"\n"))
		contains(t, n.answerOf(ids[i]), person)
	}
	_, events := n.wait(ids[0])
	equal(t, pluck(events, "toolStatus"), "RUNNING AWAITING_SIGN_IN RUNNING SUCCEEDED")
	contains(t, n.answerOf(n.sendAs("acme/", "me")), "made for no end user")
	equal(t, n.count("/me"), len(people))
	equal(t, strings.Contains(n.dump(), "key-of-"), false)
}

func TestATenantsCredentialServesItsPeopleAndOnlyItsOwnOrigin(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "TENANT"`)
	contains(t, n.Refused(domain.InvalidInput, setCredential, personVars("acme/kim", "secret", "key-of-kim")), "must be left out")
	contains(t, n.Refused(domain.InvalidInput, setCredential, personVars("/", "secret", "key-of-all")), "tenant")
	contains(t, n.Refused(domain.InvalidInput, setCredential, personVars("acme/", "secret", "a\r\nb: c")), "control")
	n.Do(setCredential, personVars("acme/", "secret", "key-of-acme"))
	contains(t, n.answerOf(n.sendAs("acme/kim", "me")), "acme")
	contains(t, n.answerOf(n.sendAs("acme/", "me")), "acme")
	contains(t, n.answerOf(n.sendAs("/kim", "me")), "made for no tenant")
	equal(t, n.signInOf(n.sendAs("globex/kim", "me")).Get("signInUrl").Raw, "null")

	kim, id := n.tokenOf("acme/kim"), n.Do(listCredentials, nil).Get("nodes.0.id").Str
	equal(t, kim.Do(listCredentials, nil).Get("totalCount"), 0)
	kim.Refused(domain.NotFound, deleteCredential, vars{"id": id})
	runner := n.as(n.Do(`mutation { createApiKey(name: "k", scopes: [EXECUTE]) { secret } }`, nil).Get("secret").Str)
	runner.Refused(domain.Forbidden, deleteCredential, vars{"id": id})

	n.crm("HTTP", strings.Replace(n.MockURL, "127.0.0.1", "localhost", 1), `"credentials": "TENANT"`)
	n.signInOf(n.sendAs("acme/kim", "me"))
	equal(t, n.count("/me"), 2)
	n.crm("HTTP", n.MockURL, `"credentials": "TENANT"`)
	contains(t, n.answerOf(n.sendAs("acme/kim", "me")), "acme")
}

func TestARefusedCredentialIsAskedForAgainButNotForEver(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER"`)
	id := n.sendAs("/kim", "me")
	events := n.follow(id)
	for range 3 {
		events.Until("toolStatus", "AWAITING_SIGN_IN")
		n.Do(setCredential, personVars("/kim", "secret", "wrong"))
	}
	contains(t, n.answerOf(id), "refused 3 sign-ins")
	equal(t, n.count("/me"), 3)
}

func TestCredentialsThatComeAsCallsBeginToWaitAreNotMissed(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER"`)
	var ids []string
	for i := range 20 {
		person := fmt.Sprint("acme/", i)
		ids = append(ids, n.sendAs(person, "me"))
		n.Do(setCredential, personVars(person, "secret", "key-of-"+person))
	}
	for i, id := range ids {
		contains(t, n.answerOf(id), fmt.Sprint("acme/", i))
	}
}

func TestAWaitForASignInCanBeDeclinedCancelledAndLeftToExpire(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER"`)
	declined, cancelled := n.sendAs("/kim", "me"), n.sendAs("/kim", "me")
	call := vars{"id": n.signInOf(declined).Get("id").Str}
	n.tokenOf("/lee").Refused(domain.NotFound, declineSignIn, call)
	equal(t, n.tokenOf("/kim").Do(declineSignIn, call).Get("status"), "REJECTED")
	contains(t, n.answerOf(declined), "chose not to sign in to the service. It was not sent.")

	call = vars{"id": n.signInOf(cancelled).Get("id").Str}
	equal(t, n.Do(cancel, vars{"id": cancelled}).Get("toolCalls.0.status"), "CANCELLED")
	n.Refused(domain.Conflict, declineSignIn, call)

	n.apply(withTools(strings.Replace(whoAmI, "{", `{"decisionTimeoutSeconds": 1, `, 1)))
	contains(t, n.answerOf(n.sendAs("/kim", "me")), "Nobody signed in to the service in time")
	equal(t, n.count("/me"), 0)
}

func TestAChildsSignInIsShownOnItsRootAndAnApprovalIsNotAskedAgain(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER", "signInUrl": "https://app.example/keys"`)
	n.apply(named("b"), withTools(strings.Replace(whoAmI, "{", `{"needsApproval": true, `, 1)))
	n.apply(asking("b"))
	n.Mock.Script("m", echoing("ask", `{"message": "go"}`))
	n.Mock.Script("b", echoing("me", `{}`))
	kim := n.tokenOf("acme/kim")
	id := kim.send("Hi")
	events := kim.Subscribe(`subscription($id: ID!) { executionEvents(executionId: $id) {
		... on ToolCallChanged { toolCallId name toolStatus arguments signInUrl } } }`, vars{"id": id})
	asked := events.Until("toolStatus", "AWAITING_DECISION")
	n.Do(decide, vars{"id": asked[len(asked)-1].Get("toolCallId").Str, "yes": true})
	asked = events.Until("toolStatus", "AWAITING_SIGN_IN")
	equal(t, asked[len(asked)-1].Get("[name,arguments,signInUrl]"), `["me",null,"https://app.example/keys"]`)
	equal(t, kim.signInOf(id).Get("name"), "me")

	n.Do(setCredential, personVars("acme/kim", "secret", "key-of-acme/kim"))
	contains(t, n.answerOf(id), "acme/kim")
}

func TestCredentialsAreListedByTheirOwnersAndForgottenWithThem(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER"`)
	for _, person := range []string{"acme/kim", "acme/lee", "globex/kim", "/kim"} {
		n.Do(setCredential, personVars(person, "secret", "key-of-"+person))
	}
	count := func(as node, person string) gjson.Result {
		return as.Do(listCredentials, personVars(person)).Get("totalCount")
	}
	acme := n.as(n.Do(`mutation { createApiKey(name: "k", scopes: [MANAGE], tenant: "acme") { secret } }`, nil).Get("secret").Str)
	equal(t, []any{count(n, "/"), count(n, "acme/"), count(n, "/kim"), count(acme, "/"), count(n.tokenOf("/kim"), "/")}, "[4 2 1 2 1]")
	acme.Refused(domain.Forbidden, setCredential, personVars("globex/kim", "secret", "key-of-acme"))
	acme.Do(setCredential, personVars("/max", "secret", "key-of-acme/max"))

	theirs := vars{"id": n.Do(listCredentials, personVars("globex/kim")).Get("nodes.0.id").Str}
	acme.Refused(domain.NotFound, deleteCredential, theirs)
	n.tokenOf("acme/kim").Refused(domain.NotFound, deleteCredential, theirs)
	n.tokenOf("globex/kim").Do(deleteCredential, theirs)

	equal(t, n.Do(`{ endUser(tenant: "acme", name: "kim") { name } }`, nil).Get("name"), "kim")
	contains(t, n.export("acme"), `"connection":"crm"`)
	n.Do(`mutation { forgetEndUser(tenant: "acme", endUser: "kim") }`, nil)
	equal(t, []any{count(n, "acme/"), count(n, "/kim")}, "[2 1]")
	n.Do(`mutation { forgetTenant(tenant: "acme") }`, nil)
	equal(t, n.Do(listCredentials, nil).Get("nodes.#.[tenant,endUser]"), `[[null,"kim"]]`)
}

func TestSettingsThatCannotWorkAreRefused(t *testing.T) {
	n := start(t)
	const mine, back = `"credentials": "END_USER", `, `"redirectUrl": "https://app.example/back"`
	for fields, want := range map[string]string{
		mine + `"apiKey": "k"`:                                                                         "would never be sent",
		`"oauth": {` + back + `}`:                                                                      "must be TENANT or END_USER",
		mine + `"oauth": {` + back + `}`:                                                               "only an MCP server names its own",
		mine + `"clientSecret": "s"`:                                                                   "no effect without oauth.clientId",
		mine + `"signInUrl": "javascript:alert(1)"`:                                                    "must be an https URL",
		mine + `"oauth": {` + back + `, "issuer": "http://id.example"}`:                                "must be an https URL",
		mine + `"oauth": {` + back + `, "tokenUrl": "https://id.example/t"}`:                           "give both or neither",
		mine + `"oauth": {` + back + `, "issuer": "https://id.example", "scopes": ["a b"]}`:            "one scope",
		mine + `"oauth": {` + back + `, "issuer": "https://id.example", "parameters": {"state": "x"}}`: "Roost's to set",
	} {
		contains(t, n.Refused(domain.InvalidInput, applyShared, crmInput("HTTP", n.MockURL, fields)), want)
	}
	contains(t, n.Refused(domain.InvalidInput, applyShared, crmInput("OLLAMA", n.MockURL, `"credentials": "TENANT"`)), "must be SHARED")

	// A stored secret is never put to another use, nor dropped unasked.
	client := func(issuer string) string {
		return mine + `"oauth": {` + back + `, "clientId": "c", "issuer": "` + issuer + `"}`
	}
	n.crm("HTTP", n.MockURL, `"apiKey": "shared-key"`)
	contains(t, n.Refused(domain.InvalidInput, setCredential, personVars("/kim", "secret", "s")), "SHARED")
	contains(t, n.Refused(domain.InvalidInput, applyShared, crmInput("HTTP", n.MockURL, client("https://id.example"))), "apiKey")
	stored := n.crm("HTTP", n.MockURL, client("https://id.example")+`, "clientSecret": "client-secret"`)
	equal(t, stored.Get("[hasApiKey,hasClientSecret,credentials]"), `[false,true,"END_USER"]`)
	contains(t, n.Refused(domain.InvalidInput, applyShared, crmInput("HTTP", n.MockURL, client("https://other.example"))), "must be given again")
	contains(t, n.Refused(domain.InvalidInput, applyShared, crmInput("HTTP", n.MockURL, `"credentials": "SHARED"`)), "clientSecret")

	hooked := n.input(withTools(whoAmI), `{"config": {"hooks": {"onStart": [{"tool": "me"}]}}}`)
	contains(t, n.Refused(domain.InvalidInput, applyAgent, vars{"input": hooked}), "run for nobody")
}

func TestANodeThatLostAnExecutionWhileItReadACredentialSendsNothing(t *testing.T) {
	n := start(t)
	n.keyed(`"credentials": "END_USER"`)
	n.Do(setCredential, personVars("/al", "secret", "key-of-al"))
	release := n.holding(`LOCK TABLE credentials`)
	n.sendAs("/al", "me")
	n.untilSQL(`SELECT count(*) > 0 FROM pg_locks WHERE relation = 'credentials'::regclass AND NOT granted
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`, "true")
	n.untilSQL(`SELECT state FROM tool_calls`, "sent")

	n.sql(`UPDATE executions SET epoch = epoch + 1, taken_by = NULL, ticket = NULL, status = 'WAITING' RETURNING id`)
	release()

	n.measures("running_executions 0")
	equal(t, n.count("/me"), 0)
}
