"""Keeps the numbers of recipes that were saved in format 1."""

from dataclasses import replace

from foewright.core.content import Content
from foewright.core.explained import Step, total
from foewright.core.shapes import Json, load, record_of
from foewright.rulesets.adnd2e.build import build, experience, specials
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe


def from_format_1(data: Json, content: Content) -> Json:
    record = record_of(Adnd2eRecipe)
    keys = {field.name: key for key in data if (field := record.field(key))}
    recipe = load(Adnd2eRecipe, {key: data[key] for key in keys.values()}, content)
    # In format 1, `hp_per_die` did nothing unless the Hit Dice were whole dice.
    if "hp_per_die" in keys and not recipe.hit_dice.in_dice:
        data = {key: value for key, value in data.items() if key != keys["hp_per_die"]}
    if "xp_hit_dice" not in recipe.set_ and (lost := _xp_dice_lost(recipe, content)):
        adjusted = {**recipe.adjust, "xp_hit_dice": recipe.adjust.get("xp_hit_dice", 0) + lost}
        data = data | {keys.get("adjust", "adjust"): adjusted}
    return data


def _xp_dice_lost(recipe: Adnd2eRecipe, content: Content) -> int:
    """In format 1, every phrase counted for XP as its words named it, even a weakness."""
    named = list(specials.abilities_named(recipe, content))
    counted = specials.specials_of(recipe, specials.readings_of(recipe, content), content)
    then, now = (total(experience.bonus_dice_for_specials(each)) for each in (named, counted))
    if then == now:
        return 0
    monster = build(replace(recipe, adjust={}, set_={}), content)
    steps = monster.stats["xp_hit_dice"].steps
    bonuses = [each for each in steps[1:] if each.label != experience.NEXT_ROW]
    old = experience.adjusted_dice(monster.hit_dice, [*bonuses, Step("Phrases", then - now)])
    return int(total(old) - total(steps))
