package rest

import (
	"net/http"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/internal/doors"
)

// api holds the shapes of the responses.
type api struct {
	*doors.Host
	agent, config, connection, execution, metrics, health, logs, outputs, score, scores *doors.Shape
}

func newAPI(h *doors.Host) *api {
	a := &api{
		Host: h,
		agent: h.Shape("Agent", `id name description agentType team modelId status state stateReason version revision
			lastCanary connections createdAt updatedAt`),
		// What is read from an OpenAPI document is no setting, and could not be sent back.
		config:     h.Shape("AgentConfig", "").Without("tools.operations", "tools.skippedOperations", "tools.openapi.text"),
		connection: h.Shape("ApiConnection", ""),
		execution: h.Shape("Execution", `id agent { id name } version session { id name } tenant endUser inputMessage inputData task
			metadata status stopReason text citations data error usage toolCalls { `+callFields+` } pendingToolCalls { `+callFields+` }
			awaitingSignIn { `+callFields+` } lastSequence createdAt finishedAt`),
		score:   h.Shape("Score", ""),
		scores:  h.Shape("Execution", "scores"),
		metrics: h.Shape("AgentMetrics", ""),
		health:  h.Shape("AgentHealth", ""),
		logs:    h.Shape("AgentLogConnection", "nodes pageInfo"),
		outputs: h.Shape("AgentOutputConnection", "nodes pageInfo"),
	}
	a.scores.Type = &ast.Definition{Kind: ast.Object, Name: "Scores"} // The document has one schema of each name.
	for _, connection := range []*doors.Shape{a.connection, a.agent.Field("connections")} {
		connection.Nest("config", "endpoint", "hasApiKey", "options")
	}
	return a
}

const callFields = "id name kind arguments status interrupted result deadline decision signInTo signInUrl"

func (a *api) operations() []operation {
	ok := func(description string, body *doors.Shape) responses {
		return responses{http.StatusOK: {description, body}}
	}
	erased := response{description: "It was erased."}
	wait := a.Own(doors.WaitSeconds(0))
	return []operation{{
		method: "DELETE", path: "", name: "deleteAgent", summary: "Cancel the agent's work and erase it",
		responses: responses{http.StatusNoContent: erased}, serve: a.deleteAgent,
	}, {
		method: "POST", path: "/deploy", name: "deployAgent", summary: "Freeze the draft as the next version, or return to an earlier one; with a share, as a canary",
		body: a.Arguments("Mutation", "deployAgent", "version", "share", "autoRollback", "expectedRevision"), responses: ok("The agent.", a.agent),
		serve: a.deployAgent,
	}, {
		method: "POST", path: "/start", name: "startAgent", summary: "Start a deployed agent",
		responses: ok("The agent.", a.agent),
		serve:     a.startAgent,
	}, {
		method: "POST", path: "/stop", name: "stopAgent", summary: "Refuse new executions, and with force cancel the accepted ones",
		body: a.Arguments("Mutation", "stopAgent", "force"), responses: ok("The agent.", a.agent),
		serve: a.stopAgent,
	}, {
		method: "GET", path: "/status", name: "getStatus", summary: "Read the agent's state and connections",
		responses: ok("The agent.", a.agent),
		serve:     a.getStatus,
	}, {
		method: "GET", path: "/config", name: "getConfig", summary: "Read the configuration as deployed, or before the first deployment the draft",
		query: a.Own(`"Include the edits that are not deployed yet." draft: Boolean! = false`), responses: ok("The configuration.", a.config),
		serve: a.getConfig,
	}, {
		method: "PUT", path: "/config", name: "updateConfig", summary: "Edit the draft, as a JSON merge patch does",
		query: a.Arguments("Mutation", "updateAgent", "expectedRevision"), body: a.configInput(),
		responses: ok("The configuration with the edits, which take effect once deployed.", a.config),
		serve:     a.updateConfig,
	}, {
		method: "GET", path: "/logs", name: "getLogs", summary: "Read the log, newest first",
		query: a.Arguments("Agent", "logs", "minLevel", "first", "after"), responses: ok("A page.", a.logs),
		serve: a.getLogs,
	}, {
		method: "GET", path: "/output", name: "getOutput", summary: "Read what executions came to, newest first",
		query: a.Arguments("Agent", "outputs", "first", "after"), responses: ok("A page.", a.outputs),
		serve: a.getOutput,
	}, {
		method: "GET", path: "/metrics", name: "getMetrics", summary: "Read the totals over the agent's life",
		responses: ok("The totals.", a.metrics),
		serve:     a.getMetrics,
	}, {
		method: "GET", path: "/health", name: "getHealth", summary: "Read the agent's health",
		responses: ok("The checks, whatever they found.", a.health),
		serve:     a.getHealth,
	}, {
		method: "POST", path: "/connections", name: "applyConnection", summary: "Create or replace the connection of this name",
		body: a.connectionInput("ApiConnectionInput"), responses: ok("The connection.", a.connection),
		serve: a.applyConnection,
	}, {
		method: "PUT", path: "/connections/{connectionId}", name: "updateConnection", summary: "Edit a connection, as a JSON merge patch does",
		body: a.connectionInput("ApiConnectionPatch"), responses: ok("The connection.", a.connection),
		serve: a.updateConnection,
	}, {
		method: "DELETE", path: "/connections/{connectionId}", name: "deleteConnection", summary: "Erase a connection",
		responses: responses{http.StatusNoContent: erased}, serve: a.deleteConnection,
	}, {
		method: "POST", path: "/execute", name: "executeAgent", summary: "Run the agent",
		query: wait, body: a.Shape("ExecuteInput", ""), idempotent: true,
		responses: responses{
			http.StatusOK:       {"It has finished, in any status.", a.execution},
			http.StatusAccepted: {"It goes on. Location says where to read it.", a.execution},
		},
		serve: a.execute, ofExecutions: true,
	}, {
		method: "GET", path: "/executions/{executionId}", name: "getExecution", summary: "Read an execution",
		query: wait, responses: ok("The execution, finished or not.", a.execution),
		serve: a.getExecution, ofExecutions: true,
	}, {
		method: "DELETE", path: "/executions/{executionId}", name: "deleteExecution", summary: "Cancel an unfinished execution, or erase a finished one",
		responses: responses{http.StatusOK: {"It was unfinished, and is kept.", a.execution}, http.StatusNoContent: erased},
		serve:     a.deleteExecution, ofExecutions: true,
	}, {
		method: "GET", path: "/executions/{executionId}/scores", name: "getScores", summary: "Read an execution's scores, oldest first",
		responses: ok("The scores.", a.scores),
		serve:     a.getScores, ofExecutions: true,
	}, {
		method: "PUT", path: "/executions/{executionId}/scores/{name}", name: "scoreExecution", summary: "Store the key's score of this name",
		body: a.Shape("ScoreInput", "value comment"), responses: ok("The score.", a.score),
		serve: a.scoreExecution, ofExecutions: true,
	}, {
		method: "DELETE", path: "/executions/{executionId}/scores/{name}", name: "deleteScore", summary: "Take back the key's score, if there is one",
		responses: responses{http.StatusNoContent: erased},
		serve:     a.deleteScore, ofExecutions: true,
	}}
}
