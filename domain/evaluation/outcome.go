package evaluation

import (
	"context"

	"github.com/roost-server/roost/domain"
)

// outcome is a finished execution as checks and expectations read it. Its names are those of the API.
type outcome struct {
	Status     domain.ExecutionStatus `json:"status"`
	Error      *domain.Failure        `json:"error"`
	StopReason *domain.StopReason     `json:"stopReason"`
	Text       string                 `json:"text"`
	Data       domain.JSON            `json:"data"`
	ToolCalls  []outcomeCall          `json:"toolCalls"`
	// Steps is empty, since only an agent's executions are evaluated.
	Steps [0]struct{}  `json:"steps"`
	Usage outcomeUsage `json:"usage"`

	usage domain.Usage
}

type outcomeCall struct {
	Name      string                `json:"name"`
	Kind      domain.CallKind       `json:"kind"`
	Arguments domain.JSON           `json:"arguments"`
	Status    domain.ToolCallStatus `json:"status"`
	Result    domain.JSON           `json:"result"`
}

type outcomeUsage struct {
	InputTokens       int64    `json:"inputTokens"`
	CachedInputTokens int64    `json:"cachedInputTokens"`
	OutputTokens      int64    `json:"outputTokens"`
	CostUsd           *float64 `json:"costUsd"`
}

func (s *Service) outcomeOf(ctx context.Context, e *domain.Execution) (*outcome, error) {
	usage, err := s.usageOf(ctx, e)
	if err != nil {
		return nil, err
	}
	calls, err := s.Executions.ToolCalls(ctx, []*domain.Execution{e})
	o := &outcome{
		Status: e.Status, Error: e.Error, StopReason: e.StopReason(), Text: e.Answer.Text, Data: e.Data, ToolCalls: []outcomeCall{},
		Usage: outcomeUsage{usage.InputTokens, usage.CachedInputTokens, usage.OutputTokens, usage.CostUsd()}, usage: usage,
	}
	for _, c := range calls[e.ID] {
		o.ToolCalls = append(o.ToolCalls, outcomeCall{c.Name, c.Kind, c.Arguments, c.Status, c.Result})
	}
	return o, err
}

// usageOf includes the execution's descendants.
func (s *Service) usageOf(ctx context.Context, e *domain.Execution) (domain.Usage, error) {
	usages, err := s.Executions.Usages(ctx, []*domain.Execution{e})
	return *usages[e], err
}
