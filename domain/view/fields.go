package view

import (
	"context"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
)

// forClients lists, by their names in the API, the fields that a client token is shown. A field that is added to the
// schema is hidden until it is added here.
var forClients = map[string][]string{
	"Agent": {"id", "userId", "name", "description", "status", "state", "createdAt", "updatedAt"},
	"Execution": {
		"id", "agent", "version", "resumedFrom", "session", "tenant", "endUser", "inputMessage", "inputData", "task", "status", "text", "textCall",
		"stopReason", "data", "error", "children", "steps", "toolCalls", "pendingToolCalls", "events", "lastSequence", "createdAt", "finishedAt",
		"replaces", "awaitingSignIn", "citations", "scores",
	},
	"Score":          {"name", "value", "comment", "source", "createdAt"},
	"ExecutionError": {"code", "message"},
	"Session":        {"id", "name", "tenant", "endUser", "title", "updatedAt", "messages", "transcript", "unfinishedExecutions"},
	"Message":        {"id", "parentId", "alternatives", "steering", "waiting", "role", "text", "data", "images", "files", "toolCalls", "execution", "createdAt", "citations"},
	"Citation":       {"mark", "memoryId", "source", "page", "heading", "excerpt"},
	"Image":          {"mediaType", "data"},
	"File":           {"id", "name", "mediaType", "size", "problem"},
	"ToolCall":       {"id", "execution", "name", "kind", "status", "interrupted", "deadline", "endUserMay", "arguments", "result", "files", "signInUrl", "signInTo", "recorded", "diverged"},
	"Credential":     {"id", "connectionId", "connectionName", "tenant", "endUser", "oauth", "scopes", "createdAt"},

	"StatusChanged":      {"status"},
	"ModelCallStarted":   {"call"},
	"TextDelta":          {"call", "text"},
	"ReasoningDelta":     {"call"},
	"ToolArgumentsDelta": {"call", "index", "name", "argumentsText"},
	"ModelCallFinished":  {"call"},
	"ModelCallDiscarded": {"call"},
	"ToolCallChanged":    {"toolCallId", "name", "toolStatus", "interrupted", "endUserMay", "arguments", "result", "signInUrl", "signInTo"},
	"HandedOff":          {"fromAgentId", "agentId", "agentName"},
	"Steered":            {"messageId"},
	"GuardrailTripped":   {"stage", "action"},
	"ContextCompressed":  {"messages", "summarized"},
	"ExecutionFinished":  {"status", "execution"},
	"EventsPruned":       {"execution"},
}

// forTenants lists what a key that is confined to a tenant is shown of the types that all tenants share. Their other fields
// tell of other tenants' work, or of how the owner has set things up.
var forTenants = map[string][]string{
	"Agent":    append([]string{"version"}, forClients["Agent"]...),
	"Workflow": {"id", "name", "version"},
	"User":     {"id", "name"},
}

// The roots of the API, the parts of a page and the header of an event hold nothing that needs hiding.
var (
	openTypes  = []string{"Query", "Mutation", "Subscription", "PageInfo"}
	openFields = []string{"nodes", "edges", "pageInfo", "totalCount", "cursor", "node", "executionId", "sequence", "timestamp"}
)

// Shows reports whether the context's caller may read a field of one of the API's types. A door asks before it follows
// a link from one object to another, since the services check only the object that a request starts from.
func Shows(ctx context.Context, typeName, field string) bool {
	caller := domain.CallerOf(ctx)
	if caller == nil || caller.Person == (domain.Person{}) {
		return true
	}
	if !caller.IsClient() {
		shown, isShared := forTenants[typeName]
		return !isShared || slices.Contains(shown, field) || strings.HasPrefix(field, "__")
	}
	isOpen := slices.Contains(openTypes, typeName) || slices.Contains(openFields, field) || strings.HasPrefix(typeName, "__")
	return isOpen || slices.Contains(forClients[typeName], field)
}
