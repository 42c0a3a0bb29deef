"""Encounters and parties in the bestiary, where they keep a history as creatures do."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from foewright.combat.encounter import Encounter, Missing, load_encounter
from foewright.combat.lookup import creature_id, finder, saved_finder
from foewright.combat.members import Shelf
from foewright.core.combat.members import Member, Numbers, headcount
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.files.bestiary import Bestiary
from foewright.files.extending import file_data
from foewright.files.versioned_folder import NotFound, Saved

Kind = Literal["encounters", "parties"]
KINDS: tuple[Kind, ...] = ("encounters", "parties")


def open_encounter(
    name: str, bestiary: Bestiary, kind: Kind | None = None, *, keep_missing: bool = False
) -> Encounter:
    """A saved encounter or party. Without a `kind`, encounters are searched before parties.

    With `keep_missing`, it opens even if a creature or party that it names is gone.
    """
    shelf = bestiary.shelf(kind or "encounters")
    try:
        stored = shelf.read(name)
    except NotFound as error:
        if kind:
            raise
        try:
            return open_encounter(name, bestiary, "parties", keep_missing=keep_missing)
        except NotFound:
            raise error from None
    encounter = load_encounter(
        stored.text,
        bestiary,
        called=stored.source,
        find_creature=saved_finder(bestiary, shelf, stored),
        keep_missing=keep_missing,
    )
    encounter = _without_stand_ins(encounter, bestiary)
    return replace(encounter, party_name=stored.id) if kind == "parties" else encounter


def _without_stand_ins(encounter: Encounter, bestiary: Bestiary) -> Encounter:
    """Give a missing creature its file's ending, if its bare id would find another creature.

    The encounter's data may be loaded again, as from a form, and `Cave Troll` is then a name.
    """
    renamed = {}
    for missing in encounter.missing:
        with suppress(InputError):
            other = finder(bestiary)(missing.name, encounter.ruleset.id)
            if missing.shelf == "creatures" and other.ruleset is encounter.ruleset:
                renamed[missing.name] = f"{missing.name}.yaml"

    def side(members: tuple[Member[Numbers], ...]) -> tuple[Member[Numbers], ...]:
        return tuple(replace(m, saved_as=renamed.get(m.saved_as, m.saved_as)) for m in members)

    return replace(
        encounter,
        party=side(encounter.party),
        foes=side(encounter.foes),
        missing=tuple(m._replace(name=renamed.get(m.name, m.name)) for m in encounter.missing),
    )


def save_encounter(
    encounter: Encounter, bestiary: Bestiary, id: str | None = None, revision: str | None = None
) -> Saved:
    """Save an encounter, or a party if it has no foes. Given an `id`, save over that one.

    Raises `Conflict` if the file is no longer at `revision`.
    """
    party = tuple(_for_saving(member, bestiary) for member in encounter.party)
    foes = tuple(_for_saving(member, bestiary) for member in encounter.foes)
    data = _with_variants(replace(encounter, party=party, foes=foes), bestiary)
    shelf = bestiary.shelf("encounters" if encounter.foes else "parties")
    if id is None:
        return shelf.add(encounter.title, data)

    def normalized(old: Any) -> Json:
        return _with_variants(load_encounter(old, bestiary, keep_missing=True), bestiary)

    return shelf.replace(id, data, revision, normalized)


def save_with_creatures(
    encounter: Encounter, creatures: Sequence[Creature[Any]], bestiary: Bestiary
) -> list[Saved]:
    """Save new creatures, and last the encounter, whose foes then name them. It is all or none."""
    last: list[Saved] = []

    def save_the_encounter(saved: list[Saved]) -> None:
        def named(foe: Member[Numbers]) -> Member[Numbers]:
            for creature, (id, _) in zip(creatures, saved, strict=True):
                if foe.creature and foe.creature.recipe == creature.recipe:
                    return Member(foe.numbers, bestiary.get(id), id)
            return foe

        foes = tuple(map(named, encounter.foes))
        last.append(save_encounter(replace(encounter, foes=foes), bestiary))

    if not encounter.foes:
        raise InputError.at("encounter", "a group's encounter needs foes")
    return bestiary.save_all(creatures, then=save_the_encounter) + last


def _with_variants(encounter: Encounter, bestiary: Bestiary) -> Json:
    """The encounter's data, in which a recipe in place extends its base if that is saved."""
    data, bases = encounter.data(), bestiary.bases()
    for side, members in (("party", encounter.party), ("foes", encounter.foes)):
        if isinstance(data.get(side), list):
            for entry, member in zip(data[side], members, strict=True):
                if member.creature and not member.saved_as:
                    entry["creature"] = file_data(bases.linked(member.creature))
    return data


def _for_saving(member: Member[Numbers], bestiary: Bestiary) -> Member[Numbers]:
    """A saved or stock creature is saved as its id, and one from a file as its whole recipe."""
    if not (member.creature and member.saved_as) or member.saved_as == member.creature.stock_id:
        return member
    try:
        saved = bestiary.open(creature_id(member.saved_as, bestiary))
    except InputError:
        return replace(member, saved_as="")
    is_same = saved.creature.recipe == member.creature.recipe
    return replace(member, saved_as=saved.id if is_same else "")


def missing_data(encounter: Encounter, bestiary: Bestiary) -> list[Json]:
    """What an encounter is missing, as JSON. `restorable` says that `id` is in the trash."""
    return [_missing_entry(each, bestiary) for each in encounter.missing]


def _missing_entry(missing: Missing, bestiary: Bestiary) -> Json:
    folder = bestiary.creatures if missing.shelf == "creatures" else bestiary.shelf(missing.shelf)
    id = _id_named(missing.shelf, missing.name, bestiary)
    return {
        "shelf": missing.shelf,
        "id": id,
        "side": missing.side,
        "restorable": id in folder.trash(),
        "message": str(missing.problems[0]),
    }


def _id_named(shelf: Shelf, name: str, bestiary: Bestiary) -> str:
    """The id that a name in an encounter stands for, or the name if it stands for none."""
    try:
        if shelf != "creatures":
            return bestiary.shelf(shelf).known_id(name)
        return creature_id(name, bestiary)
    except InputError:
        return name


def used_by(shelf: Shelf, ids: str | Iterable[str], bestiary: Bestiary) -> list[Json]:
    """The saved encounters and parties that use any of these: `kind`, `id` and `name`.

    An encounter also uses the creatures and characters in its saved party.
    """
    wanted = {ids} if isinstance(ids, str) else set(ids)
    users = []
    for kind, user_id, encounter in _readable(bestiary):
        if shelf == "creatures":
            members = (*encounter.party, *encounter.foes)
            names = {
                m.saved_as or (m.creature.recipe.based_on if m.creature else "") for m in members
            }
        elif shelf == "characters":
            names = {member.character_id for member in encounter.party}
        else:
            names = {encounter.party_name} if kind == "encounters" else set()
        if any(name and _id_named(shelf, name, bestiary) in wanted for name in names):
            users.append({"kind": kind, "id": user_id, "name": encounter.title})
    return users


def _readable(bestiary: Bestiary) -> Iterator[tuple[Kind, str, Encounter]]:
    for kind in KINDS:
        for id in bestiary.shelf(kind).files():
            try:
                yield kind, id, open_encounter(id, bestiary, kind, keep_missing=True)
            except InputError:
                continue  # `listing` reports it


def deleted(bestiary: Bestiary) -> list[Json]:
    """The deleted encounters and parties: `kind`, `id`, `name` and `ruleset`.

    `bestiary.shelf(kind).restore(id)` brings one back.
    """
    entries = []
    for kind in KINDS:
        shelf = bestiary.shelf(kind)
        for id in shelf.trash():
            entry = {"kind": kind, "id": id, "name": id, "ruleset": ""}
            versions = [each for each in shelf.history(id) if each.event != "refused"]
            with suppress(InputError, IndexError):  # one that cannot be read is listed by its id
                last = load_encounter(versions[-1].path, bestiary, keep_missing=True)
                entry |= {"name": last.title, "ruleset": last.ruleset.id}
            entries.append(entry)
    return entries


def listing(bestiary: Bestiary) -> Report:
    """Every saved encounter and party. One that cannot be played has its first `problem`."""
    data: Json = {k: [_entry(id, k, bestiary) for id in bestiary.shelf(k).files()] for k in KINDS}
    sections = []
    for kind, entries in data.items():
        rows = tuple((e["id"], e["name"], e["ruleset"], e["problem"] or e["line"]) for e in entries)
        if rows:
            sections.append(section(kind.title(), Table(("Id", "Name", "Game", ""), rows)))
    if not sections:
        sections.append(
            section("", Paragraph("None yet: 'foewright encounter FILE --save' adds one."))
        )
    return Report(sheet("Encounters and parties", "", *sections), data)


def _entry(id: str, kind: Kind, bestiary: Bestiary) -> Json:
    """`ruleset` is empty only if the file cannot be opened at all."""
    try:
        encounter = open_encounter(id, bestiary, kind, keep_missing=True)
    except InputError as error:
        problem = str(error.problems[0])
        return {"id": id, "name": "", "ruleset": "", "line": "", "problem": problem, "missing": []}
    line = ", ".join(member.label for member in encounter.foes or encounter.party)
    if encounter.foes and encounter.party:
        line += f" against {headcount(encounter.party)}"
    missing = missing_data(encounter, bestiary)
    return {
        "id": id,
        "name": encounter.title,
        "ruleset": encounter.ruleset.id,
        "line": line,
        "problem": missing[0]["message"] if missing else None,
        "missing": missing,
    }
