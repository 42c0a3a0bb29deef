"""Splits a table of several creatures into a block for each.

A row's cells are used only if the row has one for every creature. Otherwise it is kept as text.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import dropwhile, islice, takewhile

from foewright.core.reading.lines import PastedLine
from foewright.rulesets.adnd2e.notation.text import split_list
from foewright.rulesets.adnd2e.reader.blocks.entries import entries, key_of
from foewright.rulesets.adnd2e.reader.blocks.text import BlockText, LabelledValue, is_name

#: In a table without its tabs, a cell starts at a capital or a digit, but not after `,` or `Fl`.
_BETWEEN_CELLS = re.compile(
    r"(?<![,/:+x-])(?<!\b(?:Fl|FL|Sw|Br|Cl|Jp|Wb|or|to)) (?=[A-Z0-9]|-[0-9])(?!HD\b)"
)
_REMARK = r"(?: ?\([^()]*\))?"
#: The rows that show how many columns there are, each with the pattern of an ordinary cell.
_NUMBER_CELLS = {
    "ac": re.compile(rf"-?[0-9]{{1,2}}(?:/-?[0-9]{{1,2}})*{_REMARK}"),
    "hit_dice": re.compile(rf"[0-9][-+/0-9d]*(?: hp)?{_REMARK}"),
    "thac0": re.compile(rf"-?[0-9]{{1,2}}{_REMARK}"),
}
_RULE = re.compile(r"[-:| ]+")
_MOST_COLUMNS = 30

CellSplitter = Callable[[LabelledValue], list[str]]


def entries_by_creature(lines: list[str]) -> Iterator[BlockText]:
    for entry in entries(lines):
        *earlier, last = entry.values.values()
        if earlier[0].line == last.line and not earlier[0].text:
            yield from _rows(entry, lines, last.line) or [entry]
        elif not any(each.text for each in earlier):
            yield _labels_first(entry, lines, last.line)
        else:
            yield from _columns(entry)


def _below(lines: list[str], number: int) -> Iterator[PastedLine]:
    """The lines below line `number`, from the first with text up to the next blank line."""
    after = (PastedLine(n + 1, lines[n]) for n in range(number, len(lines)))
    return takewhile(lambda line: line.text, dropwhile(lambda line: not line.text, after))


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().removesuffix("|").split("|")]


def _rows(entry: BlockText, lines: list[str], header: int) -> list[BlockText]:
    """Labels across the top, and a creature in each row. An unlabelled first cell is its name."""
    labels, found = _cells(lines[header - 1].removeprefix("|")), list[BlockText]()
    keys = [key_of(label) or ("" if n else "name") for n, label in enumerate(labels)]
    for number, row in takewhile(lambda line: "|" in line.text, _below(lines, header)):
        if _RULE.fullmatch(row):
            continue
        cells = _cells(row.removeprefix("|"))
        if any(map(key_of, cells[1:2])):  # the header again, which starts another entry
            break
        if len(cells) == len(labels) + 1:  # the header's first cell was empty
            labels, keys = ["", *labels], ["name", key_of(labels[0]) or "", *keys[1:]]
        each = BlockText(number if found else entry.first, number)
        for key, label, cell in zip(keys, labels, cells, strict=False):
            if key and len(cells) == len(labels):
                each.values[key] = LabelledValue(label, cell, number)
            elif cell:
                each.strays.append(PastedLine(number, f"{label}: {cell}"))
        found.append(each)
    return found


def _labels_first(entry: BlockText, lines: list[str], last_label: int) -> BlockText:
    """All the labels and then all the values, which is how some two-column tables copy."""
    below = list(islice(_below(lines, last_label), len(entry.values) + 1))
    if len(below) != len(entry.values):
        return entry
    values = {
        key: LabelledValue(value.label, line.text, line.number)
        for (key, value), line in zip(entry.values.items(), below, strict=True)
    }
    guess = "the lines after its labels are their values, in the same order"
    return replace(entry, last=below[-1].number, values=values, guesses=[guess])


def _at_bars(value: LabelledValue) -> list[str]:
    return _cells(" ".join(value.rows))


def _at_lines(value: LabelledValue) -> list[str]:
    return [row.strip(" |") for row in value.rows if row.strip(" |")]


def _at_spaces(value: LabelledValue) -> list[str]:
    return split_list(value.text, _BETWEEN_CELLS)


def _column_count(entry: BlockText, split: CellSplitter) -> int:
    """The number of creatures. Without bars, two rows of numbers must agree on it."""
    rows = {key: split(entry.values[key]) for key in _NUMBER_CELLS if key in entry.values}
    if split is _at_bars:
        return max(sum(map(bool, row)) for row in rows.values())
    widths = [len(row) for row in rows.values()]
    plain = [len(row) for key, row in rows.items() if all(map(_NUMBER_CELLS[key].fullmatch, row))]
    return max((width for width in plain if widths.count(width) > 1), default=1)


def _columns(entry: BlockText) -> Iterator[BlockText]:
    """Labels down the side, and a creature in each column."""
    split = next(
        (c for c in (_at_bars, _at_lines, _at_spaces) if _column_count(entry, c) > 1), None
    )
    if split is None:
        yield entry
        return
    width = min(_column_count(entry, split), _MOST_COLUMNS)
    table = _with_names(entry, split, width)
    rows = {key: _row(value, split, width) for key, value in table.values.items()}
    strays = table.strays + [table.values[k].pasted for k, row in rows.items() if not row]
    guesses = (
        [] if split is _at_bars else [f"the table has {width} columns, though no tabs or bars"]
    )
    if shared := [table.values[k].label for k, row in rows.items() if len(row) == 1]:
        guesses.append(f"a row with one cell is every column's ({', '.join(shared)})")
    for column in range(width):
        values = {
            key: table.values[key]._replace(text=row[column % len(row)])
            for key, row in rows.items()
            if row
        }
        own = values.pop("name").text if "name" in values else f"column {column + 1}"
        name = own if table.name.lower() in own.lower() else f"{table.name}, {own}"
        yield replace(table, name=name, values=values, strays=strays, guesses=guesses)


def _row(value: LabelledValue, split: CellSplitter, width: int) -> list[str]:
    """A cell for each column, or one that spans them all, or none if they do not line up."""
    cells = split(value)
    if split is _at_bars and "".join(value.rows).rstrip().endswith("|"):
        cells += [""] * (width - len(cells))
    if len(cells) > width and sum(map(bool, cells)) == width:  # extra tabs were used for alignment
        cells = list(filter(None, cells))
    return cells if len(cells) in (1, width) else []


def _with_names(entry: BlockText, split: CellSplitter, width: int) -> BlockText:
    """The table with its header as a row of names, and the line above that as its title."""
    if "name" in entry.values:
        return entry
    above, strays = entry.above, entry.strays
    if (
        split is _at_bars
        and strays
        and strays[0].number <= min(v.line for v in entry.values.values())
    ):
        header, strays = strays[:1], strays[1:]
        names = _cells(header[0].text)[-width:]
    else:
        taken = width if split is _at_lines else 1
        header, above = above[-taken:], above[:-taken]
        names = [line.text for line in header] if split is _at_lines else []
        names = names or [word for line in header for word in line.text.split()]
    # With no bars, the name of a lone creature could pass for a header: it needs a title above.
    title = above[-1] if above and is_name(above[-1].text) else None
    if len(names) != width or not all(map(is_name, filter(None, names))):
        return entry
    if title is None and split is _at_spaces:
        return entry
    rows = tuple(names) if split is _at_lines else (" | ".join(names),)
    return replace(
        entry,
        first=(title or header[0]).number,
        name=title.text if title else "",
        values={
            "name": LabelledValue("Name", " ".join(names), header[0].number, rows),
            **entry.values,
        },
        strays=strays,
    )
