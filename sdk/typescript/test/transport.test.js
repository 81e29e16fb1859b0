// What a real server does not do on demand, from a fetch that is scripted.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Roost } from "@roost-server/client";

const url = "http://127.0.0.1:1";
const ok = () => Response.json({ data: { ok: true } });
const refusal = (code, status) => () => Response.json({ errors: [{ message: code, extensions: { code } }] }, { status });
const badGateway = () => new Response("<h1>Bad gateway</h1>", { status: 502 });

// A byte at a time, so that lines and characters are split.
const stream = (text) => () =>
  new Response(ReadableStream.from(Array.from(new TextEncoder().encode(text), (byte) => Uint8Array.of(byte))), {
    headers: { "Content-Type": "text/event-stream" },
  });
const next = (event) => `event: next\r\ndata: ${JSON.stringify({ data: { executionEvents: event } })}\r\n\r\n`;

function scripted(replies, options = { apiKey: "key" }) {
  const sent = [];
  async function fetch(_, { headers, body, signal }) {
    sent.push({ token: headers.Authorization.slice("Bearer ".length), ...JSON.parse(body) });
    return replies[Math.min(sent.length, replies.length) - 1](signal);
  }
  return { sent, client: new Roost({ url, fetch, ...options }) };
}

test("follow skips unknown events, and resumes after the last whole one", async () => {
  const text = { __typename: "TextDelta", sequence: 1, text: "Grüße 🐓" };
  const last = { __typename: "ExecutionFinished", sequence: 3 };
  const { client, sent } = scripted([
    stream(`:\n\n${next(text)}${next({ __typename: "InventedLater", sequence: 2 })}${next(last).slice(0, -2)}`),
    badGateway,
    stream(`${next(last)}event: complete\ndata:\n\n`),
  ]);
  const seen = [];
  for await (const event of client.follow("e")) seen.push(event);
  assert.deepEqual([seen, sent.map(({ variables }) => variables.after)], [[text, last], [0, 2, 2]]);
});

test("a mutation that may have run is sent again only if it is idempotent", async () => {
  await assert.rejects(scripted([badGateway, ok]).client.request("mutation { x }"), { code: "NETWORK", status: 502 });
  await scripted([badGateway, ok]).client.request("mutation { x }", {}, { idempotent: true });
  await scripted([refusal("RATE_LIMITED", 429), ok]).client.request("mutation { x }");
  await scripted([refusal("UNAVAILABLE", 503), ok]).client.request("{ x }");
});

test("patience and a signal each end the retries", async () => {
  const { client } = scripted([badGateway]);
  await assert.rejects(client.request("{ x }", {}, { patienceMs: 0 }), { name: "RoostError", message: /502.*Bad gateway/ });
  const leaving = new AbortController();
  await assert.rejects(client.request("{ x }", {}, { signal: leaving.signal, onRetry: () => leaving.abort() }), { name: "AbortError" });
});

test("a connection that goes silent is given up", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const silent = (signal) =>
    new Promise((_, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      setImmediate(() => t.mock.timers.tick(45_000));
    });
  await assert.rejects(scripted([silent]).client.request("mutation { x }"), { code: "NETWORK", message: /nothing came for 45 seconds/ });
});

// A websocket that accepts any token, and answers each subscription as it is told to.
function socketClient(answer) {
  class ScriptedSocket {
    constructor() {
      queueMicrotask(() => this.onopen());
    }
    close() {}
    send(text) {
      const { type, id, payload } = JSON.parse(text);
      const reply = (frame) => queueMicrotask(() => this.onmessage({ data: JSON.stringify({ id, ...frame }) }));
      if (type === "connection_init") reply({ type: "connection_ack" });
      if (type === "subscribe") answer(payload.variables, reply);
    }
  }
  return new Roost({ url, apiKey: "key", webSocket: ScriptedSocket });
}

test("a websocket that answers no ping is given up", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const client = socketClient(() => setImmediate(() => [1, 2, 3].forEach(() => t.mock.timers.tick(15_000))));
  await assert.rejects(client.follow("e", { patienceMs: 0 }).next(), { code: "NETWORK", message: /went silent/ });
});

test("a reader that falls far behind its websocket subscribes again, and misses nothing", async () => {
  const last = 12_000;
  const asked = [];
  const client = socketClient(({ after }, reply) => {
    asked.push(after);
    for (let sequence = after + 1; sequence <= last; sequence++) {
      const __typename = sequence < last ? "TextDelta" : "ExecutionFinished";
      reply({ type: "next", payload: { data: { executionEvents: { __typename, sequence } } } });
    }
    reply({ type: "complete" });
  });
  let seen = 0;
  for await (const { sequence } of client.follow("e")) assert.equal(sequence, ++seen);
  assert.deepEqual([seen, asked.length], [last, 2]);
});

function withTokens(replies, lifeMs) {
  let made = 0;
  return scripted(replies, { getToken: async () => ({ token: `t${++made}`, expiresAt: new Date(Date.now() + lifeMs).toISOString() }) });
}
const tokens = (sent) => sent.map(({ token }) => token);

test("a token is replaced before it expires, once for all who wait", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const { client, sent } = withTokens([ok], 900_000);
  for (const ms of [0, 860_000, 20_000]) {
    t.mock.timers.tick(ms);
    await Promise.all([client.request("{ x }"), client.request("{ x }")]);
  }
  assert.deepEqual(tokens(sent), ["t1", "t1", "t1", "t1", "t2", "t2"]);
});

test("a clock that is ahead does not cost a token a request", async () => {
  const { client, sent } = withTokens([ok], -3_600_000);
  await client.request("{ x }");
  await client.request("{ x }");
  assert.deepEqual(tokens(sent), ["t1", "t1"]);
});

test("a refused token is replaced once, for all who used it", async () => {
  const refused = refusal("UNAUTHENTICATED", 401);
  const some = withTokens([refused, refused, ok], 900_000);
  await Promise.all([some.client.request("mutation { x }"), some.client.request("{ x }")]);
  assert.deepEqual(tokens(some.sent), ["t1", "t1", "t2", "t2"]);

  const all = withTokens([refused], 900_000);
  await assert.rejects(all.client.request("{ x }"), { code: "UNAUTHENTICATED" });
  assert.deepEqual(tokens(all.sent), ["t1", "t2"]);
});

test("a getToken that fails is tried again", async () => {
  let calls = 0;
  const getToken = () => (++calls < 3 ? assert.fail("the back end is away") : "token");
  const { client } = scripted([ok], { getToken });
  await assert.rejects(client.request("{ x }", {}, { patienceMs: 0 }), { code: "NO_TOKEN", message: /the back end is away/ });
  await client.request("mutation { x }");
});

test("bad options are named", async () => {
  assert.throws(() => new Roost({ url }), /one of apiKey and getToken/);
  assert.throws(() => new Roost({ url: "localhost:8080", apiKey: "key" }), /a url such as/);
  await assert.rejects(scripted([ok], { getToken: () => ({}) }).client.request("{ x }"), /getToken must return a token/);
  await assert.rejects(scripted([ok]).client.request({ kind: "Document", definitions: [] }), /as a string/);
});
