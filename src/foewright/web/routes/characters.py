"""The pages and the API of player characters."""

import json
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Response

from foewright.combat.characters import (
    character_listing,
    character_report,
    describe,
    faring_words,
    leveled_up,
    save_by_name,
)
from foewright.core.combat.character import Character
from foewright.core.combat.protocol import combat_of
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Json
from foewright.files import characters
from foewright.files.disk import digest
from foewright.files.versioned_folder import read_file
from foewright.formats.html import sheet_html
from foewright.operations import importing
from foewright.web import forms
from foewright.web.bodies import Body, JsonObject, RawText, UndeleteRequest, takes
from foewright.web.failures import check_not_deleted
from foewright.web.routes.mending import to_mending
from foewright.web.workshop import CurrentGame, CurrentWorkshop, Workshop, page

router = APIRouter(tags=["Characters"])

_API = "/api/characters"
_FOLDED = ("cr", "xp", "special", "stands")
_FIRST = ("name", "player", "class", "level")
_MAGIC = ("spells", "features", "caster_level", "spell_dc", "spell_attack", "slots")
_NOTES = ("notes", "unread", "imported_as")
_GROUPS = ("", "Numbers", "Gear", "Spells and features", "In a fight", "Notes")


class CharacterRequest(Frozen):
    character: Annotated[Json, JsonObject(), FieldInfo("The keys of a character's file")]


class SaveCharacterRequest(CharacterRequest):
    revision: Annotated[str, FieldInfo("The revision that was opened")]


class ExportText(Frozen):
    text: Annotated[str, RawText(), FieldInfo("A Hephaistos export, or Foundry actors")]


@router.get("/characters", include_in_schema=False)
def characters_page(workshop: CurrentWorkshop) -> Response:
    saved = character_listing(workshop.bestiary).data["characters"]
    trash = workshop.bestiary.shelf("characters").trash()
    return page("characters.html", characters=saved, trash=trash)


@router.get("/character/{ruleset}", include_in_schema=False)
def character_page(workshop: CurrentWorkshop, game: CurrentGame, open: str = "") -> Response:
    faring = ""
    if open:
        check_not_deleted(workshop.bestiary.shelf("characters"), open, _API)
        stored = workshop.bestiary.shelf("characters").read(open)
        try:
            saved = characters.stored_character(stored, workshop.bestiary.content)
        except InputError:
            return to_mending("characters", stored.id)
        with suppress(InputError):  # the page itself tells why its numbers do not fit together
            faring = faring_words(saved, workshop.bestiary)
    fields = characters.character_shape(game).fields
    form = forms.describe(fields, workshop.bestiary.content)
    for field in form["fields"]:
        field["group"] = _group(field)
        field["advanced"] |= field["name"] in _FOLDED
    stats = combat_of(game).numbers_type.stats
    place = {name: number for number, name in enumerate(dict.fromkeys((*_FIRST, *stats)))}
    form["fields"].sort(key=lambda f: (_GROUPS.index(f["group"]), place.get(f["name"], len(place))))
    return page("character.html", game=game, faring=faring, data={"ruleset": game.id, "form": form})


def _group(field: Json) -> str:
    for names, group in ((_FIRST, ""), (_MAGIC, "Spells and features"), (_NOTES, "Notes")):
        if field["name"] in names:
            return group
    return field["group"] if field["group"] in _GROUPS[1:] else "Numbers"


@router.get(_API)
def saved(workshop: CurrentWorkshop) -> Json:
    """The saved characters, and the ids of those in the `trash`."""
    trash = workshop.bestiary.shelf("characters").trash()
    return character_listing(workshop.bestiary).data | {"trash": trash}


@router.post(f"{_API}/build", openapi_extra=takes(CharacterRequest))
def build_character(workshop: CurrentWorkshop, body: Body) -> Json:
    """A character's numbers and actions, with its sheet as `html`. Nothing is saved."""
    character = _checked(workshop, workshop.load(CharacterRequest, body))
    return shown(character, workshop.bestiary.content)


@router.post(f"{_API}/level-up", openapi_extra=takes(CharacterRequest))
def level_up(workshop: CurrentWorkshop, body: Body) -> Json:
    """The same character, one level higher. Nothing is saved."""
    character = _checked(workshop, workshop.load(CharacterRequest, body))
    return {
        "character": characters.character_data(leveled_up(character, workshop.bestiary.content))
    }


@router.post(f"{_API}/import", openapi_extra=takes(ExportText))
def import_characters(workshop: CurrentWorkshop, body: Body) -> Json:
    """Save the characters of an export. One that was saved before gets a new version."""
    text = workshop.load(ExportText, body).text
    found = importing.read(text, content=workshop.bestiary.content).characters
    return {
        "characters": [
            {"id": each.id, "name": each.character.name, "ruleset": each.character.ruleset.id}
            for each in save_by_name(found, workshop.bestiary)
        ]
    }


@router.post(_API, status_code=201, openapi_extra=takes(CharacterRequest))
def save_new_character(workshop: CurrentWorkshop, body: Body) -> Json:
    """Save a new character."""
    character = _checked(workshop, workshop.load(CharacterRequest, body))
    id = characters.save_character(character, workshop.bestiary).id
    return {"id": id, "revision": _revision(character)}


@router.get(_API + "/{id}")
def open_character(workshop: CurrentWorkshop, id: str) -> Json:
    """A saved character, with the `revision` that saving over it needs."""
    id, _, character = characters.open_character(id, workshop.bestiary)
    return {
        "id": id,
        "revision": _revision(character),
        "character": characters.character_data(character),
    }


@router.put(_API + "/{id}", openapi_extra=takes(SaveCharacterRequest))
def save_over_character(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Save over a character. If it was edited since `revision`, it is 409."""
    asked = workshop.load(SaveCharacterRequest, body)
    character = _checked(workshop, asked)
    with workshop.bestiary.shelf("characters").locked():
        id, of_file, current = characters.open_character(id, workshop.bestiary)
        is_current = asked.revision == _revision(current)
        revision = of_file if is_current else asked.revision
        characters.save_character(character, workshop.bestiary, id, revision)
    return {"id": id, "revision": _revision(character)}


@router.delete(_API + "/{id}")
def delete_character(workshop: CurrentWorkshop, id: str) -> Json:
    """Delete a character. It stays in the history."""
    return {"id": workshop.bestiary.shelf("characters").delete(id)}


@router.post(_API + "/{id}/restore", openapi_extra=takes(UndeleteRequest))
def restore_character(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Restore a deleted character. One that is not deleted goes back a version."""
    shelf = workshop.bestiary.shelf("characters")
    if not (workshop.load(UndeleteRequest, body).only_if_deleted and shelf.holds(id)):
        id = shelf.restore(id).id
    return {"id": id}


@router.get(_API + "/{id}/history")
def character_history(workshop: CurrentWorkshop, id: str) -> Json:
    """Every version of a character, oldest first, each with the `changes` that it made."""
    shelf = workshop.bestiary.shelf("characters")
    changes = shelf.changes(id)
    return {
        "versions": [
            {
                "number": v.number,
                "event": v.event,
                "time": v.time.isoformat(),
                "changes": changes[v.number],
            }
            for v in shelf.history(id)
        ]
    }


@router.get(_API + "/{id}/history/{number}")
def character_version(workshop: CurrentWorkshop, id: str, number: int) -> Json:
    """A character as it was in one version."""
    stored = read_file(workshop.bestiary.shelf("characters").version(id, number).path)
    character = characters.stored_character(stored, workshop.bestiary.content).character
    return {"character": characters.character_data(character)}


def shown(character: Character, content: Content) -> Json:
    report = character_report(character, content)
    return report.data | {"html": sheet_html(report.sheet), "summary": describe(character)}


def _checked(workshop: Workshop, asked: CharacterRequest) -> Character:
    character = characters.character_from(asked.character, workshop.bestiary.content)
    characters.combatant_of(character, workshop.bestiary.content)
    return character


def _revision(character: Character) -> str:
    """It is of the character's data, so a change to its file's comments is no conflict."""
    return digest(json.dumps(characters.character_data(character)).encode())
