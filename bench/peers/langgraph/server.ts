// LangGraph.js with its Postgres checkpointer and store, behind the least that can serve it.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";

import { AIMessageChunk, SystemMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";

import { type Agent, env, settings } from "./settings.js";
import { namespace, openStore } from "./store.js";

const checkpointer = PostgresSaver.fromConnString(env.DATABASE_URL);
const store = settings.memories.length > 0 ? await openStore() : undefined;

async function callShop(agent: Agent, name: string, input: unknown): Promise<string> {
  const response = await (name === "get_order"
    ? fetch(env.MOCK_URL + agent.orders + encodeURIComponent((input as { id: string }).id))
    : fetch(`${env.MOCK_URL}/shop/${name}`, { method: "POST", body: JSON.stringify(input) }));
  return response.text();
}

function compile(agent: Agent) {
  const tools = agent.tools.map(({ name, description, parameters }) =>
    tool((input: unknown) => callShop(agent, name, input), { name, description, schema: parameters }),
  );
  const configuration = { baseURL: `${env.MOCK_URL}/v1` };
  const model = new ChatOpenAI({ model: agent.model, apiKey: "unused", configuration }).bindTools(tools);
  return new StateGraph(MessagesAnnotation, z.object({ recalled: z.string() }))
    .addNode("model", async ({ messages }, { context }) => {
      const instructions = new SystemMessage(agent.instructions + (context?.recalled ?? ""));
      return { messages: [await model.invoke([instructions, ...messages])] };
    })
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer });
}

// Searching before the graph runs costs one search a turn, and no step with a checkpoint of its own.
async function recall(agent: Agent, query: string): Promise<string> {
  if (!store || agent.recalls === 0) return "";
  const found = await store.search(namespace, { query, limit: agent.recalls });
  return ["\nMemories:", ...found.map((item) => String(item.value.text))].join("\n");
}

const served = new Map(settings.agents.map((agent) => [agent.model, { agent, graph: compile(agent) }]));
const Run = z.object({ model: z.string(), session: z.string(), message: z.string() });

async function run(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.setHeader("Content-Type", "text/event-stream");
  try {
    const { model, session, message } = Run.parse(await json(request));
    const chosen = served.get(model);
    if (!chosen) throw new Error(`no agent has the model ${model}`);
    const context = { recalled: await recall(chosen.agent, message) };
    const stream = await chosen.graph.stream(
      { messages: [{ role: "user", content: message }] },
      { streamMode: "messages", configurable: { thread_id: session }, context },
    );
    for await (const [chunk] of stream) {
      if (AIMessageChunk.isInstance(chunk) && chunk.content) send({ text: chunk.content });
    }
    send({ done: true });
  } catch (error) {
    send({ error: String(error) });
  }
  response.end();
}

let ready = false;
process.once("message", () => (ready = true));

// Idle connections are kept, so that none closes just as the generator uses it again.
createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  if (request.method === "POST") void run(request, response);
  else response.writeHead(ready ? 200 : 503).end();
}).listen(env.PORT, "127.0.0.1");
