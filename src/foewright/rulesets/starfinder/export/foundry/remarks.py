"""Rolls that a recipe has only as text: in an attack's `effect` or `plus`."""

import re
from collections.abc import Iterator

from foewright.core.dice import Dice
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS

_DC = re.compile(r"\bDC ([0-9]{1,3})\b")
_EXPLODES = re.compile(r"\bexplode\b", re.IGNORECASE)
_TYPES = {word.lower(): name for name, letter in DAMAGE_LETTERS.items() for word in (name, letter)}
_EXTRA_DAMAGE = re.compile(
    r"([1-9][0-9]?d[1-9][0-9]?(?:[+-][0-9]{1,3})?) (\w+(?: & \w+)*)(?: damage)?", re.IGNORECASE
)


def dc_in(text: str) -> int | None:
    found = _DC.search(text)
    return int(found[1]) if found else None


def explodes(text: str) -> bool:
    return _EXPLODES.search(text) is not None


def extra_damage(plus: str) -> Iterator[tuple[Dice, tuple[str, ...]]]:
    """The dice and types of riders such as `2d6 A`. `1d4 burn` is a condition, not damage."""
    for rider in re.split(r", | and | plus ", plus):
        if found := _EXTRA_DAMAGE.fullmatch(rider.strip()):
            words = found[2].lower().split(" & ")
            if all(word in _TYPES for word in words):
                yield Dice.parse(found[1]), tuple(_TYPES[word] for word in words)
