// Package worker defines a Roost agent in Go, with functions as its tools.
//
// The server runs the agent, and a [Worker] asks it for the calls of those tools, so a worker needs no inbound port.
// Any number may serve one agent. To test one, see package roosttest.
package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Agent is an agent as code. The schema's AgentInput describes its fields.
type Agent struct {
	Name        string
	Description string
	// Type and Team say with which other agents it shares memories.
	Type, Team string
	// Model is "<connection or provider>/<model>". Without it the router chooses.
	Model        string
	Instructions string
	Tools        []Tool
	// Connections are all its own: applying it removes any other.
	Connections []Connection
	// Config is the rest of an agent file's config, such as limits and guardrails. Any tools in it are added to Tools.
	Config map[string]any
}

// input is the agent as an AgentInput.
func (a Agent) input() (map[string]any, error) {
	config, err := a.config()
	if err != nil {
		return nil, err
	}
	connections := make([]any, len(a.Connections))
	for i, c := range a.Connections {
		connections[i] = c.input()
	}
	input := map[string]any{"name": a.Name, "config": config, "connections": connections}
	set(input, "description", a.Description)
	set(input, "agentType", a.Type)
	set(input, "team", a.Team)
	set(input, "modelId", a.Model)
	return input, nil
}

func (a Agent) config() (map[string]any, error) {
	var others []json.RawMessage
	listed, err := json.Marshal(a.Config["tools"])
	if err != nil || json.Unmarshal(listed, &others) != nil {
		return nil, errors.New(`its Config["tools"] must be a list of tools, as in an agent file`)
	}
	tools := make([]any, 0, len(a.Tools)+len(others))
	for _, t := range a.Tools {
		tools = append(tools, t.input)
	}
	for _, t := range others {
		tools = append(tools, t)
	}
	config := map[string]any{}
	maps.Copy(config, a.Config)
	config["tools"] = tools
	set(config, "instructions", a.Instructions)
	return config, a.checkTools()
}

// checkTools finds what the server cannot.
func (a Agent) checkTools() error {
	var problems []error
	for i, t := range a.Tools {
		switch {
		case t.run == nil:
			problems = append(problems, fmt.Errorf("its Tools[%d] was not made by Func", i))
		case t.err != nil:
			problems = append(problems, fmt.Errorf("tool %s: %w", t.name, t.err))
		case slices.ContainsFunc(a.Tools[:i], func(earlier Tool) bool { return earlier.name == t.name }):
			problems = append(problems, fmt.Errorf("tool %s is defined twice", t.name))
		}
	}
	return errors.Join(problems...)
}

// set leaves a zero value out, so that it has the server's default.
func set[T comparable](input map[string]any, name string, value T) {
	if value != *new(T) {
		input[name] = value
	}
}
