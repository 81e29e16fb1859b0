package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/graph"
)

func (r mutation) WriteAgentLogs(ctx context.Context, agentID string, lines []*domain.LogLine, key *string) (int, error) {
	return r.s.Agents.WriteLogs(ctx, agentID, value(key), lines)
}

func (r mutation) AddAgentMetrics(
	ctx context.Context, agentID string, counters []*domain.Counter, timings []*domain.Timing, key *string,
) ([]string, error) {
	return list(r.s.Agents.AddMetrics(ctx, agentID, value(key), domain.WorkerMetrics{Counters: counters, Timings: timings}))
}

func (r agent) Metrics(ctx context.Context, a *domain.Agent) (*graph.AgentMetrics, error) {
	measured, err := load(ctx, a, agentID, r.s.Agents.WorkerMetrics)
	return &graph.AgentMetrics{AgentMetrics: *a.Metrics(), WorkerMetrics: measured}, err
}
