"""The FastAPI app: every router, behind the access check."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from foewright import __version__
from foewright.files.bestiary import Bestiary
from foewright.web.failures import handle_failures
from foewright.web.idempotency import Idempotency
from foewright.web.routes import (
    bestiary,
    builder,
    characters,
    creatures,
    day,
    encounter,
    export,
    fight,
    groups,
    mending,
    moved_numbers,
    paste,
    players,
    rating,
    save_all,
    saved_encounters,
    site,
    table,
)
from foewright.web.safety import AccessCheck, Sharing
from foewright.web.workshop import JsonResponse, Workshop

_ROUTERS = (
    creatures.router,
    rating.router,
    paste.router,
    export.router,
    bestiary.router,
    save_all.router,
    mending.router,
    moved_numbers.router,
    builder.router,
    characters.router,
    encounter.router,
    saved_encounters.router,
    groups.router,
    fight.router,
    players.router,
    day.router,
    table.router,
    site.router,
)
_DESCRIPTION = (
    "Build, roll, import and export creatures, and run each game's procedures. Bodies are JSON. "
    "A refusal has the status 422 (404 if nothing has that name, 409 for a stale save) and lists "
    "its `problems`, each with a `message` and the `path` of the value that it is about. "
    "A write that repeats an earlier one's `Idempotency-Key` header is not carried out again."
)


def create_app(home: Bestiary, sharing: Sharing | None = None) -> FastAPI:
    # Windows can have .js registered as plain text, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(
        title="foewright",
        version=__version__,
        description=_DESCRIPTION,
        default_response_class=JsonResponse,
        docs_url=None,  # these two pages would load their scripts from a CDN
        redoc_url=None,
    )
    app.state.workshop = Workshop(home)
    app.add_middleware(Idempotency, folder=home.home / ".history" / "requests")
    # The middleware that is added last sees a request first.
    app.add_middleware(AccessCheck, sharing=sharing)
    handle_failures(app)
    for router in _ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    return app
