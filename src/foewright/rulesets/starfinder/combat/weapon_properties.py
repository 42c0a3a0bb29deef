"""The weapon properties that change whom an attack is for."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import TOUCH, Action, Target
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.catalogues.equipment import Weapon
from foewright.rulesets.starfinder.tables import tags

_BLAST_PENALTY, _AUTOMATIC_PENALTY = -2, -4
#: House ruling: a weapon that automatic fire has emptied fires so again two rounds later.
_RELOADED = Dice(bonus=2)


def with_properties(action: Action, weapon: Weapon | None) -> Action:
    """House ruling: each creature in a line gets an attack roll of its own, as in a blast."""
    properties = weapon.properties if weapon else ()
    if "reach" in properties:
        return replace(action, target=Target(range=(action.target.range or TOUCH) + TOUCH))
    if weapon and "line" in properties:
        return replace(action, target=Target(area="line", range=weapon.range))
    if weapon and "blast" in properties:
        return _cone(action, weapon.range, _BLAST_PENALTY)
    return action


def automatic_fire(action: Action, weapon: Weapon | None) -> Iterator[Action]:
    """A full attack on all in a cone of half a range increment, with no critical effect."""
    if weapon and weapon.range and "automatic" in weapon.properties:
        spray = _cone(action, weapon.range // 2, _AUTOMATIC_PENALTY)
        yield replace(
            spray,
            name=f"automatic fire ({action.name})",
            timing="full",
            effects=tuple(each for each in spray.effects if each.when != "critical"),
            recharge=_RELOADED,
            tags=(tags.FULL_ATTACK,),
        )


def _cone(action: Action, feet: int | None, penalty: int) -> Action:
    attack, *rest = action.effects
    attack = replace(attack, bonus=(attack.bonus or 0) + penalty)
    return replace(action, target=Target(area="cone", range=feet), effects=(attack, *rest))
