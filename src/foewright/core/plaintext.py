"""A sheet as plain text, with no colour and no wrapping, for pipes and importers."""

from foewright.core.sheet import BarChart, Block, Boxes, Line, Paragraph, Sheet, Table, plain
from foewright.core.words import printable

_BAR_WIDTH = 32
# A longer cell overflows its column, so that it does not widen every row of the table.
_WIDEST_COLUMN = 200
_JUSTIFY = {"l": str.ljust, "c": str.center, "r": str.rjust}


def plain_text(sheet: Sheet) -> str:
    lines = [f"{sheet.title} {sheet.badge}".strip()]
    for section in sheet.sections:
        if section.title:
            lines += ("", section.title.upper())
        lines += map(block_text, section.blocks)
    return printable("\n".join(lines))


def block_text(block: Block) -> str:
    match block:
        case Line(entries, between, after_label):
            return between.join(
                [
                    label + after_label + plain(value) if label else plain(value)
                    for label, value in entries
                ]
            )
        case Paragraph(text, lead):
            return f"{lead} {plain(text)}" if lead else plain(text)
        case Table(headers, rows, align):
            cells = [[plain(cell) for cell in row] for row in rows]
            return _columns([list(headers), *cells] if any(headers) else cells, align)
        case BarChart(bars):
            longest = max(bar.size for bar in bars) or 1
            cells = [[b.label, b.figure, "#" * round(b.size / longest * _BAR_WIDTH)] for b in bars]
            return _columns(cells, "rr")
        case Boxes(label, total):
            return f"{label} ____ / {total}"


def _columns(rows: list[list[str]], align: str) -> str:
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    justify = [_JUSTIFY[letter] for letter in align.ljust(len(widths), "l")]
    return "\n".join(
        "  ".join(
            [f(cell, width) for f, cell, width in zip(justify, row, widths, strict=False)]
        ).rstrip()
        for row in rows
    )
