import type { Citation, EventFields, ExecutionError, ExecutionStatus, FileInfo, Json, StopReason, ToolCall } from "./types.js";

/** One execution as a person sees it: what they said, and all that came of it. */
export interface Turn {
  /** Stays the same while the turn is held, so it can key a list. */
  key: string;
  /** Null while it is being sent, if it was imported, and once the execution has been deleted. */
  executionId: string | null;
  /** Null when `executionId` is. */
  status: ExecutionStatus | null;
  /** True once no more events are to come. */
  done: boolean;
  /** The last event that it includes; 0 for a turn that was made of stored messages. */
  sequence: number;
  messages: Message[];
  /** The id of its last stored message, from which to `regenerate` or `fork`. Null until that is known. */
  lastMessageId: string | null;
  /** True if another answer was asked for and none came. To have the earlier one back, `select` the `lastMessageId`. */
  hidesAnswer: boolean;
  /** LENGTH if the answer was cut at the output limit. Null until the execution has succeeded. */
  stopReason: StopReason | null;
  /** The result, where the agent has an output schema. */
  data: Json;
  error: ExecutionError | null;
  /** Its score named `thumbs`, which a conversation's `rate` sets. */
  thumbs: Thumbs;
}

export type Thumbs = "up" | "down" | null;

/** Each has an `id` that is unique in its turn. */
export type Message = UserMessage | AssistantMessage | HandoffMessage | GuardrailMessage;

export interface UserMessage {
  type: "user";
  id: string;
  text: string;
  /** As `data:` URLs. */
  images: string[];
  files: FileInfo[];
  data: Json;
  /** Its id on the server, for `edit` and `regenerate`. Null while it is being sent. */
  messageId: string | null;
  /** True while it waits to steer the turn: the model has not seen it yet. */
  waiting: boolean;
  /** Its other versions, if it has been edited. */
  edits: Alternatives | null;
  /** The other answers to it, if it has been answered again. */
  answers: Alternatives | null;
}

/** The messages that could stand in one place, oldest first, and which of them does. Give an id to `select`. */
export interface Alternatives {
  ids: string[];
  index: number;
}

/** A tool call that the model is still writing. */
export interface ToolDraft {
  index: number;
  name: string;
  /** The start of a JSON text. Empty for a client token, unless the tool gives the end user a right to its calls. */
  argumentsText: string;
}

/** One model call. */
export interface AssistantMessage {
  type: "assistant";
  id: string;
  text: string;
  /** What the marks in the text name. They come when the turn is done. */
  citations: Citation[];
  /** Empty in a stored message, and for a client token. */
  reasoning: string;
  modelId: string | null;
  /** While this is true the text may grow, or the whole message may be discarded. */
  streaming: boolean;
  /** `childId` marks a descendant's call, except to a client token. */
  toolCalls: (ToolCall & { childId?: string })[];
  /** Empty unless it is `streaming`. */
  toolDrafts: ToolDraft[];
}

export type HandoffMessage = { type: "handoff"; id: string } & Omit<EventFields["HandedOff"], "fromAgentId">;

export type GuardrailMessage = { type: "guardrail"; id: string } & EventFields["GuardrailTripped"];

/** The turn before any event, for `reduce` to start from. */
export function newTurn(executionId: string, messages: Message[] = []): Turn {
  const noOutcome = { lastMessageId: null, hidesAnswer: false, stopReason: null, data: null, error: null, thumbs: null };
  return { key: executionId, executionId, status: "QUEUED", done: false, sequence: 0, messages, ...noOutcome };
}

export function isFinal(status: ExecutionStatus): boolean {
  return status === "SUCCEEDED" || status === "FAILED" || status === "CANCELLED";
}

/** The turn's tool calls, in the order made. */
export function toolCallsOf(turn: Turn): AssistantMessage["toolCalls"] {
  return turn.messages.flatMap((message) => (message.type === "assistant" ? message.toolCalls : []));
}

export function userMessage(id: string, fields: Partial<UserMessage>): UserMessage {
  return { type: "user", id, text: "", images: [], files: [], data: null, messageId: null, waiting: false, edits: null, answers: null, ...fields };
}

export function assistantMessage(id: string, fields: Partial<AssistantMessage>): AssistantMessage {
  return { type: "assistant", id, text: "", citations: [], reasoning: "", modelId: null, streaming: false, toolCalls: [], toolDrafts: [], ...fields };
}

export function isEmpty(message: Message): boolean {
  return message.type === "assistant" && !message.text && !message.reasoning && message.toolCalls.length + message.toolDrafts.length === 0;
}
