"""The same creature at another level."""

from dataclasses import replace
from random import Random

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.growing import DiceChange, grown, with_action_dice, with_effect_dice
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Integer
from foewright.rulesets.unbound.catalogues import ADVANCEMENT
from foewright.rulesets.unbound.recipe import UnboundRecipe

#: The dice of its own actions stay in proportion to its level and so many more.
_HEAD_START = 6


def rescale(
    recipe: UnboundRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[UnboundRecipe]:
    """Change the level. Vitality, Health Boosts, Action Point dice and its own actions follow."""
    level = Integer(0, limits.LEVEL).checked(rating)
    if level == recipe.level:
        return Rescaled(recipe)
    unmoved = ["Attributes and skill ranks stay as they are: no formula ties them to level."]
    if recipe.ap_dice is not None:
        unmoved.append(f"Action Points stay, as the recipe fixes ap_dice at {recipe.ap_dice}.")
    elif ADVANCEMENT not in content.homebrew:
        unmoved.append("Action Points stay the same at every level (house ruling).")
    return Rescaled(
        grown(replace(recipe, level=level), recipe.level, level, _HEAD_START, _with_dice),
        tuple(unmoved),
    )


def _with_dice(recipe: UnboundRecipe, change: DiceChange) -> UnboundRecipe:
    """Those of its actions, and of what follows the hits of its attacks."""
    attacks = tuple(with_effect_dice(each, change) for each in recipe.attacks)
    return with_action_dice(replace(recipe, attacks=attacks), change)
