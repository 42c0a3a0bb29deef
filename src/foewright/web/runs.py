"""Long work, such as a simulation. It runs in a thread, and stops if the client disconnects."""

import asyncio
import os
from collections.abc import Callable
from threading import Event
from typing import TypeVar

import anyio
from fastapi import HTTPException, Request

from foewright.combat import Cancelled, Watch
from foewright.core.shapes import Json

T = TypeVar("T")

#: One core is left free, so that the pages stay quick meanwhile.
THREADS = max(1, (os.cpu_count() or 1) - 1)
_AT_ONCE = 2


class Runs:
    """The runs under way. A request that ends in `?ticket=abc` reports to `progress["abc"]`."""

    def __init__(self) -> None:
        self.progress: dict[str, Json] = {}
        self.closing = False
        self._limiter = anyio.CapacityLimiter(_AT_ONCE)

    async def watched(self, request: Request, work: Callable[[Watch], T]) -> T:
        ticket = request.query_params.get("ticket", "")
        disconnected = Event()
        state: Json = {"compiling": False, "done": 0, "total": 0}
        watch = Watch(
            progress=lambda done, total: state.update(compiling=False, done=done, total=total),
            cancelled=lambda: self.closing or disconnected.is_set(),
            compiling=lambda: state.update(compiling=True),
        )
        # The body has been read, so all that can still arrive is the disconnection.
        listener = asyncio.ensure_future(request.receive())
        listener.add_done_callback(lambda _: disconnected.set())
        self.progress[ticket] = state
        try:
            return await anyio.to_thread.run_sync(work, watch, limiter=self._limiter)
        except Cancelled:
            raise HTTPException(503, "the run was stopped before it was done") from None
        finally:
            listener.cancel()
            self.progress.pop(ticket, None)
