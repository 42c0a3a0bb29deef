"""What every format that draws a sheet has to work out."""

from collections.abc import Sequence

from foewright.core.sheet import BarChart, Table

#: Past this many, boxes are slower to tick than a number is to write, so a blank is drawn.
MOST_BOXES = 100


def alignments(table: Table) -> str:
    """`l`, `c` or `r` for every column."""
    width = max(map(len, (table.headers, *table.rows)))
    return table.align.ljust(width, "l")[:width]


def shares(chart: BarChart) -> list[float]:
    """Each bar's length, from 0 to 1."""
    longest = max(bar.size for bar in chart.bars)
    return [max(bar.size, 0) / longest if longest > 0 else 0 for bar in chart.bars]


def document_title(titles: Sequence[str]) -> str:
    if len(titles) > 1:
        return f"{titles[0]} and {len(titles) - 1:,} more"
    return "".join(titles)
