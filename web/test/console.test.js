import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { examples } from "../../internal/serving/server/playground/examples.js";
import { startModel } from "../../sdk/typescript/test/model.js";
import { button, field, say, shows, startBrowser, startRoost, visit } from "./harness.js";

async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

describe("the console", { timeout: 180_000 }, () => {
  let roost, browser;

  before(async () => {
    const starts = await Promise.allSettled([startRoost().then((it) => (roost = it)), startBrowser().then((it) => (browser = it))]);
    assert.ifError(starts.find(({ reason }) => reason)?.reason);
  });
  after(() => Promise.all([browser?.close(), roost?.stop()]));

  const open = (t, path, options) => visit(t, browser, roost.link.replace("/#", `${path}#`), options);
  const apply = (input) => roost.ask("mutation ($input: AgentInput!) { applyAgent(input: $input) { id } }", { input });

  async function scriptedAgent(t, name, config) {
    const model = await startModel(t);
    await apply({ name, modelId: "model/m", connections: [model.connection], config });
    return model;
  }

  test("goes from an empty server to an agent, a chat, an approval and its timeline", async (t) => {
    const model = await startModel(t);
    const page = await visit(t, browser, roost.link);
    await page.getByRole("link", { name: "Create your first agent" }).click();
    assert.equal(page.url(), `${roost.url}/agents/~new`);

    await fill(page, { Name: "Shop!", Model: "model/m", Instructions: "Be brief." });
    const dialog = page.getByRole("dialog");
    for (const [name, service] of [
      ["model", "OPENAI_COMPATIBLE"],
      ["shop", "HTTP"],
    ]) {
      await button(page, "Add connection").click();
      await field(dialog, "Service").selectOption(service);
      // The model's server answers any GET, so it serves as the shop's too.
      await fill(dialog, { Name: name, Endpoint: model.connection.endpoint });
      await button(dialog, "Add").click();
      await dialog.waitFor({ state: "hidden" });
    }
    await button(page, "Add tool").click();
    const tool = page.getByRole("group", { name: "Tool 1" });
    await fill(tool, { Name: "get_order", Path: "/orders/{id}" });
    await tool.getByLabel("Every call needs approval").check();
    await button(page, "Create and start").click();
    await page.locator("[aria-invalid=true]:focus").fill("shop");
    await button(page, "Create and start").click();
    await shows(page, "Deployed shop");

    await page.getByRole("main").getByRole("link", { name: "Chat" }).click();
    await say(page, "Where is my order?");
    const log = page.getByRole("log");
    const answer = (await model.next()).think("It needs a look-up.").say("Let me **look**");
    await log.locator("strong", { hasText: "look" }).waitFor();
    await page.reload();
    await shows(log, "Let me look");
    answer.say(" it up.").call("get_order", { id: "ORD-1" });
    await page.getByRole("link", { name: "Inbox 1" }).waitFor();
    await button(log, "Approve").click();
    (await model.next()).end("It has shipped.");
    await shows(log, "It has shipped.");
    await page.getByRole("link", { name: "Inbox", exact: true }).waitFor();
    assert.deepEqual(await log.locator(".markdown").allTextContents(), ["Let me look it up.", "It has shipped."]);

    await log.getByRole("link", { name: "Timeline" }).click();
    await page.waitForURL("**/executions/*");
    await log.waitFor({ state: "hidden" });
    await shows(page, "get_order");
    await shows(page, "Succeeded");
  });

  test("keeps a model's hostile answer as text, and loads nothing for it", async (t) => {
    const model = await scriptedAgent(t, "hostile");
    const page = await open(t, "/chat/hostile");
    // Another origin, and a server of this test's own.
    const other = model.connection.endpoint;
    const html = `<img src="${other}/a.png" onerror="alert(1)"><script>alert(2)</script><iframe src="${other}"></iframe>`;
    await say(page, html);
    (await model.next()).end(
      `${html}\n\n![pixel](${other}/b.png) [run](javascript:alert(3)) [keys](/keys) [far](//${new URL(other).host}) The end.`,
    );
    const log = page.getByRole("log");
    await shows(log, "The end.");
    await log.getByText(html).nth(1).waitFor(); // The question and the answer are drawn apart, and each has it as text.
    assert.equal(await log.locator("img, script, iframe").count(), 0);
    assert.deepEqual(await log.locator(".markdown a").evaluateAll((links) => links.map(({ href }) => href)), [`${other}/b.png`]);
  });

  test("carries an answer on through a lost connection, and stops it", async (t) => {
    const model = await scriptedAgent(t, "patient");
    const sockets = [];
    let away = false;
    const relay = (socket) => (away ? socket.close() : sockets.push(socket, socket.connectToServer()));
    const page = await open(t, "/chat/patient", { prepare: (page) => page.routeWebSocket("**/graphql", relay) });
    await say(page, "Count.");
    const answer = (await model.next()).say("One");
    await shows(page, "One");
    away = true;
    await Promise.all(sockets.map((socket) => socket.close()));
    await shows(page, "The connection to Roost is lost");
    answer.say(", two");
    away = false;
    await shows(page, /^One, two$/);
    await page.getByText("The connection to Roost is lost").waitFor({ state: "hidden" });
    await button(page, "Stop").click();
    await shows(page.getByRole("log"), "Stopped");
  });

  test("decides calls in the inbox as they come, on a phone", async (t) => {
    const parameters = { type: "object", properties: { usd: { type: "number" } } };
    const model = await scriptedAgent(t, "billing", { tools: [{ name: "refund", client: true, needsApproval: true, parameters }] });
    const page = await open(t, "/inbox", { viewport: { width: 375, height: 700 } });
    await shows(page, "Nothing awaits a decision");
    const { executeAgent } = await roost.ask(`mutation { executeAgent(agentId: "billing", input: {message: "Refund"}) { id } }`);
    (await model.next()).call("refund", { usd: 900 });
    await button(page, "Reject").click();
    await field(page, "Reason").fill("Too much");
    await button(page.getByRole("dialog"), "Reject").click();

    (await model.next()).call("refund", { usd: 500 });
    await button(page.getByRole("article").filter({ hasText: "500" }), "Edit").click();
    await field(page, "Arguments").fill(`{"usd": "fifty"}`);
    await button(page, "Approve with these").click();
    await page.getByRole("alert").waitFor();
    await field(page, "Arguments").fill(`{"usd": 50}`);
    await button(page, "Approve with these").click();
    await shows(page, "Nothing awaits a decision");
    const { execution } = await roost.ask(`{ execution(id: "${executeAgent.id}") { toolCalls { arguments decision { reason } } } }`);
    assert.deepEqual(execution.toolCalls, [
      { arguments: { usd: 900 }, decision: { reason: "Too much" } },
      { arguments: { usd: 50 }, decision: { reason: null } },
    ]);
  });

  test("edits an agent without losing what the form does not show, and goes back", async (t) => {
    const tool = {
      name: "ask",
      client: true,
      timeoutSeconds: 7,
      endUserMay: ["SEE"],
      parameters: { type: "object", additionalProperties: false },
    };
    const config = {
      instructions: "Old.",
      tools: [tool],
      context: { summarize: false },
      recovery: { strategies: [] },
      settings: { seed: 0 },
    };
    await apply({ name: "edited", modelId: "mock/mock", config });
    const fields =
      "instructions tools { name description client timeoutSeconds endUserMay parameters } context { summarize } recovery { strategies } settings";
    const read = async () => (await roost.ask(`{ agent(id: "edited") { config { ${fields} } } }`)).agent.config;
    const first = await read();

    const page = await open(t, "/agents/edited/configuration");
    await page.getByText("ask", { exact: true }).click();
    await field(page.getByRole("group", { name: "Tool 1" }), "Description").fill("Asks.");
    await page.getByRole("link", { name: "Logs" }).click();
    await button(page.getByRole("dialog", { name: "Discard your edits?" }), "Cancel").click();
    await button(page, "YAML").click();
    const yaml = field(page, "The whole configuration");
    await yaml.fill((await yaml.inputValue()).replace("Old.", "New.").replace("seed: 0", "topP: 0.5"));
    await button(page, "Save and deploy").click();
    await shows(page, "Deployed edited");
    assert.deepEqual(await read(), {
      ...first,
      instructions: "New.",
      settings: { topP: 0.5 },
      tools: [{ ...first.tools[0], description: "Asks." }],
    });

    await page.getByRole("link", { name: "Versions" }).click();
    await page.locator("ins", { hasText: "New." }).waitFor();
    await page.getByRole("link", { name: "Version 1" }).click();
    await button(page, "Deploy version 1").click();
    await button(page.getByRole("dialog"), "Deploy").click();
    await shows(page, "Deployed version 1");
    assert.deepEqual(await read(), first);

    await page.getByRole("link", { name: "Logs" }).click();
    await shows(page, "Version 1 was deployed");
    await button(page, "Pause").click();
    await shows(page.getByRole("list", { name: "Log" }), "The agent is PAUSED");
    await button(page, "Resume").waitFor();
  });

  test("warns before Escape discards what was typed in a dialog", async (t) => {
    const page = await open(t, "/workflows");
    await button(page, "New workflow").first().click();
    await field(page, "Definition").fill("name: long-work");
    await page.keyboard.press("Escape");
    await shows(page, "Press Escape again");
    assert.equal(await field(page, "Definition").inputValue(), "name: long-work");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("keeps a tool's unfinished parameters when another is added", async (t) => {
    const page = await open(t, "/agents/~new");
    await button(page, "Add tool").click();
    const parameters = field(page.getByRole("group", { name: "Tool 1" }), "Parameters");
    await parameters.fill(`{"type":`);
    await button(page, "Add tool").click();
    await page.getByRole("group", { name: "Tool 2" }).waitFor();
    assert.equal(await parameters.inputValue(), `{"type":`);
  });

  test("gives an agent a remote agent as a tool", async (t) => {
    const connections = [{ name: "travel", service: "A2A", endpoint: `${roost.url}/a2a/travel` }];
    await apply({ name: "planner", modelId: "mock/mock", connections });
    const page = await open(t, "/agents/planner/configuration");
    await button(page, "Add tool").click();
    const tool = page.getByRole("group", { name: "Tool 1" });
    await fill(tool, { Name: "book" });
    await field(tool, "What it does").selectOption("a2a");
    await field(tool, "Connection").selectOption("travel");
    await button(page, "Save and deploy").click();
    await shows(page, "Deployed planner");
    await page.getByRole("link", { name: "Configuration" }).click();
    await tool.getByText("book").click();
    assert.equal(await field(tool, "What it does").inputValue(), "a2a");
    assert.equal(await field(tool, "Connection").inputValue(), "travel");
  });

  test("makes tools of an OpenAPI file, names what it skips, and keeps the document through an edit", async (t) => {
    await apply({ name: "clerk", modelId: "mock/mock", connections: [{ name: "shop", service: "HTTP", endpoint: roost.url }] });
    const page = await open(t, "/agents/clerk/configuration");
    await button(page, "Add tool").click();
    const tool = page.getByRole("group", { name: "Tool 1" });
    await fill(tool, { Name: "shop" });
    await field(tool, "What it does").selectOption("openapi");
    await field(tool, "Connection").selectOption("shop");
    const text = "openapi: 3.1.0\npaths:\n  /orders:\n    get: {operationId: listOrders}\n    head: {operationId: countOrders}\n";
    await field(tool, "OpenAPI document").setInputFiles({ name: "shop.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
    await shows(tool, "shop.yaml");
    await button(page, "Save and deploy").click();
    await shows(page, "Deployed clerk");
    await shows(page.getByRole("table", { name: "Skipped operations" }), "countOrders");

    await page.getByRole("link", { name: "Configuration" }).click();
    await tool.locator("summary").click();
    await shows(tool, "Operations offered, as last saved: 1");
    await field(tool, "Operations").selectOption("GET");
    await button(page, "Save and deploy").click();
    await shows(page, "Uptime");
    await page.getByRole("table", { name: "Skipped operations" }).waitFor({ state: "hidden" });
  });

  test("never starts an edit from an earlier reading of the agent", async (t) => {
    const instruct = (instructions) => apply({ name: "moved", modelId: "mock/mock", config: { instructions } });
    await instruct("Old.");
    const page = await open(t, "/agents/moved/configuration");
    await field(page, "Instructions").waitFor();
    await page.getByRole("link", { name: "Versions" }).click();
    await field(page, "Instructions").waitFor({ state: "detached" });
    await instruct("New.");

    await page.route("**/graphql", (route) => route.fulfill({ json: { errors: [{ message: "it broke" }] } }));
    await page.getByRole("link", { name: "Configuration" }).click();
    await shows(page, "It broke");
    assert.equal(await field(page, "Instructions").count(), 0);
    await page.unrouteAll();
    await button(page, "Try again").click();
    assert.equal(await field(page, "Instructions").inputValue(), "New.");
  });

  test("sets the quality that an agent's router keeps", async (t) => {
    await apply({ name: "thrifty", modelId: "auto" });
    const page = await open(t, "/agents/thrifty/configuration");
    await field(page, "Quality to keep").fill("95");
    await button(page, "Save and deploy").click();
    await shows(page, "between 0.5 and 1, not 95");
    await field(page, "Quality to keep").fill("0.95");
    await button(page, "Save and deploy").click();
    await shows(page, "Uptime");
    await page.getByRole("link", { name: "Configuration" }).click();
    assert.equal(await field(page, "Quality to keep").inputValue(), "0.95");
  });

  test("opens every area", async (t) => {
    const page = await open(t, "/agents");
    const areas = page
      .getByRole("navigation", { name: "Main" })
      .getByRole("link")
      .filter({ hasNotText: /Playground|Chat/ });
    await areas.first().waitFor();
    for (const area of await areas.all()) {
      await area.click();
      await page.getByRole("heading", { level: 1, name: /[a-z]+/i.exec(await area.textContent())[0] }).waitFor();
      await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "hidden" });
      assert.equal(await button(page, "Try again").count(), 0, `${page.url()} could not be read`);
    }
  });

  test("says what to do about a wrong, a weak and a revoked key", async (t) => {
    const { createApiKey: key } = await roost.ask(`mutation { createApiKey(name: "reader", scopes: [READ]) { id secret } }`);
    const page = await visit(t, browser, `${roost.url}/agents/~new`, { expected: /status of 401/ });
    const signIn = (secret) =>
      field(page, "API key")
        .fill(secret)
        .then(() => page.keyboard.press("Enter"));
    await signIn("wrong");
    await shows(page, "has not been revoked");
    await signIn(key.secret);
    await shows(page, "Sign in with a key that has more access");
    await roost.ask(`mutation { revokeApiKey(id: "${key.id}") }`);
    await shows(page, "The server refused your key");
  });

  test("leads by keyboard to the playground, signed in, where every example runs", async (t) => {
    const page = await open(t, "/inbox");
    await shows(page, "Nothing awaits a decision");
    await page.keyboard.press("Control+k");
    await page.keyboard.type("playg");
    await page.keyboard.press("Enter");
    const results = [/"status": "RUNNING"/, /"executeAgent"/, /"ExecutionFinished".*"SUCCEEDED"/s, /"role": "ASSISTANT"/];
    for (const [i, example] of examples.entries()) {
      const name = /^(?:mutation|query|subscription) (\w+)/m.exec(example)[1];
      await page.getByRole("tab", { name }).click();
      // GraphiQL reads a tab's text a moment late, and until then would send the name of the last tab's operation.
      await page.waitForFunction(
        (name) => document.querySelector(".graphiql-query-editor .CodeMirror").CodeMirror.operationName === name,
        name,
      );
      await page.getByRole("button", { name: /Execute query/ }).click();
      const result = page.locator(".result-window");
      await result.filter({ hasText: results[i] ?? assert.fail("say what the new example answers") }).waitFor();
      assert.doesNotMatch(await result.textContent(), /"errors"/);
    }
    await page.getByRole("link", { name: "Console" }).click();
    await page.getByRole("link", { name: "hello" }).waitFor();
  });
});
