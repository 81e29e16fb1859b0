package graph

import (
	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/evaluation"
)

// AgentConfig is a configuration as it is read back, with what is stored beside it.
type AgentConfig struct {
	domain.AgentConfig
	ModelID     string
	APIKeyNames []string
}

// AgentMetrics are Roost's own totals of an agent, with those of its workers.
type AgentMetrics struct {
	domain.AgentMetrics
	domain.WorkerMetrics
}

// Replay is what is shown of an execution's domain.Replay.
type Replay struct {
	Execution *domain.Execution
	FromCall  *int
	ModelID   string
	LiveTools []string
}

// gqlgen binds to named types, so each kind of page needs a name.
type (
	AgentConnection           = domain.Page[*domain.Agent]
	AgentEdge                 = domain.Edge[*domain.Agent]
	AgentLogConnection        = domain.Page[*domain.AgentLog]
	AgentLogEdge              = domain.Edge[*domain.AgentLog]
	AgentOutputConnection     = domain.Page[*domain.AgentOutput]
	AgentOutputEdge           = domain.Edge[*domain.AgentOutput]
	AgentTransitionConnection = domain.Page[*domain.AgentTransition]
	AgentTransitionEdge       = domain.Edge[*domain.AgentTransition]
	CredentialConnection      = domain.Page[*domain.Credential]
	CredentialEdge            = domain.Edge[*domain.Credential]
	DocumentConnection        = domain.Page[*domain.SourceDocument]
	DocumentEdge              = domain.Edge[*domain.SourceDocument]
	ExecutionConnection       = domain.Page[*domain.Execution]
	ExecutionEdge             = domain.Edge[*domain.Execution]
	MemoryConnection          = domain.Page[*domain.Memory]
	MemorySourceConnection    = domain.Page[*domain.MemorySource]
	MemorySourceEdge          = domain.Edge[*domain.MemorySource]
	MemoryEdge                = domain.Edge[*domain.Memory]
	MessageConnection         = domain.Page[*conversation.Message]
	MessageEdge               = domain.Edge[*conversation.Message]
	SessionConnection         = domain.Page[*domain.Session]
	ToolCallConnection        = domain.Page[*domain.ToolCall]
	ToolCallEdge              = domain.Edge[*domain.ToolCall]
	TriggerConnection         = domain.Page[*domain.Trigger]
	TriggerEdge               = domain.Edge[*domain.Trigger]
	TriggerFiringConnection   = domain.Page[*domain.TriggerFiring]
	TriggerFiringEdge         = domain.Edge[*domain.TriggerFiring]
	WebhookConnection         = domain.Page[*domain.Webhook]
	WebhookEdge               = domain.Edge[*domain.Webhook]
	WebhookDeliveryConnection = domain.Page[*domain.WebhookDelivery]
	WebhookDeliveryEdge       = domain.Edge[*domain.WebhookDelivery]
	WorkflowConnection        = domain.Page[*domain.Workflow]
	WorkflowEdge              = domain.Edge[*domain.Workflow]
	UserConnection            = domain.Page[*domain.User]
	UserEdge                  = domain.Edge[*domain.User]
	AuditEntryConnection      = domain.Page[*domain.AuditEntry]
	AuditEntryEdge            = domain.Edge[*domain.AuditEntry]
	APIKeyConnection          = domain.Page[*domain.APIKey]
	APIKeyEdge                = domain.Edge[*domain.APIKey]
	BudgetConnection          = domain.Page[*domain.PersonBudget]
	BudgetEdge                = domain.Edge[*domain.PersonBudget]
	UsageRowConnection        = domain.Page[*domain.UsageRow]
	UsageRowEdge              = domain.Edge[*domain.UsageRow]
	DatasetConnection         = domain.Page[*domain.Dataset]
	DatasetEdge               = domain.Edge[*domain.Dataset]
	CaseConnection            = domain.Page[*domain.Case]
	CaseEdge                  = domain.Edge[*domain.Case]
	ExperimentConnection      = domain.Page[*evaluation.Report]
	ExperimentEdge            = domain.Edge[*evaluation.Report]
	CaseResultConnection      = domain.Page[*domain.CaseResult]
	CaseResultEdge            = domain.Edge[*domain.CaseResult]
	SessionEdge               = domain.Edge[*domain.Session]
)
