package cli

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
)

// testVariables give `roost test` a database, to spare the start of a Postgres.
func testVariables(t *testing.T) variables {
	return variables{"ROOST_SCRATCH_DATABASE_URL": pgtest.URL(t), "OLLAMA_HOST": devVariables(t)["OLLAMA_HOST"], "ROOST_DATABASE_URL": "postgres://not-this"}
}

func TestInitWritesWhatPasses(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "new", "agents")
	roost(t, nil, "init", folder).exits(0, "roost dev -f "+folder)
	roost(t, nil, "init", folder).exits(exitError, "is there already")
	roost(t, nil, "validate", folder).exits(0).printed("Valid: 1 agent, 2 tests\n")
	env := testVariables(t)
	roost(t, env, "test", "-f", folder).exits(0, "2 tests passed", "`auto` is the mock")
	roost(t, env, "test", "-f", folder).exits(exitError, "ROOST_SCRATCH_DATABASE_URL must name an empty database")
	roost(t, nil, "docs", "agent", "support", "-f", folder).exits(0,
		"# support\n", "Sends `POST /refunds` to `shop`. A call needs approval when `.amountUsd > 50`.", "| `amountUsd` | number | yes |")
}

func TestValidate(t *testing.T) {
	t.Parallel()
	roost(t, nil, "validate", "../../examples").exits(0)
	roost(t, nil, "validate").exits(exitUsage, "roost validate -f agents")
	roost(t, nil, "validate", "nowhere").exits(exitError, "there is no file or folder nowhere")
	roost(t, nil, "validate", writeFile(t, "t.yaml", "kind: trigger\nname: t\ncron: '@daily'\nagent: far")).
		exits(0, "t.yaml:4: agent: the agent far is not in these files")

	folder := writeFolder(t, map[string]string{
		"a.yaml":     "name: a\nconfig: {limits: {maxTurns: 0}}",
		"b.yaml":     "kind: test\nname: b\nagent: a\nmessage: hi\nexpect: {matches: '('}",
		"c.yaml":     "",
		"roost.yaml": "providers:\n- {name: p, service: http, endpoint: 'http://127.0.0.1'}",
	})
	roost(t, nil, "validate", folder).exits(exitError, "c.yaml is empty",
		"a.yaml:2: config.limits.maxTurns: must be between", "b.yaml:5: expect.matches: ", "roost.yaml:2: providers[0].service: must be one that runs models")
	roost(t, nil, "validate", folder, "--json").exits(exitError, `"valid": false`)
}

func TestDevAppliesWhatIsSaved(t *testing.T) {
	t.Parallel()
	file := writeFile(t, "a.yaml", "name: a")
	dev := roost(t, devVariables(t), "dev", "-f", filepath.Dir(file))
	dev.await(dev.out, "a: version 1, running")
	save := func(name, content string) {
		if err := os.WriteFile(filepath.Join(filepath.Dir(file), name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("a.yaml", "name: a\nteem: x")
	dev.await(dev.err, "a.yaml:2: teem: unknown key")
	save("a.yaml", "name: a\nteam: blue")
	dev.await(dev.out, "a: version 2, running")
	save("b.yaml", "name: b")
	dev.await(dev.out, "b: version 1, running").stop()
	dev.exits(0, " chat a\n")
}

func TestTest(t *testing.T) {
	t.Parallel()
	const file = "testdata/cases.yaml"
	report := filepath.Join(t.TempDir(), "report.xml")
	p := roost(t, testVariables(t), "test", "-f", file, "--junit", report).exits(exitFailed, "8 of 12 tests failed")

	// Each line that must fail says how, in its comment.
	lines := strings.Split(string(must(os.ReadFile(file))), "\n")
	want := 0
	for i, line := range lines {
		if _, failure, ok := strings.Cut(line, " # "); ok {
			want++
			p.exits(exitFailed, file+":"+formatOptional(new(i+1))+": "+failure)
		}
	}
	if got := strings.Count(p.out.String(), file+":"); got != want {
		t.Errorf("%d failures, want %d:\n%s", got, want, p.out)
	}

	var junit struct {
		Tests    int      `xml:"tests,attr"`
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal(must(os.ReadFile(report)), &junit); err != nil || junit.Tests != 12 || len(junit.Failures) != 8 {
		t.Errorf("%+v, %v", junit, err)
	}
	roost(t, testVariables(t), "test", "-f", file, "--run", "^flow/", "--json").exits(0, `"subject": "flow"`, "1 test passed")
}

func TestTestCallsOnlyLiveTools(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var reached []string
	shop := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		reached = append(reached, r.Method+" "+r.URL.Path)
		fmt.Fprint(w, `{"real": true}`)
	}))
	file := writeFile(t, "shop.yaml", `
name: desk
connections: [{name: shop, service: http, endpoint: "${SHOP}"}]
config:
  tools:
    - {name: refund, http: {connection: shop, method: POST, path: /refunds}}
    - {name: order, http: {connection: shop, path: /order}}
    - {name: stock, http: {connection: shop, path: /stock}}
    - {name: api, openapi: {connection: shop, document: '{"openapi": "3.0.0", "paths": {"/pets": {"delete": {"operationId": "cull"}}}}'}}
  hooks: {onStart: [{tool: refund}], onStop: [{tool: refund}]}
  health: {checks: [{name: up, connection: shop, path: /up}]}
  scorers: [{name: fair, judge: judge, sample: 1}]
---
name: judge
config: {limits: {dailyBudgetUsd: 1}}
---
kind: workflow
name: flow
connections: [{name: shop, service: http, endpoint: "${SHOP}"}]
config: {tools: [{name: refund, http: {connection: shop, method: POST, path: /refunds}}]}
steps: [{name: pay, tool: refund}]
---
- {kind: test, name: no results, agent: desk, message: hi, script: [{call: refund}, {call: api_cull}, {say: ok}]}
- {kind: test, name: results, agent: desk, message: hi, results: {stock: 0, api_cull: 1}, script: [{call: stock}, {call: api_cull}, {say: ok}]}
- {kind: test, name: live here, agent: desk, message: hi, liveTools: [order], script: [{call: order}, {say: ok}], expect: {check: ".toolCalls[0].result.real"}}
- {kind: test, name: live by flag, agent: desk, message: hi, script: [{call: stock}, {say: ok}]}
- {kind: test, name: no longer live, agent: desk, message: hi, script: [{call: order}, {say: ok}]}
- {kind: test, name: a step, workflow: flow}
- {kind: test, name: a step with a result, workflow: flow, results: {refund: paid}, expect: {contains: paid}}
`)
	roost(t, testVariables(t).with(variables{"SHOP": shop}), "test", "-f", file, "--live-tools", "stock").
		exits(exitFailed, "3 of 7 tests failed", "`liveTools: [api_cull]`", "FAIL  desk/no longer live", "FAIL  flow/a step (")
	mu.Lock()
	defer mu.Unlock()
	if got := strings.Join(reached, ", "); got != "GET /order, GET /stock" {
		t.Errorf("the shop got %s", got)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
