package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/sdk"
)

// graceTime bounds a request that Ctrl-C must not interrupt.
const graceTime = 30 * time.Second

type run struct {
	remote
	sys                    System
	session, endUser, data string
	final                  bool

	client  *sdk.Client
	printer *printer
	answers *bufio.Reader
}

func runCommand(sys System) *cobra.Command {
	r := &run{sys: sys, answers: bufio.NewReader(sys.In)}
	cmd := &cobra.Command{
		Use:   "run AGENT [MESSAGE]",
		Short: "Ask an agent, and stream its answer",
		Long: `Ask an agent. The answer streams to stdout; tool calls and notices go to stderr.
A call that needs approval is asked about on stdin. Ctrl-C cancels the execution.

Exit codes: 0 succeeded, 1 refused or unreachable, 2 bad usage, 3 failed, 4 left waiting for a decision, 130 cancelled.`,
		Example: `  roost run support "Where is order ORD-10442?" --session monday`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 2 || len(args) == 1 && r.data != "" {
				return nil
			}
			return exitf(exitUsage, `give an agent and one message in quotes, as in: roost run support "Hello there"`)
		},
		RunE: r.command(func(cmd *cobra.Command, client *sdk.Client, args []string) error {
			r.client, r.printer = client, newPrinter(sys, !r.final)
			return r.execute(cmd.Context(), args[0], strings.Join(args[1:], ""))
		}),
	}
	cmd.Flags().StringVar(&r.session, "session", "", "the conversation to continue or begin")
	cmd.Flags().StringVar(&r.endUser, "end-user", "", "your name for the person served")
	cmd.Flags().StringVar(&r.data, "data", "", "structured input as JSON, beside the message or instead of it")
	cmd.Flags().BoolVar(&r.final, "final", false, "print only the final answer, once it is whole")
	r.addTo(cmd, sys)
	return cmd
}

func optional(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

func (r *run) execute(ctx context.Context, agent, message string) error {
	input := sdk.ExecuteInput{Message: optional(message), Session: optional(r.session), EndUser: optional(r.endUser)}
	if r.data != "" {
		if !json.Valid([]byte(r.data)) {
			return exitf(exitUsage, `--data must be JSON, as in: --data '{"order": "ORD-10442"}'`)
		}
		input.Data = new(json.RawMessage(r.data))
	}
	// Without its id, an execution that was accepted could not be cancelled.
	steady, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
	defer cancel()
	accepted, err := sdk.ExecuteAgent(steady, r.client, agent, input)
	if err != nil {
		return err
	}
	id := accepted.ExecuteAgent.Id
	err = r.follow(ctx, id)
	r.printer.endLine()
	if ctx.Err() != nil {
		return r.cancel(ctx, id)
	} else if err != nil {
		return err
	}
	return r.conclude(ctx, id)
}

func (r *run) follow(ctx context.Context, id string) error {
	r.client.OnReconnect = func(error) { r.printer.lostConnection() }
	for event, err := range r.client.Events(ctx, id, 0) {
		if err != nil {
			return err
		}
		r.printer.show(event)
		if event.ToolStatus == sdk.ToolCallStatusAwaitingDecision {
			if err := r.decide(ctx, id, event); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *run) decide(ctx context.Context, execution string, call sdk.Event) error {
	fmt.Fprintf(r.sys.Err, "Allow %s? [y/N] ", call.ToolName)
	answer, answered := r.readAnswer(ctx)
	if !answered {
		r.sys.notice("")
		return exitf(exitWaiting, "execution %s waits for a decision: answer with decideToolCall(id: %q)", execution, call.ToolCallID)
	}
	_, err := sdk.DecideToolCall(ctx, r.client, call.ToolCallID, answer == "y" || answer == "yes", nil)
	if sdk.CodeOf(err) == sdk.CodeConflict {
		r.printer.notice("%v", err) // someone else was quicker, or the call expired
		return nil
	}
	return err
}

// readAnswer reports false if stdin has ended, or ctx has.
func (r *run) readAnswer(ctx context.Context) (string, bool) {
	line := make(chan string, 1)
	go func() {
		text, _ := r.answers.ReadString('\n')
		line <- text
	}()
	select {
	case text := <-line:
		return strings.ToLower(strings.TrimSpace(text)), text != ""
	case <-ctx.Done():
		return "", false
	}
}

func (r *run) cancel(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
	defer cancel()
	cancelled, err := sdk.CancelExecution(ctx, r.client, id)
	if err != nil {
		return exitf(exitError, "execution %s may still be running, since cancelling it failed: %v", id, err)
	}
	return exitf(exitCancelled, "interrupted; execution %s is %s", id, cancelled.CancelExecution.Status)
}

// conclude turns the finished execution into an exit code.
func (r *run) conclude(ctx context.Context, id string) error {
	read, err := sdk.GetExecution(ctx, r.client, id)
	if err != nil {
		return err
	}
	switch execution := read.Execution; {
	case execution == nil:
		return fmt.Errorf("execution %s has been deleted", id)
	case execution.Status == sdk.ExecutionStatusCancelled:
		return exitf(exitCancelled, "execution %s was cancelled", id)
	case execution.Error != nil:
		return exitf(exitFailed, "execution %s failed: %s: %s", id, execution.Error.Code, printable(execution.Error.Message))
	case r.final:
		r.printer.write(execution.Text)
		r.printer.endLine()
	}
	return nil
}
