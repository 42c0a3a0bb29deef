"""The lasting effects of wounds and bleeding, and how they heal."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from foewright.core.roller import Roller
from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect
from foewright.rulesets.adnd2e.tables.terms import Rows


class WoundHealing(NamedTuple):
    """How a class of wound heals with rest, and the magic that heals it at once."""

    rest: str
    magic: str


class Bleeding(NamedTuple):
    """A grade of bleeding. `every` is the number of combat rounds between losses."""

    every: int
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
        50,
        "1d2 hp a turn",
        "Each loss allows a save vs. death to end it. A bandage (1d6 rounds) or a cure ends it.",
    ),
    "major": Bleeding(
        1,
        "1d2 hp a round",
        "Cure light wounds, 5 hp of magic or a healing check ends it. Without that skill, an "
        "Intelligence check eases it to minor.",
    ),
    "severe": Bleeding(
        1,
        "1d6 x 10% of full hp a round",
        "5 hp of magic or a healing check at -4 makes it major, and 10 hp minor; cure critical "
        "wounds or heal stops it.",
    ),
}
_PARTS_OF_A_LIMB = ("hand", "knee", "lower_limb", "tail_tip")


def bleeding_loss(grade: str, full_hp: int, roller: Roller, typed: int | None = None) -> int:
    """Roll the hit points lost to bleeding once. This is for a creature above 0 hp."""
    if grade == "severe":
        return ceil(full_hp * roller.roll("Severe bleeding, in tenths", "1d6", typed) / 10)
    return roller.roll(f"{grade.capitalize()} bleeding", "1d2", typed)


def after_magic(grade: str, hit_points: int) -> str:
    """The grade of bleeding left after this much magical healing; empty if it has stopped."""
    if grade == "severe":
        if hit_points >= 10:
            return "minor"
        return "major" if hit_points >= 5 else grade
    needed = 5 if grade == "major" else 1
    return "" if hit_points >= needed else grade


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
