package routing_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/provider"
	"github.com/roost-server/roost/internal/outside/safehttp"
)

const (
	aboutTax   = "Is the levy due on my invoice?"
	aboutHours = "When does the shop open today?"
)

// experiment has each model answer so many requests of each kind. passes lists the kinds that a model gets right.
func experiment(count int, passes map[string][]string, kinds ...string) (all []domain.Outcome) {
	for i := range count {
		for _, kind := range kinds {
			for id, passed := range passes {
				all = append(all, outcome(fmt.Sprint(kind, " Ticket ", i), id, slices.Contains(passed, kind)))
			}
		}
	}
	return all
}

func outcome(request, modelID string, passed bool) domain.Outcome {
	o := domain.Outcome{
		ExecutionID: domain.NewID(), Request: request, RequestBytes: len(request), ModelID: modelID,
		InputTokens: domain.EstimateTokens(len(request)) + 20, OutputTokens: 10,
	}
	if passed {
		o.Score = 1
	}
	return o
}

func taxNeedsLarge() []domain.Outcome {
	return experiment(40, map[string][]string{"cloud/large": {aboutTax, aboutHours}, "cloud/small": {aboutHours}}, aboutTax, aboutHours)
}

// taught is a router whose agent has a lesson.
type taught struct {
	*routing.Router
	lesson *domain.Lesson
	reads  int
}

func teach(t *testing.T, outcomes []domain.Outcome, providers ...domain.ServerProvider) *taught {
	clients := safehttp.New(nil)
	t.Cleanup(clients.Close)
	r := &taught{}
	r.lesson, _ = routing.Compare(outcomes)
	r.Router = routing.New(routing.Options{
		Open:      func(target domain.Target) domain.Provider { return provider.Open(clients, target) },
		IsPrivate: safehttp.IsPrivate, Providers: providers, Breakers: breaker.NewSet(),
		Lesson: func(context.Context, string) (*domain.Lesson, error) {
			r.reads++
			return r.lesson, nil
		},
	})
	return r
}

func (r *taught) keeping(keep float64, text string) routing.Call {
	call := ask(domain.AutoModel, text, domain.Routing{KeepQuality: &keep})
	if r.lesson != nil {
		call.Environment.LessonID = r.lesson.ID
	}
	return call
}

func smallAndLarge(t *testing.T, more ...domain.ModelInfo) domain.ServerProvider {
	return serve(t).remote(append(more, model("small", 0.1, 0.8), model("large", 10, 0.85))...)
}

func TestALessonSendsEachRequestWhereItGains(t *testing.T) {
	r := teach(t, taxNeedsLarge(), smallAndLarge(t, model("untried", 90, 0.9)))

	tax := tries(t, r.Router, r.keeping(0.95, "Levy on this invoice?"), "cloud/large", "cloud/small", "cloud/untried")
	hours := tries(t, r.Router, r.keeping(0.95, "Does the shop open late?"), "cloud/small", "cloud/large", "cloud/untried")

	mentions(t, tax.Route.Reason, "to keep 95% of the quality of cloud/large", "80 pairs", "against cloud/small", "points a dollar")
	if hours.Baseline.ID != "cloud/large" || r.reads != 1 {
		t.Errorf("savings are counted against %s, and the lesson was read %d times", hours.Baseline.ID, r.reads)
	}
	mentions(t, tries(t, r.Router, r.keeping(1, aboutHours), "cloud/large", "cloud/small", "cloud/untried").Route.Reason, "do not show")

	unasked := r.keeping(0.95, aboutTax)
	unasked.Spec.Config.Routing.KeepQuality = nil
	mentions(t, tries(t, r.Router, unasked, "cloud/small", "cloud/large", "cloud/untried").Route.Reason, "BALANCED")
}

func TestALessonHoldsNoWords(t *testing.T) {
	lesson, executionIDs := routing.Compare(append(taxNeedsLarge(), outcome("Unpaired", "cloud/small", true)))
	for _, word := range []string{"levy", "invoice", "ticket"} {
		if strings.Contains(strings.ToLower(string(rawjson.Encode(lesson))), word) {
			t.Errorf("the lesson has %q", word)
		}
	}
	if len(executionIDs) != 160 {
		t.Errorf("it came from %d executions, want the 160 that have a partner", len(executionIDs))
	}
}

func TestOnlyEnoughPairsTeach(t *testing.T) {
	var unpaired, repeated []domain.Outcome
	for i := range 200 {
		unpaired = append(unpaired, outcome(fmt.Sprint("hard ", i), "cloud/large", false), outcome(fmt.Sprint("easy ", i), "cloud/small", true))
		repeated = append(repeated, outcome(aboutTax, "cloud/large", true), outcome(aboutTax, "cloud/small", false))
	}
	apart := taxNeedsLarge()
	for i := range apart {
		apart[i].Group = apart[i].ModelID
	}
	for name, outcomes := range map[string][]domain.Outcome{"unpaired": unpaired, "repeated": repeated, "apart": apart, "few": taxNeedsLarge()[:58]} {
		r := teach(t, outcomes, smallAndLarge(t))
		if r.lesson != nil {
			t.Errorf("%s outcomes taught a lesson", name)
		}
		mentions(t, plan(t, r.Router, r.keeping(0.95, aboutTax)).Route.Reason, "BALANCED", "keepQuality needs an experiment")
	}
}

func TestMeasuredQualityOverrulesTheStatedOne(t *testing.T) {
	both := []string{aboutTax, aboutHours}
	for name, c := range map[string]struct {
		small, large []string
		why          string
	}{
		"as good":  {both, both, "cloud/small does that by itself"},
		"better":   {both, both[:1], "costs no more than cloud/large"},
		"both bad": {nil, nil, "cloud/small does that by itself"},
	} {
		t.Run(name, func(t *testing.T) {
			r := teach(t, experiment(40, map[string][]string{"cloud/small": c.small, "cloud/large": c.large}, both...), smallAndLarge(t))
			mentions(t, tries(t, r.Router, r.keeping(0.95, hardText), "cloud/small", "cloud/large").Route.Reason, c.why)
		})
	}
}

func TestOfSeveralModelsTheBestIsPairedWithTheOneThatSavesMost(t *testing.T) {
	passes := map[string][]string{"cloud/large": {aboutTax, aboutHours}, "cloud/small": {aboutHours}, "cloud/tiny": nil}
	r := teach(t, experiment(40, passes, aboutTax, aboutHours), smallAndLarge(t, model("tiny", 0.01, 0.8)))
	tries(t, r.Router, r.keeping(0.95, aboutHours), "cloud/small", "cloud/large", "cloud/tiny")
	tries(t, r.Router, r.keeping(0.95, aboutTax), "cloud/large", "cloud/small", "cloud/tiny")
}

func TestALessonChoosesOnlyAmongModelsThatMayServe(t *testing.T) {
	s := serve(t)
	r := teach(t, taxNeedsLarge(), s.remote(model("small", 0.1, 0.8), model("large", 10, 0.85)), serve(t).local(model("own", 0, 0.5)))
	private := r.keeping(0.95, aboutTax)
	private.Private = true
	tries(t, r.Router, private, "home/own")

	call := r.keeping(0.95, aboutTax)
	large := plan(t, r.Router, call).Candidates[0]
	s.Script("large", mock.Always(mock.Reply{Status: 500}))
	for range breaker.Threshold {
		_ = send(t, large, call.Request)
	}
	tries(t, r.Router, call, "cloud/small", "home/own", "cloud/large")
}

func TestANewLessonOrNoneReplacesTheOneInMemory(t *testing.T) {
	r := teach(t, taxNeedsLarge(), smallAndLarge(t))
	tries(t, r.Router, r.keeping(0.95, aboutHours), "cloud/small", "cloud/large")
	r.lesson, _ = routing.Compare(experiment(40, map[string][]string{"cloud/large": {aboutTax, aboutHours}, "cloud/small": {aboutTax}}, aboutTax, aboutHours))
	tries(t, r.Router, r.keeping(0.95, aboutHours), "cloud/large", "cloud/small")
	r.lesson = nil
	mentions(t, plan(t, r.Router, r.keeping(0.95, aboutHours)).Route.Reason, "needs an experiment")
}

func TestTheQualityAskedForIsKeptOnNewRequests(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	topics := strings.Fields("refunds delivery sizes warranty customs accounts vouchers repairs")
	// The small model's chance of passing falls from topic to topic, and the other words are noise.
	draw := func() (request string, chance float64) {
		topic := random.IntN(len(topics))
		request = topics[topic]
		for range 1 + random.IntN(20) {
			request += " " + string(rune('a'+random.IntN(26))) + string(rune('a'+random.IntN(26)))
		}
		return request, 1 - 0.1*float64(topic)
	}
	var outcomes []domain.Outcome
	for range 600 {
		request, chance := draw()
		outcomes = append(outcomes, outcome(request, "cloud/large", true), outcome(request, "cloud/small", random.Float64() < chance))
	}
	r := teach(t, outcomes, smallAndLarge(t))
	for _, keep := range []float64{0.8, 0.9, 0.97} {
		var quality, small float64
		for range 1000 {
			request, chance := draw()
			if plan(t, r.Router, r.keeping(keep, request)).Route.ModelID == "cloud/small" {
				quality += chance / 1000
				small += 1.0 / 1000
			} else {
				quality += 1.0 / 1000
			}
		}
		byChance := (1 - keep) / 0.35
		if quality < keep-0.01 || small < byChance {
			t.Errorf("asked to keep %g, it kept %.3f and sent %.2f to the small model, where chance would send %.2f", keep, quality, small, byChance)
		}
	}
}

func TestRequestsThatCannotBeToldApartStayWithTheBetterModel(t *testing.T) {
	for fails := 20; fails < 30; fails++ {
		var outcomes []domain.Outcome
		for i := range 70 {
			request := fmt.Sprint("Ticket ", 100+i)
			outcomes = append(outcomes, outcome(request, "cloud/large", true), outcome(request, "cloud/small", i >= fails))
		}
		r := teach(t, outcomes, smallAndLarge(t))
		tries(t, r.Router, r.keeping(0.9, "Ticket 999"), "cloud/large", "cloud/small")
	}
}

func TestASessionIsHeldOnlyOnTheBetterModel(t *testing.T) {
	r := teach(t, taxNeedsLarge(), smallAndLarge(t))
	chosen := func(text, previous string) string {
		call := r.keeping(0.95, text)
		call.Previous = previous
		return plan(t, r.Router, call).Route.ModelID
	}
	// Each word of padding costs more and gains nothing, so the request comes to be just under the bar.
	marginal := aboutTax
	for chosen(marginal, "") == "cloud/large" {
		marginal += " please"
	}
	got := []string{chosen(marginal, "cloud/large"), chosen(aboutHours, "cloud/large"), chosen(aboutTax, "cloud/small")}
	if !slices.Equal(got, []string{"cloud/large", "cloud/small", "cloud/large"}) {
		t.Errorf("got %q", got)
	}
}
