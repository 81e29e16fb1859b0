// Package tools checks an agent's tools, describes them to a model and starts their calls. Each Kind has a file.
package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/credentials"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/jsonschema"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

// Service calls tools.
type Service struct {
	Web domain.Web
	MCP domain.MCP
	A2A domain.A2A
	// Stdio are the MCP servers that the operator has declared.
	Stdio       []domain.StdioServer
	Vault       domain.Vault
	Breakers    *breaker.Set
	Documents   *Documents
	Credentials *credentials.Service
	Agents      interface {
		Agent(ctx context.Context, userID, ref string) (*domain.Agent, error)
	}
}

// Specs describes tools to a model.
func Specs(offered []domain.Tool) []domain.ToolSpec {
	return xslices.Map(offered, func(t domain.Tool) domain.ToolSpec {
		return domain.ToolSpec{Name: t.Name, Description: t.Description, Parameters: Parameters(&t)}
	})
}

// Parameters is the schema of the arguments that a tool is called with, which leaves out those that are fixed.
func Parameters(t *domain.Tool) domain.JSON {
	if t.HTTP == nil || t.HTTP.Fixed == nil {
		return allParameters(t)
	}
	schema := rawjson.Parse(allParameters(t))
	hideFixed(schema, asObject(rawjson.Parse(t.HTTP.Fixed)))
	return rawjson.Encode(schema)
}

// allParameters is the tool's schema as given, or else what its kind needs.
func allParameters(t *domain.Tool) domain.JSON {
	if t.Parameters != nil {
		return t.Parameters
	}
	takes := kindOf(t).Arguments(t)
	if takes.Schema != nil {
		return takes.Schema
	}
	names := append([]string{}, takes.Default...)
	properties := map[string]any{}
	for _, name := range names {
		properties[name] = map[string]string{"type": "string"}
	}
	return rawjson.Encode(map[string]any{"type": "object", "properties": properties, "required": names})
}

// maxTold bounds the names that an error lists.
const maxTold = 128

// Match finds the tool that a call names and checks its arguments. An error is for the model to read.
func Match(offered []domain.Tool, name string, arguments domain.JSON) (*domain.Tool, error) {
	i := slices.IndexFunc(offered, func(t domain.Tool) bool { return t.Name == name })
	if i < 0 && len(offered) > maxTold {
		return nil, fmt.Errorf("there is no tool %q", name)
	}
	if i < 0 {
		names := xslices.Map(offered, func(t domain.Tool) string { return t.Name })
		return nil, fmt.Errorf("there is no tool %q; the tools are: [%s]", name, strings.Join(names, ", "))
	}
	if err := jsonschema.Validate(Parameters(&offered[i]), arguments); err != nil {
		return nil, fmt.Errorf("the arguments do not fit the tool's schema: %w", err)
	}
	return &offered[i], nil
}

// MatchModel is Match for a model's call, and also returns the arguments as they are to be sent. A model may have been
// talked into anything, so it cannot add an argument that the tool does not declare.
func MatchModel(offered []domain.Tool, name string, arguments domain.JSON) (*domain.Tool, domain.JSON, error) {
	tool, err := Match(offered, name, arguments)
	if err != nil {
		return nil, nil, err
	}
	if kindOf(tool).Arguments(tool).Closed {
		if extra := jsonschema.Undeclared(Parameters(tool), arguments); extra != nil {
			return nil, nil, fmt.Errorf("the tool's schema has no such arguments, so leave them out: %s", safetext.Shorten(strings.Join(extra, ", "), 1024))
		}
	}
	return tool, jsonschema.PlainIntegers(Parameters(tool), arguments), nil
}

// Call is one call of a tool, with arguments that Match has passed.
type Call struct {
	Tool      *domain.Tool
	Arguments domain.JSON
	// IdempotencyKey is the same whenever this call is sent.
	IdempotencyKey string
	domain.Person
	// Context has the execution's trusted values.
	Context domain.JSON
	// Step is empty outside a workflow.
	Step string
	// SignIns counts how often it has waited for a credential.
	SignIns int
	// MaxBytes bounds the result.
	MaxBytes int
	// Trace, if any, is passed on to the service.
	Trace *domain.Trace
	// Confirm, if set, fails once the call is no longer this node's to send.
	Confirm func(context.Context) error
	// Keep stores what the tool has answered with beside text. If it is nil, that is dropped.
	Keep func(context.Context, []domain.ReturnedFile) ([]domain.Attachment, error)
}

var errTimeout = errors.New("timeout")

// result makes the call's result of what was answered.
func (c Call) result(ctx context.Context, body []byte, files []domain.ReturnedFile, err error) domain.ToolResult {
	if err != nil {
		return domain.ToolError(domain.ToolFailed, safetext.Shorten(safetext.Clean(c.hideValues(err.Error())), c.MaxBytes))
	}
	result := domain.ToolSuccess(body, c.MaxBytes)
	if len(files) == 0 || c.Keep == nil {
		return result
	}
	for i := range files {
		files[i].Name = c.hideValues(files[i].Name)
	}
	result.Files, err = c.Keep(ctx, files)
	if err != nil {
		return domain.ToolError(domain.ToolFailed, "The call succeeded, but the files that it returned could not be kept: "+err.Error())
	}
	return result
}

// within runs an exchange under the tool's timeout.
func within[T any](ctx context.Context, tool *domain.Tool, exchange func(context.Context) (T, error)) (T, error) {
	ctx, cancel := fair.WithTimeout(ctx, tool.Timeout(), errTimeout)
	defer cancel()
	answer, err := exchange(ctx)
	if err != nil && errors.Is(context.Cause(ctx), errTimeout) {
		err = fmt.Errorf("no answer came within %s, so the outcome is unknown", tool.Timeout())
	}
	return answer, err
}
