"""Patterns and helpers that all entries use: numbers, dice, lists and wrapped lines."""

import re
from typing import NamedTuple

from foewright.core.reading.brackets import split_items

#: A sign may be set apart from its number, or be typeset as a long dash.
SIGNED = r"[-+—]\s?[0-9]{1,3}(?![0-9]|d[0-9])"
DICE = (
    r"[1-9][0-9]?d[1-9][0-9]{0,2}(?:\s?\+\s?[1-9][0-9]?d[1-9][0-9]{0,2})?(?![0-9])"
    rf"(?:\s?{SIGNED})?"
)
DC = re.compile(r"\bDC ([0-9]{1,3})\b", re.IGNORECASE)
_BROKEN_WORD = re.compile(r"\n(?<=[^\s;,(]-\n)(?=\w)")
_BLANK_LINES = re.compile(r"\n\n+")
_SEPARATORS = {";": re.compile(";"), ",;": re.compile(r";|,(?![0-9]{3})")}


class UnreadText(NamedTuple):
    """Text that was not understood, and the offset in the paste at which its entry starts."""

    at: int
    text: str


def number(text: str) -> int:
    return int("".join(text.replace("—", "-").replace(",", "").split()))


def unwrapped(text: str) -> str:
    return " ".join(_BROKEN_WORD.sub("", text).split())


def prose(text: str) -> str:
    """The text with its wrapped lines joined, so that each paragraph is one line."""
    return "\n".join(filter(None, map(unwrapped, _BLANK_LINES.split(text))))


def trimmed(text: str) -> str:
    return text.strip(" \n,;:|•·")


def items(text: str, separators: str = ",;") -> list[str]:
    """The items of a list. A separator inside brackets does not count."""
    return [item for item in map(trimmed, split_items(text, _SEPARATORS[separators])) if item]
