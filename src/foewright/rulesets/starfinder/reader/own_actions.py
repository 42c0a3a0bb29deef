"""Reads the `Actions` section, in which our own blocks print the actions of a recipe."""

import re
from typing import NamedTuple

from foewright.rulesets.starfinder.reader.phrases import unwrapped

_SECTION = re.compile(r"^Actions\n\n?(?=[^\n:.]{1,80}: )", re.IGNORECASE | re.MULTILINE)
#: A line is wrapped until it ends in a full stop and another name, or a gap, follows.
_LINE = re.compile(
    r"\n?(?P<name>[^\n:.]{1,80}): (?P<text>(?:[^\n]+\n)*?[^\n]+?)"
    r"(?:\n?\Z|\n(?=\n|(?i:description|loot|unread|glossary)\n)|(?<=\.)\n(?=[A-Z][^\n:.]{0,79}: ))"
)


class PrintedAction(NamedTuple):
    at: int
    name: str
    text: str


def own_actions(text: str, start: int, end: int) -> tuple[list[PrintedAction], range]:
    """The actions of the block between these offsets, and where their section is."""
    if not (heading := _SECTION.search(text, start, end)):
        return [], range(0)
    found, at = [], heading.end()
    while line := _LINE.match(text, at, end):
        found.append(PrintedAction(line.start("name"), line["name"], unwrapped(line["text"])))
        at = line.end()
    return found, range(heading.start(), at)
