"""Text helpers that all the notations use."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from foewright.core.errors import InputError
from foewright.core.reading.brackets import ROUND_BRACKETS, item_spans
from foewright.core.words import PLAIN_DASHES, quoted

MAX_LENGTH = 600
NOTHING = frozenset(("nil", "none", "no", "n/a", "-", "0", ""))
_PLAIN = PLAIN_DASHES | str.maketrans({"½": "1/2", "¼": "1/4", "×": "x"})
_MIXED_FRACTION = re.compile(r"(?<=[0-9])(?=[½¼])")


@dataclass(frozen=True)
class Notation:
    """A value with the text that it was read from."""

    text: str
    caveat: str = field(default="", kw_only=True)

    def __str__(self) -> str:
        return self.text


def clean_text(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InputError(f"this is limited to {MAX_LENGTH} characters")
    return " ".join(_MIXED_FRACTION.sub("-", text).translate(_PLAIN).split())


def unreadable(text: str, what: str, examples: Iterable[str]) -> InputError:
    return InputError(
        f"cannot read {quoted(text)} as {what}; write it like {' or '.join(examples)}"
    )


def check_range(value: float, low: int, high: int, what: str) -> None:
    if not low <= value <= high:
        raise InputError(f"{what} is limited to the range {low:,} to {high:,}")


def partly_read(text: str, reading: object) -> str:
    return f"{quoted(text)} is read as {reading}; the rest is kept as text only"


def low_end(text: str, reading: object) -> str:
    return f"{quoted(text)} is a span; its low end, {reading}, is used"


def split_list(text: str, separator: re.Pattern[str]) -> list[str]:
    return [
        piece
        for start, end in item_spans(text, separator, ROUND_BRACKETS)
        if (piece := text[start:end].strip())
    ]
