// Package cases runs the documents of `kind: test`. It changes agents to suit each, so it needs a server of its own.
package cases

import (
	"encoding/json"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/expect"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/manifest"
)

// Case is a TestInput, whose fields files.graphqls describes.
type Case struct {
	Name            string
	Agent, Workflow string
	Message         *string
	Data, Context   *domain.JSON
	Tenant, EndUser *string
	Session         *string
	// Script is nil for the real models.
	Script             []Reply
	Results            map[string]domain.JSON
	Approve, LiveTools []string
	TimeoutSeconds     int
	Expect             domain.JSON
	Rubric             string

	expectation expect.Expectation
	source      manifest.Resource
}

// Read returns the case of a test, or an error with a line for each problem.
func Read(r manifest.Resource) (*Case, error) {
	c := &Case{source: r}
	if json.Unmarshal(r.Complete(), c) != nil { // The file's reader has checked every other type.
		return nil, r.Problem("results", "must be a mapping from a tool's name to its result")
	}
	p := c.check()
	var inExpect domain.Problems
	c.expectation, inExpect = expect.Read(c.Expect)
	p.Nest("expect", inExpect)
	return c, r.Locate(p.Err())
}

// Subject is the name of what it tests.
func (c *Case) Subject() string { return c.Agent + c.Workflow }

func (c *Case) check() (p domain.Problems) {
	p.Required("name", c.Name, 200)
	switch {
	case (c.Agent == "") == (c.Workflow == ""):
		p.Add("agent", "a test needs exactly one of agent and workflow")
	case c.Agent != "" && c.Message == nil && c.Data == nil:
		p.Add("message", "or data is needed")
	case c.Workflow != "" && (c.Message != nil || c.Session != nil):
		p.Add("workflow", "takes data, and neither a message nor a session")
	}
	domain.Between(&p, "timeoutSeconds", &c.TimeoutSeconds, 1, 86_400)
	domain.Each(&p, "script", c.Script, nil, func(r Reply) (p domain.Problems) {
		if r.Call == "" && (rawjson.IsNull(r.Say) || r.Arguments != nil) {
			p.Add("", "needs say, or call with any arguments")
		}
		return p
	})
	for _, name := range c.LiveTools {
		if c.Results[name] != nil {
			p.Add("results."+name, "would never be used, since the tool is among the liveTools")
		}
	}
	return p
}

// stubs says what becomes of its tool calls. A result of its own holds even for a tool that is live in the other tests.
func (c *Case) stubs(liveInAll []string) *domain.Stubs {
	live := xslices.Filter(liveInAll, func(name string) bool { return c.Results[name] == nil })
	return &domain.Stubs{Results: c.Results, Approve: c.Approve, Live: slices.Concat(live, c.LiveTools)}
}

// Row returns the test as a case of a dataset.
func (c *Case) Row() imports.CaseRow {
	in := domain.CaseInput{Name: c.Name, Person: domain.Person{Tenant: ptr.Or(c.Tenant, ""), EndUser: ptr.Or(c.EndUser, "")}}
	in.CaseSpec = domain.CaseSpec{
		Message: ptr.Or(c.Message, ""), Data: ptr.Or(c.Data, nil), Context: ptr.Or(c.Context, nil),
		Approve: c.Approve, Expect: c.Expect, Rubric: c.Rubric,
	}
	if c.Results != nil {
		in.Results = rawjson.Encode(c.Results)
	}
	file, line := c.source.Start()
	return imports.CaseRow{Place: imports.Place{File: file, Line: line}, Case: in}
}
