package rig

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/Khan/genqlient/graphql"
	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// Request is a message for DeskModel, and the status at which its execution comes to rest.
type Request struct {
	Message string
	Rests   sdk.ExecutionStatus
}

// What a desk can be asked.
var (
	Greeting = Request{"Hello, how are you today?", sdk.ExecutionStatusSucceeded}
	Refund   = Request{"Refund my order.", sdk.ExecutionStatusWaiting}
	Nonsense = Request{"Fail.", sdk.ExecutionStatusFailed}
)

var deskAnswer = mock.Say(strings.Repeat("All is well at the desk. ", 8))

// DeskModel answers a Request.
func DeskModel(req *mock.Request) mock.Reply {
	switch said := req.LastUserText(); {
	case said == Refund.Message && req.Call() == 1:
		return mock.Call("refund", "{}")
	case said == Nonsense.Message:
		return mock.Reply{Status: http.StatusBadRequest}
	}
	return deskAnswer
}

// AddDesk makes an agent with the model, and with a refund tool that needs approval.
func (n *Node) AddDesk(ctx context.Context, name string, model mock.Model) error {
	n.rig.Mock.Script(name, model)
	_, err := sdk.ApplyAgent(ctx, n.Client, n.Desk(name, name))
	return err
}

// Desk is what AddDesk applies, for a model that the mock has.
func (n *Node) Desk(name, model string) sdk.AgentInput {
	return bench.Agent(name, model, n.rig.MockURL, map[string]any{
		"name": "refund", "needsApproval": true,
		"http": map[string]any{"connection": "shop", "method": "POST", "path": "/refunds"},
	})
}

// Execution is as far as it has been read.
type Execution struct {
	ID, LastCallID string
	Sequence       int
}

// Send follows a new execution until it rests.
func (n *Node) Send(ctx context.Context, agent, endUser, session string, r Request) (Execution, error) {
	accepted, err := sdk.ExecuteAgent(ctx, n.Client, agent, sdk.ExecuteInput{Message: &r.Message, Session: &session, EndUser: &endUser})
	if err != nil {
		return Execution{}, err
	}
	return n.Follow(ctx, Execution{ID: accepted.ExecuteAgent.Id}, r.Rests)
}

// Follow reads on until the execution has the status.
func (n *Node) Follow(ctx context.Context, e Execution, until sdk.ExecutionStatus) (Execution, error) {
	var status sdk.ExecutionStatus
	for event, err := range n.Client.Events(ctx, e.ID, e.Sequence) {
		if err != nil {
			return e, err
		}
		e.Sequence, e.LastCallID, status = event.Sequence, cmp.Or(event.ToolCallID, e.LastCallID), event.Status
		if status == until && !until.Final() { // A stream that is read to its end leaves its connection to the next.
			break
		}
	}
	if status != until {
		return e, fmt.Errorf("execution %s ended as %s, and was never %s", e.ID, status, until)
	}
	return e, nil
}

// Approve lets a waiting execution carry on, and follows it to its end.
func (n *Node) Approve(ctx context.Context, e Execution) error {
	_, err := sdk.DecideToolCall(ctx, n.Client, e.LastCallID, true, nil)
	if err == nil {
		_, err = n.Follow(ctx, e, sdk.ExecutionStatusSucceeded)
	}
	return err
}

// SendAndCancel cancels a new execution once it waits.
func (n *Node) SendAndCancel(ctx context.Context, agent, endUser string) error {
	waiting, err := n.Send(ctx, agent, endUser, rand.Text(), Refund)
	if err == nil {
		_, err = sdk.CancelExecution(ctx, n.Client, waiting.ID)
	}
	return err
}

// Query returns the data of a GraphQL operation.
func (n *Node) Query(ctx context.Context, query string) (gjson.Result, error) {
	var data json.RawMessage
	err := n.Client.MakeRequest(ctx, &graphql.Request{Query: query}, &graphql.Response{Data: &data})
	return gjson.ParseBytes(data), err
}
