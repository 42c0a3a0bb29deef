"""Estimates a sheet's height. Measuring it in Typst would double the time and memory."""

from math import ceil
from typing import NamedTuple

from foewright.core.shapes import Json
from foewright.formats.pdf.fitting import ems
from foewright.formats.pdf.job import Run

# Inside the margins of `faces.typ`, and a Letter column of `pages.typ`, in points.
_CARD_WIDTH, _CARD_HEIGHT = 223, 323
_COLUMN_WIDTH, _COLUMN_HEIGHT, _COLUMN_FONT_SIZE = 243, 698, 9.5
_CARD_FONT_SIZES = (8.5, 8, 7.5, 7)
# The spacing of `sheet.typ`, in ems.
_LINE, _TITLE, _HEADING, _ROW = 1.14, 1.5, 1.85, 1.28
_GAPS = {"line": 0.04, "pair": 0.04, "prose": 0.26, "boxes": 0.6, "table": 1, "chart": 1}
#: The width of ordinary text, as a fraction of the generous estimate that `ems` makes.
_TYPICAL_WIDTH = 0.8


class Extent(NamedTuple):
    """A sheet's size in ems: the width of each text that wraps, and the height of all the rest."""

    texts: list[float]
    fixed_height: float

    def height(self, line: float) -> float:
        return self.fixed_height + _LINE * sum([ceil(width / line) or 1 for width in self.texts])


def card_font_size(sheet: Json) -> float:
    """The largest font size, in points, that needs no more cards than the smallest does."""
    extent = _extent(sheet)
    cards = [
        ceil(extent.height(_CARD_WIDTH / size) * size / _CARD_HEIGHT) for size in _CARD_FONT_SIZES
    ]
    return _CARD_FONT_SIZES[cards.index(min(cards))]


def surely_fits_column(sheet: Json) -> bool:
    """Whether the sheet fits one column even if the estimate is well off."""
    height = _extent(sheet).height(0.7 * _COLUMN_WIDTH / _COLUMN_FONT_SIZE)
    return height * _COLUMN_FONT_SIZE < 0.85 * _COLUMN_HEIGHT


def _extent(sheet: Json) -> Extent:
    parts = [part for section in sheet["sections"] for part in section["parts"]]
    texts = [width for part in parts if "text" in part for width in _widths(part["text"])]
    title = _TITLE * ems(sheet["title"] + sheet["badge"])
    headings = _HEADING * sum(bool(section["title"]) for section in sheet["sections"])
    return Extent(
        [title, *texts], headings + sum([_GAPS[p["kind"]] + _ROW * _rows(p) for p in parts])
    )


def _widths(runs: list[Run]) -> list[float]:
    text = "".join([run if isinstance(run, str) else run[1] for run in runs])
    return [ems(line) * _TYPICAL_WIDTH for line in text.split("\n")]


def _rows(part: Json) -> int:
    if part["kind"] != "table":
        return len(part.get("bars", ())) + len(part.get("groups", ())) // 5
    cells, widths = part["headers"] + part["cells"], part["widths"]
    lines = [
        sum(ceil(each / widths[place % len(widths)]) or 1 for each in _widths(cell))
        for place, cell in enumerate(cells)
    ]
    return sum(max(lines[at : at + len(widths)]) for at in range(0, len(lines), len(widths)))
