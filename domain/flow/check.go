// Package flow holds the rules of workflows: which are well formed, and what a run does next. It does no I/O.
package flow

import (
	"regexp"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	maxSteps = 200
	maxItems = 10_000
	// maxOutput bounds one step's, so that those of several still fit into an expression's input.
	maxOutput = 4 << 20
	// These are in seconds.
	day  = 86_400
	year = 365 * day
)

var (
	legalName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)
	// mention finds .steps.name, but not .data.steps.name.
	mention = regexp.MustCompile(`(?:^|[^\w\])?"])\.steps(?:\.([A-Za-z_]\w*)|\.?\[?"([\w-]+)")`)
)

// Check returns what is wrong with a workflow's steps. isTool says whether it has a tool of some name.
func Check(f *domain.Flow, isTool func(string) bool) (p domain.Problems) {
	if len(f.Steps) == 0 || len(f.Steps) > maxSteps {
		p.Add("steps", "must list 1 to %d steps, not %d", maxSteps, len(f.Steps))
		return p
	}
	name := func(s domain.Step) string { return s.Name }
	names := xslices.Map(f.Steps, name)
	domain.Each(&p, "steps", f.Steps, name, func(s domain.Step) domain.Problems {
		found := slices.Concat(checkNames(s, names, isTool), checkKind(s), checkBounds(s))
		for i := range found {
			found[i].Message += " (in step " + s.Name + ")"
		}
		return found
	})
	p.Nest("output", checkFilter(f.Output, names))
	if p != nil {
		return p
	}
	return checkOrder(f.Steps)
}

func checkNames(s domain.Step, names []string, isTool func(string) bool) (p domain.Problems) {
	if !legalName.MatchString(s.Name) {
		p.Add("name", "must be 1 to 64 letters, digits, hyphens and underscores")
	}
	for _, need := range s.Needs {
		if !slices.Contains(names, need) {
			p.Add("needs", "names %q, which is no step", need)
		}
	}
	if s.Tool != "" && !isTool(s.Tool) {
		p.Add("tool", "names %q, which is not in config.tools", s.Tool)
	}
	p.Nest("when", checkFilter(s.When, names))
	p.Nest("input", checkFilter(s.Input, names))
	p.Nest("forEach", checkFilter(s.ForEach, names))
	p.Nest("waitUntil", checkFilter(s.WaitUntil, names))
	return p
}

func checkFilter(filter string, names []string) domain.Problems {
	p := jq.Check(filter)
	for _, name := range reads(filter) {
		if !slices.Contains(names, name) {
			p.Add("", `reads step %q, and there is none; write a name that has a hyphen as .steps["a-b"]`, name)
		}
	}
	return p
}

// reads returns the steps that a filter plainly names.
func reads(filter string) []string {
	return xslices.Map(mention.FindAllStringSubmatch(filter, -1), func(match []string) string { return match[1] + match[2] })
}

func checkKind(s domain.Step) (p domain.Problems) {
	waits := s.WaitSeconds != nil || s.WaitUntil != ""
	given := []bool{s.Agent != "", s.Tool != "", s.Remember != nil, s.WaitSeconds != nil, s.WaitUntil != ""}
	switch kinds := len(xslices.Filter(given, func(is bool) bool { return is })); {
	case kinds > 1:
		p.Add("", "may have only one of agent, tool, remember, waitSeconds and waitUntil")
	case kinds == 0 && s.Input == "" && !s.NeedsApproval:
		p.Add("", "does nothing: give it an agent, a tool, remember, waitSeconds, waitUntil, needsApproval or an input")
	case waits && (s.Input != "" || s.NeedsApproval):
		p.Add("", "waits for a time, so it takes neither input nor needsApproval")
	case (waits || kinds == 0) && s.Retries != nil:
		p.Add("retries", "apply only to an agent, a tool or remember")
	case kinds == 0 && !s.NeedsApproval && s.Concurrency != nil:
		p.Add("concurrency", "does not apply to a step that only transforms")
	case s.TimeoutSeconds != nil && s.Agent+s.Tool == "" && !s.NeedsApproval:
		p.Add("timeoutSeconds", "applies only to an agent, a tool or an approval")
	}
	if s.Remember != nil && s.Remember.Scope == domain.MemorySession {
		p.Add("remember.scope", "cannot be SESSION, since a run has none")
	}
	return p
}

func checkBounds(s domain.Step) (p domain.Problems) {
	p.Text("description", s.Description, 16<<10)
	domain.Between(&p, "waitSeconds", s.WaitSeconds, 0, year)
	domain.Between(&p, "timeoutSeconds", s.TimeoutSeconds, 1, year)
	domain.Between(&p, "concurrency", s.Concurrency, 1, 100)
	domain.Between(&p, "retries", s.Retries, 0, 20)
	domain.Between(&p, "retryDelaySeconds", s.RetryDelaySeconds, 0, day)
	if s.Concurrency != nil && s.ForEach == "" {
		p.Add("concurrency", "needs forEach")
	}
	if s.RetryDelaySeconds != nil && s.Retries == nil {
		p.Add("retryDelaySeconds", "needs retries")
	}
	return p
}
