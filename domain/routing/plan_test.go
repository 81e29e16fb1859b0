package routing_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/internal/dev/mock"
)

func TestStrategies(t *testing.T) {
	r := newRouter(t, serve(t).remote(model("best", 20, 0.95), model("middle", 2, 0.7), model("cheap", 0.1, 0.5)))
	for _, c := range []struct {
		strategy   domain.RoutingStrategy
		easy, hard string
	}{
		{domain.CostOptimized, "cloud/cheap", "cloud/cheap"},
		{domain.Balanced, "cloud/cheap", "cloud/best"},
		{domain.PerformanceOptimized, "cloud/best", "cloud/best"},
	} {
		easy, hard := plan(t, r, auto(c.strategy, "Hi")).Route, plan(t, r, auto(c.strategy, hardText)).Route
		if easy.ModelID != c.easy || hard.ModelID != c.hard {
			t.Errorf("%s chose %s and %s, want %s and %s", c.strategy, easy.ModelID, hard.ModelID, c.easy, c.hard)
		}
		mentions(t, easy.Reason, string(c.strategy), "an easy request")
		mentions(t, hard.Reason, string(c.strategy), "a hard request")
	}
}

func TestRouteListsEveryModel(t *testing.T) {
	tools := domain.CanUseTools
	r := newRouter(t, serve(t).remote(
		model("plain", 90, 0.9), domain.ModelInfo{Name: "unpriced", Capabilities: []domain.Capability{tools}},
		model("dear", 80, 0.5, tools), model("cheap", 1, 0.5, tools),
	))
	call := auto(domain.CostOptimized, "Hi")
	call.Request.Tools = []domain.ToolSpec{{Name: "go"}}
	p := tries(t, r, call, "cloud/cheap", "cloud/dear", "cloud/unpriced")
	want := `{"modelId":"cloud/cheap","reason":"COST_OPTIMIZED: the lowest price for an easy request that needs TOOLS","candidates":[` +
		`{"modelId":"cloud/cheap","estimatedCostUsd":0.000501},{"modelId":"cloud/dear","estimatedCostUsd":0.04008},` +
		`{"modelId":"cloud/unpriced"},{"modelId":"cloud/plain","estimatedCostUsd":0.04509,"excludedBecause":"it lacks TOOLS"}]}`
	if got := string(rawjson.Encode(p.Route)); got != want || p.Baseline.ID != "cloud/dear" {
		t.Errorf("the dearest is %s and the route %s", p.Baseline.ID, got)
	}

	call.Budgeted = true
	excludes(t, tries(t, r, call, "cloud/cheap", "cloud/dear"), "cloud/unpriced", "price is unknown")
	call.Request.OutputSchema = domain.JSON(`{"type":"object"}`)
	refuses(t, r, call, "cloud/plain: it lacks TOOLS, STRUCTURED_OUTPUT", "cloud/unpriced: its price", "cloud/dear, cloud/cheap: it lacks STRUCTURED_OUTPUT")
}

func TestUnknownRanksAfterKnown(t *testing.T) {
	vague, small := model("vague", 0.1, 0.9), model("small", 0.2, 0.9, domain.CanCode)
	vague.Capabilities, vague.ContextWindow, small.ContextWindow = nil, nil, new(4000)
	r := newRouter(t, serve(t).listing(`{"data":[]}`).remote(vague, small, model("known", 9, 0.5, domain.CanCode, domain.CanSee)))

	call := auto(domain.CostOptimized, "Hi")
	tries(t, r, call, "cloud/vague", "cloud/small", "cloud/known")
	call.Task = "code"
	mentions(t, tries(t, r, call, "cloud/small", "cloud/known", "cloud/vague").Candidates[2].Reason, "not known to have CODE")
	call.Spec.Config.Routing.Tasks = []domain.Task{{Name: "code", Capabilities: []domain.Capability{domain.CanReason}}}
	tries(t, r, call, "cloud/vague")

	long := tries(t, r, auto(domain.CostOptimized, strings.Repeat("word ", 5000)), "cloud/known", "cloud/vague")
	excludes(t, long, "cloud/small", "window of 4000")
	excludes(t, tries(t, r, withImage(auto(domain.CostOptimized, "Hi")), "cloud/known"), "cloud/vague", "not known to have VISION")
}

func TestExplicitModels(t *testing.T) {
	tiny := model("tiny", 1, 0.5)
	tiny.ContextWindow = new(10)
	r := newRouter(t, serve(t).remote(tiny))
	call := ask("cloud/tiny", hardText, domain.Routing{Fallbacks: []string{"gone/x", "cloud/unlisted", "cloud/tiny"}})
	call.Request.Tools = []domain.ToolSpec{{Name: "go"}}
	excludes(t, tries(t, r, call, "cloud/tiny", "cloud/unlisted"), "gone/x", `no connection or provider named "gone"`)
	excludes(t, tries(t, r, withImage(call), "cloud/unlisted"), "cloud/tiny", "lacks VISION")
	call.Budgeted = true
	refuses(t, r, call, "cloud/tiny: it lacks VISION", "cloud/unlisted: its price is unknown")
}

func TestFallbacksOfAuto(t *testing.T) {
	var many []domain.ModelInfo
	for i := range 6 {
		many = append(many, model(fmt.Sprint("m", i), float64(i+1), 0.5))
	}
	r := newRouter(t, serve(t).remote(many...), serve(t).as("other", domain.ServiceCompatible, model("dear", 50, 0.5)))
	call := auto(domain.CostOptimized, "Hi")
	call.Spec.Config.Routing.Fallbacks = []string{"cloud/m2"}
	if p := tries(t, r, call, "cloud/m0", "cloud/m2", "cloud/m1", "cloud/m3", "other/dear"); len(p.Route.Candidates) != 7 {
		t.Errorf("the route is %s", rawjson.Encode(p.Route))
	}
	call.Spec.Config.Routing.Candidates = []string{"cloud/m5", "cloud/m4", "cloud/m4"}
	tries(t, r, call, "cloud/m4", "cloud/m2", "cloud/m5")
	call.Spec.Config.Recovery.Listed = []domain.Strategy{domain.Retry}
	tries(t, r, call, "cloud/m4")
}

func TestStandInServesOnlyAlone(t *testing.T) {
	standIn := serve(t).as("mock", domain.ServiceCompatible, domain.ModelInfo{Name: mock.DefaultModel, Quality: new(0.0)})
	standIn.Local = new(true)
	tries(t, newRouter(t, standIn), auto(domain.Balanced, "Hi"), "mock/mock")
	r := newRouter(t, standIn, serve(t).remote(domain.ModelInfo{Name: "real"}))
	excludes(t, tries(t, r, auto(domain.CostOptimized, "Hi"), "cloud/real"), "mock/mock", "quality is 0")
	refuses(t, newRouter(t), auto(domain.Balanced, "Hi"), "no model is within reach")
}

func TestSessionKeepsItsModelWhileReasonable(t *testing.T) {
	r := newRouter(t, serve(t).remote(model("a", 1, 0.5), model("b", 1.5, 0.5), model("strong", 20, 0.95)))
	for _, c := range []struct{ previous, text, want string }{
		{"cloud/b", "Hi", "cloud/b"}, {"cloud/b", hardText, "cloud/strong"}, {"cloud/strong", "Hi", "cloud/a"}, {"gone/x", "Hi", "cloud/a"},
	} {
		call := auto(domain.Balanced, c.text)
		call.Previous = c.previous
		route := plan(t, r, call).Route
		if route.ModelID != c.want || strings.Contains(route.Reason, "session") != (c.want == c.previous) {
			t.Errorf("after %s: got %s (%s), want %s", c.previous, route.ModelID, route.Reason, c.want)
		}
	}
	call := auto(domain.Balanced, hardText)
	call.Request.Messages = append(call.Request.Messages, domain.PromptMessage{Role: domain.RoleAssistant}, domain.PromptMessage{Role: domain.RoleUser, Text: "Go on."})
	tries(t, r, call, "cloud/strong", "cloud/a", "cloud/b")
}

func TestFailuresLowerAModel(t *testing.T) {
	s := serve(t)
	r := newRouter(t, s.remote(model("a", 1, 0.5), model("b", 1.1, 0.5), model("dear", 900, 0.5)))
	call := auto(domain.CostOptimized, "Hi")
	a := plan(t, r, call).Candidates[0]
	fail := func(status, times int) {
		s.Script("a", mock.Always(mock.Reply{Status: status}))
		for range times {
			if send(t, a, call.Request) == nil {
				t.Fatal("the call succeeded")
			}
		}
	}
	fail(400, 3) // the request's fault
	tries(t, r, call, "cloud/a", "cloud/b", "cloud/dear")
	fail(500, 1)
	tries(t, r, call, "cloud/b", "cloud/a", "cloud/dear")
	fail(500, breaker.Threshold)
	call.Previous = "cloud/a"
	mentions(t, tries(t, r, call, "cloud/b", "cloud/dear", "cloud/a").Candidates[2].Reason, "keeps failing")
	call.Environment.Generation++
	tries(t, r, call, "cloud/a", "cloud/b", "cloud/dear")
}

func TestSlownessLowersAModel(t *testing.T) {
	s := serve(t)
	r := newRouter(t, s.remote(model("a", 1, 0.8), model("b", 1, 0.8)))
	s.Script("a", mock.Always(mock.Reply{Chunks: []string{"OK"}, Delay: 150 * time.Millisecond}))
	call := auto(domain.PerformanceOptimized, "Hi")
	if err := send(t, tries(t, r, call, "cloud/a", "cloud/b").Candidates[0], call.Request); err != nil {
		t.Fatal(err)
	}
	tries(t, r, call, "cloud/b", "cloud/a")
}

func TestChecks(t *testing.T) {
	own := domain.Routing{Tasks: []domain.Task{{Name: "triage"}}}
	for name, want := range map[string]int{"": 0, "code": 0, "triage": 0, "poetry": 1} {
		if p := routing.CheckTask(own, name); len(p) != want {
			t.Errorf("task %q: %v", name, p)
		}
	}
	bad := routing.CheckConfig(domain.Routing{
		Strategy: new(domain.RoutingStrategy("FAST")), CacheSeconds: new(-1), Candidates: []string{"auto"}, Fallbacks: make([]string, 201),
		Tasks: []domain.Task{{Name: "a", Capabilities: []domain.Capability{domain.CanEmbed}}, {Name: "a"}},
	})
	mentions(t, fmt.Sprint(bad.Err()), "strategy:", "cacheSeconds:", "candidates[0]:", "fallbacks:", "tasks[0].capabilities[0]:", "tasks[1].name:")

	r := newRouter(t, serve(t).remote(), serve(t).local())
	check := func(id string, config domain.Routing) error {
		call := ask(id, "", config)
		p, err := r.Check(call.Environment, call.Spec)
		if err != nil {
			t.Fatal(err)
		}
		return p.Err()
	}
	private := domain.Routing{Strategy: new(domain.PrivacyFirst), Fallbacks: []string{"cloud/x"}}
	if err := check("home/x", private); err != nil {
		t.Error(err)
	}
	mentions(t, fmt.Sprint(check("cloud/x", private)), "modelId: is not local")
	mentions(t, fmt.Sprint(check("auto", domain.Routing{Candidates: []string{"gone/x"}})), "config.routing.candidates[0]:")
}

func TestOnlyAWithheldServerKeyIsBlamedOnUsesServerKeys(t *testing.T) {
	paid := serve(t).remote(model("m", 1, 0.5))
	paid.APIKey = "the-servers-key"
	r := newRouter(t, paid)
	for id, withheld := range map[string]bool{"cloud/m": true, "misspelt/m": false, "openai/m": false} {
		p, err := r.Check(&domain.Environment{NoServerKeys: true}, &domain.AgentSpec{ModelID: id})
		if err != nil || len(p) != 1 || strings.Contains(p[0].Message, "usesServerKeys") != withheld {
			t.Errorf("%s: got %v and %v, want one problem that names usesServerKeys: %t", id, p, err, withheld)
		}
	}
}

func TestANamedModelIsRefusedWhereItsServerWouldDropTheTools(t *testing.T) {
	s := serve(t)
	r := newRouter(t, s.as("llama", domain.ServiceLlamaCpp, model("plain", 0, 1), model("handy", 0, 1, domain.CanUseTools)), s.local(model("plain", 0, 1)))
	withTools := func(id string) routing.Call {
		call := ask(id, "Hi", domain.Routing{})
		call.Request.Tools = []domain.ToolSpec{{Name: "look"}}
		return call
	}
	refuses(t, r, withTools("llama/plain"), "chat template")
	tries(t, r, withTools("llama/handy"), "llama/handy")
	tries(t, r, withTools("home/plain"), "home/plain")
	tries(t, r, ask("llama/plain", "Hi", domain.Routing{}), "llama/plain")
}

func TestTheUntaughtRouterSendsHardRequestsToAStrongModel(t *testing.T) {
	hard := map[string]string{
		"a proof":      "Prove that for every prime p > 3, p^2 - 1 is divisible by 24. " + strings.Repeat("Justify each step from the axioms. ", 8),
		"a stack":      "Debug this:\n" + strings.Repeat("if (a[i] > b[j]) { swap(a, i, j); }\n", 12),
		"a long paper": "Analyse the argument.\n" + strings.Repeat("The committee found that the earlier findings did not hold. ", 5000),
		"no spaces":    strings.Repeat("请比较这两种方案的优缺点并说明理由。", 30),
	}
	// These are the prices and qualities of one provider's small and middling models.
	weak, strong := model("weak", 0.1, 0.65), model("strong", 2, 0.89)
	weak.OutputUsdPerMillion, strong.OutputUsdPerMillion = new(0.5), new(10.0)
	r := newRouter(t, serve(t).remote(weak, strong))
	for _, instructions := range []string{"", strings.Repeat("Follow the handbook. ", 3000)} {
		chosen := func(text string) string {
			call := auto(domain.Balanced, text)
			call.Request.Instructions = instructions
			return plan(t, r, call).Route.ModelID
		}
		for name, text := range hard {
			if chosen(text) != "cloud/strong" {
				t.Errorf("%s, after %d bytes of instructions, went to the weak model", name, len(instructions))
			}
		}
		for _, text := range []string{"Hi", "Thanks, that is all.", "What are your opening hours on Saturday?"} {
			if chosen(text) != "cloud/weak" {
				t.Errorf("%q, after %d bytes of instructions, went to the strong model", text, len(instructions))
			}
		}
	}
}

func TestTheSameGainIsBoughtWhereItCostsLess(t *testing.T) {
	r := newRouter(t, serve(t).remote(model("weak", 0.1, 0.65), model("strong", 4, 0.89)))
	call := auto(domain.Balanced, strings.Repeat("Which is right? ", 10))
	call.Request.Settings.MaxOutputTokens = new(5)
	tries(t, r, call, "cloud/strong", "cloud/weak")
	call.Request.Instructions = strings.Repeat("Follow the handbook. ", 60)
	tries(t, r, call, "cloud/weak", "cloud/strong")
}
