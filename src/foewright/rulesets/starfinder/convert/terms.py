"""The game's words for a profile's."""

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


def usual_hit(row: ArrayRow, column: str = "standard") -> float:
    """The array's damage, with the CR and in melee the best modifier."""
    dice = row.dice(column)
    strength = 0 if column in ("kinetic", "energy") else row.first
    return (dice.mean if dice else 0) + whole_cr(row.cr) + strength
