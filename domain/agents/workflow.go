package agents

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/flow"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
)

func asWorkflow(a *domain.Agent) *domain.Workflow { return &domain.Workflow{Agent: a} }

// ApplyWorkflow creates or replaces a workflow. document is a WorkflowInput.
func (s *Service) ApplyWorkflow(ctx context.Context, document domain.JSON) (*domain.Workflow, error) {
	a, err := s.define(ctx, "applyWorkflow", document, true, "", s.deployAndStart)
	return asWorkflow(a), err
}

// ReplaceWorkflow applies a document to a workflow that exists, which takes the document's name.
func (s *Service) ReplaceWorkflow(ctx context.Context, ref string, document domain.JSON, expectedRevision string) (*domain.Workflow, error) {
	w, err := s.FindWorkflow(ctx, domain.ScopeManage, ref)
	if err != nil {
		return nil, err
	}
	document, skipped, err := s.storeDocuments(ctx, document)
	if err != nil {
		return nil, err
	}
	in, err := s.readInput(document, true)
	if err != nil {
		return nil, err
	}
	a, err := s.change(ctx, w.ID, domain.CallerOf(ctx).KeyName, s.audited("replaceWorkflow", func(ctx context.Context, a *domain.Agent, by string) error {
		connections, err := s.Store.Connections(ctx, a.UserID, a.ID)
		if err != nil {
			return err
		}
		if err := domain.CheckRevision("workflow", asWorkflow(a).Revision(connections), expectedRevision); err != nil {
			return err
		}
		if err := s.Rename(ctx, a, in.Name); err != nil {
			return err
		}
		if err := s.setInput(ctx, a, in); err != nil {
			return err
		}
		logSkipped(a, skipped)
		return s.deploy(ctx, a, by)
	}))
	return asWorkflow(a), err
}

// Rename gives a locked workflow a name, and stores that with its Plan. A name that another has is a Conflict.
func (s *Service) Rename(ctx context.Context, workflow *domain.Agent, name string) error {
	workflow.Name = name
	free, err := s.Store.SavePlan(ctx, workflow)
	if err == nil && !free {
		return domain.Errorf(domain.Conflict, "there is already a workflow %q", name)
	}
	return err
}

func checkWorkflow(spec *domain.AgentSpec) domain.Problems {
	c := &spec.Config
	p := flow.Check(&spec.Flow, func(name string) bool { return tools.Names(c.Tools, name) })
	for i, t := range c.Tools {
		if t.Handoff != "" {
			p.Add(fmt.Sprintf("config.tools[%d].handoff", i), "is for agents: a workflow has no conversation to hand over")
		}
	}
	if c.Limits.MaxTurns != nil {
		p.Add("config.limits.maxTurns", "is for agents: a workflow calls no model itself")
	}
	if len(c.Scorers) > 0 {
		p.Add("config.scorers", "are for agents")
	}
	return p
}

// Workflow returns one of the caller's workflows, or NotFound.
func (s *Service) Workflow(ctx context.Context, ref string) (*domain.Workflow, error) {
	return s.FindWorkflow(ctx, domain.ScopeRead, ref)
}

// FindWorkflow is Workflow for a caller that must hold the scope.
func (s *Service) FindWorkflow(ctx context.Context, scope domain.Scope, ref string) (*domain.Workflow, error) {
	caller, err := access.AuthorizeRestricted(ctx, scope)
	if err != nil {
		return nil, err
	}
	return s.workflowOf(ctx, caller, ref)
}

// WorkflowToRun is FindWorkflow for a run, which a tenant's key may start too.
func (s *Service) WorkflowToRun(ctx context.Context, ref string) (*domain.Workflow, error) {
	caller, err := access.AuthorizeConfined(ctx, domain.ScopeExecute)
	if err != nil {
		return nil, err
	}
	return s.workflowOf(ctx, caller, ref)
}

func (s *Service) workflowOf(ctx context.Context, caller *domain.Caller, ref string) (*domain.Workflow, error) {
	id, err := s.Store.WorkflowID(ctx, caller.User.ID, ref)
	if err != nil {
		return nil, err
	}
	a, err := s.Store.AgentByID(ctx, id)
	if err == nil && a.Plan != nil && !a.Plan.Saved && !caller.Covers(a.Plan.Person) {
		return nil, domain.Errorf(domain.NotFound, "there is no workflow %q", ref)
	}
	return asWorkflow(a), err
}

// WorkflowsByID returns those of the workflows that are the caller's.
func (s *Service) WorkflowsByID(ctx context.Context, ids []string) (map[string]*domain.Workflow, error) {
	found, err := s.byID(ctx, ids, true)
	workflows := map[string]*domain.Workflow{}
	for id, a := range found {
		workflows[id] = asWorkflow(a)
	}
	return workflows, err
}

// Workflows returns the caller's workflows and plans, by name.
func (s *Service) Workflows(ctx context.Context, page domain.PageRequest) (*domain.Page[*domain.Workflow], error) {
	if _, err := access.AuthorizeRestricted(ctx, domain.ScopeRead); err != nil {
		return nil, err
	}
	found, err := s.list(ctx, domain.AgentFilter{Workflows: true}, page)
	if err != nil {
		return nil, err
	}
	return &domain.Page[*domain.Workflow]{Nodes: xslices.Map(found.Nodes, asWorkflow), PageInfo: found.PageInfo, Count: found.Count}, nil
}

// DeleteWorkflow cancels a workflow's runs and erases it with them. It returns its id.
func (s *Service) DeleteWorkflow(ctx context.Context, ref string) (string, error) {
	w, err := s.FindWorkflow(ctx, domain.ScopeManage, ref)
	if err != nil {
		return "", err
	}
	return w.ID, s.delete(ctx, "deleteWorkflow", w.ID)
}

// Propose stores a plan that an agent has written, in the context's transaction. It returns it locked.
func (s *Service) Propose(ctx context.Context, userID, id string, spec *domain.AgentSpec, plan *domain.Plan) (*domain.Agent, error) {
	a := newAgent(id, userID, "plan-"+id[len(id)-12:], spec)
	a.Plan = plan
	id, created, err := s.Store.CreateAgent(ctx, a)
	if err != nil {
		return nil, err
	}
	return s.change(ctx, id, domain.System, func(ctx context.Context, a *domain.Agent, by string) error {
		return s.deployAndStart(ctx, a, by, created)
	})
}
