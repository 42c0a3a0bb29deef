"""The same monster at another level."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from random import Random

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Integer, Pick, Validation
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.build.ranks import apportion
from foewright.rulesets.semiautomagic.creature.purchases import with_rule
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe


def rescale(
    recipe: SemiautomagicRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[SemiautomagicRecipe]:
    """Skill ranks and the Possess bonus keep their proportion to level; other abilities stay.

    A monster that had spent every rank still has.
    """
    level = int(Integer(1, limits.LEVEL).load(rating, Validation(), ()))
    ratio = Fraction(level, recipe.level)
    # Rounding down on the way up, and up on the way down, makes the round trip exact.
    rounded = floor if ratio > 1 else ceil
    before = build(recipe, content)

    abilities = list(recipe.abilities)
    for each in with_rule(before.purchases, "possession"):
        field, position = each.path
        bonus = min(limits.LEVEL, rounded(each.arguments["bonus"] * ratio))
        if field == "abilities" and bonus != each.arguments["bonus"]:
            pick = abilities[int(position)]
            abilities[int(position)] = Pick(pick.name, {**pick.given, "bonus": bonus})
    skills = {name: rounded(ranks * ratio) for name, ranks in recipe.skills.items()}
    moved = replace(recipe, level=level, abilities=tuple(abilities), skills=skills)

    after = build(moved, content)
    unspent = before["ranks_unspent"]
    if ratio != 1 and (unspent == 0 or after["ranks_unspent"] < 0 < unspent):
        moved = replace(moved, skills=apportion(max(0, after["ranks_left"]), recipe.skills))
    unmoved = "Toughness and damage come from scale, scores and abilities, not from level."
    return Rescaled(moved, (unmoved,) if ratio != 1 else ())
