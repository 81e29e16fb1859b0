import { readNewest, readOlder } from "./branch.js";
import { randomKey, type Roost, type UploadOptions } from "./client.js";
import { isNotFound, RoostError } from "./error.js";
import { Live, watch, type LiveState, type Stream } from "./live.js";
import * as operations from "./operations.js";
import type { RetryOptions } from "./retry.js";
import type { SubscribeOptions } from "./transport.js";
import { userMessage, type Thumbs, type Turn, type UserMessage } from "./turn.js";
import type { ExecuteInput, FileInfo, Json, Session } from "./types.js";
import { View } from "./view.js";

export interface ChatOptions {
  agentId: string;
  /** The conversation's name. It begins with the first message. */
  session: string;
  /** A client token has its own tenant and end user, so leave these out. */
  tenant?: string | undefined;
  endUser?: string | undefined;
  /** How many stored messages are loaded at a time: by default 50. */
  pageSize?: number | undefined;
  /** False leaves a stored message's `images` empty, for a page that shows them from its `files`. History then loads faster. */
  inlineImages?: boolean | undefined;
}

export interface ChatState extends LiveState {
  /** The selected branch, oldest first. */
  turns: Turn[];
  /** The cursor of what is before the turns, or null if nothing is. */
  older: string | null;
  /** Null until the conversation has begun. */
  session: Session | null;
  /** True if it was there, and has been deleted. Another message begins it anew. */
  deleted: boolean;
}

export interface ChatInput extends Omit<ExecuteInput, "session" | "tenant" | "endUser" | "files" | "replaces"> {
  /** What `upload` returned, or the files of another message. */
  files?: FileInfo[];
}

/** What both editing and sending take: a text, or a whole input. */
type Said = string | ChatInput;

const inputOf = (said: Said): ChatInput => (typeof said === "string" ? { message: said } : said);

/** One conversation, as it is changed from here or from anywhere else. */
export class Chat extends Live<ChatState> {
  readonly #client: Roost;
  readonly #query: operations.SessionQuery;
  readonly #view = new View();

  constructor(client: Roost, { agentId, session, tenant, endUser, pageSize, inlineImages }: ChatOptions) {
    super({ turns: [], older: null, session: null, deleted: false, loading: true, reconnecting: false, error: null });
    this.#client = client;
    this.#query = { agentId, name: session, tenant, endUser, first: pageSize, inlineImages };
  }

  /**
   * Shows the message at once, and returns its execution's id. If it is not accepted, it is taken back and this throws.
   * One that got no answer may have arrived all the same: to send it again, give both the same `idempotencyKey`.
   */
  send = async (said: Said): Promise<string> => {
    const input = inputOf(said);
    const sending = this.#view.addSending(unsent(input), input.whenBusy === "STEER");
    this.#show();
    return this.inOrder(async () => {
      try {
        const id = await this.#execute(input);
        this.#view.accept(sending, id);
        void this.catchUp();
        return id;
      } catch (error) {
        this.#view.takeBack(sending);
        throw error;
      } finally {
        this.#show();
      }
    });
  };

  /** Sends a message that joins the running turn before its next model call. With none running, it begins one. */
  steer = (said: Said): Promise<string> => this.send({ ...inputOf(said), whenBusy: "STEER" });

  /** Sends a message in place of one of the user's, on a new branch. It has only the files that it is given. */
  edit = (messageId: string, said: Said): Promise<string> => this.#change(() => this.#execute(inputOf(said), messageId));

  /** Has the user's message at or before this one answered again, on a new branch. */
  regenerate = (messageId: string, input: Pick<ChatInput, "whenBusy" | "idempotencyKey" | "metadata"> = {}): Promise<string> =>
    this.edit(messageId, input);

  /** Shows and continues the newest branch through a message, such as one of `edits` or `answers`. */
  select = async (messageId: string): Promise<void> => {
    await this.#change(() => this.#client.selectBranch(messageId));
  };

  /** Begins another conversation with this one's history up to a message, and returns it. By default its name is random. */
  fork = (messageId: string, name = randomKey()): Promise<Session> => this.inOrder(() => this.#client.forkSession(messageId, name));

  /** Gives a turn's execution a thumbs-up or a thumbs-down, or with null takes that back. */
  rate = (executionId: string, thumbs: Thumbs, comment?: string): Promise<void> =>
    this.inOrder(async () => {
      if (thumbs) await this.#client.score(executionId, { name: "thumbs", value: thumbs === "up" ? 1 : 0, comment });
      else await this.#client.deleteScore(executionId, "thumbs");
      this.#view.setThumbs(executionId, thumbs);
      this.#show();
    });

  rename = async (title: string): Promise<void> => {
    await this.#change(async () => this.#client.renameSession(await this.#sessionId(), title));
  };

  /** Erases the conversation, with all its branches. */
  remove = (): Promise<void> => this.#change(async () => this.#client.deleteSession(await this.#sessionId()));

  /** Stores a file as this conversation's end user's, for `send` to attach. */
  upload = (file: Blob, options?: Omit<UploadOptions, "tenant" | "endUser">): Promise<FileInfo> =>
    this.#client.upload(file, { ...options, tenant: this.#query.tenant, endUser: this.#query.endUser });

  /** Returns the selected branch as Chat Completions messages. */
  exportMessages = (): Promise<Json[]> => this.inOrder(async () => (await this.#client.transcript(this.#query)) ?? []);

  /** Begins the conversation with Chat Completions messages. CONFLICT if it has begun. */
  importMessages = async (messages: Json): Promise<void> => {
    const { agentId, name, tenant, endUser } = this.#query;
    await this.#change(() => this.#client.importSession({ agentId, name, tenant, endUser, messages }));
  };

  /** Cancels every unfinished turn: those that are still being sent too, and those of other branches. */
  stop = (): Promise<void> =>
    this.inOrder(async () => {
      const shown = this.getState().turns.flatMap(({ executionId, done }) => (executionId && !done ? [executionId] : []));
      const stored = this.#view.branch?.unfinished ?? [];
      // Newest first, or each would start as the one before it ends.
      for (const id of [...new Set([...stored, ...shown])].reverse()) await this.#client.cancel(id);
    });

  /** Loads the page before the first turn, if the state's `older` says that there is one. */
  loadOlder = (): Promise<void> =>
    this.inOrder(async () => {
      const after = this.#view.branch?.older;
      const page = after ? await readOlder(this.#client, { ...this.#query, after }) : null;
      if (page) this.#view.addOlder(page);
      this.#show();
    });

  protected async load(options: RetryOptions): Promise<Partial<ChatState>> {
    const branch = await readNewest(this.#client, this.#query, this.#view.branch, options);
    const { session, deleted } = this.getState();
    this.#view.setNewest(branch);
    return { ...this.#shown(), session: branch?.session ?? null, deleted: !branch && (deleted || !!session) };
  }

  /** A session runs one execution at a time, so it is enough to follow the oldest unfinished turn. */
  protected streams(shown: boolean): Record<string, Stream> {
    const { turns, session } = this.getState();
    const { executionId, sequence = 0 } = turns.find(({ done }) => !done) ?? {};
    const streams: Record<string, Stream> = {};
    if (executionId) streams[executionId] = (options) => this.#unlessErased(this.#follow(executionId, sequence, options));
    if (shown && session) streams[session.id] = (options) => this.#unlessErased(this.#watch(session.id, options));
    if (shown && !session) streams.beginning = (options) => this.#awaitBeginning(options);
    return streams;
  }

  async #follow(id: string, after: number, options: SubscribeOptions): Promise<void> {
    for await (const event of this.#client.follow(id, { ...options, after })) {
      this.#view.addEvent(event);
      this.#show();
    }
  }

  /** The server sends the session as the stream opens, so what happened during a break is not missed. */
  #watch(id: string, options: SubscribeOptions): Promise<void> {
    return watch(this.#client, operations.sessionChanged, { id }, options, () => void this.catchUp());
  }

  /** Another tab may begin the conversation. Until then it has no id to watch, so this watches the list. */
  #awaitBeginning(options: SubscribeOptions): Promise<void> {
    const { agentId, tenant, endUser, name } = this.#query;
    return watch(this.#client, operations.sessionsChanged, { agentId, tenant, endUser }, options, (result) => {
      if (result?.sessionsChanged.nodes.some((session) => session.name === name)) void this.catchUp();
    });
  }

  async #unlessErased(stream: Promise<void>): Promise<void> {
    try {
      await stream;
    } catch (error) {
      if (!isNotFound(error)) throw error;
      await this.catchUp();
    }
  }

  async #execute({ files, ...input }: ChatInput, replaces?: string): Promise<string> {
    const { agentId, name: session, tenant, endUser } = this.#query;
    const references = { ...(replaces && { replaces }), ...(files?.length && { files: files.map(({ id }) => id) }) };
    const person = { ...(tenant && { tenant }), ...(endUser && { endUser }) };
    return (await this.#client.execute(agentId, { ...input, ...person, ...references, session })).id;
  }

  /** Makes a change, and returns once the state shows it. */
  async #change<T>(change: () => Promise<T>): Promise<T> {
    const result = await this.inOrder(change);
    await this.refresh();
    return result;
  }

  async #sessionId(): Promise<string> {
    const session = this.getState().session ?? (await this.#client.session({ ...this.#query, first: 1 }))?.session;
    if (!session) throw new RoostError("NOT_FOUND", `the conversation ${this.#query.name} has not begun`);
    return session.id;
  }

  #shown(): Partial<ChatState> {
    return { turns: this.#view.turns(), older: this.#view.branch?.older ?? null };
  }

  #show(): void {
    this.set(this.#shown());
  }
}

function unsent({ message = "", data = null, images = [], files = [] }: ChatInput): UserMessage {
  // Browsers tell an image's format by its content, so any image type will do for bare base64.
  const urls = images.map((image) => (image.data.startsWith("data:") ? image.data : `data:image/png;base64,${image.data}`));
  return userMessage(randomKey(), { text: message, data, images: urls, files });
}
