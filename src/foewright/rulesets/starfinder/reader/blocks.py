"""Finds the stat blocks in a paste, and reads the name, CR and XP at the top of each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.reading.prose import column_width, is_wrapped_name
from foewright.rulesets.starfinder.reader.labels import TYPE_LINE, starts_entry
from foewright.rulesets.starfinder.reader.phrases import SIGNED, unwrapped
from foewright.rulesets.starfinder.reader.spells import ROW
from foewright.rulesets.starfinder.tables.arrays import XP

_ARMOR_CLASS = re.compile(r"(?<![a-z])[EK]AC[:\s|+]{0,4}[0-9]", re.IGNORECASE)
_HIT_POINTS = re.compile(r"(?<![a-z])(?:HP|Hit\sPoints)[:\s|]{0,4}[0-9]", re.IGNORECASE)
_SAVE = re.compile(rf"\b(?:Fort|Ref)[a-z]{{0,5}}[:\s]{{0,3}}{SIGNED}", re.IGNORECASE)
_INITIATIVE = re.compile(rf"\bInit(?:iative)?[:\s]{{0,3}}{SIGNED}", re.IGNORECASE)
_AMOUNT = r"[0-9]{1,3}(?:[,.]\s?[0-9]{3}){1,2}|[0-9]{1,7}"
_XP = re.compile(
    rf"\(?\bXP[:\s]{{0,3}}({_AMOUNT})(?![0-9/])\)?|\(?\b({_AMOUNT})\ XP\b(?![:\s]{{0,3}}[0-9])\)?",
    re.IGNORECASE,
)
_CR = re.compile(
    r"""\(?\b(?:CR|Challenge(?:\ Rating)?)
        (?:[:\s]{0,3}([0-9]{1,2}\s?/\s?[1-9]|0?\.[0-9]{1,3}|[0-9]{1,2})(?![0-9]|,[0-9])\)?
          | (?=[-—\s]{1,6}XP)\ ?[-—]?)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_RATING_LINE = re.compile(r"(?:CR|XP)[:\s]{0,3}[0-9][0-9,/]*(?:[;, ]+(?:CR|XP).*)?", re.IGNORECASE)
_RATED = re.compile(r"\b(?:CR|XP)[:\s]{0,3}[0-9][0-9,/]*\)?$", re.IGNORECASE | re.MULTILINE)
_TITLE = re.compile(r"[a-z)] \(?CR [0-9]", re.IGNORECASE)
_WHOLE_SENTENCE = re.compile(r"[A-Z]\S*(?: \S+){3,}[a-z0-9][.!?]")
_SOURCE = re.compile(r"Source\b")
_KIND = re.compile(
    rf"(?i:[lnc][gne]|n) {TYPE_LINE}|(?:[LNC][GNE]|N) |(?:Tiny|Small|Medium|Large|Huge) [a-z]"
)
_SENTENCE_END = re.compile(r"[a-z)]{3}[.!?:] ")
_PROSE = re.compile(r"^[.,;]|[a-z]{3}[.!?]\s")
#: In characters: how far apart the numbers of a defense are, and how long a head may be.
_NEAR, _LONGEST_HEAD, _LONGEST_NAME = 160, 2000, 70
#: Its own two, and those of a stomach.
_MOST_ARMOR_CLASSES = 4


class BlockHeader(NamedTuple):
    """The top of a block, which starts at its name.

    `spans` are where its name, CR and XP are. `mixed_case` is false if the block is all upper or
    all lower case, so that capitals cannot help to find labels.
    """

    start: int
    name: str
    cr: str
    xp: int | None
    spans: tuple[tuple[int, int], ...]
    mixed_case: bool


def find_headers(text: str) -> Iterator[BlockHeader]:
    """Find each block by its armor class and HP, then look above them for its header."""
    earliest = 0
    for armor in _defenses(text):
        first = not earliest
        if not first:
            end, stopped = _end_of_entries(text, earliest, armor.start())
            earliest = end if stopped else earliest
        if head := _head(text, max(earliest, armor.start() - _LONGEST_HEAD), armor, first):
            yield head
        earliest = armor.end()


def is_block_line(line: str) -> bool:
    """Whether a line is an entry, a heading, a CR or XP, or the line with the creature's type."""
    return bool(starts_entry(line) or _RATING_LINE.fullmatch(line) or re.match(TYPE_LINE, line))


def _end_of_entries(text: str, start: int, limit: int) -> tuple[int, bool]:
    """Where the block's lines after `start` end, and whether some other line stopped them."""
    end = text.find("\n", start, limit)
    while end >= 0 and (line_end := text.find("\n", end + 1, limit)) >= 0:
        line = text[end + 1 : line_end]
        a_name = starts_entry(line) and (_RATED.search(line) or _is_name_like(line))
        if line and (a_name or not is_block_line(line)):
            return end, True
        end = line_end
    return limit, False


def _is_rated_below(text: str, armor: int) -> bool:
    """Whether a CR or XP is among the entries after an armor class."""
    if not (rating := _RATED.search(text, armor, armor + _LONGEST_HEAD)):
        return False
    if len(_ARMOR_CLASS.findall(text, armor, rating.start())) > _MOST_ARMOR_CLASSES:
        return False
    end, _ = _end_of_entries(text, armor, rating.end() + 1)
    return any(map(_RATING_LINE.fullmatch, text[armor:end].split("\n")))


def _defenses(text: str) -> Iterator[re.Match[str]]:
    """The first armor class of each block.

    One in brackets is skipped: it belongs to something else, as in `swallow whole (EAC 17)`.
    """
    last, missing = -_NEAR, ""
    for armor in _ARMOR_CLASS.finditer(text):
        at = armor.start()
        near = max(at - _NEAR, 0)
        if text.rfind("(", near, at) > max(text.rfind(mark, near, at) for mark in ")\n"):
            continue
        kind = armor[0][0].upper()
        if kind == missing and at - last < _LONGEST_HEAD and not _TITLE.search(text, last, at):
            missing = ""  # the same block's other armor class, however far from the first
            continue
        if (
            _HIT_POINTS.search(text, max(near, last), at)
            or (at - last >= _NEAR and _SAVE.search(text, at, at + _NEAR))
            or (_is_scattered_block(text, at, max(last, 0)))
        ):
            last, missing = at, "K" if kind == "E" else "E"
            yield armor


def _is_scattered_block(text: str, armor: int, earliest: int) -> bool:
    """Whether an armor class is an entry of a block whose entries are in an unusual order.

    It must be on a line of entries, with a CR or XP, HP and a save somewhere around it.
    """
    start, end = max(earliest, armor - _LONGEST_HEAD), armor + _LONGEST_HEAD
    line_start = max(text.rfind("\n", start, armor) + 1, start)
    if (earliest and line_start == earliest) or not starts_entry(text[line_start : armor + _NEAR]):
        return False
    if not all(pattern.search(text, start, end) for pattern in (_RATED, _HIT_POINTS, _SAVE)):
        return False
    return not earliest or bool(_RATED.search(text, start, armor)) or _is_rated_below(text, armor)


def _top_of_entries(text: str, earliest: int, at: int) -> int:
    """Where the lines of entries above `at` begin. In the usual order, that is `at` itself."""
    top, above_rating = at, False
    end = at
    while end > earliest:
        start = max(text.rfind("\n", earliest, end) + 1, earliest)
        line = text[start:end]
        if _RATING_LINE.fullmatch(line):
            above_rating = True
        elif starts_entry(line) or ROW.match(line):
            if _RATED.search(line) or (above_rating and _is_name_like(line)):
                break  # a name that starts like a label, as `Gear Golem` does
            top, above_rating = start, False
        elif line.strip() and not re.match(TYPE_LINE, line):
            break
        end = start - 1
    return top


def _is_name_like(line: str) -> bool:
    """Whether a line could be a name. None starts with a plural label such as `Languages`."""
    words = line.split()
    return all(map(_is_title_word, words)) and not words[0].lower().endswith("s")


def _last(pattern: re.Pattern[str], text: str, start: int, end: int) -> re.Match[str] | None:
    found = list(pattern.finditer(text, start, end))
    return found[-1] if found else None


def _head(text: str, earliest: int, armor: re.Match[str], first: bool) -> BlockHeader | None:
    """The header above an armor class, or None if these are not a creature's numbers.

    A door or a drone has HP and an armor class too. So a block must also have an initiative, or
    else saves and a CR or XP.
    """
    initiative = _last(_INITIATIVE, text, earliest, armor.start())
    vitals = initiative or _last(_HIT_POINTS, text, earliest, armor.start()) or armor
    end = vitals.start()
    top = _top_of_entries(text, earliest, end)
    # Entries that run back to the block above are that block's.
    if first or text.count("\n", earliest, top) > 1:
        end = top
    near = max(earliest, end - 2 * _NEAR) if initiative else earliest
    xp = _last(_XP, text, near, end)
    cr = _last(_CR, text, max(earliest, xp.start() - _NEAR) if xp else near, end)
    if not (xp or cr) and (xp := _last(_XP, text, earliest, near)):  # above a description
        cr = _last(_CR, text, max(earliest, xp.start() - _NEAR), xp.end() + 12)
    if cr and _is_prose(text, cr, xp, end):
        cr = None
    saves = _SAVE.search(text, armor.start(), armor.end() + _NEAR)
    among_entries = _RATED.search(text, end, armor.start()) or _is_rated_below(text, armor.start())
    rated = xp or cr or first or among_entries
    scattered = rated and _is_scattered_block(text, armor.start(), earliest)
    if not (initiative or scattered or (saves and rated)):
        return None
    marks = sorted(mark.span() for mark in (cr, xp) if mark)
    width = column_width(text[end : armor.end() + _LONGEST_HEAD // 4])
    start, stop = _name(text, earliest, marks[0][0] if marks else end, bool(marks), width)
    return BlockHeader(
        start,
        unwrapped(text[start:stop]).strip(" ,:|·•-—"),
        "".join(((cr and cr[1]) or "").split()),
        _amount(xp) if xp else None,
        ((start, stop), *marks),
        mixed_case=_has_both_cases(text[armor.start() : armor.end() + _NEAR // 2]),
    )


def _has_both_cases(text: str) -> bool:
    return not (text.islower() or text.isupper())


def _is_prose(text: str, cr: re.Match[str], xp: re.Match[str] | None, end: int) -> bool:
    """Whether a CR is part of the prose above the block, as in `B2. Pump Room (CR 5)`."""
    between = text[cr.end() : xp.start() if xp else end].strip()
    if not between or _SOURCE.match(between):
        return False
    disagrees = xp is not None and XP.get(cr[1] or "") != _amount(xp)
    heads_a_room = xp is not None and cr[0].startswith("(")
    return disagrees or heads_a_room or bool(_PROSE.search(between))


def _amount(xp: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", xp[1] or xp[2]))


def _name(text: str, earliest: int, end: int, rated: bool, width: int | None) -> tuple[int, int]:
    """Where the name is: the words before the CR, or else the nearest line above that fits."""
    lines: list[tuple[int, int]] = []
    while end > earliest and len(lines) < 8:
        start = max(text.rfind("\n", earliest, end) + 1, earliest)
        lines.append((start, end))
        end = start - 1
    for position, (start, end) in enumerate(lines):
        line = text[start:end].strip(" |")
        skipped = not rated and (_KIND.match(line) or line.lower() in ("defense", "defence"))
        if not line or _SOURCE.match(line) or skipped:
            continue
        if _WHOLE_SENTENCE.fullmatch(line) and _has_title_above(text, lines[position + 1 :]):
            continue
        if sentence := _last(_SENTENCE_END, text, start, end + 1):
            return min(sentence.end(), end), end
        if len(line) > _LONGEST_NAME or _WHOLE_SENTENCE.fullmatch(line):
            return end, end
        above = [text[a:b] for a, b in lines[position + 1 : position + 3]]
        whole_line = text[start : end + _LONGEST_NAME].partition("\n")[0]
        if above and _wraps_into(line, *above) and is_wrapped_name(above[0], whole_line, width):
            start = lines[position + 1][0]
        return start, end
    nowhere = lines[0][1] if lines else earliest
    return nowhere, nowhere


def _has_title_above(text: str, lines: list[tuple[int, int]]) -> bool:
    """Whether the nearest of these lines that has any text is a title."""
    words = next(filter(None, (text[start:end].split() for start, end in lines)), [])
    return bool(words) and all(map(_is_title_word, words))


def _wraps_into(line: str, above: str, before: str = "") -> bool:
    """Whether the line `above` is the first half of a name that was wrapped."""
    titled = len(above) < _LONGEST_NAME and all(map(_is_title_word, above.split()))
    repeated = above.lower() in line.lower() or line.lower() in above.lower()
    return bool(above) and titled and not before and not repeated and len(above) > len(line)


def _is_title_word(word: str) -> bool:
    return word in ("of", "the", "and") or (word.lstrip("(")[:1].isupper() and word[-1] not in ".:")
