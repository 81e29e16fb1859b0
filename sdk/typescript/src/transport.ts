import { RoostError, type RoostErrorCode } from "./error.js";
import { exchange, keepAlive } from "./exchange.js";
import { Backoff, unlessAborted, type RetryOptions } from "./retry.js";
import { Tokens, type GetToken } from "./token.js";
import type { Operation } from "./types.js";

export type ClientOptions = {
  /** The server's address, such as `http://127.0.0.1:8080`, with or without `/graphql`. */
  url: string;
  /** How long a call keeps trying through one outage: by default 30 seconds. */
  patienceMs?: number;
  fetch?: typeof fetch;
} & ({ apiKey: string; getToken?: never } | { getToken: GetToken; apiKey?: never });

export interface RequestOptions extends RetryOptions {
  /** Whether it may be sent again when nobody knows if it ran. By default true, except for a mutation. */
  idempotent?: boolean;
}

export interface SubscribeOptions extends RetryOptions {
  /** Called each time that the stream opens. */
  onConnect?: (() => void) | undefined;
}

const passing: RoostErrorCode[] = ["NETWORK", "NO_TOKEN", "UNAVAILABLE", "RATE_LIMITED"];

/** Runs any operation, through outages, rate limits and the expiry of tokens. */
export class Transport {
  readonly #url: string;
  readonly #fetch: typeof fetch;
  readonly #tokens: Tokens;
  readonly #renewable: boolean;
  protected readonly patienceMs: number;

  constructor({ url, apiKey, getToken, patienceMs = 30_000, fetch = globalThis.fetch }: ClientOptions) {
    if (!apiKey === !getToken) throw new TypeError("Roost needs one of apiKey and getToken");
    this.#url = endpoint(url);
    this.#fetch = fetch;
    this.#tokens = new Tokens(getToken ?? (() => apiKey));
    this.#renewable = !apiKey;
    this.patienceMs = patienceMs;
  }

  /** Runs a query or a mutation, and returns its data. Any error in the response is thrown. */
  async request<Result = unknown, Variables = Record<string, unknown>>(
    operation: Operation<Result, Variables>,
    variables?: NoInfer<Variables>,
    options: RequestOptions = {},
  ): Promise<Result> {
    const query = source(operation);
    const idempotent = options.idempotent ?? !/\bmutation\b/.test(query);
    let data;
    for await (data of this.#run(query, () => variables, false, { ...options, idempotent }));
    return data as Result;
  }

  /**
   * Yields a subscription's results until the server completes it, and subscribes again when the connection breaks.
   * To go on from a cursor, give the variables as a function: it is called for each connection.
   */
  subscribe<Result = unknown, Variables = Record<string, unknown>>(
    operation: Operation<Result, Variables>,
    variables?: NoInfer<Variables | (() => Variables)>,
    options: SubscribeOptions = {},
  ): AsyncGenerator<Result, void> {
    const current = typeof variables === "function" ? (variables as () => Variables) : () => variables;
    return this.#run(source(operation), current, true, { ...options, idempotent: true }) as AsyncGenerator<Result, void>;
  }

  async *#run(query: string, variables: () => unknown, stream: boolean, options: RequestOptions & SubscribeOptions): AsyncGenerator {
    const { signal, idempotent } = options;
    const backoff = new Backoff(options, this.patienceMs);
    for (let justRenewed = false; ; ) {
      let token;
      let heard = 0;
      try {
        token = await unlessAborted(this.#tokens.get(), signal);
        const body = JSON.stringify({ query, variables: variables() });
        for await (const data of exchange({ fetch: this.#fetch, url: this.#url, token, body, stream, signal })) {
          // That it opens proves little: a server may open every stream, and then fail it.
          if (heard++ === 0) options.onConnect?.();
          else backoff.reset();
          signal?.throwIfAborted();
          if (data !== keepAlive) yield data;
        }
        return;
      } catch (error) {
        if (!(error instanceof RoostError)) throw error;
        const neverRan = token === undefined || error.status === 401 || error.status === 429;
        const renew: boolean = error.code === "UNAUTHENTICATED" && this.#renewable && (!justRenewed || heard > 1);
        if (error.code === "UNAUTHENTICATED" && token) this.#tokens.refused(token);
        if (!idempotent && !neverRan) throw error;

        justRenewed = renew;
        if (renew && token) continue;
        if (!passing.includes(error.code)) throw error;
        await backoff.wait(error);
      }
    }
  }
}

function endpoint(url: string): string {
  const base = "location" in globalThis ? location.href : undefined;
  try {
    const parsed = new URL(`${url.replace(/(\/graphql)?\/*$/, "")}/graphql`, base);
    if (/^https?:$/.test(parsed.protocol)) return parsed.href;
  } catch {
    // Reported below.
  }
  throw new TypeError(`Roost needs a url such as http://127.0.0.1:8080, not ${JSON.stringify(url)}`);
}

function source(operation: { toString(): string }): string {
  if (typeof operation === "object" && "definitions" in operation) {
    throw new TypeError("give the operation as a string, not as a parsed document");
  }
  return operation.toString();
}
