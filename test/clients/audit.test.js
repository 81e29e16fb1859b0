import assert from "node:assert/strict";
import { test } from "node:test";
import { auditServer } from "graphql-http";
import { startRoost } from "./roost.js";

test("graphql-http's audit finds no fault in a MUST, a SHOULD or a MAY", async (t) => {
  const roost = await startRoost();
  t.after(roost.stop);
  const results = await auditServer({ url: `http://${roost.host}/graphql` });
  assert.ok(results.some(({ name }) => name.startsWith("MUST")));
  assert.deepEqual(results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`), []);
  t.diagnostic(`${results.length} audits passed`);
});
