package chaos

import (
	"cmp"
	"context"
	"errors"

	"github.com/tidwall/gjson"
)

// unsupportedOperation is what a subscription to a task that has ended gets.
const unsupportedOperation = -32004

var errTaskEnded = errors.New("the task has ended")

func (r *reader) askA2A(ctx context.Context, url string) error {
	if r.id == "" {
		return r.callA2A(ctx, url, "SendStreamingMessage", vars{"message": vars{
			"messageId": r.key(), "contextId": r.session, "role": "ROLE_USER", "parts": []vars{{"text": r.message()}},
		}})
	}
	err := r.callA2A(ctx, url, "SubscribeToTask", vars{"id": r.id})
	if errors.Is(err, errTaskEnded) {
		return r.callA2A(ctx, url, "GetTask", vars{"id": r.id})
	}
	return err
}

func (r *reader) callA2A(ctx context.Context, url, method string, params vars) error {
	var answer string
	req := request{url: url + "/a2a/a/", key: r.token, body: vars{"jsonrpc": "2.0", "id": 1, "method": method, "params": params}}
	return req.stream(ctx, func(data string) (bool, error) {
		failure, result := gjson.Get(data, "error"), gjson.Get(data, "result")
		if method != "GetTask" {
			result = result.Get("*") // A stream wraps the task or its update.
		}
		switch {
		case failure.Get("code").Int() == unsupportedOperation:
			return true, errTaskEnded
		case failure.Exists():
			return true, refusal(failure.Get("data.0.metadata.code").Str, failure.Raw)
		case result.Get("id").Exists():
			answer = result.Get("artifacts.0.parts.0.text").Str
		case result.Get("append").Bool():
			answer += result.Get("artifact.parts.0.text").Str
		case result.Get("artifact").Exists():
			answer = result.Get("artifact.parts.0.text").Str
		}
		r.page.show(answer)
		r.page.texts, r.page.cut = []string{answer}, result.Get("status.message.metadata.stopReason").Str == "LENGTH"
		return result.Get("status.state").Str == "TASK_STATE_COMPLETED", r.identify(cmp.Or(result.Get("id").Str, result.Get("taskId").Str))
	})
}
