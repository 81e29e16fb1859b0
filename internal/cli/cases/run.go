package cases

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/internal/cli/manifest"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// Runner runs cases, one at a time.
type Runner struct {
	Client *sdk.Client
	// Models is the mock that the server has as its provider named Provider.
	Models    *mock.Server
	Provider  string
	Resources []manifest.Resource
	// Stubs is where the server looks up what becomes of tool calls.
	Stubs *atomic.Pointer[domain.Stubs]
	// LiveTools are really called in every case.
	LiveTools []string
}

// Result is how a case went.
type Result struct {
	Subject string  `json:"subject"`
	Name    string  `json:"name"`
	Seconds float64 `json:"seconds"`
	// Failures is empty if it passed. Each begins with a file and a line where it can.
	Failures []string `json:"failures,omitempty"`
	// Execution is nil if none came to its end.
	Execution *api.ExecutionInFull `json:"execution,omitempty"`
}

// Run never fails itself: what goes wrong is among the result's failures.
func (r *Runner) Run(ctx context.Context, c *Case) Result {
	began, replies := time.Now(), &script{left: slices.Clone(c.Script)}
	execution, err := r.execute(ctx, c, replies)
	if err == nil {
		err = r.judge(ctx, c, execution, replies)
	}
	result := Result{Subject: c.Subject(), Name: c.Name, Seconds: time.Since(began).Round(time.Millisecond).Seconds(), Execution: execution}
	if err != nil {
		result.Failures = strings.Split(err.Error(), "\n")
	}
	return result
}

func (r *Runner) judge(ctx context.Context, c *Case, e *api.ExecutionInFull, replies *script) error {
	diverged, err := r.divergedTools(ctx, e)
	if err != nil {
		return err
	}
	var p domain.Problems
	for _, name := range slices.Compact(slices.Sorted(slices.Values(diverged))) {
		p.Add("results", "has none for the tool %[1]s, which was not called: add `results: {%[1]s: …}`, or `liveTools: [%[1]s]` to really call it", name)
	}
	if p == nil { // Otherwise the rest would only follow from that.
		p = replies.problems()
		p.Nest("expect", c.expectation.Unmet(ctx, rawjson.Encode(e)))
	}
	return c.source.Locate(p.Err())
}

// divergedTools names the tool of each call that had no result, in the execution or below it.
func (r *Runner) divergedTools(ctx context.Context, e *api.ExecutionInFull) ([]string, error) {
	diverged := xslices.Filter(e.ToolCalls, func(call api.ToolCall) bool { return call.Diverged })
	names := xslices.Map(diverged, func(call api.ToolCall) string { return call.Name })
	for _, child := range e.Children {
		res, err := api.GetExecution(ctx, r.Client, child.Id)
		if err != nil {
			return nil, err
		}
		below, err := r.divergedTools(ctx, res.Execution)
		if err != nil {
			return nil, err
		}
		names = append(names, below...)
	}
	return names, nil
}

func (r *Runner) execute(ctx context.Context, c *Case, replies *script) (*api.ExecutionInFull, error) {
	r.Stubs.Store(c.stubs(r.LiveTools))
	if err := r.stage(ctx, c, replies); err != nil {
		return nil, err
	}
	id, err := r.start(ctx, c)
	if err != nil {
		return nil, c.source.Problem("", err.Error())
	}
	if err := r.awaitEnd(ctx, c, id); err != nil {
		_, stuck := api.CancelExecution(context.WithoutCancel(ctx), r.Client, id) // Otherwise it would take the next case's replies.
		return nil, errors.Join(err, stuck)
	}
	res, err := api.GetExecution(ctx, r.Client, id)
	return res.Execution, err
}

func (r *Runner) start(ctx context.Context, c *Case) (string, error) {
	if c.Workflow != "" {
		res, err := api.RunWorkflow(ctx, r.Client, c.Workflow, c.Data, c.Tenant, c.EndUser, c.Context)
		return res.RunWorkflow.Id, err
	}
	res, err := api.Execute(ctx, r.Client, c.Agent, api.ExecuteInput{
		Message: c.Message, Data: c.Data, Session: c.Session, Tenant: c.Tenant, EndUser: c.EndUser, Context: c.Context,
	})
	return res.ExecuteAgent.Id, err
}

// awaitEnd gives up at once on a live tool that waits for what no test can give.
func (r *Runner) awaitEnd(ctx context.Context, c *Case, id string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(c.TimeoutSeconds)*time.Second)
	defer cancel()
	for event, err := range r.Client.Events(ctx, id, 0) {
		switch event.ToolStatus {
		case sdk.ToolCallStatusAwaitingResult:
			err = r.refuseClientTool(ctx, c, event.ToolCallID)
		case sdk.ToolCallStatusAwaitingSignIn:
			err = c.source.Problem("liveTools", fmt.Sprintf("tool %s needs a sign-in, which a test cannot make: give it a result", event.ToolName))
		}
		if errors.Is(err, context.DeadlineExceeded) {
			return c.source.Problem("timeoutSeconds", fmt.Sprintf("the execution had not ended after %d s", c.TimeoutSeconds))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *Runner) refuseClientTool(ctx context.Context, c *Case, id string) error {
	res, err := api.GetToolCall(ctx, r.Client, id)
	if err != nil || res.ToolCall == nil || ptr.Or(res.ToolCall.Kind, "") != api.ToolCallKindClient {
		return err // A child, a timer or a remote agent brings its own result.
	}
	return c.source.Problem("liveTools", fmt.Sprintf("%s is a client tool, and a test has no client: give it a result", res.ToolCall.Name))
}
