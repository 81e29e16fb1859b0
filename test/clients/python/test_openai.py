import unittest

import openai
from shop import KEY, URL, rest


def asking(text):
    return {"model": "support", "messages": [{"role": "user", "content": text}]}


class OpenAI(unittest.TestCase):
    def setUp(self):
        # Strict, the package holds every response to OpenAI's own types.
        self.client = self.enterContext(
            openai.OpenAI(base_url=f"{URL}/v1", api_key=KEY, _strict_response_validation=True)
        )
        self.create = self.client.chat.completions.create

    def test_models(self):
        self.assertEqual([m.id for m in self.client.models.list()], ["careful", "counter", "support"])
        self.assertEqual(self.client.models.retrieve("support").id, "support")

    def test_an_answer_goes_back_as_history(self):
        request = asking("Where is my order?")
        first = self.create(**request, user="ann")
        self.assertEqual(first.choices[0].message.content, "It has shipped.")
        self.assertIsNone(first.choices[0].message.tool_calls)
        self.assertEqual(rest(f"support/executions/{first._request_id}")["endUser"], "ann")

        answer = first.choices[0].message
        request["messages"] += [answer, answer.model_dump(), {"role": "user", "content": "Thanks"}]
        self.assertEqual(self.create(**request).choices[0].message.content, "Hello there.")

    def test_a_stream(self):
        request = asking("Where is my order?")
        with self.client.chat.completions.stream(**request, stream_options={"include_usage": True}) as stream:
            whole = stream.get_final_completion()
        self.assertEqual(whole.choices[0].message.content, "Let me look.\n\nIt has shipped.")
        self.assertGreater(whole.usage.completion_tokens, 0)

        request["messages"] += [whole.choices[0].message, {"role": "user", "content": "Thanks"}]
        self.assertEqual(self.create(**request).choices[0].message.content, "Hello there.")

    def test_a_broken_stream_raises(self):
        with self.assertRaises(openai.APIError) as raised:
            list(self.create(**asking("break"), stream=True))
        self.assertEqual(raised.exception.code, "PROVIDER_ERROR")

    def test_leaving_cancels(self):
        with self.create(**asking("stall"), stream=True) as stream:
            execution = next(stream).id.removeprefix("chatcmpl-")
        self.assertEqual(rest(f"support/executions/{execution}?waitSeconds=60")["status"], "cancelled")

    def test_a_failure_is_not_retried(self):
        with self.assertRaises(openai.InternalServerError) as raised:
            self.create(**asking("fail"))
        self.assertEqual(raised.exception.request.headers["x-stainless-retry-count"], "0")

    def test_refusals(self):
        with self.assertRaises(openai.BadRequestError) as raised:
            self.create(**asking("hi"), n=2)
        self.assertEqual(raised.exception.param, "n")
        with self.assertRaises(openai.NotFoundError):
            self.client.models.retrieve("nobody")
        with self.assertRaises(openai.AuthenticationError):
            self.client.with_options(api_key="wrong").models.list()
