"""Reads the prose of a block: its special abilities, and where an entry or the block ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.reading.brackets import bracket_balance
from foewright.core.reading.prose import (
    GM_WORDS,
    RULE_WORDS,
    UNFINISHED,
    end_of_ability,
    end_of_inner_ability,
    is_full_line,
    is_wrapped_at,
    start_of_gm_text,
    start_of_remark,
)
from foewright.rulesets.starfinder.reader.attacks import ATTACK_LABELS
from foewright.rulesets.starfinder.reader.phrases import prose, unwrapped
from foewright.rulesets.starfinder.reader.spells import ROW

NATURE = r"\((?i:Ex|Su|Sp)\)"
_AFFLICTIONS = "poison|disease|curse|drug|affliction"
#: A title is followed by its nature, by an affliction's first label, or by a blank line.
_TITLE_END = re.compile(rf"{NATURE}|(?:T|t(?<=\nt))(?i:ype[:\s]{{1,3}}(?:{_AFFLICTIONS}))")
_ANY_TITLE_END = re.compile(rf"{_TITLE_END.pattern}|\n(?<=[a-z]\n)\n(?=[^\n]{{80}})")
_SMALL_WORDS = re.compile(r"an?|and|a[st]|by|for|from|in|into|o[fnr]|the|to|with|&")
_LONGEST_TITLE = 70
_SENTENCE_END = re.compile(r"[.!?][)\"']? ")
_LINE_START = re.compile(r"\n+(?=[^\n])")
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
_WORD_START = re.compile(r"[A-Z][a-z]{2}")
#: Gear and the like are in lower case, so a capital and two more words start something else.
_CLAUSE = re.compile(r"[A-Z][a-z']*(?: [a-z]+){2}")


class PrintedAbility(NamedTuple):
    """A special ability or an affliction. `name` is empty for text that has no title."""

    at: int
    name: str
    nature: str
    text: str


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
        if not is_wrapped_at(text, start - 1):
            break
        start, words = above, text[above:end].strip()
    if not words or len(words) > _LONGEST_TITLE or "," in words or "(" in words:
        return None
    return start if _is_title(words) or loosely else None


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether a title with no `(Ex)` is an ability's. If its text has no rules, it is prose."""
    paragraph = text[end : end + 1000].lstrip("\n").partition("\n\n")[0]
    describes_rules = RULE_WORDS.search(paragraph) and not GM_WORDS.search(paragraph)
    return bool(describes_rules) and text.endswith("\n\n", 0, start) and _is_title(text[start:end])


def _titles(
    text: str, start: int, end: int, mixed_case: bool
) -> Iterator[tuple[re.Match[str], int]]:
    """What ends each ability's title, such as `(Ex)`, and where the title starts."""
    for mark in _ANY_TITLE_END.finditer(text, start, end):
        title = title_start(text, mark, start, mixed_case)
        if title is not None and (mark[0].strip() or _stands_alone(text, title, mark.start())):
            yield mark, title
            start = _text_start(mark)


def _text_start(title_end: re.Match[str]) -> int:
    return title_end.end() if title_end[0].startswith("(") else title_end.start()


def abilities(
    text: str, start: int, end: int, mixed_case: bool, width: int | None
) -> Iterator[PrintedAbility]:
    """The special abilities. What may be the GM's prose is split off, as text with no name."""
    at, name, nature = start, "", ""
    for mark, title in _titles(text, start, end, mixed_case):
        yield from _ability(PrintedAbility(at, name, nature, ""), text, start, title, width)
        at, name = title, unwrapped(text[title : mark.start()]).strip(": ")
        nature = mark[0][1:-1].title() if mark[0].startswith("(") else ""
        start = _text_start(mark)
    yield from _ability(PrintedAbility(at, name, nature, ""), text, start, end, width)


def _ability(
    titled: PrintedAbility, text: str, start: int, end: int, width: int | None
) -> Iterator[PrintedAbility]:
    cut = end_of_inner_ability(text, start, end, width)
    yield titled._replace(text=prose(text[start:cut]))
    if cut < end:
        yield PrintedAbility(cut + 1, "", "", prose(text[cut:end]))


def end_of_abilities(text: str, start: int, end: int, mixed_case: bool, width: int | None) -> int:
    """Where the last special ability ends. What follows it may be the GM's prose."""
    title = ""
    for mark, title_at in _titles(text, start, end, mixed_case):
        title, start = unwrapped(text[title_at : mark.start()]), _text_start(mark)
    return end_of_ability(text, start, end, title, width)


def end_of_value(text: str, entry: range, label: str, width: int | None, last: bool) -> int:
    """Where an entry's value ends. It runs on over line breaks until a line cannot belong.

    Any prose may follow the `last` entry of a block, so that one runs on only over a wrapped line.
    """
    depth, scanned, end = 0, entry.start, start_of_gm_text(text, entry.start, entry.stop)
    end = start_of_remark(text, entry.start, end)
    for mark in _LINE_START.finditer(text, scanned, end):
        line, after = text[scanned : mark.start()], text[mark.end() : min(mark.end() + 80, end)]
        depth += bracket_balance(line)
        empty, scanned = scanned == entry.start and not line.strip(": "), mark.start()
        blank = len(mark[0]) > 1
        if (
            empty
            or UNFINISHED.search(line[-6:])
            or (depth > 0 and (not blank or bracket_balance(after) < 0))
            or (label == "spells" and ROW.match(unwrapped(after)))
            or (label in ATTACK_LABELS and _ATTACK.match(after))
            or (label == "skills" and _SKILL.match(after))
        ):
            continue
        wrapped = is_full_line(text, scanned, width)
        if last and (blank or not wrapped or _CLAUSE.match(after)):
            return mark.start()
        if not after[0].isupper():
            continue
        stray = _STRAY_LINE if wrapped or label in _LISTS_OF_NAMES else _WORD_START
        may_be_sentence = last or not (wrapped and label == "gear")
        sentence = may_be_sentence and _LOOSE_SENTENCE.match(text, mark.end(), end)
        if blank or sentence or stray.match(text, mark.end(), end):
            return mark.start()
    return end
