// A throwaway server, full of data. `node test/demo/demo.js [ADDRESS]` serves it until Ctrl-C.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { seed } from "./seed.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = promisify(execFile);
const binary = here("../../../bin/roost");
const apiKey = "a-key-for-the-demo-of-the-roost-console";
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ROOST|OPENAI|ANTHROPIC)_/.test(name)));

async function serve(args, env) {
  const child = spawn(binary, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const [printed] = await Promise.race([once(child.stdout, "data"), exited.then(() => [""])]);
  const url = /http:\/\/[\d.:]+/.exec(printed)?.[0] ?? assert.fail(`roost ${args[0]} did not start`);
  return { url, stop: () => (child.kill("SIGTERM"), exited) };
}

/** Unless it is `quick`, models take their time, an agent is being evaluated, and usage reaches some weeks back, which needs psql. */
export async function startDemo({ listen = "127.0.0.1:0", quick = false } = {}) {
  const dir = await mkdtemp(join(tmpdir(), "roost-demo-"));
  const env = {
    ...inherited,
    ROOST_DATA_DIR: dir,
    ROOST_ADMIN_KEY: apiKey,
    ROOST_DRAIN_TIMEOUT: "0",
    ROOST_EMBEDDING_MODEL: "none",
    OLLAMA_HOST: "127.0.0.1:1",
  };
  const started = [];
  async function stop() {
    await Promise.all(started.map((server) => server.stop()));
    await rm(dir, { recursive: true });
  }
  try {
    const [script, models] = [join(dir, "models.yaml"), await readFile(here("models.yaml"), "utf8")];
    await writeFile(script, quick ? models.replace(/delay: \w+/g, "delay: 0s") : models);
    started.push(await serve(["mock", "--listen", "127.0.0.1:0", "--script", script], env));
    started.push(await serve(["dev", "--listen", listen], env));
    const [{ url: mockUrl }, { url }] = started;
    const { databaseUrl } = JSON.parse(await readFile(join(dir, "dev.json"), "utf8"));
    const ask = (query, variables) => request(url, query, variables);
    const apply = (file) => run(binary, ["apply", "-f", here(file)], { env });
    const sql = (statement) => !quick && run("psql", [databaseUrl, "-c", statement]);
    return { url, apiKey, ask, stop, ids: await seed({ ask, apply, sql, mockUrl, quick }) };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function request(url, query, variables) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${apiKey}` };
  const { data, errors } = await (
    await fetch(`${url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query, variables }) })
  ).json();
  return errors ? assert.fail(`${errors[0].message}, in ${query}`) : data;
}

if (process.argv[1] === here("demo.js")) {
  const demo = await startDemo({ listen: process.argv[2] });
  console.log(`${demo.url}/#key=${apiKey}\n${JSON.stringify(demo.ids)}`);
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await demo.stop();
}
