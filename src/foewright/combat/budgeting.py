"""An encounter by its game's own budget, and the sheet to run it from."""

from collections.abc import Sequence
from random import Random
from typing import Any

from foewright.combat.encounter import Encounter
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Combatant, Estimate
from foewright.core.combat.rows import FOES, PARTY
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Problem
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Boxes, Paragraph, Section, Sheet, Table, section, sheet
from foewright.core.words import format_number

#: Boxes for a thing that has no full amount, such as wounds.
_OPEN_BOXES = 10


def budget(encounter: Encounter, content: Content = BUILT_IN) -> Report:
    """What the game's own rule makes of it. Raises `InputError` if a member has no level."""
    estimate = _estimate(encounter)
    party, foes = (_lines(encounter, side, content) for side in (PARTY, FOES))
    page = sheet(
        encounter.title,
        estimate.verdict,
        section("", Paragraph(encounter.description)),
        section("Party", _table(party, "Level")),
        section("Foes", _table(foes, encounter.ruleset.rating_name)),
        *estimate.sections,
    )
    data = {
        "ruleset": encounter.ruleset.id,
        "name": encounter.title,
        **estimate.data,
        "party": party,
        "foes": foes,
        "encounter": encounter.data(),
    }
    creatures = tuple(member.creature for member in encounter.foes if member.creature)
    return Report(page._replace(accent=encounter.ruleset.accent), data, creatures)


def evening_sheets(encounter: Encounter, rng: Random, content: Content = BUILT_IN) -> list[Sheet]:
    """The budget with XP, loot and boxes for each foe's hit points; then each stat block."""
    report = budget(encounter, content)
    boxes = [box for member in encounter.foes for box in _boxes(encounter, member, rng, content)]
    loot = [
        Paragraph(member.creature.recipe.loot, f"{member.label}:")
        for member in encounter.foes
        if member.creature
    ]
    more = (section("Tally", *boxes), section("Loot", *loot))
    sections: tuple[Section, ...] = (*report.sheet.sections, *(s for s in more if s.blocks))
    blocks = dict.fromkeys(creature.sheet() for creature in report.creatures)
    return [report.sheet._replace(sections=sections), *blocks]


def _estimate(encounter: Encounter) -> Estimate:
    problems = []
    if not encounter.party:
        problems.append(Problem("a budget needs a 'party', as in [{level: 3, count: 4}]"))
    for field, members in (("party", encounter.party), ("foes", encounter.foes)):
        for place, member in enumerate(members):
            try:
                _ = encounter.combat.xp(member) if field == "foes" else None, member.level
            except InputError as error:
                problems += error.under(field, place).problems
    try:
        if problems:
            raise InputError(*problems)
        return encounter.combat.estimate(encounter.party, encounter.foes, encounter.options)
    except InputError as error:
        raise encounter.locate(error) from None


def _combatant(
    encounter: Encounter, member: Member[Any], side: int, content: Content
) -> Combatant[Any, Any] | None:
    if not member.creature and member.numbers.missing():
        return None
    found: Combatant[Any, Any] = encounter.combat.combatant(
        member, side, encounter.options, content
    )
    return found


def _lines(encounter: Encounter, side: int, content: Content) -> list[Json]:
    lines = []
    for member in encounter.party if side == PARTY else encounter.foes:
        combatant = _combatant(encounter, member, side, content)
        lines.append(
            {
                "name": member.name,
                "count": member.count,
                "rating": member.creature.rating if member.creature else _rating(member.level),
                "xp": encounter.combat.xp(member) if side == FOES else None,
                "numbers": combatant.summary if combatant else "",
            }
        )
    return lines


def _rating(level: float) -> str:
    return f"1/{round(1 / level)}" if 0 < level < 1 else format_number(level)


def _table(lines: Sequence[Json], rating_name: str) -> Table | None:
    columns = [
        ("No.", "r", [str(each["count"]) for each in lines]),
        ("Name", "l", [each["name"] for each in lines]),
        (rating_name, "r", [each["rating"] for each in lines]),
        ("XP each", "r", [format_number(each["xp"]) if each["xp"] else "" for each in lines]),
        ("Numbers", "l", [each["numbers"] for each in lines]),
    ]
    if not lines:
        return None
    headers, align, cells = zip(*(each for each in columns if any(each[2])), strict=True)
    return Table(headers, tuple(zip(*cells, strict=True)), "".join(align))


def _boxes(encounter: Encounter, member: Member[Any], rng: Random, content: Content) -> list[Boxes]:
    """Each foe rolls its own hit points, where those are dice."""
    combatant = _combatant(encounter, member, FOES, content)
    boxes = []
    for number in range(1, member.count + 1):
        name = f"{member.name} {number}" if member.count > 1 else member.name
        for label, _, full in combatant.tracks if combatant else ():
            if full is None:
                boxes.append(Boxes(f"{name}: {label}", _OPEN_BOXES))
            elif full.highest > 0:
                boxes.append(Boxes(f"{name}: {label}", max(1, full.roll(rng).total)))
    return boxes
