"""Creatures as a file to download."""

import json
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Response

from foewright import formats
from foewright.core import limits
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.glossary import with_glossary
from foewright.core.shapes import Choice, FieldInfo, Json, ListOf, Text
from foewright.operations.inputs import ExportInput
from foewright.web.bodies import Body, JsonObject, takes
from foewright.web.workshop import CurrentWorkshop, Workshop

router = APIRouter(tags=["Creatures"])

# Notes travel in a header, which clients limit in size.
_NOTES_SENT, _NOTE_LENGTH = 10, 300


class CreaturesRequest(Frozen):
    ids: Annotated[
        tuple[str, ...],
        ListOf(Text(), most=limits.RECIPES_IN_FILE),
        FieldInfo("Saved or stock creatures"),
    ] = ()
    recipes: Annotated[
        tuple[Json, ...], ListOf(JsonObject()), FieldInfo("Creatures that are not saved")
    ] = ()


class ExportRequest(ExportInput, CreaturesRequest):
    format: Annotated[str, Choice(formats.FORMATS), FieldInfo("The kind of file")]


def export_choices() -> Json:
    """What the export dialog offers."""
    offered = [{"name": name, **each._asdict()} for name, each in formats.FORMATS.items()]
    return {"formats": offered, "papers": formats.PAPERS}


@router.post("/api/export/formats", openapi_extra=takes(CreaturesRequest))
def usable_formats(workshop: CurrentWorkshop, body: Body) -> Json:
    """The formats that work for these creatures: in full (`gm`), and as handouts (`players`)."""
    creatures = _creatures(workshop, workshop.load(CreaturesRequest, body))
    return {
        "gm": formats.usable_formats(creatures),
        "players": formats.usable_formats(creatures, players=True),
    }


@router.post("/api/export", response_class=Response, openapi_extra=takes(ExportRequest))
def export(workshop: CurrentWorkshop, body: Body) -> Response:
    """Creatures as a file. The header `Foewright-Notes` lists what the format could not carry."""
    asked = workshop.load(ExportRequest, body)
    creatures = _creatures(workshop, asked)
    if asked.players:
        content = workshop.bestiary.content
        creatures = [each.for_players(content) for each in creatures]
    if asked.glossary:
        creatures = [with_glossary(each) for each in creatures]
    exported = formats.render(creatures, asked.format, paper=asked.paper, cards=asked.cards)
    title = creatures[0].name if len(creatures) == 1 else "creatures"
    return attachment(exported, title, asked.format, players=asked.players)


def _creatures(workshop: Workshop, asked: CreaturesRequest) -> list[Creature[Any]]:
    creatures = [workshop.bestiary.find_creature(id, "") for id in asked.ids]
    creatures += map(workshop.build, asked.recipes)
    if not creatures:
        raise InputError("there is nothing to export; give ids or recipes")
    return creatures


def attachment(
    exported: formats.Exported, title: str, format: str, *, players: bool = False
) -> Response:
    chosen = formats.FORMATS[format]
    name = formats.file_name(title, format, players=players)
    notes = [note[:_NOTE_LENGTH] for note in exported.notes[:_NOTES_SENT]]
    if more := len(exported.notes) - len(notes):
        notes.append(f"and {more} more")
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}",
        "Foewright-Notes": json.dumps(notes),
    }
    return Response(exported.data, media_type=chosen.media_type, headers=headers)
