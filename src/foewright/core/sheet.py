"""The layout of a stat block or a report, free of any format.

A game lays a sheet out once; the terminal, the web page, the PDF and the rest each draw it.
Every string in it is plain text, which a renderer must escape.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    """Text with a meaning: italic, as for a spell, or the number of the statistic `stat`."""

    text: str
    stat: str = ""
    italic: bool = False


Rich = str | Span | tuple["Rich", ...]


class Entry(NamedTuple):
    """`HP 84`: a bold label, which may be empty, and its value."""

    label: str
    value: Rich


class Line(NamedTuple):
    """`EAC 18; KAC 19`: entries that share a line, each label followed by `after_label`."""

    entries: tuple[Entry, ...]
    between: str = "; "
    after_label: str = " "


class Paragraph(NamedTuple):
    """Running text, which may hold line breaks, after a bold `lead` such as an ability's name."""

    text: Rich
    lead: str = ""


class Table(NamedTuple):
    """`align` has `l`, `c` or `r` for each column; those it leaves out are aligned left."""

    headers: tuple[str, ...]
    rows: tuple[tuple[Rich, ...], ...]
    align: str = ""


class Bar(NamedTuple):
    label: str
    size: float
    figure: str


class BarChart(NamedTuple):
    """Horizontal bars, drawn in proportion to the longest."""

    bars: tuple[Bar, ...]


class Boxes(NamedTuple):
    """Boxes to tick off at the table, as for hit points."""

    label: str
    total: int


Block = Line | Paragraph | Table | BarChart | Boxes


class Section(NamedTuple):
    title: str
    blocks: tuple[Block, ...]


class Sheet(NamedTuple):
    """`badge` stands beside the title (`CR 5`). `accent` is the game's colour, as `#rrggbb`."""

    title: str
    badge: str
    sections: tuple[Section, ...]
    accent: str = "#44546a"


def line(*entries: tuple[str, Rich | None], between: str = "; ", after_label: str = " ") -> Line:
    """A line of the (label, value) pairs that have a value."""
    return Line(
        tuple([Entry(label, value) for label, value in entries if value]), between, after_label
    )


def section(title: str, *blocks: Block | None) -> Section:
    """A section of the blocks that show something: each kind has its content as its first part."""
    return Section(title, tuple([block for block in blocks if block and block[0]]))


def sheet(title: str, badge: str, *sections: Section) -> Sheet:
    """A sheet of the sections that are not empty."""
    return Sheet(title, badge, tuple([each for each in sections if each.blocks]))


def joined(parts: Iterable[Rich], between: str = ", ") -> Rich:
    pieces: list[Rich] = []
    for part in filter(None, parts):
        pieces += (between, part)
    return tuple(pieces[1:])


def spans(rich: Rich) -> list[Span]:
    if isinstance(rich, str):
        return [Span(rich)]
    if isinstance(rich, Span):
        return [rich]
    return [span for part in rich for span in spans(part)]


def plain(rich: Rich) -> str:
    if isinstance(rich, str):
        return rich
    return rich.text if isinstance(rich, Span) else "".join([plain(part) for part in rich])


def stats_shown(part: object) -> set[str]:
    """The keys of the statistics anywhere in a sheet."""
    if isinstance(part, Span):
        return {part.stat} - {""}
    return set().union(*map(stats_shown, part)) if isinstance(part, tuple) else set()
