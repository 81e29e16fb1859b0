import assert from "node:assert/strict";
import { Blob, Buffer, File } from "node:buffer";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";
import { Chat, ExactNumber, newTurn, parseJson, reduce, Roost, SessionList, stringifyJson, toolCallsOf } from "@roost-server/client";
import WebSocket from "ws";
import { startProxy } from "../../../test/clients/proxy.js";
import { picture, startModel } from "./model.js";
import { apiKey, startRoost } from "./server.js";

let roost;
let agents = 0;
before(async () => (roost = await startRoost()));
after(() => roost?.stop());

async function newAgent(t, config = {}) {
  const model = await startModel(t);
  const input = { name: `agent-${++agents}`, modelId: "model/m", connections: [model.connection], config };
  await roost.admin.request("mutation ($input: AgentInput!) { applyAgent(input: $input) { id } }", { input });
  return { model, agentId: input.name };
}

// Each agent has an end user of its own, so that the tests share no rate limit.
const visitor = (agentId, options) => new Roost({ url: roost.url, getToken: () => roost.mint(agentId, `kim of ${agentId}`), ...options });

// A turn's messages, a line each.
const lines = (turn) =>
  turn.messages.flatMap(({ type, text = type, toolCalls = [] }) => [text || [], toolCalls.map(({ name, status }) => `${name} ${status}`)].flat());

// Subscribes to a store, and returns a function that waits for a state.
function hold(t, store) {
  t.after(store.subscribe(() => {}));
  return (holds) =>
    new Promise((resolve, reject) => {
      const check = (state) => (state.error ? reject(state.error) : !state.loading && holds(state) && resolve(state));
      t.after(store.subscribe(check));
      check(store.getState());
    });
}

// Subscribes to a conversation. `shows` waits until it has a line, `ends` until it is at rest, and `is` until it rests on those lines.
function open(t, client, agentId, options) {
  const chat = new Chat(client, { agentId, session: "s", ...options });
  const until = hold(t, chat);
  const is = async (...want) => (await until(({ turns }) => turns.every(({ lastMessageId }) => lastMessageId) && `${turns.flatMap(lines)}` === `${want}`)).turns;
  const shows = (line) => until(({ turns }) => turns.flatMap(lines).includes(line));
  async function ends(...want) {
    const { turns } = await until(({ turns }) => turns.every(({ done }) => done));
    assert.deepEqual(turns.flatMap(lines), want);
    return turns;
  }
  return { ...chat, until, shows, ends, is };
}

const timeout = 60_000;

describe("the client", { timeout, concurrency: true }, () => {
  test("adds a document, and says why an edition has failed", async (t) => {
    const { agentId } = await newAgent(t);
    const add = async (text) => roost.admin.awaitDocument((await roost.admin.addDocument(new File([text], "terms.md"), { agentId, tenant: "acme" })).id);

    const [ready, failed] = [await add("# Returns\nTwo weeks."), await add("")];

    assert.deepEqual([ready.source, ready.status, ready.passageCount], ["terms.md", "READY", 1]);
    assert.deepEqual([failed.id, failed.status, failed.passageCount], [ready.id, "FAILED", 1]);
    assert.match(failed.error, /it is empty/);
    await roost.admin.deleteDocument(ready.id);
    await assert.rejects(roost.admin.awaitDocument(ready.id), { code: "NOT_FOUND" });
  });

  test("keeps a person's thumbs, and makes a replay and a case of the turn", async (t) => {
    const { model, agentId } = await newAgent(t);
    const kim = visitor(agentId);
    const chat = open(t, kim, agentId);
    const id = await chat.send("Hi");
    (await model.next()).end("Go away");
    await chat.is("Hi", "Go away");

    await chat.rate(id, "up");
    await chat.rate(id, "down", "Rude");
    await roost.admin.score(id, { name: "thumbs", value: 1 });
    for (const tab of [chat, open(t, kim, agentId)]) assert.equal((await tab.is("Hi", "Go away"))[0].thumbs, "down");
    assert.deepEqual((await roost.admin.scores(id)).map(({ source, comment }) => [source, comment]), [["END_USER", "Rude"], ["BACK_END", null]]);
    await chat.rate(id, null);
    assert.deepEqual([(await chat.is("Hi", "Go away"))[0].thumbs, await kim.scores(id)], [null, []]);

    await assert.rejects(kim.replay(id), { code: "FORBIDDEN" });
    const replay = await roost.admin.replay(id);
    assert.deepEqual((await model.next()).end("Hello").heard, ["Hi"]);
    let turn = newTurn(replay.id);
    for await (const event of roost.admin.follow(replay.id)) turn = reduce(turn, event);
    assert.deepEqual(lines(turn), ["Hello"]);
    assert.equal((await roost.admin.addCases(agentId, [{ name: "polite", fromExecution: id, expect: { excludes: ["go away"] } }])).version, 1);
  });

  test("starts one execution though the first answer is lost", async (t) => {
    const { agentId } = await newAgent(t);
    let sent = 0;
    const lossy = (...request) => fetch(...request).then((response) => (sent++ ? response : Promise.reject(new Error("lost"))));
    const { id } = await visitor(agentId, { fetch: lossy }).execute(agentId, { message: "Hi" });
    const { executions } = await roost.admin.request("query ($agentId: ID) { executions(agentId: $agentId) { nodes { id } } }", { agentId });
    assert.deepEqual([sent, executions.nodes], [2, [{ id }]]);
    assert.equal((await roost.admin.cancel(id)).status, "CANCELLED");
  });

  test("keeps every digit of a number, there and back", async (t) => {
    const { agentId } = await newAgent(t);
    const text = String.raw`{"id":1234567890123456789,"pi":-3.14159265358979323846,"far":1e400,"plain":0.30000000000000004,"text":"\" 12345678901234567890"}`;
    const data = parseJson(text);
    assert.deepEqual([data.id, data.plain], [new ExactNumber("1234567890123456789"), 0.1 + 0.2]);
    const { id } = await roost.admin.execute(agentId, { data, metadata: 2n ** 64n });
    await roost.admin.cancel(id);
    const fields = "... on ExecutionFinished { execution { inputData metadata } }";
    for (const client of [roost.admin, new Roost({ url: roost.url, apiKey, webSocket: WebSocket })]) {
      let last;
      for await (last of client.subscribe(`subscription { executionEvents(executionId: "${id}") { ${fields} } }`));
      assert.equal(stringifyJson(last.executionEvents.execution), `{"inputData":${text},"metadata":18446744073709551616}`);
    }
  });

  test("waits as long as RATE_LIMITED says", async (t) => {
    const { agentId } = await newAgent(t, { limits: { requestsPerMinute: 40 } });
    await roost.admin.request("mutation ($agentId: ID!) { pauseAgent(id: $agentId) { id } }", { agentId });
    const refusals = [];
    while (refusals.length === 0) await roost.admin.execute(agentId, { message: "Hi" }, { onRetry: ({ code }) => refusals.push(code) });
    assert.deepEqual(refusals, ["RATE_LIMITED"]);
  });

  test("throws typed errors", async (t) => {
    const { agentId } = await newAgent(t);
    await assert.rejects(roost.admin.execute(agentId, {}), ({ code, fields }) => code === "INVALID_INPUT" && fields[0].path === "message");
    await assert.rejects(visitor(agentId).sessions({ agentId, endUser: "another" }), { code: "FORBIDDEN" });
    await assert.rejects(new Roost({ url: roost.url, apiKey: "wrong" }).execution("none"), { code: "UNAUTHENTICATED", status: 401 });
  });
});

const agentStatus = "subscription ($agentId: ID!) { agentStatus(agentId: $agentId) { state } }";

describe("a subscription by server-sent events", { timeout, concurrency: true }, () => subscriptionTests(undefined));

describe("a subscription by websocket", { timeout, concurrency: true }, () => {
  subscriptionTests(WebSocket);

  test("shares its socket, which closes with the last", async (t) => {
    const { agentId } = await newAgent(t);
    const sockets = [];
    const webSocket = function (...given) {
      return sockets[sockets.push(new WebSocket(...given)) - 1];
    };
    const client = new Roost({ url: roost.url, apiKey, webSocket });
    const [staying, ...leaving] = Array.from({ length: 10 }, () => client.subscribe(agentStatus, { agentId }));
    await Promise.all([staying, ...leaving].map((changes) => changes.next()));
    await Promise.all(leaving.map((changes) => changes.return()));
    await client.request("mutation ($agentId: ID!) { pauseAgent(id: $agentId) { id } }", { agentId });
    for await (const { agentStatus } of staying) if (agentStatus.state === "PAUSED") break;
    assert.equal(sockets.length, 1);
    await once(sockets[0], "close");
  });
});

function subscriptionTests(webSocket) {
  test("follows through a dropped connection and a discarded call", async (t) => {
    const { model, agentId } = await newAgent(t, { recovery: { baseDelayMs: 1 } });
    const proxy = await startProxy(new URL(roost.url).host);
    t.after(proxy.close);
    const client = new Roost({ url: `http://${proxy.host}/graphql`, apiKey, webSocket });
    const { id } = await client.execute(agentId, { message: "Hi" });
    const first = (await model.next()).say("Lost");

    const sequences = [];
    let turn = newTurn(id);
    let retries = 0;
    for await (const event of client.follow(id, { onRetry: () => retries++ })) {
      sequences.push(event.sequence);
      turn = reduce(turn, event);
      if (event.text !== "Lost") continue;
      proxy.drop();
      first.cut();
      (await model.next()).think("Hm.").say("Kept ").end("whole");
    }
    const { lastSequence } = await client.execution(id);
    assert.deepEqual(sequences, Array.from({ length: lastSequence }, (_, i) => i + 1));
    assert.deepEqual([turn.status, lines(turn), turn.messages[0].reasoning, retries > 0], ["SUCCEEDED", ["Kept whole"], "Hm.", true]);
    for await (const event of client.follow(id, { after: lastSequence })) assert.fail(event);
  });

  test("replaces a token of unknown life that expires mid-stream", async (t) => {
    const { model, agentId } = await newAgent(t);
    const { id } = await roost.admin.execute(agentId, { message: "Hi", endUser: "kim" });
    const answer = (await model.next()).say("Before ");
    let made = 0;
    async function getToken() {
      if (made++ === 1) answer.end("and after");
      return (await roost.mint(agentId, "kim", made === 1 ? 1 : 900)).token;
    }
    let turn = newTurn(id);
    for await (const event of visitor(agentId, { getToken, webSocket }).follow(id)) turn = reduce(turn, event);
    assert.deepEqual([lines(turn), made], [["Before and after"], 2]);
  });

  test("ends with a refusal or a signal", async (t) => {
    const { agentId } = await newAgent(t);
    const client = new Roost({ url: roost.url, apiKey, webSocket });
    await assert.rejects(client.follow("none").next(), { code: "NOT_FOUND" });
    await assert.rejects(new Roost({ url: roost.url, apiKey: "wrong", webSocket }).follow("none").next(), { code: "UNAUTHENTICATED" });

    const leaving = new AbortController();
    const changes = client.subscribe(agentStatus, { agentId }, { signal: leaving.signal });
    assert.deepEqual((await changes.next()).value, { agentStatus: { state: "IDLE" } });
    setImmediate(() => leaving.abort());
    await assert.rejects(changes.next(), { name: "AbortError" });
  });
}

const clientTool = (name, more) => ({ name, client: true, endUserMay: ["DECIDE", "ANSWER"], ...more });

describe("a chat", { timeout, concurrency: true }, () => {
  test("that is opened mid-answer misses and repeats nothing", async (t) => {
    const { model, agentId } = await newAgent(t, { tools: [clientTool("locate")] });
    const client = visitor(agentId);
    const first = open(t, client, agentId);
    await Promise.all([first.send("One"), first.send("Two"), first.send("Three")]);
    (await model.next()).end("1");
    (await model.next()).say("Asking").call("locate");
    const [call] = toolCallsOf((await first.shows("locate AWAITING_RESULT")).turns[1]);
    assert.deepEqual((await client.submitToolResult(call.id, { result: { city: "Oslo" } })).result, { city: "Oslo" });
    const answer = (await model.next()).say("In ");
    await first.shows("In ");

    const second = open(t, client, agentId);
    // Its first page begins inside the turn that is under way.
    const paged = open(t, client, agentId, { pageSize: 2 });
    await Promise.all([second.shows("In "), paged.shows("In ")]);
    answer.end("Oslo");
    (await model.next()).end("3");

    const later = open(t, client, agentId, { pageSize: 2 });
    await first.shows("3");
    for (const chat of [first, second, paged, later]) {
      await chat.refresh();
      while (chat.getState().older) await chat.loadOlder();
      assert.equal((await chat.ends("One", "1", "Two", "Asking", "locate SUCCEEDED", "In Oslo", "Three", "3")).length, 3);
    }
  });

  test("does not trust the messages of an execution that finished while they were read", async (t) => {
    const { model, agentId } = await newAgent(t);
    const { id } = await visitor(agentId).execute(agentId, { message: "Hi", session: "s" });
    let tore = 0;
    async function torn(url, request) {
      const response = await fetch(url, request);
      if (!request.body.includes("modelId images") || tore++) return response;
      const { data } = await response.json();
      (await model.next()).end("Hello");
      for await (const event of roost.admin.follow(id)) data.session.messages.nodes[0].execution.status = event.status;
      return Response.json({ data });
    }
    await open(t, visitor(agentId, { fetch: torn }), agentId).ends("Hi", "Hello");
  });

  test("shows a descendant's approval", async (t) => {
    const child = await newAgent(t, { tools: [clientTool("pay", { needsApproval: true })] });
    const { model, agentId } = await newAgent(t, { tools: [{ name: "ask", agent: child.agentId }] });
    const client = visitor(agentId);
    const chat = open(t, client, agentId);
    await chat.send("Pay");
    (await model.next()).call("ask", { message: "Pay" });
    (await child.model.next()).call("pay");
    const [, call] = toolCallsOf((await chat.shows("pay AWAITING_DECISION")).turns[0]);
    await client.decide(call.id, { approve: true });
    await assert.rejects(client.decide(call.id, { approve: false }), { code: "CONFLICT" });
    await chat.shows("pay AWAITING_RESULT");
    await client.submitToolResult(call.id, { error: "No card" });
    await chat.shows("pay FAILED");
    (await child.model.next()).end("No");
    (await model.next()).end("Sorry");
    await chat.ends("Pay", "ask SUCCEEDED", "pay FAILED", "Sorry");
  });

  test("shows handoffs, guardrails and failures", async (t) => {
    const other = await newAgent(t);
    const guardrails = [{ name: "polite", on: ["INPUT"], patterns: ["rude"], message: "Be kind." }];
    const { model, agentId } = await newAgent(t, { guardrails, tools: [{ name: "pass", handoff: other.agentId }] });
    const chat = open(t, visitor(agentId), agentId);
    await chat.send("rude");
    const failing = await chat.send("Help");
    (await model.next()).call("pass");
    (await other.model.next()).refuse();
    const turns = await chat.is("[blocked]", "guardrail", "Help", "pass SUCCEEDED", "handoff");
    assert.deepEqual(turns.map(({ error }) => error.code), ["GUARDRAIL", "PROVIDER_ERROR"]);
    assert.equal(turns[1].messages[2].agentName, other.agentId);

    await roost.admin.resume(failing);
    await chat.refresh();
    (await other.model.next()).end("Here");
    await chat.ends("[blocked]", "guardrail", "Help", "pass SUCCEEDED", "handoff", "Here");
  });

  test("stops, takes a refused message back, and drops the turn of a deleted execution", async (t) => {
    const { model, agentId } = await newAgent(t);
    const chat = open(t, visitor(agentId), agentId);
    const id = await chat.send("One");
    (await model.next()).say("So far");
    await chat.shows("So far");
    await assert.rejects(chat.send({ message: "Refused", whenBusy: "REJECT" }), { code: "CONFLICT" });
    await Promise.all([chat.send("Two"), chat.stop()]);
    assert.deepEqual((await chat.ends("One", "So far", "Two")).map(({ status }) => status), ["CANCELLED", "CANCELLED"]);

    await roost.admin.request("mutation ($id: ID!) { deleteExecution(id: $id) }", { id });
    await chat.refresh();
    assert.deepEqual((await chat.ends("Two")).map(({ status }) => status), ["CANCELLED"]);
  });
});

describe("a chat in two places", { timeout, concurrency: true }, () => {
  async function twoTabs(t, config, options) {
    const { model, agentId } = await newAgent(t, config);
    const client = visitor(agentId, { webSocket: WebSocket });
    const [here, there] = [open(t, visitor(agentId), agentId, options), open(t, client, agentId, options)];
    const bothAre = async (...want) => (await Promise.all([here.is(...want), there.is(...want)]))[0];
    async function answer(asked, text) {
      await asked;
      return (await model.next()).end(text).heard;
    }
    return { model, agentId, client, here, there, bothAre, answer };
  }

  test("edits, answers again, moves between branches and forks", async (t) => {
    const { agentId, client, here, there, bothAre, answer } = await twoTabs(t);
    await answer(here.send("One"), "1");
    await answer(here.send("Two"), "2");
    const [first, second] = await bothAre("One", "1", "Two", "2");
    assert.deepEqual(await answer(there.regenerate(second.lastMessageId), "II"), ["One", "1", "Two"]);
    const again = await bothAre("One", "1", "Two", "II");
    assert.deepEqual([again.length, again[0] === first, again[1].messages[0].answers.index], [2, true, 1]);

    assert.deepEqual(await answer(here.edit(first.messages[0].messageId, "Uno"), "i"), ["Uno"]);
    const [{ messages: [edited] }] = await bothAre("Uno", "i");
    await there.select(edited.edits.ids[0]);
    await bothAre("One", "1", "Two", "II");
    await here.select(again[1].messages[0].answers.ids[0]);
    await bothAre("One", "1", "Two", "2");

    const fork = open(t, client, agentId, { session: (await here.fork(first.lastMessageId)).name });
    await there.remove();
    assert.deepEqual((await here.until(({ deleted }) => deleted)).turns, []);
    assert.deepEqual(await answer(fork.send("Three"), "3"), ["One", "1", "Three"]);
    await fork.is("One", "1", "Three", "3");
    await answer(there.send("Anew"), "Yes");
    await bothAre("Anew", "Yes");
  });

  test("keeps the error of an answer that was asked for again, and hides the turn of another branch", async (t) => {
    const { model, agentId, here, bothAre, answer } = await twoTabs(t);
    await answer(here.send("One"), "1");
    const [{ lastMessageId }] = await bothAre("One", "1");
    await here.regenerate(lastMessageId);
    (await model.next()).refuse();
    const [failed, ...others] = await here.is("One");
    assert.deepEqual([failed.error.code, others], ["PROVIDER_ERROR", []]);
    const reloaded = await open(t, visitor(agentId), agentId).is("One");
    assert.deepEqual([failed.hidesAnswer, reloaded[0].hidesAnswer], [true, true]);
    await here.select(failed.lastMessageId);
    assert.equal((await bothAre("One", "1"))[0].hidesAnswer, false);

    await here.edit(failed.lastMessageId, "Uno");
    const slow = (await model.next()).say("So far");
    await here.shows("So far");
    const [{ edits }] = here.getState().turns[0].messages;
    await here.select(lastMessageId);
    await bothAre("One", "1");
    slow.end(", so good");
    await here.select(edits.ids[1]);
    await bothAre("Uno", "So far, so good");
  });

  test("steers, and edits what steered", async (t) => {
    const { model, agentId, client, here, there, bothAre, answer } = await twoTabs(t);
    const id = await here.steer("Count");
    const counting = (await model.next()).say("1");
    await there.shows("1");
    assert.equal(await there.steer("In French"), id);
    const { turns } = await here.shows("In French");
    assert.deepEqual([turns.length, turns[0].messages.at(-1).waiting], [1, true]);
    counting.end(", 2");
    assert.deepEqual(await answer(null, "un, deux"), ["Count", "1, 2", "In French"]);
    const [turn, ...others] = await bothAre("Count", "1, 2", "In French", "un, deux");
    assert.deepEqual([turn.messages[2].waiting, others], [false, []]);
    assert.deepEqual((await client.session({ agentId, name: "s" })).turns.map(lines), [lines(turn)]);

    await answer(here.edit(turn.messages[2].messageId, "In Dutch"), "een, twee");
    await bothAre("Count", "1, 2", "In Dutch", "een, twee");
  });

  test("keeps what is on the screen through a turn that is longer than a page", async (t) => {
    const { model, client, here, there, bothAre, answer } = await twoTabs(t, { tools: [clientTool("step")] }, { pageSize: 2 });
    await answer(here.send("One"), "1");
    await bothAre("One", "1");
    await here.send("Walk");
    await there.shows("Walk");
    for (let i = 0; i < 4; i++) {
      (await model.next()).beginCall("step", `{"to": `).endCall(`${i}}`);
      const { turns } = await here.until(({ turns }) => toolCallsOf(turns[1])[i]);
      await client.submitToolResult(toolCallsOf(turns[1])[i].id, { result: i });
    }
    await answer(null, "There");
    await bothAre("One", "1", "Walk", ...Array(4).fill("step SUCCEEDED"), "There");
  });

  test("catches up after a lost connection, and lists a person's conversations", async (t) => {
    const { agentId, client, here, answer } = await twoTabs(t);
    const proxy = await startProxy(new URL(roost.url).host);
    t.after(proxy.close);
    let away = false;
    const flaky = visitor(agentId, { url: `http://${proxy.host}`, fetch: (...request) => (away ? Promise.reject(new Error("away")) : fetch(...request)) });
    const far = open(t, flaky, agentId);
    const list = new SessionList(flaky, { agentId, pageSize: 1 });
    const until = hold(t, list);
    const lists = (...want) => until(({ sessions }) => `${sessions.map(({ title }) => title)}` === `${want}`);
    await answer(here.send("One"), "1");
    const [[{ lastMessageId }]] = await Promise.all([far.is("One", "1"), lists("One")]);

    away = true;
    proxy.drop();
    await far.until(({ reconnecting }) => reconnecting);
    await answer(here.regenerate(lastMessageId), "I");
    await answer(roost.admin.execute(agentId, { message: "Not theirs", session: "s", endUser: "lee" }), "No");
    await answer(client.execute(agentId, { message: "Other", session: "t" }), "Yes");
    away = false;
    await far.is("One", "I");
    assert.equal((await lists("Other")).hasMore, true);
    await list.loadMore();
    await here.rename("Renamed");
    assert.equal((await lists("Other", "Renamed")).hasMore, false);
    await far.until(({ session, reconnecting }) => session.title === "Renamed" && !reconnecting);
    await here.remove();
    await lists("Other");
  });

  test("uploads, attaches and downloads files, and says why one is refused", async (t) => {
    const { agentId, client, here, there, bothAre, answer } = await twoTabs(t);
    const page = await here.upload(new File(["<script>alert(1)</script> Grüße"], "a b&c+ü.html", { type: "text/html" }));
    assert.match((await answer(here.send({ message: "Read", files: [page] }), "Done"))[0], /Grüße/);
    await bothAre("Read", "Done");
    assert.deepEqual([page.name, there.getState().turns[0].messages[0].files], ["a b&c+ü.html", [page]]);

    const image = await client.upload(new Blob([picture]), { name: "dot.png" });
    const bytes = await client.download(image.id);
    assert.deepEqual([bytes.type, Buffer.from(await bytes.arrayBuffer())], ["application/octet-stream", picture]);
    const stranger = new Roost({ url: roost.url, getToken: () => roost.mint(agentId, "lee") });
    await assert.rejects(stranger.download(page.id), { code: "NOT_FOUND", status: 404 });
    await assert.rejects(client.upload(new File(["x"], "n".repeat(2000))), { code: "INVALID_INPUT", message: /name/ });
    await client.deleteFile(image.id);
    await assert.rejects(client.download(image.id), { code: "NOT_FOUND" });
  });
});

test("a chat goes on after the server restarts", { timeout }, async (t) => {
  const { model, agentId } = await newAgent(t);
  const chat = open(t, visitor(agentId), agentId);
  await chat.send("Hi");
  (await model.next()).say("Lost");
  await chat.shows("Lost");
  await Promise.all([chat.until(({ reconnecting }) => reconnecting), roost.restart()]);
  (await model.next()).end("Hello");
  await chat.ends("Hi", "Hello");
  await chat.until(({ reconnecting }) => !reconnecting);
});

test("a back end acts for one tenant", { timeout: 60_000 }, async (t) => {
  const { model, agentId } = await newAgent(t);
  const tenant = `Müller/${agentId} 100%`;
  const context = { plan: "gøld 😀", account: new ExactNumber("9007199254740993") };
  const scoped = new Roost({ url: roost.url, apiKey, tenant, context });
  const token = await scoped.createClientToken({ agentId, endUser: "kim" });
  const browser = new Roost({ url: roost.url, getToken: () => token });
  const { id } = await browser.execute(agentId, { message: "One", session: "s" });
  (await model.next()).end("1");
  const stored = await roost.admin.request("query ($id: ID!) { execution(id: $id) { tenant context } }", { id });
  assert.deepEqual(stored.execution, { tenant, context });

  // A plain client names the tenant, and the other kim has a conversation of her own.
  const theirs = open(t, roost.admin, agentId, { tenant, endUser: "kim" });
  await theirs.is("One", "1");
  await theirs.send({ message: "Two", files: [await theirs.upload(new File(["a"], "a.txt"))] });
  (await model.next()).end("2");
  await theirs.is("One", "1", "Two", "2");
  assert.equal(await roost.admin.session({ agentId, name: "s", endUser: "kim" }), null);
  assert.equal(await new Roost({ url: roost.url, apiKey, tenant: "other" }).execution(id), null);
  assert.throws(() => new Roost({ url: roost.url, apiKey, tenant: undefined }), /needs a tenant's name/);

  await roost.admin.setBudget({ tenant }, "MONTH", 5);
  assert.deepEqual((await scoped.budgetStandings()).map(({ budget }) => budget.usd), [5]);
  assert.match(await (await scoped.exportTenant(tenant)).text(), /^PK.*sessions\.jsonl/s);
  await scoped.revokeClientTokens({ endUser: "kim" });
  await assert.rejects(browser.execution(id), { code: "UNAUTHENTICATED" });
  await scoped.forgetEndUser({ endUser: "kim" });
  assert.deepEqual((await scoped.sessions({ agentId })).nodes, []);
  await roost.admin.forgetTenant(tenant);
  assert.deepEqual(await scoped.budgetStandings(), []);
});
