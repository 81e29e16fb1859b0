import io
import json
import os
from asyncio import sleep
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from pathlib import Path
from typing import BinaryIO, Unpack
from urllib.parse import quote

from .. import _queries as queries
from .._backoff import Backoff
from .._values import given, random_key
from ..errors import ExecutionFailed, NotFound, TemporaryError, Unavailable
from ..types import EVENT_TYPES, Document, Event, EventsPruned, ExecuteInput, Execution, ExecutionFinished, Experiment, File
from .operations import AsyncOperations

FINAL = ("SUCCEEDED", "FAILED", "CANCELLED")


class AsyncRoost(AsyncOperations):
    """A client of one Roost server. Any number of calls may use it at once."""

    async def start(self, agent_id: str, message: str | None = None, /, **input: Unpack[ExecuteInput]) -> Execution:
        """Has an agent execute, and returns once that is stored. Retries share an idempotency key, so only one starts."""
        if message is not None:
            input["message"] = message
        input["idempotency_key"] = input.get("idempotency_key") or random_key()
        return await self._execute_agent(agent_id, input)

    async def run(self, agent_id: str, message: str | None = None, /, **input: Unpack[ExecuteInput]) -> Execution:
        """Does `start` and `wait`. It raises ExecutionFailed unless the execution has succeeded."""
        execution = await self._ended(await self.start(agent_id, message, **input))
        if execution.status == "SUCCEEDED":
            return execution
        error = execution.error
        failure = ExecutionFailed(error.message if error else "the execution was cancelled", error.code if error else "CANCELLED")
        failure.execution = execution
        raise failure

    async def wait(self, id: str) -> Execution:
        """Returns an execution once it has ended, in whatever status. Giving up the wait does not cancel it."""
        return await self._ended(await self._existing(id))

    async def follow(self, id: str, *, after: int = 0) -> AsyncGenerator[Event]:
        """Yields an execution's events after a sequence number, each once and in order, whatever becomes of the connection."""
        backoff = Backoff(self._settings.patience)
        while True:
            try:
                async with aclosing(self._subscribe(queries.EVENTS, {"id": id, "after": after}, backoff)) as results:
                    async for result in results:
                        found = result["executionEvents"]
                        after = found["sequence"]
                        # An event of a later release is skipped.
                        if found["__typename"] in EVENT_TYPES:
                            yield EVENT_TYPES[found["__typename"]].model_validate(found)
                        if found["__typename"] in ("ExecutionFinished", "EventsPruned"):
                            return
                # A stream also completes if the last event was not after `after`, or if the execution is erased.
                execution = await self._existing(id)
                if execution.status in FINAL and execution.last_sequence <= after:
                    return
                raise Unavailable("the stream ended before the execution did", "UNAVAILABLE")
            except TemporaryError as error:
                await sleep(backoff.wait_after(error))

    async def upload(
        self,
        content: os.PathLike[str] | bytes | BinaryIO,
        name: str | None = None,
        *,
        tenant: str | None = None,
        end_user: str | None = None,
    ) -> File:
        """
        Stores a path's file, bytes, or the rest of a seekable binary file, for an execution's `files`. Only a path has a
        name by default. A retry may store it twice, and the copy that is never used is collected.
        """
        if isinstance(content, os.PathLike):
            with Path(content).open("rb") as file:  # noqa: ASYNC230 - A local file is read as httpx2 itself would.
                return await self.upload(file, name or Path(content).name, tenant=tenant, end_user=end_user)
        if isinstance(content, str) or not name:
            raise TypeError("upload needs a pathlib.Path, or else bytes or a binary file together with a name")
        source = io.BytesIO(content) if isinstance(content, bytes) else content
        start = source.tell()
        # With the length, the server can refuse a large file before it has been sent.
        headers = {"Content-Length": str(source.seek(0, os.SEEK_END) - start)}
        query = given({"name": name, "tenant": tenant, "endUser": end_user})
        backoff = Backoff(self._settings.patience)
        while True:
            try:
                body = _chunks(source, start)
                async with self._open("POST", "/files", self._settings.timeout, headers, params=query, content=body) as response:
                    return File.model_validate({"problem": None, **json.loads(await response.aread())})
            except TemporaryError as error:
                await sleep(backoff.wait_after(error))

    async def download(self, id: str) -> bytes:
        """Returns a file's bytes."""
        backoff = Backoff(self._settings.patience)
        while True:
            try:
                async with self._open("GET", f"/files/{_segment(id)}", self._settings.timeout) as response:
                    return await response.aread()
            except TemporaryError as error:
                await sleep(backoff.wait_after(error))

    async def wait_for_document(self, id: str) -> Document:
        """Waits until a document's latest edition has been read, and returns it READY or FAILED."""
        pause = 0.05
        while True:
            document = await self.document(id)
            if document is None:
                raise NotFound(f"there is no document {id}", "NOT_FOUND")
            if document.status != "READING":
                return document
            await sleep(pause)
            pause = min(pause * 1.5, 1)

    async def wait_for_experiment(self, id: str) -> Experiment:
        """Returns an experiment once it has ended, in whatever status. Giving up the wait does not cancel it."""
        await self.wait(id)
        experiment = await self.experiment(id)
        if experiment is None:
            raise NotFound(f"there is no experiment {id}", "NOT_FOUND")
        return experiment

    async def export_tenant(self, tenant: str, into: BinaryIO) -> None:
        """Streams a ZIP of all that is kept of a tenant into a file. It is never repeated: after an error, drop what came."""
        async with self._open("GET", f"/tenants/{_segment(tenant)}/export", self._settings.timeout) as response:
            async for chunk in response.aiter_bytes():
                into.write(chunk)

    async def _existing(self, id: str) -> Execution:
        execution = await self.execution(id)
        if execution is None:
            raise NotFound(f"there is no execution {id}", "NOT_FOUND")
        return execution

    async def _ended(self, execution: Execution) -> Execution:
        if execution.status not in FINAL:
            async for event in self.follow(execution.id, after=execution.last_sequence):
                if isinstance(event, ExecutionFinished | EventsPruned):
                    execution = event.execution
        return execution if execution.status in FINAL else await self._existing(execution.id)


async def _chunks(file: BinaryIO, start: int) -> AsyncIterator[bytes]:
    file.seek(start)
    for chunk in iter(lambda: file.read(1 << 16), b""):
        yield chunk


def _segment(name: str) -> str:
    """Escapes dots too, since a URL's `..` would lead elsewhere."""
    return quote(name, safe="").replace(".", "%2E")
