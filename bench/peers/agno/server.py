"""Agno's AgentOS on Postgres, for uvicorn to serve. Run by itself, it makes the tables and stores the memories."""

import asyncio
import json
import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx
from agno.agent import Agent
from agno.db.postgres import AsyncPostgresDb
from agno.models.openai import OpenAIChat
from agno.os import AgentOS
from agno.tools.function import Function

MOCK_URL = os.environ["MOCK_URL"]
SETTINGS = json.loads(Path(os.environ["SETTINGS"]).read_text())

db = AsyncPostgresDb(db_url=os.environ["DATABASE_URL"].replace("postgres://", "postgresql+psycopg_async://", 1))
shop = httpx.AsyncClient(base_url=MOCK_URL)


def function(tool: dict[str, Any], orders: str) -> Function:
    """Take the schema as it is, as Agno does for MCP's tools, so that none is derived again for each run."""

    async def get_order(id: str) -> str:
        return (await shop.get(orders + quote(id, safe=""))).text

    async def post(**arguments: Any) -> str:
        return (await shop.post(f"/shop/{tool['name']}", json=arguments)).text

    entrypoint = get_order if tool["name"] == "get_order" else post
    return Function(**tool, entrypoint=entrypoint, skip_entrypoint_processing=True)


def agent(spec: dict[str, Any]) -> Agent:
    knowledge = None
    if spec["recalls"]:
        import memories  # Only a server that recalls loads ONNX Runtime.

        knowledge = memories.knowledge(spec["recalls"])
    return Agent(
        id=spec["model"],
        model=OpenAIChat(id=spec["model"], base_url=f"{MOCK_URL}/v1", api_key="unused"),
        instructions=spec["instructions"],
        tools=[function(tool, spec["orders"]) for tool in spec["tools"]],
        db=db,
        add_history_to_context=True,
        num_history_runs=100,  # By default the model is shown only three.
        knowledge=knowledge,
        add_knowledge_to_context=knowledge is not None,
        search_knowledge=False,
        resolve_in_context=False,  # No text has a variable to fill in.
        telemetry=False,
    )


app = AgentOS(agents=[agent(spec) for spec in SETTINGS["agents"]], db=db, telemetry=False).get_app()


async def make_tables() -> None:
    """Start the application once, since workers that make its tables at the same time clash."""
    async with app.router.lifespan_context(app):
        pass


if __name__ == "__main__":
    asyncio.run(make_tables())
    if "memories" in SETTINGS:
        import memories

        memories.store(SETTINGS["memories"])
