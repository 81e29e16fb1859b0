package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/api"
	"github.com/roost-server/roost/sdk"
)

// graceTime bounds a request that Ctrl-C must not interrupt.
const graceTime = 30 * time.Second

// followOptions is how a command shows the execution that it starts.
type followOptions struct{ final, detach bool }

func addFollowing(cmd *cobra.Command) *followOptions {
	f := &followOptions{}
	cmd.Flags().BoolVar(&f.final, "final", false, "print only the final answer, once it is whole")
	cmd.Flags().BoolVarP(&f.detach, "detach", "d", false, "print the execution's id, and do not wait for it")
	return f
}

// starter starts an execution, and returns its id.
type starter func(ctx context.Context) (string, error)

// execute starts an execution and shows it to its end.
func (c *client) execute(ctx context.Context, how followOptions, start starter) error {
	if how.detach {
		id, err := start(ctx)
		if err != nil {
			return err
		}
		return c.printResult(map[string]string{"id": id}, "%s", id)
	}
	p := newPrinter(c.sys, !how.final && !c.json)
	execution, err := c.await(ctx, p, start)
	if err != nil {
		return err
	}
	return c.finishRun(p, execution)
}

// await starts an execution and follows it. Ctrl-C cancels it.
func (c *client) await(ctx context.Context, p *printer, start starter) (*api.ExecutionInFull, error) {
	id, err := startSteadily(ctx, start)
	if err != nil {
		return nil, err
	}
	execution, err := c.follow(ctx, p, id)
	if ctx.Err() != nil {
		return nil, c.cancel(ctx, id)
	}
	return execution, err
}

// startSteadily is not interrupted by Ctrl-C. Without its id, an execution that was accepted could not be cancelled.
func startSteadily(ctx context.Context, start starter) (string, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
	defer cancel()
	return start(ctx)
}

// follow shows an execution's events and asks about its calls, its children's too. It returns it once it has ended.
func (c *client) follow(ctx context.Context, p *printer, id string) (*api.ExecutionInFull, error) {
	defer p.endLine()
	c.OnReconnect = func(error) { p.lostConnection() }
	for event, err := range c.Events(ctx, id, 0) {
		if err != nil {
			return nil, err
		}
		p.show(event)
		if event.ToolStatus == sdk.ToolCallStatusAwaitingDecision {
			if err := c.decide(ctx, p, id, event.ToolCallID); err != nil {
				return nil, err
			}
		}
	}
	res, err := api.GetExecution(ctx, c, id)
	return res.Execution, found(res.Execution, err, "execution", id)
}

func (c *client) decide(ctx context.Context, p *printer, execution, id string) error {
	res, err := api.GetToolCall(ctx, c, id)
	if err != nil || res.ToolCall == nil || res.ToolCall.Status != api.ToolCallStatusAwaitingDecision {
		return err // The event may be an old one.
	}
	what := oneLine(res.ToolCall.Name)
	if owner := res.ToolCall.Execution; owner.Id != execution {
		what += " by " + owner.Name()
	}
	answer, answered := c.ask(ctx, "Allow "+what+"? [y/N] ")
	if !answered {
		return exitf(exitWaiting, "execution %s waits for a decision: answer with `roost approve %s`, or with `roost reject`", execution, id)
	}
	_, err = api.Decide(ctx, c, id, isYes(answer), reasonIn(answer), nil)
	if sdk.CodeOf(err) == sdk.CodeConflict {
		p.notice("%v", err) // Someone else was quicker, or the call expired.
		return nil
	}
	return err
}

// reasonIn returns what an answer says besides yes or no, which the model is then told.
func reasonIn(answer string) *string {
	if isYes(answer) || strings.EqualFold(answer, "n") || strings.EqualFold(answer, "no") {
		return nil
	}
	return optional(answer)
}

func (c *client) cancel(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
	defer cancel()
	cancelled, err := api.CancelExecution(ctx, c, id)
	if err != nil {
		return exitf(exitError, "execution %s may still be running, since cancelling it failed: %v", id, err)
	}
	return exitf(exitCancelled, "interrupted; execution %s is %s", id, cancelled.CancelExecution.Status)
}

// finishRun prints what was not streamed of a finished execution, and turns it into an exit code.
func (c *client) finishRun(p *printer, e *api.ExecutionInFull) error {
	switch {
	case c.json:
		if err := writeJSON(c.sys.Out, e); err != nil {
			return err
		}
	case e.Status != api.ExecutionStatusSucceeded:
	case e.Workflow != nil:
		p.write(fmt.Sprintln(rawjson.Plain([]byte(formatOptional(e.Data)))))
	case !p.stream:
		p.write(e.Text)
		p.endLine()
	}
	for _, cited := range e.Citations {
		title := domain.Citation{Source: ptr.Or(cited.Source, ""), Page: cited.Page}.Title()
		c.sys.notice("%s %s", cited.Mark, printable(oneLine(joined(title, ptr.Or(cited.Heading, "")))))
	}
	if ptr.Or(e.StopReason, "") == api.StopReasonLength {
		p.notice("the answer was cut at the output limit: raise settings.maxOutputTokens")
	}
	if e.Replay != nil && e.Replay.Divergences > 0 {
		p.notice("nothing was recorded for %s: only the tools in --live-tools are really called", plural(e.Replay.Divergences, "tool call"))
	}
	return failureOf(e)
}

func failureOf(e *api.ExecutionInFull) error {
	switch {
	case e.Status == api.ExecutionStatusCancelled:
		return exitf(exitCancelled, "execution %s was cancelled", e.Id)
	case e.Error != nil && e.Replay != nil:
		return exitf(exitFailed, "replay %s failed: %s: %s", e.Id, e.Error.Code, printable(e.Error.Message))
	case e.Error != nil:
		return exitf(exitFailed, "execution %s failed: %s: %s\nOnce that is mended, `roost executions resume %[1]s` carries it on.",
			e.Id, e.Error.Code, printable(e.Error.Message))
	}
	return nil
}
