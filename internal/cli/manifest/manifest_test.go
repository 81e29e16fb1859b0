package manifest

import (
	"os"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/sdk"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const everything = "testdata/everything.yaml"

func load(mockURL, path, stdin string) ([]Resource, error) {
	return Loader{Stdin: strings.NewReader(stdin), Lookup: func(name string) (string, bool) { return mockURL, name == "MOCK" }}.Load(path)
}

type server struct {
	*sdk.Client
	t       *testing.T
	mockURL string
}

func start(t *testing.T) server {
	node := apptest.Start(t)
	return server{sdk.NewClient(node.App.URL(), apptest.AdminKey), t, node.MockURL}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s server) state() State { return must(Fetch(s.t.Context(), s.Client)) }

func (s server) plan(path, stdin string, prune bool) (*Plan, error) {
	return NewPlan(s.state(), must(load(s.mockURL, path, stdin)), prune)
}

func (s server) apply(path, stdin string, prune bool) []Change {
	s.t.Helper()
	changes, err := must(s.plan(path, stdin, prune)).Apply(s.t.Context(), s.Client)
	if err != nil {
		s.t.Fatal(err)
	}
	return changes
}

func TestEverythingHasEveryField(t *testing.T) {
	t.Parallel()
	set := map[*ast.FieldDefinition]bool{}
	paths := map[*ast.FieldDefinition]string{}
	for _, r := range must(load("http://127.0.0.1", everything, "")) {
		r.walk(func(in map[string]any, field *ast.FieldDefinition, path string) {
			set[field], paths[field] = set[field] || in[field.Name] != nil, r.Kind+"'s "+path
		})
	}
	for field, given := range set {
		if !given {
			t.Errorf("set %s in %s, to show that it is exported", paths[field], everything)
		}
	}
}

func TestApplyingAnExportChangesNothing(t *testing.T) {
	t.Parallel()
	s := start(t)
	first := xslices.IndexBy(s.apply(everything, "", false), func(c Change) Key { return c.Key })
	exported := s.state()
	if yaml := exported.YAML(); strings.Contains(yaml+exported.JSON(), "SECRET") || !strings.Contains(yaml, "config.apiKeys.token, connections[1].apiKey") {
		t.Errorf("the export must name its secrets, and hold none:\n%s", yaml)
	}

	// The first shows that the export lacks nothing that was applied.
	for _, again := range [][2]string{{everything, ""}, {"-", exported.YAML()}, {"-", exported.JSON()}} {
		changes := s.apply(again[0], again[1], true)
		if len(changes) != len(first) {
			t.Errorf("%d changes, want %d", len(changes), len(first))
		}
		for _, c := range changes {
			if was := first[c.Key]; c.Action != Unchanged || c.Version != was.Version || c.Path != was.Path || c.Secret != "" {
				t.Errorf("%+v, having been %+v", c, was.Outcome)
			}
		}
	}
	if after := s.state().YAML(); after != exported.YAML() {
		t.Errorf("the export was\n%s\nand is now\n%s", exported.YAML(), after)
	}
}

func TestAJudgeGetsItsBudgetInTheSameApply(t *testing.T) {
	t.Parallel()
	s := start(t)
	const agent = "---\nmodelId: own/mock\nconnections: [{name: own, service: openai_compatible, endpoint: '${MOCK}/v1'}]\nname: "
	s.apply("-", agent+"a\n"+agent+"b\n", false)
	// Each judges the other, so no order would do.
	const judged = "\nconfig: {limits: {dailyBudgetUsd: 1}, scorers: [{name: fair, judge: "
	s.apply("-", agent+"a"+judged+"b}]}\n"+agent+"b"+judged+"a}]}\n", false)
	if exported := s.state().YAML(); !strings.Contains(exported, "judge: a") || !strings.Contains(exported, "judge: b") {
		t.Errorf("the export is\n%s", exported)
	}
}

func TestPrune(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.apply(everything, "", false)
	const kept = "name: kept\nmodelId: own/mock\nconnections: [{name: own, service: openai_compatible, endpoint: '${MOCK}/v1'}]\n"

	for more, want := range map[string]string{
		"config: {tools: [{name: t, agent: other}]}":    "stdin:4: config.tools[0].agent: names the agent other, which is in no file and would be pruned",
		"config: {routing: {fallbacks: [models/mock]}}": "names the connection models, which",
		"config: {tools: [{name: t, agent: nobody}]}":   "there is no agent nobody, in these files or on the server",
	} {
		if _, err := s.plan("-", kept+more, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}

	s.apply("-", kept, true) // main and other name each other
	if left := s.state(); len(left) != 1 || left[0].Key() != (Key{Agent, "kept"}) {
		t.Errorf("left:\n%s", left.YAML())
	}
}

func TestFetchReadsEveryPage(t *testing.T) {
	t.Parallel()
	s := start(t)
	var file string
	for i := range pageSize + 1 {
		file += "---\nkind: workflow\nsteps: [{name: a, input: .}]\nname: " + strings.Repeat("w", i+1) + "\n"
	}
	s.apply("-", file, false)
	if len(s.state()) != pageSize+1 {
		t.Errorf("got %d", len(s.state()))
	}
}

func TestLoadMakesTheServersChecks(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"name: a\nconfig:\n  tools:\n  - {name: t, client: true, approvalWhen: '.a >'}":                         "stdin:4: config.tools[0].approvalWhen: is not a jq filter",
		"name: a\nconfig:\n  outputSchema: {type: thing}":                                                       "stdin:3: config.outputSchema: is not a valid JSON Schema",
		"name: a\nconfig:\n  settings:\n    temprature: 1":                                                      "stdin:4: config.settings.temprature: is not a known name",
		"name: a\nconfig:\n  apiKeys: {openai: 5}":                                                              "stdin:3: config.apiKeys",
		"kind: workflow\nname: w\nsteps:\n- {name: a, input: ., needs: [b]}\n- {name: b, input: ., needs: [a]}": "cycle",
		"kind: trigger\nname: t\nagent: a\ncron: 61 * * * *":                                                    "stdin:4: cron: is not a schedule",
		"kind: connection\nname: c\nservice: http\nendpoint: https://user:password@example.com":                 "stdin:4: endpoint: must not hold a user",
	} {
		if _, err := load("", "-", file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
	if _, err := load("", "-", "name: a\nconfig: {apiKeys: {ours: key}}"); err != nil {
		t.Errorf("only a server knows its providers, yet: %v", err)
	}
}

func TestALinkToAFolderIsNotPassedOverInSilence(t *testing.T) {
	folder := t.TempDir()
	if err := os.Symlink(t.TempDir(), folder+"/more"); err != nil {
		t.Fatal(err)
	}
	if _, err := filesIn(folder); err == nil || !strings.Contains(err.Error(), "more is a link to a folder") {
		t.Fatalf("got %v", err)
	}
}

func TestASchemaKeepsItsOrderAndDigitsThroughAnExport(t *testing.T) {
	t.Parallel()
	s := start(t)
	const agent = "name: a\nmodelId: own/mock\nconnections: [{name: own, service: openai_compatible, endpoint: '${MOCK}/v1'}]\n"
	const file = agent + "config: {outputSchema: {type: object, properties: {reasoning: {title: '$${x}'}, answer: {const: 9007199254740993}}}}"
	const want = `{"type":"object","properties":{"reasoning":{"title":"${x}"},"answer":{"const":9007199254740993}}}`
	s.apply("-", agent+"config: {outputSchema: {type: object, properties: {answer: {const: 9007199254740993}, reasoning: {title: '$${x}'}}}}", false)
	if change := s.apply("-", file, false)[0]; change.Action != Update || change.Version != 2 {
		t.Errorf("a new order gave %+v", change)
	}
	for _, exported := range []string{s.state().YAML(), s.state().JSON()} {
		config := must(load("", "-", exported))[0].Value["config"].(map[string]any)
		if got := string(config["outputSchema"].(domain.JSON)); got != want {
			t.Errorf("got %s from\n%s", got, exported)
		}
	}
}
