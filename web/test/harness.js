// The real binary, with the console that is built into it, and a real Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const binary = fileURLToPath(new URL("../../bin/roost", import.meta.url));
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ROOST|OPENAI|ANTHROPIC)_/.test(name)));

/** An empty `roost dev`. `link` is the one that it prints for the console. */
export async function startRoost() {
  const dir = await mkdtemp(join(tmpdir(), "roost-console-"));
  const env = { ...inherited, ROOST_DATA_DIR: dir, ROOST_DRAIN_TIMEOUT: "0", ROOST_EMBEDDING_MODEL: "none", OLLAMA_HOST: "127.0.0.1:1" };
  const child = spawn(binary, ["dev", "--listen", "127.0.0.1:0"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [printed] = await Promise.race([once(child.stdout, "data"), exited.then(() => [""])]);
  const [, link, url, key] = /Console +((\S+)\/#key=(\S+))/.exec(printed) ?? assert.fail("roost dev printed no link to the console");
  return {
    link,
    url,
    async ask(query, variables) {
      const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
      const response = await fetch(`${url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
      const { data, errors } = await response.json();
      return errors ? assert.fail(errors[0].message) : data;
    },
    async stop() {
      child.kill("SIGTERM");
      await exited;
      await rm(dir, { recursive: true });
    },
  };
}

/** `roost mock`, whose models reply by the rules of a script. It returns the mock's address. */
export async function startMock(t, models) {
  const dir = await mkdtemp(join(tmpdir(), "roost-mock-"));
  const script = join(dir, "models.json");
  await writeFile(script, JSON.stringify({ models }));
  const child = spawn(binary, ["mock", "--listen", "127.0.0.1:0", "--script", script], {
    env: inherited,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  t.after(async () => {
    child.kill("SIGTERM");
    await exited;
    await rm(dir, { recursive: true });
  });
  const [printed] = await Promise.race([once(child.stdout, "data"), exited.then(() => [""])]);
  return /http:\/\/[\d.:]+/.exec(printed)?.[0] ?? assert.fail("roost mock did not start");
}

export function startBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("put chromium on PATH, or its path in CHROMIUM");
  return chromium.launch({ executablePath });
}

/**
 * Opens a new tab, which `prepare` may set up first. The test fails if the page logs an error, as it does for a breach of
 * the content security policy, or asks another origin for anything. `expected` matches the errors that are meant.
 */
export async function visit(t, browser, url, { expected, prepare, ...options } = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  const request = (address) => new URL(address.replace(/^blob:/, "")).host === new URL(url).host || faults.push(`a request for ${address}`);
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (sent) => request(sent.url()));
  page.on("websocket", (socket) => request(socket.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const shows = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor();

export async function say(page, text) {
  await field(page, "Message").fill(text);
  await page.keyboard.press("Enter");
}
