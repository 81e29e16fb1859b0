import { BackEnd } from "./backend.js";
import { readNewest, readOlder } from "./branch.js";
import { RoostError } from "./error.js";
import { toTurns } from "./history.js";
import * as operations from "./operations.js";
import type { CredentialsQuery, Owner, Page, SessionQuery, SessionsQuery } from "./operations.js";
import { Backoff, sleep, type RetryOptions } from "./retry.js";
import type { SubscribeOptions } from "./transport.js";
import { isFinal, type Turn } from "./turn.js";
import type {
  CaseInput, Credential, Dataset, Decision, DocumentInfo, DocumentInput, ExecuteInput, Execution, ExecutionEvent, FileInfo, Json, ReplayInput,
  Score, ScoreInput, Session, SessionImport, ToolCall, ToolResult,
} from "./types.js";

export interface FollowOptions extends SubscribeOptions {
  /** The sequence number of the last event that you have. */
  after?: number;
}

export interface SessionPage {
  session: Session;
  /** Oldest first. One that is not `done` has only the user's message: `follow` it, and `reduce` gives the rest. */
  turns: Turn[];
  /** The `after` of the page before this one, or null. A page may begin in the middle of a turn. */
  older: string | null;
}

export interface UploadOptions extends RetryOptions {
  /** By default a `File`'s own. */
  name?: string | undefined;
  /** Whose file it is. A client token has its own, so leave this out. */
  endUser?: string | undefined;
  tenant?: string | undefined;
}

/** A client of one Roost server. A mutation is retried if the server makes it safe to repeat. */
export class Roost extends BackEnd {
  /** Starts an execution, and returns once it is stored. Retries share an idempotency key, so only one starts. */
  async execute(agentId: string, input: ExecuteInput, options?: RetryOptions): Promise<Execution> {
    const keyed = { ...input, idempotencyKey: input.idempotencyKey ?? randomKey() };
    return (await this.request(operations.execute, { agentId, input: keyed }, repeatable(options))).executeAgent;
  }

  /** Reads an execution as it is now, or null if there is none. */
  async execution(id: string, options?: RetryOptions): Promise<Execution | null> {
    return (await this.request(operations.read, { id }, options)).execution;
  }

  /** Yields an execution's events up to the last, each once and in order, whatever becomes of the connection. */
  async *follow(id: string, { after = 0, ...options }: FollowOptions = {}): AsyncGenerator<ExecutionEvent, void> {
    for (const backoff = new Backoff(options, this.patienceMs); ; ) {
      let ended = false;
      for await (const { executionEvents: event } of this.subscribe(operations.events, () => ({ id, after }), options)) {
        after = event.sequence;
        ended = event.__typename === "ExecutionFinished" || event.__typename === "EventsPruned";
        backoff.reset();
        if (Object.hasOwn(operations.eventFields, event.__typename)) yield event;
      }
      if (ended) return;
      // A stream also completes if the last event was not after `after`, or if the execution is erased.
      const execution = await this.execution(id, options);
      if (!execution) throw new RoostError("NOT_FOUND", `there is no execution ${id}`);
      if (isFinal(execution.status) && execution.lastSequence <= after) return;
      await backoff.wait(new RoostError("NETWORK", "the stream ended before the execution did"));
    }
  }

  /** Stops an execution. One that has finished is returned as it is. */
  async cancel(id: string, options?: RetryOptions): Promise<Execution> {
    return (await this.request(operations.cancel, { id }, repeatable(options))).cancelExecution;
  }

  /** Carries a failed execution on as a new one. Not for a client token. */
  async resume(id: string, options?: RetryOptions): Promise<Execution> {
    return (await this.request(operations.resume, { id }, repeatable(options))).resumeExecution;
  }

  /** Stores a score, in place of the caller's earlier one of that name. A client token scores only its own executions. */
  async score(executionId: string, score: ScoreInput, options?: RetryOptions): Promise<Score> {
    return (await this.request(operations.scoreExecution, { input: { ...score, executionId } }, repeatable(options))).scoreExecution;
  }

  /** Reads an execution's scores, oldest first, or null if there is no such execution. A client token gets only its own. */
  async scores(executionId: string, options?: RetryOptions): Promise<Score[] | null> {
    return (await this.request(operations.scores, { id: executionId }, options)).execution?.scores ?? null;
  }

  /** Takes back the caller's own score, if there is one. */
  async deleteScore(executionId: string, name: string, options?: RetryOptions): Promise<void> {
    await this.request(operations.deleteScore, { id: executionId, name }, repeatable(options));
  }

  /** Runs a finished execution again, with its tools answered from the recording. Not for a client token. */
  async replay(id: string, input: ReplayInput = {}, options?: RetryOptions): Promise<Execution> {
    return (await this.request(operations.replay, { ...input, id }, options)).replayExecution;
  }

  /** Adds cases to a dataset, which it creates if need be, in place of those of the same names. Not for a client token. */
  async addCases(dataset: string, cases: CaseInput[], options?: RetryOptions): Promise<Dataset> {
    return (await this.request(operations.addCases, { name: dataset, cases }, repeatable(options))).addCases;
  }

  /** Approves or rejects a call that is AWAITING_DECISION. CONFLICT if it was decided the other way. */
  async decide(toolCallId: string, decision: Decision, options?: RetryOptions): Promise<ToolCall> {
    const keyed = { ...decision, id: toolCallId, idempotencyKey: decision.idempotencyKey ?? randomKey() };
    return (await this.request(operations.decide, keyed, repeatable(options))).decideToolCall;
  }

  /** Answers a client tool's call that is AWAITING_RESULT. */
  async submitToolResult(toolCallId: string, result: ToolResult, options?: RetryOptions): Promise<ToolCall> {
    return (await this.request(operations.submit, { ...result, id: toolCallId }, repeatable(options))).submitToolResult;
  }

  /** Returns a link with which to sign in to a connection, given by its id or name, before any call needs that. */
  async startSignIn(connectionId: string, owner: Owner = {}, options?: RetryOptions): Promise<string> {
    return (await this.request(operations.startSignIn, { ...owner, connectionId }, repeatable(options))).startSignIn;
  }

  /** For the page at a connection's `redirectUrl`, with its `location.href`. NOT_FOUND unless the link was made for this person. */
  async finishSignIn(callbackUrl: string, owner: Owner = {}, options?: RetryOptions): Promise<Credential> {
    return (await this.request(operations.finishSignIn, { ...owner, callbackUrl }, options)).finishSignIn;
  }

  /** Lets an execution go on without a call that is AWAITING_SIGN_IN. */
  async declineSignIn(toolCallId: string, options?: RetryOptions): Promise<ToolCall> {
    return (await this.request(operations.declineSignIn, { id: toolCallId }, repeatable(options))).declineSignIn;
  }

  /** Lists what has been signed in to or set. A client token gets only its own end user's. */
  async credentials(query: CredentialsQuery = {}, options?: RetryOptions): Promise<Page<Credential>> {
    return (await this.request(operations.credentials, query, options)).credentials;
  }

  /** Stores the secret that a tenant's or a person's calls are to carry. Not for a client token. */
  async setCredential(connectionId: string, owner: Owner, secret: string, options?: RetryOptions): Promise<void> {
    await this.request(operations.setCredential, { ...owner, connectionId, secret }, repeatable(options));
  }

  /** Disconnects: erases a credential, and asks its authorization server to revoke it. */
  async deleteCredential(id: string, options?: RetryOptions): Promise<void> {
    await this.request(operations.deleteCredential, { id }, options);
  }

  /** Lists an agent's conversations, most recently used first. */
  async sessions(query: SessionsQuery, options?: RetryOptions): Promise<Page<Session>> {
    return (await this.request(operations.sessions, query, options)).sessions;
  }

  /** Loads a conversation's newest messages, or with `after` older ones. Null if it has not begun. */
  async session(query: SessionQuery, options?: RetryOptions): Promise<SessionPage | null> {
    const branch = await (query.after ? readOlder(this, query, options) : readNewest(this, query, null, options));
    return branch && { session: branch.session, turns: toTurns(branch), older: branch.older };
  }

  /** Makes the newest branch through a message the one that its conversation lists and continues. */
  async selectBranch(messageId: string, options?: RetryOptions): Promise<Session> {
    return (await this.request(operations.selectBranch, { messageId }, repeatable(options))).selectBranch;
  }

  /** Begins a conversation with another's history, up to and including a message. CONFLICT if the name is taken. */
  async forkSession(messageId: string, name: string, options?: RetryOptions): Promise<Session> {
    return (await this.request(operations.forkSession, { messageId, name }, options)).forkSession;
  }

  async renameSession(id: string, title: string, options?: RetryOptions): Promise<Session> {
    return (await this.request(operations.renameSession, { id, title }, repeatable(options))).renameSession;
  }

  /** Erases a conversation, with all its branches. */
  async deleteSession(id: string, options?: RetryOptions): Promise<void> {
    await this.request(operations.deleteSession, { id }, options);
  }

  /** Returns a conversation's selected branch as Chat Completions messages, or null if it has not begun. */
  async transcript(query: Pick<SessionQuery, "agentId" | "name" | "tenant" | "endUser">, options?: RetryOptions): Promise<Json[] | null> {
    return (await this.request(operations.transcript, query, options)).session?.transcript ?? null;
  }

  /** Begins a conversation with Chat Completions messages. CONFLICT if the name is taken. */
  async importSession(input: SessionImport, options?: RetryOptions): Promise<Session> {
    return (await this.request(operations.importSession, { input }, options)).importSession;
  }

  /** Stores a file, for messages to attach. A retry may store it twice, and the copy that is never used is collected. */
  async upload(file: Blob & { name?: string }, { name = file.name, tenant, endUser, ...options }: UploadOptions = {}): Promise<FileInfo> {
    if (!name) throw new TypeError("upload needs a File, or a Blob and its name");
    const answer = await this.transfer(`files?${new URLSearchParams({ name, ...(tenant && { tenant }), ...(endUser && { endUser }) })}`, file, options);
    return { problem: null, ...(JSON.parse(await answer.text()) as FileInfo) };
  }

  /**
   * Returns a file's bytes. The blob's type is always `application/octet-stream`: a `blob:` URL has your page's origin and
   * none of the server's headers, so under its own type an HTML or SVG file could run there.
   */
  async download(id: string, options?: RetryOptions): Promise<Blob> {
    return new Blob([await this.transfer(`files/${encodeURIComponent(id)}`, null, options)], { type: "application/octet-stream" });
  }

  async deleteFile(id: string, options?: RetryOptions): Promise<void> {
    await this.request(operations.deleteFile, { id }, options);
  }

  /** Makes a file the latest edition of a document, and returns while that is being read. Not for a client token. */
  async addDocument(file: Blob & { name?: string }, input: DocumentInput, options?: RetryOptions): Promise<DocumentInfo> {
    const name = file.name ?? input.source?.split("/").pop();
    const stored = await this.upload(file, { ...options, name, tenant: input.tenant, endUser: input.endUser });
    const edition = { ...input, source: input.source ?? stored.name, fileId: stored.id };
    return (await this.request(operations.addDocument, { input: edition }, repeatable(options))).addDocument;
  }

  /** Waits until a document's latest edition has been read, and returns it READY or FAILED. */
  async awaitDocument(id: string, options?: RetryOptions): Promise<DocumentInfo> {
    for (let ms = 50; ; ms = Math.min(ms * 1.5, 1000)) {
      const { document } = await this.request(operations.readDocument, { id }, options);
      if (!document) throw new RoostError("NOT_FOUND", `there is no document ${id}`);
      if (document.status !== "READING") return document;
      await sleep(ms, options?.signal);
    }
  }

  /** Erases a document, with its passages and its file. */
  async deleteDocument(id: string, options?: RetryOptions): Promise<void> {
    await this.request(operations.deleteDocument, { id }, options);
  }
}

const repeatable = (options: RetryOptions | undefined) => ({ ...options, idempotent: true });

/** Unlike `crypto.randomUUID`, it works on a page that is served without TLS. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
