"""Plain text: whole stat blocks, or one line per creature."""

from collections.abc import Iterable, Iterator
from typing import Any

from foewright.core.creature import Creature
from foewright.core.plaintext import plain_text
from foewright.core.sheet import Sheet
from foewright.core.words import printable


def blocks(sheets: Iterable[Sheet]) -> Iterator[str]:
    for position, sheet in enumerate(sheets):
        yield ("\n" if position else "") + plain_text(sheet) + "\n"


def roster(creatures: Iterable[Creature[Any]]) -> Iterator[str]:
    for each in creatures:
        yield roster_text([each.ruleset.roster_line(each)])


def roster_text(lines: Iterable[str]) -> str:
    return "".join([printable(line.replace("\n", " ")) + "\n" for line in lines])
