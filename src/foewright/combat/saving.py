"""Encounters and parties in the bestiary, where they keep a history as creatures do."""

from dataclasses import replace
from typing import Any, Literal

from foewright.combat.encounter import Encounter, load_encounter
from foewright.core.combat.members import Member, headcount
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.files.bestiary import Bestiary
from foewright.files.versioned_folder import NotFound, Saved

Kind = Literal["encounters", "parties"]


def open_encounter(name: str, bestiary: Bestiary, kind: Kind | None = None) -> Encounter:
    """A saved encounter or party. Unless `kind` says which, an encounter comes first."""
    try:
        stored = bestiary.shelf(kind or "encounters").read(name)
    except NotFound as error:
        if kind:
            raise
        try:
            return open_encounter(name, bestiary, "parties")
        except NotFound:
            raise error from None
    encounter = load_encounter(stored.text, bestiary, called=stored.source)
    return replace(encounter, party_name=stored.id) if kind == "parties" else encounter


def save_encounter(
    encounter: Encounter, bestiary: Bestiary, id: str | None = None, revision: str | None = None
) -> Saved:
    """File it, as a party if it has no foes. Given an `id`, save over that one.

    Raises `Conflict` if the file is no longer at `revision`.
    """
    data = replace(
        encounter,
        party=tuple(_anchored(member, bestiary) for member in encounter.party),
        foes=tuple(_anchored(member, bestiary) for member in encounter.foes),
    ).data()
    shelf = bestiary.shelf("encounters" if encounter.foes else "parties")
    if id is None:
        return shelf.add(encounter.title, data)
    return shelf.replace(id, data, revision, lambda old: load_encounter(old, bestiary).data())


def _anchored(member: Member[Any], bestiary: Bestiary) -> Member[Any]:
    """A saved creature is kept by its id; any other, such as one from a file, by its recipe."""
    try:
        kept = bestiary.open(member.saved_as) if member.saved_as else None
    except InputError:
        kept = None
    same = kept and member.creature and kept.creature.recipe == member.creature.recipe
    return replace(member, saved_as=kept.id if kept and same else "")


def listing(bestiary: Bestiary) -> Report:
    """All that is saved. One that cannot be read is listed with its first `problem`."""
    kinds: tuple[Kind, ...] = ("encounters", "parties")
    data: Json = {k: [_entry(id, k, bestiary) for id in bestiary.shelf(k).files()] for k in kinds}
    sections = []
    for kind, entries in data.items():
        rows = tuple((e["id"], e["name"], e["ruleset"], e["problem"] or e["line"]) for e in entries)
        sections.append(
            section(kind.title(), Table(("Id", "Name", "Game", ""), rows) if rows else None)
        )
    hint = "" if any(data.values()) else "None yet: 'foewright encounter FILE --save' adds one."
    return Report(
        sheet("Encounters and parties", "", section("", Paragraph(hint)), *sections), data
    )


def _entry(id: str, kind: Kind, bestiary: Bestiary) -> Json:
    try:
        encounter = open_encounter(id, bestiary, kind)
    except InputError as error:
        return {"id": id, "name": "", "ruleset": "", "line": "", "problem": str(error.problems[0])}
    members = ", ".join(member.label for member in encounter.foes or encounter.party)
    against = f" against {headcount(encounter.party)}" if encounter.foes and encounter.party else ""
    return {
        "id": id,
        "name": encounter.title,
        "ruleset": encounter.ruleset.id,
        "line": members + against,
        "problem": None,
    }
