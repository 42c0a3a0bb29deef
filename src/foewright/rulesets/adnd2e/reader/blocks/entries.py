"""Finds full entries, which have `Label: value` pairs, wherever their lines break."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from foewright.core.reading.brackets import bracket_balance
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.reading.prose import is_apart_from_figures
from foewright.rulesets.adnd2e.reader.blocks.labels import LONG, SHORT, label_pattern
from foewright.rulesets.adnd2e.reader.blocks.text import BlockText, LabelledValue, is_name

_KEYS = (*LONG, *SHORT)
_LABEL = re.compile(
    rf"(?<![\w/#])(?=[a-z#])(?:{label_pattern(*LONG.values(), *SHORT.values())})"
    r"(?![\w/])(?P<colon>\ ?[:|])?",
    re.IGNORECASE,
)
#: What comes before `HD:` or `hp:` when that heads a row of a small table, as in `8 HD: 13`.
_ROW_HEADS = {"hit_dice": re.compile(r"[0-9]\+?\s?$"), "hp": re.compile(r"(?:-[0-9]+|\+)\s?$")}
#: `Treasure Hunter` is a name, and not a label, if the entry below it uses colons.
_REST_OF_TITLE = re.compile(r" [A-Za-z ]{1,60}\n{1,2}[^\n:]{1,30}:")
_OTHER_LABEL = re.compile(r"[A-Za-z][A-Za-z /'.-]{1,30}:")
_TABLE_RULE = re.compile(r"[-: ]*\|[-:| ]*")
_SENTENCE = re.compile(r"[A-Z]\S* \S+ .*[.!?]")
#: The keys whose values may be small tables, as in `8 Hit Dice: 13`.
_TABULAR = ("thac0", "damage", "morale", "xp", "count")
_FIGURES = (*_TABULAR, "ac", "hit_dice", "hp", "movement", "appearing", "intelligence")
#: The labels that an entry may open with.
_OPENING = ("terrain", "frequency", "intelligence", "ac", "hit_dice")
#: Everyday words, which a value may contain before a colon.
_ONLY_AT_LINE_START = ("level", "loot")
_EDGES = " |;"
_BULLETS = ("-", "•", "+")


class EntryLabel(NamedTuple):
    key: str
    start: int
    end: int


def entries(lines: list[str]) -> Iterator[BlockText]:
    paste = PastedText(lines)
    text = paste.text

    def lines_of(start: int, end: int) -> list[PastedLine]:
        *whole, partial = text[start:end].split("\n")
        if (whole or not start) and partial.strip() in _BULLETS:
            partial = ""
        parts = enumerate((*whole, partial), paste.line_at(start))
        return [PastedLine(n, p.strip(_EDGES)) for n, p in parts if not _TABLE_RULE.fullmatch(p)]

    labels = [*_labels(text), EntryLabel("", len(text), len(text))]
    entry, before = None, lines_of(0, labels[0].start)
    for label, following in pairwise(labels):
        number = paste.line_at(label.start)
        entry = entry or _opened(number, before if label.key != "name" else [])
        gap = lines_of(label.end, following.start)
        value, rest = _value(gap, label.key)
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
        entry.values[label.key] = LabelledValue(written, joined, number, rows)
        if ends:
            if entry.is_monster:
                yield entry
            entry = None


def key_of(words: str) -> str | None:
    """The key of a text that is a label and nothing else."""
    return _key(match) if (match := _LABEL.fullmatch(words)) else None


def _key(match: re.Match[str]) -> str:
    return next(key for key, group in zip(_KEYS, match.groups(), strict=False) if group)


def _labels(text: str) -> Iterator[EntryLabel]:
    previous, seen = "", set[str]()
    for match in _LABEL.finditer(text):
        key, start = _key(match), match.start()
        lead = text[max(0, start - 5) : start]
        # `THAC0: 8 Hit Dice: 13` is one value, if the entry has already given its Hit Dice.
        row_head = _ROW_HEADS.get(key)
        if row_head and previous in _TABULAR and "hit_dice" in seen and row_head.search(lead):
            continue
        if key in _ONLY_AT_LINE_START and lead.rstrip(" -•|")[-1:] not in "\n;,":
            continue
        if match[0].endswith("|") and lead.rstrip(" ")[-1:] not in "|\n":
            continue  # it ends a cell, as in `1-4 hp |`
        if match["colon"] or _needs_no_colon(text, match, lead):
            if key in seen:  # a new entry has begun
                seen = set()
            previous = key
            seen.add(key)
            yield EntryLabel(key, start, match.end())


def _needs_no_colon(text: str, match: re.Match[str], lead: str) -> bool:
    """Whether a word with no colon is a label: it has a capital, and starts a line."""
    if not match[0][0].isupper() or (lead and not lead.endswith("\n")):
        return False
    if lead[-2:] in ("", "\n\n") and _REST_OF_TITLE.match(text, match.end()):
        return False
    after = text[match.end() : match.end() + 2]
    if any(match.groups()[: len(LONG)]):
        # A table's cell starts with a capital or a figure, while a sentence goes on in lower case.
        return after[:1].isspace() and not after[1:].islower()
    return after[:1] == " " and after[1:].isdecimal() and _key(match) != "level"


def _opened(number: int, before: list[PastedLine]) -> BlockText:
    """Start an entry. Its name is the last text before its first label, unless a sentence."""
    texts = [each for each in before if each.text]
    headers = [texts.pop()] if texts and "|" in texts[-1].text else []
    entry = BlockText(headers[0].number if headers else number, number, strays=headers, above=texts)
    if texts and is_name(texts[-1].text):
        entry.first, entry.name = texts[-1].number, texts[-1].text.rstrip(" :(")
    return entry


def _value(gap: list[PastedLine], key: str) -> tuple[list[PastedLine], list[PastedLine]]:
    """Split the text between two labels into the first label's value and the rest.

    The value runs up to a blank line, a line with an unknown label, or a whole sentence. One
    that ends in a figure also stops at a line of words.
    """
    start = next((n for n, each in enumerate(gap) if each.text), len(gap))
    for end in range(start + 1, len(gap)):
        open_ended = gap[end - 1].text.endswith((",", "/", "(", ":", " or", " x"))
        text = gap[end].text
        other_text = bool(_OTHER_LABEL.match(text) or _SENTENCE.fullmatch(text))
        above = " ".join(each.text for each in gap[max(start, end - 3) : end])
        has_figure = key in _FIGURES and (above[-1].isdecimal() or above[-1] == ")")
        other_text = other_text or (has_figure and is_apart_from_figures(above, text))
        if not text or (other_text and not open_ended):
            return gap[start:end], gap[end:]
    return gap[start:], []


def _ends(keys: set[str], rest: list[PastedLine], following: str) -> bool:
    """Whether the entry ends here: the next label is a repeat, or prose comes first.

    Prose does not end an entry that is plainly unfinished, as when a page break falls inside it.
    """
    if following in ("", "name") or following in keys:
        return True
    prose = any(not above.text and below.text for above, below in pairwise(rest))
    under_way = keys & {"ac", "hit_dice"} and "xp" not in keys and following not in _OPENING
    return prose and not under_way


def _last_value(value: list[PastedLine]) -> int:
    """The number of lines in an entry's last value. Prose may follow it with no blank line."""
    depth = 0
    for count, (above, below) in enumerate(pairwise(value), 1):
        depth += bracket_balance(above.text)
        goes_on = depth > 0 or above.text.endswith((",", "/", ":", "-", " or", " to"))
        if not goes_on and below.text[0] not in "(+/0123456789":
            return count
    return len(value)
