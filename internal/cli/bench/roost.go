package bench

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/Khan/genqlient/graphql"
	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/bench/shop"
	"github.com/roost-server/roost/sdk"
)

// subscription selects what a chat needs to show an answer and to resume it.
const subscription = `subscription ($id: ID!) { executionEvents(executionId: $id) {
	__typename sequence
	... on TextDelta { text }
	... on ToolCallChanged { name toolStatus }
	... on ExecutionFinished { executionId status }
} }`

type object = map[string]any

// Roost is a Target that is reached through GraphQL: executeAgent, and then the subscription.
type Roost struct {
	Client            *sdk.Client
	url, key, mockURL string
	// agents has one for each workload's model.
	agents map[string]string
}

// NewRoost makes an agent for each workload, until Close. mockURL is where the server can reach a NewMock.
func NewRoost(ctx context.Context, url, key, mockURL string) (*Roost, error) {
	url = strings.TrimSuffix(url, "/graphql") + "/graphql"
	r := &Roost{Client: sdk.NewClient(url, key), url: url, key: key, mockURL: mockURL, agents: map[string]string{}}
	r.Client.HTTP = NewHTTPClient()
	for model, config := range map[string]object{ToolTurn.Model: nil, LongStream.Model: nil, RealTurn.Model: ShopConfig()} {
		if _, err := r.AddAgent(ctx, model, config); err != nil {
			return nil, errors.Join(err, r.Close(ctx))
		}
	}
	return r, nil
}

// AddAgent makes the agent that answers a workload's model, and returns its name. Without a config it has Agent's.
func (r *Roost) AddAgent(ctx context.Context, model string, config object) (string, error) {
	name := "bench-" + strings.ToLower(rand.Text()[:8])
	agent := Agent(name, model, r.mockURL)
	if config != nil {
		agent["config"] = config
	}
	if _, err := sdk.ApplyAgent(ctx, r.Client, agent); err != nil {
		return "", err
	}
	r.agents[model] = name
	return name, nil
}

// Agent has one of the mock's models, and the tool get_order before any others.
func Agent(name, model, mockURL string, tools ...object) sdk.AgentInput {
	getOrder := object{"name": "get_order", "http": object{"connection": "shop", "path": "/orders/{id}"}}
	return sdk.AgentInput{
		"name":    name,
		"modelId": "model/" + model,
		"connections": []object{
			{"name": "model", "service": "OPENAI_COMPATIBLE", "endpoint": mockURL + "/v1"},
			{"name": "shop", "service": "HTTP", "endpoint": mockURL},
		},
		"config": object{"instructions": Instructions, "tools": append([]object{getOrder}, tools...)},
	}
}

// ShopConfig is the configuration of the real turn's agent. The mock calls, and serves, only the first tool.
func ShopConfig() object {
	var tools []object
	for _, tool := range gjson.ParseBytes(shop.Tools).Array() {
		name := tool.Get("name").Str
		route := object{"connection": "shop", "method": "POST", "path": "/shop/" + name}
		if name == "get_order" {
			route = object{"connection": "shop", "path": "/shop/orders/{id}"}
		}
		parameters := json.RawMessage(tool.Get("parameters").Raw)
		tools = append(tools, object{"name": name, "description": tool.Get("description").Str, "parameters": parameters, "http": route})
	}
	return object{"instructions": shop.Instructions, "tools": tools}
}

// Ask implements Target.
func (r *Roost) Ask(ctx context.Context, w Workload, session, message string) (io.ReadCloser, error) {
	accepted, err := sdk.ExecuteAgent(ctx, r.Client, r.agents[w.Model], sdk.ExecuteInput{Message: &message, Session: &session})
	if err != nil {
		return nil, err
	}
	request := graphql.Request{Query: subscription, Variables: object{"id": accepted.ExecuteAgent.Id}}
	return Post(ctx, r.Client.HTTP, r.url, r.key, "application/json", rawjson.Encode(request))
}

// Decode implements Target.
func (r *Roost) Decode(ctx context.Context, data []byte) Event {
	event := gjson.GetBytes(data, "data.executionEvents")
	switch sdk.EventType(event.Get("__typename").Str) {
	case sdk.TextDelta:
		return Event{Text: event.Get("text").Str}
	case sdk.ModelCallDiscarded:
		return Event{Discard: true}
	case sdk.ExecutionFinished:
		if status := event.Get("status").Str; status != string(sdk.ExecutionStatusSucceeded) {
			return Event{Failure: r.explain(ctx, event.Get("executionId").Str, status)}
		}
		return Event{Last: true}
	case "":
		return Event{Failure: string(data)}
	}
	return Event{}
}

func (r *Roost) explain(ctx context.Context, id, status string) string {
	if read, err := sdk.GetExecution(ctx, r.Client, id); err == nil && read.Execution != nil && read.Execution.Error != nil {
		return read.Execution.Error.Message
	}
	return fmt.Sprintf("execution %s is %s", id, status)
}

// Close deletes the agents with all that they have stored, even if ctx has ended.
func (r *Roost) Close(ctx context.Context) (failed error) {
	defer r.Client.HTTP.CloseIdleConnections()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	for _, name := range r.agents {
		if _, err := sdk.DeleteAgent(ctx, r.Client, name); err != nil {
			failed = errors.Join(failed, fmt.Errorf("deleting the agent %s: %w", name, err))
		}
	}
	return failed
}
