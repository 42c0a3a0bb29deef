"""Keeps text inside a card or a column, since Typst lets a wide word run over the edge.

Widths are in ems, and are estimated on the wide side.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

#: The width of a card or a column, and the width of a whole page.
COLUMN_EMS, PAGE_EMS = 25.0, 41.0
_CAPITAL = re.compile("[A-ZÀ-Þ]")
_WIDE = re.compile("[MWmw@%]|[^\x00-\u024f]")
_ZERO_WIDTH_SPACE = "\u200b"
_CELL_PADDING = 0.6
_MIN_SCALE = 0.7


class Columns(NamedTuple):
    """A table's column `widths` in ems, and the `scale` of its font size."""

    widths: list[float]
    scale: float


def ems(text: str) -> float:
    """The estimated width of the text."""
    wide = len(_WIDE.findall(text))
    return 0.52 * len(text) + 0.2 * len(_CAPITAL.findall(text)) + 0.4 * wide


def breakable(text: str, room: float) -> str:
    """The text, with a break allowed after each letter of any word wider than `room`."""
    return re.sub(
        rf"[^ \n]{{{max(int(room), 1)},}}",
        lambda word: _ZERO_WIDTH_SPACE.join(word[0]) if ems(word[0]) > room + 0.01 else word[0],
        text,
    )


def fit_columns(columns: Sequence[Sequence[str]], line: float) -> Columns:
    """Column widths: room for each column's longest word, plus a share of the space left over.

    If those words alone are too wide, the font shrinks. If that is not enough, the words break.
    """
    minimums = [_widest([word for cell in cells for word in cell.split()]) for cells in columns]
    scale = min(1.0, max(_MIN_SCALE, line / sum(minimums)))
    spare = line / scale - sum(minimums)
    if spare < 0:
        return Columns([width * line / scale / sum(minimums) for width in minimums], scale)
    wanted = [_widest(cells) - width for cells, width in zip(columns, minimums, strict=True)]
    granted = min(1.0, spare / (sum(wanted) or 1))
    even = (spare - granted * sum(wanted)) / len(columns)
    return Columns([a + granted * b + even for a, b in zip(minimums, wanted, strict=True)], scale)


def room_in(width: float) -> float:
    return width - _CELL_PADDING


def _widest(texts: Sequence[str]) -> float:
    return max(map(ems, texts), default=0) + _CELL_PADDING
