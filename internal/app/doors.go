package app

import (
	"maps"
	"slices"

	"github.com/roost-server/roost/graph"
	"github.com/roost-server/roost/internal/doors"
	"github.com/roost-server/roost/internal/doors/a2a"
	"github.com/roost-server/roost/internal/doors/agui"
	"github.com/roost-server/roost/internal/doors/aisdk"
	"github.com/roost-server/roost/internal/doors/export"
	"github.com/roost-server/roost/internal/doors/files"
	"github.com/roost-server/roost/internal/doors/mcp"
	"github.com/roost-server/roost/internal/doors/openai"
	"github.com/roost-server/roost/internal/doors/rest"
	"github.com/roost-server/roost/internal/serving/server"
)

// doors are the APIs besides GraphQL.
func (a *App) doors() map[string]server.Route {
	host := &doors.Host{
		Agents: a.services.Agents, Executions: a.services.Executions, Memory: a.services.Memory, Files: a.services.Files, Log: a.config.Log,
		Documents: a.services.Documents, Evaluation: a.services.Evaluation,
		Budget: a.services.Budget, Credentials: a.services.Credentials, Schema: graph.NewExecutableSchema(graph.Config{}).Schema(), Server: func() *server.Server { return a.server },
	}
	routes := rest.Routes(host)
	maps.Copy(routes, openai.Routes(host))
	routes["/ai-sdk/"] = aisdk.Route(host)
	routes["/ag-ui/"] = agui.Route(host)
	routes["/a2a/"] = a2a.Route(host)
	routes["/mcp"] = mcp.Route(host)
	routes["/files"] = files.Route(host)
	routes["/files/"] = routes["/files"]
	routes["/tenants/"] = export.Route(host)
	return routes
}

// DoorPatterns lists all that the doors serve, each as "METHOD /path", so that a test can try every one.
func (a *App) DoorPatterns() (all []string) {
	for _, route := range a.doors() {
		all = append(all, route.Patterns...)
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}
