"""A sheet as the plain data that `sheet.typ` draws."""

from foewright.core.plaintext import block_text
from foewright.core.shapes import Json
from foewright.core.sheet import (
    BarChart,
    Block,
    Boxes,
    Line,
    Paragraph,
    Rich,
    Sheet,
    Table,
    plain,
    spans,
)
from foewright.core.words import format_number, printable
from foewright.formats.drawing import MAX_BOXES, alignments, bar_lengths
from foewright.formats.pdf.fitting import COLUMN_EMS, breakable, ems, fit_columns, room_in

#: Plain text, or a style (`bold`, `italic`) and text.
Run = str | tuple[str, str]

_TITLE_SIZE = 1.6
_LONG_LIST = 8
_FOOTER_LETTERS = 24


def sheet_data(sheet: Sheet, line: float) -> Json:
    """`line` is the width in ems that its tables have to fit."""
    short_title = printable(sheet.title[:_FOOTER_LETTERS])
    if len(sheet.title) > _FOOTER_LETTERS:
        short_title += "…"
    return {
        "title": _text(sheet.title, COLUMN_EMS / _TITLE_SIZE),
        "short_title": short_title,
        "badge": _text(sheet.badge, COLUMN_EMS / _TITLE_SIZE),
        "accent": sheet.accent,
        "introduces": sheet.introduces,
        "sections": [
            {"title": _text(title), "parts": _parts(blocks, line)}
            for title, blocks in sheet.sections
        ],
    }


def _parts(blocks: tuple[Block, ...], line: float) -> list[Json]:
    """The blocks as Typst's parts. In a long list of short lines, two share each line."""
    is_list = sum(map(_is_half_line, blocks)) >= _LONG_LIST
    parts: list[Json] = []
    has_room = False
    for block in blocks:
        is_short = is_list and _is_half_line(block)
        if has_room and is_short:
            parts[-1] |= {"kind": "pair", "beside": _part(block, line)["text"]}
        else:
            parts.append(_part(block, line))
        has_room = is_short and not has_room
    return parts


def _is_half_line(block: Block) -> bool:
    return (
        isinstance(block, Line)
        and len(block.entries) == 1
        and ems(block_text(block)) < COLUMN_EMS / 2
    )


def _part(block: Block, line: float) -> Json:
    match block:
        case Line(entries, between, after_label):
            runs: list[Run] = []
            for label, value in entries:
                runs += (between, *_label(label, after_label), *_runs(value))
            return {"kind": "line", "text": _merged(runs[1:])}
        case Paragraph(text, lead):
            return {"kind": "prose", "text": _merged([*_label(lead), *_runs(text)])}
        case Table():
            return _table(block, line)
        case BarChart(bars):
            pairs = zip(bars, bar_lengths(block), strict=True)
            return {
                "kind": "chart",
                "bars": [(_text(b.label), _text(b.figure), s) for b, s in pairs],
            }
        case Boxes(label, total):
            boxes = total if total <= MAX_BOXES else 0
            groups = [min(5, boxes - done) for done in range(0, boxes, 5)]
            return {
                "kind": "boxes",
                "text": _merged([*_label(label), format_number(total)]),
                "groups": groups,
            }


def _table(table: Table, line: float) -> Json:
    heading = [table.headers] if any(table.headers) else []
    rows = [*heading, *table.rows]
    widths, scale = fit_columns(
        [list(map(plain, cells)) for cells in zip(*rows, strict=True)], line
    )
    cells = [
        _merged(_runs(cell), room_in(width))
        for row in rows
        for cell, width in zip(row, widths, strict=True)
    ]
    in_heading = len(heading) * len(widths)
    return {
        "kind": "table",
        "align": alignments(table),
        "widths": widths,
        "scale": scale,
        "headers": cells[:in_heading],
        "cells": cells[in_heading:],
    }


def _label(label: str, after: str = " ") -> list[Run]:
    return [("bold", label), after] if label else []


def _runs(rich: Rich) -> list[Run]:
    return [("italic", span.text) if span.italic else span.text for span in spans(rich)]


def _merged(runs: list[Run], room: float = COLUMN_EMS) -> list[Run]:
    """Printable runs, with adjacent plain ones joined, because Typst is slower with more runs."""
    groups: list[list[str] | tuple[str, str]] = []
    for run in runs:
        if isinstance(run, tuple):
            groups.append((run[0], _text(run[1], room)))
        elif groups and isinstance(groups[-1], list):
            groups[-1].append(run)
        else:
            groups.append([run])
    return [_text("".join(each), room) if isinstance(each, list) else each for each in groups]


def _text(text: str, room: float = COLUMN_EMS) -> str:
    return breakable(printable(text), room)
