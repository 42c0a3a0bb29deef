"""Finds the NPCs in a paste: foewright's own full sheets, and one-line NPCs between them."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.reading.prose import rejoined, wrapped_width
from foewright.rulesets.oed.reader.labels import (
    ALIGNMENT,
    CLASS_LEVELS,
    RACE,
    TEXT_LABEL,
    split_fields,
)
from foewright.rulesets.oed.reader.one_line import LONGEST_NAME, NpcText, one_line_npcs
from foewright.rulesets.oed.tables import KINDS

#: The line under a sheet's title, such as `Elf Thief 9/Wizard 4; Neutral; XP 85,000/10,000`.
_SUMMARY = re.compile(
    rf"^(?:(?:(?:{RACE})\s)?(?:{CLASS_LEVELS}|level\s0)|{'|'.join(KINDS)});"
    rf"\s(?:{ALIGNMENT})[^;]{{0,30}};\sXP\s",
    re.IGNORECASE | re.ASCII | re.MULTILINE,
)
_NUMBERS = re.compile(r"ac -?[0-9]+,|str -?[0-9]", re.IGNORECASE)
#: The paragraph of a feat or a magic item, such as `Iron Will. +4 against mental attacks.`
_PARAGRAPH = re.compile(r"[A-Z][^.:,()]{0,40}(?: ?\([0-9-]+\))?\. \S")
_TITLE = re.compile(r"(.*?)[ ·|]{0,3}\b(?:Level [0-9]+|HD [0-9/+-]+)$", re.IGNORECASE)
#: A line that is at least this share of the longest line may have been wrapped.
_FULL_LINE = 0.8
_SECTIONS = ("attacks", "abilities", "spells", "equipment", "character")
_NOTES = ("description", "tactics", "loot")
_PROSE_SECTIONS = ("actions", *_NOTES, "unread")


def find_blocks(lines: list[str]) -> Iterator[NpcText]:
    paste = PastedText(lines)
    summaries = [found.start() for found in _SUMMARY.finditer(paste.text)]
    titles = [_title_start(paste.text, *pair) for pair in pairwise([0, *summaries])]
    ends = [*titles, len(paste.text)]
    yield from one_line_npcs(paste, 0, ends[0])
    for title, summary, end in zip(titles, summaries, ends[1:], strict=True):
        # The sheet's own line of numbers looks like a one-line NPC too.
        summary_line = paste.line_at(summary)
        others = [npc for npc in one_line_npcs(paste, summary, end) if npc.first > summary_line]
        others = [npc for npc in others if npc.name and npc.name.lower() not in _PROSE_SECTIONS]
        last_line = others[0].first - 1 if others else paste.line_at(end)
        if not others and end < len(paste.text):
            last_line -= 1
        fields, last = _sheet_fields(lines[summary_line - 1 : last_line], summary_line)
        name = paste.text[title:summary].strip()
        if with_level := _TITLE.match(name):
            name = with_level[1]
        yield NpcText(paste.line_at(title), last, name, fields)
        yield from others


def _title_start(text: str, previous_summary: int, summary: int) -> int:
    floor = max(previous_summary, summary - LONGEST_NAME)
    before = text[floor:summary].rstrip()
    if "\n" not in before and previous_summary:
        return summary
    return floor + before.rfind("\n") + 1


def _sheet_fields(lines: list[str], first: int) -> tuple[list[PastedLine], int]:
    """The sheet's fields, and the number of its last line.

    It ends at a blank line that is not followed by a heading, a label or more of a prose section.
    """
    width = max(
        map(len, takewhile(lambda line: line.lower() not in _PROSE_SECTIONS, lines)), default=0
    )
    last_heading = max(
        (n for n, line in enumerate(lines) if line.lower() in _PROSE_SECTIONS), default=0
    )
    pieces = [(first, lines[:1])]
    heading, after_heading, last = "", False, first
    for number, (previous, line) in enumerate(pairwise(lines), start=first + 1):
        if not line:
            continue
        wrapped = len(f"{previous} {line.split()[0]}") >= width * _FULL_LINE
        if line.lower() in _SECTIONS + _PROSE_SECTIONS and not (wrapped and line.islower()):
            # No rule is read back out of an action's line.
            heading, after_heading = line.lower().replace("actions", "unread"), True
            continue
        is_field = after_heading or any(p.match(line) for p in (TEXT_LABEL, _NUMBERS, _PARAGRAPH))
        if not (previous or is_field or heading in _PROSE_SECTIONS):
            break
        # Players see the description, and a paragraph after the sheet's end may be the GM's note.
        is_new_paragraph = not (previous or after_heading)
        if heading == "description" and is_new_paragraph and number - first > last_heading:
            heading = "unread"
        if heading in _NOTES and previous and not after_heading:
            pieces[-1][1].append(line)
        elif heading in _PROSE_SECTIONS:
            pieces.append((number, [f"{heading}:", line]))
        elif is_field or not wrapped:
            pieces.append((number, [line]))
        else:
            pieces[-1][1].append(line)
        last, after_heading = number, False
    fields, column = [], wrapped_width("\n".join(lines), TEXT_LABEL.match)
    for number, parts in pieces:
        text = " ".join(parts)
        if parts[0].removesuffix(":") in _NOTES:
            note = rejoined("\n".join(parts[1:]), column)
            fields += [PastedLine(number, f"{parts[0]} {line}") for line in note.split("\n")]
        elif number == first or _NUMBERS.match(text):
            fields += [
                PastedLine(number, f) for part in text.split(";") for f in split_fields(part)
            ]
        else:
            fields.append(PastedLine(number, text))
    return fields, last
