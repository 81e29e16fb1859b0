// Apollo's cache merges all objects with one type and id, which must never change what an event said.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { ApolloClient, ApolloLink, HttpLink, InMemoryCache, gql } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { createClient } from "graphql-ws";
import { filter, firstValueFrom, lastValueFrom, map, share, toArray } from "rxjs";
import WebSocket from "ws";
import { key } from "./roost.js";
import { startShop } from "./shop.js";

const eventFields = `sequence
  ... on TextDelta { call text }
  ... on ToolCallChanged { toolCallId toolStatus result }
  ... on ExecutionFinished { execution { id status text toolCalls { id status result } } }`;
const execute = gql`mutation { executeAgent(agentId: "careful", input: { message: "My order?", session: "s" }) { id } }`;
const follow = gql`subscription($id: ID!) { executionEvents(executionId: $id) { ${eventFields} } }`;
const summary = gql`query($id: ID!) { execution(id: $id) { id status text toolCalls { id status result } } }`;
const history = gql`query($id: ID!) {
  execution(id: $id) { id events { ${eventFields} } session { id messages { nodes { id role text toolCalls { id status } } } } }
}`;
const decide = gql`mutation($id: ID!) { decideToolCall(id: $id, approve: true) { id } }`;

describe("Apollo Client", { timeout: 120_000 }, () => {
  let shop, socket, apollo;

  before(async () => {
    shop = await startShop();
    const headers = { Authorization: `Bearer ${key}` };
    socket = createClient({ url: `ws://${shop.host}/graphql`, webSocketImpl: WebSocket, connectionParams: headers });
    apollo = new ApolloClient({
      cache: new InMemoryCache(),
      link: ApolloLink.split(
        ({ operationType }) => operationType === "subscription",
        new GraphQLWsLink(socket),
        new HttpLink({ uri: `${shop.url}/graphql`, headers }),
      ),
    });
  });

  after(async () => {
    apollo?.stop();
    await socket?.dispose();
    await shop?.stop();
  });

  async function run() {
    const variables = { id: (await apollo.mutate({ mutation: execute })).data.executeAgent.id };
    const stream = apollo.subscribe({ query: follow, variables }).pipe(map(({ data }) => data.executionEvents), share());
    const all = lastValueFrom(stream.pipe(toArray()));
    const { toolCallId } = await firstValueFrom(stream.pipe(filter((event) => event.toolStatus === "AWAITING_DECISION")));
    const waiting = await apollo.query({ query: summary, variables });
    assert.equal(waiting.data.execution.toolCalls[0].status, "AWAITING_DECISION");
    await apollo.mutate({ mutation: decide, variables: { id: toolCallId } });
    return { variables, events: await all };
  }

  test("the cache keeps the past and the present apart", async () => {
    // The model gives both runs' tool calls the same id of its own.
    for (const { variables, events } of [await run(), await run()]) {
      const { execution } = apollo.readQuery({ query: summary, variables });
      assert.deepEqual([execution.status, execution.text, execution.toolCalls[0].status], ["SUCCEEDED", "It has shipped.", "SUCCEEDED"]);

      const sent = await apollo.query({ query: history, variables, fetchPolicy: "no-cache" });
      await apollo.query({ query: history, variables });
      const cached = apollo.readQuery({ query: history, variables });
      assert.deepEqual(cached, sent.data);
      assert.deepEqual(cached.execution.events, events);
      assert.deepEqual(events.flatMap((event) => event.toolStatus ?? []), ["AWAITING_DECISION", "RUNNING", "SUCCEEDED"]);
    }
    assert.equal(Object.keys(apollo.cache.extract()).filter((id) => id.startsWith("ToolCall:")).length, 2);
  });
});
