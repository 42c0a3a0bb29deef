"""Keeps the numbers of recipes that were saved in format 1."""

from dataclasses import replace

from foewright.core.content import Content
from foewright.core.shapes import Json, Pick, dump, load
from foewright.rulesets.semiautomagic.catalogues import DRAWBACKS
from foewright.rulesets.semiautomagic.creature.protection import is_extremely_common
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe


def from_format_1(data: Json, content: Content) -> Json:
    """In format 1, a Vulnerability was Extremely Common only if the recipe said so."""
    given = {"name": "Unnamed", "level": 1, "drawbacks": data.get("drawbacks", [])}
    recipe = load(SemiautomagicRecipe, given, content)
    drawbacks = tuple(_with_explicit_flag(pick, content) for pick in recipe.drawbacks)
    if drawbacks == recipe.drawbacks:
        return data
    return data | {"drawbacks": dump(replace(recipe, drawbacks=drawbacks))["drawbacks"]}


def _with_explicit_flag(pick: Pick, content: Content) -> Pick:
    drawback = content[DRAWBACKS].get(pick.name)
    if drawback and drawback.rule == "vulnerability" and is_extremely_common(pick.given["source"]):
        return Pick(pick.name, {"extremely_common": False, **pick.given})
    return pick
