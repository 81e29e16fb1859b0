package rest

import (
	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
)

// agent is an agent with the fields that the API has beside those of the domain's type.
type agent struct {
	*domain.Agent
	Description, AgentType, Team, ModelID string
	Connections                           []*domain.Connection
}

// showAgent answers with the agent that a service returned, or with its error.
func (a *api) showAgent(c *call, found *domain.Agent, err error) (int, any, error) {
	if err != nil {
		return 0, nil, err
	}
	connections, err := a.Agents.Connections(c.ctx, []*domain.Agent{found})
	latest := found.Latest()
	return ok(agent{
		Agent: found, Description: latest.Description, AgentType: latest.AgentType, Team: latest.Team, ModelID: found.Spec().ModelID,
		Connections: append([]*domain.Connection{}, connections[found.ID]...),
	}, err)
}

func (a *api) getStatus(c *call) (int, any, error) { return a.showAgent(c, c.agent, nil) }

func (a *api) deployAgent(c *call) (int, any, error) {
	var args agents.Deployment
	if err := a.Decode(c.op.body, c.body, &args); err != nil {
		return 0, nil, err
	}
	deployed, err := a.Agents.Deploy(c.ctx, c.agent.ID, args)
	return a.showAgent(c, deployed, err)
}

func (a *api) startAgent(c *call) (int, any, error) {
	started, err := a.Agents.Start(c.ctx, c.agent.ID)
	return a.showAgent(c, started, err)
}

func (a *api) stopAgent(c *call) (int, any, error) {
	var args struct{ Force bool }
	if err := a.Decode(c.op.body, c.body, &args); err != nil {
		return 0, nil, err
	}
	stopped, err := a.Agents.Stop(c.ctx, c.agent.ID, args.Force)
	return a.showAgent(c, stopped, err)
}

func (a *api) deleteAgent(c *call) (int, any, error) {
	_, err := a.Agents.Delete(c.ctx, c.agent.ID)
	return erased(err)
}

func (a *api) getLogs(c *call) (int, any, error) {
	var args struct {
		domain.PageRequest
		MinLevel domain.LogLevel
	}
	if err := a.Decode(c.op.query, c.query, &args); err != nil {
		return 0, nil, err
	}
	pages, err := a.Agents.Logs(c.ctx, []*domain.Agent{c.agent}, args.MinLevel, args.PageRequest)
	return ok(pages[c.agent.ID], err)
}

func (a *api) getOutput(c *call) (int, any, error) {
	var page domain.PageRequest
	if err := a.Decode(c.op.query, c.query, &page); err != nil {
		return 0, nil, err
	}
	pages, err := a.Agents.Outputs(c.ctx, []*domain.Agent{c.agent}, page)
	return ok(pages[c.agent.ID], err)
}

// metrics are Roost's own totals of an agent, with those of its workers.
type metrics struct {
	*domain.AgentMetrics
	domain.WorkerMetrics
}

func (a *api) getMetrics(c *call) (int, any, error) {
	measured, err := a.Agents.WorkerMetrics(c.ctx, []*domain.Agent{c.agent})
	return ok(metrics{c.agent.Metrics(), measured[c.agent.ID]}, err)
}

func (a *api) getHealth(c *call) (int, any, error) {
	health, err := a.Agents.Health(c.ctx, []*domain.Agent{c.agent})
	return ok(health[c.agent.ID], err)
}
