"""The same creature at another level."""

from dataclasses import replace
from random import Random

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Integer, Validation
from foewright.rulesets.unbound.catalogues import ADVANCEMENT
from foewright.rulesets.unbound.recipe import UnboundRecipe


def rescale(
    recipe: UnboundRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[UnboundRecipe]:
    """Change the level. Only Vitality, Health Boosts and Action Point dice depend on it."""
    validation = Validation()
    level = validation.value(Integer(0, limits.LEVEL), rating, ())
    validation.close()
    if level == recipe.level:
        return Rescaled(recipe)
    unmoved = ["Attributes and skill ranks stay as they are: no formula ties them to level."]
    if recipe.ap_dice is not None:
        unmoved.append(f"Action Points stay, as the recipe fixes ap_dice at {recipe.ap_dice}.")
    elif ADVANCEMENT not in content.homebrew:
        unmoved.append("Action Points stay the same at every level (house ruling).")
    return Rescaled(replace(recipe, level=level), tuple(unmoved))
