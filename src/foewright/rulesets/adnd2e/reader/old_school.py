"""The notations of Basic D&D and its clones, rewritten as AD&D spells them."""

import re

from foewright.core.words import format_number
from foewright.rulesets.adnd2e.reader.title import class_levels
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES
from foewright.rulesets.adnd2e.tables.classes import class_saves

_BOTH_ARMOR_CLASSES = re.compile(r"(-?[0-9]{1,2}) ?\[(-?[0-9]{1,2})\]")
_ATTACK_BONUS = re.compile(r" ?\[[+-]?[0-9]{1,2}\]")
_FEET = r"(?:'|ft\b\.?|feet\b)"
_RATE_IN_FEET = re.compile(
    rf"""(?<![0-9])(?P<feet>[0-9]{{1,4}})\ ?
         (?:{_FEET}?\ ?\([0-9]{{1,4}}\ ?{_FEET}\) | (?<=[3-9]0){_FEET} | (?<=[0-9]{{2}}0){_FEET})
         (?:\ (?P<mode>fly|swim|burrow|climb)(?:m?ing)?\b(?!:?\ ?[0-9]))?""",
    re.VERBOSE | re.IGNORECASE,
)
_SAVE = "([0-9]{1,2})"
_FIVE_SAVES = re.compile(
    rf"(?:d ?)?{_SAVE}[ ,/]+(?:w ?)?{_SAVE}[ ,/]+(?:p ?)?{_SAVE}[ ,/]+(?:b ?)?{_SAVE}[ ,/]+"
    rf"(?:s ?)?{_SAVE}(?: ?\([^()]*\))?",
    re.IGNORECASE,
)
_OUR_SAVES = re.compile(", ".join(f"{each} (-?[0-9]{{1,4}})" for each in SAVES), re.IGNORECASE)
_SAVES_AS_CLASS = re.compile(r"(?:as )?[a-z-]+:? ?[0-9]{1,2}", re.IGNORECASE)
_BASIC_SAVES = re.compile(r"(?:as )?(?:[a-z-]+:? ?[0-9]{1,2}\b(?!,)|nm\b)", re.IGNORECASE)


def descending_ac(text: str) -> str:
    """`6 [13]` gives `6`, and so does `13 [6]`: the two scales add up to 19 or 20."""

    def descending(match: re.Match[str]) -> str:
        first, second = int(match[1]), int(match[2])
        return str(min(first, second)) if first + second in (19, 20) else match[0]

    return _BOTH_ARMOR_CLASSES.sub(descending, text)


def without_attack_bonus(thac0: str) -> str:
    """`18 [+1]` gives `18`. The bracket says the same thing for ascending Armor Class."""
    return _ATTACK_BONUS.sub("", thac0)


def movement_in_tens_of_feet(text: str) -> str:
    """`90' (30') / 180' (60') flying` gives `9 / fly 18`."""

    def rate(match: re.Match[str]) -> str:
        return f"{match['mode'] or ''} {format_number(int(match['feet']) / 10)}".strip()

    return _RATE_IN_FEET.sub(rate, text)


def saving_throws(text: str) -> tuple[int, ...] | None:
    """The five saves from `D12 W13 P14 B15 S16`, a class and level such as `F1`, or one number."""
    if five := _FIVE_SAVES.fullmatch(text) or _OUR_SAVES.fullmatch(text):
        return tuple(map(int, five.groups()))
    if re.fullmatch(_SAVE, text):
        return (int(text),) * len(SAVES)
    if text.lower() in ("nm", "normal man"):
        return class_saves("warrior", 0)
    classes = class_levels(text) if _SAVES_AS_CLASS.fullmatch(text) else []
    if not classes or not classes[0].group:
        return None
    return class_saves(classes[0].group, classes[0].level)


def is_basic_dnd(movement: str, saves: str) -> bool:
    """Basic D&D gives movement in feet, and saves as a class or by letter. Its morale is on 2d6."""
    return bool(_RATE_IN_FEET.search(movement) or _BASIC_SAVES.match(saves))
