"""Finds stat blocks in pasted text and cuts each into parts, by labels and not by lines.

Every pattern looks a bounded way ahead, so the time taken is linear in the text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.words import normalize, one_line
from foewright.rulesets.unbound.build.attacks import SMALL_WORDS
from foewright.rulesets.unbound.catalogues import TRAITS
from foewright.rulesets.unbound.tables import SPEEDS, Attribute, Size


def pattern(text: str) -> re.Pattern[str]:
    """A pattern in any letter case, where a space may be a line break and `~` is optional space."""
    return re.compile(text.replace(" ", r"\s{1,8}").replace("~", r"\s{0,8}"), re.IGNORECASE)


NUMBER = r"[+-]?[0-9]{1,6}(?:,[0-9]{3})?(?![0-9]|\.[0-9])"
COST = r"([0-9]{1,3}) (?:action points?|ap)\b"
ATTACK = r"(melee|ranged)(?: or ranged)? (?:weapon |spell )?attack"
SPEED = rf"({'|'.join(SPEEDS)})(?:m?ing)?:? ({NUMBER})"
_REMARK = r"(?:~\((?P<remark>[^()]{0,40})\))?"
_DEFENSE = r"(?:armou?r(?:ed)? (?:defen[sc]e|reduction))"
_OPENING = pattern(rf"\barmou?r:?~{NUMBER}{_REMARK}[,;]? passive armou?r\b")
_SIZE = pattern(rf"(?<!of\s)\b({'|'.join(Size)})\b|\bsize type\b")  # or the template's `Size Type`
_LEVEL = pattern(r"[-,(·]?~\b(?:level|lvl\.?):? ([0-9]{1,3})\b\)?")
_TABLE_MARKS = re.compile(r"^[:\s-]*\|[|:\s-]*$|\||^[-•]\s(?=[A-Za-z ]{1,20}:)")
_WORD = re.compile(r"\S+")
_NAME_WORDS = re.compile(r"(?:[^\W\d]|[ ',-])+")
_HEADER_LENGTH = 400
_NAME_LENGTH = 60

#: The parts that have a fixed form, such as `Health: 7 (5+2)`, keyed by their statistic.
_FIXED_FORMS = {
    stat: pattern(rf"{label}:?~(?P<number>{NUMBER}){_REMARK}[,;]?")
    for stat, label in {
        "armor": "armou?r",
        "passive_armor": "passive armou?r",
        "armored_defense": _DEFENSE,
        "health_pool": "health pool",
        "health": "health",
        "vitality": "vitality",
        "total_health": "total",
        "action_points": "action points",
        "target_number": "target number",
    }.items()
} | {
    "movement": pattern(rf"movement:?~(?P<number>{NUMBER})(?:[,;]?~{SPEED}){{0,4}}"),
    "attributes": pattern(
        " ".join(Attribute)
        + f" {NUMBER}" * len(Attribute)
        + "|"
        + "[,;]? ".join(f"{each}:? {NUMBER}" for each in Attribute)
    ),
}
_SENSE = pattern(r"[a-z-]{1,12}(?:sight|vision|sense) [0-9]{1,4}~(?:ft\.?|feet),?")
_LABEL = pattern(
    r"damage (?:immunities|vulnerabilities)~:|languages~:"
    r"|(?:damage |status )?(skills|senses|resistances|immunities|variants)~:"
)
_HEADING = pattern(r"(traits|actions|reactions|description|tactics|loot|unread)(?=\s|$)")
NOTES = ("description", "tactics", "loot", "unread")
_LISTS = ("senses", "resistances", "immunities")
_FEET = pattern(r"[0-9]|ft\b|feet\b")
_NAMED = re.compile(rf"([^\s.:!?][^.:!?]{{0,{_NAME_LENGTH}}})\.(?=\s|$)")
_ACTION_START = pattern(rf"~(?:{COST}|{ATTACK})")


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


class _Cut(NamedTuple):
    """Where a part starts, and where its value does."""

    start: int
    value_at: int
    kind: str
    name: str = ""


def _without_tables(lines: list[str]) -> list[str]:
    return [
        one_line(_TABLE_MARKS.sub(" ", line)) if line[:1] in "-•|:" or "|" in line else line
        for line in lines
    ]


def count_blocks(lines: list[str]) -> int:
    return sum(1 for _ in _OPENING.finditer("\n".join(_without_tables(lines))))


def find_blocks(lines: list[str], content: Content) -> Iterator[BlockText]:
    paste = PastedText(_without_tables(lines))
    text = paste.text
    openings = list(_OPENING.finditer(text))
    earliest = [0, *(each.end() for each in openings)]
    headers = [
        _header(text, low, each.start()) for low, each in zip(earliest, openings, strict=False)
    ]
    ends = [*(each.start for each in headers[1:]), len(text)]

    for header, opening, end in zip(headers, openings, ends, strict=False):
        body = text[opening.start() : end].rstrip()
        cuts = list(_cuts(body, content))
        parts, section = [], "traits"
        for cut, after in zip(cuts, [*(each.start for each in cuts[1:]), len(body)], strict=True):
            line = paste.line_at(opening.start() + cut.start)
            whole = PastedLine(line, one_line(body[cut.start : after]))
            if cut.kind == "heading":
                section = cut.name
            else:
                parts.append(
                    BlockPart(
                        cut.kind, cut.name, body[cut.value_at : after].strip(), whole, section
                    )
                )
        first = paste.line_at(header.start)
        last = paste.line_at(opening.start() + len(body) - 1)
        yield BlockText(first, last, header.name, header.level, header.size, header.type, parts)


def _header(text: str, earliest: int, opening: int) -> BlockHeader:
    """Name, level, size and type, read backwards from the Armor line."""
    low = max(earliest, opening - _HEADER_LENGTH)
    sizes = list(_SIZE.finditer(text, low, opening))
    if not sizes or ". " in one_line(kind := text[sizes[-1].end() : opening]):
        return BlockHeader(opening)
    size = sizes[-1]
    above = text[low : size.start()].rstrip()
    tags = [each for each in _LEVEL.finditer(above) if each.end() == len(above)]
    level = tags[0] if tags else _LEVEL.search(kind)
    above = above[: tags[0].start()].rstrip() if tags else above
    name, at = _name(above, bool(tags))
    start = low + at if name else size.start()
    kind = one_line(_LEVEL.sub("", kind)).strip(" ,")
    return BlockHeader(start, name, int(level[1]) if level else None, (size[1] or "").lower(), kind)


def _name(above: str, has_level: bool) -> tuple[str, int]:
    """The name at the end of `above`, with its line breaks, and where its block starts."""
    *earlier, last = above.split("\n")
    if len(last) > _NAME_LENGTH:
        earlier, last = [], last.rpartition(". ")[2]
    if not has_level and (last.endswith(".") or ":" in last):
        return "", 0  # that line is the end of something else
    names = [last]
    while earlier and _in_name(earlier[-1]) and len(names[-1] + earlier[-1]) < _NAME_LENGTH:
        names.append(f"{earlier.pop()}\n{names[-1]}")
    # Published blocks have the name twice, as the page's heading and as their own.
    for name in names:
        before = above.removesuffix(name).rstrip()
        if f"\n{before}".endswith(f"\n{name}"):
            return one_line(name), len(before) - len(name)
    name = next((each for each in reversed(names) if each[:1].isupper()), last)
    return name, len(above) - len(name)


def _in_name(line: str) -> bool:
    """Whether the line could be the start of a name that was wrapped."""
    words = line.split()
    capitals = all(word[0].isupper() or word in SMALL_WORDS for word in words)
    return bool(_NAME_WORDS.fullmatch(line)) and capitals and not _HEADING.fullmatch(line)


def _cuts(body: str, content: Content) -> Iterator[_Cut]:
    """Where each part starts, found word by word. `inside` is the kind of the current part."""
    inside, skip_to, previous_end = "", 0, 0
    seen: set[str] = set()
    for word in _WORD.finditer(body):
        at, gap = word.start(), body[previous_end : word.start()]
        before, previous_end = body[previous_end - 1], word.end()
        if at < skip_to:
            continue
        fresh = not inside or before in ".!?" or gap.count("\n") > 1
        cut, skip_to = _cut_at(body, at, inside, "\n" in gap, fresh, seen, content)
        # A list continues on the next line only after a comma or colon, or within a distance.
        list_ends = (
            inside in _LISTS and "\n" in gap and before not in ",:" and not _FEET.match(body, at)
        )
        if cut is None and inside not in NOTES and (not inside or list_ends or gap.count("\n") > 1):
            cut = _Cut(at, at, "other")
        if cut:
            yield cut
            closed = cut.kind in _FIXED_FORMS or cut.kind in ("heading", "sense")
            inside = "" if closed else cut.kind
            seen.add(cut.kind)


def _cut_at(
    body: str, at: int, inside: str, new_line: bool, fresh: bool, seen: set[str], content: Content
) -> tuple[_Cut | None, int]:
    """The part that starts at a word, if one does, and where to look for the next.

    `fresh` is true if the word cannot be in the middle of a sentence.
    """
    if (match := _HEADING.match(body, at)) and _is_heading(body, match, inside, new_line, fresh):
        title = match[1].lower()
        return _Cut(at, match.end(), title if title in NOTES else "heading", title), match.end()
    if inside in NOTES:
        return None, at
    if match := _LABEL.match(body, at):
        return _Cut(at, match.end(), (match[1] or "other").lower()), match.end()
    if inside != "entry":
        for kind, closed in _FIXED_FORMS.items():
            if kind not in seen and (match := closed.match(body, at)):
                return _Cut(at, at, kind), match.end()
    if inside in ("", "skills") and (match := _SENSE.match(body, at)):
        return _Cut(at, at, "sense"), match.end()
    in_list = inside not in ("", "entry", "other")
    if (fresh or new_line or in_list) and (match := _NAMED.match(body, at)):
        name = one_line(match[1])
        unbroken = fresh or "\n" not in match[1]
        if (
            ((fresh or in_list) and _is_trait(name, content))
            or ((fresh or new_line) and unbroken and _ACTION_START.match(body, match.end()))
            or ((not inside or new_line) and (fresh or in_list) and unbroken and _is_title(name))
        ) and not _hides_heading(match[1]):
            return _Cut(at, match.end(), "entry", name), match.end()
    return None, at


def _is_heading(body: str, match: re.Match[str], inside: str, new_line: bool, fresh: bool) -> bool:
    alone = new_line and body[match.end() : match.end() + 1] in ("", "\n")
    if inside in NOTES:
        return alone and match[1].lower() in NOTES
    if (
        match[1].isupper()
        and not body[max(0, match.start() - _NAME_LENGTH) : match.start()].isupper()
    ):
        return True
    if alone:
        return fresh or inside != "entry" or match[1].istitle()
    named = _NAMED.match(body, match.end() + 1)
    return bool(named and _ACTION_START.match(body, named.end()))


def _hides_heading(name: str) -> bool:
    return any(word.lower() in ("actions", "reactions") for word in name.split()[1:-1])


def _is_trait(name: str, content: Content) -> bool:
    return name in content[TRAITS] or (
        normalize(name).startswith("keen ") and len(name.split()) <= 4
    )


def _is_title(name: str) -> bool:
    words = name.partition("(")[0].split()
    return (
        0 < len(words) <= 5
        and words[0][0].isupper()
        and all(not word[0].islower() or word in SMALL_WORDS for word in words)
    )


def match_fixed_form(part: BlockPart) -> re.Match[str] | None:
    """The part's match, if it is a statistic with a fixed form."""
    return _FIXED_FORMS[part.kind].match(part.value) if part.kind in _FIXED_FORMS else None
