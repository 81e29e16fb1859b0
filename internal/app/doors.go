package app

import (
	"github.com/roost-server/roost/internal/door/openai"
	"github.com/roost-server/roost/internal/server"
)

// doors are the APIs besides GraphQL.
func (a *App) doors() map[string]server.Route {
	return map[string]server.Route{
		"/v1/": (&openai.API{Agents: a.services.Agents, Log: a.config.Log}).Route(),
	}
}
