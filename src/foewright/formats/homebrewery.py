"""Monster blocks for the Homebrewery's V3 renderer.

Its pages have a fixed size and hide what overflows, and it never breaks a block between columns. So
this module estimates heights, splits long blocks, and writes each column and page break.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil
from typing import Any, NamedTuple

from foewright.core.creature import Creature
from foewright.core.plaintext import block_text
from foewright.core.sheet import BarChart, Block, Entry, Line, Paragraph, Sheet, Table, plain
from foewright.core.words import one_line
from foewright.formats import Exported
from foewright.formats.markdown import COMMON, Flavor, entity

# The Homebrewery's own markup: {{spans}}, a :: b, :icons:, ^raised^ and lines of colons.
_MARKUP = re.compile(COMMON.markup.pattern + r"|[{}^]|:(?! )|(?<![^\s:]):")
_BREW = Flavor(_MARKUP, entity, "<br>")

# Heights are in lines of text, in the default theme on Letter paper, with some to spare.
_COLUMN_HEIGHT = 63.0
_FRAME_HEIGHT = 2.6
_HEADING_HEIGHT = 2.2
_LETTERS_IN_LINE = 56
_MAX_PIECE_HEIGHT = 30
_NOTE = "Column and page breaks are estimated for the default theme; move them if you restyle it."


class _Piece(NamedTuple):
    """Markup that is never split, with its height. Adjacent rows get no blank line between them."""

    text: str
    height: float
    is_row: bool = False


def brew(creatures: Iterable[Creature[Any]]) -> Exported:
    frames = [frame for creature in creatures for frame in _frames(creature.sheet())]
    texts, used, column = [], 0.0, 0
    for frame in frames:
        if used and used + frame.height > _COLUMN_HEIGHT:
            texts.append("\\page\n" if column % 2 else "\\column\n")
            used, column = 0, column + 1
        texts.append(frame.text)
        used += frame.height
    return Exported("\n".join(texts), (_NOTE,) if column else ())


def _frames(sheet: Sheet) -> Iterator[_Piece]:
    """The sheet as framed blocks, one for each column that it needs."""
    pieces = [_title(sheet.title, sheet.badge)]
    height = _FRAME_HEIGHT + pieces[0].height
    for piece in _pieces(sheet):
        if len(pieces) > 1 and height + piece.height > _COLUMN_HEIGHT:
            yield _framed(pieces, height)
            pieces = [_title(sheet.title, "continued")]
            height = _FRAME_HEIGHT + pieces[0].height
        pieces.append(piece)
        height += piece.height
    yield _framed(pieces, height)


def _framed(pieces: list[_Piece], height: float) -> _Piece:
    texts = [pieces[0].text]
    for before, piece in pairwise(pieces):
        touch = before.is_row and piece.is_row and not piece.text.startswith("###")
        texts += ("\n" if touch else "\n\n", piece.text)
    return _Piece("{{monster,frame\n" + "".join(texts) + "\n}}\n", height)


def _title(title: str, subtitle: str) -> _Piece:
    text = f"## {_BREW.text(one_line(title))}\n{_BREW.styled(subtitle, '*')}\n___"
    return _Piece(text, 1.7 * ceil(len(title) * 2.6 / _LETTERS_IN_LINE) + 3)


def _pieces(sheet: Sheet) -> Iterator[_Piece]:
    for section in sheet.sections:
        first, *rest = [_piece(part) for block in section.blocks for part in _split_block(block)]
        if section.title:
            heading = f"### {_BREW.text(one_line(section.title))}\n"
            first = _Piece(heading + first.text, _HEADING_HEIGHT + first.height, first.is_row)
        yield from (first, *rest)


def _split_block(block: Block) -> list[Block]:
    """A block in parts that each fit a column. Text that has to be split loses its italics."""
    if _height(block) <= _MAX_PIECE_HEIGHT:
        return [block]
    if isinstance(block, Table):
        if len(block.rows) < 2:
            return [block]
        half = len(block.rows) // 2
        halves = (block.rows[:half], block.rows[half:])
        return [part for rows in halves for part in _split_block(block._replace(rows=rows))]
    lines = block_text(block).split("\n")
    width = (_MAX_PIECE_HEIGHT - 1) * _LETTERS_IN_LINE
    return [Paragraph(part) for line in lines for part in textwrap.wrap(line, width)]


def _height(block: Block) -> float:
    if isinstance(block, Table):
        rows = ["   ".join(map(plain, row)) for row in (block.headers, *block.rows)]
        return 1.5 + 1.1 * sum(ceil(1.4 * len(row) / _LETTERS_IN_LINE) or 1 for row in rows)
    lines = sum(ceil(len(line) / _LETTERS_IN_LINE) or 1 for line in block_text(block).split("\n"))
    if isinstance(block, Line):
        return lines
    return lines + (2.5 if isinstance(block, BarChart) else 0.9)


def _piece(block: Block) -> _Piece:
    match block:
        case Line(((label, value), *rest)) if label:
            # `label :: text` is a row with a hanging indent.
            text = _BREW.line(block._replace(entries=(Entry("", value), *rest)))
            marked_up = f"{_BREW.styled(label, '**')} :: {_one_paragraph(text)}"
        case Line():
            marked_up = f":: {_one_paragraph(_BREW.line(block))}"
        case Paragraph(text, lead):
            name = _BREW.styled(lead, "***") + " " if lead else ""
            marked_up = _one_paragraph(name + _BREW.rich(text)) + "\n:"
        case _:
            marked_up = _BREW.block(block)
    return _Piece(marked_up, _height(block), isinstance(block, Line))


def _one_paragraph(marked_up: str) -> str:
    return (_BREW.line_break * 2).join(_BREW.paragraphs(marked_up))
