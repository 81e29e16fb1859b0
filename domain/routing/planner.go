package routing

import (
	"context"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

// rankedFallbacks is how many of its runners-up `auto` falls back to.
const rankedFallbacks = 3

// planner works out the route of one call.
type planner struct {
	Call
	router  *Router
	sources []*source
	needs   *requirements
	// lesson is nil unless the call is to follow one.
	lesson *domain.Lesson
	// lists are what the sources that may be asked have said.
	lists map[*source][]domain.ModelInfo
}

func (p *planner) auto() bool { return p.Spec.ModelID == domain.AutoModel }

func (p *planner) decide(ctx context.Context) *selection {
	config, failover := p.Spec.Config.Routing, p.Spec.Config.Recovery.Uses(domain.Failover)
	p.lists = p.router.discovery.models(ctx, xslices.Filter(p.sources, p.mayDiscover))
	v := &selection{}
	var ranking []*rankedModel
	if p.auto() {
		ranking = p.rank(p.eligibleModels(v))
		if config.KeepQuality != nil && len(ranking) > 0 {
			ranking, v.kept = p.keepQuality(ranking, *config.KeepQuality)
		}
	} else if m := p.lookUp(v, p.Spec.ModelID, p.needs.whyForbidden); m != nil {
		v.choose(m, "the agent's model")
	}
	if len(ranking) > 0 {
		v.choose(ranking[0].profile, ranking[0].reason)
	}
	if failover {
		for _, id := range config.Fallbacks {
			if m := p.lookUp(v, id, p.needs.whyForbidden); m != nil {
				v.choose(m, "a fallback")
			}
		}
		for _, e := range runnersUp(ranking, v) {
			v.choose(e.profile, e.reason)
		}
	}
	v.ranked = xslices.Map(ranking, func(e *rankedModel) *profile { return e.profile })
	return v
}

// mayDiscover reports whether a source may be asked for its models, which holds only if the call may use it.
func (p *planner) mayDiscover(s *source) bool {
	config := p.Spec.Config.Routing
	ids := append([]string{p.Spec.ModelID}, config.Fallbacks...)
	if p.auto() {
		ids = append(ids, config.Candidates...)
	}
	named := slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(id, s.name+"/") })
	return (named || p.auto() && len(config.Candidates) == 0) && (s.local || !p.needs.private)
}

// staleSources returns the sources of which a newer list might change the selection.
func (p *planner) staleSources(v *selection) []*source {
	return xslices.Filter(p.sources, func(s *source) bool {
		list, asked := p.lists[s]
		unconfirmed := slices.ContainsFunc(v.excluded, func(e exclusion) bool { return e.from == s && e.unconfirmed })
		return asked && (len(list) == 0 || unconfirmed)
	})
}

// lookUp returns the model with that id, or else notes why not.
func (p *planner) lookUp(v *selection, id string, objection func(*profile) string) *profile {
	from, name, err := p.router.find(p.sources, id)
	if err != nil {
		v.exclude(&profile{Model: &domain.Model{ID: id}}, err.Error())
		return nil
	}
	m := from.profile(name, p.lists[from])
	if why := objection(m); why != "" {
		v.exclude(m, why)
		return nil
	}
	return m
}

// eligibleModels returns the models that `auto` may choose among.
func (p *planner) eligibleModels(v *selection) (able []*profile) {
	seen := map[string]bool{}
	for _, id := range p.candidateIDs(v) {
		if m := p.lookUp(v, id, p.needs.whyIneligible); m != nil && !seen[id] {
			seen[id], able = true, append(able, m)
		}
	}
	// A stand-in is no fallback either: its answer would hide why the real models failed.
	standIn := func(m *profile) bool { return ptr.Or(m.Quality, unknownQuality) == 0 }
	standIns := xslices.Filter(able, standIn)
	if len(standIns) == len(able) {
		return able
	}
	for _, m := range standIns {
		v.exclude(m, "its quality is 0, and another model can serve")
	}
	return slices.DeleteFunc(able, standIn)
}

// candidateIDs returns the agent's candidates. Without any, it returns for each source the models that it is configured
// with, or else all that it offers.
func (p *planner) candidateIDs(v *selection) (ids []string) {
	if candidates := p.Spec.Config.Routing.Candidates; len(candidates) > 0 {
		return candidates
	}
	for _, s := range p.sources {
		names := xslices.Map(s.given, nameOf)
		if len(names) == 0 {
			names = s.names(p.lists[s])
		}
		if len(names) == 0 {
			why := "it is down or lists no models"
			if !p.mayDiscover(s) {
				why = notLocal
			}
			v.exclude(&profile{Model: &domain.Model{ID: s.name + "/*"}}, why)
		}
		for _, name := range names {
			ids = append(ids, s.name+"/"+name)
		}
	}
	return ids
}

// runnersUp are the best that have not been chosen yet. One provider's models tend to fail together, so the last
// place goes to another's if there is one.
func runnersUp(ranking []*rankedModel, v *selection) []*rankedModel {
	rest := xslices.Filter(ranking, func(e *rankedModel) bool { return !v.has(e.ID) })
	if len(rest) <= rankedFallbacks {
		return rest
	}
	if other := slices.IndexFunc(rest, func(e *rankedModel) bool { return e.from != ranking[0].from }); other >= rankedFallbacks {
		rest[rankedFallbacks-1] = rest[other]
	}
	return rest[:rankedFallbacks]
}
