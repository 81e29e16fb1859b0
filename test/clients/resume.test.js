import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import WebSocket from "ws";
import { startProxy } from "./proxy.js";
import { ask, key, startRoost } from "./roost.js";

const headers = { Authorization: `Bearer ${key}` };
const backOff = () => setTimeout(100);
const transports = {
  "graphql-ws": (host) =>
    ws.createClient({
      url: `ws://${host}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: headers,
      retryAttempts: 600,
      retryWait: backOff,
      shouldRetry: () => true, // by default a refused connection is final
    }),
  "graphql-sse": (host) => sse.createClient({ url: `http://${host}/graphql`, headers, retryAttempts: 600, retry: backOff }),
};

const events = `subscription ($id: ID!, $after: Int!) {
  executionEvents(executionId: $id, after: $after) {
    __typename
    sequence
    ... on TextDelta { call text }
    ... on ModelCallDiscarded { call }
    ... on ToolCallChanged { toolStatus }
  }
}`;

function agent(mockUrl) {
  return {
    name: "slow",
    modelId: "model/slow-tool-turn",
    connections: [
      { name: "model", service: "OPENAI_COMPATIBLE", endpoint: `${mockUrl}/v1` },
      { name: "shop", service: "HTTP", endpoint: mockUrl },
    ],
    config: { tools: [{ name: "get_order", http: { connection: "shop", path: "/orders/{id}" } }] },
  };
}

// Follows a new execution to its end, and calls interrupt at the first text. Both libraries send the same
// variables object again when they retry, so keeping `after` current is all that resuming takes.
async function follow(client, interrupt) {
  const { executeAgent } = await ask(client, `mutation { executeAgent(agentId: "slow", input: { message: "Where?" }) { id } }`);
  let connections = 0;
  let last = 0;
  const variables = {
    id: executeAgent.id,
    get after() {
      connections++;
      return last;
    },
  };
  const seen = [];
  let interrupted;
  for await (const { data, errors } of client.iterate({ query: events, variables })) {
    assert.equal(errors, undefined);
    seen.push(data.executionEvents);
    last = data.executionEvents.sequence;
    if (data.executionEvents.text) interrupted ??= Promise.resolve(interrupt());
  }
  await interrupted;
  assert.ok(connections > 1, "the client never had to resume");
  return { id: executeAgent.id, seen };
}

async function assertWhole(client, { id, seen }) {
  const { execution } = await ask(client, `query ($id: ID!) { execution(id: $id) { status text lastSequence } }`, { id });
  const discarded = seen.filter((event) => event.__typename === "ModelCallDiscarded").map((event) => event.call);
  const text = seen.filter((event) => event.text && !discarded.includes(event.call)).map((event) => event.text).join("");

  assert.equal(execution.status, "SUCCEEDED");
  assert.deepEqual(seen.map((event) => event.sequence), Array.from({ length: execution.lastSequence }, (_, i) => i + 1));
  assert.ok(seen.some((event) => event.toolStatus === "SUCCEEDED"));
  assert.equal(text, execution.text);
  assert.equal(text.split(" ").length, 200);
}

let roost;
before(async () => (roost = await startRoost()));
after(() => roost?.stop());

for (const [name, connect] of Object.entries(transports)) {
  describe(name, { timeout: 120_000 }, () => {
    async function open(t, host) {
      const client = connect(host);
      t.after(() => client.dispose());
      await ask(client, `mutation ($input: AgentInput!) { applyAgent(input: $input) { id } }`, { input: agent(roost.mockUrl) });
      return client;
    }

    test("resumes after its connection drops mid-answer", async (t) => {
      const proxy = await startProxy(roost.host);
      try {
        const client = await open(t, proxy.host);
        await assertWhole(client, await follow(client, proxy.drop));
      } finally {
        t.after(proxy.close); // after the client has said goodbye
      }
    });

    test("resumes after the server restarts mid-answer", async (t) => {
      const client = await open(t, roost.host);
      await assertWhole(client, await follow(client, roost.restart));
    });
  });
}
