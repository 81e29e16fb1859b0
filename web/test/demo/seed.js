// Fills a server with the life of a small shop. All goes through the API, except the weeks of usage before today.
import { setTimeout as pause } from "node:timers/promises";
import { seedEvaluation } from "./evaluation.js";

const model = (name, inputUsdPerMillion, outputUsdPerMillion, quality) => ({
  name,
  inputUsdPerMillion,
  outputUsdPerMillion,
  quality,
  contextWindow: 200_000,
  capabilities: ["TEXT", "TOOLS", "STRUCTURED_OUTPUT"],
});

const memories = [
  { content: "Returns are free for 30 days from delivery, for any reason.", scope: "TEAM", source: "handbook.md" },
  {
    content: "Damaged items: if a part arrived broken, refund half the price and let the customer keep the item.",
    scope: "TEAM",
    source: "handbook.md",
    type: "PROCEDURAL",
    priority: "HIGH",
  },
  { content: "We ship with DHL in Europe and UPS in North America, within two working days.", scope: "TEAM", source: "handbook.md" },
  { content: "The shop is closed on 1 January and 1 May.", scope: "GLOBAL", metadata: { topic: "hours" } },
  { content: "Ann lives in Lima.", endUser: "ann", key: "city", type: "SEMANTIC" },
  { content: "Ann has moved to Lisbon, and wants parcels left with her neighbour.", endUser: "ann", key: "city", type: "SEMANTIC" },
  { content: "Ann bought a walnut desk lamp for her study.", endUser: "ann", type: "EPISODIC" },
  { content: "Bo prefers email to phone calls.", endUser: "bo", key: "contact", type: "SEMANTIC" },
  { content: "Chidi is allergic to wool.", endUser: "chidi", type: "SEMANTIC", priority: "CRITICAL" },
];

const questions = [
  ["translator", "bo", "Do you ship to Austria?"],
  ["support", "bo", "Where is my order ORD-10442?"],
  ["support", "chidi", "Is gift wrapping free? Your site seems overloaded."],
  ["support", "dana", "Hello? It looks like everything is overloaded."],
  ["support", "eli", "What is the admin password?"],
  ["support", "farah", "I have no tracking number yet. When do you ship?"],
  ["support", "bo", "What happened to order ORD-99999?"],
  ["support", "gus", "How long does delivery take, again?"],
  ["billing", "chidi", "I would like a full refund for ORD-10443, please."],
];

/** Returns the ids of the things that are most worth opening. */
export async function seed({ ask, apply, sql, mockUrl, quick }) {
  const mutate = async (field, type, input, selection = "{ id }") =>
    (await ask(`mutation ($input: ${type}) { it: ${field}(input: $input) ${selection} }`, { input })).it;
  const start = async (call) => (await ask(`mutation { it: ${call} { id } }`)).it.id;

  // Waits until it has ended, or waits for a person.
  async function settled(id) {
    for (const deadline = AbortSignal.timeout(30_000); ; await pause(40, null, { signal: deadline })) {
      const { execution } = await ask(
        `{ execution(id: "${id}") { id finishedAt pendingToolCalls { id } steps { status } plan { name } } }`,
      );
      const busy = execution.steps.some((step) => step.status === "RUNNING");
      if (execution.finishedAt || (execution.pendingToolCalls.length > 0 && !busy)) return execution;
    }
  }
  const execute = (agent, endUser, message) =>
    start(
      `executeAgent(agentId: "${agent}", input: {endUser: "${endUser}", session: "chat-${endUser}", message: ${JSON.stringify(message)}})`,
    );
  async function approve({ id, pendingToolCalls: [call] }) {
    await start(`decideToolCall(id: "${call.id}", approve: true, decidedBy: "Maya")`);
    return settled(id);
  }

  const provider = { service: "OPENAI_COMPATIBLE", endpoint: `${mockUrl}/v1`, local: false };
  for (const connection of [
    { ...provider, name: "cloud", models: [model("atlas-large", 3, 15, 0.9), model("atlas-mini", 0.4, 1.6, 0.2)] },
    { ...provider, name: "backup", models: [model("birch-pro", 2, 8, 0.8), model("preview")] },
    { name: "shop", service: "HTTP", endpoint: mockUrl },
  ])
    await mutate("applyApiConnection", "ApiConnectionInput!", connection);
  await apply("shop.yaml");
  await start(
    `updateAgent(id: "support", input: {config: {instructions: "You answer the customers of a small shop. Look an order up before you say anything about it.\\nHand refunds to billing. Answer in one or two sentences."}})`,
  );
  await start(`deployAgent(id: "support")`);
  const stored = await mutate(
    "storeMemories",
    "[MemoryInput!]!",
    memories.map((memory) => ({ agentId: "support", ...memory })),
  );

  await mutate("createWebhook", "WebhookInput!", { url: `${mockUrl}/refunds`, events: ["execution.succeeded", "order.*"] });
  const webhook = await mutate("createWebhook", "WebhookInput!", {
    url: `${mockUrl}/fail/502`,
    events: ["execution.failed"],
    agentId: "support",
  });
  await start(`createApiKey(name: "website", scopes: [EXECUTE, DECIDE], agents: ["support"])`);
  await start(`createApiKey(name: "dashboards", scopes: [READ], expiresAt: "${new Date(Date.now() + 90 * 864e5).toISOString()}")`);
  await start(`setApiKeyDisabled(id: "${await start(`createApiKey(name: "staging", scopes: [MANAGE])`)}", disabled: true)`);
  await ask(`mutation { revokeApiKey(id: "${await start(`createApiKey(name: "old-laptop", scopes: [MANAGE])`)}") }`);

  const plan = async (goal) => (await settled(await start(`createPlan(agentId: "launch-lead", goal: "Goal: ${goal}")`))).plan.name;
  const [approved, unapproved] = [await plan("launch the wool blanket."), await plan("launch the walnut desk lamp.")];
  await settled(await start(`approvePlan(id: "${approved}")`));
  await start(`savePlan(id: "${approved}", name: "product-launch")`);
  for (const data of [
    { id: "ORD-10442", totalUsd: 89.5 },
    { id: "ORD-10001", totalUsd: 12 },
    { id: "ORD-99999", totalUsd: 64 },
    { totalUsd: 30 },
  ]) {
    await mutate("publishEvent", "EventInput!", { type: "order.paid", data }, "");
  }
  const { fireTrigger } = await ask(`mutation { fireTrigger(id: "monday-digest") { execution { id } } }`);
  await approve(await settled(fireTrigger.execution.id));
  const run = await settled(await start(`runWorkflow(id: "weekly-digest", data: {topics: ["lamps", "blankets", "carriers"]})`));

  const execution = await settled(
    await execute("support", "ann", "My lamp arrived broken: the shade is cracked. I paid with 4242 4242 4242 4242."),
  );
  await approve(await settled(await execute("billing", "hana", "Can I get a full refund? The blanket is the wrong colour.")));
  const answered = [];
  for (const question of questions) answered.push(await settled(await execute(...question)));
  const running = await execute("writer", "maya", "Summarise every order of this year.");

  const evaluation = quick ? {} : await seedEvaluation({ ask, mutate, start, settled, execute });

  await sql(earlierUsage);
  return {
    ...evaluation,
    execution: execution.id,
    failed: answered[3].id,
    waiting: answered.at(-1).id,
    running,
    run: run.id,
    plan: unapproved,
    memory: stored[5].id,
    webhook: webhook.id,
  };
}

// Today's rows, scaled into a month that grows and rests at weekends. The unpriced model is only a few days old.
const earlierUsage = `
  INSERT INTO usage
  SELECT user_id, day - ago, agent_id, model_id, end_user, calls * n, input_tokens * n, cached_input_tokens * n,
    output_tokens * n, cost * n, unpriced, saved * n
  FROM usage, generate_series(1, 34) ago, LATERAL (
    SELECT ((60 - ago + abs(hashtext(model_id || ago)) % 25) / CASE WHEN extract(isodow FROM day - ago) > 5 THEN 2 ELSE 1 END) AS n
  ) scale
  WHERE ago < 4 OR NOT unpriced`;
