"""Finding the entries in a paste, and the value after each label, wherever the lines break."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from foewright.core.reading.brackets import bracket_balance
from foewright.core.reading.lines import PastedLine, PastedText

#: By the recipe's key. At the start of a line, as in a copied table, these need no colon.
_LONG = {
    "terrain": r"climate\s*/\s*terrain",
    "frequency": "frequency",
    "organization": "organi[sz]ation",
    "activity": "activ(?:ity|e) (?:cycle|time)",
    "diet": "diet",
    "intelligence": "intelligence",
    "treasure": "treasure(?: type)?",
    "alignment": "alignment",
    "appearing": r"(?:no\.?|number|\#)\s*appearing",
    "ac": r"armou?r[\s_]+class",
    "movement": "movement(?: rate)?",
    "hit_dice": r"hit[\s_]+dice",
    "thac0": "thac[0oø]",
    "count": r"(?:no\.?|number|\#)\s*(?:of\s*)?attacks",
    "damage": r"damage(?:\s*/\s*| per )attacks?",
    "special_attacks": "special attacks?",
    "special_defenses": "special defen[sc]es?",
    "magic_resistance": "magic resistance",
    "size": "size",
    "morale": "morale",
    "xp": r"(?:x\.?p\.?|experience(?: points?)?) value",
}
#: These need a colon, or the semicolon before them that a one-line entry has.
_SHORT = {
    "bare": "ac ignoring armor",
    "name": "name",
    "terrain": "terrain|climate",
    "intelligence": "int",
    "alignment": "al",
    "ac": "ac",
    "movement": "mv|move",
    "hit_dice": "hd",
    "hp": "hp|hit points",
    "count": r"\#\s?at|attacks",
    "damage": "dmg|damage",
    "special_attacks": "sa",
    "special_defenses": "sd",
    "magic_resistance": "mr",
    "size": "sz",
    "morale": "ml",
    "xp": "xp|experience(?: points)?",
    "saves": "saving throws",
    "body": "body type",
    "features": "features",
    "wears": "wears",
    "relocations": "relocations",
    "guessed": "guessed",
}
_KEYS = (*_LONG, *_SHORT)
_LABEL = re.compile(
    r"(?<![\w/#])(?=[abcdefghimnorstwx#])(?:{})(?![\w/])(?P<colon>\ ?[:|])?".format(
        "|".join(f"({each})".replace(" ", r"\s+") for each in (*_LONG.values(), *_SHORT.values()))
    ),
    re.IGNORECASE,
)
_ONE_LINE_START = re.compile(r"[^;\n]{1,80};\s*(?:MV|HD)\b")
_ROW_HEADS = {"hit_dice": re.compile(r"[0-9]\+?\s?$"), "hp": re.compile(r"(?:-[0-9]+|\+)\s?$")}
_OTHER_LABEL = re.compile(r"[A-Za-z][A-Za-z /'.-]{1,30}:")
_TABLE_RULE = re.compile(r"[-:| ]*\|[-:| ]*")
#: Their values may be small tables, as in `8 Hit Dice: 13`.
_TABULAR = ("thac0", "damage", "morale", "xp", "count")
#: The labels that an entry may open with.
_OPENING = ("terrain", "frequency", "intelligence", "ac", "hit_dice")
_LONGEST_NAME = 100
_EDGES = " |;"
_BULLETS = ("-", "•", "+")


class Label(NamedTuple):
    key: str
    start: int
    end: int


class Value(NamedTuple):
    """`rows` are its lines with their bars, from the label's own line on."""

    label: str
    text: str
    line: int
    rows: tuple[str, ...] = ()

    @property
    def pasted(self) -> PastedLine:
        return PastedLine(self.line, f"{self.label}: {self.text}")


@dataclass
class Entry:
    """`strays` are lines among the values that belong to none of them.

    `above` are the lines of text before its first label. `guesses` say how a table was read.
    """

    first: int
    last: int
    name: str = ""
    values: dict[str, Value] = field(default_factory=dict)
    strays: list[PastedLine] = field(default_factory=list)
    above: list[PastedLine] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)

    @property
    def is_monster(self) -> bool:
        telling = self.values.keys() & {"ac", "hit_dice", "thac0", "movement", "damage"}
        return len(telling) >= 2 and bool(telling & {"ac", "hit_dice"})


def entries(lines: list[str]) -> Iterator[Entry]:
    paste = PastedText(lines)
    text = paste.text

    def lines_of(start: int, end: int) -> list[PastedLine]:
        *whole, partial = text[start:end].split("\n")
        if (whole or not start) and partial.strip() in _BULLETS:
            partial = ""
        parts = enumerate((*whole, partial), paste.line_at(start))
        return [PastedLine(n, p.strip(_EDGES)) for n, p in parts if not _TABLE_RULE.fullmatch(p)]

    labels = [*_labels(text), Label("", len(text), len(text))]
    entry, before = None, lines_of(0, labels[0].start)
    for label, following in pairwise(labels):
        number = paste.line_at(label.start)
        entry = entry or _opened(number, before if label.key != "name" else [])
        gap = lines_of(label.end, following.start)
        value, rest = _value(gap)
        ends = _ends({*entry.values, label.key}, rest, following.key)
        if ends:
            kept = _last_value(value)
            value, before = value[:kept], value[kept:] + rest
        else:
            entry.strays += (each for each in rest if each.text)
        written = " ".join(text[label.start : label.end].split()).rstrip(" :|")
        joined = " ".join(each.text for each in value).removesuffix(",")
        entry.last = value[-1].number if value else number
        row = text[label.end : following.start]
        row = row.lstrip(" ").removeprefix("|") if text[label.end - 1] != "|" else row
        rows = tuple(row.split("\n")[: entry.last - number + 1])
        entry.values[label.key] = Value(written, joined, number, rows)
        if ends:
            if entry.is_monster:
                yield entry
            entry = None


def key_of(words: str) -> str | None:
    """The recipe's key for a text that is a label and nothing else."""
    return _key(match) if (match := _LABEL.fullmatch(words)) else None


def _key(match: re.Match[str]) -> str:
    return next(key for key, group in zip(_KEYS, match.groups(), strict=False) if group)


def _labels(text: str) -> Iterator[Label]:
    previous, seen = "", set[str]()
    for match in _LABEL.finditer(text):
        key, start = _key(match), match.start()
        lead = text[max(0, start - 5) : start]
        # `THAC0: 8 Hit Dice: 13` is one value, if the entry has had its Hit Dice.
        row_head = _ROW_HEADS.get(key)
        if row_head and previous in _TABULAR and "hit_dice" in seen and row_head.search(lead):
            continue
        if match[0].endswith("|") and lead.rstrip(" ")[-1:] not in "|\n":
            continue  # it ends a cell, as in `1-4 hp |`
        if match["colon"] or _stands_alone(
            text, match, lead, any(match.groups()[: len(_LONG)]), previous
        ):
            previous, seen = key, {key} if key in seen else seen | {key}
            yield Label(key, start, match.end())


def _stands_alone(text: str, match: re.Match[str], lead: str, long: bool, previous: str) -> bool:
    """Whether a word is a label even without a colon."""
    word, after = match[0], text[match.end() : match.end() + 2]
    if lead.rstrip().endswith(";") and previous:
        return word.isupper() or word in ("hp", "Dmg", "Int")
    if word == "AC":
        return bool(_ONE_LINE_START.match(text, match.end()))
    if not long or not (lead.endswith("\n") or not lead):
        return False
    # A table's cell starts with a capital or a figure, while a sentence goes on in lower case.
    return word[0].isupper() and after[:1].isspace() and not after[1:].islower()


def _opened(number: int, before: list[PastedLine]) -> Entry:
    """An entry's name is the last text before its first label, unless that is a sentence."""
    texts = [each for each in before if each.text]
    headers = [texts.pop()] if texts and "|" in texts[-1].text else []
    entry = Entry(headers[0].number if headers else number, number, strays=headers, above=texts)
    if texts and is_name(texts[-1].text):
        entry.first, entry.name = texts[-1].number, texts[-1].text.rstrip(" :(")
    return entry


def is_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and not (text[-1] in ".!?" and " " in text)


def _value(gap: list[PastedLine]) -> tuple[list[PastedLine], list[PastedLine]]:
    """A value runs up to a blank line, or to a line with a label that is not known."""
    start = next((n for n, each in enumerate(gap) if each.text), len(gap))
    for end in range(start + 1, len(gap)):
        open_ended = gap[end - 1].text.endswith((",", "/", "(", ":", " or", " x"))
        if not gap[end].text or (_OTHER_LABEL.match(gap[end].text) and not open_ended):
            return gap[start:end], gap[end:]
    return gap[start:], []


def _ends(keys: set[str], rest: list[PastedLine], following: str) -> bool:
    """An entry ends where a label comes again, or at prose that is not a break in its middle."""
    if following in ("", "name") or following in keys:
        return True
    prose = any(not above.text and below.text for above, below in pairwise(rest))
    under_way = keys & {"ac", "hit_dice"} and "xp" not in keys and following not in _OPENING
    return prose and not under_way


def _last_value(value: list[PastedLine]) -> int:
    """How many lines the last value has, when prose or the next name follows without a gap."""
    depth = 0
    for count, (above, below) in enumerate(pairwise(value), 1):
        depth += bracket_balance(above.text)
        goes_on = depth > 0 or above.text.endswith((",", "/", ":", "-", " or", " to"))
        if not goes_on and below.text[0] not in "(+/0123456789":
            return count
    return len(value)
