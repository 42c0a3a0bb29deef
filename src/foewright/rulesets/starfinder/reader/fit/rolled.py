"""Knows again the paragraphs that a random creature's tricks print, and restores their actions.

A trick is written out afresh with the paragraph's numbers. It is taken only if the words are then
the same, so a paragraph that the GM has edited is read like any other.
"""

import re
from dataclasses import replace

from foewright.concepts.catalogues import TRICKS
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.shapes import Pick
from foewright.core.sheet import plain
from foewright.core.words import normalize
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.generate.own_abilities import (
    DAMAGE_TYPES,
    OwnAbility,
    as_loaded,
    of_trick,
)
from foewright.rulesets.starfinder.recipe import StarfinderRecipe

_DAMAGE = re.compile(
    rf"\b([1-9][0-9]?d[1-9][0-9]?(?:\+[0-9]{{1,3}})?)(?: ({'|'.join(DAMAGE_TYPES)}))?"
    r"(?= damage| Hit Points)"
)
_DC = re.compile(r"(?<=DC )[0-9]{1,3}")
_ATTACK = re.compile(r"that its ([a-z ]{1,40}) hits")
_COUNT = re.compile(r"up to ([2-9]) creatures")


def with_rolled_tricks(fitted: StarfinderCreature) -> StarfinderRecipe:
    """A trick that would then print another DC than the block does is left as it was fitted."""
    recipe, content = fitted.recipe, fitted.content
    found = {pick.name: own for pick in recipe.abilities if (own := _known(pick, content))}
    if not found:
        return recipe
    tried = fitted.ruleset.build(_with(recipe, found, content), content)
    same = {n: own for n, own in found.items() if _printed(tried, n) == _printed(fitted, n)}
    return _with(recipe, same, content)


def _printed(creature: StarfinderCreature, name: str) -> list[str]:
    feature = creature.feature(name)
    return _DC.findall(f"{plain(feature.shown)} {plain(feature.text)}")[-1:] if feature else []


def _with(
    recipe: StarfinderRecipe, found: dict[str, OwnAbility], content: Content
) -> StarfinderRecipe:
    picks = [
        Pick(each.name, {**found[each.name].pick.given, **_freedom(each)})
        if each.name in found
        else each
        for each in recipe.abilities
    ]
    actions = (replace(own.action, name=name) for name, own in found.items())
    return replace(recipe, abilities=tuple(picks), actions=as_loaded(actions, content))


def _freedom(pick: Pick) -> dict[str, bool]:
    return {"free": True} if pick.given.get("free") else {}


def _known(pick: Pick, content: Content) -> OwnAbility | None:
    text, trick = str(pick.given.get("text", "")), content[TRICKS].get(pick.name)
    if not (trick and text):
        return None
    damage, attack, count = _DAMAGE.search(text), _ATTACK.search(text), _COUNT.search(text)
    if damage and damage[2] and not trick.tags:  # a death burst has its creature's energy
        trick = replace(trick, tags=(damage[2],))
    if count and (action := trick.action):
        target = replace(action.target, count=int(count[1]))
        trick = replace(trick, action=replace(action, target=target))
    dice = Dice.parse(damage[1]) if damage else Dice()
    own = of_trick(trick, attack[1] if attack else "", dice, content)
    if own is None:
        return None
    printed = " ".join((str(dice), *own.pick.given.get("damage", ())))
    expected = own.pick.given["text"].replace("{damage}", printed)
    return own if normalize(expected) == normalize(_DC.sub("{dc}", text)) else None
