package tools

import (
	"context"
	"errors"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/placeholder"
	"github.com/roost-server/roost/domain/rawjson"
)

// maxLinks bounds the downloads for one result, which could not keep more files.
const maxLinks = 20

// CheckRemote asks how a call's task stands. The result has the status AWAITING_RESULT while the task goes on, and while
// its agent is out of reach.
func (s *Service) CheckRemote(ctx context.Context, env *domain.Environment, call Call, task domain.RemoteTask) domain.ToolResult {
	answer, err := askRemote(ctx, s, env, briefly(task.Tool, call.values()), func(ctx context.Context, to domain.Target) (domain.RemoteAnswer, error) {
		return s.A2A.Get(ctx, to, task)
	})
	switch {
	case domain.IsA2ARefusal(err) || needsSignIn(err):
		return call.result(ctx, nil, nil, fmt.Errorf("the task cannot be followed, so its outcome is unknown: %w", err))
	case err != nil:
		return domain.ToolResult{Status: domain.ToolAwaitingResult}
	default:
		return s.remoteResult(ctx, env, call, task, answer)
	}
}

// CancelRemote returns an error only if another try may do better. A task that has ended needs none.
func (s *Service) CancelRemote(ctx context.Context, env *domain.Environment, t domain.RemoteTicket) error {
	values := placeholder.Trusted{Person: t.Person, Context: t.Context}
	_, err := askRemote(ctx, s, env, briefly(t.Task.Tool, values), func(ctx context.Context, to domain.Target) (any, error) {
		return nil, s.A2A.Cancel(ctx, to, t.Task)
	})
	if domain.IsA2ARefusal(err) || needsSignIn(err) {
		return nil
	}
	return err
}

// remoteResult says what an answer means for the call.
func (s *Service) remoteResult(ctx context.Context, env *domain.Environment, call Call, task domain.RemoteTask, answer domain.RemoteAnswer) domain.ToolResult {
	asking := answer.State == domain.RemoteAsking
	answeredAlready := asking && answer.Question != "" && answer.Question == task.Question
	var result domain.ToolResult
	switch {
	case answer.State == domain.RemoteWorking || answeredAlready:
		result.Status = domain.ToolAwaitingResult
	case answer.State == domain.RemoteFailed:
		result = call.result(ctx, nil, nil, errors.New(answer.Text))
	case asking && call.Step != "":
		result = call.result(ctx, nil, nil, fmt.Errorf("the agent needs input, which a workflow's step cannot give: %s", answer.Text))
	case asking:
		files, err := s.remoteFiles(ctx, env, call, answer)
		result = call.result(ctx, question(task.ID, answer.Text), files, err)
		task.Question, task.Asking = answer.Question, result.Status == domain.ToolSucceeded
	default:
		files, err := s.remoteFiles(ctx, env, call, answer)
		result = call.result(ctx, []byte(answer.Text), files, err)
	}
	if task.ID != "" {
		result.Remote = &task
	}
	return result
}

// question puts the agent's words last, where a result that is too long is cut.
func question(taskID, text string) domain.JSON {
	return rawjson.Encode(struct {
		Status   string `json:"status"`
		TaskID   string `json:"taskId"`
		Note     string `json:"note"`
		Question string `json:"question"`
	}{"input_required", taskID, "The agent has not finished. To answer it, call this tool again with this taskId.", text})
}

func (s *Service) remoteFiles(ctx context.Context, env *domain.Environment, call Call, answer domain.RemoteAnswer) ([]domain.ReturnedFile, error) {
	if len(answer.Links) > maxLinks {
		return nil, fmt.Errorf("the agent has answered with %d files, and one result may have at most %d", len(answer.Links), maxLinks)
	}
	files := answer.Files
	for _, link := range answer.Links {
		fetched, err := askRemote(ctx, s, env, briefly(*call.Tool.A2A, call.values()), func(ctx context.Context, to domain.Target) ([]domain.ReturnedFile, error) {
			return s.A2A.Download(ctx, to, link)
		})
		if err != nil {
			return nil, fmt.Errorf("the agent has answered, but its file %q could not be fetched: %w. It said: %s", link.Name, err, answer.Text)
		}
		files = append(files, fetched...)
	}
	return files, nil
}

func (s *Service) card(ctx context.Context, env *domain.Environment, tool domain.A2ATool, values placeholder.Trusted) (domain.AgentCard, error) {
	return askRemote(ctx, s, env, briefly(tool, values), s.A2A.Card)
}

// RemoteAgent opens the A2A connection of that name.
func (s *Service) RemoteAgent(env *domain.Environment, name string) (domain.Target, error) {
	return s.open(env, name, domain.ServiceA2A)
}

// briefly describes an exchange in which the agent has no work to do, and which does not get the task's time.
func briefly(tool domain.A2ATool, values placeholder.Trusted) Call {
	return Call{Tool: &domain.Tool{A2A: &tool, TimeoutSeconds: new(30)}, Person: values.Person, Context: values.Context}
}

// askRemote makes one exchange with the call's agent, under its connection's breaker and its tool's timeout.
func askRemote[T any](
	ctx context.Context, s *Service, env *domain.Environment, call Call, exchange func(context.Context, domain.Target) (T, error),
) (answer T, _ error) {
	target, err := s.RemoteAgent(env, call.Tool.A2A.Connection)
	if err != nil {
		return answer, domain.A2ARefusal{Cause: err}
	}
	signed, err := s.sign(target, env, call)
	if err != nil {
		return answer, domain.A2ARefusal{Cause: err}
	}
	return withCredential(ctx, s, connectionOf(env, call.Tool), call, signed, func(to domain.Target) (answer T, _ error) {
		done, err := s.Breakers.For(env, to, "").Allow(ctx, nil)
		if err != nil {
			return answer, fmt.Errorf("the agent is unavailable: %w", err)
		}
		answer, err = within(ctx, call.Tool, func(ctx context.Context) (T, error) { return exchange(ctx, to) })
		if domain.IsA2ARefusal(err) {
			done(breaker.ErrUnrelated)
		} else {
			done(err)
		}
		return answer, err
	})
}
