"""The plain sums of an encounter, for a game that has no rule to call it easy or hard."""

from collections.abc import Sequence

from foewright.core.combat.members import Member, Numbers, headcount
from foewright.core.combat.protocol import Estimate
from foewright.core.sheet import Paragraph, Table, line, section
from foewright.core.words import counted, format_number

_NO_RULE = "The game has no rule for how hard an encounter is; a simulation gives the odds."


def totals(
    party: Sequence[Member[Numbers]],
    foes: Sequence[Member[Numbers]],
    rating_name: str,
    xp: int | None = None,
    xp_note: str = "",
) -> Estimate:
    levels, rating = (sum(m.level * m.count for m in side) for side in (party, foes))
    rows = (
        ("Party", str(headcount(party)), format_number(round(levels, 2))),
        ("Foes", str(headcount(foes)), format_number(round(rating, 2))),
    )
    each = xp // headcount(party) if xp is not None and party else None
    reward = line(
        ("XP", format_number(xp) if xp else ""),
        ("Each character", format_number(each) if each else ""),
    )
    working = section(
        "Totals",
        Table(("Side", "Number", f"{rating_name} in all"), rows, "lrr"),
        reward,
        Paragraph(xp_note),
        Paragraph(_NO_RULE),
    )
    data = {"party_levels": levels, "foe_levels": rating, "xp": xp, "xp_each": each}
    if not foes:
        return Estimate(counted(headcount(party), "character"), (), data)
    return Estimate(
        f"{format_number(xp)} XP" if xp else counted(headcount(foes), "foe"), (working,), data
    )
