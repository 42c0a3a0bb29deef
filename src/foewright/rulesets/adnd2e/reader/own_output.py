"""Reads the lines and sections that our own stat blocks add to the usual entry."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.lines import PastedLine, plain_lines
from foewright.core.shapes import load
from foewright.rulesets import adnd2e
from foewright.rulesets.adnd2e.catalogues import FORMS
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation import relocations
from foewright.rulesets.adnd2e.reader.blocks.text import LabelledValue
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.sheet import DEALT, IN_A_FIGHT, TAKEN
from foewright.rulesets.adnd2e.sheet.abilities import GUESS

KEYS = ("body", "features", "relocations", "wears", "guessed", "ac_ignoring_armor")
_NUMBER = r"-?[0-9]{1,4}"
_BY_PART = rf"{_NUMBER}(?:/{_NUMBER})*"
_IGNORING_ARMOR = re.compile(rf"({_BY_PART}) \(Dexterity ({_NUMBER}), magic ({_BY_PART})\)")
_NAME_AND_FORM = re.compile(r"\((?:([^():;]+), as ([^(),;]+)|([^(),:;]+))(?=[,;)])")
_GEAR = {"armor": "armored", "helm": "helm", "shield": "shield"}
_NOTES = ("description", "tactics", "loot", "unread")
_HEADINGS = (IN_A_FIGHT.lower(), DEALT.lower(), TAKEN.lower(), "actions", *_NOTES)


def with_anatomy(
    recipe: Adnd2eRecipe,
    own_lines: Mapping[str, LabelledValue],
    unread: list[PastedLine],
    content: Content,
) -> Adnd2eRecipe:
    """The recipe with the Body Type, Features, Relocations, Wears and Guessed lines."""
    for key, value in own_lines.items():
        if typed := _typed(key, value.text):
            try:
                read = load(Adnd2eRecipe, {"name": "-", "hit_dice": "1", **typed}, content)
            except InputError:
                unread.append(value.pasted)
            else:
                recipe = replace(recipe, **{name: getattr(read, name) for name in typed})
    return recipe


def _typed(key: str, text: str) -> dict[str, Any]:
    """One of these lines as recipe data."""
    if key == "body":
        body, _, nature = text.removesuffix(")").partition(" (")
        return {"body": body, "nature": nature}
    if key == "relocations":
        return {key: relocations.typed(text)}
    if key == "wears":
        items = (item.strip().lower() for item in text.split(","))
        worn = {item.removeprefix("no "): not item.startswith("no ") for item in items}
        # Anything but gear gets the key `wears`, which fails to load, so the line is kept unread.
        return {_GEAR.get(item, "wears"): wears for item, wears in worn.items()}
    return {key: text} if key in ("features", "guessed") else {}


def with_forms_named(damage: str, content: Content) -> str:
    """Our Damage/Attack line, with `(gore)` as `(gore: horn)`, so that attacks keep their names."""

    def named(match: re.Match[str]) -> str:
        name = match[1] or match[3]
        form = content[FORMS].get(match[2] or name)
        return f"({name}: {form.name}" if form and form.name != name else match[0]

    return _NAME_AND_FORM.sub(named, damage)


def armor_numbers(text: str, monster: Adnd2eCreature) -> dict[str, float]:
    """The statistics on an AC Ignoring Armor line, such as `7 (Dexterity -1, magic -2)`."""
    if not (match := _IGNORING_ARMOR.fullmatch(text)):
        return {}
    numbers: dict[str, float] = {"dex_adjustment": int(match[2])}
    for stem, figures in (("ac_ignoring_armor", match[1]), ("magic_adjustment", match[3])):
        for part, figure in zip(monster.armor_parts, figures.split("/"), strict=False):
            numbers[stem + part.suffix] = int(figure)
    return numbers


def with_sections(
    recipe: Adnd2eRecipe, below: list[PastedLine], unread: list[PastedLine], content: Content
) -> tuple[Adnd2eRecipe, int]:
    """The recipe with the notes below the entry, and how many lines those sections took up.

    The sections on critical hits follow from the entry, so only a line that differs from what
    would be printed is added to `unread`.
    """
    expected = {_words(line) for line in plain_lines(str(adnd2e.RULESET.build(recipe, content)))}
    notes: dict[str, list[str]] = {}
    heading, previous, lines_used = "", "", 0
    for position, line in enumerate(below, 1):
        if not line.text:
            previous = ""
            continue
        if line.text.lower() in _HEADINGS:
            heading = line.text.lower()
        elif heading in _NOTES and previous:
            notes.setdefault(heading, []).append(line.text)
        elif heading in _NOTES and heading not in notes:  # Markdown has a blank after a heading
            notes[heading] = [line.text]
        elif heading == "actions":  # no rule is read back out of an action's line
            unread.append(line)
        elif not heading or (not previous and _words(line.text) not in expected):
            break
        elif _words(line.text) not in expected:
            unread.append(line)
        previous, lines_used = line.text, position
    changes: dict[str, Any] = {key: "\n".join(lines) for key, lines in notes.items()}
    changes["unread"] = tuple(notes.get("unread", ()))
    return replace(recipe, **changes), lines_used


def _words(line: str) -> tuple[str, ...]:
    """A line without its punctuation, so that a table's row is the same in text and Markdown."""
    return tuple(re.findall(r"\w+", line.replace(f"({GUESS})", "")))
