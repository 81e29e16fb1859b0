// Package manifest keeps a server in step with files that describe its agents, workflows, triggers and shared
// connections. It takes their shapes from the schema, so a new field needs no change here.
package manifest

import (
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/graph"
	"github.com/roost-server/roost/internal/inputfile"
)

// The kinds of document.
const (
	Agent      = "agent"
	Workflow   = "workflow"
	Trigger    = "trigger"
	Connection = "connection"
)

var kinds = []inputfile.Kind{
	{Name: Agent, Input: "AgentInput"},
	{Name: Workflow, Input: "WorkflowInput"},
	{Name: Trigger, Input: "TriggerInput"},
	{Name: Connection, Input: "ApiConnectionInput"},
}

// Schema is the API as this binary knows it.
func Schema() *ast.Schema { return graph.NewExecutableSchema(graph.Config{}).Schema() }

func inputOf(kind string) *ast.Definition {
	return Schema().Types[kinds[slices.IndexFunc(kinds, func(k inputfile.Kind) bool { return k.Name == kind })].Input]
}

// Key names a resource.
type Key struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// String leaves out the usual kind, as a file may.
func (k Key) String() string {
	if k.Kind == Agent {
		return k.Name
	}
	return k.Kind + " " + k.Name
}

// Resource is one thing that a file describes.
type Resource struct{ inputfile.Document }

// Key is unique among the resources that Load returns.
func (r Resource) Key() Key {
	name, _ := r.Value["name"].(string)
	return Key{r.Kind, name}
}
