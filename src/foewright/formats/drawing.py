"""Layout helpers for the formats that draw sheets."""

from collections.abc import Sequence

from foewright.core.sheet import BarChart, Table

#: For more hit points than this, a blank to write in is drawn instead of boxes to tick.
MAX_BOXES = 100


def alignments(table: Table) -> str:
    """`l`, `c` or `r` for every column."""
    width = max(map(len, (table.headers, *table.rows)))
    return table.align.ljust(width, "l")[:width]


def bar_lengths(chart: BarChart) -> list[float]:
    """Each bar's length as a fraction of the longest."""
    longest = max(bar.size for bar in chart.bars)
    return [max(bar.size, 0) / longest if longest > 0 else 0 for bar in chart.bars]


def document_title(titles: Sequence[str]) -> str:
    if len(titles) > 1:
        return f"{titles[0]} and {len(titles) - 1:,} more"
    return "".join(titles)
