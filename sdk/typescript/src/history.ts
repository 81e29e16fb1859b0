import type { Branch, HeldMessage } from "./branch.js";
import type { Unfinished } from "./operations.js";
import { assistantMessage, isEmpty, newTurn, userMessage, type Alternatives, type Message, type Thumbs, type Turn, type UserMessage } from "./turn.js";

/** The stored messages of one turn. */
export interface Group {
  key: string;
  executionId: string | null;
  /** What a regenerated answer follows: the user's message, and any of its turn before it. */
  inherited: HeldMessage[];
  /** Those of its own execution. */
  own: HeldMessage[];
  /** True if its execution has finished and has no messages but these. */
  complete: boolean;
  /** The message after them on the branch. */
  next: HeldMessage | undefined;
}

/** Executions that have no message of their own to give them a place, by the id of the message that they follow. */
export type Unplaced = Map<string, Unfinished>;

/** What an execution follows if all that is held comes after it. */
const beforeAll = "";

export function toTurns(branch: Branch): Turn[] {
  return groupsOf(branch, findUnplaced(branch, new Map())).map((group) => toTurn(group, undefined, []));
}

/**
 * A resumed or regenerating execution has no message until its model answers, and none at all if it fails first.
 * So one that was seen unfinished keeps its place.
 */
export function findUnplaced({ messages, unfinished, selected }: Branch, before: Unplaced): Unplaced {
  const placed = new Set(messages.map(({ execution }) => execution?.id));
  const unplaced = new Map([...before].filter(([anchor, { id }]) => anchor !== beforeAll && !placed.has(id) && !unfinished.includes(id)));
  for (const [i, execution] of selected.entries()) {
    if (placed.has(execution.id)) continue;
    const later = new Set(selected.slice(i + 1).map(({ id }) => id));
    const firstLater = messages.findIndex((message) => later.has(message.execution?.id ?? ""));
    const anchor = firstLater < 0 ? messages.at(-1) : messages[firstLater - 1];
    // Any other has a message, so the branch was left between the reading of the two.
    const mayLackMessages = execution.resumedFrom ?? (execution.replaces && anchor?.role === "USER");
    if (!anchor || mayLackMessages) unplaced.set(anchor?.id ?? beforeAll, execution);
  }
  return unplaced;
}

export function groupsOf({ messages: read, unfinished }: Branch, unplaced: Unplaced): Group[] {
  // A steering message moves when its execution takes it, so two pages may each have it.
  const taken = new Set(read.filter(({ steering, waiting }) => steering && !waiting).map(({ id }) => id));
  const messages = read.filter(({ id, waiting }) => !waiting || !taken.has(id));
  const groups: Group[] = [];
  function begin(key: string, executionId: string | null, regenerates: boolean): Group {
    const asked = regenerates ? groups.pop() : undefined;
    const complete = !unfinished.includes(executionId ?? "");
    const group = { key, executionId, inherited: asked ? [...asked.inherited, ...asked.own] : [], own: [], complete, next: undefined };
    groups.push(group);
    return group;
  }

  const outside = unplaced.get(beforeAll);
  if (outside) begin(outside.id, outside.id, false);
  for (const [i, message] of messages.entries()) {
    const { execution, role } = message;
    const executionId = execution?.id ?? null;
    let group = groups.at(-1);
    // A user's message in the middle of an execution has steered it.
    if (group?.executionId !== executionId || (role === "USER" && !execution)) {
      const regenerates = !!execution?.replaces && (role !== "USER" || message.steering) && messages[i - 1]?.role === "USER";
      group = begin(executionId ?? message.id, executionId, regenerates);
    }
    group.complete = message.settled && (group.complete || group.own.length === 0);
    group.own.push(message);
    group.next = messages[i + 1];
    const follower = unplaced.get(message.id);
    if (follower && (group.next?.role ?? "USER") === "USER") begin(follower.id, follower.id, !follower.resumedFrom);
  }
  return groups;
}

/**
 * An execution is told either by its stored messages or by its events, never by both. One that is not known to have
 * finished keeps only the user's messages, which no event holds. `sending` are those of them that have yet to be read back.
 */
export function toTurn({ key, executionId, inherited, own, complete, next }: Group, followed: Turn | undefined, sending: UserMessage[]): Turn {
  const stored = [...inherited, ...own];
  const show = (messages: HeldMessage[], from: number) => messages.flatMap((message, i) => shown(message, stored[from + i + 1] ?? next));
  const before = show(inherited, 0);
  const mine = show(own, inherited.length);
  const last = own.at(-1);
  const hidesAnswer = complete && !next && (last ? last.role === "USER" && last.execution?.status === "SUCCEEDED" : inherited.length > 0);

  if (complete && last && !(followed && fits(followed, own))) {
    const { status = null, stopReason = null, data = null, error = null } = last.execution ?? {};
    const outcome = { status, stopReason, data, error, done: true, lastMessageId: last.id, hidesAnswer, thumbs: thumbsOf(last) };
    return { ...newTurn(key), ...outcome, executionId, messages: [...before, ...mine, ...sending] };
  }
  const turn = followed ?? { ...newTurn(key), executionId, status: executionId ? "QUEUED" : null };
  const said = [...mine.filter((message) => message.type === "user"), ...sending];
  const lastMessageId = turn.done && complete ? (stored.at(-1)?.id ?? null) : null;
  return { ...turn, key, lastMessageId, hidesAnswer, thumbs: thumbsOf(last), messages: [...before, ...weave(said, withCitations(withFiles(turn.messages, own), own))] };
}

function thumbsOf(message: HeldMessage | undefined): Thumbs {
  const score = message?.execution?.scores.filter(({ name }) => name === "thumbs").at(-1);
  if (!score) return null;
  return score.value < 0.5 ? "down" : "up";
}

/** Events tell all of an execution, but a branch that replaces one of its user's messages has only its start. */
function fits(followed: Turn, own: HeldMessage[]): boolean {
  const lacksAnswer = followed.status === "SUCCEEDED" && own.at(-1)?.role !== "ASSISTANT";
  return !lacksAnswer && followed.messages.every(({ type, id }) => type !== "user" || own.some((message) => message.id === id));
}

/** Puts the user's messages among the events' own: the first ahead, each that has steered in its place, and the rest behind. */
function weave(said: UserMessage[], told: Message[]): Message[] {
  const steered = (id: string) => told.some((message) => message.id === id);
  const others = said.filter(({ id }) => !steered(id));
  const opening = others[0] && others[0] === said[0] && !others[0].waiting ? 1 : 0;
  const middle = told.flatMap((message): Message[] =>
    message.type === "user" ? said.filter(({ id }) => id === message.id).map((steer) => ({ ...steer, waiting: false })) : [message],
  );
  return [...others.slice(0, opening), ...middle, ...others.slice(opening)];
}

/** No event has the files that a tool returned. */
function withFiles(told: Message[], own: HeldMessage[]): Message[] {
  const files = new Map(own.flatMap(({ toolCalls }) => toolCalls.filter((call) => call.files.length > 0).map((call) => [call.id, call.files])));
  return told.map((message) =>
    message.type === "assistant" && message.toolCalls.some(({ id }) => files.has(id))
      ? { ...message, toolCalls: message.toolCalls.map((call) => ({ ...call, files: files.get(call.id) ?? [] })) }
      : message,
  );
}

/** Events have only the final answer's citations. */
function withCitations(told: Message[], own: HeldMessage[]): Message[] {
  const cited = new Map(own.filter(({ citations }) => citations.length > 0).map(({ text, citations }) => [text, citations]));
  return told.map((message) => {
    const citations = message.type === "assistant" && message.citations.length === 0 && cited.get(message.text);
    return citations ? { ...message, citations } : message;
  });
}

/** A tool's message is left out, since the call that it answers has the result. */
function shown(stored: HeldMessage, next: HeldMessage | undefined): Message[] {
  const { id, role, text, data, files, waiting, modelId, toolCalls, citations } = stored;
  if (role === "USER") {
    const images = stored.images?.map((image) => `data:${image.mediaType};base64,${image.data}`) ?? [];
    const answers = next && next.role !== "USER" ? alternativesOf(next) : null;
    return [userMessage(id, { messageId: id, text, data, images, files, waiting, edits: alternativesOf(stored), answers })];
  }
  const message = assistantMessage(id, { text, citations, modelId, toolCalls });
  return role === "ASSISTANT" && !isEmpty(message) ? [message] : [];
}

function alternativesOf({ id, alternatives }: HeldMessage): Alternatives | null {
  return alternatives.length > 1 ? { ids: alternatives, index: alternatives.indexOf(id) } : null;
}
