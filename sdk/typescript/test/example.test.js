// The chat example in Chromium, on the tarball that `pretest` has built, packed and installed.
// React runs in development, so StrictMode is on.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFile } from "node:fs/promises";
import process from "node:process";
import { after, before, describe, test } from "node:test";
import { launchChromium } from "./browser.js";
import { startModel } from "./model.js";
import { apiKey, inRepository, run, serve, startRoost } from "./server.js";

// These run in the page. A headless browser hides no tab by itself.
/* global document */
const holdsTexts = ([selector, want]) => `${[...document.querySelectorAll(selector)].map((one) => one.textContent)}` === `${want}`;

function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

describe("the chat example", { timeout: 240_000 }, () => {
  let roost, browser;

  before(async () => {
    const starts = await Promise.allSettled([
      startRoost().then((started) => (roost = started)),
      launchChromium().then((started) => (browser = started)),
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

  // Opens the site as a new visitor.
  async function visit(t, site, options) {
    const context = await browser.newContext(options);
    t.after(() => context.close());
    return openTab(context, site.url);
  }

  // `finish` fails if the page has logged an error or a warning, other than an `expected` one.
  async function openTab(context, url) {
    const page = await context.newPage();
    const errors = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    let socket;
    page.on("websocket", (opened) => (socket = opened));
    await page.goto(url);
    const button = (name) => page.getByRole("button", { name, exact: true }).last();
    return {
      page,
      press: (name) => button(name).click(),
      // Waits until the tab has let go of its connection.
      hide: () => Promise.all([socket.waitForEvent("close"), page.evaluate(setHidden, true)]),
      another: () => openTab(context, page.url()),
      async say(text) {
        await page.getByLabel("Message", { exact: true }).fill(text);
        await page.keyboard.press("Enter");
      },
      async choose(name, files) {
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
        await chooser.setFiles(files);
      },
      async download(name) {
        const [saved] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
        return { name: saved.suggestedFilename(), buffer: await readFile(await saved.path()) };
      },
      shows: (text) => page.getByRole("log").getByText(text).waitFor(),
      reads: (...want) => page.waitForFunction(holdsTexts, [".user, .assistant", want]),
      lists: (...want) => page.waitForFunction(holdsTexts, ["nav a", want]),
      async finish(expected) {
        await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
        assert.deepEqual(errors.filter((error) => !expected?.test(error)), []);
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
    await say("Hi");
    const answer = (await model.next()).say("Before");
    await shows("Before");
    await page.waitForEvent("websocket"); // which the page opens under its next token
    answer.end(" and after");
    assert.deepEqual(await finish(), ["Hi", "Before and after"]);
  });

  test("takes a tab that opens before the first has its token for the same visitor", async (t) => {
    const site = await startSite(t);
    const context = await browser.newContext();
    t.after(() => context.close());
    // Each tab has sent its request before either has an answer, as when Roost is slow.
    const answers = [];
    await context.route("**/token", async (route) => {
      const { cookie = "" } = await route.request().allHeaders();
      const response = await fetch(route.request().url(), { method: "POST", headers: { cookie } });
      const answer = { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
      if (answers.push(() => route.fulfill(answer)) === 2) await Promise.all(answers.map((send) => send()));
    });
    const here = await openTab(context, site.url);
    const there = await here.another();
    await here.say("Hello");
    await there.lists("Hello");
    await Promise.all([here.finish(), there.finish()]);
  });

  test("edits, answers again, forks, renames and deletes, in two tabs", async (t) => {
    const here = await visit(t, await startSite(t));
    const there = await here.another();
    const model = await takeOverModel(t);
    const bothRead = (...want) => Promise.all([here.reads(...want), there.reads(...want)]);
    await here.say("One");
    (await model.next()).end("1");
    await there.press("Answer again");
    (await model.next()).end("I");
    await bothRead("One", "I");
    await here.press("Not helpful");
    await here.page.getByRole("button", { name: "Not helpful", pressed: true }).waitFor();

    await here.press("Edit");
    await here.page.getByLabel("New message").fill("Uno");
    await here.press("Save");
    assert.deepEqual((await model.next()).end("i").heard, ["Uno"]);
    await bothRead("Uno", "i");
    await there.press("Previous version");
    await bothRead("One", "I");
    await there.hide();
    await here.press("Previous answer");
    await here.reads("One", "1");
    await there.page.evaluate(setHidden, false);
    await there.reads("One", "1");

    there.page.once("dialog", (dialog) => dialog.accept("<b>Numbers</b>"));
    await there.press("Rename");
    await here.lists("<b>Numbers</b>");
    await here.press("Fork");
    await here.page.locator("nav a:first-of-type:not(:last-of-type)[aria-current]").waitFor();
    there.page.once("dialog", (dialog) => dialog.accept());
    await there.press("Delete");
    await there.shows("This chat was deleted");
    await here.page.getByRole("link").nth(1).waitFor({ state: "detached" });
    assert.deepEqual([await here.finish(), await there.finish()], [["One", "1"], []]);
  });

  test("attaches and downloads a file, and shows a call as it is written", async (t) => {
    const { page, say, shows, choose, download, finish } = await visit(t, await startSite(t));
    const model = await takeOverModel(t);
    const file = { name: "<i>receipt.html", mimeType: "text/html", buffer: Buffer.from("<script>alert(1)</script><p>Order 7</p>") };
    await choose("Attach", file);
    await page.getByRole("button", { name: `Remove ${file.name}` }).waitFor();
    await say("Refund this");
    const answer = (await model.next()).beginCall("refund", `{"id": "ORD-`);
    assert.match(answer.heard[0], /Order 7/);
    await shows(`{"id": "ORD-`);
    answer.endCall(`7", "amountUsd": 5}`);
    await shows("Waiting for approval");
    assert.equal(await page.getByRole("group", { name: "refund" }).count(), 1);

    await page.reload();
    assert.deepEqual((await download(`Download ${file.name}`)).buffer, file.buffer);
    await page.getByRole("button", { name: "Stop" }).click();
    assert.deepEqual(await finish(), ["Refund this"]);
  });

  test("imports a long conversation, pages through it and exports it", async (t) => {
    const { press, reads, choose, download, finish } = await visit(t, await startSite(t));
    const messages = Array.from({ length: 60 }, (_, i) => ({ role: i % 2 ? "assistant" : "user", content: `Line ${i}` }));
    const texts = messages.map(({ content }) => content);
    await choose("Import", { name: "chat.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(messages)) });
    await reads(...texts.slice(10));
    await press("Show earlier messages");
    await reads(...texts);
    assert.deepEqual(JSON.parse((await download("Export")).buffer), messages);
    await finish();
  });

  test("keeps two tabs current, and answers what steered, across a kill -9", async (t) => {
    const here = await visit(t, await startSite(t));
    const there = await here.another();
    const model = await takeOverModel(t);
    await here.say("Count");
    (await model.next()).say("Lost");
    await there.shows("Lost");
    await there.say("In French");
    await here.shows("Not read yet");

    await roost.restart("kill", () => here.page.getByText("Reconnecting…").waitFor());
    assert.deepEqual((await model.next()).end("Un, deux").heard, ["Count\n\nIn French"]);
    await Promise.all([here, there].map(({ reads }) => reads("Count", "In French", "Un, deux")));
    await there.say("Thanks");
    (await model.next()).end("De rien");
    await here.reads("Count", "In French", "Un, deux", "Thanks", "De rien");
    await here.page.getByText("Reconnecting…").waitFor({ state: "hidden" });
    await Promise.all([here, there].map(({ finish }) => finish(/ERR_CONNECTION|WebSocket|502/)));
  });
});
