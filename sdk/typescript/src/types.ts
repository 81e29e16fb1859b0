// The parts of schema.graphqls that the client's own operations use. A later server may add values to any enum.

import type { ExactNumber } from "./json.js";

export type Json = string | number | ExactNumber | boolean | null | Json[] | { [key: string]: Json };

export type ExecutionStatus = "QUEUED" | "RUNNING" | "WAITING" | "SUCCEEDED" | "FAILED" | "CANCELLED";
export type StepStatus = "PENDING" | "RUNNING" | "WAITING" | "SUCCEEDED" | "SKIPPED" | "FAILED" | "CANCELLED";
export type StopReason = "COMPLETE" | "LENGTH";
export type BusyPolicy = "ENQUEUE" | "REJECT" | "INTERRUPT" | "STEER";
export type EndUserRight = "SEE" | "DECIDE" | "ANSWER";
export type GuardrailStage = "INPUT" | "OUTPUT" | "TOOL_CALL" | "TOOL_RESULT";
export type GuardrailAction = "BLOCK" | "REDACT";
export type BudgetPeriod = "DAY" | "MONTH";
export type BudgetHolder = "TENANT" | "END_USER";
export type ScoreSource = "END_USER" | "BACK_END" | "CHECK" | "JUDGE";
export type Role = "USER" | "ASSISTANT" | "TOOL";

export type ToolCallStatus =
  | "AWAITING_DECISION" | "AWAITING_RESULT" | "AWAITING_SIGN_IN" | "RUNNING"
  | "SUCCEEDED" | "FAILED" | "REJECTED" | "EXPIRED" | "CANCELLED";

export type ExecutionErrorCode =
  | "PROVIDER_ERROR" | "NO_MODEL_AVAILABLE" | "TIMEOUT" | "MAX_TURNS" | "BUDGET_EXCEEDED"
  | "INVALID_OUTPUT" | "REFUSED" | "GUARDRAIL" | "MAX_DEPTH" | "STEP_FAILED" | "INTERNAL";

export type ErrorCode =
  | "UNAUTHENTICATED" | "FORBIDDEN" | "NOT_FOUND" | "INVALID_INPUT" | "CONFLICT"
  | "RATE_LIMITED" | "LIMIT_EXCEEDED" | "UNAVAILABLE" | "INTERNAL";

/** What an agent is asked. It needs a message, data, an image or a file, unless it asks for another answer with `replaces`. */
export interface ExecuteInput {
  message?: string;
  data?: Json;
  /** Each is base64, or a `data:` URL. */
  images?: { data: string }[];
  /** The ids of files from `upload`. */
  files?: string[];
  /** A stored message. With new content that is edited; without, it is answered again. The old branch stays. */
  replaces?: string;
  task?: string;
  /** Names the conversation to continue or begin. */
  session?: string;
  /** A client token has its own tenant, end user and context, so leave these out. */
  tenant?: string;
  endUser?: string;
  /** Trusted values, for `{{context.…}}` in instructions and tools. */
  context?: Record<string, Json>;
  whenBusy?: BusyPolicy;
  /** By default a random one. Give your own if you may repeat the call yourself. */
  idempotencyKey?: string;
  metadata?: Json;
}

export interface ExecutionError {
  code: ExecutionErrorCode;
  message: string;
}

export interface Execution {
  id: string;
  status: ExecutionStatus;
  /** The text of model call number `textCall`; partial until the execution succeeds. */
  text: string;
  textCall: number | null;
  /** What the marks in the text name. Empty until the execution has finished. */
  citations: Citation[];
  /** LENGTH if the answer was cut at the output limit. Null until the execution has succeeded. */
  stopReason: StopReason | null;
  data: Json;
  error: ExecutionError | null;
  lastSequence: number;
}

/** A recalled passage that an answer refers to. */
export interface Citation {
  /** What the answer's text has for it, such as `[S1]`. */
  mark: string;
  memoryId: string;
  source: string | null;
  page: number | null;
  heading: string | null;
  /** Empty for a client token where guardrails check the answer. */
  excerpt: string;
}

/** A file that was uploaded, or that a tool returned. Its name is whatever its sender chose. */
export type DocumentStatus = "READING" | "READY" | "FAILED";

export interface DocumentInput {
  agentId: string;
  /** Its name in citations, by default the file's. The same source again is a new edition. */
  source?: string | undefined;
  tenant?: string | undefined;
  endUser?: string | undefined;
  /** Every passage gets it. */
  metadata?: Json | undefined;
}

/** A file that has become an agent's knowledge. */
export interface DocumentInfo {
  id: string;
  source: string;
  /** That of the latest edition. After FAILED, the passages of the last READY one are still in place. */
  status: DocumentStatus;
  /** From 0 to 1. */
  progress: number;
  error: string | null;
  /** What was left out or guessed, such as pages that are scanned. */
  warning: string | null;
  passageCount: number;
  file: FileInfo;
}

export interface FileInfo {
  id: string;
  name: string;
  mediaType: string;
  /** In bytes. */
  size: number;
  /** Why a model cannot read its text, or not all of it: for example, that it is broken, encrypted or scanned. */
  problem?: string | null | undefined;
}

/** A client token gets `arguments` and `result` only if `endUserMay` has a right in it. */
export interface ToolCall {
  id: string;
  name: string;
  status: ToolCallStatus;
  /** It awaits a decision because it was sent and its outcome is unknown. Approving sends it again. */
  interrupted: boolean;
  /** While it is AWAITING_SIGN_IN: the connection whose credential it lacks. */
  signInTo: string | null;
  /** While it is AWAITING_SIGN_IN: where its person can sign in. Null if it is for the back end to give the credential. */
  signInUrl: string | null;
  arguments: Json;
  result: Json;
  endUserMay: EndUserRight[];
  /** What it returned as files. */
  files: FileInfo[];
}

/** One tenant's or one person's secret for a connection. Nothing shows the secret itself. */
export interface Credential {
  id: string;
  connectionId: string;
  connectionName: string;
  tenant: string | null;
  endUser: string | null;
  /** Whether it came from a sign-in, which granted `scopes`. */
  oauth: boolean;
  scopes: string[];
  createdAt: string;
}

export interface Decision {
  approve: boolean;
  /** The model is told the reason for a rejection. */
  reason?: string;
  /** Replaces the model's arguments. Not for a client token, and neither is `decidedBy`. */
  arguments?: Json;
  decidedBy?: string;
  /** By default a random one. It keeps a retry from approving a call again that was interrupted meanwhile. */
  idempotencyKey?: string;
}

/** `claim` is for a call that a worker has leased. */
export type ToolResult = ({ result: Json } | { error: string }) & { claim?: string };

export interface Session {
  id: string;
  name: string;
  title: string;
  tenant: string | null;
  endUser: string | null;
  updatedAt: string;
}

export interface SessionImport {
  agentId: string;
  name: string;
  tenant?: string | undefined;
  endUser?: string | undefined;
  /** Chat Completions messages, as `transcript` returns them. */
  messages: Json;
}

export interface ScoreInput {
  /** Thumbs are 0 and 1, under the name `thumbs`. */
  name: string;
  /** From 0 to 1, where 1 is best. */
  value: number;
  comment?: string | undefined;
}

export interface Score {
  name: string;
  value: number;
  comment: string | null;
  source: ScoreSource;
  createdAt: string;
}

export interface ReplayInput {
  /** By default the one that it ran. */
  version?: number | undefined;
  modelId?: string | undefined;
  /** The first model call to make again. By default 1. */
  fromCall?: number | undefined;
  /** The tools that are really called. */
  liveTools?: string[] | undefined;
}

/** An input, and what must come of it. It has either `fromExecution`, or a message, data or both. */
export interface CaseInput {
  /** Unique in its dataset. */
  name: string;
  fromExecution?: string;
  message?: string;
  data?: Json;
  tenant?: string;
  endUser?: string;
  context?: Record<string, Json>;
  /** By a tool's name, the result of each call of it that has no recording. */
  results?: Record<string, Json>;
  approve?: string[];
  /** As `expect` in a test file. */
  expect?: Record<string, Json>;
  rubric?: string;
}

export interface Dataset {
  id: string;
  name: string;
  version: number;
}

/** A whole tenant, or one person: the pair of an end user and their tenant, if they have one. */
export type Holder = { tenant: string; endUser?: string } | { tenant?: string; endUser: string };

export interface TokenRequest {
  agentId: string;
  tenant?: string;
  endUser: string;
  /** That of each execution that the token starts. Its holder cannot read it. */
  context?: Record<string, Json>;
  /** By default 900. */
  ttlSeconds?: number;
}

export interface BudgetStanding {
  budget: { holder: BudgetHolder; tenant: string | null; endUser: string | null; isDefault: boolean; period: BudgetPeriod; usd: number };
  spentUsd: number;
  resetsAt: string;
}

export interface Usage {
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
  costUsd: number | null;
}

/** What each type of event adds to the common fields. What a client token may not see is null. */
export interface EventFields {
  StatusChanged: { status: ExecutionStatus };
  ModelCallStarted: { call: number; modelId: string | null; reason: string | null };
  TextDelta: { call: number; text: string };
  ReasoningDelta: { call: number; reasoning: string | null };
  ToolArgumentsDelta: { call: number; index: number; name: string; argumentsText: string | null };
  ModelCallFinished: { call: number; usage: Usage | null };
  ModelCallDiscarded: { call: number; reason: string | null };
  ToolCallChanged: Omit<ToolCall, "id" | "status" | "files"> & { toolCallId: string; toolStatus: ToolCallStatus; childId: string | null };
  StepChanged: { step: string; stepStatus: StepStatus; output: Json; error: string | null };
  Steered: { messageId: string };
  HandedOff: { fromAgentId: string; agentId: string; agentName: string };
  GuardrailTripped: { guardrail: string | null; stage: GuardrailStage; action: GuardrailAction };
  MemoriesRecalled: { memories: { memoryId: string; content: string; score: number }[] | null };
  ContextCompressed: { messages: number; summarized: boolean };
  ExecutionFinished: { status: ExecutionStatus; execution: Execution };
  EventsPruned: { execution: Execution & { toolCalls: ToolCall[] } };
}

/** Any event, or those of the named types. `__typename` tells them apart. */
export type ExecutionEvent<Type extends keyof EventFields = keyof EventFields> = {
  [T in Type]: { __typename: T; executionId: string; sequence: number; timestamp: string } & EventFields[T];
}[Type];

/** A GraphQL document that carries its types, as GraphQL Code Generator's `TypedDocumentString` does. */
export interface Operation<Result, Variables> {
  __apiType?: (variables: Variables) => Result;
  toString(): string;
}
