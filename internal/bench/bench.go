// Package bench measures a running server through its API, as its clients would see it.
package bench

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/internal/mock"
	"github.com/roost-server/roost/sdk"
)

// patience bounds one turn, and the tidying up.
const patience = time.Minute

// Options say how much load to make, and what can be watched. What is zero of the last three is not measured.
type Options struct {
	Clients, Turns int
	// MockURL is where the server can reach a mock.Server.
	MockURL string

	DatabaseURL            string
	ServerPID, PostgresPID int
}

// Run makes an agent, measures its tool turns and deletes it. It fails at the first wrong answer.
// It gives client an HTTP client of its own, with a connection for each of the Clients.
func Run(ctx context.Context, client *sdk.Client, opts Options) (report *Report, err error) {
	transport := &http.Transport{MaxIdleConnsPerHost: opts.Clients}
	defer transport.CloseIdleConnections()
	client.HTTP = &http.Client{Transport: transport}

	meters, release, err := openMeters(ctx, opts)
	if err != nil {
		return nil, err
	}
	defer release()

	w := workload{client: client, agent: "bench-" + strings.ToLower(rand.Text()[:8]), clients: opts.Clients}
	if _, err := sdk.ApplyAgent(ctx, client, agentInput(w.agent, opts.MockURL)); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, w.deleteAgent(ctx)) }()

	if _, err := w.run(ctx, opts.Clients); err != nil {
		return nil, err
	}
	report = &Report{Clients: opts.Clients}
	report.Costs, err = measure(ctx, meters, func() (err error) {
		started := time.Now()
		report.Turns, err = w.run(ctx, opts.Turns)
		report.Elapsed = time.Since(started)
		return err
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

func agentInput(name, mockURL string) sdk.AgentInput {
	type object = map[string]any
	return sdk.AgentInput{
		"name":    name,
		"modelId": "model/" + mock.ToolTurn,
		"connections": []object{
			{"name": "model", "service": "OPENAI_COMPATIBLE", "endpoint": mockURL + "/v1"},
			{"name": "shop", "service": "HTTP", "endpoint": mockURL},
		},
		"config": object{
			"instructions": "You answer questions about orders.",
			"tools":        []object{{"name": "get_order", "http": object{"connection": "shop", "path": "/orders/{id}"}}},
		},
	}
}

type workload struct {
	client  *sdk.Client
	agent   string
	clients int
}

// Turn is how long one turn took, from the request to execute.
type Turn struct{ FirstToken, Completion time.Duration }

func (w workload) run(ctx context.Context, n int) ([]Turn, error) {
	turns := make([]Turn, n)
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range w.clients {
		group.Go(func() (err error) {
			for i := taken.Add(1); i <= int64(n) && err == nil; i = taken.Add(1) {
				turns[i-1], err = w.turn(ctx)
			}
			return err
		})
	}
	return turns, group.Wait()
}

func (w workload) turn(ctx context.Context) (turn Turn, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	started := time.Now()
	input := sdk.ExecuteInput{Message: new("Where is order " + mock.OrderID + "?"), Session: new(rand.Text())}
	accepted, err := sdk.ExecuteAgent(ctx, w.client, w.agent, input)
	if err != nil {
		return turn, err
	}
	var text strings.Builder
	var tool sdk.ToolCallStatus
	var status sdk.ExecutionStatus
	for event, err := range w.client.Events(ctx, accepted.ExecuteAgent.Id, 0) {
		if err != nil {
			return turn, err
		}
		switch event.Type {
		case sdk.TextDelta:
			if turn.FirstToken == 0 {
				turn.FirstToken = time.Since(started)
			}
			text.WriteString(event.Text)
		case sdk.ModelCallDiscarded:
			text.Reset()
		case sdk.ToolCallChanged:
			tool = event.ToolStatus
		case sdk.ExecutionFinished:
			status, turn.Completion = event.Status, time.Since(started)
		}
	}
	if status != sdk.ExecutionStatusSucceeded || tool != sdk.ToolCallStatusSucceeded || text.String() != mock.ToolTurnText {
		return turn, w.explain(ctx, accepted.ExecuteAgent.Id, tool, text.String())
	}
	return turn, nil
}

func (w workload) explain(ctx context.Context, id string, tool sdk.ToolCallStatus, text string) error {
	if read, err := sdk.GetExecution(ctx, w.client, id); err == nil && read.Execution != nil && read.Execution.Error != nil {
		return fmt.Errorf("a turn failed: %s", read.Execution.Error.Message)
	}
	return fmt.Errorf("a turn went wrong: its tool call is %q, and it streamed %q", tool, text)
}

// deleteAgent runs after Ctrl-C too.
func (w workload) deleteAgent(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	if _, err := sdk.DeleteAgent(ctx, w.client, w.agent); err != nil {
		return fmt.Errorf("deleting the agent %s: %w", w.agent, err)
	}
	return nil
}
