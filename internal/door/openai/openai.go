// Package openai offers agents as the models of OpenAI's Chat Completions API.
package openai

import (
	"log/slog"
	"net/http"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/internal/door"
	"github.com/roost-server/roost/internal/server"
)

// API serves the paths below /v1/.
type API struct {
	Agents *agents.Service
	Log    *slog.Logger
}

type object = map[string]any

// Route puts the API behind the server's guard.
func (a *API) Route() server.Route {
	return door.Door{Refuse: refuse, Log: a.Log}.Route(map[string]door.Handler{"GET /v1/models": a.listModels})
}

func (a *API) listModels(w http.ResponseWriter, r *http.Request) error {
	deployed, err := door.Deployed(r.Context(), a.Agents)
	if err == nil {
		door.Reply(w, http.StatusOK, object{"object": "list", "data": domain.Map(deployed, model)})
	}
	return err
}

func model(a *domain.Agent) object {
	return object{"id": a.Name, "object": "model", "created": a.CreatedAt.Unix(), "owned_by": "roost"}
}

func refuse(w http.ResponseWriter, _ *http.Request, status int, err *domain.Error) {
	door.Reply(w, status, object{"error": object{"code": err.Code, "message": err.Message}})
}
