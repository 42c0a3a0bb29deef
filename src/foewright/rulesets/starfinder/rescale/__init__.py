"""The same creature at another CR.

Most numbers follow the CR by themselves. What a recipe names outright (a weapon, its own dice,
class picks, spells) is exchanged here, and kept in `rescaled_from` so that nothing is lost by
going to and fro.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from random import Random
from typing import TypeVar

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Pick
from foewright.core.words import quoted
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import outline
from foewright.rulesets.starfinder.build.abilities import allowance, cost
from foewright.rulesets.starfinder.build.draft import GROUPS, Draft
from foewright.rulesets.starfinder.build.statistics import top_modifiers
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.recipe import RescaledFrom, StarfinderRecipe
from foewright.rulesets.starfinder.rescale import substitutes
from foewright.rulesets.starfinder.tables.arrays import row
from foewright.rulesets.starfinder.tables.terms import parse_cr, stat_key

V = TypeVar("V")
_REMEMBERED = [each.name for each in fields(RescaledFrom) if each.name != "cr"]
#: A DC, damage or a bonus. Durations and bonuses to saves are the same at every CR.
_NUMBER_IN_TEXT = re.compile(r"\bDC \d+|\b\d+d\d+\b(?! (?:round|minute|hour))|(?<!\w)\+\d+(?! vs)")


def rescale(
    recipe: StarfinderRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[StarfinderRecipe]:
    cr = parse_cr(rating)
    source = _as_written(recipe, content)
    if cr == source.cr:
        return Rescaled(source)
    moved, remarks = _moved(source, cr, content)
    changed = {
        n: getattr(source, n) for n in _REMEMBERED if getattr(source, n) != getattr(moved, n)
    }
    moved = replace(moved, rescaled_from=RescaledFrom(cr=source.cr, **changed))
    return Rescaled(moved, (*remarks, *_unmoved(moved)))


def _as_written(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe:
    """The recipe at its first CR, unless the GM has since edited something that moves."""
    origin, current = recipe.rescaled_from, replace(recipe, rescaled_from=None)
    if origin is None:
        return current
    kept = {name: value for name, value in vars(origin).items() if value is not None}
    first = replace(current, **kept)
    try:
        return first if _moved(first, recipe.cr, content)[0] == current else current
    except InputError:  # the edits do not fit the old CR
        return current


def _moved(
    recipe: StarfinderRecipe, cr: str, content: Content
) -> tuple[StarfinderRecipe, list[str]]:
    old, _, focus = outline(recipe, content)
    moved = replace(recipe, cr=cr, adjust={}, set_={}, remarks={})
    if recipe.modifiers:
        top = top_modifiers(old, focus)
        rise = zip(top, old.row().modifiers, row(old.grafts.array, cr).modifiers, strict=False)
        modifiers = dict(recipe.modifiers)
        modifiers |= {
            s: min(max(modifiers[s] + b - a, -5), 50) for s, a, b in rise if s in modifiers
        }
        moved = replace(moved, top_modifiers=tuple(top), modifiers=modifiers)
    moved = replace(moved, picks=substitutes.picks(old, cr))
    new = outline(replace(moved, adjust=recipe.adjust, set_=recipe.set_), content).draft
    moved = substitutes.with_equipment(moved, old, new)
    moved = replace(moved, spells=substitutes.spells(old, new))
    moved, remarks = _within_allowance(moved, old, new)
    before, after = RULESET.build(recipe, content), RULESET.build(moved, content)
    renamed = _renamed(before, after)

    def carried(values: Mapping[str, V], what: str) -> dict[str, V]:
        kept = {}
        for name, value in values.items():
            now = renamed.get(stat_key(name), name)
            stat = after.stats.get(stat_key(now))
            needs_value = what == "adjust" and stat_key(now) not in recipe.set_
            if name not in GROUPS and (stat is None or (needs_value and stat.value is None)):
                remarks.append(f"'{what}: {name}' is left out: it has no such number at CR {cr}.")
            else:
                kept[now] = value
        return kept

    return replace(
        moved,
        adjust=carried(recipe.adjust, "adjust"),
        set_=carried(recipe.set_, "set"),
        remarks=carried(recipe.remarks, "remarks"),
    ), remarks


def _within_allowance(
    recipe: StarfinderRecipe, old: Draft, new: Draft
) -> tuple[StarfinderRecipe, list[str]]:
    """Most classes trade their special ability for class features as they rise. The ability is
    part of the creature's character, so it stays, as a free one."""
    had, has = allowance(old), allowance(new)
    chosen = {held.name: cost(held, new.level) for held in new.held if not held.source}
    over = min(had, sum(chosen.values())) - has if new.level > old.level else 0
    abilities, remarks = list(recipe.abilities), []
    if recipe.multiattack and all(pick.name != "multiattack" for pick in abilities) and over > 0:
        abilities.append(Pick("multiattack"))
    for position, pick in reversed(list(enumerate(abilities))):
        if over > 0 and chosen.get(pick.name):
            over -= chosen[pick.name]
            abilities[position] = Pick(pick.name, {**pick.given, "free": True})
            remarks.append(
                f"Its class has no room for {quoted(pick.name)} at CR {recipe.cr}. It is kept, "
                "marked 'free'."
            )
    return replace(recipe, abilities=tuple(abilities)), remarks


def _renamed(before: StarfinderCreature, after: StarfinderCreature) -> dict[str, str]:
    """An attack's statistics are named after its weapon, so they change with it."""
    names = {}
    for old, new in (
        *zip(before.strikes, after.strikes, strict=False),
        *zip(before.multiattack, after.multiattack, strict=False),
    ):
        if old.name != new.name:
            names[old.bonus_key], names[old.damage_key] = new.bonus_key, new.damage_key
            for ending in ("dc", "multiattack_dc"):
                names[f"{stat_key(old.name)}_{ending}"] = f"{stat_key(new.name)}_{ending}"
    return names


def _unmoved(recipe: StarfinderRecipe) -> Iterator[str]:
    texts: list[tuple[str, str]] = []
    for pick in (*recipe.abilities, *(recipe.picks or ())):
        texts += [(pick.name, str(pick.given.get(part, ""))) for part in ("text", "detail")]
        if "amount" in pick.given:
            yield f"The amount of {pick.name} stays {pick.given['amount']}, as the recipe gives it."
    for attack in (*(recipe.attacks or ()), *recipe.multiattack):
        texts.append((attack.name, f"{attack.plus} {attack.critical} {attack.effect}"))
    spells = (*(recipe.spells or ()), *recipe.innate_spells)
    texts += [(spell.name, spell.note) for spell in spells]
    texts += [(spell.heading.partition(" (")[0], spell.heading) for spell in spells]
    texts += recipe.remarks.items()
    printed = (*recipe.auras, *recipe.defensive_abilities, *recipe.offensive_abilities)
    texts += [(each.partition(" (")[0], each) for each in (*printed, *recipe.other_abilities)]
    for name, text in dict.fromkeys(texts):
        if numbers := dict.fromkeys(_NUMBER_IN_TEXT.findall(text)):
            yield f"The text of {quoted(name)} still says {', '.join(numbers)}."
    if recipe.resistances:
        yield "Its 'resistances' stay as the recipe gives them."
    if recipe.innate_spells:
        yield "Its 'innate_spells' are the same ones, with the new CR's DCs."
