"""Writes that cannot happen twice.

A client may send an `Idempotency-Key` header with a write. If that key has already succeeded at
the same address, the first response is sent again and nothing is written. A request whose
response was lost is therefore safe to repeat.
"""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

KEYS_KEPT = 500
_REPLAYED = (b"idempotent-replayed", b"true")


@dataclass
class _Write:
    #: Held while the write runs, so that a repeat waits for its outcome.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    #: The ASGI messages of its response. Empty until it has succeeded.
    response: list[Message] = field(default_factory=list)


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._writes: OrderedDict[tuple[str, str, str], _Write] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_write = scope["type"] == "http" and scope["method"] not in ("GET", "HEAD")
        key = Headers(scope=scope).get("idempotency-key") if is_write else None
        if not key:
            await self.app(scope, receive, send)
            return
        write = self._writes.setdefault((scope["method"], scope["path"], key), _Write())
        if len(self._writes) > KEYS_KEPT:
            self._writes.popitem(last=False)
        async with write.lock:
            if write.response:
                start, *body = write.response
                headers = [*start["headers"], _REPLAYED]
            else:
                start, *body = response = await self._response(scope, receive)
                headers = list(start["headers"])
                if start["status"] < 300:
                    write.response = response
        for message in ({**start, "headers": headers}, *body):
            await send(message)

    async def _response(self, scope: Scope, receive: Receive) -> list[Message]:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        await self.app(scope, receive, collect)
        return messages
