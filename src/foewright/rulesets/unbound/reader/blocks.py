"""Finds the stat blocks in a paste by their Passive Armor, and reads the header above each.

Every pattern looks a bounded way ahead, so the time taken is linear in the text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.reading.prose import (
    column_width,
    is_wrapped_name,
    rejoined,
    wrapped_width,
)
from foewright.core.words import SMALL_WORDS, one_line
from foewright.rulesets.unbound.reader.cuts import HEADING, LONGEST_NAME, NOTES, cuts_of
from foewright.rulesets.unbound.reader.labels import (
    FIXED_FORMS,
    LIST_LABEL,
    PASSIVE_ARMOR,
    SENSE,
    pattern,
)
from foewright.rulesets.unbound.tables import Size

_SIZE = pattern(rf"(?<!of\s)\b({'|'.join(Size)})\b|\bsize type\b")  # or the template's `Size Type`
_LEVEL = pattern(r"[-,(·]?~\b(?:level|lvl\.?):? ([0-9]{1,3})\b\)?")
_TABLE_MARKS = re.compile(r"^[:\s-]*\|[|:\s-]*$|\||^[-•]\s(?=[A-Za-z ]{1,20}:)")
_NAME_WORDS = re.compile(r"(?:[^\W\d]|[ ',-])+")
_NEW_SENTENCE = re.compile(r"\n+(?=[A-Z][^\n ]* )")
_REST_OF_SENTENCE = re.compile(r"[^\n:0-9]{0,100}\.(?:\s|$)")
_HEADER_LENGTH = 400
_STATISTICS_LENGTH = 600
#: What comes before a label that is in a sentence, as in `it has Passive Armor 6`.
_IN_SENTENCE = pattern(r"\b(?:ha(?:s|ve)|gains?|its|an?|the|to|of|with|against)\s\Z")


class BlockPart(NamedTuple):
    """A piece of a block. `kind` is a statistic, a label, `entry`, a kind of note, or `other`.

    An entry is a trait, action or reaction: it has a `name`, and `section` says which it is.
    `whole` is the piece as it was pasted.
    """

    kind: str
    name: str
    value: str
    whole: PastedLine
    section: str


class BlockText(NamedTuple):
    first: int
    last: int
    name: str
    level: int | None
    size: str
    type: str
    parts: list[BlockPart]


class BlockHeader(NamedTuple):
    start: int
    name: str = ""
    level: int | None = None
    size: str = ""
    type: str = ""
    #: Text among these that is none of them.
    unread: str = ""


def _without_tables(lines: list[str]) -> list[str]:
    return [
        one_line(_TABLE_MARKS.sub(" ", line)) if line[:1] in "-•|:" or "|" in line else line
        for line in lines
    ]


def count_blocks(lines: list[str]) -> int:
    return sum(1 for _ in _openings("\n".join(_without_tables(lines))))


def find_blocks(lines: list[str], content: Content) -> Iterator[BlockText]:
    paste = PastedText(_without_tables(lines))
    text = paste.text
    openings = list(_openings(text))
    earliest = [0, *(each.stop for each in openings)]
    headers = [
        _header(text, low, each.start) for low, each in zip(earliest, openings, strict=False)
    ]
    ends = [*(each.start for each in headers[1:]), len(text)]

    for header, opening, end in zip(headers, openings, ends, strict=False):
        body = text[opening.start : end].rstrip()
        cuts, width = cuts_of(body, content), wrapped_width(body, SENSE.match)
        parts, section = [], "traits"
        if header.unread:
            line = PastedLine(paste.line_at(opening.start - 1), header.unread)
            parts.append(BlockPart("other", "", line.text, line, section))
        for cut, after in zip(cuts, [*(each.start for each in cuts[1:]), len(body)], strict=True):
            if cut.kind == "heading":
                section = cut.name
                continue
            whole = PastedLine(
                paste.line_at(opening.start + cut.start), one_line(body[cut.start : after])
            )
            value = body[cut.value_at : after].strip()
            if cut.kind in NOTES and cut.kind != "unread":
                value = rejoined(value, width)
            parts.append(BlockPart(cut.kind, cut.name, value, whole, section))
        first = paste.line_at(header.start)
        last = paste.line_at(opening.start + len(body) - 1)
        yield BlockText(first, last, header.name, header.level, header.size, header.type, parts)


def _openings(text: str) -> Iterator[range]:
    """For each block, the span from its first statistic to the end of its Passive Armor."""
    earliest = 0
    for found in PASSIVE_ARMOR.finditer(text):
        if _IN_SENTENCE.search(text, max(found.start() - 12, 0), found.start()):
            continue
        start = _first_statistic(
            text, max(earliest, found.start() - _STATISTICS_LENGTH), found.start()
        )
        others = FIXED_FORMS["armor"], FIXED_FORMS["action_points"]
        if any(each.search(text, start, found.end() + _STATISTICS_LENGTH) for each in others):
            yield range(start, found.end())
            earliest = found.end()


def _first_statistic(text: str, earliest: int, at: int) -> int:
    """The first statistic or list between the line with the size and type, and the one `at`."""
    sizes = [
        size.end()
        for size in _SIZE.finditer(text, earliest, at)
        if not _REST_OF_SENTENCE.match(text, size.end())
    ]
    if sizes:
        starts = (
            form.search(text, sizes[-1], at) for form in (*FIXED_FORMS.values(), LIST_LABEL, SENSE)
        )
        return min(
            (each.start() for each in starts if each and text[each.start() - 1].isspace()),
            default=at,
        )
    armor = list(FIXED_FORMS["armor"].finditer(text, earliest, at))
    return armor[-1].start() if armor and not text[armor[-1].end() : at].strip() else at


def _header(text: str, earliest: int, opening: int) -> BlockHeader:
    """Name, level, size and type, read backwards from the first statistic."""
    low = max(earliest, opening - _HEADER_LENGTH)
    sizes = list(_SIZE.finditer(text, low, opening))
    if not sizes or ". " in _type_and_rest(kind := text[sizes[-1].end() : opening])[0]:
        return BlockHeader(opening)
    size = sizes[-1]
    above = text[low : size.start()].rstrip()
    above, subtitle = _without_subtitle(above)
    tags = [each for each in _LEVEL.finditer(above) if each.end() == len(above)]
    level = tags[0] if tags else _LEVEL.search(kind)
    above = above[: tags[0].start()].rstrip() if tags else above
    name, at = _name(above, bool(tags), column_width(text[opening : opening + _HEADER_LENGTH]))
    start = low + at if name else size.start()
    kind, unread = _type_and_rest(_LEVEL.sub("", kind))
    line_start = max(text.rfind("\n", low, start) + 1, low)
    unread = one_line(f"{text[line_start:start]} {subtitle} {unread}")
    level_number = int(level[1]) if level else None
    return BlockHeader(start, name, level_number, (size[1] or "").lower(), kind, unread)


def _without_subtitle(above: str) -> tuple[str, str]:
    """Take off a line between the name and the size, such as `pet of the mayor`.

    The line above it is the name if it ends in a level, or is capitalized where this one is not.
    """
    top, _, last = above.rpartition("\n")
    top = top.rstrip()
    line = top.rpartition("\n")[2]
    if not line or _LEVEL.search(last):
        return above, ""
    has_level = any(each.end() == len(line) for each in _LEVEL.finditer(line))
    is_phrase = last.startswith("(") or (len(last.split()) > 2 and not _in_name(last))
    is_title = _in_name(line) and not is_wrapped_name(line, last, None)
    if (has_level and not line.startswith(last)) or (is_phrase and is_title):
        return top, last
    return above, ""


def _type_and_rest(text: str) -> tuple[str, str]:
    """The words after the size are its type. A further line that starts with a capital is not."""
    kind, *more = _NEW_SENTENCE.split(text.strip(), maxsplit=1)
    return one_line(kind).strip(" ,"), "".join(more)


def _name(above: str, has_level: bool, width: int | None) -> tuple[str, int]:
    """The name at the end of `above`, with its line breaks, and where its block starts."""
    *earlier, last = above.split("\n")
    if len(last) > LONGEST_NAME:
        earlier, last = [], last.rpartition(". ")[2]
    if not has_level and (last.endswith(".") or ":" in last):
        return "", 0  # that line is the end of something else
    names = [last]
    while earlier and _in_name(earlier[-1]) and len(names[-1] + earlier[-1]) < LONGEST_NAME:
        names.append(f"{earlier.pop()}\n{names[-1]}")
    # Published blocks have the name twice, as the page's heading and as their own.
    for name in names:
        before = above.removesuffix(name).rstrip()
        if f"\n{before}".endswith(f"\n{name}"):
            return one_line(name), len(before) - len(name)
    name = last
    for longer in names[1:]:
        if not is_wrapped_name(longer.partition("\n")[0], name.partition("\n")[0], width):
            break
        name = longer
    return name, len(above) - len(name)


def _in_name(line: str) -> bool:
    """Whether the line could be the start of a name that was wrapped."""
    words = line.split()
    capitals = all(word[0].isupper() or word in SMALL_WORDS for word in words)
    return bool(_NAME_WORDS.fullmatch(line)) and capitals and not HEADING.fullmatch(line)


def match_fixed_form(part: BlockPart) -> re.Match[str] | None:
    """The part's match, if it is a statistic with a fixed form."""
    return FIXED_FORMS[part.kind].match(part.value) if part.kind in FIXED_FORMS else None
