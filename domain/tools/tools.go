// Package tools describes an agent's tools to a model, and calls them.
package tools

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/jsonschema"
)

// Service calls tools.
type Service struct {
	Web      domain.Web
	Vault    domain.Vault
	Breakers *breaker.Set
	// ResultBytes is how much of a result a model is shown.
	ResultBytes int
}

// Specs describes an agent's tools to a model.
func Specs(config *domain.AgentConfig) []domain.ToolSpec {
	return domain.Map(config.Tools, func(t domain.Tool) domain.ToolSpec {
		return domain.ToolSpec{Name: t.Name, Description: t.Description, Parameters: parameters(&t)}
	})
}

// parameters is the tool's schema: as given, or made from its path. Providers insist on its type being stated.
func parameters(t *domain.Tool) domain.JSON {
	if t.Parameters != nil {
		return t.Parameters
	}
	names := []string{}
	if t.HTTP != nil {
		names = append(names, placeholders(t.HTTP.Path)...)
	}
	properties := map[string]any{}
	for _, name := range names {
		properties[name] = map[string]string{"type": "string"}
	}
	return domain.ToJSON(map[string]any{"type": "object", "properties": properties, "required": names})
}

// Match finds the tool that a call names and checks its arguments. An error is for the model to read.
func Match(config *domain.AgentConfig, name string, arguments domain.JSON) (*domain.Tool, error) {
	tool := config.Tool(name)
	if tool == nil {
		names := domain.Map(config.Tools, func(t domain.Tool) string { return t.Name })
		return nil, fmt.Errorf("there is no tool %q; the tools are: [%s]", name, strings.Join(names, ", "))
	}
	if err := jsonschema.Validate(parameters(tool), arguments); err != nil {
		return nil, fmt.Errorf("the arguments do not fit the tool's schema: %w", err)
	}
	return tool, nil
}

// Call is one call of a tool, with arguments that Match has passed.
type Call struct {
	Tool      *domain.Tool
	Arguments domain.JSON
	// IdempotencyKey is the same whenever this call is sent.
	IdempotencyKey string
}

// Run makes the call. Whatever goes wrong is its result, unless ctx has ended, when there is none to rely on.
func (s *Service) Run(ctx context.Context, reach *domain.Reach, call Call) domain.ToolResult {
	value, err := s.request(ctx, reach, call)
	if err != nil {
		return domain.ToolError(domain.ToolFailed, domain.Shorten(domain.CleanText(err.Error()), s.ResultBytes))
	}
	return domain.ToolResult{Status: domain.ToolSucceeded, Value: s.show(value)}
}

var errTimeout = errors.New("timeout")

func (s *Service) request(ctx context.Context, reach *domain.Reach, call Call) ([]byte, error) {
	target, err := s.Target(reach, call.Tool.HTTP.Connection)
	if err != nil {
		return nil, err
	}
	req, err := buildRequest(call)
	if err != nil {
		return nil, err
	}
	done, err := s.Breakers.For(reach, target, "").Allow(ctx, nil)
	if err != nil {
		return nil, fmt.Errorf("the service is unavailable: %w", err)
	}
	timed, cancel := context.WithTimeoutCause(ctx, call.Tool.Timeout(), errTimeout)
	defer cancel()
	res, err := s.Web.Do(timed, target, req)
	if err != nil && errors.Is(context.Cause(timed), errTimeout) {
		err = fmt.Errorf("no answer came within %s, so the outcome is unknown", call.Tool.Timeout())
	}
	done(blame(res, err))
	if err == nil && !res.OK() {
		err = fmt.Errorf("HTTP %d: %s", res.Status, res.Body)
	}
	return res.Body, err
}

// blame says whether the service itself is down. A 4xx, a 500 or a huge answer may be down to one call's arguments.
func blame(res domain.WebResponse, err error) error {
	switch {
	case errors.Is(err, domain.ErrBadWebRequest):
		return breaker.ErrUnrelated
	case res.Status >= 502 && res.Status <= 504:
		return fmt.Errorf("HTTP %d", res.Status)
	default:
		return err
	}
}

// Target opens the HTTP connection of that name.
func (s *Service) Target(reach *domain.Reach, name string) (domain.Target, error) {
	c := domain.FindConnection(reach.Connections, name)
	if c == nil || c.Service != domain.ServiceHTTP {
		return domain.Target{}, fmt.Errorf("there is no HTTP connection %q", name)
	}
	return c.Target(s.Vault)
}

// show makes a response fit for a model: JSON stays JSON while it is whole, and anything else becomes a string.
func (s *Service) show(body []byte) domain.JSON {
	var compact bytes.Buffer
	if json.Compact(&compact, body) == nil {
		if body = compact.Bytes(); len(body) <= s.ResultBytes && domain.Shallow(body) {
			return domain.CleanJSON(body)
		}
	}
	return domain.ToJSON(domain.Shorten(domain.CleanText(string(body)), s.ResultBytes))
}
