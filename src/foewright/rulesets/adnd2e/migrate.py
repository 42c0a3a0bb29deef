"""Keeps the numbers of recipes that were saved in format 1."""

from foewright.core.content import Content
from foewright.core.shapes import Json, load, record_of
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe


def from_format_1(data: Json, content: Content) -> Json:
    """In format 1, `hp_per_die` did nothing unless the Hit Dice were whole dice."""
    record = record_of(Adnd2eRecipe)
    keys = {field.name: key for key in data if (field := record.field(key))}
    if "hp_per_die" not in keys:
        return data
    recipe = load(Adnd2eRecipe, {key: data[key] for key in keys.values()}, content)
    if recipe.hit_dice.in_dice:
        return data
    return {key: value for key, value in data.items() if key != keys["hp_per_die"]}
