// The chat example in Chromium, on the tarball that `pretest` has built, packed and installed.
// React runs in development, so StrictMode is on.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { startModel } from "./model.js";
import { apiKey, inRepository, run, serve, startRoost } from "./server.js";

function findChromium() {
  const places = process.env.PATH.split(delimiter).flatMap((dir) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("put chromium on PATH, or its path in CHROMIUM");
}

describe("the chat example", { timeout: 120_000 }, () => {
  let roost, browser;

  before(async () => {
    const starts = await Promise.allSettled([
      startRoost().then((started) => (roost = started)),
      chromium.launch({ executablePath: findChromium() }).then((started) => (browser = started)),
    ]);
    assert.ifError(starts.find(({ reason }) => reason)?.reason);
  });
  after(() => Promise.all([browser?.close(), roost?.stop()]));

  async function startSite(t, settings) {
    await roost.applyFile("examples/chat/agent.yaml");
    const site = await serve(process.execPath, [inRepository("examples/chat/server.js")], {
      ROOST_URL: roost.url, ROOST_API_KEY: apiKey, PORT: "0", NODE_ENV: "development", ...settings,
    });
    t.after(site.stop);
    return site;
  }

  async function takeOverModel(t) {
    const model = await startModel(t);
    await roost.admin.request(
      `mutation ($connection: ApiConnectionInput!) {
        applyApiConnection(agentId: "shop-chat", input: $connection) { id }
        updateAgent(id: "shop-chat", input: { modelId: "model/m" }) { id }
        deployAgent(id: "shop-chat") { id }
      }`,
      { connection: model.connection },
    );
    return model;
  }

  // Opens the site as a new visitor. `finish` fails if the page has logged an error or a warning.
  async function visit(t, site, options) {
    const page = await browser.newPage(options);
    t.after(() => page.close());
    const errors = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(site.url);
    return {
      page,
      async say(text) {
        await page.getByLabel("Message", { exact: true }).fill(text);
        await page.keyboard.press("Enter");
      },
      shows: (text) => page.getByRole("log").getByText(text).waitFor(),
      async finish() {
        await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
        assert.deepEqual(errors, []);
        return page.locator(".user, .assistant").allTextContents();
      },
    };
  }

  test("compiles against the package's types", () =>
    run("npm", ["run", "check"], { cwd: inRepository("examples/chat") }).catch(({ stdout }) => assert.fail(stdout)));

  test("asks for approval, and lists each visitor's own conversations", async (t) => {
    const site = await startSite(t);
    const { page, say, shows, finish } = await visit(t, site);
    await page.getByRole("button", { name: "Please refund order ORD-10443" }).click();
    await shows("Waiting for approval");
    await page.reload();
    await page.getByRole("group", { name: "refund" }).getByText("120").waitFor();
    await page.getByRole("button", { name: "Approve" }).press("Enter");
    await shows("refunded");

    await page.getByRole("button", { name: "New chat" }).click();
    await shows("How can we help?");
    await say("Where is order ORD-10442?");
    await shows("Walnut desk lamp");
    await page.getByRole("link").nth(1).waitFor();
    assert.deepEqual(await page.getByRole("link").allTextContents(), ["Where is order ORD-10442?", "Please refund order ORD-10443"]);
    await page.getByRole("link", { name: "refund" }).click();
    await page.getByRole("group", { name: "refund" }).getByText("Done").waitFor();
    assert.equal((await finish()).length, 2);

    const other = await visit(t, { url: page.url() }, { viewport: { width: 360, height: 700 } });
    await other.shows("How can we help?");
    await other.page.getByRole("button", { name: "Chats" }).click();
    await other.page.getByText("Your conversations will be listed here.").waitFor();
    assert.deepEqual(await other.finish(), []);
  });

  test("goes on after a reload mid-answer, and shows markup as text", async (t) => {
    const { page, say, shows, finish } = await visit(t, await startSite(t));
    const model = await takeOverModel(t);
    await say("<b>Hi</b>");
    const answer = (await model.next()).say("<i>Before</i>");
    await shows("Before");
    await page.reload();
    await shows("Before");
    answer.end(" and after");
    assert.deepEqual(await finish(), ["<b>Hi</b>", "<i>Before</i> and after"]);
  });

  test("goes on after its token expires mid-answer", async (t) => {
    const { page, say, shows, finish } = await visit(t, await startSite(t, { TOKEN_SECONDS: "4" }));
    const model = await takeOverModel(t);
    const subscription = () => page.waitForRequest((request) => request.postData()?.includes("subscription"));
    const [first] = await Promise.all([subscription(), say("Hi")]);
    const again = subscription();
    const answer = (await model.next()).say("Before");
    await shows("Before");
    assert.notEqual((await again).headers().authorization, first.headers().authorization);
    answer.end(" and after");
    assert.deepEqual(await finish(), ["Hi", "Before and after"]);
  });
});
