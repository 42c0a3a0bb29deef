"""Rewrites a format 1 recipe so that today's rules give the numbers that it had."""

from dataclasses import replace

from foewright.core.content import Content
from foewright.core.shapes import Json, Pick, Validation, record_of
from foewright.core.words import normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import Outline, outline
from foewright.rulesets.starfinder.build.equipment import brute_model
from foewright.rulesets.starfinder.build.statistics import default_order, lacking, top_modifiers
from foewright.rulesets.starfinder.recipe import StarfinderRecipe

_HEADER = ("format", "ruleset")


def from_format_1(data: Json, content: Content) -> Json:
    """The same recipe, saying outright what format 1 took for granted. Raises `InputError` if
    the data is not a valid recipe."""
    header = {name: value for name, value in data.items() if normalize(name) in _HEADER}
    keys = {name: value for name, value in data.items() if name not in header}
    validation = Validation(content)
    old = validation.value(record_of(StarfinderRecipe), keys, ())
    validation.close()
    new = old
    for rewrite in (_with_top_modifiers, _with_own_weapon_dice, _with_subtype_traits):
        new = rewrite(outline(new, content))
    if new == old:
        return dict(data)
    saved = RULESET.recipe_data(new)
    return header | {name: value for name, value in saved.items() if name not in _HEADER}


def _with_top_modifiers(outlined: Outline) -> StarfinderRecipe:
    """In format 1, every value in `modifiers` that reached the array's third came first."""
    draft, focus = outlined.draft, outlined.focus
    recipe, lowest = draft.recipe, max(draft.row().third, 1)
    typed = sorted(recipe.modifiers, key=lambda score: -recipe.modifiers[score])
    high = [score for score in typed if recipe.modifiers[score] >= lowest]
    others = [score for score in default_order(draft, focus) if score not in typed]
    order = dict.fromkeys((*recipe.top_modifiers, *high, *others))
    top = [score for score in order if score not in lacking(draft)][:3]
    if top == top_modifiers(draft, focus)[: len(top)]:
        return recipe
    return replace(recipe, top_modifiers=tuple(top))


def _with_own_weapon_dice(outlined: Outline) -> StarfinderRecipe:
    """In format 1, Brute left a weapon's dice as they were."""
    draft, recipe = outlined.draft, outlined.draft.recipe
    brute = draft.has("brute")
    if brute is None or "weapon_dice" not in brute.arguments:
        return recipe
    if not any(brute_model(draft, each) for each in outlined.attacks) and not recipe.multiattack:
        return recipe
    picks = list(recipe.abilities)
    if all(pick.name != "brute" for pick in picks):
        picks.append(Pick("brute"))
    own = {"weapon_dice": "own"}
    abilities = [Pick(p.name, {**p.given, **own}) if p.name == "brute" else p for p in picks]
    return replace(recipe, abilities=tuple(abilities))


def _with_subtype_traits(outlined: Outline) -> StarfinderRecipe:
    """In format 1, a template replaced no trait of a subtype: cthonic kept earth's blindsense."""
    draft, recipe = outlined.draft, outlined.draft.recipe
    replaced = {name for template in draft.grafts.templates for name in template.replaces}
    replaced -= {*draft.without, *(draft.grafts.race.replaces if draft.grafts.race else ())}
    kept: dict[str, Pick] = {}
    for pick in (pick for subtype in draft.grafts.subtypes for pick in subtype.abilities):
        if pick.name in replaced and (pick.given or pick.name not in kept):
            kept[pick.name] = pick
    for held in draft.held:
        if held.arguments.get("sense") == "vibration":
            kept.pop(held.name, None)
    return replace(recipe, abilities=(*recipe.abilities, *kept.values()))
