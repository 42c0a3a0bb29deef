"""A typical character of a level. It is a house ruling, built by the rules for a humanoid NPC."""

from dataclasses import replace
from functools import cache

from foewright.core.combat.members import or_default
from foewright.core.content import BUILT_IN
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.combat.combatants import numbers_of
from foewright.rulesets.unbound.combat.numbers import UnboundNumbers
from foewright.rulesets.unbound.recipe import TRAINED, AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import USUAL_ATTRIBUTES, Attribute, Role

#: Its attributes at level 1. Every third level adds a point to the next of them, in this order.
_ATTRIBUTES = {Attribute.STR: 2, Attribute.AGL: 1, Attribute.END: 1, Attribute.DEX: 1}
_LEVELS_A_POINT = 3


def filled_in(numbers: UnboundNumbers) -> UnboundNumbers:
    """With a typical character's numbers for those that were left out."""
    if numbers.level is None or not numbers.missing():
        return numbers
    typical = _typical(numbers.level)
    numbers = replace(
        numbers,
        attack=or_default(numbers.attack, typical.attack),
        damage=or_default(numbers.damage, typical.damage),
        saves={**typical.saves, **numbers.saves},
    )
    if numbers.health is None:
        vitality = numbers.vitality or typical.vitality
        numbers = replace(numbers, health=typical.health, vitality=vitality)
    if numbers.passive_armor is None:
        numbers = replace(
            numbers,
            passive_armor=typical.passive_armor,
            armored_defense=numbers.armored_defense or typical.armored_defense,
            dodge=or_default(numbers.dodge, typical.dodge),
            block=or_default(numbers.block, typical.block),
        )
    if numbers.action_points is None:
        agility = numbers.agl or typical.agl
        numbers = replace(numbers, action_points=typical.action_points, agl=agility)
    return numbers


def typical_attributes(level: int) -> dict[Attribute, int]:
    attributes, order = dict(_ATTRIBUTES), list(_ATTRIBUTES)
    for point in range(level // _LEVELS_A_POINT):
        raised = order[point % len(order)]
        attributes[raised] = min(attributes[raised] + 1, max(USUAL_ATTRIBUTES))
    return attributes


@cache
def _typical(level: int) -> UnboundNumbers:
    recipe = UnboundRecipe(
        level=level,
        type="Humanoid",
        role=Role.MARTIAL,
        attributes=typical_attributes(level),
        skills={"Body": TRAINED, "Mobility": TRAINED},
        armor=4,
        health_boost=2,
        attacks=(AttackRecipe(name="longsword", attribute=Attribute.STR),),
    )
    character = build(recipe, BUILT_IN)
    (sword,) = character.strikes
    return replace(numbers_of(character), attack=sword.bonus, damage=sword.damage)
