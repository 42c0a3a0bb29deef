"""Reading pasted NPCs: the one-line style, ours or as published, and our own full sheet."""

from collections.abc import Iterator
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.reader import PastedBlock, Reader
from foewright.rulesets.oed.reader.blocks import find_blocks
from foewright.rulesets.oed.reader.fit import fitted
from foewright.rulesets.oed.reader.printed import PrintedBlock


def _count(lines: list[str]) -> int:
    return sum(1 for _ in find_blocks(lines))


def _read(lines: list[str], hints: Any, content: Content) -> Iterator[PastedBlock]:
    for entry in find_blocks(lines):
        try:
            notes = PrintedBlock(entry, content)
            recipe = fitted(notes, content)
        except InputError as error:
            yield PastedBlock(entry.first, entry.last, problems=error.problems)
        else:
            yield PastedBlock(
                entry.first, entry.last, recipe, tuple(notes.unread), tuple(notes.guesses)
            )


READER = Reader(_count, _read)
