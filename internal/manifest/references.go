package manifest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
)

// walk visits each field of def in value, given or not, and then does the same within the field.
func walk(value map[string]any, def *ast.Definition, path string, visit func(in map[string]any, field *ast.FieldDefinition, path string)) {
	for _, field := range def.Fields {
		at := strings.TrimPrefix(path+"."+field.Name, ".")
		visit(value, field, at)
		inner := Schema().Types[field.Type.Name()]
		if object, ok := value[field.Name].(map[string]any); ok {
			walk(object, inner, at, visit)
		}
		list, _ := value[field.Name].([]any)
		for i, item := range list {
			if object, ok := item.(map[string]any); ok {
				walk(object, inner, fmt.Sprintf("%s[%d]", at, i), visit)
			}
		}
	}
}

// reference is the place where one resource names another.
type reference struct {
	Key
	path string
}

// references returns the agents and workflows that r names: in an input, that is what every ID is.
func (r Resource) references() (all []reference) {
	walk(r.Value, inputOf(r.Kind), "", func(in map[string]any, field *ast.FieldDefinition, path string) {
		if name, given := in[field.Name].(string); given && field.Type.Name() == "ID" {
			all = append(all, reference{Key{targetOf(field), name}, path})
		}
	})
	return all
}

func targetOf(field *ast.FieldDefinition) string {
	if strings.HasSuffix(strings.ToLower(field.Name), Workflow) {
		return Workflow
	}
	return Agent
}

// order puts each resource after those that it names. Where agents name each other that cannot be, and it also
// returns the agents that are named before their turn.
func order(resources []Resource) (ordered []Resource, early []Key) {
	byKey := map[Key]Resource{}
	for _, r := range resources {
		byKey[r.Key()] = r
	}
	placed := map[Key]bool{} // false while it is being placed
	var place func(key Key)
	place = func(key Key) {
		r, listed := byKey[key]
		if done, begun := placed[key]; !listed || begun {
			if listed && !done && !slices.Contains(early, key) {
				early = append(early, key)
			}
			return
		}
		placed[key] = false
		for _, ref := range r.references() {
			if ref.Key != key {
				place(ref.Key)
			}
		}
		placed[key], ordered = true, append(ordered, r)
	}
	for _, kind := range []string{Connection, Agent, Workflow, Trigger} {
		for _, r := range resources {
			if r.Kind == kind {
				place(r.Key())
			}
		}
	}
	return ordered, early
}
