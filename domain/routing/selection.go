package routing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

// selection is what became of each model that a call considered.
type selection struct {
	// chosen are to be tried, in order.
	chosen []choice
	// ranked are all that `auto` could have chosen, best first.
	ranked   []*profile
	excluded []exclusion
	// kept is the model whose quality is kept, if a lesson made the choice.
	kept *domain.Model
}

type choice struct {
	*profile
	reason string
}

type exclusion struct {
	*profile
	why string
}

func (v *selection) has(id string) bool {
	return slices.ContainsFunc(v.chosen, func(c choice) bool { return c.ID == id })
}

func (v *selection) choose(m *profile, reason string) {
	if !v.has(m.ID) {
		v.chosen = append(v.chosen, choice{m, reason})
	}
}

func (v *selection) exclude(m *profile, why string) {
	if !slices.ContainsFunc(v.excluded, func(e exclusion) bool { return e.ID == m.ID }) {
		v.excluded = append(v.excluded, exclusion{m, why})
	}
}

// failure names together the models that were excluded for the same reason, since a provider may list hundreds.
func (v *selection) failure() *domain.Failure {
	groups := xslices.GroupBy(v.excluded, func(e exclusion) string { return e.why })
	var lines []string
	for _, e := range v.excluded {
		if group := groups[e.why]; group[0] == e {
			lines = append(lines, join(xslices.Map(group, func(e exclusion) string { return e.ID }))+": "+e.why)
		}
	}
	message := cmp.Or(strings.Join(lines, "; "), "no model is within reach: give the agent a connection to a provider")
	return &domain.Failure{Code: domain.FailNoModel, Message: safetext.Clean(message)}
}

func (p *planner) toPlan(v *selection) *Plan {
	plan := &Plan{Route: &domain.Route{ModelID: v.chosen[0].ID, Reason: v.chosen[0].reason}}
	listed, highest := map[string]bool{}, domain.Money(-1)
	list := func(m *profile, excludedBecause string) {
		if listed[m.ID] {
			return
		}
		listed[m.ID] = true
		usage := m.Price(p.needs.tokens)
		plan.Route.Candidates = append(plan.Route.Candidates,
			domain.RouteCandidate{ModelID: m.ID, EstimatedCostUsd: usage.CostUsd(), ExcludedBecause: excludedBecause})
		if excludedBecause == "" && m.Priced() && usage.Cost > highest {
			plan.Baseline, highest = m.Model, usage.Cost
		}
	}
	for _, c := range v.chosen {
		plan.Candidates = append(plan.Candidates, p.router.candidate(p.Environment, c.profile, c.reason))
		list(c.profile, "")
	}
	for _, m := range v.ranked {
		list(m, "")
	}
	for _, e := range v.excluded {
		list(e.profile, e.why)
	}
	plan.Baseline = cmp.Or(v.kept, plan.Baseline)
	return plan
}
