"""Rewrites a format 1 recipe so that today's rules give the numbers that it had."""

from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.shapes import Json, Pick, Validation, record_of
from foewright.core.words import normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import Outline, outline
from foewright.rulesets.starfinder.build.equipment import brute_model
from foewright.rulesets.starfinder.build.statistics import default_order, lacking, top_modifiers
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice
from foewright.rulesets.starfinder.recipe import StarfinderRecipe

_HEADER = ("format", "ruleset")


def _names(text: str) -> frozenset[str]:
    return frozenset(normalize(name.strip()) for name in text.split(","))


#: The abilities that the catalogue gained after format 1. There, one of these was the GM's own.
_LATER_ABILITIES = _names(
    """
    always staggered, biohacks, blood drain, children of the night, chronomatic defense,
    chronomatic flow, coffin restoration, combat focus, create spawn, custom microlab,
    decompression gaze, defensive dispersal, deft claws, dominate, drain chi, drench, drone,
    entropic pool, evolution track, fatigue aura, ghast paralysis, ghast stench, ghoul fever,
    ghoul paralysis, gravity well, hopping gait, jiang-shi weaknesses, marooned fortitude,
    mindlink, mist form, mitigate, nanite array, nanite surge, paradoxes, paragon's toll,
    prayer scroll, rejuvenation, sabotage life support, self-destruct, stellar mode, strangle,
    symbiend rage, telepathic bond, temporal aggression, undead mastery, vampire weaknesses,
    water mastery
    """
)
#: Spells that always printed a DC in format 1: those that the catalogue lacked, and four others.
_SPELLS_WITH_A_DC = _names(
    """
    baleful polymorph, dimensional anchor, hazard, mental block, mind link, mind swap,
    polymorph, remote operation, song of the cosmos, gravitational singularity,
    telepathic jaunt, transfer charge, wall of fire
    """
)


def with_own_entries(data: Json, content: Content) -> Json:
    """Mark each ability that the GM wrote before the catalogue had one of its name."""
    picks = data.get("abilities")
    if not isinstance(picks, list):
        return data
    marked = [_marked_as_own(pick, content) for pick in picks]
    return data if marked == picks else {**data, "abilities": marked}


def _marked_as_own(pick: Any, content: Content) -> Any:
    if not isinstance(pick, dict) or len(pick) != 1:
        return pick
    ((name, given),) = pick.items()
    if normalize(str(name)) not in _LATER_ABILITIES or not isinstance(given, dict):
        return pick
    if content.is_homebrew(ABILITIES, content[ABILITIES][name]):
        return pick
    return {name: {**given, "own": True}} if given.keys() & {"text", "line"} else pick


def from_format_1(data: Json, content: Content) -> Json:
    """The same recipe, saying outright what format 1 took for granted. Raises `InputError` if
    the data is not a valid recipe."""
    header = {name: value for name, value in data.items() if normalize(name) in _HEADER}
    keys = {name: value for name, value in data.items() if name not in header}
    validation = Validation(content)
    old = validation.value(record_of(StarfinderRecipe), keys, ())
    validation.close()
    new = _with_spell_dcs(old, content)
    for rewrite in (_with_top_modifiers, _with_own_weapon_dice, _with_subtype_traits):
        new = rewrite(outline(new, content))
    if new == old:
        return dict(data)
    saved = RULESET.recipe_data(new)
    return header | {name: value for name, value in saved.items() if name not in _HEADER}


def _with_spell_dcs(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe:
    """Ask for each DC that format 1 printed unasked."""

    def with_dc(choice: SpellChoice) -> SpellChoice:
        spell = content[SPELLS].get(choice.name)
        if spell is None or spell.save or choice.dc is not None:
            return choice
        had_dc = normalize(spell.name) in _SPELLS_WITH_A_DC
        if had_dc and not content.is_homebrew(SPELLS, spell):
            return replace(choice, dc=True)
        return choice

    spells = recipe.spells and tuple(map(with_dc, recipe.spells))
    return replace(recipe, spells=spells, innate_spells=tuple(map(with_dc, recipe.innate_spells)))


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
