import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, describe, test } from "node:test";
import { createClient } from "graphql-sse";
import { Webhook, WebhookVerificationError } from "standardwebhooks";
import { ask, key, startRoost } from "./roost.js";

// Signatures cover bytes, so the text has some that encoders differ on.
const awkward = "Zoë <b>&\u2028 🐦";
const newSecret = () => `whsec_${randomBytes(24).toString("base64")}`;

describe("standardwebhooks", { timeout: 120_000 }, () => {
  let roost, client;
  before(async () => {
    roost = await startRoost();
    client = createClient({ url: `http://${roost.host}/graphql`, headers: { Authorization: `Bearer ${key}` } });
    await ask(client, `mutation { applyWorkflow(input: {name: "echo", steps: [{name: "echo", input: ".data"}]}) { id } }`);
  });
  after(() => roost.stop());

  // Makes a webhook for a server of the test's own. next() resolves to the body and headers of its next request.
  async function listen(t, events) {
    const server = createServer().listen(0, "127.0.0.1");
    t.after(() => server.close());
    const requests = on(server, "request");
    await once(server, "listening");
    const input = { url: `http://127.0.0.1:${server.address().port}`, events };
    const { createWebhook } = await ask(client, `mutation ($input: WebhookInput!) { createWebhook(input: $input) { id secret } }`, { input });
    t.after(() => ask(client, `mutation ($id: ID!) { deleteWebhook(id: $id) }`, createWebhook));
    async function next() {
      const [request, response] = (await requests.next()).value;
      const body = await text(request);
      response.end();
      return [body, request.headers];
    }
    return { ...createWebhook, next };
  }

  test("verifies what Roost sends", async (t) => {
    const { secret, next } = await listen(t, ["execution.succeeded"]);
    await ask(client, `mutation ($data: JSON) { runWorkflow(id: "echo", data: $data) { id } }`, { data: { awkward } });
    const [body, headers] = await next();

    const event = new Webhook(secret).verify(body, headers);

    assert.deepEqual([event.type, event.data.data], ["execution.succeeded", { awkward }]);
    assert.throws(() => new Webhook(secret).verify(`${body} `, headers), WebhookVerificationError);
    assert.throws(() => new Webhook(newSecret()).verify(body, headers), WebhookVerificationError);
  });

  test("verifies with either secret during a rotation", async (t) => {
    const { id, secret, next } = await listen(t, ["order.paid"]);
    const { rotateWebhookSecret } = await ask(client, `mutation ($id: ID!) { rotateWebhookSecret(id: $id) { secret } }`, { id });
    await ask(client, `mutation { publishEvent(input: {type: "order.paid", data: 7}) }`);
    const delivery = await next();

    for (const either of [secret, rotateWebhookSecret.secret]) {
      assert.equal(new Webhook(either).verify(...delivery).data, 7);
    }
  });

  for (const [whose, given] of [["Roost's", null], ["the sender's", newSecret()]]) {
    test(`signs what Roost accepts, with ${whose} secret`, async () => {
      const input = { name: given ? "given" : "generated", webhook: true, workflow: "echo", secret: given };
      const { applyTrigger } = await ask(client, `mutation ($input: TriggerInput!) { applyTrigger(input: $input) { id path secret } }`, { input });
      const secret = given ?? applyTrigger.secret;
      const payload = JSON.stringify({ awkward }, null, 2);
      async function deliver({ signer = secret, at = new Date(), body = payload } = {}) {
        const headers = {
          "webhook-id": "msg_1",
          "webhook-timestamp": Math.floor(at / 1000),
          "webhook-signature": new Webhook(signer).sign("msg_1", at, payload),
        };
        return (await fetch(`http://${roost.host}${applyTrigger.path}`, { method: "POST", headers, body })).status;
      }

      for (const wrong of [{ signer: newSecret() }, { at: new Date(Date.now() - 600_000) }, { body: "{}" }]) {
        assert.equal(await deliver(wrong), 401);
      }
      assert.deepEqual([await deliver(), await deliver()], [202, 202]);

      const { trigger } = await ask(client, `query ($id: ID!) { trigger(id: $id) { firings { nodes { status payload } } } }`, applyTrigger);
      assert.deepEqual(trigger.firings.nodes, [{ status: "STARTED", payload: { awkward } }]);
    });
  }
});
