"""What a block's title says besides the name: how many there are, and a class and level."""

import re
from typing import NamedTuple

from foewright.rulesets.adnd2e.tables.classes import CLASS_WORDS, CLASSES

_CLASS_OF = {word: name for name, words in CLASS_WORDS.items() for word in (name, *words)}
_ANY_CLASS = "|".join(_CLASS_OF)
_FULL_CLASS = "|".join(word for word in _CLASS_OF if len(word) > 2)
_CLASS_LEVEL = re.compile(
    rf"""\b(?:
        (?:level|lvl)\ ?(?P<level_1>[0-9]{{1,2}})(?:\ (?:[\w-]+\ )??(?P<class_1>{_FULL_CLASS}))?
      | (?P<level_2>[0-9]{{1,2}})(?:st|nd|rd|th)?[-\ ]level
        (?:\ (?:[\w-]+\ )??(?P<class_2>{_FULL_CLASS}))?
      | (?P<class_3>{_ANY_CLASS})[:,]?\ ?(?:(?:level|lvl)\ ?)?(?P<level_3>[0-9]{{1,2}})
    )\b""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_HOW_MANY = r"[0-9]{1,3}(?:[d-][0-9]{1,3}(?:\+[0-9]{1,2})?)?"
_COUNT_BEFORE = re.compile(rf"({_HOW_MANY}) ?[x×]? (?=[^\W\d])", re.IGNORECASE)
_COUNT_AFTER = re.compile(rf" ?\([x×]?({_HOW_MANY})\)$| [x×] ?([0-9]{{1,3}})$", re.IGNORECASE)
_RATING_BADGE = re.compile(r"(?: ·)? HD [0-9][0-9d/+-]*(?: hp)?$")
_BEFORE_CLASS = re.compile(r", | ?\(| - ")


class ClassLevel(NamedTuple):
    """`name` is one of the eight classes, or empty if no class is named."""

    name: str
    level: int

    @property
    def group(self) -> str:
        """Warrior, priest, rogue or wizard, or empty."""
        return CLASSES[self.name].group if self.name else ""


def class_levels(text: str) -> list[ClassLevel]:
    """Each class and level in a text such as `F5`, `Cleric 4`, `F4/M3` or `5th-level mage`."""
    found = []
    for match in _CLASS_LEVEL.finditer(text):
        word = match["class_1"] or match["class_2"] or match["class_3"] or ""
        level = match["level_1"] or match["level_2"] or match["level_3"]
        found.append(ClassLevel(_CLASS_OF.get(word.lower(), ""), int(level)))
    return found


def split_class(title: str) -> tuple[str, str]:
    """`Edric (Human Cleric 4)` gives `Edric` and `Human Cleric 4`."""
    if match := _CLASS_LEVEL.search(title):
        marks = list(_BEFORE_CLASS.finditer(title, 1, match.start()))
        if marks:
            bracket = next((mark for mark in marks if "(" in mark[0]), marks[-1])
            return title[: bracket.start()], title[bracket.end() :].strip(" )")
    return title, ""


def split_count(title: str) -> tuple[str, str]:
    """`Orcs (6)`, `6 Orcs` and `Orcs x6` all give `Orcs` and `6`."""
    if (after := _COUNT_AFTER.search(title)) and after.start():
        return title[: after.start()], after[1] or after[2]
    if before := _COUNT_BEFORE.match(title):
        return title[before.end() :], before[1]
    return title, ""


def without_badge(title: str) -> str:
    """Our own stat blocks end their title with the Hit Dice, as in `Ogre · HD 4+1`."""
    return _RATING_BADGE.sub("", title)
