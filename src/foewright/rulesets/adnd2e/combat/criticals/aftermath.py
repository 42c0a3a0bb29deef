"""The lasting effects of wounds and bleeding, and how they heal."""

from fractions import Fraction
from typing import NamedTuple

from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect
from foewright.rulesets.adnd2e.tables.terms import Rows


class WoundHealing(NamedTuple):
    """How a class of wound heals with rest, and the magic that heals it at once."""

    rest: str
    magic: str


class Bleeding(NamedTuple):
    loss: str
    treatment: str


_PERMANENT = WoundHealing(
    "never mends, and means 1d8 months in bed", "cure critical wounds or 20 hp"
)
WOUND_HEALING = {
    "grazed": WoundHealing("mends as 1d6 lost hp would", "cure light wounds or 4 hp"),
    "struck": WoundHealing("mends as 2d6 lost hp would", "cure light wounds or 5 hp"),
    "injured": WoundHealing("mends as 10d6 lost hp would", "cure serious wounds or 10 hp"),
    "broken": WoundHealing(
        "mends as 20d6 lost hp would", "cure serious wounds, which restores no hp"
    ),
    "crushed": _PERMANENT,
    "shattered": _PERMANENT,
    "destroyed": _PERMANENT,
    "severed": WoundHealing("never mends, and means 2d10 weeks out of action", "regeneration"),
}
BLEEDING = {
    "minor": Bleeding(
        "1d2 hp a turn",
        "Each loss allows a save vs. death to end it. A bandage (1d6 rounds) or a cure ends it.",
    ),
    "major": Bleeding(
        "1d2 hp a round",
        "Cure light wounds, 5 hp of magic or a healing check ends it. Without that skill, an "
        "Intelligence check eases it to minor.",
    ),
    "severe": Bleeding(
        "1d6 x 10% of full hp a round",
        "5 hp of magic or a healing check at -4 makes it major, and 10 hp minor; cure critical "
        "wounds or heal stops it.",
    ),
}
_PARTS_OF_A_LIMB = ("hand", "knee", "lower_limb", "tail_tip")


def hit_point_ceiling(wound: CriticalEffect, rows: Rows) -> Fraction:
    """The share of its hit points that a creature can have until this wound heals."""
    limb = rows in (Rows.LEGS, Rows.ARMS, Rows.TAIL)
    match wound.grade:
        case "grazed" | "struck":
            quarters = 4
        case "injured":
            quarters = 3 if limb else 2
        case "broken" if rows is Rows.ARMS:
            quarters = 3
        case "broken":
            quarters = 2 if limb or wound.part == "ribs" else 1
        case "severed":
            quarters = 3 if wound.part in _PARTS_OF_A_LIMB else 2
        case _:
            quarters = 2 if limb else 1
    return Fraction(quarters, 4)
