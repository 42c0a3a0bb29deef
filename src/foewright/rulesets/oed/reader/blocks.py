"""Finding the NPCs in a paste, and cutting each into clauses."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from foewright.core.reading.brackets import bracket_balance
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.words import one_line

CLASS_WORDS = {
    **dict.fromkeys(("fighter", "ftr", "f"), "fighter"),
    **dict.fromkeys(("thief", "thf", "t"), "thief"),
    **dict.fromkeys(("wizard", "wiz", "magic-user", "mu", "w"), "wizard"),
}
CLASS_LEVEL = rf"({'|'.join(CLASS_WORDS)})\s?([0-9]{{1,3}})"
_ONE_CLASS = rf"(?:{'|'.join(CLASS_WORDS)})\s?[0-9]{{1,3}}"
_HEAD = re.compile(
    rf"""\b(?:(?P<race>human|dwarf|elf|halfling|hobbit)\s)?
        (?P<classes>{_ONE_CLASS}(?:\s?/\s?{_ONE_CLASS}){{0,2}}|level\s0|normal\s(?:man|woman|folk))
        (?: \)?\s?[:;,(]?\s?(?=AC:?\s?-?[0-9])
          | (?P<sheet>;\s)(?=(?:lawful|neutral|chaotic)[^;]{{0,30}};\sXP\s) )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
LABEL = re.compile(r"([a-z][a-z ]{1,18})(?:, [1-6][a-z]{2})?: ?", re.IGNORECASE | re.ASCII)
#: How a line of a sheet starts if it has no label: its numbers, or the name of a feat or an item.
_LEAD = re.compile(r"(?i:ac -?[0-9]+,|str -?[0-9])|[A-Z][^.:,()]{0,40}\. \S")
_TITLE = re.compile(r"(.*?)[ ·]{0,3}\bLevel [0-9]+$", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])[.:!?]\s")
_LINE_END = re.compile(r"\.$|\n\n", re.MULTILINE)
_CLAUSE = re.compile(r"[^;\s][^;]*")
_BULLET = re.compile(r"^(?:[-•]|[0-9]+[.)]) ")
_LONGEST_NAME = 200
#: The share of the longest line at which a line may have been wrapped.
_FULL_LINE = 0.8
_SECTIONS = ("attacks", "abilities", "spells", "equipment", "character")
_PROSE = ("description", "tactics", "loot", "unread")


class NpcText(NamedTuple):
    """One NPC's text. `race` may be empty. `doubt` is set if the name's start is a guess."""

    first: int
    last: int
    name: str
    race: str
    classes: str
    clauses: list[PastedLine]
    doubt: bool = False


class _Paste(PastedText):
    def name_start(self, head: re.Match[str], floor: int) -> tuple[int, bool]:
        """Where the name before `head` begins, and whether that took a guess."""
        floor = max(floor, head.start() - _LONGEST_NAME)
        if head["sheet"]:
            return floor + self.text[floor : head.start()].rstrip().rfind("\n") + 1, False
        before = self.text[floor : head.start()].rstrip(" \n,(:")
        start = max((end.end() for end in _SENTENCE_END.finditer(before)), default=0)
        *earlier, last = before[start:].split("\n")
        # One word at the start of a line may be the end of a name that was broken in two.
        broken = bool(earlier) and " " not in last and earlier[-1].istitle()
        broken = broken and earlier[-1].count(" ") < 2
        length = len(last) + (len(earlier[-1]) + 1 if broken else 0)
        return floor + len(before) - length, broken


def find_blocks(lines: list[str]) -> Iterator[NpcText]:
    paste = _Paste(lines)
    heads, floor = [], 0
    for head in _HEAD.finditer(paste.text):
        heads.append((head, *paste.name_start(head, floor)))
        floor = head.end()
    limits = [start for _, start, _ in heads[1:]] + [len(paste.text)]
    for (head, start, doubt), limit in zip(heads, limits, strict=False):
        name = _BULLET.sub("", one_line(paste.text[start : head.start()])).strip(" ,(:")
        if head["sheet"]:
            title = _TITLE.match(name[:_LONGEST_NAME])
            name = title[1] if title else name
            clauses, last = _sheet_clauses(paste, head.end(), limit)
        else:
            clauses, last = _line_clauses(paste, head.end(), limit)
        race = head["race"] or ""
        yield NpcText(paste.line_at(start), last, name, race, head["classes"], clauses, doubt)


def _line_clauses(paste: _Paste, start: int, limit: int) -> tuple[list[PastedLine], int]:
    """A one-line NPC runs to a full stop that ends a line, or else to a blank line."""
    stop = _LINE_END.search(paste.text, start, limit)
    text = paste.text[start : stop.start() if stop else limit].rstrip(" \n.")
    if bracket_balance(text) < 0:
        text = text.removesuffix(")")
    clauses = [
        PastedLine(paste.line_at(start + found.start()), one_line(found[0]))
        for found in _CLAUSE.finditer(text)
    ]
    return clauses, paste.line_at(start + len(text))


def _sheet_clauses(paste: _Paste, start: int, limit: int) -> tuple[list[PastedLine], int]:
    """A sheet runs for as long as each blank line is followed by a heading or a line of its own."""
    first = last = paste.line_at(start)
    opening, *rest = paste.text[start:limit].split("\n")
    lines = [paste.lines[first - 1][-_LONGEST_NAME:], *rest]
    width = max(len(line) for line in takewhile(lambda line: line.lower() not in _PROSE, lines))
    pieces, heading, headed = [(first, [opening])], "", False
    for number, (previous, line) in enumerate(pairwise(lines), start=first + 1):
        if not line:
            continue
        wrapped = len(f"{previous} {line.split()[0]}") >= width * _FULL_LINE
        if line.lower() in _SECTIONS + _PROSE and not (wrapped and line.islower()):
            heading, headed = line.lower(), True
            continue
        own = headed or LABEL.match(line) or _LEAD.match(line)
        if not (previous or own or heading in _PROSE[:3]):
            break
        if heading in _PROSE:
            pieces.append((number, [f"{heading}:", line]))
        elif own or not wrapped:
            pieces.append((number, [line]))
        else:
            pieces[-1][1].append(line)
        last, headed = number, False
    top, *clauses = (PastedLine(number, " ".join(parts)) for number, parts in pieces)
    return [*(PastedLine(first, part.strip()) for part in top.text.split(";")), *clauses], last
