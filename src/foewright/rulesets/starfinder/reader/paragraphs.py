"""Reads the prose of a block: its special abilities, and where an entry or the block ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.reading.brackets import bracket_balance
from foewright.rulesets.starfinder.reader.attacks import ATTACK_LABELS
from foewright.rulesets.starfinder.reader.phrases import WIDEST_COLUMN, prose, unwrapped
from foewright.rulesets.starfinder.reader.spells import ROW

NATURE = r"\((?i:Ex|Su|Sp)\)"
_AFFLICTIONS = "poison|disease|curse|drug|affliction"
#: A title is followed by its nature, by an affliction's first label, or by a blank line.
_TITLE_END = re.compile(rf"{NATURE}|(?:T|t(?<=\nt))(?i:ype[:\s]{{1,3}}(?:{_AFFLICTIONS}))")
_ANY_TITLE_END = re.compile(rf"{_TITLE_END.pattern}|\n(?<=[a-z]\n)\n(?=[^\n]{{80}})")
_SMALL_WORDS = re.compile(r"an?|and|a[st]|by|for|from|in|into|o[fnr]|the|to|with|&")
_LONGEST_TITLE = 70
_SENTENCE_END = re.compile(r"[.!?][)\"']? ")
_RULES = re.compile(
    r"\b(?:DC|HP|EAC|KAC|[0-9]+d[0-9]+|saves?|saving|rounds?|action|bonus|penalty|damage)\b"
    r"|\+[0-9]|\b[Tt]his (?:ability|effect)"
)
_RUN_OF_LINES = re.compile(r"[^\n]+(?:\n[^\n]+)*")
#: A poison ends with its cure, which has no full stop.
_SENTENCE_ENDS_LINE = re.compile(r"(?:[.!?][)\"']?|\bsaves?)\n(?=[A-Z\"])")
_UNFINISHED = re.compile(r"(?:[,&(\[—-]|\b(?:or|and|plus|with|of|vs\.?|the|to|in))\Z")
_LINE_START = re.compile(r"\n+(?=[A-Z])")
#: Tells a sentence from a list: it has a verb or a pronoun, or four plain words and a full stop.
_SENTENCE = re.compile(
    r"""[A-Z][a-z]*(?:\s[a-z]+,?){3}[^()]{0,200}[.!?](?:\s|\Z)
      | [A-Z][^()\[\];+\n]{0,60}?\b(?:is|are|was|were|has|have|they|their)\s[a-z]""",
    re.VERBOSE,
)
#: A looser test: five words and a full stop. Not used on wrapped gear, where items can be long.
_LOOSE_SENTENCE = re.compile(
    r"[A-Z][^\s()\[\];+]*(?:\s[^\s()\[\];+]+){4,60}?(?<!\bft)[.!?](?:\s|\Z)"
)
_STRAY_LINE = re.compile(rf"[A-Z][a-z]+(?:\ [A-Za-z]+)?: | {_SENTENCE.pattern}", re.VERBOSE)
_ATTACK = re.compile(r"[^().;]{1,60}\+[0-9]{1,2}\s?\(")
_SKILL = re.compile(r"[A-Za-z\s]{1,20}[-+][0-9]")
#: The entries whose members may start with a capital.
_LISTS_OF_NAMES = {*ATTACK_LABELS, "spells", "connection", "skills", "feats"}
_LISTS_OF_NAMES |= {"languages", "gear", "augmentations", "environment", "organization"}
#: The share of a column's width at which a line counts as full.
_FULL = 0.85
_WORD_START = re.compile(r"[A-Z][a-z]{2}")


class PrintedAbility(NamedTuple):
    """A special ability or an affliction. `name` is empty for text that has no title."""

    at: int
    name: str
    nature: str
    text: str


class LineLayout(NamedTuple):
    """The `width` at which a block was wrapped, if it was, and whether it has blank lines."""

    width: int | None
    spaced: bool


def layout_of(text: str) -> LineLayout:
    longest = max(map(len, text.split("\n")))
    return LineLayout(longest if longest <= WIDEST_COLUMN else None, "\n\n" in text.strip())


def _is_title(words: str) -> bool:
    parts = words.split()
    capitals = all(word[0].isupper() or _SMALL_WORDS.fullmatch(word) for word in parts)
    return bool(parts) and parts[0][0].isupper() and capitals and parts[-1][-1] not in ".,;:"


def _clause_start(text: str, earliest: int, end: int) -> int:
    start = max(text.rfind("\n", earliest, end) + 1, earliest)
    return max((mark.end() for mark in _SENTENCE_END.finditer(text, start, end)), default=start)


def title_start(text: str, mark: re.Match[str], earliest: int, mixed_case: bool) -> int | None:
    """Where the title before an `(Ex)` starts, or None if those words are not a title."""
    gap = text[max(mark.start() - 2, earliest) : mark.start()]
    end = mark.start() - len(gap) + len(gap.rstrip())
    near = max(earliest, end - 2 * _LONGEST_TITLE)
    start = _clause_start(text, near, end)
    words = text[start:end].strip()
    opens_line = start == earliest or text[start - 1] == "\n"
    loosely = opens_line and len(words.split()) <= 6 and (words[:1].isupper() or not mixed_case)
    while mixed_case and start > near and text[start - 1] == "\n":
        above = _clause_start(text, near, start - 1)
        if not (_is_title(text[above : start - 1]) and _is_title(text[above:end])):
            break
        start, words = above, text[above:end].strip()
    if not words or len(words) > _LONGEST_TITLE or "," in words or "(" in words:
        return None
    return start if _is_title(words) or loosely else None


def _stands_alone(text: str, start: int, end: int) -> bool:
    return text.endswith("\n\n", 0, start) and _is_title(text[start:end])


def abilities(text: str, start: int, end: int, mixed_case: bool) -> Iterator[PrintedAbility]:
    at, name, nature = start, "", ""
    for mark in _ANY_TITLE_END.finditer(text, start, end):
        title = title_start(text, mark, start, mixed_case)
        if title is not None and (mark[0].strip() or _stands_alone(text, title, mark.start())):
            yield PrintedAbility(at, name, nature, prose(text[start:title]))
            at, name = title, unwrapped(text[title : mark.start()]).strip(": ")
            natured = mark[0].startswith("(")
            nature, start = (mark[0][1:-1].title(), mark.end()) if natured else ("", mark.start())
    yield PrintedAbility(at, name, nature, prose(text[start:end]))


def _paragraphs(text: str, start: int, end: int, layout: LineLayout) -> Iterator[tuple[int, int]]:
    """A paragraph ends at a blank line, or if there are none, at a full stop on a short line."""
    for run in _RUN_OF_LINES.finditer(text, start, end):
        first = run.start()
        for mark in _SENTENCE_ENDS_LINE.finditer(text, first, run.end()):
            if not (layout.spaced or _is_full(text, mark.end() - 1, layout)):
                yield first, mark.end() - 1
                first = mark.end()
        yield first, run.end()


def _is_full(text: str, line_end: int, layout: LineLayout) -> bool:
    """Whether the line was broken because the next word did not fit."""
    if layout.width is None:
        return False
    start = text.rfind("\n", max(line_end - WIDEST_COLUMN, 0), line_end)
    next_word = text[line_end : line_end + WIDEST_COLUMN].split()[0]
    return line_end - start + len(next_word) > _FULL * layout.width


def end_of_rules(text: str, start: int, end: int, layout: LineLayout) -> int:
    """The end of the last paragraph that mentions rules, such as a DC or dice."""
    last = start
    for first, stop in _paragraphs(text, start, end, layout):
        words = text[first:stop]
        stray_entry = first - start < 2 and not _LOOSE_SENTENCE.match(words)
        if stray_entry or _RULES.search(words) or words[0].islower():
            last = stop
        elif len(words) > _LONGEST_TITLE:
            break
    return last


def end_of_abilities(text: str, start: int, end: int, mixed_case: bool, layout: LineLayout) -> int:
    """Where the last ability ends: after its first paragraph and any that mention rules."""
    for mark in _TITLE_END.finditer(text, start, end):
        if title_start(text, mark, start, mixed_case) is not None:
            start = mark.end()
    _, stop = next(_paragraphs(text, start, end, layout), (start, start))
    return end_of_rules(text, stop, end, layout)


def end_of_value(text: str, entry: range, label: str, layout: LineLayout) -> int:
    """Where an entry's value ends. It runs on over line breaks until a line cannot belong.

    A line that starts with a capital ends it, unless the entry lists names or the line above was
    wrapped.
    """
    depth, scanned, end = 0, entry.start, entry.stop
    for mark in _LINE_START.finditer(text, scanned, end):
        line, after = text[scanned : mark.start()], text[mark.end() : min(mark.end() + 80, end)]
        depth += bracket_balance(line)
        empty, scanned = scanned == entry.start and not line.strip(), mark.start()
        blank = len(mark[0]) > 1
        if (
            empty
            or _UNFINISHED.search(line[-6:])
            or (depth > 0 and (not blank or after.count(")") > after.count("(")))
            or (label == "spells" and ROW.match(unwrapped(after)))
            or (label in ATTACK_LABELS and _ATTACK.match(after))
            or (label == "skills" and _SKILL.match(after))
        ):
            continue
        wrapped = _is_full(text, scanned, layout)
        stray = _STRAY_LINE if wrapped or label in _LISTS_OF_NAMES else _WORD_START
        sentence = not (wrapped and label == "gear") and _LOOSE_SENTENCE.match(
            text, mark.end(), end
        )
        if blank or sentence or stray.match(text, mark.end(), end):
            return mark.start()
    return end
