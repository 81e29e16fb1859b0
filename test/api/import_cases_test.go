package api_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
)

func TestCasesAreImportedAllOrNone(t *testing.T) {
	n := start(t)
	const importCases = `mutation($input: CaseImportInput!) { importCases(input: $input) {
		cases notices dataset { version cases { nodes { message expect } } } } }`
	file := func(text string, more vars) vars {
		input := vars{"dataset": "d", "name": "c.csv", "data": base64.StdEncoding.EncodeToString([]byte(text))}
		for name, value := range more {
			input[name] = value
		}
		return vars{"input": input}
	}
	const table = "Our cases\nQuestion;Gold;Notes\nCaf\xe9?;Yes;new\n"
	chosen := vars{"encoding": "windows-1252", "columns": []vars{{"name": "gold", "field": "contains"}, {"name": "notes"}}}

	unknown := n.Refused(domain.InvalidInput, importCases, file(table, vars{"encoding": "latin1"})).Get("extensions.fields.0.message")
	contains(t, unknown.Str, `c.csv:3: "gold" is no field`)
	equal(t, strings.Contains(unknown.Str, "--column"), false)
	contains(t, n.Refused(domain.InvalidInput, importCases, file(table+";No\n", chosen)), "c.csv:4: message: is needed")
	contains(t, n.Refused(domain.InvalidInput, importCases, file("message\nHi", vars{"dataset": "Not a name"})), "input.dataset: must be")
	equal(t, n.Do(`{ datasets { totalCount } }`, nil).Get("totalCount"), 0)

	for range 2 {
		done := n.Do(importCases, file(table, chosen))
		equal(t, done.Get("[cases,dataset.version,dataset.cases.nodes]"), `[1,1,[{"message":"Café?","expect":{"contains":["Yes"]}}]]`)
		contains(t, done.Get("notices.0"), "c.csv:2 is the header")
	}
	equal(t, n.Do(importCases, file("message\nHi", nil)).Get("dataset.cases.nodes.#"), 2)
	equal(t, n.Do(importCases, file("message\nHi", vars{"replace": true})).Get("dataset.cases.nodes.#.message"), `["Hi"]`)
	equal(t, n.Do(importCases, file("message\n"+strings.Repeat(strings.Repeat("long ", 100)+"\n", 200), nil)).Get("cases"), 200)
}

func TestADraftIsReplacedWholeAndKeepsItsNumberUntilEdited(t *testing.T) {
	n := start(t)
	n.apply()
	const fields = `{ draftVersion draft { instructions outputSchema } }`
	replace := func(config vars) string {
		const update = `mutation($config: AgentConfigInput) { updateAgent(id: "a", input: {config: $config}, replace: true) ` + fields + ` }`
		return n.Do(update, vars{"config": config}).Raw
	}
	replace(vars{"instructions": "Old."})
	equal(t, n.Do(`mutation { deployAgent(id: "a", share: 0) `+fields+` }`, nil).Get("draftVersion"), 2)
	contains(t, replace(vars{"instructions": "Old."}), `"draftVersion":2`)
	equal(t, replace(vars{"outputSchema": vars{"default": nil}}), `{"draftVersion":null,"draft":{"instructions":null,"outputSchema":{"default":null}}}`)
}
