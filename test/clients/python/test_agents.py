import unittest

from agents import Agent, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI
from shop import HEADERS, KEY, MOCK_URL, URL

set_tracing_disabled(True)


class Agents(unittest.IsolatedAsyncioTestCase):
    async def model(self, url, name):
        client = await self.enterAsyncContext(AsyncOpenAI(base_url=f"{url}/v1", api_key=KEY))
        return OpenAIChatCompletionsModel(model=name, openai_client=client)

    async def test_as_the_chat_model(self):
        agent = Agent(name="Front", instructions="Be brief.", model=await self.model(URL, "support"))
        first = await Runner.run(agent, "Where is my order?")
        self.assertEqual(first.final_output, "It has shipped.")
        self.assertGreater(first.context_wrapper.usage.output_tokens, 0)

        second = Runner.run_streamed(agent, [*first.to_input_list(), {"role": "user", "content": "Thanks"}])
        async for _ in second.stream_events():
            pass
        self.assertEqual(second.final_output, "Hello there.")

    async def test_through_mcp(self):
        params = {"url": f"{URL}/mcp", "headers": HEADERS}
        async with MCPServerStreamableHttp(params, client_session_timeout_seconds=60) as roost:
            agent = Agent(name="Manager", model=await self.model(MOCK_URL, "manager"), mcp_servers=[roost])
            result = Runner.run_streamed(agent, "Ask support.")
            async for _ in result.stream_events():
                pass
        outputs = [item.output for item in result.new_items if item.type == "tool_call_output_item"]
        self.assertEqual(outputs, [{"type": "text", "text": "It has shipped."}])
