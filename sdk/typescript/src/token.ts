import { asRoostError, RoostError } from "./error.js";

/** What `createClientToken` returns. Without `expiresAt`, a token is used until the server refuses it. */
export interface Token {
  token: string;
  expiresAt?: string;
}

export type GetToken = () => Promise<Token | string> | Token | string;

const marginMs = 30_000;

/** Holds the current token. However many requests need a new one, `getToken` runs once at a time. */
export class Tokens {
  readonly #getToken: GetToken;
  #held: { token: string; staleAt: number } | undefined;
  #coming: Promise<string> | undefined;

  constructor(getToken: GetToken) {
    this.#getToken = getToken;
  }

  async get(): Promise<string> {
    if (this.#held && Date.now() < this.#held.staleAt) return this.#held.token;
    return (this.#coming ??= this.#renew().finally(() => (this.#coming = undefined)));
  }

  /** Forgets a token that was refused, unless it has been replaced since. */
  refused(token: string): void {
    if (this.#held?.token === token) this.#held = undefined;
  }

  async #renew(): Promise<string> {
    try {
      const given = await this.#getToken();
      const { token, expiresAt }: Partial<Token> = typeof given === "string" ? { token: given } : { ...given };
      if (typeof token !== "string" || !token) {
        throw new RoostError("UNAUTHENTICATED", "getToken must return a token, or { token, expiresAt }");
      }
      this.#held = { token, staleAt: staleAt(expiresAt) };
      return token;
    } catch (cause) {
      throw asRoostError(cause, "NO_TOKEN", "getToken failed");
    }
  }
}

function staleAt(expiresAt: string | undefined): number {
  const now = Date.now();
  const life = Date.parse(expiresAt ?? "") - now;
  // A new token that seems to have expired shows that this clock is ahead. Then only the server can tell.
  return life > 0 ? now + life - Math.min(marginMs, life / 2) : Infinity;
}
