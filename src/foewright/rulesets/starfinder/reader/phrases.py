"""The small grammar that all entries share: brackets, lists, numbers and wrapped lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

#: A sign may be set apart from its number, or be typeset as a long dash.
SIGNED = r"[-+—]\s?[0-9]{1,3}(?![0-9]|d[0-9])"
DICE = (
    r"[1-9][0-9]?d[1-9][0-9]{0,2}(?:\s?\+\s?[1-9][0-9]?d[1-9][0-9]{0,2})?(?![0-9])"
    rf"(?:\s?{SIGNED})?"
)
DC = re.compile(r"\bDC ([0-9]{1,3})\b", re.IGNORECASE)
#: In characters. Text with a longer line was not wrapped.
WIDEST_COLUMN = 110
_BROKEN_WORD = re.compile(r"\n(?<=[^\s;,(]-\n)(?=\w)")
_BLANK_LINES = re.compile(r"\n\n+")
_MARKS = re.compile(r"[][()]|;|,(?![0-9]{3})")
_BRACKETS = re.compile(r"[][()]")


class Piece(NamedTuple):
    """Some text of a paste, and the offset at which its entry starts."""

    at: int
    text: str


def number(text: str) -> int:
    return int("".join(text.replace("—", "-").replace(",", "").split()))


def unwrapped(text: str) -> str:
    return " ".join(_BROKEN_WORD.sub("", text).split())


def prose(text: str) -> str:
    """Each paragraph on a line of its own."""
    return "\n".join(filter(None, map(unwrapped, _BLANK_LINES.split(text))))


def trimmed(text: str) -> str:
    return text.strip(" \n,;:|")


def items(text: str, separators: str = ",;") -> list[str]:
    """The members of a list. What is in brackets stays together."""
    return [item for item in map(trimmed, _split(text, separators)) if item]


def _split(text: str, separators: str) -> Iterator[str]:
    start = depth = 0
    for mark in _MARKS.finditer(text):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(depth - 1, 0)
        elif not depth and mark[0] in separators:
            yield text[start : mark.start()]
            start = mark.end()
    yield text[start:]


def closing(text: str, opening: int) -> int | None:
    """Where the bracket at `opening` is closed."""
    depth = 0
    for mark in _BRACKETS.finditer(text, opening):
        depth += 1 if mark[0] in "([" else -1
        if not depth:
            return mark.start()
    return None


def leading_bracket(text: str) -> tuple[str, str]:
    """`(in armor), fly` gives `in armor` and `, fly`."""
    text = text.lstrip()
    if text.startswith(("(", "[")) and (end := closing(text, 0)):
        return text[1:end].strip(), text[end + 1 :]
    return "", text


def name_and_detail(phrase: str) -> tuple[str, str]:
    """`trample (2d6 B)` gives `trample` and `2d6 B`. Any other form is all name."""
    if (mark := _BRACKETS.search(phrase)) and mark.start():
        detail, rest = leading_bracket(phrase[mark.start() :])
        if detail and not rest:
            return phrase[: mark.start()].strip(), detail
    return phrase, ""
