package door

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
)

// Deployed returns, by name, all the caller's agents that have a version to run.
func Deployed(ctx context.Context, service *agents.Service) (deployed []*domain.Agent, _ error) {
	for request := (domain.PageRequest{First: service.Limits.PageSize}); ; {
		page, err := service.List(ctx, "", request)
		if err != nil {
			return nil, err
		}
		deployed = append(deployed, domain.Filter(page.Nodes, func(a *domain.Agent) bool { return a.Deployed != nil })...)
		if !page.PageInfo.HasNextPage {
			return deployed, nil
		}
		request.After = page.PageInfo.EndCursor
	}
}
