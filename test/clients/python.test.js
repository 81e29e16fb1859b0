// Runs the tests in python/, with the packages that `make test-clients` installs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { key } from "./roost.js";
import { startShop } from "./shop.js";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

test("openai, openai-agents and gql", { timeout: 180_000 }, async (t) => {
  const shop = await startShop();
  t.after(shop.stop);
  const python = spawn(local("../../bin/python/bin/python"), ["-m", "unittest", "--verbose"], {
    cwd: local("python"),
    // Nothing is inherited, so that no client finds a real key.
    env: { ROOST_URL: shop.url, ROOST_API_KEY: key, MOCK_URL: shop.mockUrl, OPENAI_AGENTS_DISABLE_TRACING: "1" },
    stdio: ["ignore", "ignore", "inherit"],
    signal: t.signal,
  });
  assert.deepEqual(await once(python, "exit"), [0, null]);
});
