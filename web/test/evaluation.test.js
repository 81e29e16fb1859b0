// Making an agent better in the console: scores, replays, datasets, experiments and canaries.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { button, field, say, shows, startBrowser, startMock, startRoost, visit } from "./harness.js";

const refund = (amount) => [{ name: "refund", arguments: JSON.stringify({ amount }) }];
const models = {
  curt: [{ contains: "refund", call: 1, toolCalls: refund(5) }, { contains: "refund", text: "Five it is." }, { text: "No idea." }],
  kind: [{ contains: "refund", call: 1, toolCalls: refund(50) }, { contains: "refund", text: "Fifty it is." }, { text: "Within 30 days." }],
  silent: [{ text: "Well ", stall: true, stallAfter: 1 }],
  broken: [{ status: 400 }],
};

const link = (within, name) => within.getByRole("link", { name, exact: typeof name === "string" });
const region = (within, name) => within.getByRole("region", { name, exact: true });
const row = (within, name) => within.getByRole("row", { name });

describe("the console's evaluation", { timeout: 240_000 }, () => {
  let roost, browser;

  before(async () => {
    const starts = await Promise.allSettled([startRoost().then((it) => (roost = it)), startBrowser().then((it) => (browser = it))]);
    assert.ifError(starts.find(({ reason }) => reason)?.reason);
  });
  after(() => Promise.all([browser?.close(), roost?.stop()]));

  const open = (t, path, options) => visit(t, browser, roost.link.replace("/#", `${path}#`), { reducedMotion: "reduce", ...options });
  const agentOf = async (name, selection) => (await roost.ask(`{ agent(id: "${name}") { ${selection} } }`)).agent;
  const casesOf = async (name, selection) =>
    (await roost.ask(`{ dataset(id: "${name}") { cases { nodes { ${selection} } } } }`)).dataset.cases.nodes;
  const redraft = (name, modelId) => roost.ask(`mutation { updateAgent(id: "${name}", input: {modelId: "${modelId}"}) { id } }`);
  const addCases = (name, cases) =>
    roost.ask("mutation ($input: DatasetInput!) { addCases(input: $input) { id } }", { input: { name, cases } });

  /** Makes an agent on the curt model, and returns the requests that its shop has had. */
  async function newAgent(t, name) {
    const requests = [];
    const shop = createServer((request, response) => response.end(JSON.stringify({ paid: requests.push(request.url) })));
    await once(shop.listen(0, "127.0.0.1"), "listening");
    t.after(() => shop.close().closeAllConnections());
    const connections = [
      { name: "mock", service: "OPENAI_COMPATIBLE", local: true, endpoint: `${await startMock(t, models)}/v1` },
      { name: "shop", service: "HTTP", endpoint: `http://127.0.0.1:${shop.address().port}` },
    ];
    const parameters = { properties: { amount: { type: "number" } } };
    const config = { tools: [{ name: "refund", parameters, http: { connection: "shop", method: "POST", path: "/refunds" } }] };
    await roost.ask("mutation ($input: AgentInput!) { applyAgent(input: $input) { id } }", {
      input: { name, modelId: "mock/curt", connections, config },
    });
    return requests;
  }

  async function run(agent, message) {
    const { executeAgent } = await roost.ask(`mutation { executeAgent(agentId: "${agent}", input: {message: "${message}"}) { id } }`);
    while (!(await roost.ask(`{ execution(id: "${executeAgent.id}") { finishedAt } }`)).execution.finishedAt) await pause(20);
    return executeAgent.id;
  }

  test("a thumbs-down becomes a case, an experiment, a canary and the deployed version", async (t) => {
    await newAgent(t, "returns");
    const page = await open(t, "/chat/returns");
    const dialog = page.getByRole("dialog");

    await say(page, "When can I send a lamp back?");
    await shows(page, "No idea.");
    await button(page, "Bad answer").click();
    await button(page, "Add a comment").click();
    await field(dialog, "Comment").fill("It should name the <b>30 days</b>.");
    await button(dialog, "Save").click();
    await button(page, "Edit your comment").waitFor();

    await run("returns", "Nobody rates this one.");
    await link(page, "Executions").click();
    await row(page, /Nobody rates/).waitFor();
    await field(page, "Rating").selectOption("Thumbs down");
    await row(page, /Nobody rates/).waitFor({ state: "detached" });
    await row(page, /send a lamp back.*Thumbs down/).click();
    await shows(page.getByRole("list", { name: "Scores" }), "It should name the <b>30 days</b>.");

    await button(page, "Add to dataset").click();
    await field(dialog, "The answer must contain").fill("30 days");
    await button(dialog, "Add").click();
    await link(page, "Open dataset returns").click();
    await row(page, /send a lamp back.*30 days/).waitFor();

    // One case could not show a difference to be more than chance.
    const csv = ["message,contains", ...["rug", "vase", "chair", "clock", "mirror"].map((item) => `Can I return a ${item}?,30 days`)].join(
      "\n",
    );
    await button(page, "Import").click();
    await field(dialog, "File").setInputFiles({ name: "returns.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
    await button(dialog, "Import").click();
    await shows(page, "6 cases");

    await link(page, "Agents").click();
    await link(page, "returns").click();
    await link(page, "Configuration").click();
    await field(page, "Model").fill("mock/kind");
    await button(page, "Add scorer").click();
    await field(page, "Name of the score").fill("specific");
    await field(page, "Check").fill('.text | test("days")');
    await button(page, "Save as draft").click();
    await shows(page, "It has edits that are not deployed");

    await link(page, "Quality").click();
    await button(page, "Run an experiment").click();
    await shows(dialog, "The draft runs under a version number");
    await button(dialog, "Run").click();
    await shows(page, "Version 2 is better than version 1.");
    await shows(page, "It did better on 6 cases, worse on 0");
    await shows(region(page.getByRole("article"), "Version 1"), "No idea.");
    await shows(region(page.getByRole("article"), "Version 2"), "Within 30 days.");
    assert.deepEqual(await agentOf("returns", "version canary { version }"), { version: 1, canary: null });

    await button(page, "Start a canary").click();
    await button(dialog, "Start the canary").click();
    await link(page, "Watch the canary").click();
    await shows(page, "Version 2 has 10% of new sessions");
    await button(page, "Change the share").click();
    await field(dialog, "Share of new sessions, in percent").fill("100");
    await button(dialog, "Save").click();
    await shows(page, "Version 2 has 100% of new sessions");

    await link(page.getByRole("main"), "Chat").click();
    await say(page, "And a blanket?");
    await shows(page, "Within 30 days.");
    await button(page, "Good answer").click();
    await button(page, "Add a comment").waitFor();

    await link(page, "Agents").click();
    await link(page, "returns").click();
    await link(page, "Quality").click();
    await row(region(page, "Canary"), /v2 Canary 1 0% 100%/).waitFor();
    await shows(page.getByRole("figure", { name: "Quality by version" }), /v2100%v10%/);
    await button(page, "Promote").click();
    await shows(dialog, "mock/kind");
    await button(dialog, "Promote").click();
    await region(page, "Canary").waitFor({ state: "detached" });
    assert.deepEqual(await agentOf("returns", "version lastCanary { status } config { scorers { name } }"), {
      version: 2,
      lastCanary: { status: "PROMOTED" },
      config: { scorers: [{ name: "specific" }] },
    });
  });

  test("a replay stands beside its original, marks its calls and sends none", async (t) => {
    const requests = await newAgent(t, "refunds");
    const id = await run("refunds", "I want a refund.");
    const page = await open(t, `/executions/${id}`);
    const dialog = page.getByRole("dialog");

    await button(page, "Replay").click();
    await button(dialog, "Replay").click();
    await shows(region(page, "Replay"), "Five it is.");
    await shows(region(page, "Replay"), "Recorded");

    await link(region(page, "Original"), "Timeline").click();
    await button(page, "Replay").click();
    await field(dialog, "Model").fill("mock/kind");
    await button(dialog, "Replay").click();
    await shows(region(page, "Replay"), "Fifty it is.");
    await shows(region(page, "Original"), "Five it is.");
    await shows(page, "1 call diverged");
    await page.getByRole("button", { name: /refund.*Diverged/ }).click();
    await shows(page, "Nothing was recorded for it, and it was not sent.");

    await link(region(page, "Original"), "Timeline").click();
    await page
      .getByRole("button", { name: /mock\/curt/ })
      .nth(1)
      .click();
    await button(page, "Replay from here").click();
    await field(dialog, "Model").fill("mock/kind");
    await button(dialog, "Replay").click();
    await shows(page, "from model call 2");
    await shows(region(page, "Replay"), "Fifty it is.");
    assert.equal(await page.getByText("Diverged").count(), 0);
    assert.deepEqual(requests, ["/refunds"]);

    await link(page.getByRole("main"), "Executions").click();
    await field(page, "Agent").selectOption("refunds");
    await shows(page, /^1 execution$/);
    await button(page, "More filters").click();
    await page.getByLabel("Replays, trials").click();
    await shows(page, "3 executions");
    await field(page, "Model").fill("mock/kind");
    await shows(page, "2 executions");
    await field(page, "Started before").fill("2020-01-01T00:00");
    await shows(page, "No execution matches");
  });

  test("editing a case keeps what was not touched, and a mistake keeps the form", async (t) => {
    const expect = { contains: ["two\nlines"], excludes: ["sorry"], tools: [] };
    const stored = { name: "odd", message: "Hi", data: { n: 1 }, endUser: "ann", results: { refund: {} }, approve: ["refund"], expect };
    await addCases("edits", [stored]);
    const page = await open(t, "/datasets/edits");
    const dialog = page.getByRole("dialog");

    await button(page, "Edit odd").click();
    await field(dialog, "Rubric").fill("It greets.");
    const others = await field(dialog, "Other expectations").inputValue();
    await field(dialog, "Other expectations").fill("matches: (");
    await button(dialog, "Save").click();
    await shows(dialog.getByRole("alert"), "matches");
    await field(dialog, "Other expectations").fill(others);
    await button(dialog, "Save").click();
    await row(page, /It greets/).waitFor();
    assert.deepEqual(await casesOf("edits", `${Object.keys(stored).join(" ")} rubric`), [{ ...stored, rubric: "It greets." }]);

    await button(page, "Delete odd").click();
    await button(dialog, "Delete").click();
    await shows(page, "No cases yet");
  });

  test("an experiment shows its progress, and is cancelled", async (t) => {
    await newAgent(t, "slow");
    await redraft("slow", "mock/silent");
    await addCases("slow", [{ name: "greets", message: "Hi" }]);
    const page = await open(t, "/datasets/slow");
    const dialog = page.getByRole("dialog");

    await button(page, "Run an experiment").click();
    await button(dialog, "Run").click();
    await shows(page.getByRole("progressbar"), "1 of 2 trials");
    await button(page, "Cancel").click();
    await button(dialog, "Cancel experiment").click();
    await shows(page, "It was cancelled.");
    await shows(page, "No case has a result on both.");
  });

  test("a canary outlasts an experiment on its draft and is stopped, and one that was rolled back says why", async (t) => {
    await newAgent(t, "risky");
    await redraft("risky", "mock/broken");
    const page = await open(t, "/agents/risky/versions");
    const dialog = page.getByRole("dialog");

    await button(page, "Deploy the draft").click();
    await button(dialog, "As a canary").click();
    await button(dialog, "Start the canary").click();
    await link(page, "Canary v2 · 10%").click();
    await addCases("risky", [{ name: "greets", message: "Hi" }]);
    await button(page, "Run an experiment").click();
    await button(dialog, "Run").click();
    await link(page, "Watch the canary").click();
    await button(page, "Stop").click();
    await button(dialog, "Stop the canary").click();
    await region(page, "Canary").waitFor({ state: "detached" });
    assert.deepEqual(await agentOf("risky", "version lastCanary { status }"), { version: 1, lastCanary: { status: "STOPPED" } });

    await roost.ask(`mutation { deployAgent(id: "risky", version: 2, share: 0.5) { id } }`);
    while ((await agentOf("risky", "canary { version }")).canary) await Promise.all([1, 2, 3, 4].map(() => run("risky", "Hi")));
    await page.reload();
    await shows(page, "The canary of version 2 was rolled back");
    await shows(page, (await agentOf("risky", "lastCanary { reason }")).lastCanary.reason);
  });
});
