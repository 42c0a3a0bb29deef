"""Numbers that an entry prints with words around them: `Steady (11-12)`, `4 HD: 650 5 HD: 975`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.shapes import Parsed
from foewright.core.words import format_number
from foewright.rulesets.adnd2e.notation.text import (
    Notation,
    check_range,
    clean_text,
    partly_read,
    unreadable,
)

_ROW = re.compile(
    r"(?<![0-9,+-])([0-9]+)(?:\+[0-9]+)?(?: ?(?:-|to|and|or) ?([0-9]+)(?:\+[0-9]+)?)?\+?"
    r" ?(?:(?:hd|hit dic?e)\b ?:?|hp ?:|(?<=\+[0-9]):)",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?!(?:as|per|see|by) )(?:[a-z][a-z.-]*:? ){0,3}"
    r"(?P<number>[0-9]{1,3}(?:,[0-9]{3})+|-?[0-9]+)(?![,.]?[0-9])"
)
_IN_BRACKETS = re.compile(r"\( ?(?P<number>[0-9]+)")
_ONE_BAND = re.compile(r"[a-z. -]*\(? ?[0-9]+(?: ?- ?[0-9]+|\+)? ?\)?")

INTELLIGENCE_BANDS = {
    "Non-": 0,
    "Animal": 1,
    "Semi-": 2,
    "Low": 5,
    "Average": 8,
    "Very": 11,
    "High": 13,
    "Exceptional": 15,
    "Genius": 17,
    "Supra-genius": 19,
    "Godlike": 21,
}
MORALE_BANDS = {
    "Unreliable": 2,
    "Unsteady": 5,
    "Average": 8,
    "Steady": 11,
    "Elite": 13,
    "Champion": 15,
    "Fanatic": 17,
    "Fearless": 19,
}


class HitDiceRow(NamedTuple):
    """One row of a table such as `4 HD: 650`: the text for `low` to `high` Hit Dice."""

    low: int
    high: int
    text: str


def table_rows(text: str) -> list[HitDiceRow]:
    """The rows of a table by Hit Dice. Any other text is a single row."""
    heads = list(_ROW.finditer(text)) if _ROW.match(text) else []
    ends = [head.start() for head in heads[1:]] + [len(text)]
    rows = [
        HitDiceRow(int(head[1]), int(head[2] or head[1]), text[head.end() : end].strip(" ,;"))
        for head, end in zip(heads, ends, strict=False)
    ]
    return rows or [HitDiceRow(0, 0, text)]


def row_for(rows: list[HitDiceRow], hit_dice: int) -> HitDiceRow:
    return next((row for row in rows if row.low <= hit_dice <= row.high), rows[0])


def band(bands: dict[str, int], value: int) -> str:
    """The name of the band that a score falls in."""
    return next((name for name, low in reversed(bands.items()) if value >= low), next(iter(bands)))


@dataclass(frozen=True)
class PrintedNumber(Notation):
    """A printed THAC0, XP, morale or intelligence.

    `values` has the number for each row of Hit Dice. A band such as 11-12 counts as its low end. It
    is `plain` if all of the text was understood.
    """

    values: tuple[tuple[HitDiceRow, int], ...]
    plain: bool

    def at(self, hit_dice: int) -> int:
        values = dict(self.values)
        return values[row_for(list(values), hit_dice)]

    @property
    def is_one_number(self) -> bool:
        """False for a band such as `Steady (11-12)` or `low`, of which we take the low end."""
        return self.plain and len(re.findall("[0-9]+", self.text.replace(",", ""))) == 1

    def caveat_at(self, hit_dice: int) -> str:
        return "" if self.plain else partly_read(self.text, format_number(self.at(hit_dice)))


def _shape(
    what: str, low: int, high: int, examples: tuple[str, ...], bands: dict[str, int] | None = None
) -> Parsed:
    def number(text: str) -> int | None:
        if match := (_IN_BRACKETS.search(text) if bands else None) or _NUMBER.match(text):
            return int(match["number"].replace(",", ""))
        named = (n for name, n in (bands or {}).items() if text.startswith(name.lower().strip("-")))
        return next(named, None)

    def parse(typed: str) -> PrintedNumber:
        text = clean_text(typed)
        lower = text.lower()
        values = [(row, n) for row in table_rows(lower) if (n := number(row.text)) is not None]
        if not values:
            raise unreadable(typed, what, examples)
        for _, value in values:
            check_range(value, low, high, what)
        plain = lower.replace(",", "") == str(values[0][1])
        if bands:
            plain = lower.strip("-").isalpha() or bool(_ONE_BAND.fullmatch(lower))
        return PrintedNumber(text, tuple(values), plain)

    return Parsed(parse, examples)


THAC0 = _shape("THAC0", -30, 30, ("13",))
XP = _shape("an XP value", 0, 100_000_000, ("1,400",))
MORALE = _shape("morale", 0, 30, ("12", "Steady (11-12)"), MORALE_BANDS)
INTELLIGENCE = _shape("intelligence", 0, 30, ("1", "Low (5-7)", "average"), INTELLIGENCE_BANDS)
