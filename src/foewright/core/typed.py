"""Typed text that YAML would cut at a `#` or a comma, with what is needed to keep it whole.

The field decides. `Guard #2` is one name, but in `level: 3 #was 2` the `#` starts a comment.
`[1,500 credits]` is one piece of gear, but `[6,100]` is two numbers.
"""

import re
from collections.abc import Mapping
from typing import Any, Self

from foewright.core.errors import InputError
from foewright.core.words import quoted

_LABEL = re.compile(r"\s*#(?: ?[0-9]|[\w-]*[0-9]|[A-Z]+\b)")
_COMMENT = re.compile(r"\s*#[^\s,;]+ [^\W\d]")
_ENDS_IN_THOUSANDS = re.compile(r"(?<![\w.])[0-9]{1,3}\Z")
_STARTS_WITH_HUNDREDS = re.compile(r"[0-9]{3}(?![0-9])")


class CutAtHash(str):
    """A value as YAML reads it (`Guard`), with the text as it was typed (`Guard #2`)."""

    whole: str
    #: Whether the `#` numbers something, as in `#2`, `#B` or `#ff0000`, and is not just a `#word`.
    is_label: bool
    #: Whether a `#word` may as well be text as a comment: `claw #alpha` or `cold #magic, fire`.
    #: Several words in a row are a comment, and so is any `#word` in a file of release 0.1.0.
    is_doubtful: bool

    @classmethod
    def of(cls, value: str, rest: str, is_format_1: bool) -> Self:
        cut = cls(value)
        cut.whole = value + rest
        cut.is_label = _LABEL.match(rest) is not None
        cut.is_doubtful = not (cut.is_label or is_format_1 or _COMMENT.match(rest))
        return cut

    def refusal(self) -> InputError:
        advice = "put quotes around the text to keep it, or a space after the # for a comment"
        return InputError(f"the # in {quoted(self.whole)} may start a comment; {advice}")


class TypedMapping(dict[str, Any]):
    """Keys and values from a file."""

    #: The line of each key.
    lines: dict[str, int]


class TypedList(list[Any]):
    """A list from a file, which remembers how its items were typed."""

    #: The line of each item.
    lines: list[int]
    #: By position, the `,` or `, ` between an unquoted item and an unquoted one before it.
    commas: dict[int, str]


def split_at_commas(text: str) -> list[str]:
    """The items of `a, b`. The commas of `1,500` and `rope (50 ft., silk)` do not count."""
    parts = text.split(",")
    items = rejoined(parts, dict.fromkeys(range(1, len(parts)), ","))
    return [item for item in items if item.strip()]


def rejoined(items: list[Any], commas: Mapping[int, str]) -> list[Any]:
    """The items, joined again where a comma was inside a number or inside brackets."""
    if not commas:
        return items
    bracketed = _inside_brackets(items, commas)
    groups: list[list[Any]] = []
    for position, item in enumerate(items):
        comma = commas.get(position)
        if position in bracketed or (comma == "," and _is_one_number(items[position - 1], item)):
            groups[-1] += (comma, item.whole if isinstance(item, CutAtHash) else item)
        else:
            groups.append([item])
    return [group[0] if len(group) == 1 else "".join(group) for group in groups]


def _is_one_number(before: str, after: str) -> bool:
    return bool(_STARTS_WITH_HUNDREDS.match(after) and _ENDS_IN_THOUSANDS.search(before))


def _inside_brackets(items: list[Any], commas: Mapping[int, str]) -> set[int]:
    """The positions of the items that continue a `(`. One that is never closed joins nothing."""
    inside: set[int] = set()
    start = depth = 0
    for position, item in enumerate(items):
        if depth <= 0 or position not in commas:
            start, depth = position, 0
        if isinstance(item, str):
            depth += item.count("(") - item.count(")")
        if depth <= 0:
            inside.update(range(start + 1, position + 1))
    return inside
