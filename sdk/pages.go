package sdk

import (
	"context"
	"iter"
	"time"
)

// Memories yields all that match, in the order stored. Like the other lists, it reads a page at a time and ends after an error.
func (c *Client) Memories(ctx context.Context, filter MemoryFilter) iter.Seq2[Memory, error] {
	return pages(func(first int, after *string) ([]Memory, PageInfo, error) {
		r, err := ListMemories(ctx, c, filter, first, after)
		return r.Memories.Nodes, r.Memories.PageInfo, err
	})
}

// ExecutionFilter selects executions. An empty field matches all.
type ExecutionFilter struct {
	Agent, Workflow, EndUser string
	Status                   ExecutionStatus
	Version                  int
	// Model is one that gave any of its answers.
	Model string
	Score *ScoreFilter
	// The costs include what its children cost.
	MinCostUSD, MaxCostUSD *float64
	Since, Until           time.Time
	// Replays selects replays, trials and judgments in place of real executions.
	Replays bool
}

// Executions yields all that match, newest first.
func (c *Client) Executions(ctx context.Context, f ExecutionFilter) iter.Seq2[ListedExecution, error] {
	return pages(func(first int, after *string) ([]ListedExecution, PageInfo, error) {
		r, err := ListExecutions(ctx, c, given(f.Agent), given(f.Workflow), given(f.Status), given(f.EndUser),
			given(f.Version), given(f.Model), f.Score, f.MinCostUSD, f.MaxCostUSD, given(f.Since), given(f.Until), f.Replays, first, after)
		return r.Executions.Nodes, r.Executions.PageInfo, err
	})
}

// Inbox yields the calls that await a decision, oldest first: an agent's, or without one all.
func (c *Client) Inbox(ctx context.Context, agent string) iter.Seq2[OpenCall, error] {
	return pages(func(first int, after *string) ([]OpenCall, PageInfo, error) {
		r, err := ListInbox(ctx, c, given(agent), first, after)
		return r.Inbox.Nodes, r.Inbox.PageInfo, err
	})
}

// Sessions yields an agent's sessions, most recently used first: an end user's, or without one everyone's.
func (c *Client) Sessions(ctx context.Context, agent, endUser string) iter.Seq2[Session, error] {
	return pages(func(first int, after *string) ([]Session, PageInfo, error) {
		r, err := ListSessions(ctx, c, agent, given(endUser), first, after)
		return r.Sessions.Nodes, r.Sessions.PageInfo, err
	})
}

// Messages yields a session's messages, newest first. A session that has not begun has none.
func (c *Client) Messages(ctx context.Context, agent, session, endUser string) iter.Seq2[Message, error] {
	return pages(func(first int, after *string) ([]Message, PageInfo, error) {
		r, err := ListMessages(ctx, c, agent, session, given(endUser), first, after)
		if r.Session == nil {
			return nil, PageInfo{}, err
		}
		return r.Session.Messages.Nodes, r.Session.Messages.PageInfo, err
	})
}

// Budgets yields those that have been set for tenants and end users, and the defaults.
func (c *Client) Budgets(ctx context.Context) iter.Seq2[Budget, error] {
	return pages(func(first int, after *string) ([]Budget, PageInfo, error) {
		r, err := ListBudgets(ctx, c, first, after)
		return r.Budgets.Nodes, r.Budgets.PageInfo, err
	})
}

// Logs yields an agent's log, newest first.
func (c *Client) Logs(ctx context.Context, agent string) iter.Seq2[AgentLog, error] {
	return pages(func(first int, after *string) ([]AgentLog, PageInfo, error) {
		r, err := ListAgentLogs(ctx, c, agent, first, after)
		switch {
		case err != nil:
			return nil, PageInfo{}, err
		case r.Agent == nil || r.Agent.Logs == nil:
			return nil, PageInfo{}, notFound("log of an agent", agent)
		}
		return r.Agent.Logs.Nodes, r.Agent.Logs.PageInfo, nil
	})
}

func pages[T any](read func(first int, after *string) ([]T, PageInfo, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var after *string
		for first := 250; ; {
			items, page, err := read(first, after)
			if CodeOf(err) == CodeLimitExceeded && first > 1 {
				first /= 2 // This server is set to smaller pages.
				continue
			} else if err != nil {
				yield(*new(T), err)
				return
			}
			for _, item := range items {
				if !yield(item, nil) {
					return
				}
			}
			if !page.HasNextPage {
				return
			}
			after = page.EndCursor
		}
	}
}

// given makes an empty argument absent.
func given[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}
