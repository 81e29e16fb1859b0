import unittest

from gql import Client, GraphQLRequest
from gql.transport.exceptions import TransportQueryError
from gql.transport.websockets import WebsocketsTransport
from shop import HEADERS, URL

EXECUTE = """mutation($agent: ID!) {
  executeAgent(agentId: $agent, input: {message: "Where is my order?"}) { id }
}"""
FOLLOW = """subscription($id: ID!, $after: Int!) {
  executionEvents(executionId: $id, after: $after) { __typename sequence ... on TextDelta { text } }
}"""


class Gql(unittest.IsolatedAsyncioTestCase):
    async def test_over_a_websocket(self):
        transport = WebsocketsTransport(url=URL.replace("http", "ws") + "/graphql", init_payload=HEADERS)
        async with Client(transport=transport, fetch_schema_from_transport=True, execute_timeout=60) as session:
            accepted = await session.execute(GraphQLRequest(EXECUTE, variable_values={"agent": "support"}))

            async def follow(after):
                request = GraphQLRequest(FOLLOW, variable_values={**accepted["executeAgent"], "after": after})
                return [result["executionEvents"] async for result in session.subscribe(request)]

            events = await follow(0)
            self.assertEqual("".join(e.get("text", "") for e in events), "Let me look.It has shipped.")
            self.assertEqual(events[-1]["__typename"], "ExecutionFinished")
            self.assertEqual(await follow(3), events[3:])

            with self.assertRaises(TransportQueryError) as raised:
                await session.execute(GraphQLRequest(EXECUTE, variable_values={"agent": "nobody"}))
            self.assertEqual(raised.exception.errors[0]["extensions"]["code"], "NOT_FOUND")
