"""The layout of a stat block or a report, independent of any format.

A game lays a sheet out once; the terminal, the web page, the PDF and the rest each draw it. Every
string in it is plain text, which a renderer must escape.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    """A piece of text that is `italic`, like a spell's name, or shows the statistic `stat`.

    If it names a spell, an ability or a condition, `line` may say what that does.
    """

    text: str
    stat: str = ""
    italic: bool = False
    line: str = ""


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
    """`badge` stands beside the title (`CR 5`). `accent` is the game's colour, as `#rrggbb`.

    In print, the sheet after one that `introduces` starts right below it, even if it must be split.
    """

    title: str
    badge: str
    sections: tuple[Section, ...]
    accent: str = "#44546a"
    introduces: bool = False


def line(*entries: tuple[str, Rich | None], between: str = "; ", after_label: str = " ") -> Line:
    """A line of the (label, value) pairs that have a value."""
    return Line(
        tuple([Entry(label, value) for label, value in entries if value]), between, after_label
    )


def section(title: str, *blocks: Block | None) -> Section:
    """A section without its empty blocks. A block is empty if its first field is."""
    return Section(title, tuple([block for block in blocks if block and block[0]]))


def sheet(title: str, badge: str, *sections: Section) -> Sheet:
    """A sheet of the sections that are not empty."""
    return Sheet(title, badge, tuple([each for each in sections if each.blocks]))


def joined(parts: Iterable[Rich], between: str = ", ") -> Rich:
    """The parts that are not empty, with a separator between them."""
    pieces: list[Rich] = []
    for part in filter(None, parts):
        pieces += (between, part)
    return tuple(pieces[1:])


def spans(rich: Rich) -> list[Span]:
    """Rich text as a flat list of spans."""
    if isinstance(rich, str):
        return [Span(rich)]
    if isinstance(rich, Span):
        return [rich]
    return [span for part in rich for span in spans(part)]


def plain(rich: Rich) -> str:
    """Rich text without its styles."""
    if isinstance(rich, str):
        return rich
    return rich.text if isinstance(rich, Span) else "".join([plain(part) for part in rich])


def stats_shown(part: object) -> set[str]:
    """The keys of all the statistics that a sheet, or a part of one, shows."""
    if isinstance(part, Span):
        return {part.stat} - {""}
    return set().union(*map(stats_shown, part)) if isinstance(part, tuple) else set()
