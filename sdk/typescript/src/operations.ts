import type {
  CaseInput, Citation, Credential, Dataset, Decision, DocumentInfo, DocumentInput, EventFields, ExecuteInput, Execution, ExecutionEvent, FileInfo,
  Json, Operation, ReplayInput, Role, Score, ScoreInput, Session, SessionImport, ToolCall, ToolResult,
} from "./types.js";

const citations = "citations { mark memoryId source page heading excerpt }";
const execution = `id status text textCall ${citations} stopReason data error { code message } lastSequence`;
const files = "files { id name mediaType size problem }";
const toolCall = `id name status interrupted signInTo signInUrl arguments result endUserMay ${files}`;
const session = "id name title tenant endUser updatedAt";
const pageInfo = "pageInfo { hasNextPage endCursor }";

export const eventFields: Record<keyof EventFields, string> = {
  StatusChanged: "status",
  ModelCallStarted: "call modelId reason",
  TextDelta: "call text",
  ReasoningDelta: "call reasoning",
  ToolArgumentsDelta: "call index name argumentsText",
  ModelCallFinished: "call usage { inputTokens cachedInputTokens outputTokens costUsd }",
  ModelCallDiscarded: "call reason",
  ToolCallChanged: "toolCallId name toolStatus interrupted signInTo signInUrl arguments result endUserMay childId",
  StepChanged: "step stepStatus output error",
  Steered: "messageId",
  HandedOff: "fromAgentId agentId agentName",
  GuardrailTripped: "guardrail stage action",
  MemoriesRecalled: "memories { memoryId content score }",
  ContextCompressed: "messages summarized",
  ExecutionFinished: `status execution { ${execution} }`,
  EventsPruned: `execution { ${execution} toolCalls { ${toolCall} } }`,
};

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface SessionsQuery {
  agentId: string;
  /** A client token has its own tenant and end user, so leave these out. */
  tenant?: string | undefined;
  endUser?: string | undefined;
  /** The size of a page: by default 50. */
  first?: number | undefined;
  after?: string | undefined;
}

export interface SessionQuery extends SessionsQuery {
  name: string;
  /** Whether messages come with the bytes of their images, which are among their `files` anyway. By default they do. */
  inlineImages?: boolean | undefined;
}

/** Enough of a message to tell whether it has changed. */
export interface MessageOutline {
  id: string;
  parentId: string | null;
  alternatives: string[];
  waiting: boolean;
  files: ById[];
  execution: Pick<Execution, "id" | "status"> | null;
}

export interface StoredMessage extends MessageOutline {
  role: Role;
  steering: boolean;
  text: string;
  citations: Citation[];
  data: Json;
  modelId: string | null;
  images?: { mediaType: string; data: string }[];
  files: FileInfo[];
  toolCalls: ToolCall[];
  execution: (Pick<Execution, "id" | "status" | "stopReason" | "error" | "data"> & { replaces: string | null; scores: Pick<Score, "name" | "value">[] }) | null;
}

export interface Unfinished {
  id: string;
  replaces: string | null;
  resumedFrom: ById | null;
}

interface ById {
  id: string;
}

export const execute: Operation<{ executeAgent: Execution }, { agentId: string; input: ExecuteInput }> =
  `mutation ($agentId: ID!, $input: ExecuteInput!) { executeAgent(agentId: $agentId, input: $input) { ${execution} } }`;

export const read: Operation<{ execution: Execution | null }, ById> = `query ($id: ID!) { execution(id: $id) { ${execution} } }`;

export const cancel: Operation<{ cancelExecution: Execution }, ById> =
  `mutation ($id: ID!) { cancelExecution(id: $id) { ${execution} } }`;

export const resume: Operation<{ resumeExecution: Execution }, ById> =
  `mutation ($id: ID!) { resumeExecution(id: $id) { ${execution} } }`;

const score = "name value comment source createdAt";

export const scoreExecution: Operation<{ scoreExecution: Score }, { input: ScoreInput & { executionId: string } }> =
  `mutation ($input: ScoreInput!) { scoreExecution(input: $input) { ${score} } }`;

export const scores: Operation<{ execution: { scores: Score[] } | null }, ById> = `query ($id: ID!) { execution(id: $id) { scores { ${score} } } }`;

export const deleteScore: Operation<unknown, ById & { name: string }> = "mutation ($id: ID!, $name: String!) { deleteScore(executionId: $id, name: $name) }";

export const replay: Operation<{ replayExecution: Execution }, ById & ReplayInput> =
  `mutation ($id: ID!, $version: Int, $modelId: String, $fromCall: Int, $liveTools: [String!]) {
    replayExecution(id: $id, version: $version, modelId: $modelId, fromCall: $fromCall, liveTools: $liveTools) { ${execution} }
  }`;

export const addCases: Operation<{ addCases: Dataset }, { name: string; cases: CaseInput[] }> =
  "mutation ($name: String!, $cases: [CaseInput!]!) { addCases(input: { name: $name, cases: $cases }) { id name version } }";

export const decide: Operation<{ decideToolCall: ToolCall }, ById & Decision> =
  `mutation ($id: ID!, $approve: Boolean!, $reason: String, $arguments: JSON, $decidedBy: String, $idempotencyKey: String) {
    decideToolCall(
      id: $id, approve: $approve, reason: $reason, arguments: $arguments, decidedBy: $decidedBy, idempotencyKey: $idempotencyKey
    ) { ${toolCall} }
  }`;

export const submit: Operation<{ submitToolResult: ToolCall }, ById & ToolResult> =
  `mutation ($id: ID!, $result: JSON, $error: String, $claim: String) {
    submitToolResult(id: $id, result: $result, error: $error, claim: $claim) { ${toolCall} }
  }`;

export const events: Operation<{ executionEvents: ExecutionEvent }, ById & { after: number }> =
  `subscription ($id: ID!, $after: Int!) {
    executionEvents(executionId: $id, after: $after) {
      __typename executionId sequence timestamp
      ${Object.entries(eventFields).map(([type, fields]) => `... on ${type} { ${fields} }`).join("\n")}
    }
  }`;

export const sessions: Operation<{ sessions: Page<Session> }, SessionsQuery> =
  `query ($agentId: ID!, $tenant: String, $endUser: String, $first: Int = 50, $after: String) {
    sessions(agentId: $agentId, tenant: $tenant, endUser: $endUser, first: $first, after: $after) { nodes { ${session} } ${pageInfo} }
  }`;

export const sessionsChanged: Operation<{ sessionsChanged: Page<Session> }, SessionsQuery> =
  `subscription ($agentId: ID!, $tenant: String, $endUser: String, $first: Int = 50) {
    sessionsChanged(agentId: $agentId, tenant: $tenant, endUser: $endUser, first: $first) { nodes { ${session} } ${pageInfo} }
  }`;

export const sessionChanged: Operation<{ sessionChanged: ById }, ById> = "subscription ($id: ID!) { sessionChanged(id: $id) { id } }";

const sessionVariables = "$agentId: ID!, $name: String!, $tenant: String, $endUser: String, $first: Int = 50, $after: String";
const inSession = (fields: string) => `session(agentId: $agentId, name: $name, tenant: $tenant, endUser: $endUser) { ${session} ${fields} }`;
const messages = (fields: string) => `messages(first: $first, after: $after) { nodes { id parentId alternatives waiting ${fields} } ${pageInfo} }`;

const unfinished = "unfinished: unfinishedExecutions { id } selected: unfinishedExecutions(selected: true) { id replaces resumedFrom { id } }";

export const outline: Operation<
  { session: (Session & { messages: Page<MessageOutline>; unfinished: ById[]; selected: Unfinished[] }) | null },
  SessionQuery
> = `query (${sessionVariables}) { ${inSession(`${unfinished} ${messages("files { id } execution { id status }")}`)} }`;

const content = `role steering text ${citations} data modelId images @include(if: $inlineImages) { mediaType data } ${files} toolCalls { ${toolCall} }
  execution { id status stopReason data replaces error { code message } scores { name value } }`;

export const history: Operation<{ session: (Session & { messages: Page<StoredMessage> }) | null }, SessionQuery> =
  `query (${sessionVariables}, $inlineImages: Boolean! = true) { ${inSession(messages(content))} }`;

export const transcript: Operation<{ session: { transcript: Json[] } | null }, SessionQuery> =
  `query ($agentId: ID!, $name: String!, $tenant: String, $endUser: String) { session(agentId: $agentId, name: $name, tenant: $tenant, endUser: $endUser) { transcript } }`;

export const importSession: Operation<{ importSession: Session }, { input: SessionImport }> =
  `mutation ($input: SessionImportInput!) { importSession(input: $input) { ${session} } }`;

export const selectBranch: Operation<{ selectBranch: Session }, { messageId: string }> =
  `mutation ($messageId: ID!) { selectBranch(messageId: $messageId) { ${session} } }`;

export const forkSession: Operation<{ forkSession: Session }, { messageId: string; name: string }> =
  `mutation ($messageId: ID!, $name: String!) { forkSession(messageId: $messageId, name: $name) { ${session} } }`;

export const renameSession: Operation<{ renameSession: Session }, ById & { title: string }> =
  `mutation ($id: ID!, $title: String!) { renameSession(id: $id, title: $title) { ${session} } }`;

export const deleteSession: Operation<unknown, ById> = "mutation ($id: ID!) { deleteSession(id: $id) }";

export const deleteFile: Operation<unknown, ById> = "mutation ($id: ID!) { deleteFile(id: $id) }";

const credential = "id connectionId connectionName tenant endUser oauth scopes createdAt";

/** Whose credential is meant. A client token has its own, so leave both out. */
export interface Owner {
  tenant?: string | undefined;
  endUser?: string | undefined;
}

export interface CredentialsQuery extends Owner {
  /** A connection's id, or its name. */
  connectionId?: string | undefined;
  first?: number | undefined;
  after?: string | undefined;
}

export const credentials: Operation<{ credentials: Page<Credential> }, CredentialsQuery> =
  `query ($connectionId: ID, $tenant: String, $endUser: String, $first: Int = 50, $after: String) {
    credentials(connectionId: $connectionId, tenant: $tenant, endUser: $endUser, first: $first, after: $after) { nodes { ${credential} } ${pageInfo} }
  }`;

export const setCredential: Operation<unknown, Owner & { connectionId: string; secret: string }> =
  `mutation ($connectionId: ID!, $tenant: String, $endUser: String, $secret: String!) {
    setCredential(connectionId: $connectionId, tenant: $tenant, endUser: $endUser, secret: $secret)
  }`;

export const deleteCredential: Operation<unknown, ById> = "mutation ($id: ID!) { deleteCredential(id: $id) }";

export const startSignIn: Operation<{ startSignIn: string }, Owner & { connectionId: string }> =
  `mutation ($connectionId: ID!, $tenant: String, $endUser: String) { startSignIn(connectionId: $connectionId, tenant: $tenant, endUser: $endUser) }`;

export const finishSignIn: Operation<{ finishSignIn: Credential }, Owner & { callbackUrl: string }> =
  `mutation ($callbackUrl: String!, $tenant: String, $endUser: String) {
    finishSignIn(callbackUrl: $callbackUrl, tenant: $tenant, endUser: $endUser) { ${credential} }
  }`;

export const declineSignIn: Operation<{ declineSignIn: ToolCall }, ById> = `mutation ($id: ID!) { declineSignIn(toolCallId: $id) { ${toolCall} } }`;

const document = "id source status progress error warning passageCount file { id name mediaType size problem }";

export const addDocument: Operation<{ addDocument: DocumentInfo }, { input: DocumentInput & { fileId: string } }> =
  `mutation ($input: DocumentInput!) { addDocument(input: $input) { ${document} } }`;

export const readDocument: Operation<{ document: DocumentInfo | null }, ById> = `query ($id: ID!) { document(id: $id) { ${document} } }`;

export const deleteDocument: Operation<unknown, ById> = "mutation ($id: ID!) { deleteDocument(id: $id) }";
