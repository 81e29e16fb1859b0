package chaos

import (
	"fmt"
	"time"
)

// scene is jobs that one client sends in order.
type scene []*trace

// The regulars have the same names in each tenant, so that a mix-up of tenants shows.
var (
	tenants  = []string{"acme", "globex", "initech"}
	regulars = []string{"ann", "bob", "cyd", "dee"}
)

// Every model call costs the same, which is also its worst case. A rationed tenant can pay for only some of its calls.
const (
	callTokens    = 256
	callCost      = 0.256
	rationedCalls = 4
	ration        = (rationedCalls + 0.5) * callCost
)

const (
	usualPace = 40 * time.Millisecond
	slowPace  = 150 * time.Millisecond
)

// jobsInRound is how many jobs it takes to have every door, move and twist.
const jobsInRound = 53

// planner deals out scenes until it has enough jobs.
type planner struct {
	count  int
	round  int
	traces []*trace
	scenes []scene
}

// plan returns count jobs, and the same in scenes.
func plan(count int) ([]*trace, []scene) {
	p := &planner{count: count}
	for ; len(p.traces) < count; p.round++ {
		p.branches()
		p.erasures()
		p.conversations()
		p.waits()
		p.trials()
		p.doors()
		p.plain()
	}
	return p.traces, p.scenes
}

// begin starts a scene with one of the regulars. The job that it returns is the pattern of the scene's.
func (p *planner) begin() job {
	i := len(p.scenes)
	return job{person: person{tenants[i%len(tenants)], regulars[i%len(regulars)]}, door: graphQL}
}

// beginSession is begin for a scene in a session.
func (p *planner) beginSession() job {
	j := p.begin()
	j.session, j.steps = fmt.Sprint("session-", len(p.scenes)), 2
	return j
}

// beginAlone is beginSession for a person whom no other scene has.
func (p *planner) beginAlone() job {
	j := p.beginSession()
	j.EndUser = fmt.Sprint("person-", len(p.scenes))
	return j
}

// add numbers the jobs and makes them a scene. Those past the count are left out.
func (p *planner) add(traces ...*trace) {
	traces = traces[:min(len(traces), p.count-len(p.traces))]
	for _, t := range traces {
		t.n = len(p.traces)
		t.due, t.steerSent = make(chan struct{}, 1), make(chan struct{})
		if t.steps == 0 {
			t.steps = 2 + t.n%3
		}
		if t.pace == 0 {
			t.pace = usualPace
		}
		for _, earlier := range traces {
			earlier.erased = earlier.erased || t.erases(earlier)
		}
		p.traces = append(p.traces, t)
	}
	if len(traces) > 0 {
		p.scenes = append(p.scenes, traces)
	}
}

// erases is true of the target alone, which is all that a session or a person has by the time they are erased.
func (j job) erases(t *trace) bool {
	switch j.move {
	case deleteExecution, deleteSession, forgetEndUser, forgetTenant:
		return t == j.target
	}
	return false
}

func (j job) after(earlier *trace) *trace {
	j.follows = earlier
	return &trace{job: j}
}

func (j job) with(t twist) job {
	j.twist = t
	return j
}

func (j job) moving(m move, target *trace) job {
	j.move, j.target = m, target
	return j
}

func (p *planner) branches() {
	j := p.beginSession()
	first := j.after(nil)
	second := j.after(first)
	edited := j.moving(edit, second).after(first)
	p.add(first, second, edited, j.moving(selectBranch, second).after(second))

	j = p.beginSession()
	first = j.after(nil)
	again := j.moving(regenerate, first).after(nil)
	j.session += "-fork"
	p.add(first, again, j.moving(forkSession, again).after(again))
}

func (p *planner) erasures() {
	j := p.beginSession()
	j.attaches = true
	kept := j.after(nil)
	gone := j.after(kept)
	p.add(kept, gone, j.moving(deleteExecution, gone).after(kept))

	for i, m := range []move{deleteSession, forgetEndUser, forgetTenant} {
		j = p.beginAlone()
		j.attaches, j.recalls = true, true
		if m == forgetTenant {
			j.Tenant = fmt.Sprint("leaver-", p.round)
		}
		gone = j.after(nil)
		if (i+p.round)%2 == 1 {
			gone.twist = overtaken
		}
		p.add(gone, j.moving(m, gone).after(nil))
	}
}

func (p *planner) conversations() {
	j := p.beginSession()
	first := j.after(nil)
	second := j.with(steered).after(first)
	p.add(first, second, j.after(second))

	j = p.beginSession().with(steered)
	j.steps = 3
	p.add(j.after(nil))

	j = p.beginAlone()
	j.recalls = true
	first = j.after(nil)
	p.add(first, j.after(first))
}

func (p *planner) waits() {
	for _, t := range []twist{approved, cancelled, stopped} {
		j := p.beginSession()
		first := j.with(t).after(nil)
		p.add(first, j.after(first))
	}

	j := p.beginAlone().with(signedIn)
	j.steps = 4
	p.add(j.after(nil))

	j = p.begin().with(rationed)
	j.Tenant, j.steps, j.pace = fmt.Sprint("miser-", p.round), 2, slowPace // so that their calls overlap
	p.add(j.after(nil), j.after(nil), j.after(nil))
}

// trials run a session's second turn again, so that its history is copied too.
func (p *planner) trials() {
	for _, t := range []twist{replayed, experimented} {
		j := p.beginSession()
		first := j.after(nil)
		p.add(first, j.with(t).after(first))
	}
}

// doors sends two jobs through each. The second has an answer that breaks off or is cut short, by turns.
func (p *planner) doors() {
	for i, d := range []door{graphQL, rest, completions, responses, useChat, agUI, a2a, mcp} {
		for _, t := range []twist{"", []twist{brokenOff, cutShort}[(i+p.round)%2]} {
			j := p.beginSession().with(t)
			j.door, j.steps = d, 0
			if d == completions || d == responses {
				j.session = ""
			}
			p.add(j.after(nil))
		}
	}
}

// plain adds a job that outlasts several faults, though not among the last, which would keep the run waiting.
func (p *planner) plain() {
	j := p.begin()
	if len(p.traces) < p.count-200 {
		j.steps, j.pace = 20, slowPace
	}
	p.add(j.after(nil))
}
