package export

import (
	"context"
	"io"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/chatformat"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/doors"
	"github.com/roost-server/roost/internal/files/memoryfile"
)

// maxPage is small because one execution or memory may be megabytes long.
const maxPage = 20

// each visits all the items of a list.
func each[T domain.Listed](size int, read func(domain.PageRequest) (*domain.Page[T], error), visit func(T) error) error {
	for request := (domain.PageRequest{First: size}); ; {
		page, err := read(request)
		if err != nil {
			return err
		}
		for _, item := range page.Nodes {
			if err := visit(item); err != nil {
				return err
			}
		}
		if !page.PageInfo.HasNextPage {
			return nil
		}
		request.After = page.PageInfo.EndCursor
	}
}

func (a *archive) pageSize() int { return min(maxPage, a.Executions.Limits.PageSize) }

func (a *archive) writeSessions(ctx context.Context, w io.Writer) error {
	return a.Executions.EachSession(ctx, a.tenant, func(s *domain.Session) error {
		return memoryfile.WriteLine(w, doors.Object{
			"id": s.ID, "agentId": s.AgentID, "endUser": s.EndUser, "name": s.Name, "title": s.Title, "updatedAt": s.UpdatedAt,
		})
	})
}

func (a *archive) writeMessages(ctx context.Context, w io.Writer) error {
	return a.Executions.EachSession(ctx, a.tenant, func(s *domain.Session) error {
		return a.Executions.EachMessage(ctx, s, func(m *conversation.Message, selected bool) error {
			return memoryfile.WriteLine(w, doors.Object{
				"id": m.ID(), "parentId": m.ParentID, "sessionId": s.ID, "executionId": m.ExecutionID, "selected": selected,
				"createdAt": m.CreatedAt, "message": chatformat.Write([]domain.PromptMessage{m.Render().PromptMessage})[0],
				"files": xslices.Map(m.Attachments(), func(file domain.Attachment) string { return file.FileID }),
			})
		})
	})
}

// writeExecutions leaves out the trusted context, which is the back end's and may hold its secrets.
func (a *archive) writeExecutions(ctx context.Context, w io.Writer) error {
	read := func(page domain.PageRequest) (*domain.Page[*domain.Execution], error) {
		return a.Executions.List(ctx, executions.Query{}, page)
	}
	return each(a.pageSize(), read, func(e *domain.Execution) error {
		calls, err := a.Executions.ToolCalls(ctx, []*domain.Execution{e})
		if err != nil {
			return err
		}
		scores, err := a.Evaluation.Scores(ctx, []*domain.Execution{e})
		if err != nil {
			return err
		}
		return memoryfile.WriteLine(w, doors.Object{
			"id": e.ID, "agentId": e.AgentID, "version": e.Version, "parentId": e.ParentID(), "sessionId": e.SessionID, "endUser": e.EndUser,
			"status": e.Status, "inputMessage": e.InputMessage, "inputData": e.InputData, "metadata": e.Metadata,
			"text": e.Answer.Text, "data": e.Data, "error": e.Error, "usage": usageOf(e.Usage), "createdAt": e.CreatedAt, "finishedAt": e.FinishedAt,
			"toolCalls": xslices.Map(calls[e.ID], func(c *domain.ToolCall) doors.Object {
				return doors.Object{"id": c.ID, "name": c.Name, "status": c.Status, "arguments": c.Arguments, "result": c.Result}
			}),
			"scores": xslices.Map(scores[e.ID], func(s *domain.Score) doors.Object {
				return doors.Object{"name": s.Name, "source": s.Source, "value": s.Value, "comment": s.Comment, "createdAt": s.CreatedAt}
			}),
		})
	})
}

// writeCases leaves out what the owner expects of each, which is not the tenant's.
func (a *archive) writeCases(ctx context.Context, w io.Writer) error {
	return a.Evaluation.EachCase(ctx, a.tenant, func(c *domain.Case) error {
		return memoryfile.WriteLine(w, doors.Object{
			"id": c.ID, "endUser": c.EndUser, "message": c.Message, "data": c.Data, "fromExecution": c.FromExecution, "createdAt": c.CreatedAt,
		})
	})
}

func usageOf(u domain.Usage) doors.Object {
	return doors.Object{"inputTokens": u.InputTokens, "cachedInputTokens": u.CachedInputTokens, "outputTokens": u.OutputTokens, "costUsd": u.CostUsd()}
}

// writeMemories writes what `roost memory import` reads. That names an agent, or gives its id once it has been deleted.
func (a *archive) writeMemories(ctx context.Context, w io.Writer) error {
	read := func(page domain.PageRequest) (*domain.Page[*domain.Memory], error) {
		return a.Memory.List(ctx, domain.MemoryFilter{IncludeSuperseded: true}, page)
	}
	names := map[string]string{}
	return each(a.pageSize(), read, func(m *domain.Memory) error {
		if names[m.AgentID] == "" {
			agents, err := a.Agents.ByID(ctx, []string{m.AgentID})
			if err != nil {
				return err
			}
			names[m.AgentID] = ptr.Or(agents[m.AgentID], domain.Agent{Name: m.AgentID}).Name
		}
		return memoryfile.Write(w, m, names[m.AgentID])
	})
}

// writeUsage asks for one day at a time, since each page of a report sums all the rows that the report is made of.
func (a *archive) writeUsage(ctx context.Context, w io.Writer) error {
	report := func(f domain.UsageFilter, visit func(*domain.UsageRow) error) error {
		read := func(page domain.PageRequest) (*domain.Page[*domain.UsageRow], error) {
			return a.Budget.Report(ctx, f, page)
		}
		return each(a.Budget.Limits.PageSize, read, visit)
	}
	return report(domain.UsageFilter{GroupBy: []domain.UsageDimension{domain.ByDay}}, func(day *domain.UsageRow) error {
		detail := domain.UsageFilter{GroupBy: []domain.UsageDimension{domain.ByAgent, domain.ByModel, domain.ByEndUser}, From: day.Day, To: day.Day}
		return report(detail, func(row *domain.UsageRow) error {
			return memoryfile.WriteLine(w, doors.Object{
				"day": day.Day, "agentId": row.AgentID, "modelId": row.ModelID, "endUser": row.EndUser, "calls": row.Calls, "usage": usageOf(row.Usage),
			})
		})
	})
}

func (a *archive) writeBudgets(ctx context.Context, w io.Writer) error {
	read := func(page domain.PageRequest) (*domain.Page[*domain.PersonBudget], error) {
		return a.Budget.List(ctx, a.tenant, page)
	}
	return each(a.Budget.Limits.PageSize, read, func(b *domain.PersonBudget) error {
		return memoryfile.WriteLine(w, doors.Object{"holder": b.Holder, "endUser": b.EndUser, "period": b.Period, "usd": b.Usd()})
	})
}

func (a *archive) writeCredentials(ctx context.Context, w io.Writer) error {
	read := func(page domain.PageRequest) (*domain.Page[*domain.Credential], error) {
		return a.Credentials.List(ctx, "", domain.Person{Tenant: a.tenant}, page)
	}
	return each(a.Credentials.Limits.PageSize, read, func(c *domain.Credential) error {
		return memoryfile.WriteLine(w, doors.Object{"connection": c.ConnectionName, "endUser": c.EndUser, "scopes": c.Scopes, "createdAt": c.CreatedAt})
	})
}

func (a *archive) writeFiles(ctx context.Context, w io.Writer) error {
	return a.eachFile(ctx, func(f *domain.File, _ io.Reader) error {
		return memoryfile.WriteLine(w, doors.Object{"id": f.ID, "endUser": f.EndUser, "name": f.Name, "mediaType": f.MediaType, "size": f.Size})
	})
}
