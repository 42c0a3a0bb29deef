"""Reads a member that is typed with its count, as in `4 wolves`, `4x wolf` or `wolf x4`."""

import re
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_COUNT_FIRST = re.compile(r"(?P<count>\d{1,6}) ?[x×]? (?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+) [x×] ?(?P<count>\d{1,6})", re.IGNORECASE)
_SINGULAR_ENDINGS = {"": "", "s": "", "es": "", "ies": "y", "ves": "f", "men": "man"}


def counted_name(text: str, find: Callable[[str], T | None]) -> tuple[str, T, str] | None:
    """The name, what `find` gives for it, and the count, unless the whole text is a name."""
    match = _COUNT_FIRST.fullmatch(text.strip()) or _COUNT_LAST.fullmatch(text.strip())
    if not match or find(text):
        return None
    name = match["name"]
    for plural, singular in _SINGULAR_ENDINGS.items():
        meant = name[: len(name) - len(plural)] + singular
        if name.casefold().endswith(plural) and (found := find(meant)):
            return meant.strip(), found, match["count"]
    return None
