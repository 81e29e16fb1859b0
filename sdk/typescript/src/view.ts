import type { Branch } from "./branch.js";
import { findUnplaced, groupsOf, toTurn, type Group, type Unplaced } from "./history.js";
import { reduce } from "./reduce.js";
import { newTurn, type Thumbs, type Turn, type UserMessage } from "./turn.js";
import type { ExecutionEvent } from "./types.js";

/** A message that is shown before it has been read back from the server. */
export interface Sending {
  message: UserMessage;
  steers: boolean;
  /** Null until it is accepted. */
  executionId: string | null;
}

/** Joins what a chat knows into turns: the stored branch, the events that it has followed, and what it is sending. */
export class View {
  #branch: Branch | null = null;
  #groups: Group[] = [];
  #unplaced: Unplaced = new Map();
  #sending: Sending[] = [];
  readonly #followed = new Map<string, Turn>();
  /** A turn keeps the key that it had before its execution had an id. */
  readonly #keys = new Map<string, string>();
  /** What has been given from here, by execution. A finished turn is not read again. */
  readonly #thumbs = new Map<string, Thumbs>();
  #made = new Map<string, { from: unknown[]; turn: Turn }>();

  get branch(): Branch | null {
    return this.#branch;
  }

  /** Takes in the newest messages. They were read after any message was accepted, so those need no longer be held apart. */
  setNewest(branch: Branch | null): void {
    this.#sending = this.#sending.filter(({ executionId }) => !executionId);
    this.#setBranch(branch);
  }

  addOlder({ messages, older }: Branch): void {
    if (this.#branch) this.#setBranch({ ...this.#branch, messages: [...messages, ...this.#branch.messages], older });
  }

  addEvent(event: ExecutionEvent): void {
    const id = event.executionId;
    this.#followed.set(id, reduce(this.#followed.get(id) ?? newTurn(id), event));
    if (event.__typename === "ExecutionFinished") this.#setBranch(this.#branch);
  }

  setThumbs(executionId: string, thumbs: Thumbs): void {
    this.#thumbs.set(executionId, thumbs);
  }

  addSending(message: UserMessage, steers: boolean): Sending {
    const sending = { message, steers, executionId: null };
    this.#sending.push(sending);
    return sending;
  }

  accept(sending: Sending, executionId: string): void {
    const isNew = !this.#keys.has(executionId) && !this.#groups.some((group) => group.executionId === executionId);
    if (isNew) this.#keys.set(executionId, sending.message.id);
    sending.executionId = executionId;
  }

  takeBack(sending: Sending): void {
    this.#sending = this.#sending.filter((other) => other !== sending);
  }

  /** A turn whose parts have not changed is the same object as the last time. */
  turns(): Turn[] {
    const groups = this.#groups.map((group) => ({ group, sending: [] as Sending[] }));
    for (const sending of this.#sending) {
      const { executionId, steers, message } = sending;
      const joined = groups.find(({ group }) => (executionId ? group.executionId === executionId : steers && !this.#isDone(group)));
      // One that does not steer, and yet has a turn, was sent again under its idempotency key.
      if (joined && steers) joined.sending.push(sending);
      if (!joined) groups.push({ group: { key: message.id, executionId, inherited: [], own: [], complete: false, next: undefined }, sending: [sending] });
    }

    const before = this.#made;
    this.#made = new Map();
    return groups.map(({ group, sending }) => {
      const key = this.#keys.get(group.key) ?? group.key;
      const followed = this.#followed.get(group.executionId ?? "");
      const thumbs = this.#thumbs.get(group.executionId ?? "");
      const from = [group.executionId, group.complete, followed, thumbs, group.next?.role === "ASSISTANT" ? group.next : !group.next, ...group.inherited, ...group.own, ...sending];
      const held = before.get(key);
      const same = held?.from.length === from.length && from.every((part, i) => part === held.from[i]);
      const said = sending.map(({ message }) => ({ ...message, waiting: message.id !== group.key }));
      const turn = same ? held.turn : { ...toTurn({ ...group, key }, followed, said), ...(thumbs !== undefined && { thumbs }) };
      this.#made.set(key, { from, turn });
      return turn;
    });
  }

  #isDone({ executionId, complete }: Group): boolean {
    return this.#followed.get(executionId ?? "")?.done ?? complete;
  }

  #setBranch(branch: Branch | null): void {
    this.#branch = branch;
    // One that has succeeded has messages, so if none is here, they are on another branch.
    const unanswered = new Map([...this.#unplaced].filter(([, { id }]) => this.#followed.get(id)?.status !== "SUCCEEDED"));
    this.#unplaced = branch ? findUnplaced(branch, unanswered) : new Map<string, never>();
    this.#groups = branch ? groupsOf(branch, this.#unplaced) : [];
  }
}
