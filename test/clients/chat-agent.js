// The agent that the tests of chat pages talk to. A word in the user's message picks what its model does.
import assert from "node:assert/strict";
import { key, startRoost } from "./roost.js";

export const whole = "This is the right answer, said once.";
export const voidText = "Void words ";
export const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const call = (name, given = {}) => ({ name, arguments: JSON.stringify(given) });
const order = call("get_order", { id: "ORD-10442" });
const refund = call("refund", { id: "ORD-10443", amountUsd: 120 });
const asks = {
  order: [order],
  refund: [refund],
  both: [refund, call("locate"), order],
  colour: [call("paint", { colour: "red" })],
  delegate: [call("clerk", { message: "refund" })],
};

// Each label makes two more words, which work once: `stall-<label>` never finishes, and `cut-<label>` loses its connection.
function script(labels) {
  const halfWay = { times: 1, reasoning: ["Void thought"], text: voidText };
  return [
    ...labels.flatMap((label) => [
      { contains: `stall-${label}`, ...halfWay, stall: true, stallAfter: 99 },
      { contains: `cut-${label}`, ...halfWay, toolCalls: [order], cut: true, delay: "50ms" },
    ]),
    { contains: "fail", status: 400 },
    ...Object.entries(asks).map(([contains, toolCalls]) => ({ contains, call: 1, text: "One moment.", toolCalls, argumentBytes: 8 })),
    { reasoning: ["Let me ", "think."], text: whole },
  ];
}

export async function startChatAgent(labels, env) {
  // One end user has all the chats, many at once, and so would come near the rate limit.
  const settings = { ROOST_NODE_EXPIRY: "2s", ROOST_CLIENT_RATE_LIMIT: "0", ...env };
  const roost = await startRoost({ models: { m: script(labels) }, env: settings });
  const url = `http://${roost.host}`;
  async function graphql(query, variables) {
    const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
    const response = await fetch(`${url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
    const { data, errors } = await response.json();
    assert.equal(errors, undefined);
    return Object.values(data)[0];
  }
  const shop = (path, method = "GET") => ({ connection: "shop", method, path });
  const tools = [
    { name: "get_order", http: shop("/orders/{id}") },
    { name: "refund", needsApproval: true, endUserMay: ["DECIDE"], parameters: { type: "object" }, http: shop("/refunds", "POST") },
    { name: "locate", client: true, endUserMay: ["ANSWER"] },
  ];
  const connections = [
    { name: "model", service: "OPENAI_COMPATIBLE", endpoint: `${roost.mockUrl}/v1` },
    { name: "shop", service: "HTTP", endpoint: roost.mockUrl },
  ];
  for (const [name, more] of [["clerk", []], ["shop", [{ name: "clerk", agent: "clerk" }]]]) {
    const input = { name, modelId: "model/m", connections, config: { recovery: { baseDelayMs: 1 }, tools: [...tools, ...more] } };
    await graphql(`mutation ($input: AgentInput!) { applyAgent(input: $input) { id } }`, { input });
  }
  const { token } = await graphql(`mutation { createClientToken(agentId: "shop", endUser: "ann") { token } }`);

  return {
    ...roost,
    url,
    graphql,
    token,
    // Returns the selected branch of one of Ann's sessions, oldest first.
    async stored(name) {
      const { messages } = await graphql(
        `query ($name: String!) { session(agentId: "shop", endUser: "ann", name: $name) {
          messages { nodes { role text data alternatives files { name } execution { id status toolCalls { name status result } } } } } }`,
        { name },
      );
      return messages.nodes.reverse();
    },
  };
}

// Returns `changed`, to be called when something may have changed, and `until`, which waits for a condition to hold.
export function signal() {
  const waiting = new Set();
  return {
    changed: () => waiting.forEach((check) => check()),
    until: (holds) =>
      new Promise((resolve) => {
        const check = () => holds() && waiting.delete(check) && resolve();
        waiting.add(check);
        check();
      }),
  };
}
