"""Bounds a PDF's memory. Typst holds all that it typesets, so it gets one batch at a time.

A size is in letters. Typst takes up to about 300 bytes for a letter, and as much for a line or a
table cell as for the number of letters below.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.plaintext import block_text
from foewright.core.sheet import BarChart, Block, Sheet, Table, plain
from foewright.core.words import quoted

_LINE_LETTERS = 10
_CELL_LETTERS = 70
_BATCH_LETTERS = 250_000


def within_limits(sheets: Iterable[Sheet]) -> list[tuple[Sheet, int]]:
    """Each sheet with its size. Raises `InputError` at the first sheet that passes a limit."""
    sized, total = list[tuple[Sheet, int]](), 0
    for sheet in islice(sheets, limits.PDF_SHEETS + 1):
        size = _sheet_size(sheet)
        total += size
        if len(sized) == limits.PDF_SHEETS or total > limits.PDF_LETTERS:
            limit = f"{limits.PDF_SHEETS:,} stat blocks and {limits.PDF_LETTERS:,} letters"
            raise InputError(f"a PDF is limited to {limit}; print them in parts")
        if size > limits.PDF_SHEET_LETTERS:
            cells = limits.PDF_SHEET_LETTERS // (_CELL_LETTERS + _LINE_LETTERS)
            raise InputError(
                f"{quoted(sheet.title)} is too long for a PDF, where one stat block or report is "
                f"limited to {limits.PDF_SHEET_LETTERS:,} letters or about {cells:,} table cells; "
                "choose the format html"
            )
        sized.append((sheet, size))
    return sized


def batch_slices(sizes: list[int], most_sheets: int) -> Iterator[slice]:
    """Runs of sheets that are small enough to typeset together."""
    start = letters = 0
    for position, size in enumerate(sizes):
        if position > start and (
            letters + size > _BATCH_LETTERS or position - start == most_sheets
        ):
            yield slice(start, position)
            start, letters = position, 0
        letters += size
    yield slice(start, len(sizes))


def _sheet_size(sheet: Sheet) -> int:
    size = len(sheet.title) + len(sheet.badge)
    for section in sheet.sections:
        size += _text_size(section.title) + sum(map(_block_size, section.blocks))
    return size


def _block_size(block: Block) -> int:
    if isinstance(block, Table):
        cells = (cell for row in (block.headers, *block.rows) for cell in row)
        return sum(_CELL_LETTERS + _text_size(plain(cell)) for cell in cells)
    if isinstance(block, BarChart):
        return sum(3 * _CELL_LETTERS + len(bar.label) for bar in block.bars)
    return _text_size(block_text(block))


def _text_size(text: str) -> int:
    return len(text) + _LINE_LETTERS * (text.count("\n") + 1)
