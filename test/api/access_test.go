package api_test

import (
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/app"
)

const createKey = `mutation($scopes: [Scope!]!, $user: ID) { createApiKey(name: "k", scopes: $scopes, userId: $user) { id secret } }`

func (n node) key(user any, scopes ...string) string {
	return n.Do(createKey, vars{"scopes": scopes, "user": user}).Get("secret").Str
}

func (n node) stranger() string {
	return n.key(n.Do(`mutation { createUser(name: "other") { id } }`, nil).Get("id").Str, "MANAGE")
}

func TestEveryOperationChecksTheCaller(t *testing.T) {
	n := start(t)
	agent := n.apply(withRefunds).Get("id").Str
	n.script(refund)
	execution := n.send("Refund it", "session", "s")
	call := n.waiting(execution)[0]
	connection := n.Do(`{ agent(id: "a") { connections { id } } }`, nil).Get("connections.0.id").Str
	nobody, stranger, reader := n.As(""), n.As(n.stranger()), n.As(n.key(nil, "READ"))

	for operation, id := range map[string]string{
		`updateAgent(id: $id, input: {}) { id }`: agent, `deployAgent(id: $id) { id }`: agent,
		`startAgent(id: $id) { id }`: agent, `pauseAgent(id: $id) { id }`: agent, `resumeAgent(id: $id) { id }`: agent,
		`stopAgent(id: $id) { id }`: agent, `recoverAgent(id: $id, strategy: RESET) { id }`: agent, `deleteAgent(id: $id)`: agent,
		`executeAgent(agentId: $id, input: {message: "Hi"}) { id }`:                                                agent,
		`applyApiConnection(agentId: $id, input: {name: "c", service: HTTP, endpoint: "http://c.example"}) { id }`: agent,
		`updateApiConnection(id: $id, input: {}) { id }`:                                                           connection, `checkApiConnection(id: $id) { id }`: connection,
		`deleteApiConnection(id: $id)`:    connection,
		`cancelExecution(id: $id) { id }`: execution, `resumeExecution(id: $id) { id }`: execution, `deleteExecution(id: $id)`: execution,
		`decideToolCall(id: $id, approve: true) { id }`: call,
	} {
		query := `mutation($id: ID!) { ` + operation + ` }`
		nobody.Refused(domain.Unauthenticated, query, vars{"id": id})
		reader.Refused(domain.Forbidden, query, vars{"id": id})
		stranger.Refused(domain.NotFound, query, vars{"id": id})
		n.Refused(domain.NotFound, query, vars{"id": "nothing"})
	}
	for operation, id := range map[string]string{
		`agent(id: $id) { id }`: agent, `execution(id: $id) { id }`: execution, `session(agentId: $id, name: "s") { id }`: agent,
	} {
		query := `query($id: ID!) { ` + operation + ` }`
		nobody.Refused(domain.Unauthenticated, query, vars{"id": id})
		equal(t, stranger.Do(query, vars{"id": id}).Raw, "null")
		equal(t, reader.Do(query, vars{"id": id}).Get("id").Exists(), true)
	}
	for operation, id := range map[string]string{
		`executionEvents(executionId: $id) { sequence }`: execution, `agentStatus(agentId: $id) { id }`: agent,
		`agentLogs(agentId: $id) { id }`: agent, `agentOutput(agentId: $id) { id }`: agent,
	} {
		response, _ := stranger.Subscribe(`subscription($id: ID!) { `+operation+` }`, vars{"id": id}).Try()
		equal(t, response.Get("errors.0.extensions.code"), domain.NotFound)
	}
	equal(t, stranger.Try(`{ agents { nodes { id } } executions { nodes { id } } }`, nil).Get("data.@values.#.nodes"), "[[],[]]")
	stranger.Refused(domain.Forbidden, `{ serverHealth { status } }`, nil)
	n.As(n.key(nil, "EXECUTE")).Refused(domain.Forbidden, decide, vars{"id": call, "yes": true})
	equal(t, n.get(execution).Get("status"), "WAITING")
}

func TestAKeyMakesNoneStrongerThanItself(t *testing.T) {
	n := start(t)
	admin := n.Do(`{ viewer { id } }`, nil).Get("id").Str
	stranger := n.As(n.stranger())

	stranger.Refused(domain.Forbidden, createKey, vars{"scopes": []string{"ADMIN"}})
	stranger.Refused(domain.Forbidden, createKey, vars{"scopes": []string{"READ"}, "user": admin})
	stranger.Refused(domain.Forbidden, `mutation { createUser(name: "x") { id } }`, nil)
	equal(t, n.sql(`SELECT count(*) FROM api_keys k WHERE k::text LIKE '%`+stranger.Key+`%'`), 0)
}

func TestAKeyMakesNoneOutliveIt(t *testing.T) {
	n := start(t)
	const (
		create = `mutation($at: DateTime) { createApiKey(name: "k", scopes: [MANAGE], expiresAt: $at) { id secret } }`
		move   = `mutation($id: ID!, $at: DateTime) { setApiKeyExpiry(id: $id, expiresAt: $at) { id } }`
		enable = `mutation($id: ID!) { setApiKeyDisabled(id: $id, disabled: false) { id } }`
	)
	own, lasting := n.Do(create, vars{"at": "2100-01-01T00:00:00Z"}), n.Do(create, nil)
	mortal := n.As(own.Get("secret").Str)

	for _, at := range []any{nil, "2101-01-01T00:00:00Z"} {
		mortal.Refused(domain.Forbidden, create, vars{"at": at})
		mortal.Refused(domain.Forbidden, move, vars{"id": own.Get("id").Str, "at": at})
	}
	mortal.Refused(domain.Forbidden, enable, vars{"id": lasting.Get("id").Str})
	mortal.Do(create, vars{"at": "2099-01-01T00:00:00Z"})
}

func TestRevokingAKeyCutsItsSubscriptionsOnEveryNode(t *testing.T) {
	n := start(t)
	n.apply()
	key := n.Do(createKey, vars{"scopes": []string{"READ"}})
	holder := n.another().As(key.Get("secret").Str)
	states := holder.Subscribe(followState, nil)
	states.Next()

	n.Do(`mutation($id: ID!) { revokeApiKey(id: $id) }`, vars{"id": key.Get("id").Str})

	for _, open := states.Try(); open; _, open = states.Try() {
		continue
	}
	equal(t, states.Completed, false)
	holder.Refused(domain.Unauthenticated, `{ viewer { id } }`, nil)
}

func TestANewAdminKeyReplacesTheOld(t *testing.T) {
	n := start(t)
	n.apply()
	const next = "another-admin-key-0123456789-0123456789"

	n = n.another(func(c *app.Config) { c.AdminKey = next })

	n.Refused(domain.Unauthenticated, getAgent, nil)
	equal(t, n.As(next).Do(getAgent, nil).Get("version"), 1)
}
