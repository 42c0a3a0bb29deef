"""The same creature at another CR.

Most numbers follow the CR by themselves. What a recipe names outright (a weapon, its own dice,
class picks, spells) is exchanged here. The old values are kept in `rescaled_from`, so that going
back to the first CR restores the recipe.
"""

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial
from random import Random
from typing import Any

from foewright.core.combat.actions import Action
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.growing import DiceChange, with_effect_dice
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Pick
from foewright.core.words import listed, quoted
from foewright.rulesets.starfinder.build import build, outline
from foewright.rulesets.starfinder.build.abilities import allowance, cost
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.statistics import top_modifiers
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.recipe import RescaledFrom, StarfinderRecipe
from foewright.rulesets.starfinder.rescale import substitutes
from foewright.rulesets.starfinder.rescale.dice import scaled_as_an_action
from foewright.rulesets.starfinder.rescale.equipment import with_equipment
from foewright.rulesets.starfinder.rescale.overrides import with_overrides
from foewright.rulesets.starfinder.rescale.recognize import recognized
from foewright.rulesets.starfinder.tables.arrays import row
from foewright.rulesets.starfinder.tables.terms import parse_cr

_REMEMBERED = [each.name for each in fields(RescaledFrom) if each.name not in ("cr", "unset")]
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
    changed = [name for name in _REMEMBERED if getattr(source, name) != getattr(moved, name)]
    old_values = {name: getattr(source, name) for name in changed}
    unset = tuple([name for name in changed if old_values[name] is None])
    moved = replace(moved, rescaled_from=RescaledFrom(cr=source.cr, unset=unset, **old_values))
    return Rescaled(moved, (*remarks, *_unmoved(moved)))


def _as_written(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe:
    """The recipe at its first CR, unless the GM has since edited a key that rescaling changes."""
    origin, current = recipe.rescaled_from, replace(recipe, rescaled_from=None)
    if origin is None:
        return current
    old_values: dict[str, Any] = dict.fromkeys(origin.unset)
    old_values |= {n: value for n in _REMEMBERED if (value := getattr(origin, n)) is not None}
    first = replace(current, cr=origin.cr, **old_values)
    # The order of the top modifiers holds at any CR, so an edit of it can be taken back along.
    for candidate in (first, replace(first, top_modifiers=current.top_modifiers)):
        try:
            expected = _moved(candidate, recipe.cr, content)[0]
        except InputError:  # the edits do not fit the old CR
            continue
        # Nor is a modifier an edit if it still has its first value.
        unchanged = dict(current.modifiers.items() & first.modifiers.items())
        # Format 1 could name fewer than three top modifiers.
        top = expected.top_modifiers[: len(current.top_modifiers) or 3]
        expected = replace(
            expected, top_modifiers=top, modifiers={**expected.modifiers, **unchanged}
        )
        if expected == current:
            return candidate
    return current


def _moved(
    recipe: StarfinderRecipe, cr: str, content: Content
) -> tuple[StarfinderRecipe, list[str]]:
    """The recipe at the new CR, and remarks for the GM."""
    recipe, found = recognized(recipe, content)
    old, _, focus = outline(recipe, content)
    moved = replace(recipe, cr=cr, adjust={}, set_={}, remarks={})
    if recipe.modifiers:
        top = top_modifiers(old, focus)
        moved = replace(moved, top_modifiers=tuple(top), modifiers=_modifiers(old, top, cr))
    moved = replace(moved, picks=substitutes.picks(old, cr))
    new = outline(replace(moved, adjust=recipe.adjust, set_=recipe.set_), content).draft
    moved = with_equipment(moved, old, new)
    moved = replace(moved, spells=substitutes.spells(old, new))
    moved, on_abilities = _within_allowance(moved, old, new)
    before, after = build(recipe, content), build(moved, content)
    moved, on_overrides = with_overrides(before, after)
    if moved.actions:
        change = partial(scaled_as_an_action, old=old, new=new)
        moved = replace(moved, actions=_with_new_dice(before, build(moved, content), change))
    remarks = [*on_abilities, *on_overrides]
    if found:
        remarks.insert(0, f"Its numbers are those of {listed(found)}, so the recipe now says so.")
    return moved, remarks


def _with_new_dice(
    before: StarfinderCreature, after: StarfinderCreature, change: DiceChange
) -> tuple[Action, ...]:
    """An action that rolls the printed dice of its ability goes on doing so. Others `change`."""

    def moved(action: Action) -> Action:
        old, new = before.feature(action.name), after.feature(action.name)
        if not (old and new):
            return with_effect_dice(action, change, attacks=True)
        printed = {old.damage: new.damage}
        return with_effect_dice(action, lambda dice: printed.get(dice) or dice, attacks=True)

    return tuple(map(moved, after.recipe.actions))


def _modifiers(old: Draft, top: list[str], cr: str) -> dict[str, int]:
    """The top three move as the array's do. A minor one only falls, to stay below the third."""
    before, after = old.row().modifiers, row(old.grafts.array, cr).modifiers
    modifiers = {}
    for score, value in old.recipe.modifiers.items():
        if score in top:
            place = top.index(score)
            modifiers[score] = min(max(value + after[place] - before[place], -5), 50)
        else:
            modifiers[score] = min(value, after[2] + max(value - before[2], 0))
    return modifiers


def _within_allowance(
    recipe: StarfinderRecipe, old: Draft, new: Draft
) -> tuple[StarfinderRecipe, list[str]]:
    """Mark as free the abilities that a class no longer allows at a higher CR.

    Most classes lose their special ability as they gain class features. The GM chose that ability,
    so it is kept.
    """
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


def _unmoved(recipe: StarfinderRecipe) -> Iterator[str]:
    """A sentence for each number that is typed into the recipe and cannot follow the CR."""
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
