package executions

import (
	"context"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
)

// maxSearchBytes bounds a search, each word of which costs a pass over the texts.
const maxSearchBytes = 200

// Query says which executions to list. An empty field matches all.
type Query struct {
	// Agent and Workflow are ids or names.
	Agent, Workflow string
	Status          domain.ExecutionStatus
	domain.Person
	// Search is an execution's id, or words.
	Search   string
	TopLevel bool
	// Session is a name, and needs Agent. Unfinished and OpenSince are as in domain.ExecutionFilter.
	Session    string
	Unfinished bool
	OpenSince  *time.Time
	domain.ExecutionTraits
}

// List returns the caller's executions, newest first.
func (s *Service) List(ctx context.Context, q Query, page domain.PageRequest) (*domain.Page[*domain.Execution], error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	filter, err := s.filter(ctx, caller, q)
	if err != nil {
		return nil, err
	}
	count := domain.CountOf(s.Store.CountExecutions, filter)
	return domain.ReadPage(page, s.Limits.PageSize, count, func(before int64) ([]*domain.Execution, error) {
		filter.Before, filter.Limit = before, page.Fetch()
		return s.Store.Executions(ctx, filter)
	})
}

func (s *Service) filter(ctx context.Context, caller *domain.Caller, q Query) (f domain.ExecutionFilter, err error) {
	var problems domain.Problems
	problems.Text("search", q.Search, maxSearchBytes)
	problems.Text("session", q.Session, maxName)
	if q.Agent != "" && q.Workflow != "" {
		problems.Add("workflowId", "cannot come with agentId")
	}
	problems.Text("modelId", q.ModelID, maxName)
	if q.Score != nil {
		problems.Text("score.name", q.Score.Name, domain.MaxScoreName)
	}
	if caller.IsClient() && (q.ModelID != "" || q.Score != nil || q.MinCost != nil || q.MaxCost != nil) {
		return f, domain.Errorf(domain.Forbidden, "a client token cannot filter by model, score or cost")
	}
	if q.Replays && caller.Person != (domain.Person{}) {
		return f, domain.Errorf(domain.Forbidden, "replays are only for a key that is not confined to a tenant")
	}
	if err := problems.Err(); err != nil {
		return f, err
	}
	f = domain.ExecutionFilter{
		UserID: caller.User.ID, AgentIDs: caller.RestrictedTo, Status: q.Status, Words: strings.Fields(q.Search),
		TopLevel: q.TopLevel || caller.IsClient(), ForClient: caller.IsClient(),
		Session: q.Session, Unfinished: q.Unfinished, OpenSince: q.OpenSince, ExecutionTraits: q.ExecutionTraits,
	}
	if len(f.Words) == 1 && domain.IsID(f.Words[0]) {
		f.ID, f.Words = f.Words[0], nil
		f.OrReplays = caller.Person == domain.Person{}
	}
	f.Person, err = caller.ActingFor(q.Person)
	if err != nil {
		return f, err
	}
	f.AgentID, err = s.owner(ctx, caller.User.ID, q)
	return f, err
}

// owner returns the id of the agent or workflow that the query names, if any.
func (s *Service) owner(ctx context.Context, userID string, q Query) (string, error) {
	switch {
	case q.Workflow != "":
		return s.Store.WorkflowID(ctx, userID, q.Workflow)
	case q.Agent == "":
		return "", nil
	}
	agent, err := s.Store.Agent(ctx, userID, q.Agent)
	if err != nil {
		return "", err
	}
	return agent.ID, nil
}
