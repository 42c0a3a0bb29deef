"""Reads a table of monsters, one to a row, as a spreadsheet or Markdown has it."""

import csv
from collections.abc import Iterator
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.errors import InputError, Problem
from foewright.core.reading.lines import PastedLine
from foewright.core.reading.reader import PastedBlock
from foewright.core.shapes import load
from foewright.core.words import counted, normalize
from foewright.rulesets.oed.reader.labels import pattern
from foewright.rulesets.oed.reader.monsters import NOTHING, abilities_in, implied_by_name
from foewright.rulesets.oed.recipe import ENVIRONMENTS, OedRecipe

_HEADINGS = {
    "name": ("monster", "name", "creature"),
    "number_appearing": ("number", "number appearing", "no. appearing", "na"),
    "ac": ("ac", "armor class", "armour class"),
    "move": ("mv", "move"),
    "hit_dice": ("hd", "hit dice"),
    "hp": ("hp", "hit points"),
    "lair": ("lair%", "lair %", "lair"),
    "treasure": ("treas", "treasure"),
    "attacks": ("atk", "attacks"),
    "damage": ("dam", "damage", "dmg"),
    "alignment": ("align", "alignment", "al"),
    "kind": ("type", "kind"),
    "ehd": ("ehd",),
    "environment": ("env", "environment"),
    "source": ("source",),
    "special": ("special", "specials", "sa", "special abilities"),
    # Hit Dice as a decimal number, which says nothing new.
    "": ("hdd",),
}
_KEYS = {heading: key for key, headings in _HEADINGS.items() for heading in headings}
_KINDS = ("animal", "beast", "faerie", "humanoid", "men", "slime", "undead", "extraplanar")
#: What one letter stands for, by column.
_LETTERS = {
    "kind": dict(zip("abfhmsux", _KINDS, strict=True)),
    "alignment": {"l": "lawful", "n": "neutral", "c": "chaotic"},
    "environment": dict(zip("dwux", ENVIRONMENTS, strict=True)),
}
_LONGEST_LINE, _MOST_LINES = 5_000, 20
_ONE_LINER = pattern(r"\b(?:ac|hd) -?[0-9]")
_HEADING_WORD = pattern(r"\b(?:e?hd|hit dice)\b")
_NEEDED = {"name": "Monster", "ac": "AC", "hit_dice": "HD"}


class Row(NamedTuple):
    """The first row of a table starts at its headings, so that those count as read."""

    first: int
    last: int
    headings: list[str]
    cells: list[str]


def table_rows(lines: list[str]) -> Iterator[Row]:
    """Each line under the headings that fills most of them. Titles and notes may come between."""
    headings: list[str] = []
    delimiter, first, last = "", 0, 0
    for number, line in enumerate(lines, 1):
        if number <= last:
            continue
        if found := _headings(line):
            (delimiter, headings), first = found, number
        elif headings and line.strip(f'{delimiter}-:" ') and not _ONE_LINER.search(line):
            last = _last_line(lines, number, delimiter)
            cells = _cells(" ".join(lines[number - 1 : last]), delimiter)
            if 2 * len(cells) > len(headings) and sum(map(bool, cells)) > 1:
                yield Row(first or number, last, headings, cells)
            first = 0


def _last_line(lines: list[str], first: int, delimiter: str) -> int:
    """A row goes on to the next line while a cell's quotes are open."""
    opens = lines[first - 1].startswith('"') or f'{delimiter}"' in lines[first - 1]
    quotes = 0
    for number, line in enumerate(lines[first - 1 : first - 1 + _MOST_LINES], first):
        quotes += line.count('"')
        if quotes % 2 == 0 or not opens:
            return number
    return first


def read_row(row: Row, content: Content) -> PastedBlock:
    guesses: list[str] = []
    unread: list[PastedLine] = []
    try:
        recipe = load(OedRecipe, _fields(row, content, guesses, unread), content)
    except InputError as error:
        problems: list[Problem] = [each._replace(line=row.last) for each in error.problems]
        return PastedBlock(row.first, row.last, problems=tuple(problems))
    return PastedBlock(row.first, row.last, recipe, tuple(unread), tuple(guesses))


def _cells(line: str, delimiter: str) -> list[str]:
    if len(line) > _LONGEST_LINE:
        return []
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.replace(" | ", " ").strip() for cell in cells]  # that bar was a tab


def _headings(line: str) -> tuple[str, list[str]] | None:
    for delimiter in ",;|":
        if line.count(delimiter) >= 2 and _HEADING_WORD.search(line):
            cells = _cells(line, delimiter)
            keys = {_KEYS.get(normalize(cell)) for cell in cells}
            if _NEEDED.keys() <= keys or {"ehd", "attacks", "damage"} <= keys:
                return delimiter, cells
    return None


def _fields(
    row: Row, content: Content, guesses: list[str], unread: list[PastedLine]
) -> dict[str, Any]:
    if any(row.cells[len(row.headings) :]):
        cause = f"this row has {counted(len(row.cells), 'cell')} under {len(row.headings)} headings"
        raise InputError(f"{cause}; put quotes around a cell that has the separator in it")
    if missing := _NEEDED.keys() - {_KEYS.get(normalize(each)) for each in row.headings}:
        raise InputError(f"the table has no column headed {_NEEDED[min(missing)]}")
    fields: dict[str, Any] = {}
    for heading, cell in zip(row.headings, row.cells, strict=False):
        key = _KEYS.get(normalize(heading))
        if cell.lower() in NOTHING or cell == "?" or key == "":
            continue
        if key is None or key in fields:
            unread.append(PastedLine(row.last, f"{heading}: {cell}".removeprefix(": ")))
        else:
            fields[key] = _LETTERS.get(key, {}).get(cell.lower(), cell)
    if "hit_dice" not in fields:
        raise InputError.at("hit_dice", "this row has no Hit Dice")
    if "attacks" in fields:
        fields["attacks"] = [{"count": fields["attacks"], "damage": fields.pop("damage", None)}]
    if "lair" in fields:
        fields["lair"] = fields["lair"].removesuffix("%")
    fields["special"] = abilities_in(fields.get("special", ""), content, guesses.append)
    return fields | implied_by_name(fields.get("name", ""), fields.get("kind"), guesses.append)
