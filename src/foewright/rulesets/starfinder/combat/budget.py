"""Average Party Level, the XP budget, difficulty and credits."""

from collections.abc import Sequence
from math import floor

from foewright.core.combat.members import Member, headcount
from foewright.core.combat.protocol import Estimate
from foewright.core.errors import InputError
from foewright.core.explained import Step, at_least, total
from foewright.core.reports import steps_table
from foewright.core.sheet import Paragraph, Table, line, section
from foewright.core.words import DASH, counted, format_number
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers
from foewright.rulesets.starfinder.tables.arrays import XP
from foewright.rulesets.starfinder.tables.terms import CRS, cr_number

#: How far above the APL each difficulty's CR is.
DIFFICULTIES = {"easy": -1, "average": 0, "challenging": 1, "hard": 2, "epic": 3}
#: By CR, from 1/3 to 20.
_CREDITS = (
    *(150, 230, 460, 775, 1_100, 1_400, 3_100, 3_900, 4_600, 5_400, 10_000, 14_700),
    *(25_000, 34_000, 50_000, 77_000, 113_000, 178_000, 260_000, 405_000, 555_000, 782_000),
)
#: Halfway from CR 25 to what CR 26 would be worth, which is twice CR 24.
_PAST_THE_TABLE = (XP["25"] + 2 * XP["24"]) // 2
_RULE = "Average Party Level"

Members = Sequence[Member[StarfinderNumbers]]


def xp_of(member: Member[StarfinderNumbers]) -> int:
    """A foe given by a level counts as that CR."""
    if member.creature:
        return member.creature["xp"]
    if member.numbers.rating() is None:
        raise InputError(f"{member.name} needs a 'cr' for the encounter's budget")
    return XP[next((cr for cr in CRS if cr_number(cr) >= member.level), CRS[-1])]


def apl_steps(party: Members) -> tuple[Step, ...]:
    size = headcount(party)
    mean = sum(member.level * member.count for member in party) / size
    label = f"Mean level of {counted(size, 'character')}"
    rounded = "" if mean == int(mean) else f" ({format_number(round(mean, 2))}, rounded)"
    steps = [Step(label + rounded, floor(mean + 0.5), _RULE)]
    if size < 4:
        steps.append(Step("Fewer than four characters", -1, _RULE))
    if size >= 6:
        steps.append(Step("Six or more characters", 1, _RULE))
    return at_least(0, *steps, rule=_RULE, house=True)


def cr_at(apl: int, difficulty: str) -> str:
    """The CR of a difficulty. Below CR 1 come 1/2 and 1/3, and the table ends at CR 25."""
    return CRS[min(apl + DIFFICULTIES[difficulty] + 1, len(CRS) - 1)]


def encounter_cr(xp: int) -> str:
    """The CR whose XP is nearest to this total. Halfway between two, it is the higher."""
    return min(reversed(CRS), key=lambda cr: abs(XP[cr] - xp))


def difficulty_of(apl: int, xp: int) -> str:
    """The difficulty that the encounter's CR has for a party of this APL."""
    position = CRS.index(encounter_cr(xp))
    if position - 1 - apl < DIFFICULTIES["easy"]:
        return "below easy"
    if xp >= _PAST_THE_TABLE:
        return "beyond epic"
    reaching = (name for name in DIFFICULTIES if CRS.index(cr_at(apl, name)) >= position)
    return next(reaching, "beyond epic")


def estimate(party: Members, foes: Members) -> Estimate:
    steps = apl_steps(party)
    apl, xp = int(total(steps)), sum(xp_of(member) * member.count for member in foes)
    cr, difficulty = (encounter_cr(xp), difficulty_of(apl, xp)) if foes else (None, None)
    credits = dict(zip(CRS, _CREDITS, strict=False)).get(cr or "")
    budgets = {name: XP[cr_at(apl, name)] for name in DIFFICULTIES}
    rows = tuple(
        (
            name.capitalize(),
            cr_at(apl, name),
            format_number(budget),
            "◀" if name == difficulty else "",
        )
        for name, budget in budgets.items()
    )
    result = line(
        ("XP", format_number(xp)),
        ("Each character", format_number(xp // headcount(party))),
        ("CR", cr),
        ("Credits", format_number(credits) if credits else DASH),
    )
    reading = Paragraph(
        f"{format_number(xp)} XP is {difficulty} for APL {apl}. An encounter takes the "
        "CR whose budget is nearest to its XP, and that CR's credits (house ruling)."
    )
    sections = (
        section("Budget", result, reading) if foes else section(""),
        section(f"APL {apl}", steps_table(steps)),
        section("Difficulties", Table(("Difficulty", "CR", "XP budget", ""), rows, "lrr")),
    )
    data = {
        "apl": apl,
        "xp": xp,
        "xp_each": xp // headcount(party),
        "cr": cr,
        "difficulty": difficulty,
        "credits": credits,
        "budgets": budgets,
        "apl_steps": [step._asdict() for step in steps],
    }
    return Estimate(f"CR {cr}, {difficulty}" if foes else f"APL {apl}", sections, data)
