"""Weighs an encounter by its game's own budget, and lays out the sheets to run it from."""

from collections.abc import Sequence
from random import Random

from foewright.combat.encounter import Encounter
from foewright.combat.trials import upset_of
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import FOES, PARTY, Fighter
from foewright.core.combat.members import Member, Numbers
from foewright.core.combat.protocol import Estimate
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Problem
from foewright.core.procedure import Report
from foewright.core.shapes import Json, record_of
from foewright.core.sheet import (
    Block,
    Boxes,
    Paragraph,
    Section,
    Sheet,
    Table,
    line,
    section,
    sheet,
)
from foewright.core.words import format_number

#: How many boxes to print for a tally that has no maximum, such as wounds.
_OPEN_BOXES = 10


def budget(encounter: Encounter, content: Content = BUILT_IN) -> Report:
    """Weigh an encounter by its game's budget. Raises `InputError` if a member has no level."""
    encounter.check_nothing_missing()
    estimate = _estimate(encounter)
    upset = upset_of(encounter, estimate, content)
    party, foes = (_lines(encounter, side, content) for side in (PARTY, FOES))
    page = sheet(
        encounter.title,
        estimate.verdict,
        section("", Paragraph(encounter.description), Paragraph(str(upset or ""))),
        section("Party", _table(party, "Level")),
        section("Foes", _table(foes, encounter.ruleset.rating_name)),
        *estimate.sections,
    )
    data = {
        "ruleset": encounter.ruleset.id,
        "name": encounter.title,
        **estimate.data,
        **({"trial_fights": upset._asdict()} if upset else {}),
        "party": party,
        "foes": foes,
        "encounter": encounter.data(),
    }
    creatures = tuple(member.creature for member in encounter.foes if member.creature)
    return Report(page._replace(accent=encounter.ruleset.accent), data, creatures)


def evening_sheets(encounter: Encounter, rng: Random, content: Content = BUILT_IN) -> list[Sheet]:
    """One sheet with the budget, hit point boxes and loot, followed by the foes' stat blocks."""
    report = budget(encounter, content)
    boxes = [box for member in encounter.foes for box in _boxes(encounter, member, rng, content)]
    loot = [
        Paragraph(member.creature.recipe.loot, f"{member.label}:")
        for member in encounter.foes
        if member.creature
    ]
    more = (section("Tally", *boxes), section("Loot", *loot))
    # A printed column is narrow, and the foes' numbers are in their stat blocks.
    party = _table(report.data["party"], "Level", without=("Given as",))
    foes = _table(report.data["foes"], encounter.ruleset.rating_name, ("Given as", "Numbers"))
    sides = {"Party": section("Party", party), "Foes": section("Foes", foes)}
    weighed = (sides.get(each.title, each) for each in report.sheet.sections)
    sections: tuple[Section, ...] = (*weighed, *(s for s in more if s.blocks))
    blocks = dict.fromkeys(_stat_block(encounter, member, content) for member in encounter.foes)
    return [report.sheet._replace(sections=sections), *filter(None, blocks)]


def _stat_block(encounter: Encounter, member: Member[Numbers], content: Content) -> Sheet | None:
    """A foe's stat block. A foe with only a name and a level has none."""
    if member.creature:
        return member.creature.sheet()
    shape, game = record_of(type(member.numbers)), encounter.ruleset
    given = shape.dump_fields(member.numbers)
    in_heading = ("name", "count", game.rating_field if game.rating_field in given else "level")
    entries = [
        (field.label, _as_text(given[field.name], field.name in member.numbers.bonuses))
        for field in shape.fields
        if field.name in given and field.name not in in_heading
    ]
    if not entries:
        return None
    blocks: list[Block] = [line(*entries)]
    if member.is_typical and (combatant := _combatant(encounter, member, FOES, content)):
        blocks.append(Paragraph(combatant.summary, "With typical numbers:"))
    badge = f"{game.rating_name} {_rating(member)}"
    return sheet(member.name, badge, section("", *blocks))._replace(accent=game.accent)


def _as_text(value: object, is_bonus: bool = False) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and is_bonus:
        return f"{value:+}"
    if isinstance(value, list | tuple):
        return ", ".join(map(_as_text, value))
    if isinstance(value, dict):
        return " ".join(f"{k} {_as_text(each, k == 'attack')}" for k, each in value.items())
    return format_number(value) if isinstance(value, float) else str(value)


def _estimate(encounter: Encounter) -> Estimate:
    problems = []
    if not encounter.party:
        problems.append(Problem("a budget needs a 'party', as in [{level: 3, count: 4}]"))
    for field, members in (("party", encounter.party), ("foes", encounter.foes)):
        for place, member in enumerate(members):
            try:
                if field == "foes":
                    encounter.combat.xp(member)
                _ = member.level  # raises if it has none
            except InputError as error:
                problems += error.under(field, place).problems
    try:
        if problems:
            raise InputError(*problems)
        return encounter.combat.estimate(encounter.party, encounter.foes, encounter.options)
    except InputError as error:
        raise encounter.locate(error) from None


def _combatant(
    encounter: Encounter, member: Member[Numbers], side: int, content: Content
) -> Combatant[Fighter] | None:
    if not member.creature and member.numbers.missing() and not _is_typical(member, side):
        return None
    found: Combatant[Fighter] = encounter.combat.combatant(member, side, encounter.options, content)
    return found


def _lines(encounter: Encounter, side: int, content: Content) -> list[Json]:
    lines = []
    for member in encounter.party if side == PARTY else encounter.foes:
        combatant = _combatant(encounter, member, side, content)
        lines.append(
            {
                "name": member.name,
                "count": member.count,
                "rating": _rating(member),
                "given_as": _given_as(member, side),
                "xp": encounter.combat.xp(member) if side == FOES else None,
                "numbers": combatant.summary if combatant else "",
            }
        )
    return lines


def _is_typical(member: Member[Numbers], side: int) -> bool:
    return member.is_typical or (side == PARTY and member.is_typical_in_party)


def _given_as(member: Member[Numbers], side: int) -> str:
    if member.creature:
        return "stock creature" if member.creature.stock_id else "creature"
    if member.character:
        return "character"
    return "typical character" if _is_typical(member, side) else "numbers"


def _rating(member: Member[Numbers]) -> str:
    if member.creature:
        return member.creature.rating
    level = member.level
    return f"1/{round(1 / level)}" if 0 < level < 1 else format_number(level)


def _table(lines: Sequence[Json], rating_name: str, without: Sequence[str] = ()) -> Table | None:
    """A side's members as a table, without the columns that would be empty."""
    columns = [
        ("No.", "r", [str(each["count"]) for each in lines]),
        ("Name", "l", [each["name"] for each in lines]),
        (rating_name, "r", [each["rating"] for each in lines]),
        ("XP each", "r", [format_number(each["xp"]) if each["xp"] else "" for each in lines]),
        ("Given as", "l", [each["given_as"] for each in lines]),
        ("Numbers", "l", [each["numbers"] for each in lines]),
    ]
    if not lines:
        return None
    kept = (each for each in columns if any(each[2]) and each[0] not in without)
    headers, align, cells = zip(*kept, strict=True)
    return Table(headers, tuple(zip(*cells, strict=True)), "".join(align))


def _boxes(
    encounter: Encounter, member: Member[Numbers], rng: Random, content: Content
) -> list[Boxes]:
    """Hit point boxes for each of a member's foes. If hit points are dice, each rolls its own."""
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
