"""A sheet in colour, wrapped to the terminal."""

from collections.abc import Iterable

from rich import box
from rich.bar import Bar
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from foewright.core.plaintext import block_text
from foewright.core.sheet import BarChart, Block, Line, Paragraph, Rich, Sheet, Table, spans
from foewright.core.words import printable

_WIDEST = 100
_JUSTIFY = {"l": "left", "c": "center", "r": "right"}


def show(sheets: Iterable[Sheet], stderr: bool = False) -> None:
    console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
    width = min(console.width, _WIDEST)
    for sheet in sheets:
        banner = Grid.grid(expand=True, padding=(0, 1), pad_edge=True)
        banner.add_column(overflow="fold")
        banner.add_column(justify="right")
        banner.add_row(
            _text(sheet.title), _text(sheet.badge), style=f"bold white on {sheet.accent}"
        )
        console.print(banner, width=width)
        accent = _lightened(sheet.accent)
        for section in sheet.sections:
            if section.title:
                title = _text(section.title.upper(), f"bold {accent}")
                console.print(Rule(title, style=accent, align="left"), width=width)
            for block in section.blocks:
                console.print(_drawn(block, accent), width=width)
        console.print()


def _drawn(block: Block, accent: str) -> RenderableType:
    match block:
        case Line(entries, between, after_label):
            return Text(between).join(
                _text(label + after_label if label else "", "bold") + _text(value)
                for label, value in entries
            )
        case Paragraph(text, lead):
            return _text(lead + " " if lead else "", "bold") + _text(text)
        case Table(headers, rows, align):
            grid = Grid(
                box=box.SIMPLE_HEAD,
                show_header=any(headers),
                show_edge=False,
                pad_edge=False,
                padding=(0, 1, 0, 0),
            )
            for header, letter in zip(headers, align.ljust(len(headers), "l"), strict=False):
                grid.add_column(_text(header), justify=_JUSTIFY[letter], overflow="fold")  # type: ignore[arg-type]
            for row in rows:
                grid.add_row(*map(_text, row))
            return grid
        case BarChart(bars):
            chart = Grid.grid(padding=(0, 2))
            chart.add_column(justify="right")
            chart.add_column(justify="right")
            longest = max(bar.size for bar in bars) or 1
            for label, size, figure in bars:
                chart.add_row(
                    _text(label), _text(figure), Bar(longest, 0, size, width=40, color=accent)
                )
            return chart
        case _:
            return _text(block_text(block))


def _text(rich: Rich, style: str = "") -> Text:
    return Text.assemble(
        *((printable(span.text), "italic" if span.italic else style) for span in spans(rich))
    )


def _lightened(colour: str) -> str:
    """The colour mixed with a third of white, so that it shows on dark and light terminals."""
    return "#" + bytes(part + (255 - part) // 3 for part in bytes.fromhex(colour[1:])).hex()
