"""The game's words for a profile's."""

from math import sqrt

from foewright.core.conversion.dialect import GameDialect
from foewright.core.conversion.meanings import SAVES, CombatRole, CreatureKind
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS
from foewright.rulesets.starfinder.tables.arrays import ArrayRow
from foewright.rulesets.starfinder.tables.terms import whole_cr

DIALECT = GameDialect(CONDITIONS, {each: each for each in SAVES}, {"charm": "mind-affecting"})
#: Each kind's type and subtypes.
TYPES: dict[CreatureKind, tuple[str, ...]] = {
    "monster": ("magical beast",),
    "construct": ("construct", "magical"),
    "elemental": ("outsider", "elemental"),
    "giant": ("humanoid", "giant"),
}
ARRAYS: dict[CombatRole, str] = {
    "fighter": "combatant",
    "expert": "expert",
    "caster": "spellcaster",
}
#: The CR above which the dice of an action grow more slowly than a hit does.
_EASED_FROM = 8


def usual_hit(row: ArrayRow, column: str = "standard") -> float:
    """The array's damage, with the CR and in melee the best modifier."""
    dice = row.dice(column)
    strength = 0 if column in ("kinetic", "energy") else row.first
    return (dice.mean if dice else 0) + whole_cr(row.cr) + strength


def action_damage(row: ArrayRow) -> float:
    """House ruling: what the dice of a creature's own action are a share of.

    It is a melee hit up to CR 8. Above that, one CR adds ever less to a hit, so the same share
    would be worth ever more CRs. There it is eased by the square root of the CR.
    """
    return usual_hit(row) * sqrt(_EASED_FROM / max(whole_cr(row.cr), _EASED_FROM))
