// LangGraph.js with its Postgres checkpointer, behind the least that can serve it.
import cluster from "node:cluster";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";

import { AIMessageChunk, SystemMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";

const env = z
  .object({
    PORT: z.coerce.number(),
    WORKERS: z.coerce.number(),
    DATABASE_URL: z.string(),
    MOCK_URL: z.string(),
    INSTRUCTIONS: z.string(),
  })
  .parse(process.env);

const checkpointer = PostgresSaver.fromConnString(env.DATABASE_URL);

const getOrder = tool(async ({ id }) => (await fetch(`${env.MOCK_URL}/orders/${encodeURIComponent(id)}`)).text(), {
  name: "get_order",
  description: "Look up an order.",
  schema: z.object({ id: z.string() }),
});

function compile(name: string) {
  const configuration = { baseURL: `${env.MOCK_URL}/v1` };
  const model = new ChatOpenAI({ model: name, apiKey: "unused", configuration }).bindTools([getOrder]);
  const instructions = new SystemMessage(env.INSTRUCTIONS);
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke([instructions, ...messages])] }))
    .addNode("tools", new ToolNode([getOrder]))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer });
}

const graphs = { "tool-turn": compile("tool-turn"), "long-stream": compile("long-stream") };
const Run = z.object({ model: z.enum(["tool-turn", "long-stream"]), session: z.string(), message: z.string() });

async function run(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.setHeader("Content-Type", "text/event-stream");
  try {
    const { model, session, message } = Run.parse(await json(request));
    const stream = await graphs[model].stream(
      { messages: [{ role: "user", content: message }] },
      { streamMode: "messages", configurable: { thread_id: session } },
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

if (cluster.isPrimary) await checkpointer.setup();
if (cluster.isPrimary && env.WORKERS > 1) {
  for (let i = 0; i < env.WORKERS; i++) cluster.fork();
} else {
  // Idle connections are kept, so that none closes just as the generator uses it again.
  createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    if (request.method === "POST") void run(request, response);
    else response.end();
  }).listen(env.PORT, "127.0.0.1");
}
