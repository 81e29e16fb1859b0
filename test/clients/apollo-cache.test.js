// What docs/api.md says of Apollo's cache: where the default one goes wrong, and that the settings there mend it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { ApolloClient, HttpLink, InMemoryCache, gql } from "@apollo/client";
import { relayStylePagination } from "@apollo/client/utilities";
import { buildSchema, isObjectType } from "graphql";
import { ask, key } from "./roost.js";
import { startShop } from "./shop.js";

const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");
const schema = buildSchema(await read("schema.graphqls"));
const [, recipe] = /```js\n(const cache = [^`]*)```/.exec(await read("docs/api.md"));
const documentedCache = () =>
  new Function("InMemoryCache", "relayStylePagination", `${recipe}; return cache`)(InMemoryCache, relayStylePagination);

// Both agents call their connection `gpu` and their operation `list`, and mean different things by them.
function agent(name, contextWindow, endpoint) {
  const responses = { 200: { description: "Done" } };
  const paths = { [`/${name}`]: { get: { operationId: "list", responses }, head: { operationId: "probe", responses } } };
  const document = JSON.stringify({ openapi: "3.0.0", info: { title: name, version: "1" }, paths });
  return {
    name,
    modelId: "gpu/qwen",
    connections: [
      { name: "gpu", service: "OPENAI_COMPATIBLE", endpoint, models: [{ name: "qwen", contextWindow }] },
      { name: "api", service: "HTTP", endpoint },
    ],
    config: { instructions: "Be brief.", tools: [{ name, openapi: { connection: "api", document } }] },
  };
}

describe("Apollo's cache", { timeout: 120_000 }, () => {
  let shop;

  before(async () => {
    shop = await startShop();
    for (const input of [agent("small", 8000, shop.mockUrl), agent("large", 32000, shop.mockUrl)]) {
      await ask(shop.client, "mutation($input: AgentInput!) { applyAgent(input: $input) { id } }", { input });
    }
  });

  after(() => shop?.stop());

  function connect(t, cache) {
    const link = new HttpLink({ uri: `${shop.url}/graphql`, headers: { Authorization: `Bearer ${key}` } });
    const apollo = new ApolloClient({ cache, link });
    t.after(() => apollo.stop());
    return apollo;
  }

  // Runs the queries in turn, and returns what the cache then has for the first.
  async function firstAfter(apollo, ...queries) {
    for (const query of queries) await apollo.query({ query, fetchPolicy: "network-only" });
    return apollo.readQuery({ query: queries[0] });
  }

  async function say(input) {
    const execute = `mutation($input: ExecuteInput!) { executeAgent(agentId: "support", input: $input) { id } }`;
    const { id } = (await ask(shop.client, execute, { input })).executeAgent;
    const query = "subscription($id: ID!) { executionEvents(executionId: $id) { sequence } }";
    for await (const { errors } of shop.client.iterate({ query, variables: { id } })) assert.equal(errors, undefined);
    return id;
  }

  test("of the types with an `id`, only Model's is a name and no ID", () => {
    const types = Object.values(schema.getTypeMap()).filter((type) => isObjectType(type) && type.getFields().id);
    const named = types.filter((type) => String(type.getFields().id.type) !== "ID!");
    assert.deepEqual(named.map(String), ["Model"]);
  });

  test("two agents' models of one name are confused by default, and not with the settings", async (t) => {
    const queries = ["small", "large"].map((name) => gql`{ models(agentId: "${name}") { id contextWindow } }`);
    const windowIn = async (cache) => (await firstAfter(connect(t, cache), ...queries)).models.find(({ id }) => id === "gpu/qwen").contextWindow;
    assert.equal(await windowIn(new InMemoryCache()), 32000);
    assert.equal(await windowIn(documentedCache()), 8000);
  });

  test("two documents' operations of one name are kept apart by default", async (t) => {
    const tools = "tools { operations { operationId path } skippedOperations { operationId path } }";
    const queries = ["small", "large"].map((name) => gql`{ agent(id: "${name}") { id config { ${tools} } } }`);
    const [tool] = (await firstAfter(connect(t, new InMemoryCache()), ...queries)).agent.config.tools;
    assert.deepEqual([tool.operations[0].path, tool.skippedOperations[0].path], ["/small", "/small"]);
  });

  test("an object without an id loses one query's fields to the next by default, and not with the settings", async (t) => {
    const queries = [
      gql`{ agent(id: "small") { id config { instructions limits { maxTurns } } } }`,
      gql`{ agent(id: "small") { id config { limits { maxCostUsd } } } }`,
    ];
    assert.equal(await firstAfter(connect(t, new InMemoryCache()), ...queries), null);
    assert.equal((await firstAfter(connect(t, documentedCache()), ...queries)).agent.config.instructions, "Be brief.");
  });

  test("a fragment on ExecutionEvent gives no fields by default, and does with the settings", async (t) => {
    const id = await say({ message: "Hello" });
    const query = gql`{ execution(id: "${id}") { id events { ... on ExecutionEvent { sequence } } } }`;
    const sequences = async (cache) => (await firstAfter(connect(t, cache), query)).execution.events.map(({ sequence }) => sequence);
    assert.deepEqual(new Set(await sequences(new InMemoryCache())), new Set([undefined]));
    assert.deepEqual((await sequences(documentedCache())).slice(0, 2), [1, 2]);
    const events = schema.getPossibleTypes(schema.getType("ExecutionEvent"));
    assert.deepEqual(documentedCache().config.possibleTypes.ExecutionEvent.toSorted(), events.map(String).toSorted());
  });

  test("pages stay apart by default, and are joined for each filter with the settings", async (t) => {
    for (const message of ["One", "Two", "Three"]) await say({ message, endUser: "pager" });
    await say({ message: "Other", endUser: "other" });
    const query = gql`query($endUser: String, $after: String) {
      executions(endUser: $endUser, first: 2, after: $after) { edges { node { id userMessages { text } } } pageInfo { endCursor } }
    }`;
    async function messagesIn(cache) {
      const apollo = connect(t, cache);
      const page = (variables) => apollo.query({ query, variables, fetchPolicy: "network-only" });
      const first = await page({ endUser: "pager" });
      await page({ endUser: "pager", after: first.data.executions.pageInfo.endCursor });
      await page({ endUser: "other" });
      return apollo.readQuery({ query, variables: { endUser: "pager" } }).executions.edges.map(({ node }) => node.userMessages[0].text);
    }
    assert.deepEqual(await messagesIn(new InMemoryCache()), ["Three", "Two"]);
    assert.deepEqual(await messagesIn(documentedCache()), ["Three", "Two", "One"]);
  });

  test("a fork, and a message that is answered again, change nothing that was cached of the others", async (t) => {
    const apollo = connect(t, new InMemoryCache());
    const fields = "id userMessages { id text } session { id messages { nodes { id parentId text toolCalls { id status } } } }";
    const first = await say({ message: "My order?", session: "trunk" });
    const before = (await ask(shop.client, `{ execution(id: "${first}") { ${fields} } }`)).execution;
    const answer = before.session.messages.nodes[0].id;
    await ask(shop.client, `mutation { forkSession(messageId: "${answer}", name: "twig") { id } }`);
    const again = await say({ session: "trunk", replaces: answer });
    const forked = await say({ message: "Thanks", session: "twig" });

    const query = gql`{ ${[first, again, forked].map((id, i) => `e${i}: execution(id: "${id}") { ${fields} }`).join(" ")} }`;
    const sent = await apollo.query({ query, fetchPolicy: "no-cache" });
    assert.deepEqual(await firstAfter(apollo, query), sent.data);
  });
});
