"""The same monster at another level.

Skill ranks and the Possess bonus keep their proportion to level, which takes rounding. The recipe's
`origin` keeps them as they were written, and every level is worked out from that. Going back
therefore restores them, and rounding errors never add up.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from random import Random

from foewright.core import limits
from foewright.core.combat.actions import Action
from foewright.core.content import Content
from foewright.core.growing import grown
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Integer, Pick
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.build.ranks import apportion
from foewright.rulesets.semiautomagic.catalogues import ABILITIES
from foewright.rulesets.semiautomagic.recipe import (
    MAX_SKILL_RANKS,
    OriginalLevel,
    SemiautomagicRecipe,
)

_UNMOVED = "Toughness and damage come from scale, scores and abilities, not from level."
#: The dice of its own actions stay in proportion to its level and so many more.
_HEAD_START = 10


def rescale(
    recipe: SemiautomagicRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[SemiautomagicRecipe]:
    level = Integer(1, limits.LEVEL).checked(rating)
    if level == recipe.level:
        return Rescaled(recipe)
    origin = recipe.origin
    if origin is None or _was_edited(recipe, origin, content):
        origin = _as_origin(recipe, content)
    moved = grown(_at_level(recipe, origin, level, content), recipe.level, level, _HEAD_START)
    actions = (_with_dcs_moved(each, level // 2 - recipe.level // 2) for each in moved.actions)
    return Rescaled(replace(moved, actions=tuple(actions)), (_UNMOVED,))


def _with_dcs_moved(action: Action, change: int) -> Action:
    effects = (e if e.dc is None else replace(e, dc=e.dc + change) for e in action.effects)
    return replace(action, effects=tuple(effects))


def _as_origin(recipe: SemiautomagicRecipe, content: Content) -> OriginalLevel:
    bonuses = {
        pick.name: pick.arguments(ability.parameters)["bonus"]
        for pick in recipe.abilities
        if (ability := content[ABILITIES].get(pick.name)) and ability.rule == "possession"
    }
    return OriginalLevel(level=recipe.level, skills=recipe.skills, possession=bonuses)


def _was_edited(recipe: SemiautomagicRecipe, origin: OriginalLevel, content: Content) -> bool:
    """Whether the GM has changed the skills or the Possess bonus since the last rescaling."""
    now = _as_origin(recipe, content)
    if now.skills.keys() != origin.skills.keys():
        return True
    if now.possession.keys() != origin.possession.keys():
        return True
    return now != _as_origin(_at_level(recipe, origin, recipe.level, content), content)


def _at_level(
    recipe: SemiautomagicRecipe, origin: OriginalLevel, level: int, content: Content
) -> SemiautomagicRecipe:
    original = replace(
        recipe,
        level=origin.level,
        abilities=_with_bonuses(recipe.abilities, origin.possession),
        skills=origin.skills,
        origin=None,
    )
    if level == origin.level:
        return original
    ratio = Fraction(level, origin.level)
    bonuses = _scaled(origin.possession, ratio, limits.LEVEL)
    moved = replace(
        original,
        level=level,
        abilities=_with_bonuses(recipe.abilities, bonuses),
        skills=_scaled(origin.skills, ratio, MAX_SKILL_RANKS),
        origin=origin if origin.skills or origin.possession else None,
    )
    # A monster that spent every rank still does, and one within its budget stays within it.
    # Overrides are left out, since an adjusted level may be valid at only one of the two levels.
    before, after = (
        build(replace(each, adjust={}, set_={}), content) for each in (original, moved)
    )
    unspent = before["ranks_unspent"]
    if unspent == 0 or after["ranks_unspent"] < 0 < unspent:
        return replace(moved, skills=apportion(max(0, after["ranks_left"]), origin.skills))
    return moved


def _scaled(numbers: Mapping[str, int], ratio: Fraction, highest: int) -> dict[str, int]:
    """Round toward the original, so that a rank or a bonus never falls to 0."""
    rounded = floor if ratio > 1 else ceil
    return {name: min(highest, rounded(number * ratio)) for name, number in numbers.items()}


def _with_bonuses(abilities: tuple[Pick, ...], bonuses: Mapping[str, int]) -> tuple[Pick, ...]:
    return tuple(
        Pick(pick.name, {**pick.given, "bonus": bonuses[pick.name]})
        if pick.name in bonuses
        else pick
        for pick in abilities
    )
