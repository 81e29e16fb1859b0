// The official client uses agents as tools, under the protocol with a handshake and the one without.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { ask, key } from "./roost.js";
import { startShop } from "./shop.js";

const headers = { Authorization: `Bearer ${key}` };

describe("the official MCP client", { timeout: 120_000 }, () => {
  let shop;
  before(async () => (shop = await startShop()));
  after(() => shop?.stop());

  async function connect(t, mode) {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(new StreamableHTTPClientTransport(new URL(`${shop.url}/mcp`), { requestInit: { headers } }));
    t.after(() => client.close());
    return client;
  }

  for (const mode of ["legacy", "auto"]) {
    test(`calls agents and searches memory: ${mode}`, async (t) => {
      const client = await connect(t, mode);
      assert.equal(client.getNegotiatedProtocolVersion() >= "2026-07-28", mode === "auto");
      // From here on it holds each result to its tool's output schema.
      const { tools } = await client.listTools();
      assert.deepEqual(tools.slice(0, 4).map(({ name }) => name), ["careful", "counter", "support", "search_memory"]);

      const steps = [];
      const onprogress = ({ message }) => steps.push(message);
      const answer = await client.callTool({ name: "support", arguments: { message: "Where is my order?" } }, { onprogress });
      assert.deepEqual(answer.content, [{ type: "text", text: "It has shipped." }]);
      assert.ok(steps[0].includes(answer.structuredContent.executionId));

      const counted = await client.callTool({ name: "counter", arguments: { message: "count" } });
      assert.deepEqual(counted.structuredContent.data, { words: ["one"] });
      assert.equal((await client.callTool({ name: "support", arguments: { message: "fail" } })).isError, true);

      await ask(shop.client, `mutation { storeMemories(input: [{ agentId: "support", content: "Kettles ship on Monday.", key: "k" }]) { id } }`);
      const found = await client.callTool({ name: "search_memory", arguments: { agentId: "support", query: "kettles" } });
      assert.equal(found.structuredContent.matches[0].excerpt, "Kettles ship on Monday.");
    });

    test(`cancels: ${mode}`, async (t) => {
      const client = await connect(t, mode);
      const leaving = new AbortController();
      const options = { signal: leaving.signal, onprogress: ({ message }) => leaving.abort(message.split(" ")[1]) };
      await assert.rejects(client.callTool({ name: "support", arguments: { message: "stall" } }, options));
      const response = await fetch(`${shop.url}/api/agents/support/executions/${leaving.signal.reason}?waitSeconds=30`, { headers });
      assert.equal((await response.json()).status, "cancelled");
    });
  }
});
