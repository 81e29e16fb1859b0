// Package resources changes several of a user's connections, agents, workflows and triggers as one.
package resources

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/triggers"
	"github.com/roost-server/roost/domain/xslices"
)

// Store is what the service takes its locks in.
type Store interface {
	domain.AuditStore
	LockTrigger(ctx context.Context, userID, ref string) (*domain.Trigger, error)
	LockAgentByID(ctx context.Context, id string, mode domain.LockMode) (*domain.Agent, error)
	Link(ctx context.Context, from string, to []string) error
}

// Service leaves every rule, and the check of the caller, to the service whose resource it is.
type Service struct {
	Store    Store
	Agents   *agents.Service
	Triggers *triggers.Service
}

// input is a ResourcesInput.
type input struct {
	Connections []domain.JSON         `json:"connections"`
	Agents      []domain.JSON         `json:"agents"`
	Workflows   []domain.JSON         `json:"workflows"`
	Triggers    []domain.TriggerInput `json:"triggers"`

	DeleteConnections []string `json:"deleteConnections"`
	DeleteAgents      []string `json:"deleteAgents"`
	DeleteWorkflows   []string `json:"deleteWorkflows"`
	DeleteTriggers    []string `json:"deleteTriggers"`
}

// Applied has each resource in the place that it had in the input.
type Applied struct {
	Connections []*domain.Connection
	Agents      []*domain.Agent
	Workflows   []*domain.Workflow
	Triggers    []*domain.Trigger
}

// Apply makes all the changes or none. document is a ResourcesInput.
func (s *Service) Apply(ctx context.Context, document domain.JSON) (*Applied, error) {
	caller, err := access.AuthorizeRestricted(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	c := &change{Service: s, userID: caller.User.ID, upcoming: agents.Upcoming{}}
	if p := domain.Decode(document, &c.in); p != nil {
		return nil, p.Err()
	}
	if err := c.storeDocuments(ctx); err != nil {
		return nil, err
	}
	c.out = Applied{Agents: make([]*domain.Agent, len(c.in.Agents)), Workflows: make([]*domain.Workflow, len(c.in.Workflows))}
	err = s.Store.Tx(agents.WithUpcoming(ctx, c.upcoming), func(ctx context.Context) error {
		for _, step := range []func(context.Context) error{c.lockTriggers, c.reserveAgents, c.lockAgents, c.apply, c.delete} {
			if err := step(ctx); err != nil {
				return err
			}
		}
		return access.Audit(ctx, s.Store, "applyResources", caller.User.ID)
	})
	return &c.out, err
}

// change is one call of Apply. It takes its locks before it writes, in the order that every transaction must.
type change struct {
	*Service
	userID string
	in     input
	out    Applied
	// definitions are the agents and workflows to apply, and toDelete the ids of those to delete.
	definitions []definition
	toDelete    []string
	upcoming    agents.Upcoming
}

type definition struct {
	id    string
	apply func(context.Context) error
}

// storeDocuments goes through the input in order, so an item may name by digest a document whose text an earlier one has.
func (c *change) storeDocuments(ctx context.Context) (err error) {
	for _, list := range []struct {
		name  string
		items []domain.JSON
	}{{"agents", c.in.Agents}, {"workflows", c.in.Workflows}} {
		for i, item := range list.items {
			list.items[i], err = c.Agents.StoreDocuments(ctx, item)
			if err != nil {
				return withItemPath(list.name, i, err)
			}
		}
	}
	return nil
}

func (c *change) lockTriggers(ctx context.Context) error {
	refs := slices.Concat(xslices.Map(c.in.Triggers, func(t domain.TriggerInput) string { return t.Name }), c.in.DeleteTriggers)
	if len(refs) == 0 {
		return nil
	}
	if _, err := access.Authorize(ctx, domain.ScopeManage); err != nil {
		return err
	}
	slices.Sort(refs)
	for _, ref := range refs {
		if _, err := c.Store.LockTrigger(ctx, c.userID, ref); err != nil && domain.CodeOf(err) != domain.NotFound {
			return err
		}
	}
	return nil
}

// reserveAgents makes each one exist, so that they can name each other.
func (c *change) reserveAgents(ctx context.Context) error {
	for i, document := range c.in.Agents {
		id, err := c.Agents.Reserve(ctx, document, false, c.upcoming)
		if err != nil {
			return withItemPath("agents", i, err)
		}
		c.definitions = append(c.definitions, definition{id, func(ctx context.Context) (err error) {
			c.out.Agents[i], err = c.Agents.Apply(ctx, document, "")
			return withItemPath("agents", i, err)
		}})
	}
	for i, document := range c.in.Workflows {
		id, err := c.Agents.Reserve(ctx, document, true, c.upcoming)
		if err != nil {
			return withItemPath("workflows", i, err)
		}
		c.definitions = append(c.definitions, definition{id, func(ctx context.Context) (err error) {
			c.out.Workflows[i], err = c.Agents.ApplyWorkflow(ctx, document)
			return withItemPath("workflows", i, err)
		}})
	}
	slices.SortStableFunc(c.definitions, func(a, b definition) int { return strings.Compare(a.id, b.id) })
	return nil
}

func (c *change) lockAgents(ctx context.Context) error {
	for i, ref := range c.in.DeleteAgents {
		agent, err := c.Agents.Get(ctx, ref)
		if err != nil {
			return withItemPath("deleteAgents", i, err)
		}
		c.toDelete = append(c.toDelete, agent.ID)
	}
	for i, ref := range c.in.DeleteWorkflows {
		workflow, err := c.Agents.Workflow(ctx, ref)
		if err != nil {
			return withItemPath("deleteWorkflows", i, err)
		}
		c.toDelete = append(c.toDelete, workflow.ID)
	}
	ids := append(xslices.Map(c.definitions, func(d definition) string { return d.id }), c.toDelete...)
	slices.Sort(ids)
	for i, id := range ids {
		agent, err := c.Store.LockAgentByID(ctx, id, domain.Exclusive)
		if err != nil {
			return err
		}
		if i > 0 && ids[i-1] == id {
			return domain.Errorf(domain.InvalidInput, "%q is in the input twice", agent.Name)
		}
	}
	return nil
}

func (c *change) apply(ctx context.Context) error {
	for i, document := range c.in.Connections {
		connection, err := c.Agents.ApplySharedConnection(ctx, document)
		if err != nil {
			return withItemPath("connections", i, err)
		}
		c.out.Connections = append(c.out.Connections, connection)
	}
	// These go first, so that an agent which still names one is refused.
	for i, id := range c.in.DeleteConnections {
		if err := c.Agents.DeleteConnection(ctx, id); err != nil {
			return withItemPath("deleteConnections", i, err)
		}
	}
	for _, d := range c.definitions {
		if err := d.apply(ctx); err != nil {
			return err
		}
	}
	for i, in := range c.in.Triggers {
		trigger, err := c.Triggers.Apply(ctx, in)
		if err != nil {
			return withItemPath("triggers", i, err)
		}
		c.out.Triggers = append(c.out.Triggers, trigger)
	}
	return nil
}

func (c *change) delete(ctx context.Context) error {
	for _, id := range c.toDelete { // They may name each other.
		if err := c.Store.Link(ctx, id, nil); err != nil {
			return err
		}
	}
	for _, kind := range []struct {
		list   string
		refs   []string
		delete func(context.Context, string) (string, error)
	}{
		{"deleteTriggers", c.in.DeleteTriggers, c.Triggers.Delete},
		{"deleteWorkflows", c.in.DeleteWorkflows, c.Agents.DeleteWorkflow},
		{"deleteAgents", c.in.DeleteAgents, c.Agents.Delete},
	} {
		for i, ref := range kind.refs {
			if _, err := kind.delete(ctx, ref); err != nil {
				return withItemPath(kind.list, i, err)
			}
		}
	}
	return nil
}

// withItemPath says which item of a list a refusal is about.
func withItemPath(list string, i int, err error) error {
	refusal, ok := errors.AsType[*domain.Error](err)
	if !ok || refusal.Cause != nil {
		return err
	}
	fields := refusal.Fields
	if len(fields) == 0 {
		fields = []domain.FieldError{{Message: refusal.Message}}
	}
	var p domain.Problems
	p.Nest(fmt.Sprintf("%s[%d]", list, i), fields)
	return &domain.Error{Code: refusal.Code, Message: p.Err().Error(), Fields: p, RetryAfter: refusal.RetryAfter}
}
