"""ImportRequest stat blocks."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response

from foewright.core.content import Content
from foewright.core.shapes import FieldInfo, Json, record_of
from foewright.files.bestiary import EXAMPLES
from foewright.files.recipes import creatures_in
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.operations import auditing, importing
from foewright.operations.inputs import ImportInput
from foewright.web.bodies import Body, JsonObject, RawText, takes
from foewright.web.forms import describe
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, page, problem_data

router = APIRouter(tags=["Creatures"])


@dataclass(frozen=True, kw_only=True)
class ImportRequest(ImportInput):
    text: Annotated[
        str, RawText(), FieldInfo("One or more stat blocks, with any prose around them")
    ]
    hints: Annotated[
        Json | None, JsonObject(), FieldInfo("Facts that the game's stat blocks leave out")
    ] = None


@router.get("/paste", include_in_schema=False)
def paste_page(workshop: CurrentWorkshop) -> Response:
    content, readers = workshop.bestiary.content, importing.readers()
    hints = {game.id: describe(record_of(r.hints).fields, content) for game, r in readers.items()}
    return page("paste.html", readable=list(readers), data={"hints": hints})


@router.get("/paste/sample/{ruleset}", include_in_schema=False)
def sample(game: CurrentGame) -> Json:
    """Something to try the page on: an example creature's stat block, as plain text."""
    example = min((EXAMPLES / game.id).glob("*.yaml"))
    (creature,) = creatures_in(example.read_text("utf-8"))
    return {"text": str(creature)}


@router.post("/api/import", name="import", openapi_extra=takes(ImportRequest))
def read(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Stat blocks to creatures, each with its audit, its guesses and the lines left unread."""
    asked, content = workshop.load(ImportRequest, body), workshop.bestiary.content
    paste = importing.read(asked.text, asked.ruleset, asked.hints, content)
    return JsonResponse(
        {
            "creatures": [_imported_data(each, content) for each in paste.imported],
            "problems": [problem_data(each) for each in paste.problems],
            "outside": [line._asdict() for line in paste.outside],
        }
    )


def _imported_data(imported: importing.Imported, content: Content) -> Json:
    audit = auditing.audit(imported.creature, content).report()
    return creature_data(imported.creature) | {
        "first": imported.first,
        "last": imported.last,
        "unread": [line._asdict() for line in imported.unread],
        "guesses": imported.guesses,
        "audit": audit.data,
        "html": sheet_html(imported.creature.sheet()),
        "audit_html": sheet_html(audit.sheet),
    }
