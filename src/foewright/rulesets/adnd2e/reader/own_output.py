"""The lines that our own stat blocks add to a published entry."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.fit import with_printed_numbers
from foewright.core.reading.lines import PastedLine, plain_lines
from foewright.core.shapes import load
from foewright.rulesets import adnd2e
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation import relocations
from foewright.rulesets.adnd2e.reader.blocks import Value
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.sheet import DEALT, TAKEN
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES

KEYS = ("body", "features", "relocations", "wears", "guessed", "saves", "bare")
_NUMBER = r"-?[0-9]{1,4}"
_SAVES = re.compile(", ".join(f"{each} ({_NUMBER})" for each in SAVES))
_BY_PART = rf"{_NUMBER}(?:/{_NUMBER})*"
_BARE = re.compile(rf"({_BY_PART}) \(Dexterity ({_NUMBER}), magic ({_BY_PART})\)")
_GEAR = {"armor": "armored", "helm": "helm", "shield": "shield"}
_NOTES = ("description", "tactics", "loot", "unread")
_HEADINGS = (DEALT.lower(), TAKEN.lower(), *_NOTES)


def with_anatomy(
    recipe: Adnd2eRecipe, marks: Mapping[str, Value], unread: list[PastedLine], content: Content
) -> Adnd2eRecipe:
    for key, value in marks.items():
        if typed := _typed(key, value.text):
            try:
                read = load(Adnd2eRecipe, {"name": "-", "hit_dice": "1", **typed}, content)
            except InputError:
                unread.append(value.pasted)
            else:
                recipe = replace(recipe, **{name: getattr(read, name) for name in typed})
    return recipe


def _typed(key: str, text: str) -> dict[str, Any]:
    """A line as the keys of a recipe."""
    if key == "body":
        body, _, nature = text.removesuffix(")").partition(" (")
        return {"body": body, "nature": nature}
    if key == "relocations":
        return {key: relocations.typed(text)}
    if key == "wears":
        items = (item.strip().lower() for item in text.split(","))
        worn = {item.removeprefix("no "): not item.startswith("no ") for item in items}
        # What is not gear keeps a key that no recipe has, and so goes unread.
        return {_GEAR.get(item, "wears"): wears for item, wears in worn.items()}
    return {key: text} if key in ("features", "guessed") else {}


def with_card(
    recipe: Adnd2eRecipe,
    marks: Mapping[str, Value],
    after: list[str],
    last: int,
    unread: list[PastedLine],
    content: Content,
) -> tuple[Adnd2eRecipe, int]:
    """The recipe with the printed saves and notes, and how many lines `after` the entry it took."""
    if "saves" not in marks and "bare" not in marks:
        return recipe, 0

    def build(each: Adnd2eRecipe) -> Adnd2eCreature:
        return adnd2e.RULESET.build(each, content)

    printed: dict[str, float] = {}
    for key in ("saves", "bare"):
        if key in marks:
            numbers = _numbers(key, marks[key].text, build(recipe))
            printed |= numbers
            unread += [] if numbers else [marks[key].pasted]
    recipe = with_printed_numbers(recipe, printed, build)

    # The card follows from the entry, so only a line that would now print otherwise is news.
    card = set(plain_lines(str(build(recipe))))
    taken = 0
    for filled, run in groupby(enumerate(after, 1), key=lambda each: bool(each[1])):
        (end, heading), *lines = run
        if not filled:
            continue
        title = heading.lower()
        if title not in _HEADINGS:
            break
        taken = end + len(lines)
        texts = tuple(text for _, text in lines)
        if title in _NOTES:
            changes: dict[str, Any] = {title: texts if title == "unread" else "\n".join(texts)}
            recipe = replace(recipe, **changes)
        else:
            unread += (PastedLine(last + n, text) for n, text in lines if text not in card)
    return recipe, taken


def _numbers(key: str, text: str, monster: Adnd2eCreature) -> dict[str, float]:
    if key == "saves":
        saves = _SAVES.fullmatch(text)
        return {f"save_{each}": int(saves[n]) for n, each in enumerate(SAVES, 1)} if saves else {}
    if not (bare := _BARE.fullmatch(text)):
        return {}
    numbers: dict[str, float] = {"dex_adjustment": int(bare[2])}
    for stem, figures in (("ac_ignoring_armor", bare[1]), ("magic_adjustment", bare[3])):
        for part, figure in zip(monster.armor_parts, figures.split("/"), strict=False):
            numbers[stem + part.suffix] = int(figure)
    return numbers
