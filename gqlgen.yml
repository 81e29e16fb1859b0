# There is no `resolver:` or `model:` section: resolvers are written by hand, one file a noun, and every type is bound.
schema: [schema.graphqls]
exec:
  package: graph
  filename: graph/generated.go

skip_mod_tidy: true
skip_validation: true
omit_complexity: true
omit_root_models: true
omit_gqlgen_version_in_file_notice: true

autobind:
  - github.com/roost-server/roost/graph
  - github.com/roost-server/roost/domain

models:
  # Scalars
  ID: {model: github.com/roost-server/roost/graph.String}
  String: {model: github.com/roost-server/roost/graph.String}
  Int: {model: github.com/roost-server/roost/graph.Int}
  Int64: {model: github.com/99designs/gqlgen/graphql.Int64}
  DateTime: {model: github.com/roost-server/roost/graph.DateTime}
  JSON: {model: github.com/roost-server/roost/graph.JSON}

  # Enums that have another name in Go
  ApiConnectionStatus: {model: github.com/roost-server/roost/domain.ConnectionStatus}
  ErrorCode: {model: github.com/roost-server/roost/domain.Code}
  ExecutionErrorCode: {model: github.com/roost-server/roost/domain.FailureCode}
  RecoveryStrategy: {model: github.com/roost-server/roost/domain.Strategy}
  GuardrailStage: {model: github.com/roost-server/roost/domain.Stage}
  GuardrailAction: {model: github.com/roost-server/roost/domain.GuardAction}
  ToolCallKind: {model: github.com/roost-server/roost/domain.CallKind}
  WebhookVerification: {model: github.com/roost-server/roost/domain.Verification}
  EndUserRight: {model: github.com/roost-server/roost/domain.Right}

  # Inputs in which absent and null differ reach the services as JSON documents.
  AgentInput: &document {model: "map[string]any"}
  AgentPatch: *document
  ResourcesInput: *document
  AgentConfigInput: *document
  LimitsInput: *document
  RoutingInput: *document
  MemoryPolicyInput: *document
  RecallFilterInput: *document
  ContextPolicyInput: *document
  HooksInput: *document
  HealthPolicyInput: *document
  RecoveryInput: *document
  ApiConnectionInput: *document
  ApiConnectionPatch: *document
  OAuthInput: *document
  MemoryPatch: *document
  WebhookPatch: *document
  MemoryRetentionInput: *document
  MemoryCapInput: {model: github.com/roost-server/roost/domain.MemoryCap}
  ToolInput: {model: github.com/roost-server/roost/domain.Tool}
  HttpToolInput: {model: github.com/roost-server/roost/domain.HTTPTool}
  OpenApiToolInput: {model: github.com/roost-server/roost/domain.OpenAPITool}
  A2aToolInput: {model: github.com/roost-server/roost/domain.A2ATool}
  McpToolInput: {model: github.com/roost-server/roost/domain.MCPTool}
  GuardrailInput: {model: github.com/roost-server/roost/domain.Guardrail}
  ScorerInput: {model: github.com/roost-server/roost/domain.Scorer}
  WorkflowInput: *document
  WorkflowConfigInput: *document
  WorkflowStepInput: {model: github.com/roost-server/roost/domain.Step}
  RememberStepInput: {model: github.com/roost-server/roost/domain.RememberStep}
  TaskInput: {model: github.com/roost-server/roost/domain.Task}
  HookInput: {model: github.com/roost-server/roost/domain.Hook}
  CustomCheckInput: {model: github.com/roost-server/roost/domain.CustomCheck}
  AgentLogInput: {model: github.com/roost-server/roost/domain.LogLine}
  CounterInput: {model: github.com/roost-server/roost/domain.Counter}
  TimingInput: {model: github.com/roost-server/roost/domain.Timing}
  ModelInput: {model: github.com/roost-server/roost/domain.ModelInfo}

  # Types that have another name in Go
  EndUser: &holdings {model: github.com/roost-server/roost/domain.Holdings}
  Tenant: *holdings
  Budget: {model: github.com/roost-server/roost/domain.PersonBudget}
  AgentHealth: {model: github.com/roost-server/roost/domain.Health}
  AgentMetrics: {model: github.com/roost-server/roost/graph.AgentMetrics}
  AppliedResources: {model: github.com/roost-server/roost/domain/resources.Applied}
  ApiConnection: {model: github.com/roost-server/roost/domain.Connection}
  Document: {model: github.com/roost-server/roost/domain.SourceDocument}
  Experiment: {model: github.com/roost-server/roost/domain/evaluation.Report, fields: {arms: {resolver: true}}}
  Replay: {model: github.com/roost-server/roost/graph.Replay}
  ExecutionError: {model: github.com/roost-server/roost/domain.Failure, fields: {message: {resolver: true}}}
  ExecutionEvent: {model: github.com/roost-server/roost/domain.Event}
  HttpTool: {model: github.com/roost-server/roost/domain.HTTPTool}
  Message: {model: github.com/roost-server/roost/domain/conversation.Message, fields: {text: {resolver: true}, data: {resolver: true}}}
  UserMessage: {model: github.com/roost-server/roost/domain/conversation.Message}
  MemoryImportInput: {model: github.com/roost-server/roost/domain/imports.Upload}
  MemoryImport: {model: github.com/roost-server/roost/domain/imports.Report}
  MemoryColumnInput: &column {model: github.com/roost-server/roost/domain/imports.Column}
  MemoryColumn: *column
  CaseImportInput: {model: github.com/roost-server/roost/domain/imports.CaseUpload}
  CaseColumnInput: {model: github.com/roost-server/roost/domain/imports.CaseColumn}
  CaseImport: {model: github.com/roost-server/roost/domain/imports.CaseImport}
  ImportedRow: {model: github.com/roost-server/roost/domain/imports.ShownRow}
  StepMessage: {model: github.com/roost-server/roost/domain/flow.StepMessage}
  ModelOverride: {model: github.com/roost-server/roost/domain.ModelInfo}
  OpenApiTool: {model: github.com/roost-server/roost/domain.OpenAPITool}
  OpenApiOperation: {model: github.com/roost-server/roost/domain.OpenAPIOperation, fields: &operationId {operationId: {fieldName: ID}}}
  SkippedOperation: {model: github.com/roost-server/roost/domain.SkippedOperation, fields: *operationId}
  A2aTool: {model: github.com/roost-server/roost/domain.A2ATool}
  McpTool: {model: github.com/roost-server/roost/domain.MCPTool}
  ClaimedCall: {model: github.com/roost-server/roost/domain/executions.ClaimedCall}
  WorkflowStep: {model: github.com/roost-server/roost/domain.Step}
  WorkflowConfig: {model: github.com/roost-server/roost/graph.AgentConfig}
  ApiKey: {model: github.com/roost-server/roost/domain.APIKey}
  ApiKeyConnection: {model: github.com/roost-server/roost/graph.APIKeyConnection}
  ApiKeyEdge: {model: github.com/roost-server/roost/graph.APIKeyEdge}
  ClientToken: {model: github.com/roost-server/roost/domain/access.ClientToken}
  NewApiKey: {model: github.com/roost-server/roost/domain/access.NewKey}

  # Fields that only look like one of the Go type's
  Agent:
    fields:
      draft: {resolver: true}
      draftVersion: {resolver: true}
      metrics: {resolver: true}
  Execution:
    fields:
      usage: {resolver: true}
      inputMessage: {resolver: true}
      inputData: {resolver: true}
      replay: {resolver: true}
  Memory:
    fields:
      page: {resolver: true}
      position: {resolver: true}
  Workflow:
    fields:
      revision: {resolver: true}
  Session:
    fields:
      title: {resolver: true}
  ToolCall: &payload
    fields:
      arguments: {resolver: true}
      result: {resolver: true}
      signInUrl: {resolver: true}
  ToolCallChanged: *payload
  ToolArgumentsDelta:
    fields:
      argumentsText: {resolver: true}
  Image:
    fields:
      data: {resolver: true}
