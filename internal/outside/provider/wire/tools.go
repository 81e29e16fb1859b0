package wire

import "github.com/roost-server/roost/domain"

// Function is a tool as OpenAI's protocols describe it.
type Function struct {
	Name        string      `json:"name"`
	Description string      `json:"description,omitempty"`
	Parameters  domain.JSON `json:"parameters"`
}

// NewFunction describes a tool.
func NewFunction(t domain.ToolSpec) Function {
	return Function{Name: t.Name, Description: t.Description, Parameters: t.Parameters}
}
