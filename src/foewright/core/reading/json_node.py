"""Reading another program's JSON, in which any key may be absent or hold anything."""

import re
from collections.abc import Iterator
from math import floor, isfinite
from typing import Any

from foewright.core import limits
from foewright.core.words import one_line, printable

_FENCE = re.compile(r"^```(?:json)?\r?$", re.MULTILINE)


def without_fence(text: str) -> str:
    """JSON that was copied from a chat or a note has a line of backticks on each side."""
    return _FENCE.sub("", text)


class Node:
    """A value in the JSON. One that is absent or of the wrong type reads as empty."""

    __slots__ = ("raw",)

    def __init__(self, raw: Any) -> None:
        self.raw = raw

    def __getitem__(self, path: str) -> "Node":
        """The value at a path such as `attributes.hp.max`."""
        value = self.raw
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __iter__(self) -> Iterator["Node"]:
        """The items of a list, or the values of a mapping."""
        values = self.raw.values() if isinstance(self.raw, dict) else self.raw
        return map(Node, values if isinstance(self.raw, dict | list) else ())

    def __bool__(self) -> bool:
        return bool(self.raw)

    def __len__(self) -> int:
        return len(self.raw) if isinstance(self.raw, dict | list) else 0

    def pairs(self) -> list[tuple[str, "Node"]]:
        return [(k, Node(v)) for k, v in self.raw.items()] if isinstance(self.raw, dict) else []

    @property
    def text(self) -> str:
        """On one line, and without characters that a terminal would obey."""
        if isinstance(self.raw, bool) or not isinstance(self.raw, str | int | float):
            return ""
        return one_line(printable(str(self.raw))).strip()

    @property
    def number(self) -> float | None:
        try:
            number = float(self.text)
        except ValueError:
            return None
        return number if isfinite(number) and abs(number) <= limits.NUMBER else None

    def whole(self, otherwise: int = 0) -> int:
        return otherwise if (number := self.number) is None else floor(number)
