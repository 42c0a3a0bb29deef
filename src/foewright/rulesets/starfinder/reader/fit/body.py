"""Ability modifiers, Resolve, speeds and shape."""

from dataclasses import replace
from typing import Literal

from foewright.core.content import Content
from foewright.core.explained import total
from foewright.rulesets.starfinder.build import body, statistics
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.grafts import TYPES
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import MODES, SCORES, SIZES

_LOWEST, _HIGHEST = -5, 50


def with_modifiers(
    recipe: StarfinderRecipe, block: PrintedBlock, content: Content
) -> StarfinderRecipe:
    """The best three modifiers take the array's values. The others are written out."""
    printed = {score: int(block.numbers[score]) for score in SCORES if score in block.numbers}
    top = sorted(printed, key=lambda score: -printed[score])[:3]
    usual = {"int": next(iter(content[TYPES][recipe.type or "humanoid"].intelligence), 0)}
    others = {
        score: min(max(value, _LOWEST), _HIGHEST)
        for score, value in printed.items()
        if score not in top and value != usual.get(score, 0)
    }
    return replace(recipe, top_modifiers=tuple(top), modifiers=others)


def with_body(recipe: StarfinderRecipe, block: PrintedBlock, draft: Draft) -> StarfinderRecipe:
    numbers, race = block.numbers, draft.grafts.race
    speeds = {mode: int(numbers[mode]) for mode in MODES if mode in numbers}
    if speeds:
        numbers.setdefault("speed", 0)
    elif "speed" not in numbers:
        block.guesses.append("It gives no speed, so the usual one is used.")
    land = max(int(numbers.get("speed", 0) - total(draft.bonuses["speed"])), 0)
    usual = "speed" not in numbers or land == (race.speed if race else 30)
    flight = block.texts.get("flight", "")
    spends = any(held.given.get("rp", held.ability.spends_rp) for held in draft.held)
    return replace(
        recipe,
        lacks=tuple([each for each in block.lacks if each not in statistics.lacking(draft)][:3]),
        resolve=None if spends == ("rp" in numbers) else not spends,
        speed=None if usual else land,
        speeds=speeds,
        flight="" if flight == body.flight(draft) else flight,
        shape=_shape(draft, numbers.get("reach")),
    )


def _shape(draft: Draft, reach: float | None) -> Literal["tall", "long"] | None:
    """`tall` or `long`, if the printed reach needs the shape that its type does not have."""
    _, tall, long = SIZES[draft.grafts.size]
    if draft.grafts.type.shape == "tall":
        return "long" if reach == long != tall else None
    return "tall" if reach == tall != long else None
