package doors

import (
	"context"
	"log/slog"
	"math"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/credentials"
	"github.com/roost-server/roost/domain/documents"
	"github.com/roost-server/roost/domain/evaluation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/files"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/serving/server"
)

// Host is the node that a door opens onto.
type Host struct {
	Agents      *agents.Service
	Executions  *executions.Service
	Memory      *memory.Service
	Credentials *credentials.Service
	Documents   *documents.Service
	Evaluation  *evaluation.Service
	Files       *files.Service
	Budget      *budget.Service
	// Schema is the GraphQL schema, which names and describes the fields of every door.
	Schema *ast.Schema
	// Server is a function because the server is made from the routes.
	Server func() *server.Server
	Log    *slog.Logger
}

// Agent finds an agent by an id or a name that nothing has checked yet. The path says where the request has it.
func (h *Host) Agent(ctx context.Context, path, ref string) (*domain.Agent, error) {
	if err := CheckRef(path, ref); err != nil {
		return nil, err
	}
	return h.Agents.Get(ctx, ref)
}

// CheckRef refuses an id or a name that is missing, or that is not text.
func CheckRef(path, ref string) error {
	var p domain.Problems
	p.Required(path, ref, math.MaxInt)
	return p.Err()
}

// Deployed returns, by name, all the caller's agents that have a version to run.
func (h *Host) Deployed(ctx context.Context) (deployed []*domain.Agent, _ error) {
	for request := (domain.PageRequest{First: h.Agents.Limits.PageSize}); ; {
		page, err := h.Agents.List(ctx, "", "", request)
		if err != nil {
			return nil, err
		}
		deployed = append(deployed, xslices.Filter(page.Nodes, func(a *domain.Agent) bool { return a.Deployed != nil })...)
		if !page.PageInfo.HasNextPage {
			return deployed, nil
		}
		request.After = page.PageInfo.EndCursor
	}
}
