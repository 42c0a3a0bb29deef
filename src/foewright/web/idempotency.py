"""Writes that cannot happen twice.

A client may send an `Idempotency-Key` header with a write. If that key has already succeeded at
the same address, the first response is sent again and nothing is written. A request whose
response was lost is therefore safe to repeat, even after a restart: each key has a file, which is
made empty before its write and gets the response after it.
"""

import asyncio
import json
import os
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from foewright.core.errors import Problem
from foewright.files.disk import digest, write_whole
from foewright.web.workshop import JsonResponse, problem_data

KEYS_KEPT = 500
_INTERRUPTED = Problem(
    "the workshop stopped in the middle of this change; see whether it was made before repeating it"
)


class Idempotency:
    def __init__(self, app: ASGIApp, folder: Path) -> None:
        self.app = app
        self.folder = folder
        #: Each is held while its write runs, so that a repeat waits for the outcome.
        self._locks: WeakValueDictionary[Path, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_write = scope["type"] == "http" and scope["method"] not in ("GET", "HEAD")
        key = Headers(scope=scope).get("idempotency-key") if is_write else None
        if not key:
            await self.app(scope, receive, send)
            return
        record = self.folder / digest(json.dumps([scope["method"], scope["path"], key]).encode())
        async with self._locks.setdefault(record, asyncio.Lock()):
            response = await run_in_threadpool(self._begin, record)
            if response is None:
                response = await self._carry_out(scope, receive, record)
        await response(scope, receive, send)

    def _begin(self, record: Path) -> Response | None:
        """The response to a repeat, or None for a write that may now be carried out."""
        with suppress(OSError):  # in a folder that cannot be used, the write itself says so
            if record.exists():
                return _repeated(record)
            self.folder.mkdir(parents=True, exist_ok=True)
            record.touch()
            if len(os.listdir(self.folder)) > 2 * KEYS_KEPT:
                for old in sorted(self.folder.iterdir(), key=os.path.getmtime)[:-KEYS_KEPT]:
                    old.unlink()
        return None

    async def _carry_out(self, scope: Scope, receive: Receive, record: Path) -> Response:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        await self.app(scope, receive, collect)
        start, *parts = messages
        body = b"".join(part.get("body", b"") for part in parts)
        response = Response(body, start["status"], Headers(raw=list(start["headers"])))
        await run_in_threadpool(_finish, record, response)
        return response


def _finish(record: Path, response: Response) -> None:
    with suppress(OSError):
        if response.status_code >= 300:  # a refusal does not use up its key
            record.unlink()
        else:
            head = json.dumps([response.status_code, dict(response.headers)])
            write_whole(record, [head.encode(), b"\n", bytes(response.body)], durable=False)


def _repeated(record: Path) -> Response:
    head, _, body = record.read_bytes().partition(b"\n")
    try:
        status, headers = json.loads(head)
    except ValueError:  # nobody knows whether it was made, so the GM is told, once
        record.unlink()
        return JsonResponse({"problems": [problem_data(_INTERRUPTED)]}, 409)
    return Response(body, status, headers | {"Idempotent-Replayed": "true"})
