"""Agno's AgentOS on Postgres, for uvicorn to serve."""

import os
from urllib.parse import quote

import httpx
from agno.agent import Agent
from agno.db.postgres import AsyncPostgresDb
from agno.models.openai import OpenAIChat
from agno.os import AgentOS

MOCK_URL = os.environ["MOCK_URL"]

db = AsyncPostgresDb(db_url=os.environ["DATABASE_URL"].replace("postgres://", "postgresql+psycopg_async://", 1))
shop = httpx.AsyncClient(base_url=MOCK_URL)


async def get_order(id: str) -> str:
    """Look up an order."""
    response = await shop.get(f"/orders/{quote(id, safe='')}")
    return response.text


def agent(model: str) -> Agent:
    return Agent(
        id=model,
        model=OpenAIChat(id=model, base_url=f"{MOCK_URL}/v1", api_key="unused"),
        instructions=os.environ["INSTRUCTIONS"],
        tools=[get_order],
        db=db,
        add_history_to_context=True,
        telemetry=False,
    )


app = AgentOS(agents=[agent("tool-turn"), agent("long-stream")], db=db, telemetry=False).get_app()
