package flow

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
)

// needs returns the names of the steps that the ith waits for.
func needs(steps []domain.Step, i int) []string {
	if steps[i].Needs == nil && i > 0 {
		return []string{steps[i-1].Name}
	}
	return steps[i].Needs
}

// checkOrder is for steps whose names are sound. It refuses one that reads a step which it does not wait for, since it
// would get an output or null as the two happened to run.
func checkOrder(steps []domain.Step) (p domain.Problems) {
	before, loop := precedence(steps)
	if loop != nil {
		p.Add("steps", "need each other in a cycle: %s", strings.Join(loop, " → "))
		return p
	}
	for i, s := range steps {
		read := reads(strings.Join([]string{s.When, s.Input, s.ForEach, s.WaitUntil}, "\n"))
		if at := slices.IndexFunc(read, func(name string) bool { return !before[s.Name][name] }); at >= 0 {
			p.Add(fmt.Sprintf("steps[%d].needs", i), "must lead to step %q, since its output is read (in step %s)", read[at], s.Name)
		}
	}
	return p
}

// precedence returns for each step all that end before it starts. If some need each other, it returns those as loop,
// with the first of them again at the end.
func precedence(steps []domain.Step) (before map[string]map[string]bool, loop []string) {
	before = map[string]map[string]bool{}
	var visit func(path []string, name string) []string
	visit = func(path []string, name string) []string {
		if at := slices.Index(path, name); at >= 0 {
			return append(path[at:], name)
		}
		if before[name] != nil {
			return nil
		}
		before[name] = map[string]bool{}
		for _, need := range needs(steps, slices.IndexFunc(steps, func(s domain.Step) bool { return s.Name == name })) {
			if loop := visit(append(path, name), need); loop != nil {
				return loop
			}
			before[name][need] = true
			maps.Copy(before[name], before[need])
		}
		return nil
	}
	for _, s := range steps {
		if loop := visit(nil, s.Name); loop != nil {
			return nil, loop
		}
	}
	return before, nil
}
