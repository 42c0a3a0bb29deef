"""The labels and headings of a block: their spellings, and what may follow each."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from foewright.rulesets.starfinder.reader.phrases import SIGNED
from foewright.rulesets.starfinder.tables.terms import SIZES


class BlockSection(IntEnum):
    HEAD = 0
    DEFENSE = 1
    OFFENSE = 2
    STATISTICS = 3
    ECOLOGY = 4
    NOTES = 5


class KnownLabel(NamedTuple):
    """A label or heading. `follows` matches the start of the text that should come after it."""

    name: str
    section: BlockSection
    follows: re.Pattern[str]
    numeric: bool = False
    heading: bool = False


#: The headings whose sections are prose, not labelled entries.
PROSE = ("tactics", "special abilities", "description", "loot", "unread")
SPELLINGS: dict[str, KnownLabel] = {}
#: What may stand between a label and its value. After `.`, `;` or `=` it must be a number.
_GAP = r"[:\s|]{0,6}|\s?[-—=]\s?(?=[a-z])|(?:[.;=]|\s=|\ssave)\s?(?=[-+]?[0-9])"


def _declare(section: BlockSection, follows: str, *names: str, **kind: bool) -> None:
    """Add labels. Each of the `names` lists one label's spellings, separated by `|`."""
    pattern = re.compile(rf"(?:{_GAP})(?:{follows})", re.IGNORECASE)
    for spellings in (each.split("|") for each in names):
        label = KnownLabel(spellings[0], section, pattern, **kind)
        SPELLINGS.update((each.replace(" ", ""), label) for each in spellings)


_declare(
    BlockSection.HEAD, SIGNED + "|[0-9]", "init|initiative|ini|inti", "perception", numeric=True
)
_declare(BlockSection.HEAD, "[0-9]", "cr", "xp", numeric=True)
_declare(BlockSection.HEAD, "", "senses", "aura|auras")
_declare(
    BlockSection.DEFENSE, r"\+?[0-9]", "hp|hit points", "rp|resolve|resolve points", numeric=True
)
_declare(BlockSection.DEFENSE, r"\+?[0-9]", "eac", "kac", "sp|stamina|stamina points", numeric=True)
_declare(BlockSection.DEFENSE, "[0-9]", "dr|damage reduction", "sr|spell resistance", numeric=True)
_declare(
    BlockSection.DEFENSE,
    SIGNED + "|[0-9]",
    "fort|fortitude",
    "ref|refl|reflex",
    "will|wil",
    numeric=True,
)
_declare(
    BlockSection.DEFENSE,
    "",
    "defensive|defensive abilities|defensive ability|defense abilities",
    "immunities|immunity|immune",
    "resistances|resistance|resist",
    "weaknesses|weakness|vulnerabilities",
)
_declare(
    BlockSection.OFFENSE,
    r"(?:(?:[-—]|none)[,;]?\s)?(?:[a-z]+\s)?[0-9]|—|none",
    "speed|speeds|spd",
    "space|size",
    "reach",
)
_declare(
    BlockSection.OFFENSE,
    rf"[^;]{{0,100}}?(?:{SIGNED}|\()",
    "melee|melee attack|melee attacks|attack|attacks",
    "ranged|ranged attack|ranged attacks|range",
    "multiattack|full attack",
)
_declare(
    BlockSection.OFFENSE,
    "",
    "offensive|offensive abilities|offensive ability|offense abilities|special attacks",
    "connection",
)
_declare(
    BlockSection.OFFENSE,
    r"\(|[0-9]|at\swill|constant",
    "spells|spells known|spell like abilities|spell like ability|spells prepared",
)
_declare(
    BlockSection.STATISTICS,
    r"[-+—]|[0-9]|n/a|none",
    *("str|strength", "dex|dexterity", "con|constitution"),
    *("int|intelligence", "wis|wisdom", "cha|charisma"),
    numeric=True,
)
_declare(
    BlockSection.STATISTICS, rf"(?!focus|synergy)[^;.]{{0,60}}?{SIGNED}|none|—", "skills|skill"
)
_declare(
    BlockSection.STATISTICS,
    r"(?!\s?boost)",
    "feats|feat",
    "languages|language",
    "other|other abilities|other ability|noncombat abilities|sq",
    "gear|equipment|other gear|combat gear",
    "augmentations|augmentation",
)
_declare(BlockSection.ECOLOGY, "", "environment", "organization|organisation")
_declare(BlockSection.DEFENSE, "HP|EAC|SP", "defense|defence|defenses", heading=True)
_declare(BlockSection.OFFENSE, "Speed|Melee", "offense|offence", heading=True)
_declare(BlockSection.OFFENSE, r"(?:Before|During)\sCombat|Morale", "tactics", heading=True)
_declare(BlockSection.STATISTICS, r"Str\b", "statistics|stats", heading=True)
_declare(BlockSection.ECOLOGY, "Environment", "ecology", heading=True)
_declare(BlockSection.NOTES, r"[^.]{1,60}\((?:Ex|Su|Sp)\)", "special abilities", heading=True)
_declare(BlockSection.NOTES, "(?!)", "description|about", "loot", "unread", heading=True)
del SPELLINGS["other"], SPELLINGS["defensive"], SPELLINGS["offensive"], SPELLINGS["spells"]

_SECOND_WORD = r"(?i:\s{1,2}(?:a[bl][a-z]{4,8}|known|prepared|points|attacks?|gear|reduction))"
_FIRST_WORD = r"(?i:spell[-\s]{1,2}like|spell\sresistance|[a-z]{2,14}(?:-\n?[a-z]{2,9})?)"
WORD = rf"{_FIRST_WORD}{_SECOND_WORD}?"
#: The start of the line `CE Large aberration`.
TYPE_LINE = rf"(?i:(?:(?:[LNC][GNE]|N),?\ )?(?:{'|'.join(SIZES)})\ [a-z])"
_SHORTEST_WITH_TYPO = 5


def _near_spellings(word: str) -> set[str]:
    """The word with each letter left out in turn. Words one typo apart share one of these."""
    return {word, *(word[:n] + word[n + 1 :] for n in range(1, len(word)))}


_TYPOS = {
    near: label
    for spelling, label in SPELLINGS.items()
    if len(spelling) >= _SHORTEST_WITH_TYPO and spelling not in ("range", "about", "stats")
    for near in _near_spellings(spelling)
}


@lru_cache(maxsize=4096)
def label_of(word: str) -> tuple[KnownLabel | None, bool]:
    """The label that a word spells, and whether it has a typo."""
    letters = re.sub("[^a-z]", "", word.lower())
    if letters in SPELLINGS or len(letters) < _SHORTEST_WITH_TYPO - 1:
        return SPELLINGS.get(letters), False
    return next((_TYPOS[n] for n in sorted(_near_spellings(letters)) if n in _TYPOS), None), True


def starts_entry(line: str) -> bool:
    """Whether the line is a heading, or starts with a label and the kind of value that it takes."""
    if not (word := re.match(WORD, line)):
        return False
    for typed in (word[0], word[0].split()[0]):
        label, misspelled = label_of(typed)
        if label and not misspelled and label.name not in (*PROSE, "cr", "xp"):
            alone = label.heading and not line[len(typed) :].strip(": ")
            return alone or label.follows.match(line, len(typed)) is not None
    return False
