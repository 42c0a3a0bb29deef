"""Repairs text copied from a PDF: double spacing, and words that were split or run together."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Any

from foewright.core.content import Catalogue, Content
from foewright.core.reading.lines import PastedLine
from foewright.core.reading.prose import WIDEST_COLUMN
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.equipment import ARMOR, WEAPONS
from foewright.rulesets.starfinder.catalogues.grafts import SUBTYPES, TYPES
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from foewright.rulesets.starfinder.reader.blocks import is_block_line
from foewright.rulesets.starfinder.reader.labels import starts_entry
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS, MODES, SIZES, SKILLS

_WORD = re.compile(r"[a-z]+")
_FIRST_HALF = re.compile(r"\b([A-Za-z]{2,20})-\Z")
_SECOND_HALF = re.compile(r"([a-z]{2,20})\S*")
_SEPARATOR = re.compile(r" [/•·] (?=([A-Za-z].{0,80}))")
_AFTER_LABEL = re.compile(r" [-—=] ")
_UNSIGNED = "HP|RP|EAC|KAC|DR|SR|XP|Speed|Space|Reach"
_RESPELLINGS = (
    (re.compile(r"FENSE(?=HP\b|Speed\b)"), "FENSE "),
    (re.compile(r"STATISTICS(?=Str\b|STR\b)"), "STATISTICS "),
    (re.compile(r"EAC ?/ ?KAC:? ([0-9]{1,2}) ?/ ?([0-9]{1,2})"), r"EAC \1; KAC \2"),
    # `HP - 70` and `Fort = +7` have a separator, but `Fort - 1` and `Con —` have a value.
    (
        re.compile(
            rf"(?:(?<![^\n])|(?<=[;,|/•·] )|(?<=DEFENSE ))({_UNSIGNED}) ?[-—=] ?(?=[0-9])",
            re.IGNORECASE,
        ),
        r"\1 ",
    ),
    (re.compile(r"(?<=[A-Za-z]{3})(?: ?=| [-—]) ?(?=[-+][0-9])"), " "),
    (re.compile(rf"\b(Str|Dex|Con|Int|Wis|Cha|CR|{_UNSIGNED}) ?= ?", re.IGNORECASE), r"\1 "),
)


def repaired_lines(lines: list[str], content: Content) -> list[PastedLine]:
    """The repaired lines, each with its original number.

    A word hyphenated across two lines is joined if the game's catalogues or the paste have it
    whole.
    """
    kept = _single_spaced(respelled(lines))
    text = "\n".join([line.text for line in kept])
    if "-\n" not in text:
        return kept
    words = _game_words(content) | {*_WORD.findall(text.lower())}
    joined = kept[:1]
    for line in kept[1:]:
        above = joined[-1]
        first = _FIRST_HALF.search(above.text) if len(above.text) <= WIDEST_COLUMN else None
        second = _SECOND_HALF.match(line.text)
        if first and second and first[1].lower() + second[1] in words:
            joined[-1] = above._replace(text=above.text[:-1] + second[0])
            rest = line.text[second.end() :].lstrip()
            joined += [line._replace(text=rest)] if rest else []
        else:
            joined.append(line)
    return joined


def respelled(lines: list[str]) -> list[str]:
    """The same lines with the usual separators between labels, values and entries."""
    text = "\n".join(map(_without_bullet, lines))
    for pattern, usual in _RESPELLINGS:
        text = pattern.sub(usual, text)
    return _SEPARATOR.sub(_semicolon_before_label, text).split("\n")


def _semicolon_before_label(separator: re.Match[str]) -> str:
    """The slash in `EAC 17 / KAC 19` separates entries. The one in `DR 5 / magic` does not."""
    return "; " if starts_entry(separator[1]) else separator[0]


def _without_bullet(line: str) -> str:
    """`- HP 70` without its bullet. A list in an ability's text keeps its bullets."""
    return (
        line[2:]
        if line.startswith(("- ", "• ")) and is_block_line(_AFTER_LABEL.sub(" ", line[2:], 1))
        else line
    )


@lru_cache(maxsize=4)
def _game_words(content: Content) -> frozenset[str]:
    catalogues: tuple[Catalogue[Any], ...] = (TYPES, SUBTYPES, ABILITIES, SPELLS, WEAPONS, ARMOR)
    names = [entry.name for catalogue in catalogues for entry in content[catalogue]]
    terms = (*names, *SKILLS, *SIZES, *MODES, *DAMAGE_LETTERS, "critical")
    return frozenset(_WORD.findall(" ".join(terms).lower()))


def _single_spaced(lines: list[str]) -> list[PastedLine]:
    pairs = list(pairwise(["", *lines]))
    spaced = all(len(line) <= WIDEST_COLUMN and not (above and line) for above, line in pairs)
    return [
        PastedLine(number, line)
        for number, (above, line) in enumerate(pairs, 1)
        if line or not (spaced and above)
    ]
